import type { Estimate } from '../result.js';

export const Z = 1.959963984540054;
const SMALL_T = [12.706205, 4.302653, 3.182446, 2.776445];
const HALVINGS = 60;

/** Bounds keep six digits, rounded outwards; more would only be noise. */
function bounded(value: number, low: number, high: number, n: number): Estimate {
  const outwards = (bound: number, direction: number): number => {
    const near = Number(bound.toPrecision(6));
    if ((near - bound) * direction >= 0) return near + 0;
    const [digits, exponent] = near.toExponential(5).split('e');
    return Number(`${(Number(digits) + direction * 1e-5).toFixed(5)}e${exponent}`);
  };
  return { value, low: outwards(Math.min(low, value), -1), high: outwards(Math.max(high, value), 1), n };
}

/** The ends of Wilson's interval for a rate, to `z` standard errors. */
export function wilsonRange(successes: number, n: number, z: number): { low: number; high: number } {
  const centre = (successes + z ** 2 / 2) / (n + z ** 2);
  const half = (z * Math.sqrt((successes * (n - successes)) / n + z ** 2 / 4)) / (n + z ** 2);
  return { low: successes === 0 ? 0 : centre - half, high: successes === n ? 1 : centre + half };
}

export function wilson(successes: number, n: number): Estimate {
  const { low, high } = wilsonRange(successes, n, Z);
  return bounded(successes / n, low, high, n);
}

/** Student's t at 97.5%, by the Cornish-Fisher series beyond four degrees of freedom. */
function studentT(degrees: number): number {
  const series =
    (Z ** 3 + Z) / (4 * degrees) +
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * degrees ** 2) +
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * degrees ** 3);
  return SMALL_T[degrees - 1] ?? Z + series;
}

/** `variance` is that of the estimate itself. The interval stays inside what the metric can be. */
export function around(value: number, variance: number, n: number, least = -Infinity, most = Infinity): Estimate {
  if (n < 2) return { value, low: null, high: null, n };
  const half = studentT(n - 1) * Math.sqrt(Math.max(0, variance));
  return half === 0
    ? exactly(value, n)
    : bounded(value, Math.max(least, value - half), Math.min(most, value + half), n);
}

export function exactly(value: number, n: number): Estimate {
  return { value, low: value, high: value, n };
}

/** The most that the chance of something can be, when `n` trials never showed it. */
function unseenShare(n: number): number {
  return Z ** 2 / (n + Z ** 2);
}

/** A mean that never varied may yet do so. It leaves room for trials too rare to have been seen, off by its size or by 1. */
export function unvaried(value: number, n: number, most = Infinity): Estimate {
  if (n < 2) return { value, low: null, high: null, n };
  const margin = Math.max(1, value) * unseenShare(n);
  return bounded(value, Math.max(0, value - margin), Math.min(most, value + margin), n);
}

/** Tango's score interval for one rate minus another on the same trials. `gains` and `losses` count those that differ. */
export function pairedRates(value: number, gains: number, losses: number, n: number): Estimate {
  if (gains + losses === 0) return bounded(value, -unseenShare(n), unseenShare(n), n);
  const isPlausible = (gap: number): boolean => {
    const linear = (2 * n - gains + losses) * gap - gains - losses;
    const lossRate = (Math.sqrt(Math.max(0, linear ** 2 + 8 * n * losses * gap * (1 - gap))) - linear) / (4 * n);
    return (gains - losses - n * gap) ** 2 <= Z ** 2 * n * (2 * lossRate + gap * (1 - gap));
  };
  const edge = (limit: number): number => {
    let [inside, outside] = [value, limit];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  return bounded(value, edge(-1), edge(1), n);
}

/** Newcombe's interval for one rate minus another, where the two apply to different trials of the same dice. */
export function correlatedRates(one: Estimate, other: Estimate, correlation: number): Estimate {
  const [value, n] = [one.value - other.value, Math.min(one.n, other.n)];
  const margin = (first: number, second: number): number =>
    Math.max(unseenShare(n), Math.sqrt(Math.max(0, first ** 2 + second ** 2 - 2 * correlation * first * second)));
  const below = margin(one.value - (one.low ?? 0), (other.high ?? 1) - other.value);
  const above = margin((one.high ?? 1) - one.value, other.value - (other.low ?? 0));
  return bounded(value, Math.max(-1, value - below), Math.min(1, value + above), n);
}

/**
 * One mean minus another. It leaves room for differences too rare to have been seen, as large as those that were seen.
 * `largest` bounds their size, and stands for it where none was.
 */
export function pairedMeans(value: number, variance: number, n: number, largest: number): Estimate {
  const size = value === 0 ? largest : Math.min(largest, Math.abs(value) + (variance * n) / Math.abs(value));
  const least = n < 2 ? 0 : (size * unseenShare(n)) / studentT(n - 1);
  return around(value, Math.max(variance, least ** 2), n);
}

/** Fieller's interval for one estimate over another. Null where the divisor could be 0. */
export function ratio(
  [top, bottom]: readonly [number, number],
  [topVariance, bottomVariance]: readonly [number, number],
  covariance: number,
  n: number,
): Estimate | null {
  if (n < 2) return null;
  const spread = studentT(n - 1) ** 2;
  const square = bottom ** 2 - spread * bottomVariance;
  if (square <= 0) return null;
  const linear = top * bottom - spread * covariance;
  const root = Math.sqrt(Math.max(0, linear ** 2 - square * (top ** 2 - spread * topVariance)));
  return bounded(top / bottom + 0, (linear - root) / square, (linear + root) / square, n);
}

/** The longer side of an interval. */
export function marginOf({ value, low, high }: Estimate): number {
  return low === null || high === null ? Infinity : Math.max(value - low, high - value);
}

/** Where the whole interval lies: 1 above the mark, -1 below it, and 0 when the gap is within noise. */
export function sideOf({ low, high }: Estimate, mark = 0): -1 | 0 | 1 {
  if (low === null || high === null) return 0;
  return low > mark ? 1 : high < mark ? -1 : 0;
}

/** How far an estimate lies from a mark, whichever side of it. */
export function distanceFrom(mark: number, estimate: Estimate): Estimate {
  const [value, margin] = [Math.abs(estimate.value - mark), marginOf(estimate)];
  return { value, low: Math.max(0, value - margin), high: value + margin, n: estimate.n };
}
