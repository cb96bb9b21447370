import { LIMITS } from './limits.js';
import { type Origin, refuse } from './problem.js';

const NUMBER = String.raw`[+-]?\d{1,12}(?:\.\d{1,6})?`;
const RANGE = new RegExp(
  String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s+by\s+(${NUMBER}))?(?:\s*(ft|yd|squares))?$`,
  'i',
);

/** The values of one sweep: a list, a range such as `10..200 by 10`, or a list with ranges in it. */
export function sweepValues(written: unknown, origin: () => Origin): unknown[] {
  const values: unknown[] = [];
  for (const item of Array.isArray(written) ? written : [written]) {
    const isRange = typeof item === 'string' && /^\s*[+-]?[\d.]+\s*(\.\.|…)/.test(item);
    for (const value of isRange ? rangeValues(item, origin) : [item]) values.push(value);
    if (values.length > LIMITS.cells) refuseTooManyCells(origin());
  }
  if (values.length === 0) refuse(origin(), 'a sweep needs at least one value');
  return values;
}

export function refuseTooManyCells(origin: Origin): never {
  refuse(origin, `sweeps and variants come to more than the limit of ${LIMITS.cells} cells`);
}

function rangeValues(text: string, origin: () => Origin): (number | string)[] {
  const match = RANGE.exec(text.trim());
  if (!match) refuse(origin(), `"${text}" is not a range; write 1..30, 10..200 by 10 or 10..60 by 10 ft`);
  const [low, high, step] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 1)];
  if (step <= 0 || high < low) refuse(origin(), `the range "${text}" must run upwards, by a step above 0`);
  const count = Math.floor((high - low) / step + 1e-9) + 1;
  if (count > LIMITS.cells) refuseTooManyCells(origin());
  return Array.from({ length: count }, (_, index) => {
    const value = Number((low + index * step).toFixed(6));
    return match[4] ? `${value} ${match[4]}` : value;
  });
}

/** Every way to take one item from each list, with the last list changing fastest. */
export function combinations<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>((sofar, list) => sofar.flatMap((taken) => list.map((item) => [...taken, item])), [[]]);
}
