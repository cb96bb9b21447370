import { usePlugins } from './runner/pool.js';
import { refuse } from './scenario/problem.js';
import type { ImpactOptions, ImpactResult } from './study/impact/impact.js';
import { impactOf } from './study/impact/impact.js';
import type { RateOptions, RateResult } from './study/rate/rate.js';
import { rateOf } from './study/rate/rate.js';
import type { Result } from './study/result.js';
import type { Task } from './study/task.js';
import { perform, runTask } from './study/task.js';
import type { CompareOptions, RuleLayers, RunOptions, TuneOptions, WeightsOptions } from './study/workbench/options.js';
import { compareTask, tuneTask, weightsTask } from './study/workbench/tasks.js';
import type { TuneResult } from './study/workbench/tune.js';
import type { WeightsResult } from './study/workbench/weights.js';

export type { CreatureView, EffectContext, Plugin, TacticContext } from './engine/rules/effects/plugins.js';
export { InputError } from './scenario/problem.js';
export type { Rating } from './study/rate/rating.js';
export type { Estimate, Result, ResultCell, Verdict } from './study/result.js';
export type { Weight } from './study/workbench/weights.js';
export type {
  CompareOptions,
  ImpactOptions,
  ImpactResult,
  RateOptions,
  RateResult,
  RunOptions,
  TuneOptions,
  TuneResult,
  WeightsOptions,
  WeightsResult,
};

/** Runs a scenario file, or a shipped scenario by name. Bad input rejects with an InputError. */
export function run(scenario: string, options: RunOptions = {}): Promise<Result> {
  return answer(runTask, scenario, options);
}

/** Runs a scenario on the same dice under each of several rule sets. Each after the first is a variant. */
export function compare(scenario: string, options: CompareOptions): Promise<Result> {
  return answer(compareTask, scenario, options);
}

/** Finds the value of a numeric path at which a metric meets a target, and confirms it on fresh dice. */
export function tune(scenario: string, options: TuneOptions): Promise<TuneResult> {
  return answer(tuneTask, scenario, options);
}

/** Ranks what each rule that fires, and a little more of each statistic, does to a metric. */
export function weights(scenario: string, options: WeightsOptions = {}): Promise<WeightsResult> {
  return answer(weightsTask, scenario, options);
}

/** Plays a standard suite of fights with and without some house rules, on the same dice. */
export async function impact(rules: RuleLayers, options: ImpactOptions = {}): Promise<ImpactResult> {
  await usePlugins(options.plugins);
  return (await perform({ play: impactOf(rules, options) }, options)).result;
}

/** Finds the level of stock monster that is as dangerous as one monster of a file, or as each. */
export async function rate(file: string, options: RateOptions = {}): Promise<RateResult> {
  requireName('file', file);
  await usePlugins(options.plugins);
  return perform({ play: rateOf(file, options) }, options);
}

async function answer<Options extends RunOptions, Answer>(
  taskOf: (scenario: string, options: Options) => Task<{ readonly result: Answer }>,
  scenario: string,
  options: Options,
): Promise<Answer> {
  requireName('scenario', scenario);
  await usePlugins(options.plugins);
  return (await perform(taskOf(scenario, options), options)).result;
}

/** Callers in plain JavaScript may pass the contents of a file in place of its name. */
function requireName(argument: string, value: unknown): void {
  if (typeof value !== 'string') refuse({ file: argument }, 'must be the name of a file, as text');
}
