import type { Job } from '../sim/job.js';
import { MAX_CHUNK, Player } from '../sim/player.js';

/** A job's sums over all its trials. They are exact, so the order in which chunks arrive changes nothing. */
export type Totals = bigint[];

export interface Runner {
  /** How many jobs are worth having under way at once. */
  readonly appetite: number;
  /** Plays `runs` trials, from `first` or else from 0, telling `onTrials` of each batch as it is done. */
  run(job: Job, runs: number, onTrials?: (count: number) => void, first?: number): Promise<Totals>;
  close(): Promise<void>;
}

export function addChunk(totals: Totals, sums: Float64Array): void {
  for (let index = 0; index < sums.length; index++) totals[index] = (totals[index] ?? 0n) + BigInt(sums[index]);
}

export function addTotals(totals: Totals, more: Totals): Totals {
  return more.map((sum, index) => sum + (totals[index] ?? 0n));
}

/** Stands in for a runner where the totals of a job come from somewhere else. */
export function runnerOf(run: Runner['run']): Runner {
  return { appetite: 1, run, close: async () => {} };
}

/** For one job: plays only the trials that it has not played yet. */
export function resuming(runner: Runner): Runner {
  let totals: Totals = [];
  let played = 0;
  return runnerOf(async (job, runs) => {
    totals = addTotals(totals, await runner.run(job, runs - played, undefined, played));
    played = runs;
    return totals;
  });
}

/** Maps items in order, with as many under way at once as the runner has an appetite for. */
export async function mapOn<Item, Output>(
  runner: Runner,
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Output>,
): Promise<Output[]> {
  const outputs: Output[] = [];
  let next = 0;
  const take = async (): Promise<void> => {
    while (next < items.length) {
      const index = next++;
      outputs[index] = await work(items[index], index);
    }
  };
  await Promise.all(Array.from({ length: runner.appetite }, take));
  return outputs;
}

export function playHere(job: Job, runs: number, onTrials?: (count: number) => void, first = 0): Totals {
  const player = new Player(job);
  const totals: Totals = [];
  for (let done = 0; done < runs; done += MAX_CHUNK) {
    const count = Math.min(MAX_CHUNK, runs - done);
    addChunk(totals, player.play(first + done, count));
    onTrials?.(count);
  }
  return totals;
}

/** For work that would be over before a worker had started. */
export const INLINE_RUNNER: Runner = {
  appetite: 1,
  run: async (job, runs, onTrials, first) => playHere(job, runs, onTrials, first),
  close: async () => {},
};
