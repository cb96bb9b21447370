import { seedKey } from '../../engine/dice/seed.js';
import { hasExpert } from '../../engine/program/program.js';
import { Log } from '../../engine/state/log.js';
import type { Setup } from '../../scenario/compile/setup.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { programsOf } from '../../trials/job.js';
import { trialPlayer } from '../../trials/player.js';
import { creditStrike, rulesOfSetup } from './quiet-rules.js';
import { RULE_IDS } from './rule-list.js';

const TRIALS_IN_A_PART = 200;
const FEWEST_TRIALS = 3;

/** How often each rule acts in the first few trials of every cell and variant of these plans. */
export function coverageOf(plans: readonly Plan[]): Map<string, number> {
  const fired = new Map(RULE_IDS.map((id) => [id, 0]));
  const count = (rule: string): void => {
    const sofar = fired.get(rule);
    if (sofar !== undefined) fired.set(rule, sofar + 1);
  };
  for (const { cells } of plans) {
    for (const cell of cells) {
      const arms = cells.filter(({ part }) => part === cell.part).length * cell.variants.length;
      const trials = Math.min(cell.runs, Math.max(FEWEST_TRIALS, Math.ceil(TRIALS_IN_A_PART / arms)));
      for (const variant of cell.variants.keys()) {
        const setup = cell.compile(variant);
        for (const name of Object.keys(setup.rules.settings.house))
          fired.set(`house.${name}`, fired.get(`house.${name}`) ?? 0);
        trace(cell, setup, trials, count);
      }
    }
  }
  return fired;
}

function trace({ seed }: Cell, { arm }: Setup, trials: number, count: (rule: string) => void): void {
  const log = new Log();
  log.watcher = { onStrike: creditStrike };
  const play = trialPlayer(arm, seedKey(seed), log);
  programsOf(arm).flatMap(rulesOfSetup).forEach(count);
  for (let index = 0; index < (programsOf(arm).some(hasExpert) ? Math.min(trials, FEWEST_TRIALS) : trials); index++) {
    play(index);
    log.takeRules().forEach(count);
  }
}
