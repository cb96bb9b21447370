import type { Cell } from '../../scenario/plan.js';
import { isRate } from '../../trials/metrics.js';
import type { Finding } from './finding.js';
import { FEWEST_OBSERVED, marginAt, type Reading } from './reading.js';

const RATE_TOLERANCE = 0.01;
const MEAN_SHARE = 0.02;
/** 2% of a mean near 0 is out of any run's reach. Costs lie between 0 and 1, so theirs is finer. */
const MEAN_FLOOR = 0.01;
const COST_FLOOR = 0.001;
/** A conditional metric that fewer of the trials see is watched only if `expect` gives it a tolerance. */
export const RARE_SHARE = 0.01;

/**
 * A baseline fits this many standard errors into a tolerance. With four times its trials, a check then fits 8:
 * about 3 to show a pass and 5 for the unluckiest of many metrics, or 5 to show a failure and 3 for bad luck.
 */
const SHARPNESS = 9;

function defaultTolerance(metric: string, value: number): number {
  if (isRate(metric)) return RATE_TOLERANCE;
  return Math.max(MEAN_SHARE * Math.abs(value), metric.startsWith('cost') ? COST_FLOOR : MEAN_FLOOR);
}

export function statedTolerance(cell: Cell, metric: string): number | undefined {
  return cell.expect[metric]?.tolerance;
}

/** `widen` multiplies every tolerance, stated or not. */
export function toleranceOf(cell: Cell, metric: string, value: number, widen: number): number {
  return Number((widen * (statedTolerance(cell, metric) ?? defaultTolerance(metric, value))).toPrecision(12));
}

/** How far a metric has strayed, for putting the worst first. A point of a rate counts as 4% of a mean of 1 or more. */
export function severityOf({ metric, old, new: now, min, max }: Omit<Finding, 'test' | 'verdict'>): number {
  if (metric === null || typeof now !== 'number') return Infinity;
  const from = old ?? Math.max(min ?? -Infinity, Math.min(max ?? Infinity, now));
  return Math.abs(now - from) / (isRate(metric) ? 1 : 4 * Math.max(1, Math.abs(from)));
}

/** The finest tolerance that a baseline with this reading can serve. */
export function finestTolerance(metric: string, reading: Reading): number {
  return marginAt(metric, reading, SHARPNESS);
}

export function isTooRare(cell: Cell, metric: string, { n }: Reading, runs: number): boolean {
  return n < runs && (n < FEWEST_OBSERVED || (statedTolerance(cell, metric) === undefined && n < RARE_SHARE * runs));
}

/** The default cap always serves a plain rate, so that is never widened; nor is a tolerance that the user chose. */
export function mayWiden(cell: Cell, metric: string, { n }: Reading, runs: number): boolean {
  return statedTolerance(cell, metric) === undefined && (!isRate(metric) || n < runs || cell.kind === 'mount');
}
