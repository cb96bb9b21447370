import type { Flip, Result, ResultCell } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { headlineOf } from '../../study/workbench/metric.js';
import { AS_WRITTEN, isBase } from '../estimates.js';
import { unitOf, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart, Section, Table } from '../section.js';
import { pointAt } from '../section.js';
import { gradingOf } from '../verdict/grades.js';
import { counted, listed, metricWords } from '../words.js';
import { level, placeOf, STYLES_TITLE, shift, shiftUnit } from './words.js';

const MOST_WARNINGS = 12;
const MOST_ROWS = 24;

interface Rerun {
  readonly style: string;
  readonly cells: readonly ResultCell[];
}

/** Whether a study's conclusions stand under the other tactics styles. Nothing, unless those were played. */
export function stylesSections({ cells, styles = [], flips = [] }: Result): Section[] {
  if (styles.length === 0) return [];
  const cellsUnder = (style: string): readonly ResultCell[] => styles.find((one) => one.style === style)?.cells ?? [];
  const warnings = flips
    .slice(0, MOST_WARNINGS)
    .map((flip) => warning(flip, cells[flip.cell], cellsUnder(flip.style)[flip.cell]));
  const names = styles.map(({ style }) => style);
  const findings = [
    ...(flips.length === 0 ? [`No conclusion flips when every side plays ${listed(names, 'or')} tactics.`] : warnings),
    ...(flips.length > MOST_WARNINGS ? [`The JSON has ${counted(flips.length - MOST_WARNINGS, 'more flip')}.`] : []),
    ...styles.flatMap((rerun) => fadings(cells, rerun)),
  ];
  const runs = [{ style: AS_WRITTEN, cells }, ...styles];
  const figures = [...metricsShown(cells[0]).map((metric) => chartOf(runs, metric)), tableOf(runs)];
  return [{ title: STYLES_TITLE, findings, figures: cells.length > MOST_ROWS ? [] : figures }];
}

function warning({ style, metric, of }: Flip, written: ResultCell, rerun: ResultCell): string {
  const where = placeOf(written) && ` (${placeOf(written)})`;
  if (of === 'grade') {
    const [before, after] = [written, rerun].map(
      (cell) => `${gradingOf(cell).label.toLowerCase()}, at a risk of ${level(cell.metrics.risk, metric)}`,
    );
    return `Warning: the grade changes under ${style} tactics${where}. As written it is ${before}; then it is ${after}.`;
  }
  return of === 'favourite'
    ? `Warning: the favourite flips under ${style} tactics${where}. The first side wins ${level(written.metrics.win, metric)} as written, and ${level(rerun.metrics.win, metric)} then.`
    : `Warning: the change in ${metricWords(metric)} flips under ${style} tactics${where}. It is ${shift(written.differences[metric], metric)} as written, and ${shift(rerun.differences[metric], metric)} then.`;
}

function headline({ metrics }: ResultCell): string {
  return headlineOf(Object.keys(metrics));
}

/** A clear change that sinks into noise has not flipped, but has not been borne out either. */
function fadings(cells: readonly ResultCell[], { style, cells: rerun }: Rerun): string[] {
  const faded = cells.filter((cell, index) => {
    const [before, now] = [cell, rerun[index]].map(({ differences }) => differences[headline(cell)]);
    return before && now && sideOf(before) !== 0 && sideOf(now) === 0;
  });
  if (faded.length === 0) return [];
  const where = faded.length === 1 ? `for ${placeOf(faded[0])}` : `in ${faded.length} cells`;
  return [
    `Under ${style} tactics a change in ${metricWords(headline(faded[0]))} that was clear is within noise, ${where}.`,
  ];
}

/** A fight's headline says who wins, and its deaths can turn on tactics even where that does not. */
function metricsShown(cell: ResultCell): string[] {
  return [headline(cell), ...('any_death' in cell.metrics ? ['any_death'] : [])];
}

function tableOf(runs: readonly Rerun[]): Table {
  const rows = runs[0].cells.flatMap((cell, index) =>
    metricsShown(cell).map((metric) => [
      placeOf(cell) || 'base',
      isBase(cell) ? metric : `change in ${metricWords(metric)}`,
      ...runs.map(({ cells }) =>
        isBase(cell)
          ? writeEstimate(cells[index].metrics[metric], unitOf(metric))
          : writeDifference(cells[index].differences[metric], unitOf(metric)),
      ),
    ]),
  );
  const head = ['cell', 'metric', ...runs.map(({ style }) => style)];
  return { kind: 'table', title: 'By tactics', isHeadline: true, head, rows };
}

/** The variants' changes, or where there are no variants the metric itself. */
function chartOf(runs: readonly Rerun[], metric: string): Chart {
  const [{ cells }] = runs;
  const showsChanges = !cells.every(isBase);
  const points = cells.flatMap((cell, index) =>
    runs.flatMap(({ style, cells: own }) =>
      pointAt(style, placeOf(cell) || 'base', own[index][showsChanges ? 'differences' : 'metrics'][metric]),
    ),
  );
  const valueLabel = `${showsChanges ? 'the change in ' : ''}${metricWords(metric)}`;
  return {
    kind: 'chart',
    title: `By tactics: ${valueLabel}`,
    atLabel: 'cell',
    valueLabel,
    unit: showsChanges ? shiftUnit(metric) : unitOf(metric),
    panels: [{ title: '', points }],
  };
}
