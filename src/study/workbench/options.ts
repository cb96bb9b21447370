import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import type { Focus } from './focus.js';
import type { Range } from './value-range.js';

export interface RunOptions {
  /** Trials for each cell; with `precision`, the most that may be played. */
  readonly runs?: number;
  readonly seed?: string;
  readonly workers?: number;
  /** Each is `PATH=VALUE`, as for `--set`. */
  readonly set?: readonly string[];
  /** Play until every rate is known to within this much, such as 0.005. */
  readonly precision?: number;
  /** Ask again under each of the other tactics styles. */
  readonly styles?: boolean;
  /** Paths of JavaScript modules to run, for their effects and tactics. They stay loaded in this process. */
  readonly plugins?: readonly string[];
  /** Hears the share done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Packs and rule files, later ones winning: a list, or one text with commas. */
export type RuleLayers = string | readonly string[];

export interface CompareOptions extends RunOptions {
  /** Two or more rule sets. The first is the base. */
  readonly rules: readonly RuleLayers[];
}

export interface TuneOptions extends RunOptions, Focus {
  readonly vary: Range;
  readonly metric: string;
  /** A number, or whatever the metric comes to in the same scenario under other rules. */
  readonly target: number | { readonly rules: RuleLayers };
}

export interface WeightsOptions extends RunOptions, Focus {
  /** By default `win` for a fight, and the chief risk of any other kind. */
  readonly metric?: string;
}

export function requireRuns(runs: number): void {
  if (!Number.isInteger(runs) || runs < 1 || runs > LIMITS.runs)
    refuse({ file: '--runs' }, `must be from 1 to ${LIMITS.runs}`);
}
