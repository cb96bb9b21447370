import type { Key } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import type { Runner } from '../../runner/runner.js';
import { enemyXp } from '../../scenario/compile/book.js';
import type { Ladder } from '../../scenario/compile/ladder.js';
import { Memo } from '../../scenario/data.js';
import type { Job } from '../../trials/job.js';
import { EncounterMetric } from '../../trials/metrics.js';
import { type Blend, Moments } from '../statistics/moments.js';
import { type Rungs, scoutingRuns } from './rungs.js';

const { cost: COST } = EncounterMetric;
/** How far past either of two rungs their line is trusted, as a share of the step between them. */
const OVERHANG = 0.5;
const MOST_TRIES = 6;

/** One variant. Those whose parties on foot are alike have the same `onFoot`. */
export interface Climb {
  readonly ladder: Ladder;
  readonly onFoot: Program;
  readonly rungs: Rungs;
}

/** One variant's arms in the job: on foot, helped in the standard encounter, and two neighbouring rungs. */
interface Arms {
  readonly onFoot: number;
  readonly helped: number;
  readonly lower: number;
  readonly upper: number;
}

export interface SameCost {
  readonly arms: Arms;
  /** The extra XP for each helper, and how it moves with each arm's mean cost. Null if no rung matched. */
  readonly worth: { readonly value: number; readonly slopes: Blend } | null;
}

/** Finds, for each variant, the enemy XP at which the helped party pays what it pays on foot in a standard encounter. */
export async function findSameCosts(
  climbs: readonly Climb[],
  seed: Key,
  runs: number,
  runner: Runner,
): Promise<{ moments: Moments; variants: SameCost[] }> {
  const targets = new Memo<Promise<number>>();
  const costOf = async (program: Program): Promise<number> => {
    const job: Job = { seed, arms: [{ kind: 'encounter', program }], pairs: [] };
    return new Moments(job, await runner.run(job, scoutingRuns(runs))).mean(0, COST);
  };
  const scout = async ({ ladder, onFoot, rungs }: Climb): Promise<number> => {
    const target = await targets.get(String(climbs.findIndex((one) => one.onFoot === onFoot)), () => costOf(onFoot));
    const low = await rungs.search(ladder.standard + 1, async (_, program) => (await costOf(program)) <= target);
    return Math.max(1, rungs.at(low + 1) === null ? low - 1 : low);
  };
  let lowers = await Promise.all(climbs.map(scout));
  for (let tries = 1; ; tries++) {
    const { job, arms } = jobFor(climbs, lowers, seed);
    const moments = new Moments(job, await runner.run(job, runs));
    const positions = arms.map((one) => positionOf(moments, one));
    const better = lowers.map((lower, variant) => nextLower(climbs[variant].rungs, lower, positions[variant]));
    if (tries === MOST_TRIES || better.every((lower, variant) => lower === lowers[variant])) {
      const variants = arms.map((one, variant) => ({ arms: one, worth: worthOf(job, moments, one, climbs[variant]) }));
      return { moments, variants };
    }
    lowers = better;
  }
}

function jobFor(climbs: readonly Climb[], lowers: readonly number[], seed: Key): { job: Job; arms: Arms[] } {
  const programs: Program[] = [];
  const armOf = (program: Program): number =>
    programs.includes(program) ? programs.indexOf(program) : programs.push(program) - 1;
  const arms = climbs.map(({ ladder, onFoot, rungs }, variant): Arms => {
    const helped = rungs.at(ladder.standard) ?? ladder.rung(ladder.standard);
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

/** Where the cost on foot lies, with the lower rung at 0 and the upper at 1. */
function positionOf(moments: Moments, { onFoot, lower, upper }: Arms): number {
  const [target, lowerCost, upperCost] = [onFoot, lower, upper].map((arm) => moments.mean(arm, COST));
  return upperCost > lowerCost
    ? (target - lowerCost) / (upperCost - lowerCost)
    : (target < lowerCost ? -1 : 1) * Infinity;
}

function worthOf(job: Job, moments: Moments, arms: Arms, { ladder }: Climb): SameCost['worth'] {
  const { onFoot, lower, upper } = arms;
  const position = positionOf(moments, arms);
  if (!isNear(position)) return null;
  const [standardXp, lowerXp, upperXp] = [onFoot, lower, upper].map((arm) => enemyXp(job.arms[arm].program));
  const helpers = Math.max(1, ladder.helpers);
  const slope = (upperXp - lowerXp) / (moments.mean(upper, COST) - moments.mean(lower, COST)) / helpers;
  return {
    value: (lowerXp + position * (upperXp - lowerXp) - standardXp) / helpers,
    slopes: [
      [onFoot, slope],
      [lower, -slope * (1 - position)],
      [upper, -slope * position],
    ],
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
