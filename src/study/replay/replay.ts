import { seedKey } from '../../engine/dice/seed.js';
import type { Fight } from '../../engine/state/fight.js';
import { Log, type LogEvent } from '../../engine/state/log.js';
import type { Cell } from '../../scenario/plan.js';
import { ABSENT, programsOf } from '../../trials/job.js';
import { isShownIn, METRICS } from '../../trials/metrics.js';
import { trialPlayer } from '../../trials/player.js';
import { type Drop, dropsOn } from '../fall/severity.js';
import { type Scene, tokensOf } from './scene.js';

export interface Replay {
  readonly trial: number;
  readonly drops: readonly Drop[];
  readonly events: readonly LogEvent[];
  /** What the trial adds to a run: 1 or 0 for a rate, and null where a metric does not apply. */
  readonly metrics: Readonly<Record<string, number | null>>;
}

function openedIn({ program, opened }: Fight): string[] {
  return (program.terrain?.walls?.doors ?? []).filter((_, index) => opened[index] === 1).map(({ name }) => name);
}

/** Plays one trial on the same kernel and dice as a run, with the log switched on. */
export function replayTrial(cell: Cell, variant: number, trial: number, onScene?: (scene: Scene) => void): Replay {
  const { arm } = cell.compile(variant);
  const log = new Log();
  if (onScene)
    log.watcher.onLull = (fight) =>
      onScene({
        when: log.when,
        after: log.events.length,
        program: fight.program,
        tokens: tokensOf(fight),
        opened: openedIn(fight),
      });
  const observed = trialPlayer(arm, seedKey(cell.seed), log)(trial);
  const shown = METRICS[arm.kind].flatMap((metric, index) =>
    !isShownIn(metric, [arm])
      ? []
      : [[metric.name, observed[index] === ABSENT ? null : observed[index] / metric.scale]],
  );
  return { trial, drops: programsOf(arm).flatMap(dropsOn), events: log.events, metrics: Object.fromEntries(shown) };
}
