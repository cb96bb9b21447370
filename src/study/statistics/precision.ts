import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';
import { isRate } from '../../trials/metrics.js';
import type { Estimate, Estimates } from '../result.js';
import { marginOf, Z } from './intervals.js';

/** Play until no watched interval reaches further than `halfWidth` from its value. */
export interface Precision {
  readonly halfWidth: number;
  readonly mostRuns: number;
}

export interface Watched {
  readonly metric: string;
  readonly estimate: Estimate;
}

const FINEST = 0.000001;
const COARSEST = 0.5;
const FIRST_CHECKPOINT = 250;
/** Ten to a decade, so that a run is at most about a quarter longer than it had to be. */
const CHECKPOINTS = [100, 125, 160, 200, 250, 320, 400, 500, 630, 800];
/** A rate may apply to only a few of the trials. It is waited for until this many times what an even chance takes. */
const PATIENCE = 100;

/** What `--precision` comes to, where `--runs` is the most that may be played. */
export function precisionOf({ precision, runs }: { precision?: number; runs?: number }): Precision | undefined {
  if (precision === undefined) return undefined;
  if (!(precision >= FINEST && precision <= COARSEST))
    refuse({ file: '--precision' }, `must be from ${FINEST} to ${COARSEST}; half a point of a rate is 0.005`);
  return { halfWidth: precision, mostRuns: runs ?? checkpointFrom(PATIENCE * runsForEvenChance(precision)) };
}

export function runsForEvenChance(halfWidth: number): number {
  return (Z / 2 / halfWidth) ** 2;
}

/** The first checkpoint at or beyond some number of trials. */
function checkpointFrom(least: number): number {
  for (let scale = 1; ; scale *= 10) {
    const step = CHECKPOINTS.find((runs) => runs * scale >= Math.max(least, FIRST_CHECKPOINT));
    if (step !== undefined) return Math.min(LIMITS.runs, step * scale);
  }
}

export function ratesIn(estimates: Estimates): Watched[] {
  return Object.entries(estimates).flatMap(([metric, estimate]) =>
    estimate && isRate(metric) ? [{ metric, estimate }] : [],
  );
}

/** Looks at ever longer prefixes of the trials. Only the sums decide where it stops, so no timing can change it. */
export async function untilPrecise<Sight>(
  { halfWidth, mostRuns }: Precision,
  look: (runs: number) => Promise<Sight>,
  watch: (sight: Sight) => readonly Watched[],
  onGain: (share: number) => void,
): Promise<Sight> {
  let reported = 0;
  for (let runs = Math.min(FIRST_CHECKPOINT, mostRuns); ; ) {
    const sight = await look(runs);
    const excess = Math.max(0, ...watch(sight).map(({ estimate }) => marginOf(estimate) / halfWidth));
    const isDone = excess <= 1 || runs >= mostRuns;
    const share = isDone ? 1 : Math.max(reported, runs / mostRuns, excess ** -2);
    onGain(share - reported);
    reported = share;
    if (isDone) return sight;
    // No interval shrinks faster than 1/n, so the checkpoints that this skips could hardly have been the last.
    runs = Math.min(mostRuns, checkpointFrom(Math.max(runs + 1, runs * Math.min(excess, 10))));
  }
}

/** `cells` holds what was watched in each. */
export function shortfallNotes(cells: readonly (readonly Watched[])[], { halfWidth, mostRuns }: Precision): string[] {
  const wide = cells.map((watched) => watched.filter(({ estimate }) => marginOf(estimate) > halfWidth));
  const metrics = [...new Set(wide.flat().map(({ metric }) => metric))];
  const count = wide.filter(({ length }) => length > 0).length;
  const where = cells.length > 1 ? `, in ${count} of ${cells.length} cells` : '';
  const missed = `The precision of ${halfWidth} was not reached for ${metrics.join(', ')}${where}: play stopped at ${mostRuns} runs. --runs sets that limit.`;
  const blind = 'Where there is no rate for the precision to watch, play stops at its first checkpoint.';
  return [...(count > 0 ? [missed] : []), ...(cells.some(({ length }) => length === 0) ? [blind] : [])];
}
