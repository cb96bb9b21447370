import * as z from 'zod';
import { MAX_TEXT } from '../../engine/dice/expression.js';
import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { isFormula, readNumber } from '../../engine/rulebook/formulas.js';
import { orIssue, snakeCase } from '../../engine/rulebook/setting.js';
import { isMap } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';

/** A distance as written. A bare number's unit depends on the rules, so it is settled later. */
export interface Distance {
  readonly amount: number;
  /** Null for a bare number. */
  readonly feetPerUnit: number | null;
}

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(ft\.?|feet|foot|['’′])$/, 1],
  [/^(yds?\.?|yards?)$/, 3],
  [/^(sq\.?|squares?)$/, FEET_PER_SQUARE],
];

const WITH_UNIT = /^(.*?)\s*(ft\.?|feet|foot|yds?\.?|yards?|sq\.?|squares?)?$/s;

function readDistance(written: string | number): Distance | null {
  if (typeof written === 'number') return { amount: written, feetPerUnit: null };
  const text = written
    .trim()
    .toLowerCase()
    .replace(/^[\u2010-\u2015\u2212]/, '-');
  const [, sum = '', after = ''] = text.length <= MAX_TEXT ? (WITH_UNIT.exec(text) ?? []) : [];
  const match = /^([+-]?\d{1,12}(?:\.\d{1,6})?)\s*(\D*)$/.exec(isFormula(sum) ? `${readNumber(sum)} ${after}` : text);
  if (!match) return null;
  if (match[2] === '') return { amount: Number(match[1]), feetPerUnit: null };
  const unit = UNITS.find(([pattern]) => pattern.test(match[2]));
  return unit ? { amount: Number(match[1]), feetPerUnit: unit[1] } : null;
}

const DISTANCE = 'must be a distance, such as 30 ft, 70 yd or 6 squares';

export const distance: z.ZodType<Distance> = z
  .union([z.number(), z.string()], { error: (issue) => (issue.input === undefined ? 'is missing' : DISTANCE) })
  .transform((written, context) => {
    const read = orIssue(context, () => readDistance(written));
    if (read === null) context.addIssue({ code: 'custom', message: DISTANCE, input: written });
    return read ?? z.NEVER;
  });

/** Why a name that a user chose cannot be used, if it cannot. */
export function faultInName(text: string): string | undefined {
  if (text.trim() === '') return 'a name cannot be empty';
  if (text.length > LIMITS.nameLength) return `a name is over the limit of ${LIMITS.nameLength} characters`;
  if (text.includes('.')) return 'a name cannot hold a dot, which would split a path';
  return /^\s*[+-]?\d+\s*$/.test(text) ? 'a name cannot be a bare number' : undefined;
}

const name = z.string().superRefine((text, context) => {
  const message = faultInName(text);
  if (message) context.addIssue({ code: 'custom', message });
});

/** A map from names that the user chose. */
export function named<Value>(value: z.ZodType<Value>, most: number): z.ZodType<Record<string, Value>> {
  // Counted first, so that an endless map is refused before its entries are read.
  const counted = (map: unknown, context: z.core.$RefinementCtx): unknown => {
    if (isMap(map) && Object.keys(map).length > most)
      context.addIssue({ code: 'custom', message: `is over the limit of ${most} entries` });
    return map;
  };
  return z.preprocess(counted, z.record(name, value));
}

/** A list, or one item that stands for a list of it. */
export function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const list = z.array(item).max(most);
  // One entry past the limit is enough to refuse it.
  return z
    .preprocess((value) => (Array.isArray(value) ? value.slice(0, most + 1) : [value]), list)
    .meta({ oneOrMore: true });
}

/** A list that may be long. It is read little further than its first bad entry, since each fault takes a kilobyte to describe. */
export function longList<Item>(item: z.ZodType<Item>, list: z.ZodType<Item[]> = z.array(item)): z.ZodType<Item[]> {
  return z.preprocess((value) => {
    if (!Array.isArray(value) || value.length < SHORT_LIST) return value;
    const bad = value.findIndex((entry) => !item.safeParse(entry).success);
    return bad < 0 ? value : value.slice(0, bad + SHORT_LIST);
  }, list);
}

const SHORT_LIST = 10;

/** Conditions, skills, abilities and classes are looked up in this spelling, so no other could ever match. */
export function requireSnakeCase(name: string, at: KeyPath): void {
  if (name !== snakeCase(name)) fault(at, `write "${name}" as "${snakeCase(name)}"`);
}
