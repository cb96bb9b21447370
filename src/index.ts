import { findScenarios, loadPlan, soleScenario } from './scenario/files.js';
import { assignments } from './scenario/overrides.js';
import type { Result } from './study/result.js';
import { runnerFor } from './study/runners.js';
import { runStudy } from './study/study.js';

export { InputError } from './scenario/problem.js';
export type { Estimate, Result, ResultCell } from './study/result.js';

export interface RunOptions {
  readonly runs?: number;
  readonly seed?: string;
  readonly workers?: number;
  /** Each is `PATH=VALUE`, as for `--set`. */
  readonly set?: readonly string[];
}

/** Runs a scenario file, or a shipped scenario by name. Bad input rejects with an InputError. */
export async function run(scenario: string, options: RunOptions = {}): Promise<Result> {
  const found = findScenarios(scenario, () => {});
  const plan = loadPlan(soleScenario(found, scenario), assignments(options));
  const runner = runnerFor([plan], options.workers);
  try {
    return (await runStudy(plan, runner)).result;
  } finally {
    await runner.close();
  }
}
