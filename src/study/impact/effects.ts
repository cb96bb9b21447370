import { mean, probit, sum } from 'simple-statistics';
import type { Estimate, ResultCell } from '../result.js';
import { around, marginOf, Z } from '../statistics/intervals.js';
import { headlineOf } from '../workbench/metric.js';

/** The chance that an answer has any false finding in one of its sections. */
const FALSE_FINDING = 0.01;

/** One cell of a suite, played without the rules and with them. */
export interface ComparedCell {
  readonly name: string;
  readonly level: number;
  readonly about: 'opposition' | 'class';
  readonly subject: string;
  readonly without: ResultCell;
  readonly with: ResultCell;
}

/** What the rules do to one metric, as a mean over some cells. */
export interface Effect {
  /** `all` and `level` pool the fights. Days, and parties of one class, are kept out of those. */
  readonly of: 'all' | 'level' | 'opposition' | 'class' | 'cell';
  readonly name: string;
  readonly metric: string;
  /** The metric without the rules. */
  readonly before: number;
  readonly difference: Estimate;
  /** It stands out from the noise, with every other effect allowed for. */
  readonly clear: boolean;
}

const WATCHED = ['any_death', 'win', 'finished', 'risk', 'rounds', 'cost', 'powers_spent', 'dailies_left'];

export function errorOf(estimate: Estimate): number {
  return marginOf(estimate) / Z;
}

/** The mean of estimates that share no dice. */
export function pooled(estimates: readonly Estimate[]): Estimate {
  if (estimates.length === 1) return estimates[0];
  const [value, n] = [mean(estimates.map((one) => one.value)), sum(estimates.map((one) => one.n))];
  const variance = sum(estimates.map((one) => errorOf(one) ** 2)) / estimates.length ** 2;
  return Number.isFinite(variance) ? around(value, variance, n) : { value, low: null, high: null, n };
}

/** Whether a gap stands out, when it is one of so many that were looked at. This is Bonferroni's correction. */
export function standsOut(gap: number, error: number, among: number): boolean {
  return Math.abs(gap) > -probit(FALSE_FINDING / (2 * among)) * error;
}

export function standApart(one: Estimate, other: Estimate, among: number): boolean {
  return standsOut(one.value - other.value, Math.hypot(errorOf(one), errorOf(other)), among);
}

export function isMixedFight({ about, without }: ComparedCell): boolean {
  return about === 'opposition' && 'win' in without.metrics;
}

export function effectsOf(cells: readonly ComparedCell[]): Effect[] {
  const grouped = (of: Effect['of'], some: readonly ComparedCell[], nameOf: (cell: ComparedCell) => string) =>
    [...new Set(some.map(nameOf))].flatMap((name) => {
      const members = some.filter((cell) => nameOf(cell) === name);
      return measured(members).map((effect) => ({ of, name, ...effect }));
    });
  const fights = cells.filter(isMixedFight);
  const all = [
    ...grouped('all', fights, () => 'all fights'),
    ...grouped(
      'level',
      fights.toSorted((one, other) => one.level - other.level),
      ({ level }) => String(level),
    ),
    ...(['opposition', 'class'] as const).flatMap((of) =>
      grouped(
        of,
        cells.filter(({ about }) => about === of),
        ({ subject }) => subject,
      ),
    ),
    ...grouped('cell', cells, ({ name }) => name),
  ];
  return all.map((effect) => {
    const { difference } = effect;
    return { ...effect, clear: standsOut(difference.value, errorOf(difference), all.length) };
  });
}

function measured(cells: readonly ComparedCell[]): Pick<Effect, 'metric' | 'before' | 'difference'>[] {
  const metrics = new Set([...WATCHED, headlineOf(Object.keys(cells[0].without.metrics))]);
  return [...metrics].flatMap((metric) => {
    const seen = cells.flatMap((cell) => {
      const [before, difference] = [cell.without.metrics[metric], cell.with.differences[metric]];
      return before && difference ? [{ before: before.value, difference }] : [];
    });
    if (seen.length === 0) return [];
    return [
      { metric, before: mean(seen.map(({ before }) => before)), difference: pooled(seen.map((one) => one.difference)) },
    ];
  });
}
