import type { Key } from '../dice/keyed.js';
import type { Program } from '../model/program.js';
import type { Runner } from '../runner/runner.js';
import { chargedMountXp, enemyXp } from '../scenario/compile/book.js';
import type { Ladder } from '../scenario/compile/ladder.js';
import { KeyFaults } from '../scenario/problem.js';
import type { Job } from '../sim/job.js';
import { EncounterMetric } from '../sim/metrics.js';
import { around, exactly } from './intervals.js';
import { type Blend, Moments } from './moments.js';
import type { Estimate, Estimates } from './result.js';

const { Cost } = EncounterMetric;
/** Enough trials to find roughly the right rung. */
const SCOUTING_RUNS = 24;
/** How far past either of two rungs their line is trusted, as a share of the step between them. */
const OVERHANG = 0.5;
const MOST_TRIES = 6;

/** One variant's arms in the job: on foot, helped in the standard encounter, and two neighbouring rungs. */
interface Arms {
  readonly onFoot: number;
  readonly helped: number;
  readonly lower: number;
  readonly upper: number;
}

/** XP for each helper, and how it moves with each arm's mean cost. */
interface Worth {
  readonly value: number;
  readonly slopes: Blend;
  /** Where the cost on foot lies, with the lower rung at 0 and the upper at 1. */
  readonly position: number;
}

export interface Measured {
  readonly metrics: Estimates;
  readonly differences: Estimates;
  readonly killed_by?: Record<string, Estimates>;
}

/** A ladder whose rungs are compiled once, and end where the map runs out of room. */
class Rungs {
  readonly ladder: Ladder;
  private readonly programs = new Map<number, Program | null>();

  constructor(ladder: Ladder) {
    this.ladder = ladder;
  }

  at(enemies: number): Program | null {
    if (enemies < 1 || enemies > this.ladder.top) return null;
    if (!this.programs.has(enemies)) this.programs.set(enemies, this.tryCompiling(enemies));
    return this.programs.get(enemies) ?? null;
  }

  private tryCompiling(enemies: number): Program | null {
    try {
      return this.ladder.rung(enemies);
    } catch (error) {
      if (error instanceof KeyFaults) return null;
      throw error;
    }
  }
}

/** Finds, for each variant, the enemy XP at which the helped party pays what it pays on foot in a standard encounter. */
export async function measureWorth(
  ladders: readonly Ladder[],
  seed: Key,
  runs: number,
  runner: Runner,
  onTrials: (count: number) => void,
): Promise<Measured[]> {
  const allRungs = ladders.map((ladder) => new Rungs(ladder));
  let lowers = await Promise.all(allRungs.map((rungs) => scout(rungs, seed, Math.min(runs, SCOUTING_RUNS), runner)));
  for (let tries = 1; ; tries++) {
    const { job, arms } = jobFor(allRungs, lowers, seed);
    const moments = new Moments(job, await runner.run(job, runs, tries === 1 ? onTrials : undefined));
    const worths = arms.map((one, variant) => interpolate(job, moments, one, ladders[variant]));
    const better = lowers.map((lower, variant) => nextLower(allRungs[variant], lower, worths[variant].position));
    if (tries < MOST_TRIES && better.some((lower, variant) => lower !== lowers[variant])) {
      lowers = better;
      continue;
    }
    return arms.map((_, variant) => report(job, moments, runs, arms, worths, ladders, variant));
  }
}

/** The rung just below the answer, by a few trials of each rung tried. Cost grows about as the square of the enemies. */
async function scout(rungs: Rungs, seed: Key, runs: number, runner: Runner): Promise<number> {
  const costOf = async (program: Program): Promise<number> => {
    const job: Job = { seed, arms: [{ kind: 'encounter', program }], pairs: [] };
    return new Moments(job, await runner.run(job, runs)).mean(0, Cost);
  };
  const target = await costOf(rungs.ladder.onFoot);
  let [low, high] = [0, rungs.ladder.top + 1];
  for (let guess = rungs.ladder.standard; high - low > 1; ) {
    const program = rungs.at(guess);
    const cost = program === null ? Infinity : await costOf(program);
    if (cost <= target) low = guess;
    else high = guess;
    const aim = cost > 0 && cost < Infinity ? guess * Math.sqrt(target / cost) : (low + high) / 2;
    guess = Math.max(low + 1, Math.min(high - 1, Math.round(aim)));
  }
  return Math.max(1, rungs.at(low + 1) === null ? low - 1 : low);
}

