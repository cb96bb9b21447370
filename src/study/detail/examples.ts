import type { Key } from '../../dice/keyed.js';
import type { Arm } from '../../sim/job.js';
import { COST_SCALE, EncounterMetric, METRICS } from '../../sim/metrics.js';
import { prepareTrial, rollerFor } from '../../sim/player.js';

/** How one trial went for the first side. */
export interface Ending {
  readonly trial: number;
  readonly result: 'win' | 'draw' | 'loss';
  readonly deaths: number;
  readonly anyDown: boolean;
  readonly cost: number;
  readonly rounds: number;
}

const RESULTS = ['win', 'draw', 'loss'];

export function endingOf(trial: number, observed: Int32Array): Ending {
  return {
    trial,
    result: observed[EncounterMetric.Win] ? 'win' : observed[EncounterMetric.Loss] ? 'loss' : 'draw',
    deaths: observed[EncounterMetric.Deaths],
    anyDown: observed[EncounterMetric.AnyDown] === 1,
    cost: observed[EncounterMetric.Cost] / COST_SCALE,
    rounds: observed[EncounterMetric.Rounds],
  };
}

/** Plays trials with no log, which is several times faster. */
export function quietPlayer(arm: Arm, seed: Key): (trial: number) => Ending {
  const player = prepareTrial(arm, rollerFor(arm, seed), null);
  const observed = new Int32Array(METRICS.encounter.length);
  return (trial) => {
    player.play(trial, observed);
    return endingOf(trial, observed);
  };
}

function bestFirst(one: Ending, other: Ending): number {
  return (
    one.deaths - other.deaths ||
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

/** The first trial from `first` up to `end` in which someone dies. */
export function findDeath(arm: Arm, seed: Key, first: number, end: number): Ending | null {
  const play = quietPlayer(arm, seed);
  for (let trial = first; trial < end; trial++) {
    const ending = play(trial);
    if (ending.deaths > 0) return ending;
  }
  return null;
}
