import type { Job } from '../trials/job.js';
import { MAX_CHUNK, Player } from '../trials/player.js';
import { Interruption, interruptionIn } from './interruption.js';
import { QuickPlayer } from './quick-player.js';

/** Long enough to make a message cheap, and short enough to share out the end of a run. */
const CHUNK_MILLISECONDS = 40;

/** A job's sums over all its trials. They are exact, so the order in which chunks arrive changes nothing. */
export type Totals = bigint[];

export interface Runner {
  /** How many jobs are worth having under way at once. */
  readonly concurrency: number;
  /** Plays `runs` trials, from `first` or else from 0, telling `onTrials` of each batch as it is done. */
  run(job: Job, runs: number, onTrials?: (count: number) => void, first?: number): Promise<Totals>;
  close(): Promise<void>;
}

export function addChunk(totals: Totals, sums: Float64Array): void {
  for (let index = 0; index < sums.length; index++) {
    totals[index] ??= 0n;
    if (sums[index] !== 0) totals[index] += BigInt(sums[index]);
  }
}

/** How many trials to play next, when `count` of them took this long. */
export function chunkAfter(count: number, milliseconds: number): number {
  return Math.max(1, Math.min(MAX_CHUNK, Math.floor((count * CHUNK_MILLISECONDS) / Math.max(milliseconds, 0.01))));
}

function addTotals(totals: Totals, more: Totals): Totals {
  return more.map((sum, index) => sum + (totals[index] ?? 0n));
}

/** Stands in for a runner where the totals of a job come from somewhere else. */
export function runnerOf(run: Runner['run']): Runner {
  return { concurrency: 1, run, close: async () => {} };
}

/** For one job: plays only the trials that it has not played yet. */
export function resuming(runner: Runner): Runner {
  let totals: Totals = [];
  let played = 0;
  return runnerOf(async (job, runs) => {
    const more = await runner.run(job, runs - played, undefined, played).catch((error: unknown) => {
      const sofar = interruptionIn(error);
      throw new Interruption(sofar.runs === 0 ? totals : addTotals(totals, sofar.totals), played + sofar.runs);
    });
    totals = addTotals(totals, more);
    played = runs;
    return totals;
  });
}

/** Maps items in order, with as many under way at once as the runner can keep busy. */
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
  await Promise.all(Array.from({ length: runner.concurrency }, take));
  return outputs;
}

export function playHere(job: Job, runs: number, onTrials?: (count: number) => void, first = 0): Totals {
  const player = new QuickPlayer(job);
  const totals: Totals = [];
  for (let done = 0; done < runs; done += MAX_CHUNK) {
    const count = Math.min(MAX_CHUNK, runs - done);
    addChunk(totals, player.play(first + done, count));
    onTrials?.(count);
  }
  return totals;
}

/** For work that would be over before a worker had started. */
export const INLINE_RUNNER: Runner = runnerOf(async (...request) => playHere(...request));

/** The same, but it lets the event loop turn now and then, in case the work is longer than it looked. */
export function interruptibleRunner(signal: AbortSignal): Runner {
  let turned = performance.now();
  return runnerOf(async (job, runs, onTrials, first = 0) => {
    const player = new Player(job);
    const totals: Totals = [];
    for (let done = 0, chunk = 1; done < runs; ) {
      if (performance.now() - turned > 5 * CHUNK_MILLISECONDS) {
        await new Promise((resolve) => setTimeout(resolve));
        turned = performance.now();
      }
      if (signal.aborted) throw new Interruption(totals, done);
      const [count, start] = [Math.min(chunk, runs - done), performance.now()];
      addChunk(totals, player.play(first + done, count));
      chunk = chunkAfter(count, performance.now() - start);
      done += count;
      onTrials?.(count);
    }
    return totals;
  });
}
