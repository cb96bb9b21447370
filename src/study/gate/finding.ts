import type { SettingChange } from './settings.js';

export type Verdict = 'pass' | 'fail' | 'undecided';

/** The answer to one question: about a metric, or about a whole cell or scenario. */
export interface Finding {
  readonly test: 'baseline' | 'band';
  readonly metric: string | null;
  readonly verdict: Verdict | 'unwatched';
  readonly old?: number | null;
  readonly new?: number | null;
  readonly tolerance?: number;
  readonly min?: number;
  readonly max?: number;
  /** The trials on which the verdict was reached. */
  readonly runs?: number;
  /** Whatever a reader must know beyond the numbers. */
  readonly note?: string;
}

export interface CellVerdict {
  readonly cell: string;
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly changes: readonly SettingChange[];
  /** A command that shows one trial of a cell that did not pass. */
  readonly replay?: string;
}

export interface ScenarioVerdict {
  readonly format: 1;
  readonly scenario: string;
  readonly verdict: Verdict;
  readonly engine: { readonly old: string | null; readonly new: string };
  readonly cells: readonly CellVerdict[];
  /** Rules that have changed since the baseline, and that act in no scenario of the suite. */
  readonly unexercised?: readonly string[];
  /** After an update, or with a baseline to set this one against: how the two differ. */
  readonly moved?: readonly CellMove[];
}

/** How one cell differs between two baselines. */
export interface CellMove {
  readonly cell: string;
  /** For a cell that only one of them has. */
  readonly note?: string;
  /** The metrics that moved by more than noise. */
  readonly shifts: readonly { readonly metric: string; readonly old: number; readonly new: number }[];
  readonly changes: readonly SettingChange[];
}

/** Stands where a cell's label would, in a verdict on a whole scenario. */
export const WHOLE = '(scenario)';

export function worstOf(items: readonly { readonly verdict: Finding['verdict'] }[]): Verdict {
  const has = (wanted: Verdict): boolean => items.some(({ verdict }) => verdict === wanted);
  return has('fail') ? 'fail' : has('undecided') ? 'undecided' : 'pass';
}
