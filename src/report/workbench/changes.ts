import type { Estimate, ResultCell } from '../../study/result.js';
import { marginOf, sideOf } from '../../study/statistics/intervals.js';
import type { Outcome } from '../../study/study.js';
import { headlineOf } from '../../study/workbench/metric.js';
import { distinct, groupsOf, highest } from '../collections.js';
import { AS_WRITTEN, isBase, metricsOf, paramsText } from '../estimates.js';
import { overviewChart } from '../findings/overview-chart.js';
import { sidesTally } from '../findings/phrases.js';
import { unitOf, writeEstimate } from '../numbers.js';
import { baseName } from '../rule-names.js';
import type { Chart, Section } from '../section.js';
import { pointAt } from '../section.js';
import { counted, listed, metricWords } from '../words.js';
import { metricLabel, shift, shiftUnit } from './words.js';

const MOST_VARIANTS = 12;
const MOST_PANELS = 6;
const CAPTION =
  'Each is paired with the base on the same dice. A change whose interval takes in 0 is within noise, and about 1 in 20 that are nothing will still look clear.';

/** For each part that has variants: what each clearly changed, and what is within noise. */
export function changesSections(outcomes: readonly Outcome[]): Section[] {
  return groupsOf(outcomes, ({ cell }) => cell.part).flatMap((part) => {
    const cells = part.map(({ cell }) => cell);
    const rivals = cells.filter((cell) => !isBase(cell));
    if (rivals.length === 0) return [];
    const variants = groupsOf(rivals, ({ variant }) => variant);
    const metrics = comparedMetrics(cells);
    const against = baseName(part).replace(AS_WRITTEN, 'the file as written');
    const findings = variants
      .slice(0, MOST_VARIANTS)
      .map((same) => variantFinding(same, cells.filter(isBase), against, metrics));
    const more = variants.length - MOST_VARIANTS;
    return {
      title: cells[0].part === undefined ? 'What changed' : `What changed in ${cells[0].part}`,
      findings: [...findings, ...(more > 0 ? [`The CSV has ${counted(more, 'more variant')}.`] : [])],
      figures: chartsOf(rivals, metrics, variants[0].length === 1),
    };
  });
}

/** The headline first. The metrics of single steps of a day or a chase are left to the tables. */
function comparedMetrics(cells: readonly ResultCell[]): string[] {
  const metrics = metricsOf(cells).filter((name) => cells.some(({ differences }) => name in differences));
  return metrics.length === 0 ? [] : distinct([headlineOf(metrics), ...metrics]);
}

function variantFinding(
  cells: readonly ResultCell[],
  bases: readonly ResultCell[],
  against: string,
  metrics: readonly string[],
): string {
  const name = `"${cells[0].variant}"`;
  const shiftsOf = (metric: string): Estimate[] => cells.flatMap(({ differences }) => differences[metric] ?? []);
  const measured = metrics.filter((metric) => shiftsOf(metric).length > 0);
  if (measured.length === 0) return `${name} has no metric that can be held against ${against}.`;
  if (measured.flatMap(shiftsOf).every((one) => one.value === 0 && marginOf(one) === 0))
    return `${name} is the same as ${against} in every way, so every difference is exactly 0.`;

  const clear = measured.filter((metric) => shiftsOf(metric).some((one) => sideOf(one) !== 0));
  const noise = measured.filter((metric) => !clear.includes(metric));
  const everywhere = cells.length > 1 ? ' in every cell' : '';
  const [headline] = measured;
  const lead =
    cells.length === 1
      ? `${headlineInCell(cells[0], bases[0], headline)}.`
      : `${largest(cells, bases, headline)} Of ${counted(cells.length, 'cell')}, that is ${sidesTally(shiftsOf(headline), 'higher', 'lower')}.`;
  const others = clear
    .filter((metric) => metric !== headline)
    .map((metric) =>
      cells.length === 1
        ? `${metricWords(metric)} by ${shift(cells[0].differences[metric], metric)}`
        : `${metricWords(metric)} (${sidesTally(shiftsOf(metric), 'higher', 'lower')})`,
    );
  const also = clear.includes(headline) ? 'also' : 'clearly';
  const sentences = [
    `Against ${against}, ${name} ${lead}`,
    others.length > 0 && `It ${also} changes ${listed(others)}.`,
    clear.length === 0
      ? `Every change is within noise${everywhere}.`
      : noise.length > 0 && `Within noise${everywhere}: ${listed(noise.map(metricWords))}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function headlineInCell(cell: ResultCell, base: ResultCell, metric: string): string {
  const difference = cell.differences[metric];
  const side = difference ? sideOf(difference) : 0;
  if (side === 0) return `makes no clear change to ${metricWords(metric)}: ${shift(difference, metric)}`;
  const [from, to] = [base, cell].map(({ metrics }) => writeEstimate(metrics[metric], unitOf(metric)).value);
  return `${side > 0 ? 'raises' : 'lowers'} ${metricWords(metric)} from ${from} to ${to}`;
}

function largest(cells: readonly ResultCell[], bases: readonly ResultCell[], metric: string): string {
  const widest = highest(cells, ({ differences }) => Math.abs(differences[metric]?.value ?? 0));
  return `${headlineInCell(widest, bases[cells.indexOf(widest)], metric)} at ${paramsText(widest)}, where it matters most.`;
}

/** Over a sweep, the headline's change along it. Otherwise a row for each change, about a line at 0. */
function chartsOf(rivals: readonly ResultCell[], metrics: readonly string[], isOneCell: boolean): Chart[] {
  const [headline] = metrics;
  if (headline === undefined) return [];
  const frame = { caption: CAPTION, valueLabel: `change in ${metricWords(headline)}`, unit: shiftUnit(headline) };
  if (!isOneCell) {
    const shifted = rivals.map((cell) => ({ ...cell, metrics: cell.differences }));
    return overviewChart(shifted, headline, `The change in ${metricWords(headline)}`).map((chart) => ({
      ...chart,
      ...frame,
    }));
  }
  const alike = metrics.filter(
    (metric) => metric === headline || [metric, headline].every((one) => unitOf(one) === 'percent'),
  );
  const shown = rivals.slice(0, MOST_VARIANTS);

  const moved = alike.filter(
    (metric) => metric === headline || shown.some(({ differences }) => differences[metric]?.value),
  );
  const panels =
    shown.length === 1
      ? [
          {
            title: shown[0].variant,
            points: alike.flatMap((metric) => pointAt('change', metricLabel(metric), shown[0].differences[metric])),
          },
        ]
      : moved.slice(0, MOST_PANELS).map((metric) => ({
          title: metricLabel(metric),
          points: shown.flatMap((cell) => pointAt('change', cell.variant, cell.differences[metric])),
        }));
  return [
    {
      ...frame,
      kind: 'chart',
      title: 'Each change, with its interval',
      atLabel: 'change',
      valueLabel: 'minus the base',
      panels,
    },
  ];
}
