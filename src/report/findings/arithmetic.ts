import type { Estimate } from '../../study/result.js';

type Maybe = Estimate | null | undefined;

/**
 * The mean of the estimates that exist. Cells share their dice, so their errors do not cancel: the mean of their
 * bounds is an interval that holds however closely they move together.
 */
export function meanOf(estimates: readonly Maybe[], weigh: (estimate: Estimate) => number = () => 1): Estimate | null {
  const present = estimates.filter((estimate) => estimate != null);
  if (present.length <= 1) return present[0] ?? null;
  const total = present.reduce((sum, estimate) => sum + weigh(estimate), 0);
  const mean = (pick: (estimate: Estimate) => number): number =>
    present.reduce((sum, estimate) => sum + weigh(estimate) * pick(estimate), 0) / total;
  const isBounded = present.some(({ low }) => low !== null);
  return {
    value: mean(({ value }) => value),
    low: isBounded ? mean(({ low, value }) => low ?? value) : null,
    high: isBounded ? mean(({ high, value }) => high ?? value) : null,
    n: present.reduce((sum, { n }) => sum + n, 0),
  };
}

/** For a metric that only some trials have, such as the time to recover: each such trial counts once. */
export function pooled(estimates: readonly Maybe[]): Estimate | null {
  return meanOf(estimates, ({ n }) => n);
}

/** Of two estimates that were not paired, by Newcombe's method. Shared dice only make the true interval narrower. */
export function minus(one: Maybe, other: Maybe): Estimate | null {
  if (!one || !other) return null;
  const value = one.value - other.value;
  const n = Math.min(one.n, other.n);
  if (one.low === null || one.high === null || other.low === null || other.high === null)
    return { value, low: null, high: null, n };
  const low = value - Math.hypot(one.value - one.low, other.high - other.value);
  return { value, low, high: value + Math.hypot(one.high - one.value, other.value - other.low), n };
}

export function negated(estimate: Maybe): Estimate | null {
  if (!estimate) return null;
  const { value, low, high, n } = estimate;
  return { value: -value, low: high === null ? null : -high, high: low === null ? null : -low, n };
}
