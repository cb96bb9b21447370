import { fixed, rollsDice } from '../dice/expression.js';
import { partsOf, Quantity, Step } from '../dice/formula.js';
import { isFormula, readAmount, readNumber } from './formulas.js';
import './zod-settings.js';
import * as z from 'zod';
import { type Dice, DiceError } from '../dice/expression.js';

/** The largest size of any bonus, defence or DC. */
export const MAX_MODIFIER = 1000;

/** Schemas never change, and building them is much of a command's start, so equal ones are built once. */
const wholes = new Map<string, z.ZodType<number>>();

/** A whole number. Stat blocks write bonuses as "+7", which arrives as text when quoted. */
export function whole(min: number, max: number): z.ZodType<number> {
  const range = `${min}..${max}`;
  const schema = wholes.get(range) ?? newWhole(min, max);
  wholes.set(range, schema);
  return schema;
}

function newWhole(min: number, max: number): z.ZodType<number> {
  const bounded = `must be a whole number from ${min} to ${max}`;
  const number = z
    .number({ error: (issue) => (issue.input === undefined ? 'is missing' : bounded) })
    .check(z.gte(min, bounded), z.lte(max, bounded), z.refine(Number.isInteger, bounded))
    .meta({ type: 'integer' });
  return z.preprocess((value, context) => {
    const text = typeof value === 'string' ? value.trim().replace(/^[\u2010-\u2015\u2212]/, '-') : '';
    if (/^[+-]?\d+$/.test(text)) return Number(text);
    return isFormula(text) ? orIssue(context, () => readNumber(text)) : value;
  }, number);
}

/** Turns a fault in dice or in a formula into an issue of the schema that is reading it. */
export function orIssue<Result>(context: z.core.$RefinementCtx, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    context.addIssue({ code: 'custom', message: error.message });
    return z.NEVER;
  }
}

/** One of a list of words, in any letter case, with spaces or hyphens for its underscores. */
export function word<const Words extends readonly [string, ...string[]]>(...words: Words): z.ZodType<Words[number]> {
  const tidy = (value: unknown): unknown => (typeof value === 'string' ? snakeCase(value) : value);
  return z.preprocess(tidy, z.enum(words)) as z.ZodType<Words[number]>;
}

export function snakeCase(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

const diceText = z.union([z.string(), z.number()], 'must be dice, such as 2d6+3');

export const dice: z.ZodType<Dice> = diceText.transform((text, context) =>
  orIssue(context, () => readAmount(text, false)),
);

/** Dice, a number, or a formula that is worked out in play. */
export const amount: z.ZodType<Dice> = diceText.transform((text, context) =>
  orIssue(context, () => readAmount(text, true)),
);

/** An amount that is within bounds if it is a plain number. One that is read again and again cannot roll dice. */
export function bounded(min: number, max: number, mayRoll = true): z.ZodType<Dice> {
  const bounds = `must be a whole number from ${min} to ${max}, or a formula`;
  return z
    .union([z.string(), z.number()], { error: (issue) => (issue.input === undefined ? 'is missing' : bounds) })
    .transform((written, context) => {
      const isPlain = !/[a-z]/i.test(String(written)) && !isFormula(String(written));
      const plain = isPlain ? whole(min, max).safeParse(written) : null;
      if (plain?.success) return fixed(plain.data);
      if (plain) context.addIssue({ code: 'custom', message: bounds, input: written });
      return plain ? z.NEVER : orIssue(context, () => checked(readAmount(written, true), mayRoll));
    });
}

function checked(read: Dice, mayRoll: boolean): Dice {
  if (!mayRoll && rollsDice(read)) throw new DiceError(`"${read.text}" rolls dice, where a plain number is wanted`);
  return read;
}

/** A setting that may be a formula over the creature that it bears on. */
export function personal(min: number, max: number): z.ZodType<number | Dice> {
  const isTimeless = (read: Dice): boolean =>
    !partsOf(read.formula).some(({ step, value }) => step === Step.Quantity && value >= Quantity.Damage);
  return bounded(min, max, false)
    .refine(isTimeless, 'cannot name damage, natural, margin or feet')
    .transform((read) => (read.formula === null ? read.flat : read))
    .meta({ title: `${min} to ${max}, or a formula` });
}

export const modifier: z.ZodType<number> = whole(-MAX_MODIFIER, MAX_MODIFIER);
export const flag: z.ZodBoolean = z.boolean('must be true or false');

const SHARE = 'must be a share from 0 to 1';
export const share: z.ZodType<number> = z.preprocess(
  (value) => (typeof value === 'string' && /^\d(\.\d+)?$/.test(value.trim()) ? Number(value) : value),
  z.number(SHARE).min(0, SHARE).max(1, SHARE),
);

type Settings<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Rules that share the first part of their ids. */
export function family<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Settings<Shape>> {
  return z.strictObject(shape).prefault({} as never);
}

const enabled = flag.default(false);

/** A rule is off until a pack or a file switches it on. Its defaults are the numbers of the text it comes from. */
export function rule<Shape extends z.ZodRawShape>(
  summary: string,
  shape: Shape,
): z.ZodType<Settings<Shape> & { enabled: boolean }> {
  const settings = z.strictObject({ enabled, ...shape });
  return settings.prefault({} as never).register(z.globalRegistry, { description: summary }) as never;
}
