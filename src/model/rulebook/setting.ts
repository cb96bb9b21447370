import * as z from 'zod';
import { type Dice, DiceError, parseDice } from '../../dice/expression.js';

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
  return z.preprocess((value) => {
    const text = typeof value === 'string' ? value.trim().replace(/^[\u2010-\u2015\u2212]/, '-') : '';
    return /^[+-]?\d+$/.test(text) ? Number(text) : value;
  }, number);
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

export const dice: z.ZodType<Dice> = z
  .union([z.string(), z.number()], 'must be dice, such as 2d6+3')
  .transform((text, context) => {
    try {
      return parseDice(text);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  });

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
