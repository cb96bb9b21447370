import { metricNames } from '../../scenario/expectations.js';
import type { Cell } from '../../scenario/plan.js';
import { refuse, suggest } from '../../scenario/problem.js';
import { isShownIn, METRICS } from '../../trials/metrics.js';

/** Refuses a metric that the cell would not report. */
export function requireMetric(cell: Cell, metric: string, flag: string): void {
  const known = metricNames(cell.kind);
  if (!known.includes(metric))
    refuse({ file: flag }, `"${metric}" is not a metric of "kind: ${cell.kind}"${suggest(metric, known)}`);
  const { arm } = cell.compile(0);
  const entry = METRICS[arm.kind].find(({ name }) => name === metric);
  if (entry && !isShownIn(entry, [arm]))
    refuse(
      { file: flag },
      `"${metric}" is not measured here; ${entry.needs.length > 0 ? `it needs ${entry.needs.join(' and ')} in play` : 'a run shows what is'}`,
    );
}

/** The metrics that sum up each kind. Where a cell has two of them, the earlier is its own. */
const HEADLINES = ['xp_worth', 'finished', 'win', 'caught', 'dead', 'final', 'miles', 'feet'];

/** The one number that a designer most likely means, of those that a cell reports. */
export function headlineOf(metrics: readonly string[]): string {
  return HEADLINES.find((name) => metrics.includes(name)) ?? metrics[0];
}
