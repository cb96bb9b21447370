import type { Program } from '../../engine/program/program.js';
import { unlessRefused } from '../refusal.js';

/** One party against more and more enemies. Each rung is compiled once, and they end where the map runs out of room. */
export class Rungs {
  readonly top: number;
  private readonly compile: (enemies: number) => Program;
  private readonly programs = new Map<number, Program | null>();

  constructor(compile: (enemies: number) => Program, top: number) {
    this.compile = compile;
    this.top = top;
  }

  at(enemies: number): Program | null {
    if (enemies < 1 || enemies > this.top) return null;
    if (!this.programs.has(enemies)) this.programs.set(enemies, unlessRefused(() => this.compile(enemies)) ?? null);
    return this.programs.get(enemies) ?? null;
  }

  /** The last rung that is short of some mark, or 0. It strides away from a guess, and then halves the gap. */
  async search(guess: number, isShort: (enemies: number, program: Program) => Promise<boolean>): Promise<number> {
    let [low, high] = [0, this.top + 1];
    for (let stride = 1, next = Math.min(guess, this.top); high - low > 1; stride++) {
      const program = this.at(next);
      const rises = program !== null && (await isShort(next, program));
      if (rises) low = next;
      else high = next;
      const middle = (low + high) >> 1;
      next = rises ? Math.min(middle, low + stride) : Math.max(middle, high - stride);
    }
    return low;
  }
}

/** Enough trials to find roughly the right rung. More in the full run are worth a surer start. */
export function scoutingRuns(runs: number): number {
  return Math.min(runs, Math.max(8, runs >> 3));
}
