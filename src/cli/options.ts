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

export function tellSkipped(path: string): void {
  console.error(printable(`${path}: skipped, because it is not a scenario`));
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

  const files = paths.flatMap((path) => attempt(() => findScenarios(path, tellSkipped)));
  const loaded = files.flatMap((file) => attempt(() => [{ file, plan: loadPlan(file, sets, undefined, onCount) }]));
  if (problems.length > 0) throw new InputError(problems);
  return loaded;
}

export const NUMBER = String.raw`[+-]?(?:\d{1,12}(?:\.\d{1,9})?|\.\d{1,9})`;

/** `0.005`, `5e-3` or `0.5%`. */
export function fraction(text: string): number {
  const match = new RegExp(String.raw`^(${NUMBER}(?:e[+-]?\d{1,2})?)\s*(%?)$`, 'i').exec(text.trim());
  if (!match) throw new InvalidArgumentError('It must be a number, such as 0.005 or 0.5%.');
  return match[2] ? Number((Number(match[1]) / 100).toPrecision(15)) : Number(match[1]);
}

export function repeated(text: string, sofar: readonly string[] = []): string[] {
  return [...sofar, text];
}
