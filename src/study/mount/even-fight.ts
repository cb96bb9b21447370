import type { Key } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import type { Runner } from '../../runner/runner.js';
import { enemyXp } from '../../scenario/compile/book.js';
import type { Job } from '../../trials/job.js';
import { EncounterMetric } from '../../trials/metrics.js';
import { Z } from '../statistics/intervals.js';
import { Moments } from '../statistics/moments.js';
import { type Rungs, scoutingRuns } from './rungs.js';

const EVEN = 0.5;

/** The fight that a party wins half the time. */
export interface EvenFight {
  /** The most enemies that it beats at least that often. */
  readonly enemies: number;
  readonly xp: number;
  readonly variance: number;
}

/** How often a party wins on each rung. A rung is played only as far as it is asked for, and no trial twice. */
class WinCurve {
  private readonly rungs: Rungs;
  private readonly seed: Key;
  private readonly runner: Runner;
  private readonly tallies = new Map<number, { wins: number; fights: number }>();

  constructor(rungs: Rungs, seed: Key, runner: Runner) {
    this.rungs = rungs;
    this.seed = seed;
    this.runner = runner;
  }

  /** Over at least `runs` fights. Null beyond the ladder's ends, except that no enemies at all are always beaten. */
  async at(enemies: number, runs: number): Promise<{ xp: number; wins: number } | null> {
    const program = this.rungs.at(enemies);
    if (program === null) return enemies === 0 ? { xp: 0, wins: 1 } : null;
    const tally = this.tallies.get(enemies) ?? { wins: 0, fights: 0 };
    this.tallies.set(enemies, tally);
    if (tally.fights < runs) {
      tally.wins += await this.winsIn(program, enemies, tally.fights, runs - tally.fights);
      tally.fights = runs;
    }
    return { xp: enemyXp(program), wins: tally.wins / tally.fights };
  }

  /** Walks from a rung to the two between which wins fall through a mark, and reads the XP on the line that joins them. */
  async crossing(
    mark: number,
    from: number,
    runs: number,
  ): Promise<{ lower: number; share: number; xp: number } | null> {
    for (let lower = from; ; ) {
      const before = await this.at(lower, runs);
      if (before === null) return null;
      if (before.wins < mark) {
        lower--;
        continue;
      }
      const after = await this.at(lower + 1, runs);
      if (after === null) return null;
      if (after.wins >= mark) {
        lower++;
        continue;
      }
      const share = (before.wins - mark) / (before.wins - after.wins);
      return { lower, share, xp: before.xp + share * (after.xp - before.xp) };
    }
  }

  /** Each rung has dice of its own, so that their errors are independent. */
  private async winsIn(program: Program, enemies: number, first: number, runs: number): Promise<number> {
    const job: Job = {
      seed: [this.seed[0], this.seed[1] ^ enemies],
      arms: [{ kind: 'encounter', program }],
      pairs: [],
    };
    const totals = await this.runner.run(job, runs, undefined, first);
    return Math.round(runs * new Moments(job, totals).mean(0, EncounterMetric.win));
  }
}

/** Null where the party wins most fights even at the top of the ladder. */
export async function findEvenFight(
  rungs: Rungs,
  guess: number,
  seed: Key,
  runs: number,
  runner: Runner,
): Promise<EvenFight | null> {
  const curve = new WinCurve(rungs, seed, runner);
  const few = scoutingRuns(runs);
  const start = await rungs.search(guess, async (enemies) => ((await curve.at(enemies, few))?.wins ?? 0) >= EVEN);
  const even = await curve.crossing(EVEN, start, runs);
  if (even === null) return null;
  // Woodruff's interval: the doubt in the wins, read back through the curve. A slope from two rungs alone is too noisy.
  const { lower, share, xp } = even;
  const doubt = Math.min(0.49, Z * Math.sqrt(((share ** 2 + (1 - share) ** 2) * EVEN * EVEN) / runs));
  const some = Math.max(few, runs >> 1);
  const least = (await curve.crossing(EVEN + doubt, lower, some))?.xp ?? 0;
  const most = (await curve.crossing(EVEN - doubt, lower, some))?.xp ?? 2 * xp - least;
  return { enemies: lower, xp, variance: ((most - least) / (2 * Z)) ** 2 };
}
