import { BASE_VARIANT } from '../scenario/plan.js';
import type { Result, ResultCell } from '../study/result.js';
import { METRICS } from '../trials/metrics.js';
import { distinct, groupsOf } from './collections.js';
import { fixed, unitOf, type Written, writeDifference, writeEstimate } from './numbers.js';
import type { Grid } from './section.js';
import { counted, pathName, span, valueWords } from './words.js';

export const AS_WRITTEN = 'as written';

/** These count trials that could not be finished, and are shown only when there were some. */
const MISHAPS = ['stalemate', 'round_cap', 'unresolved'];

/** A day's or a journey's own sections show these, step by step. */
export const STEPWISE: ReadonlySet<string> = new Set(
  Object.values(METRICS).flatMap((metrics) => metrics.filter(({ step }) => step > 0).map(({ name }) => name)),
);

export function metricsOf(cells: readonly ResultCell[]): string[] {
  return distinct(cells.flatMap(({ metrics }) => Object.keys(metrics))).filter(
    (name) => !STEPWISE.has(name) && (!MISHAPS.includes(name) || cells.some(({ metrics }) => metrics[name]?.value)),
  );
}

export function pathsOf(cells: readonly ResultCell[]): string[] {
  return distinct(cells.flatMap(({ params }) => Object.keys(params)));
}

export function isBase(cell: ResultCell): boolean {
  return cell.variant === BASE_VARIANT;
}

/** "level 3, orc count 4". */
export function paramsText(
  { params }: Pick<ResultCell, 'params'>,
  paths: readonly string[] = Object.keys(params),
): string {
  return Object.entries(params)
    .map(([path, value]) => `${pathName(path, paths)} ${valueWords(value)}`)
    .join(', ');
}

/** What tells it from the other cells of its part. */
export function cellName(cell: ResultCell, withVariant: boolean): string {
  return [paramsText(cell), withVariant ? cell.variant : ''].filter(Boolean).join(', ');
}

/** "5 cells, 1,000 runs each, seed 1". */
export function extentOf({ cells, seed }: Result): string {
  const runs = `${span(distinct(cells.map((cell) => cell.runs)), fixed)} ${cells.every((cell) => cell.runs === 1) ? 'run' : 'runs'}`;
  return `${counted(cells.length, 'cell')}, ${runs}${cells.length > 1 ? ' each' : ''}, seed ${seed}`;
}

export function byPart(cells: readonly ResultCell[]): ResultCell[][] {
  return groupsOf(cells, ({ part }) => part);
}

/** The cells of one part: a row for each, and under each variant a row of its paired differences. */
export function estimatesGrid(
  cells: readonly ResultCell[],
  metrics: readonly string[] = metricsOf(cells),
  withChanges = true,
): Grid {
  if (cells.length === 1) {
    const rows = metrics.map((name) => [name, writeEstimate(cells[0].metrics[name], unitOf(name))]);
    return { head: ['metric', paramsText(cells[0]) || 'estimate'], rows };
  }
  const paths = pathsOf(cells);
  const hasVariants = !cells.every(isBase);
  const rows = cells.flatMap((cell): (string | Written)[][] => {
    const own = [
      ...paths.map((path) => valueWords(cell.params[path])),
      ...(hasVariants ? [cell.variant] : []),
      ...metrics.map((name) => writeEstimate(cell.metrics[name], unitOf(name))),
    ];
    if (isBase(cell) || !withChanges) return [own];
    const changes = metrics.map((name) => writeDifference(cell.differences[name], unitOf(name)));
    return [own, [...paths.map(() => ''), '  minus base', ...changes]];
  });
  return { head: [...paths, ...(hasVariants ? ['variant'] : []), ...metrics], rows };
}
