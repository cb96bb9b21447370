import { isMap, own } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import type { ScenarioFile } from '../../scenario/load/files.js';
import { assignments } from '../../scenario/load/overrides.js';
import { refuse } from '../../scenario/problem.js';
import { changeAt } from '../cells.js';
import type { Outcome, Study } from '../study.js';
import { nameOfLayers, requireLayers, splitLayers } from '../suite/rule-sets.js';
import type { Task } from '../task.js';
import { oneScenario, planOf, playOptionsOf, studyTask } from '../task.js';
import { type Contender, comparisonOf } from './compare.js';
import type { CompareOptions, RuleLayers, RunOptions, TuneOptions, WeightsOptions } from './options.js';
import type { TuneResult } from './tune.js';
import { tunePlan } from './tune.js';
import type { WeightsResult } from './weights.js';
import { weighPlan } from './weights.js';

export interface Answered<Result> {
  readonly result: Result;
  /** The cell that the answer rests on. */
  readonly outcome: Outcome;
}

const SEARCH_LOAD = 30;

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
