import type { MaybeEstimate } from '../../../study/result.js';
import { stepMetricName } from '../../../trials/metrics.js';
import { distinct, groupsOf, highest } from '../../collections.js';
import { paramsText } from '../../estimates.js';
import { fixed, unitOf, writeEstimate } from '../../numbers.js';
import { type Chart, type ChartPanel, MOST_SERIES, type Point, pointAt, type Table } from '../../section.js';
import type { OutcomeOf } from '../cases.js';

export type Day = OutcomeOf<'day'>;

const MOST_PANELS = 12;

/** A day's resources, by the metrics that count them. */
export const RESOURCES: Readonly<Record<string, string>> = {
  hp_left: 'hit points',
  reserve_left: 'reserve',
  surges_left: 'surges',
  dailies_left: 'daily powers and spells',
};

const COLUMNS = { passed: 'still going', any_down: 'someone drops', deaths: 'dead so far', ...RESOURCES };

/** Steps count from 0 here. */
function atStep({ cell }: Day, index: number, metric: string): MaybeEstimate {
  return cell.metrics[stepMetricName(index + 1, metric)];
}

export function stepsTable(day: Day, suffix: string): Table {
  const columns = Object.entries(COLUMNS).filter(([metric]) => atStep(day, 0, metric));
  return {
    kind: 'table',
    title: `Step by step${suffix}`,
    caption: 'Resources are the share left as the step ends. A party that has been stopped keeps what it had then.',
    isHeadline: suffix === '',
    head: ['step', ...columns.map(([metric, words]) => (metric === 'dailies_left' ? 'dailies' : words))],
    rows: day.facts.steps.map(({ name }, index) => [
      `${index + 1} ${name}`,
      ...columns.map(([metric]) => {
        const written = writeEstimate(atStep(day, index, metric), unitOf(stepMetricName(1, metric)));
        // Intervals on every resource would not fit a terminal; the chart has them.
        return metric in RESOURCES ? written.value : written;
      }),
    ]),
  };
}

/** The step that stops the most parties, if any stops one and there is another to compare it with. */
export function hardestStepFinding(day: Day): string[] {
  const { steps } = day.facts;
  const going = (index: number): number => (index < 0 ? 1 : (atStep(day, index, 'passed')?.value ?? 0));
  const stopped = (index: number): number => going(index - 1) - going(index);
  const hardest = highest([...steps.keys()], stopped);
  if (steps.length === 1 || stopped(hardest) <= 0) return [];
  const percent = (share: number): string => `${fixed(100 * share, 1)}%`;
  return [
    `In these trials the party is stopped most often at "${steps[hardest].name}": on ${percent(stopped(hardest))} of all days, and ${percent(stopped(hardest) / going(hardest - 1))} of those that reach it.`,
  ];
}

function pointsOf(day: Day, metric: string, series: string): Point[] {
  return day.facts.steps.flatMap((_, index) => pointAt(series, index + 1, atStep(day, index, metric)));
}

function alongSteps(days: readonly Day[], title: string, valueLabel: string, panels: readonly ChartPanel[]): Chart[] {
  const lists = distinct(
    days.map(({ facts }) => facts.steps.map(({ name }, index) => `${index + 1} ${name}`).join(', ')),
  );
  if (panels.length > MOST_PANELS || days.every(({ facts }) => facts.steps.length === 1)) return [];
  const caption = lists.length === 1 ? `The steps are ${lists[0]}.` : 'The cells differ in their steps.';
  return [{ kind: 'chart', title, caption, atLabel: 'after step', valueLabel, unit: 'percent', panels }];
}

/** A panel for each combination of the sweep, and in it a line for each variant. */
export function stepChart(
  days: readonly Day[],
  metric: string,
  title: string,
  seriesOf: (day: Day) => string,
): Chart[] {
  if (distinct(days.map(seriesOf)).length > MOST_SERIES) return [];
  const panels = groupsOf(days, ({ cell }) => paramsText(cell)).map((same) => ({
    title: paramsText(same[0].cell),
    points: same.flatMap((day) => pointsOf(day, metric, seriesOf(day))),
  }));
  return alongSteps(days, title, metric === 'passed' ? COLUMNS.passed : `${RESOURCES[metric]} left`, panels);
}

/** A panel for each of these days, and in it a line for each resource. */
export function resourcesChart(days: readonly Day[], suffix: string): Chart[] {
  const panels = days.map((day) => ({
    title: paramsText(day.cell),
    points: Object.entries(RESOURCES).flatMap(([metric, words]) => pointsOf(day, metric, words)),
  }));
  return alongSteps(days, `What the party has left${suffix}`, 'left', panels);
}
