import { QuickPlayer } from '../../runner/quick-player.js';
import { playHere, type Runner, runnerOf } from '../../runner/runner.js';
import { Machine } from '../../runner/wasm/machine.js';
import type { Job } from '../../trials/job.js';

let engine: Uint8Array<ArrayBuffer> | null = null;
let machine: Machine | null | undefined;

/** The page sends a worker the compiled rules before its first question. */
export function useEngine(bytes: Uint8Array<ArrayBuffer>): void {
  engine = bytes;
}

function theMachine(): Machine | null {
  if (machine === undefined && engine !== null) machine = Machine.of(engine);
  return machine ?? null;
}

export function playerFor(job: Job): QuickPlayer {
  return new QuickPlayer(job, theMachine);
}

export const RUNNER: Runner = runnerOf(async (job, runs, onTrials, first) =>
  playHere(playerFor(job), runs, onTrials, first),
);
