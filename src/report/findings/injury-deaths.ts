import type { Estimate } from '../../study/result.js';
import { groupsOf } from '../collections.js';
import { sideOf, writeDifference, writeEstimate } from '../numbers.js';
import type { Chart, Point } from '../section.js';
import { counted, listed } from '../words.js';
import { meanOf } from './arithmetic.js';
import { type Fight, helpOf, injuryShift, type Recovery, type Twinned } from './injury-cells.js';
import { chance, change, sidesTally } from './phrases.js';

export type Twin = Twinned<Recovery> | Twinned<Fight>;

/** Something that a death rate may depend on. */
export interface Axis<Item> {
  readonly label: string;
  readonly of: (item: Item) => number | string;
}

export interface Rates {
  readonly injury: Estimate | null;
  readonly ordinary: Estimate | null;
  readonly shift: Estimate | null;
}

export function ratesOf(twins: readonly Twin[], metric: string): Rates {
  return {
    injury: meanOf(twins.map(({ cell }) => cell.metrics[metric])),
    ordinary: meanOf(twins.map(({ ordinary }) => ordinary.cell.metrics[metric])),
    shift: meanOf(twins.map((twin) => injuryShift(twin, metric))),
  };
}

/** Groups along an axis: numbers from low to high, and names as they came. */
export function along<Item>(items: readonly Item[], axis: Axis<Item>): Item[][] {
  const rank = ([item]: readonly Item[]): number => (typeof axis.of(item) === 'number' ? Number(axis.of(item)) : 0);
  return groupsOf(items, axis.of).sort((one, other) => rank(one) - rank(other));
}

/** For twins that have the same help. `words` puts the rate under the injury rules into a clause. */
export function deathFinding<Item extends Twin>(
  twins: readonly Item[],
  metric: string,
  words: (rate: string) => string,
  axes: readonly Axis<Item>[],
): string {
  const { injury, ordinary, shift } = ratesOf(twins, metric);
  const lead = `With ${helpOf(twins[0])}, ${words(chance(injury))} under the injury rules, against ${chance(ordinary)} under ordinary dying`;
  const gap = shift === null ? '' : `: ${change(shift, 'percent')}`;
  if (twins.length === 1) return `${lead}${gap}.`;
  const shifts = twins.flatMap((twin) => injuryShift(twin, metric) ?? []);
  const spread = `That is the mean of ${counted(twins.length, 'case')}; the injury rules are ${sidesTally(shifts, 'deadlier', 'gentler')}.`;
  return [`${lead}${gap}.`, spread, ...whereDeadlier(twins, metric, axes)].join(' ');
}

function whereDeadlier<Item extends Twin>(
  twins: readonly Item[],
  metric: string,
  axes: readonly Axis<Item>[],
): string[] {
  const deadlier = twins.filter((twin) => {
    const shift = injuryShift(twin, metric);
    return shift !== null && sideOf(shift) > 0;
  });
  const limits = axes.flatMap((axis) => {
    const values = along(deadlier, axis).map(([item]) => axis.of(item));
    return values.length > 0 && values.length < along(twins, axis).length
      ? [`${axis.label} is ${listed(values, 'or')}`]
      : [];
  });
  return limits.length === 0 ? [] : [`They are clearly deadlier only where ${limits.join(', and ')}.`];
}

export function deathChart<Item extends Twin>(
  twins: readonly Item[],
  metric: string,
  what: string,
  axis: Axis<Item>,
): Chart {
  const byHelp = groupsOf(twins, helpOf).map((same) => ({
    help: helpOf(same[0]),
    spots: along(same, axis).map((group) => ({
      at: axis.of(group[0]),
      count: group.length,
      ...ratesOf(group, metric),
    })),
  }));
  const pointsOf = (series: string, at: Point['at'], estimate: Estimate | null): Point[] =>
    estimate ? [{ series, at, estimate }] : [];
  const isAveraged = byHelp.some(({ spots }) => spots.some(({ count }) => count > 1));
  return {
    kind: 'chart',
    title: `${what}, by ${axis.label}`,
    caption: isAveraged ? 'Each point is the mean over everything else that was varied.' : undefined,
    atLabel: axis.label,
    valueLabel: 'chance',
    unit: 'percent',
    panels: byHelp.map(({ help, spots }) => ({
      title: `with ${help}`,
      points: spots.flatMap(({ at, ordinary, injury }) => [
        ...pointsOf('ordinary dying', at, ordinary),
        ...pointsOf('injury rules', at, injury),
      ]),
    })),
    table: {
      head: ['help', axis.label, 'ordinary dying', 'injury rules', 'difference'],
      rows: byHelp.flatMap(({ help, spots }) =>
        spots.map(({ at, ordinary, injury, shift }) => [
          help,
          String(at),
          writeEstimate(ordinary, 'percent'),
          writeEstimate(injury, 'percent'),
          writeDifference(shift, 'percent'),
        ]),
      ),
    },
  };
}
