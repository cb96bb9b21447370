import type { Job } from '../sim/job.js';
import { MAX_CHUNK, Player } from '../sim/player.js';

/** A job's sums over all its trials. They are exact, so the order in which chunks arrive changes nothing. */
export type Totals = bigint[];

export interface Runner {
  /** How many jobs are worth having under way at once. */
  readonly appetite: number;
  /** Plays trials 0 to `runs - 1`, telling `onTrials` of each batch as it is done. */
  run(job: Job, runs: number, onTrials?: (count: number) => void): Promise<Totals>;
  close(): Promise<void>;
}

export function addChunk(totals: Totals, sums: Float64Array): void {
  for (let index = 0; index < sums.length; index++) totals[index] = (totals[index] ?? 0n) + BigInt(sums[index]);
}

export function playHere(job: Job, runs: number, onTrials?: (count: number) => void): Totals {
  const player = new Player(job);
  const totals: Totals = [];
  for (let first = 0; first < runs; first += MAX_CHUNK) {
    const count = Math.min(MAX_CHUNK, runs - first);
    addChunk(totals, player.play(first, count));
    onTrials?.(count);
  }
  return totals;
}

/** For work that would be over before a worker had started. */
export const INLINE_RUNNER: Runner = {
  appetite: 1,
  run: async (job, runs, onTrials) => playHere(job, runs, onTrials),
  close: async () => {},
};
