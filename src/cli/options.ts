import { InvalidArgumentError } from 'commander';
import { printable } from '../report/text.js';
import { findScenarios, loadPlan, type ScenarioFile } from '../scenario/load/files.js';
import { type Assignments, assignments } from '../scenario/load/overrides.js';
import type { Plan } from '../scenario/plan.js';
import { InputError, type Problem } from '../scenario/problem.js';

export interface SharedOptions extends Assignments {
  readonly json?: boolean;
}

export interface Loaded {
  readonly file: ScenarioFile;
  readonly plan: Plan;
}

export function wholeNumber(text: string): number {
  const digits = text.replace(/(?<=\d)[_,](?=\d{3}(\D|$))/g, '');
  if (!/^\d+(e\d{1,2})?$/.test(digits)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(digits);
}

/** Loads and checks every scenario that the arguments name, so that all faults are heard before anything runs. */
export function loadAll(paths: readonly string[], options: SharedOptions, onCount?: (count: number) => void): Loaded[] {
  const sets = assignments(options);
  const problems: Problem[] = [];
  const attempt = <Item>(work: () => Item[]): Item[] => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  };
  const skipped = (path: string): void => console.error(printable(`${path}: skipped, because it is not a scenario`));
  const files = paths.flatMap((path) => attempt(() => findScenarios(path, skipped)));
  const loaded = files.flatMap((file) => attempt(() => [{ file, plan: loadPlan(file, sets, undefined, onCount) }]));
  if (problems.length > 0) throw new InputError(problems);
  return loaded;
}
