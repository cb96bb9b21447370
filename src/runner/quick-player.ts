import type { Job } from '../sim/job.js';
import { Player } from '../sim/player.js';
import type { Machine } from '../wasm/machine.js';

/** Plays a job in WebAssembly, and from the first chunk that cannot be played there, in JavaScript. The sums are the same. */
export class QuickPlayer extends Player {
  private machine: Machine | null;
  private isSpecialised = false;

  /** Only encounters are compiled, so the machine is not asked for on any other job. */
  constructor(job: Job, machine: () => Machine | null) {
    super(job);
    this.machine = job.arms[0].kind === 'encounter' ? machine() : null;
  }

  /** For a long job. Only the first call does anything. */
  specialise(): void {
    if (!this.isSpecialised) this.machine?.specialiseFor(this);
    this.isSpecialised = true;
  }

  override tally(first: number, count: number): void {
    if (this.machine?.call(this, [first, count], this.sums)) return;
    this.machine = null;
    super.tally(first, count);
  }
}
