import type { Estimate } from './result.js';

const Z = 1.959963984540054;
const SMALL_T = [12.706205, 4.302653, 3.182446, 2.776445];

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

export function wilson(successes: number, n: number): Estimate {
  const centre = (successes + Z ** 2 / 2) / (n + Z ** 2);
  const half = (Z * Math.sqrt((successes * (n - successes)) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return bounded(successes / n, successes === 0 ? 0 : centre - half, successes === n ? 1 : centre + half, n);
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
