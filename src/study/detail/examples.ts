import type { Key } from '../../engine/dice/keyed.js';
import { QuickPlayer } from '../../runner/quick-player.js';
import type { Arm } from '../../trials/job.js';
import { COST_SCALE, EncounterMetric, METRICS } from '../../trials/metrics.js';
import { Own } from '../../trials/tally.js';

/** How one trial went for the first side. */
export interface Ending {
  readonly trial: number;
  readonly result: 'win' | 'draw' | 'loss';
  readonly deaths: number;
  /** A hero is dead, or lost for good. */
  readonly anyLost: boolean;
  readonly anyDown: boolean;
  readonly cost: number;
  readonly rounds: number;
}

const RESULTS = ['win', 'draw', 'loss'];

export function endingOf(trial: number, observed: Int32Array): Ending {
  return {
    trial,
    result: observed[EncounterMetric.win] ? 'win' : observed[EncounterMetric.loss] ? 'loss' : 'draw',
    deaths: observed[EncounterMetric.deaths],
    anyLost: observed[EncounterMetric.any_lost] === 1,
    anyDown: observed[EncounterMetric.any_down] === 1,
    cost: observed[EncounterMetric.cost] / COST_SCALE,
    rounds: observed[EncounterMetric.rounds],
  };
}

/** Plays trials with no log, which is several times faster. */
export function quietPlayer(arm: Arm, seed: Key): (trial: number) => Ending {
  const player = new QuickPlayer({ seed, arms: [arm], pairs: [] });
  return (trial) => {
    player.tally(trial, 1);
    return endingOf(
      trial,
      Int32Array.from(METRICS.encounter, (_, metric) => player.sums[metric * Own.Stride + Own.Sum]),
    );
  };
}

function bestFirst(one: Ending, other: Ending): number {
  return (
    one.deaths - other.deaths ||
    Number(one.anyLost) - Number(other.anyLost) ||
    RESULTS.indexOf(one.result) - RESULTS.indexOf(other.result) ||
    Number(one.anyDown) - Number(other.anyDown) ||
    one.cost - other.cost ||
    one.rounds - other.rounds
  );
}

/** The best, the worst, and of the middle tenth the one whose length is nearest to the median. */
export function examplesOf(endings: readonly Ending[]): Record<'typical' | 'lucky' | 'disastrous', Ending> {
  const ranked = endings.toSorted(bestFirst);
  const middle = ranked.length >> 1;
  const usualRounds = endings.map(({ rounds }) => rounds).sort((one, other) => one - other)[middle];
  const reach = Math.floor(ranked.length / 20);
  const isLikeMiddle = ({ result, deaths }: Ending): boolean =>
    result === ranked[middle].result && deaths === ranked[middle].deaths;
  const oddness = (ending: Ending): number => Math.abs(ending.rounds - usualRounds);
  const [typical] = ranked
    .slice(middle - reach, middle + reach + 1)
    .filter(isLikeMiddle)
    .sort((one, other) => oddness(one) - oddness(other));
  return { typical, lucky: ranked[0], disastrous: ranked[ranked.length - 1] };
}
