import type { Runner } from '../../runner/runner.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import type { ResultCell } from '../result.js';
import { growingRun } from '../study.js';
import { canonical } from './settings.js';

/** A scenario, under the name that a baseline knows it by. */
export interface Subject {
  readonly id: string;
  readonly plan: Plan;
  /** The cells of a finished run, to be judged in place of new trials. */
  readonly finished?: ReadonlyMap<string, ResultCell>;
  /** The seed of that run, where it is not the scenario's. */
  readonly seed?: string;
  /** Why that run cannot be vouched for, if it cannot. */
  readonly doubt?: string;
}

/** The variants of a cell after so many trials. Each call must ask for more than the last. */
export type CellRun = (runs: number) => Promise<ResultCell[]>;

const MOST_TRIALS = 1_000_000;
/** In the units of a cell's effort: it allows a fight on a map 250,000 trials. */
const MOST_EFFORT = 75_000_000;

export function defaultCap(cell: Cell): number {
  return Math.min(MOST_TRIALS, Math.floor((MOST_EFFORT * cell.variants.length) / cell.effort));
}

/** Names one variant of a cell in a baseline. Stored baselines depend on this never changing. */
export function labelOf({ part, params }: Pick<ResultCell, 'part' | 'params'>, variant: string): string {
  const word = (value: unknown): string =>
    typeof value === 'string' && /^[\w .+-]+$/.test(value) ? value : canonical(value);
  const swept = Object.keys(params)
    .sort()
    .map((path) => `${path}=${word(params[path])}`);
  return [...(part === undefined ? [] : [word(part)]), ...swept, word(variant)].join(' / ');
}

/** Refuses a run that lacks any cell of the plan. */
export function finishedCells(plan: Plan, cells: readonly ResultCell[], file: string): Map<string, ResultCell> {
  const byLabel = new Map(cells.map((cell) => [labelOf(cell, cell.variant), cell]));
  const labels = plan.cells.flatMap((cell) => cell.variants.map((variant) => labelOf(cell, variant)));
  const missing = labels.find((label) => !byLabel.has(label));
  if (missing !== undefined)
    refuse({ file }, `is not a run of "${plan.name}" as it stands: it lacks the cell ${missing}`);
  return byLabel;
}

export function cellRunFor({ finished }: Subject, cell: Cell, runner: Runner): CellRun {
  if (finished) return async () => cell.variants.flatMap((variant) => finished.get(labelOf(cell, variant)) ?? []);
  const run = growingRun(cell, runner);
  return async (runs) => (await run(runs)).map((outcome) => outcome.cell);
}
