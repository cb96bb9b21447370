import type { Runner } from '../../runner/runner.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';

/** What every stage of an impact study works from. */
export interface Question {
  readonly without: LayeredRules;
  readonly with: LayeredRules;
  /** Of the party, least first. */
  readonly levels: readonly number[];
  readonly runs: number;
  readonly seed: string;
  readonly runner: Runner;
}

/** The variant that has the rules. */
export const WITH = 'with';
