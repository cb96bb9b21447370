import { sum } from 'simple-statistics';
import type { Key } from '../engine/dice/keyed.js';
import { seedKey } from '../engine/dice/seed.js';
import { type Interruption, interruptionIn } from '../runner/interruption.js';
import type { Totals } from '../runner/runner.js';
import { mapOn, type Runner, resuming, runnerOf } from '../runner/runner.js';
import type { Setup } from '../scenario/compile/setup.js';
import { Memo } from '../scenario/data.js';
import type { Cell, Plan } from '../scenario/plan.js';
import { FORMAT } from '../scenario/schema/scenario.js';
import type { Job } from '../trials/job.js';
import { countsDeaths } from '../trials/tally.js';
import { expertNotes } from './expertise.js';
import { type Facts, factsOf } from './facts.js';
import type { Measured } from './mount/worth.js';
import { measureWorth } from './mount/worth.js';
import { Unfinished } from './partial.js';
import type { Result, ResultCell } from './result.js';
import { unusedNotes } from './rules/unused.js';
import { Moments } from './statistics/moments.js';
import { type Precision, ratesIn, shortfallNotes, untilPrecise, type Watched } from './statistics/precision.js';
import { judge } from './verdict.js';

/** A cell of the result, with what it was about. */
export interface Outcome {
  readonly cell: ResultCell;
  readonly facts: Facts;
}

export interface Study {
  readonly result: Result;
  /** One for each of the result's cells, in the same order. */
  readonly outcomes: readonly Outcome[];
  /** Its cells, variant by variant, are the outcomes. */
  readonly plan?: Plan;
}

const keys = new Memo<Key>();
const lists = new Memo<readonly string[]>();

/** The cells of a sweep mostly have the same lists of words, which need be held only once. */
function sharing(facts: Facts): Facts {
  if (facts.kind !== 'encounter' && facts.kind !== 'mount') return facts;
  const [names, party, tactics, families] = [facts.names, facts.party, facts.tactics, facts.families].map((list) =>
    lists.get(JSON.stringify(list), () => list),
  );
  return { ...facts, names, party, tactics, families };
}

/** Plays every cell of a plan, for its runs or else to a precision. `onProgress` hears the share done, from 0 to 1. */
export async function runStudy(
  plan: Plan,
  runner: Runner,
  onProgress: (share: number) => void = () => {},
  precision?: Precision,
): Promise<Study> {
  const weightOf = (cell: Cell): number => cell.effort * (precision ? 1 : cell.runs);
  const total = sum(plan.cells.map((cell) => weightOf(cell)));
  let done = 0;
  let finished = 0;
  let isInterrupted = false;
  const outcomesByCell = await mapOn(runner, plan.cells, async (cell) => {
    if (isInterrupted) return [];
    try {
      const outcomes = await measureCell(cell, runner, precision, (share) => {
        done += share * weightOf(cell);
        onProgress(done / total);
      });
      finished += outcomes.length;
      return outcomes;
    } catch (error) {
      isInterrupted = true;
      return cutShort(cell, interruptionIn(error));
    }
  });
  const outcomes = outcomesByCell.flat();
  if (isInterrupted) {
    const planned = sum(plan.cells.map(({ variants }) => variants.length));
    const extent = `with ${finished} of ${planned} cells finished, and ${outcomes.length - finished} more cut short`;
    throw new Unfinished(studyOf(plan, outcomes).result, extent);
  }
  const shortfalls = precision ? shortfallNotes(outcomes.map(ratesOf), precision) : [];
  return studyOf({ ...plan, notes: [...plan.notes, ...shortfalls] }, outcomes);
}

/** The cell as if it had asked for only the trials that were played. A mount's ladder is worth nothing half climbed. */
async function cutShort(cell: Cell, { totals, runs }: Interruption): Promise<Outcome[]> {
  return runs === 0 || cell.kind === 'mount' ? [] : outcomesFrom({ ...cell, runs }, totals);
}

/** Of a cell whose trials have been played already. */
export function outcomesFrom(cell: Cell, totals: Totals): Promise<Outcome[]> {
  return runCell(
    cell,
    runnerOf(async () => totals),
  );
}

