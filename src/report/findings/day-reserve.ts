import type { Estimate } from '../../study/result.js';
import { distinct, groupsOf, highest, lowest } from '../collections.js';
import { isBase, paramsText, pathsOf } from '../estimates.js';
import { MISSING, sideOf, unitOf, writeDifference } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { counted } from '../words.js';
import { meanOf, negated } from './arithmetic.js';
import { rulesLabel } from './cases.js';
import { type Day, resourcesChart, stepChart } from './day-steps.js';
import { overviewChart } from './overview-chart.js';
import { chance, change } from './phrases.js';

const WITH = 'with reserve points';
const WITHOUT = 'the same rules without them';
const MOST_ROWS = 24;

/** One day under rules with reserve points, and the same day on the same dice under rules with none. */
interface Match {
  readonly rich: Day;
  readonly poor: Day;
}

/** Null unless the base has reserve points and every variant is the same day without, or the other way round. */
export function reserveSection(days: readonly Day[]): Section | null {
  const groups = groupsOf(days, ({ cell }) => paramsText(cell));
  const matches = groups.flatMap(([base, ...variants]) => variants.map((variant) => matchOf(base, variant)));
  if (matches.length === 0 || !matches.every((match) => match !== null)) return null;
  const rivals = groupsOf(matches, ({ rich, poor }) => `${rich.cell.variant}.${poor.cell.variant}`);
  const names = new Map(days.map((day) => [day.cell.variant, nameOf(day, matches)]));
  const isClear = distinct([...names.values()]).length === names.size;
  const seriesOf = ({ cell }: Day): string => (isClear ? (names.get(cell.variant) ?? cell.variant) : cell.variant);
  const cells = days.map((day) => ({ ...day.cell, variant: seriesOf(day) }));
  const { part } = days[0].cell;
  return {
    title: part ?? 'What are reserve points worth over a day?',
    isLead: true,
    findings: rivals.flatMap((same) => findingsOn(same, seriesOf(same[0].poor))),
    figures: [
      ...(groups.length > 1 ? overviewChart(cells, 'finished', 'The chance to finish the day') : []),
      ...(matches.length <= MOST_ROWS ? [matchTable(matches, seriesOf)] : []),
      ...(groups.length > 1 ? overviewChart(cells, 'any_death', 'The chance that someone dies') : []),
      ...stepChart(days, 'passed', 'The chance to be still going', seriesOf),
      ...resourcesChart(distinct(matches.map(({ rich }) => rich))),
    ],
  };
}

function hasReserve({ facts }: Day): boolean {
  return facts.rules.settings.reserve.convert.enabled;
}

function matchOf(base: Day, variant: Day): Match | null {
  if (hasReserve(base) === hasReserve(variant) || base.facts.plan !== variant.facts.plan) return null;
  return hasReserve(base) ? { rich: base, poor: variant } : { rich: variant, poor: base };
}

function nameOf(day: Day, matches: readonly Match[]): string {
  if (hasReserve(day)) return WITH;
  const otherRules = ({ facts }: Day): string => JSON.stringify({ ...facts.rules.settings, reserve: null });
  const isTwin = matches.every(
    ({ rich, poor }) => poor.cell.variant !== day.cell.variant || otherRules(rich) === otherRules(poor),
  );
  const { rules } = day.facts;
  return isTwin
    ? WITHOUT
    : rules.packs.length === 1 && rules.changes.length === 0
      ? `plain ${rulesLabel(rules)}`
      : rulesLabel(rules);
}

/** With reserve points minus without, trial by trial. */
function gainOf({ rich, poor }: Match, metric: string): Estimate | null {
  return isBase(rich.cell) ? negated(poor.cell.differences[metric]) : (rich.cell.differences[metric] ?? null);
}

function findingsOn(matches: readonly Match[], rival: string): string[] {
  const overall = (side: keyof Match, metric: string): string =>
    chance(meanOf(matches.map((one) => one[side].cell.metrics[metric])));
  const gain = (own: readonly Match[], metric: string): string => {
    const mean = meanOf(own.map((one) => gainOf(one, metric)));
    return mean ? change(mean, unitOf(metric)) : MISSING;
  };
  const over = matches.length > 1 ? `, on average over ${counted(matches.length, 'cell')}` : '';
  const both = [
    `With reserve points the party finishes ${overall('rich', 'finished')} of its days, against ${overall('poor', 'finished')} under ${rival}${over}: ${gain(matches, 'finished')}.`,
    `With reserve points someone dies on ${overall('rich', 'any_death')} of days, against ${overall('poor', 'any_death')} under ${rival}${over}: ${gain(matches, 'any_death')}.`,
  ];
  const size = (metric: string): number => Math.abs(meanOf(matches.map((one) => gainOf(one, metric)))?.value ?? 0);
  // Where nearly every day is finished, the deaths are the news.
  if (size('any_death') > size('finished')) both.reverse();
  if (matches.length === 1) return both;
  const worth = (match: Match): number => gainOf(match, 'finished')?.value ?? 0;
  const [least, most] = [lowest(matches, worth), highest(matches, worth)];
  const at = (match: Match): string => `${gain([match], 'finished')} at ${paramsText(match.rich.cell)}`;
  const deadlier = matches.filter((match) => {
    const shift = gainOf(match, 'any_death');
    return shift !== null && sideOf(shift) > 0;
  });
  const warning =
    deadlier.length === 0
      ? ''
      : ` Deaths are commoner with reserve points in ${deadlier.length} of the cells, such as ${paramsText(deadlier[0].rich.cell)}.`;
  return [...both, `Against ${rival}, the gain in days finished runs from ${at(least)} to ${at(most)}.${warning}`];
}

function matchTable(matches: readonly Match[], seriesOf: (day: Day) => string): Table {
  const hasParams = pathsOf(matches.map(({ rich }) => rich.cell)).length > 0;
  return {
    kind: 'table',
    title: 'What reserve points change',
    caption: 'Each change is with reserve points minus without, on the same dice.',
    head: [...(hasParams ? ['cell'] : []), 'against', 'days finished', 'days with a death', 'fights won'],
    rows: matches.map((match) => [
      ...(hasParams ? [paramsText(match.rich.cell)] : []),
      seriesOf(match.poor),
      ...['finished', 'any_death', 'fights_won'].map((metric) =>
        writeDifference(gainOf(match, metric), unitOf(metric)),
      ),
    ]),
  };
}
