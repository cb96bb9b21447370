import { usableCores } from '../../runner/cores.js';
import { MAX_WORKERS } from '../../runner/pool.js';
import type { Runner } from '../../runner/runner.js';
import { isMap, own } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { findScenarios, loadPlan, type ScenarioFile, soleScenario } from '../../scenario/load/files.js';
import { assignments, type Override } from '../../scenario/load/overrides.js';
import type { Plan } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { changeAt } from '../cells.js';
import { fingerprintOf } from '../fingerprint.js';
import { runnerFor } from '../runners.js';
import { precisionOf } from '../statistics/precision.js';
import type { Outcome, Study } from '../study.js';
import { nameOfLayers, requireLayers, splitLayers } from '../suite/rule-sets.js';
import { VERSION } from '../version.js';
import { type Contender, comparisonOf } from './compare.js';
import type { PlayOptions } from './focus.js';
import type { CompareOptions, RuleLayers, RunOptions, TuneOptions, WeightsOptions } from './options.js';
import { runWithStyles } from './styles.js';
import type { TuneResult } from './tune.js';
import { tunePlan } from './tune.js';
import type { WeightsResult } from './weights.js';
import { weighPlan } from './weights.js';

/** A question whose files have been read and checked. The library and the commands both ask theirs this way. */
export interface Task<Output> {
  readonly file: ScenarioFile;
  readonly plan: Plan;
  /** Roughly how many times over it plays the plan. */
  readonly load: number;
  play(runner: Runner, onProgress?: (share: number) => void): Promise<Output>;
}

export interface Answered<Result> {
  readonly result: Result;
  /** The cell that the answer rests on. */
  readonly outcome: Outcome;
}

const SEARCH_LOAD = 30;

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

export function compareTask(scenario: string, options: CompareOptions): Task<Study> {
  const { rules = [] } = options;
  if (rules.length < 2) refuse({ file: '--rules' }, 'must be given at least twice: the base, and then each rival');
  if (rules.length > LIMITS.variants) refuse({ file: '--rules' }, `is over the limit of ${LIMITS.variants} rule sets`);
  if (assignments(options).some(({ path }) => path.at(-1) === 'rules' && [1, 3].includes(path.length)))
    refuse({ file: '--set' }, 'cannot replace the rules, which --rules gives; it may change a setting in all of them');
  const file = oneScenario(scenario);
  const contenders = rules.map((layers) => contenderOf(file, options, layers, '--rules', false));
  if (contenders.length * contenders[0].plan.cells.length > LIMITS.cells)
    refuse({ file: '--rules' }, `the rule sets and the sweep come to more than the limit of ${LIMITS.cells} cells`);
  const plan = comparisonOf(contenders);
  const left = hasVariants(plan.inputs.documents[0])
    ? ["The rule sets take the place of the file's own variants."]
    : [];
  return studyTask(file, { ...plan, notes: [...plan.notes, ...left] }, options);
}

export function tuneTask(scenario: string, options: TuneOptions): Task<Answered<TuneResult>> {
  const file = oneScenario(scenario);
  const plan = planOf(file, options);
  const { vary, metric, target: aim, part, cell, variant } = options;
  const target =
    typeof aim === 'object' ? contenderOf(file, options, aim.rules, '--target', variant !== undefined) : aim;
  const question = { ...vary, metric, target, part, cell, variant, ...playOptionsOf(options) };
  return {
    file,
    plan,
    load: question.precision ? Infinity : SEARCH_LOAD,
    play: (runner, onProgress) => tunePlan(plan, runner, { ...question, onProgress }),
  };
}

export function weightsTask(scenario: string, options: WeightsOptions): Task<Answered<WeightsResult>> {
  const file = oneScenario(scenario);
  const plan = planOf(file, options);
  const { metric, part, cell, variant } = options;
  const question = { metric, part, cell, variant, ...playOptionsOf(options) };
  return {
    file,
    plan,
    load: question.precision ? Infinity : SEARCH_LOAD,
    play: async (runner, onProgress) => weighPlan(plan, runner, { ...question, onProgress }),
  };
}

function playOptionsOf(options: RunOptions): PlayOptions {
  return { precision: precisionOf(options), styles: options.styles };
}

/** Refuses a folder of several. */
export function oneScenario(scenario: string): ScenarioFile {
  return soleScenario(
    findScenarios(scenario, () => {}),
    scenario,
  );
}

function planOf(file: ScenarioFile, options: RunOptions, more: readonly Override[] = []): Plan {
  return loadPlan(file, [...assignments(options), ...more]);
}

function contenderOf(
  file: ScenarioFile,
  options: RunOptions,
  given: RuleLayers,
  flag: string,
  keepsVariants: boolean,
): Contender {
  const layers = splitLayers(given);
  const name = nameOfLayers(layers);
  requireLayers(layers, flag);
  const changes = [
    changeAt(['rules'], layers, `${flag} ${name}`),
    ...(keepsVariants ? [] : [changeAt(['variants'], {}, flag)]),
  ];
  return { name, plan: planOf(file, options, changes) };
}

function hasVariants(scenario: unknown): boolean {
  const [variants, parts] = [own(scenario, 'variants'), own(scenario, 'parts')];
  return (
    (isMap(variants) && Object.keys(variants).length > 0) || (isMap(parts) && Object.values(parts).some(hasVariants))
  );
}
