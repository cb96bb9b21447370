import { sum } from 'simple-statistics';
import { LIMITS } from '../limits.js';
import { type Origin, refuse } from '../problem.js';

const NUMBER = String.raw`[+-]?\d{1,12}(?:\.\d{1,6})?`;
const END = String.raw`(${NUMBER})\s*(ft|feet|yd|squares?)?`;
const RANGE = new RegExp(String.raw`^${END}\s*\.\.\s*${END}(?:\s+by\s+${END})?$`);
/** On one line, so that a map's grid is never taken for one. */
const LOOKS_LIKE_A_RANGE = /^[+-]?\.?\d[\d.]{0,20} ?[a-z]{0,7} ?(\.\.|…).*$/i;

/** One value of a sweep, and which entry of the list gave it. */
export interface Swept {
  readonly value: unknown;
  readonly entry: readonly number[];
}

/** The values of one sweep: a list, a range such as `10..200 by 10`, or a list with ranges in it. */
export function sweepValues(written: unknown, origin: () => Origin): Swept[] {
  const values: Swept[] = [];
  (Array.isArray(written) ? written : [written]).forEach((item, index) => {
    const entry = Array.isArray(written) ? [index] : [];
    const text = typeof item === 'string' ? item.trim().replace(/[ \t]+/g, ' ') : '';
    for (const value of LOOKS_LIKE_A_RANGE.test(text) ? rangeValues(text, origin) : [item])
      values.push({ value, entry });
    if (values.length > LIMITS.cells) refuseTooManyCells(origin());
  });
  if (values.length === 0) refuse(origin(), 'a sweep needs at least one value');
  return values;
}

export function refuseTooManyCells(origin: Origin): never {
  refuse(origin, `sweeps and variants come to more than the limit of ${LIMITS.cells} cells`);
}

function rangeValues(text: string, origin: () => Origin): (number | string)[] {
  const match = RANGE.exec(text.toLowerCase());
  if (!match) refuse(origin(), `"${text}" is not a range; write 1..30, 10..200 by 10 or 10..60 by 10 ft`);
  const [low, high, step] = [Number(match[1]), Number(match[3]), Number(match[5] ?? 1)];
  const [unit, otherUnit] = new Set([match[2], match[4], match[6]].filter(Boolean));
  if (otherUnit) refuse(origin(), `the range "${text}" must keep to one unit`);
  if (step <= 0 || high < low) refuse(origin(), `the range "${text}" must run upwards, by a step above 0`);
  const count = Math.floor((high - low) / step + 1e-9) + 1;
  if (count > LIMITS.cells) refuseTooManyCells(origin());
  return Array.from({ length: count }, (_, index) => {
    const value = Number((low + index * step).toFixed(6));
    return unit ? `${value} ${unit}` : value;
  });
}

/** One of the ways to take an item from each list, counting with the last list changing fastest. */
export function combinationAt<Item>(lists: readonly (readonly Item[])[], position: number): Item[] {
  const strides = stridesOf(lists.map(({ length }) => length));
  return lists.map((list, axis) => list[Math.floor(position / strides[axis]) % list.length]);
}

function stridesOf(lengths: readonly number[]): number[] {
  return lengths.map((_, axis) => lengths.slice(axis + 1).reduce((product, length) => product * length, 1));
}

/**
 * Positions among the combinations of lists this long that between them hold every item, the extremes first.
 * Most faults belong to one value, so these find them without going through the whole sweep.
 */
export function probes(lengths: readonly number[]): { extremes: number[]; others: number[] } {
  const strides = stridesOf(lengths);
  const ends = lengths.map((length, axis) => (length - 1) * strides[axis]);
  return {
    extremes: [0, ...ends, sum(ends)],
    others: lengths.flatMap((length, axis) => Array.from({ length }, (_, index) => index * strides[axis])),
  };
}
