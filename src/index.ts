import type { Result } from './study/result.js';
import type { CompareOptions, RunOptions, TuneOptions, WeightsOptions } from './study/workbench/options.js';
import { compareTask, perform, runTask, tuneTask, weightsTask } from './study/workbench/tasks.js';
import type { TuneResult } from './study/workbench/tune.js';
import type { WeightsResult } from './study/workbench/weights.js';

export { InputError } from './scenario/problem.js';
export type { Estimate, Result, ResultCell } from './study/result.js';
export type { Weight } from './study/workbench/weights.js';
export type { CompareOptions, RunOptions, TuneOptions, TuneResult, WeightsOptions, WeightsResult };

/** Runs a scenario file, or a shipped scenario by name. Bad input rejects with an InputError. */
export async function run(scenario: string, options: RunOptions = {}): Promise<Result> {
  return (await perform(runTask(scenario, options), options)).result;
}

/** Runs a scenario on the same dice under each of several rule sets. Each after the first is a variant. */
export async function compare(scenario: string, options: CompareOptions): Promise<Result> {
  return (await perform(compareTask(scenario, options), options)).result;
}

/** Finds the value of a numeric path at which a metric meets a target, and confirms it on fresh dice. */
export async function tune(scenario: string, options: TuneOptions): Promise<TuneResult> {
  return (await perform(tuneTask(scenario, options), options)).result;
}

/** Ranks what each rule that fires, and a little more of each statistic, does to a metric. */
export async function weights(scenario: string, options: WeightsOptions = {}): Promise<WeightsResult> {
  return (await perform(weightsTask(scenario, options), options)).result;
}