/** Gives a cell after so many trials. Each call must ask for more than the last, and plays only the new ones. */
export function growingRun(cell: Cell, runner: Runner): (runs: number) => Promise<Outcome[]> {
  // A mount cell may choose other rungs with more trials, so it starts afresh.
  const source = cell.kind === 'mount' ? runner : resuming(runner);
  return (runs) => runCell({ ...cell, runs }, source);
}

/** `onGain` hears each further share of the cell that is done. */
export function measureCell(
  cell: Cell,
  runner: Runner,
  precision: Precision | undefined,
  onGain: (share: number) => void = () => {},
): Promise<Outcome[]> {
  if (!precision) return runCell(cell, runner, (trials) => onGain(trials / cell.runs));
  return untilPrecise(precision, growingRun(cell, runner), (outcomes) => outcomes.flatMap(ratesOf), onGain);
}

function ratesOf({ cell }: Outcome): Watched[] {
  return [cell.metrics, cell.differences].flatMap(ratesIn);
}

export function studyOf(plan: Plan, outcomes: readonly Outcome[]): Study {
  const cells = outcomes.map(({ cell }) => cell);
  const { name, kind, seed } = plan;
  const notes = [...expertNotes(plan.cells), ...unusedNotes(plan.cells), ...plan.notes, ...notesOn(cells)];
  return { result: { format: FORMAT, name, kind, seed, cells, notes }, outcomes, plan };
}

export async function runCell(
  cell: Cell,
  runner: Runner,
  onTrials: (count: number) => void = () => {},
): Promise<Outcome[]> {
  const setups = cell.variants.map((_, variant) => cell.compile(variant));
  const seed = keys.get(cell.seed, () => seedKey(cell.seed));
  const ladders = setups.flatMap(({ ladder }) => ladder ?? []);
  const measured = await (ladders.length > 0
    ? measureWorth(ladders, seed, cell.runs, runner).finally(() => onTrials(cell.runs))
    : measure(setups, seed, cell.runs, runner, onTrials));
  return measured.map((numbers, variant) => ({
    cell: {
      ...(cell.part !== undefined && { part: cell.part }),
      params: cell.params,
      variant: cell.variants[variant],
      runs: cell.runs,
      ...numbers,
    },
    facts: sharing(factsOf(setups[variant])),
  }));
}

async function measure(
  setups: readonly Setup[],
  seed: Key,
  runs: number,
  runner: Runner,
  onTrials: (count: number) => void,
): Promise<Measured[]> {
  const job: Job = {
    seed,
    arms: setups.map(({ arm }) => arm),
    pairs: setups.slice(1).map((_, index) => [0, index + 1]),
  };
  const moments = new Moments(job, await runner.run(job, runs, onTrials));
  return job.arms.map((arm, index) => {
    const metrics = moments.estimates(index);
    return {
      metrics,
      differences: index === 0 ? {} : moments.differences(index, 0),
      ...(countsDeaths(arm) && { killed_by: moments.killedBy(index) }),
      ...(arm.kind === 'encounter' && { verdict: judge(metrics, arm.program) }),
    };
  });
}

const UNFINISHED = {
  stalemate: 'ended in a stalemate, counted as a draw: nobody left could reach or hurt an enemy',
  round_cap: 'were stopped at the round cap, and counted as a draw',
  unresolved: 'left someone neither dead nor recovered after a year, who counts as alive',
};

const UNMATCHED = {
  xp_worth: "no budget on the ladder brought the party's wins to one half",
  xp_worth_by_cost: 'no budget on the ladder matched the cost on foot',
};

export function notesOn(cells: readonly ResultCell[]): string[] {
  const trials = sum(cells.map(({ runs }) => runs));
  const notes = Object.entries(UNFINISHED).flatMap(([metric, words]) => {
    const count = sum(cells.map(({ metrics, runs }) => Math.round((metrics[metric]?.value ?? 0) * runs)));
    return count === 0 ? [] : [`${count} of ${trials} trials ${words}.`];
  });
  for (const [metric, words] of Object.entries(UNMATCHED)) {
    const count = cells.filter(({ metrics }) => metrics[metric] === null).length;
    if (count > 0) notes.push(`In ${count} of ${cells.length} cells ${words}, so ${metric} is empty.`);
  }
  return notes;
}
