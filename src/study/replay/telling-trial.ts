import { seedKey } from '../../engine/dice/seed.js';
import { hasExpert } from '../../engine/program/program.js';
import { ABSENT, type Arm, programsOf } from '../../trials/job.js';
import { METRICS } from '../../trials/metrics.js';
import { trialPlayer } from '../../trials/player.js';

const MOST_TRIALS = 300;
const MOST_WITH_EXPERT = 3;

/**
 * Of the first trials, the one in which a metric moves furthest in `direction` from one arm to the other, on the same
 * dice. With no `before`, it is the one that lies furthest that way. Null if no trial shows it.
 */
export function tellingTrial(
  before: Arm | null,
  after: Arm,
  seed: string,
  metric: string,
  direction: number,
): number | null {
  const index = METRICS[after.kind].findIndex(({ name }) => name === metric);
  if (index < 0) return null;
  const observer = (arm: Arm): ((trial: number) => number) => {
    const play = trialPlayer(arm, seedKey(seed), null);
    return (trial) => {
      const value = play(trial)[index];
      return value === ABSENT ? Number.NaN : value;
    };
  };
  const [old, now] = [before ? observer(before) : () => 0, observer(after)];
  const { isRate } = METRICS[after.kind][index];
  const trials = programsOf(after).some(hasExpert) ? MOST_WITH_EXPERT : MOST_TRIALS;
  let [best, widest]: [number | null, number] = [null, before ? 0 : -Infinity];
  for (let trial = 0; trial < trials; trial++) {
    const gap = direction * (now(trial) - old(trial));
    if (gap > widest) [best, widest] = [trial, gap];
    if (isRate && gap === 1) break;
  }
  return best;
}
