import { mean, sum } from 'simple-statistics';
import type { Estimate, MaybeEstimate } from '../../study/result.js';

/**
 * The mean of the estimates that exist. Cells share their dice, so their errors do not cancel: the mean of their
 * bounds is an interval that holds however closely they move together.
 */
export function meanOf(estimates: readonly MaybeEstimate[]): Estimate | null {
  const present = estimates.filter((estimate) => estimate != null);
  if (present.length <= 1) return present[0] ?? null;

  const meanBy = (pick: (estimate: Estimate) => number): number => mean(present.map((estimate) => pick(estimate)));
  const isBounded = present.some(({ low }) => low !== null);
  return {
    value: meanBy(({ value }) => value),
    low: isBounded ? meanBy(({ low, value }) => low ?? value) : null,
    high: isBounded ? meanBy(({ high, value }) => high ?? value) : null,
    n: sum(present.map(({ n }) => n)),
  };
}

/** Of two estimates that were not paired, by Newcombe's method. Shared dice only make the true interval narrower. */
export function minus(one: MaybeEstimate, other: MaybeEstimate): Estimate | null {
  if (!one || !other) return null;
  const value = one.value - other.value;
  const n = Math.min(one.n, other.n);
  if (one.low === null || one.high === null || other.low === null || other.high === null)
    return { value, low: null, high: null, n };
  const low = value - Math.hypot(one.value - one.low, other.high - other.value);
  return { value, low, high: value + Math.hypot(one.high - one.value, other.value - other.low), n };
}

export function negated(estimate: MaybeEstimate): Estimate | null {
  if (!estimate) return null;
  const { value, low, high, n } = estimate;
  return { value: -value, low: high === null ? null : -high, high: low === null ? null : -low, n };
}
