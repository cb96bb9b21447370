import { usableCores } from '../runner/cores.js';
import { MAX_WORKERS } from '../runner/pool.js';
import type { Runner } from '../runner/runner.js';
import { findScenarios, loadPlan, type ScenarioFile, soleScenario } from '../scenario/load/files.js';
import { assignments, type Override } from '../scenario/load/overrides.js';
import type { Plan } from '../scenario/plan.js';
import { fingerprintOf } from './fingerprint.js';
import { runnerFor } from './runners.js';
import { precisionOf } from './statistics/precision.js';
import type { Study } from './study.js';
import { VERSION } from './version.js';
import type { PlayOptions } from './workbench/focus.js';
import type { RunOptions } from './workbench/options.js';
import { runWithStyles } from './workbench/styles.js';

/** A question whose files have been read and checked. The library and the commands both ask theirs this way. */
export interface Task<Output> {
  readonly file: ScenarioFile;
  readonly plan: Plan;
  /** Roughly how many times over it plays the plan. */
  readonly load: number;
  play(runner: Runner, onProgress?: (share: number) => void): Promise<Output>;
}

/** A task with no plan of its own finds its fights as it goes, and always repays workers. */
export async function perform<Output>(
  task: Task<Output> | Pick<Task<Output>, 'play'>,
  { workers, onProgress }: Pick<RunOptions, 'workers' | 'onProgress'>,
  signal?: AbortSignal,
): Promise<Output> {
  const runner =
    'plan' in task
      ? runnerFor([task.plan], workers, task.load, signal)
      : runnerFor([], workers ?? Math.min(usableCores(), MAX_WORKERS), 1, signal);
  try {
    return await task.play(runner, onProgress);
  } finally {
    await runner.close();
  }
}

export function runTask(scenario: string, options: RunOptions): Task<Study> {
  const file = oneScenario(scenario);
  return studyTask(file, planOf(file, options), options);
}

export function studyTask(file: ScenarioFile, plan: Plan, options: RunOptions): Task<Study> {
  const playing = playOptionsOf(options);
  const load = playing.precision ? Infinity : 1;
  const play: Task<Study>['play'] = async (runner, onProgress) => {
    const source = { engine: VERSION, fingerprint: fingerprintOf(plan) };
    const study = await runWithStyles(plan, runner, { ...playing, onProgress });
    return { ...study, result: { ...study.result, ...source } };
  };
  return { file, plan, load, play };
}

export function playOptionsOf(options: RunOptions): PlayOptions {
  return { precision: precisionOf(options), styles: options.styles };
}

/** Refuses a folder of several. */
export function oneScenario(scenario: string): ScenarioFile {
  return soleScenario(
    findScenarios(scenario, () => {}),
    scenario,
  );
}

export function planOf(file: ScenarioFile, options: RunOptions, more: readonly Override[] = []): Plan {
  return loadPlan(file, [...assignments(options), ...more]);
}
