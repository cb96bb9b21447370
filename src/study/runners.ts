import { MAX_WORKERS, Pool } from '../runner/pool.js';
import { INLINE_RUNNER, interruptibleRunner, type Runner } from '../runner/runner.js';
import type { Plan } from '../scenario/plan.js';
import { refuse } from '../scenario/problem.js';

/** About a tenth of a second, in the units of a cell's effort. */
const INLINE_EFFORT = 100_000;

/**
 * A pool of the size asked for; or else a worker for each core, unless the work is too small to repay starting them.
 * `load` is how many times over the plans will be played. Once `signal` aborts, every job rejects with an Interruption.
 */
export function runnerFor(plans: readonly Plan[], workers: number | undefined, load = 1, signal?: AbortSignal): Runner {
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 1 && workers <= MAX_WORKERS)) {
    refuse({ file: '--workers' }, `must be a whole number from 1 to ${MAX_WORKERS}`);
  }
  const effort = plans.flatMap(({ cells }) => cells).reduce((sum, cell) => sum + cell.runs * cell.effort, 0);
  const isTiny = workers === undefined && effort * load < INLINE_EFFORT;
  if (isTiny) return signal ? interruptibleRunner(signal) : INLINE_RUNNER;
  const pool = new Pool(workers);
  signal?.addEventListener('abort', () => pool.interrupt());
  return pool;
}
