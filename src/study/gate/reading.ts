import { probit } from 'simple-statistics';
import { isRate } from '../../trials/metrics.js';
import type { Estimate } from '../result.js';
import { wilsonRange } from '../statistics/intervals.js';

/** An estimate as the gate keeps it. A mean has a standard error; a rate needs none. */
export interface Reading {
  readonly value: number;
  readonly n: number;
  readonly error?: number;
}

export interface Range {
  readonly low: number;
  readonly high: number;
}

/** Fewer observations than this say nothing reliable about the spread of a mean. */
export const FEWEST_OBSERVED = 30;

const Z_95 = probit(0.975);

export function readingOf(metric: string, estimate: Estimate | null): Reading | null {
  if (estimate === null) return null;
  const { value, high, n } = estimate;
  // The upper bound, because the lower one is cut off at 0.
  return isRate(metric) ? { value, n } : { value, n, error: ((high ?? value) - value) / Z_95 };
}

/** Where the true value lies, to `z` standard errors. */
export function rangeOf(metric: string, { value, n, error = 0 }: Reading, z: number): Range {
  if (metric === 'xp_book') return { low: value, high: value };
  if (isRate(metric)) return wilsonRange(value * n, n, z);
  if (n < FEWEST_OBSERVED) return { low: -Infinity, high: Infinity };
  // As in a score interval for a count, there is room for an event too rare to have been seen yet.
  const unseen = z ** 2 / (2 * n);
  const margin = unseen + Math.hypot(z * error, unseen);
  return { low: Math.max(metric.startsWith('xp_worth') ? -Infinity : 0, value - margin), high: value + margin };
}

/** The longer side of a reading's range. */
export function marginAt(metric: string, reading: Reading, z: number): number {
  const { low, high } = rangeOf(metric, reading, z);
  return Math.max(high - reading.value, reading.value - low);
}

/** Newcombe's interval for new minus old. It takes the two as independent, so shared dice only make it cautious. */
export function shiftRange(metric: string, old: Reading, now: Reading, z: number): Range {
  const [before, after] = [rangeOf(metric, old, z), rangeOf(metric, now, z)];
  const shift = now.value - old.value;
  return {
    low: shift - Math.hypot(now.value - after.low, before.high - old.value),
    high: shift + Math.hypot(after.high - now.value, old.value - before.low),
  };
}
