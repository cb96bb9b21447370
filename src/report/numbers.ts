import type { Estimate, MaybeEstimate } from '../study/result.js';
import { sideOf } from '../study/statistics/intervals.js';
import { METRICS_BY_NAME } from '../trials/metrics.js';

const MOST_DECIMALS = 3;

/** What stands for an estimate that does not exist. */
export const MISSING = '–';

export type Unit = 'percent' | 'plain';

export function unitOf(metric: string): Unit {
  const known = METRICS_BY_NAME.get(metric);
  return known?.isRate || known?.isShare ? 'percent' : 'plain';
}

/** The same in every locale, and never "-0". Negative decimals round to tens or hundreds. */
export function fixed(value: number, decimals = 0): string {
  const rounded = decimals < 0 ? Math.round(value / 10 ** -decimals) * 10 ** -decimals : value;
  const digits = Math.abs(rounded).toFixed(Math.max(0, decimals));
  const [whole, fraction] = digits.split('.');
  const sign = rounded < 0 && Number(digits) !== 0 ? '-' : '';
  return `${sign}${whole.replace(/\B(?=(\d{3})+$)/g, ',')}${fraction === undefined ? '' : `.${fraction}`}`;
}

export function signed(digits: string): string {
  return digits.startsWith('-') || !/[1-9]/.test(digits) ? digits : `+${digits}`;
}

/** A setting or an exact figure, with the few decimals that it has. */
export function exact(value: number): string {
  return fixed(value, 2).replace(/\.?0+$/, '');
}

export function scaled({ value, low, high, n }: Estimate, factor: number): Estimate {
  return {
    value: value * factor,
    low: low === null ? null : low * factor,
    high: high === null ? null : high * factor,
    n,
  };
}

function halfWidth({ low, high }: Estimate): number | null {
  return low === null || high === null ? null : (high - low) / 2;
}

export interface Written {
  readonly value: string;
  /** Empty for an exact figure, or for a single trial. */
  readonly interval: string;
  /** A remark that a page sets under the number. */
  readonly note?: string;
}

/** Stops at the first digit of the interval's half-width, or at its second where the first is a 1. */
function writerFor(estimate: Estimate): (value: number) => string {
  const half = halfWidth(estimate);
  if (!half) return exact;
  const supported = Math.min(MOST_DECIMALS, -Math.floor(Math.log10(half / 2)));
  const decimals = Math.abs(estimate.value) < 1000 ? Math.max(0, supported) : supported;
  // An interval that just clears 0 must not look as if it touched it.
  const looksLikeZero = (bound: number | null): boolean => Boolean(bound) && !/[1-9]/.test(fixed(bound ?? 0, decimals));
  const isClose = sideOf(estimate) !== 0 && [estimate.low, estimate.high].some(looksLikeZero);
  return (value) => fixed(value, isClose ? decimals + 1 : decimals);
}

function write(estimate: Estimate, unit: Unit, suffix: string, mark: (digits: string) => string): Written {
  const shown = scaled(estimate, unit === 'percent' ? 100 : 1);
  const digits = writerFor(shown);
  const { value, low, high } = shown;
  const isRound = value === 0 || (unit === 'percent' && value === 100);
  const hasInterval = low !== null && high !== null && low !== high;
  return {
    value: `${mark(isRound ? exact(value) : digits(value))}${unit === 'percent' ? suffix : ''}`,
    interval: hasInterval ? `${mark(digits(low))} to ${mark(digits(high))}` : '',
  };
}

export function writeEstimate(estimate: MaybeEstimate, unit: Unit): Written {
  return estimate ? write(estimate, unit, '%', (digits) => digits) : { value: MISSING, interval: '' };
}

/** A difference of percentages is in points. */
export function writeDifference(estimate: MaybeEstimate, unit: Unit): Written {
  return estimate ? write(estimate, unit, ' points', signed) : { value: MISSING, interval: '' };
}

export function inline({ value, interval }: Written): string {
  return interval === '' ? value : `${value} (${interval})`;
}
