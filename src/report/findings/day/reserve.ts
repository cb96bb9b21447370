import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { groupsOf, highest, lowest } from '../../collections.js';
import { isBase, paramsText, pathsOf } from '../../estimates.js';
import { MISSING, unitOf, writeDifference } from '../../numbers.js';
import { rulesLabel } from '../../rule-names.js';
import type { Section, Table } from '../../section.js';
import { negated } from '../arithmetic.js';
import { overviewChart } from '../overview-chart.js';
import { chance, change } from '../phrases.js';
import { type Day, resourcesChart, stepChart } from './steps.js';

const WITH = 'with reserve points';
const WITHOUT = 'without them';
const MOST_ROWS = 24;

/** One day under rules with reserve points, and the same day on the same dice under rules with none. */
interface Match {
  readonly rich: Day;
  readonly poor: Day;
}

/**
 * Null unless each variant is the base's own day on the other side of having reserve points, and one of them differs
 * in nothing else.
 */
export function reserveSection(days: readonly Day[]): Section | null {
  const groups = groupsOf(days, ({ cell }) => paramsText(cell));
  const matches = groups.flatMap(([base, ...variants]) => variants.map((variant) => matchOf(base, variant)));
  if (!matches.every((match) => match !== null)) return null;
  const rivals = groupsOf(matches, ({ rich, poor }) => `${rich.cell.variant}.${poor.cell.variant}`);
  const twins = rivals.filter((same) => same.every(isTwin));
  if (twins.length === 0) return null;
  const others = rivals.filter((same) => !twins.includes(same));
  const seriesOf = (day: Day): string => {
    const { variant } = day.cell;
    if (variant === twins[0][0].rich.cell.variant) return WITH;
    return variant === twins[0][0].poor.cell.variant ? WITHOUT : variant;
  };
  const cells = days.map((day) => ({ ...day.cell, variant: seriesOf(day) }));
  const sweepChart = (metric: string, title: string): Section['figures'] =>
    groups.length > 1 ? overviewChart(cells, metric, title) : [];
  return {
    title: days[0].cell.part ?? 'What are reserve points worth over a day?',
    isLead: true,
    findings: [...twins.flatMap(worthFindings), ...others.flatMap(rivalFindings)],
    figures: [
      ...sweepChart('finished', 'The chance to finish the day'),
      ...sweepChart('any_death', 'The chance that someone dies'),
      ...(matches.length <= MOST_ROWS ? [matchTable(matches)] : []),
      ...stepChart(days, 'passed', 'The chance to be still going', seriesOf),
      ...resourcesChart(
        twins[0].map(({ rich }) => rich),
        `, ${WITH}`,
      ),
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

function isTwin({ rich, poor }: Match): boolean {
  const otherRules = ({ facts }: Day): string => JSON.stringify({ ...facts.rules.settings, reserve: null });
  return otherRules(rich) === otherRules(poor);
}

function rivalOf(match: Match): string {
  if (isTwin(match)) return 'the same rules with no reserve';
  const { rules } = match.poor.facts;
  return `${rules.packs.length === 1 && rules.changes.length === 0 ? 'plain ' : ''}${rulesLabel(rules)}`;
}

/** With reserve points minus without, trial by trial. */
function gainOf({ rich, poor }: Match, metric: string): Estimate | null {
  return isBase(rich.cell) ? negated(poor.cell.differences[metric]) : (rich.cell.differences[metric] ?? null);
}

function gainText(match: Match, metric: string): string {
  const gain = gainOf(match, metric);
  return gain ? change(gain, unitOf(metric)) : MISSING;
}

function placeOf({ rich }: Match): string {
  return paramsText(rich.cell) && ` at ${paramsText(rich.cell)}`;
}

/** The cell in which the rules change the most days. */
function widest(matches: readonly Match[], metric: string): Match {
  return highest(matches, (match) => Math.abs(gainOf(match, metric)?.value ?? 0));
}

function worthFindings(matches: readonly Match[]): string[] {
  const size = (metric: string): number => Math.abs(gainOf(widest(matches, metric), metric)?.value ?? 0);
  // Where nearly every day is finished, the deaths are the news.
  const ordered = [
    { metric: 'finished', words: 'the party finishes' },
    { metric: 'any_death', words: 'someone dies on' },
  ].sort((one, other) => size(other.metric) - size(one.metric));
  const findings = ordered.map(({ metric, words }) => {
    const match = widest(matches, metric);
    const [rich, poor] = [match.rich, match.poor].map(({ cell }) => chance(cell.metrics[metric]));
    const where = matches.length > 1 ? ` That is${placeOf(match)}, where they matter most.` : '';
    return `With reserve points ${words} ${rich} of days, and without them ${poor}: ${gainText(match, metric)}.${where}`;
  });
  return [...findings, ...spreadFindings(matches)];
}

function spreadFindings(matches: readonly Match[]): string[] {
  if (matches.length === 1) return [];
  const least = lowest(matches, (match) => gainOf(match, 'finished')?.value ?? 0);
  const turnsBack = matches[0].rich.cell.metrics.turned_back !== undefined;
  return [
    `They add least to the days finished${placeOf(least)}: ${gainText(least, 'finished')}.` +
      deadlierText(matches, 'with reserve points') +
      (turnsBack ? ' A party that turns back sooner meets fewer fights, which spares it some deaths.' : ''),
  ];
}

/** More than the reserve differs here, so the whole rule set gets the credit. */
function rivalFindings(matches: readonly Match[]): string[] {
  const match = widest(matches, 'finished');
  const ours = rulesLabel(match.rich.facts.rules);
  const { finished, any_death } = match.poor.cell.metrics;
  return [
    `Under ${rivalOf(match)} the party finishes ${chance(finished)} of days${placeOf(match)}, and someone dies on ${chance(any_death)}. ` +
      `Beside that, ${ours} as a whole changes the days finished by ${gainText(match, 'finished')}, and the days with a death by ${gainText(match, 'any_death')}.` +
      (matches.length > 1 ? deadlierText(matches, `under ${ours}`) : ''),
  ];
}

function deadlierText(matches: readonly Match[], where: string): string {
  const deadlier = matches.filter((match) => {
    const shift = gainOf(match, 'any_death');
    return shift !== null && sideOf(shift) > 0;
  });
  if (deadlier.length === 0) return '';
  const first = paramsText(deadlier[0].rich.cell);
  return ` Deaths are commoner ${where} ${deadlier.length === 1 ? 'at' : `in ${deadlier.length} cells, such as`} ${first}.`;
}

function matchTable(matches: readonly Match[]): Table {
  const hasParams = pathsOf(matches.map(({ rich }) => rich.cell)).length > 0;
  const metrics = { finished: 'days finished', any_death: 'days with a death', fights_won: 'fights won' };
  return {
    kind: 'table',
    title: 'What the rules with reserve points change',
    caption: 'Each change is the difference on the same dice.',
    head: [...(hasParams ? ['cell'] : []), 'against', ...Object.values(metrics)],
    rows: matches.map((match) => [
      ...(hasParams ? [paramsText(match.rich.cell)] : []),
      rivalOf(match),
      ...Object.keys(metrics).map((metric) => writeDifference(gainOf(match, metric), unitOf(metric))),
    ]),
  };
}
