import type { Job } from '../trials/job.js';
import { isFight } from '../trials/job.js';
import { Player } from '../trials/player.js';
import { Machine, type Rehearsal } from './wasm/machine.js';

/** The first trials, in ever larger chunks. Each worker plays the same, so V8 compiles one module for them all. */
export const REHEARSAL: Rehearsal = { calls: 1_000_000, numbersOf: (nth) => [2 ** nth - 1, 2 ** nth] };

let readEngine: (() => Uint8Array<ArrayBuffer>) | null = null;
let ownMachine: Machine | null | undefined;

/** Tells this thread where to get the compiled rules. Until then it plays in JavaScript. */
export function useEngine(read: () => Uint8Array<ArrayBuffer>): void {
  readEngine = read;
}

function theMachine(): Machine | null {
  if (ownMachine === undefined && readEngine !== null) ownMachine = Machine.of(readEngine(), REHEARSAL);
  return ownMachine ?? null;
}

/** Plays a job in WebAssembly, and from the first chunk that cannot be played there, in JavaScript. The sums are the same. */
export class QuickPlayer extends Player {
  /** Why an encounter or a day is being played in JavaScript, if it is. */
  fallback: string | null = null;
  private machine: Machine | null;
  private isSpecialised = false;

  /** Only encounters and days are compiled, so the machine is not asked for on any other job. */
  constructor(job: Job, machine: () => Machine | null = theMachine) {
    super(job);
    const isCompiled = job.arms.every((arm) => isFight(arm) || arm.kind === 'day');
    this.machine = isCompiled ? machine() : null;
    if (isCompiled && this.machine === null) this.fallback = 'WebAssembly is not available';
  }

  /** For a long job. Only the first call does anything. */
  specialise(): void {
    if (!this.isSpecialised) this.machine?.specialiseFor(this);
    this.isSpecialised = true;
  }

  override tally(first: number, count: number): void {
    if (this.machine?.call(this, [first, count], this.sums)) return;
    this.fallback ??= this.machine?.lastFailure?.message ?? null;
    this.machine = null;
    super.tally(first, count);
  }
}