function jobFor(allRungs: readonly Rungs[], lowers: readonly number[], seed: Key): { job: Job; arms: Arms[] } {
  const programs: Program[] = [];
  const armOf = (program: Program): number =>
    programs.includes(program) ? programs.indexOf(program) : programs.push(program) - 1;
  const arms = allRungs.map((rungs, variant): Arms => {
    const { onFoot, standard } = rungs.ladder;
    const helped = rungs.at(standard) ?? rungs.ladder.rung(standard);
    const [lower, upper] = [lowers[variant], lowers[variant] + 1].map((enemies) => armOf(rungs.at(enemies) ?? helped));
    return { onFoot: armOf(onFoot), helped: armOf(helped), lower, upper };
  });
  const pairs = new Map<string, [number, number]>();
  for (const own of arms) {
    const related: number[] = [...Object.values(arms[0]), ...Object.values(own)];
    for (const one of related) for (const other of related) if (one < other) pairs.set(`${one} ${other}`, [one, other]);
  }
  return {
    job: { seed, arms: programs.map((program) => ({ kind: 'encounter', program })), pairs: [...pairs.values()] },
    arms,
  };
}

function interpolate(job: Job, moments: Moments, { onFoot, lower, upper }: Arms, ladder: Ladder): Worth {
  const [standardXp, lowerXp, upperXp] = [onFoot, lower, upper].map((arm) => enemyXp(job.arms[arm].program));
  const [target, lowerCost, upperCost] = [onFoot, lower, upper].map((arm) => moments.mean(arm, Cost));
  const rise = upperCost - lowerCost;
  const position = rise > 0 ? (target - lowerCost) / rise : (target < lowerCost ? -1 : 1) * Infinity;
  const helpers = Math.max(1, ladder.helpers);
  const slope = (upperXp - lowerXp) / rise / helpers;
  return {
    value: (lowerXp + position * (upperXp - lowerXp) - standardXp) / helpers,
    slopes: [
      [onFoot, slope],
      [lower, -slope * (1 - position)],
      [upper, -slope * position],
    ],
    position,
  };
}

function isNear(position: number): boolean {
  return position >= -OVERHANG && position <= 1 + OVERHANG;
}

function nextLower(rungs: Rungs, lower: number, position: number): number {
  if (isNear(position)) return lower;
  const next = lower + Math.sign(position);
  return rungs.at(next) !== null && rungs.at(next + 1) !== null ? next : lower;
}

function report(
  job: Job,
  moments: Moments,
  runs: number,
  arms: readonly Arms[],
  worths: readonly Worth[],
  ladders: readonly Ladder[],
  variant: number,
): Measured {
  const book = (index: number): number =>
    chargedMountXp(job.arms[arms[index].helped].program) / Math.max(1, ladders[index].helpers);
  const estimate = (value: number, slopes: Blend): Estimate => around(value, moments.variance(slopes, Cost), runs);
  const [base, own] = [worths[0], worths[variant]];
  const metrics = {
    xp_worth: isNear(own.position) ? estimate(own.value, own.slopes) : null,
    xp_book: exactly(book(variant), runs),
    cost_on_foot: moments.estimate(arms[variant].onFoot, Cost),
    ...moments.estimates(arms[variant].helped),
  };
  if (variant === 0) return { metrics, differences: {} };
  const against: Blend = base.slopes.map(([arm, slope]) => [arm, -slope]);
  const differences = {
    xp_worth:
      isNear(own.position) && isNear(base.position)
        ? estimate(own.value - base.value, [...own.slopes, ...against])
        : null,
    xp_book: exactly(book(variant) - book(0), runs),
    cost_on_foot: moments.differences(arms[variant].onFoot, arms[0].onFoot).cost,
    ...moments.differences(arms[variant].helped, arms[0].helped),
  };
  return { metrics, differences };
}
