import { own, without } from '../../scenario/data.js';
import type { ResultCell } from '../../study/result.js';
import { distinct, groupsOf, highest } from '../collections.js';
import { AS_WRITTEN, cellName, isBase, metricsOf, paramsText, pathsOf } from '../estimates.js';
import { unitOf } from '../numbers.js';
import { type Chart, type ChartPanel, MOST_SERIES, pointAt } from '../section.js';
import { METRIC_LABELS } from '../verdict/card.js';
import { pathName } from '../words.js';

const MOST_ROWS = 40;
const MOST_PANELS = 12;

/** Lines along the longest numbered axis, or else a row for each cell. Nothing, where neither would be readable. */
export function overviewChart(
  played: readonly ResultCell[],
  metric: string,
  title: string,
  base = AS_WRITTEN,
): Chart[] {
  if (played.length === 1) return [ratesChart(played[0])];
  const cells = played.map((cell) => (isBase(cell) ? { ...cell, variant: base } : cell));
  const chart = { kind: 'chart', title, valueLabel: labelOf(metric), unit: unitOf(metric) } as const;
  const valuesOf = (path: string): unknown[] => distinct(cells.map(({ params }) => params[path]));
  const numbered = pathsOf(cells).filter(
    (path) =>
      path !== 'seed' && valuesOf(path).length > 1 && valuesOf(path).every((value) => typeof value === 'number'),
  );
  if (numbered.length > 0) {
    const path = highest(numbered, (one) => valuesOf(one).length);
    const panels = linePanels(cells, path, metric);
    if (panels.length <= MOST_PANELS) return [{ ...chart, atLabel: pathName(path, pathsOf(cells)), panels }];
  }
  if (cells.length > MOST_ROWS) return [];
  const variants = distinct(cells.map(({ variant }) => variant)).length;
  const hasVariants = variants > 1;

  const isGrouped = hasVariants && variants <= MOST_SERIES && cells.length > variants;
  const points = cells.flatMap((cell) =>
    pointAt(isGrouped ? cell.variant : metric, cellName(cell, hasVariants && !isGrouped), cell.metrics[metric]),
  );
  return [{ ...chart, atLabel: 'cell', panels: [{ title: '', points }] }];
}

function labelOf(metric: string): string {
  return String(own(METRIC_LABELS, metric) ?? metric).toLowerCase();
}

function linePanels(cells: readonly ResultCell[], path: string, metric: string): ChartPanel[] {
  const others = ({ params }: ResultCell): string => paramsText({ params: without(params, path) }, Object.keys(params));
  const hasVariants = distinct(cells.map(({ variant }) => variant)).length > 1;
  const lineOf = (cell: ResultCell): string =>
    [others(cell), hasVariants ? cell.variant : ''].filter(Boolean).join(', ');
  const panel = (title: string, some: readonly ResultCell[], seriesOf: (cell: ResultCell) => string): ChartPanel => ({
    title,
    points: some.flatMap((cell) => pointAt(seriesOf(cell), Number(cell.params[path]), cell.metrics[metric])),
  });
  const isCrossed = hasVariants && distinct(cells.map(others)).length > 1;
  if (!isCrossed && distinct(cells.map(lineOf)).length <= MOST_SERIES) return [panel('', cells, lineOf)];
  if (distinct(cells.map(({ variant }) => variant)).length <= MOST_SERIES)
    return groupsOf(cells, others).map((some) => panel(others(some[0]), some, ({ variant }) => variant));
  return groupsOf(cells, lineOf).map((some) => panel(lineOf(some[0]), some, () => metric));
}

function ratesChart(cell: ResultCell): Chart {
  const rates = metricsOf([cell]).filter((metric) => unitOf(metric) === 'percent');
  const points = rates.flatMap((metric) => pointAt('estimate', metric, cell.metrics[metric]));
  return {
    kind: 'chart',
    title: 'Rates and shares',
    atLabel: 'metric',
    valueLabel: 'percent',
    unit: 'percent',
    panels: [{ title: '', points }],
  };
}
