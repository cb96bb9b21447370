import { seedKey } from '../../engine/dice/seed.js';
import type { Runner } from '../../runner/runner.js';
import { compileSetup, type Setup } from '../../scenario/compile/setup.js';
import type { Data } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { located } from '../../scenario/problem.js';
import type { Arm, Job } from '../../trials/job.js';
import type { Estimate } from '../result.js';
import { Moments } from '../statistics/moments.js';

/** Enough to tell a close fight from a lopsided one. */
const PILOT_RUNS = 60;

export function pilotRuns(runs: number): number {
  return Math.min(runs, PILOT_RUNS);
}

export function kindOfBody(body: Data): 'day' | 'encounter' {
  return 'steps' in body ? 'day' : 'encounter';
}

/** Compiles a fight or a day of our own making. */
export function setupOf(body: Data, rules: LayeredRules): Setup {
  const blame = rules.changes.at(-1) ?? rules.catalogue.changes.at(-1);
  return located(
    () => ({ file: blame?.origin().file ?? rules.base.name }),
    ' (in a standard fight)',
    () => compileSetup(kindOfBody(body), body, rules, new Set()),
  );
}

/** Plays arms on the same dice. Unless `pairs` says otherwise, each is paired with the first. */
export async function playArms(
  arms: readonly Arm[],
  seed: string,
  runs: number,
  runner: Runner,
  pairs: Job['pairs'] = arms.slice(1).map((_, index) => [0, index + 1]),
): Promise<Moments> {
  const job: Job = { seed: seedKey(seed), arms, pairs };
  return new Moments(job, await runner.run(job, runs));
}

/** Where a search begins, how far its first step goes, and what is near enough to stop at. */
export interface Guess {
  readonly rung: number;
  readonly stride: number;
  readonly slack: number;
}

/** The rung from 1 to `top` at which a rising figure comes nearest to 0. */
export async function nearestRung(
  top: number,
  excess: (rung: number) => Promise<number>,
  guess: Guess,
): Promise<number> {
  let [low, high] = [0, top + 1];
  let [under, over] = [Infinity, Infinity];
  for (let [rung, stride] = [guess.rung, guess.stride]; high - low > 1; stride *= 2) {
    rung = Math.max(low + 1, Math.min(high - 1, Math.round(rung)));
    const found = await excess(rung);
    if (Math.abs(found) <= guess.slack) return rung;
    if (found < 0) [low, under] = [rung, -found];
    else [high, over] = [rung, found];
    rung = low > 0 && high <= top ? (low + high) / 2 : rung - Math.sign(found) * stride;
  }
  return under < over ? low : high;
}

/** A place between rungs, with its 95% interval. Null where that lies off the ladder. */
export interface Crossing {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** The rung at which the search ended, which is an end of the ladder if `value` is null. */
  readonly last: number;
}

/** Where a rising difference passes 0. Its interval holds the places at which the difference could be 0. */
export async function crossingOf(
  top: number,
  guess: Omit<Guess, 'slack'>,
  runs: number,
  gapAt: (rung: number, runs: number) => Promise<Estimate>,
): Promise<Crossing> {
  const roughly = async (rung: number): Promise<number> => (await gapAt(rung, pilotRuns(runs))).value;
  const start = await nearestRung(top, roughly, { ...guess, slack: 0 });
  const known = new Map<number, Estimate>();
  let last = start;
  const zeroOf = async (curve: (gap: Estimate) => number): Promise<number | null> => {
    const at = async (rung: number): Promise<number> => {
      known.set(rung, known.get(rung) ?? (await gapAt(rung, runs)));
      last = rung;
      return curve(known.get(rung) as Estimate);
    };
    const first = await at(start);
    if (first === 0) return start;
    const isPast = async (rung: number): Promise<boolean> => (await at(rung)) * first <= 0;
    let [near, far] = [start, start];
    for (let step = 1; !(await isPast(far)); step *= 2) {
      [near, far] = [far, Math.max(1, Math.min(top, far - Math.sign(first) * step))];
      if (far === near) return null;
    }
    while (Math.abs(far - near) > 1) {
      const middle = (near + far) >> 1;
      if (await isPast(middle)) far = middle;
      else near = middle;
    }
    const [before, after] = [await at(near), await at(far)];
    return near + ((far - near) * before) / (before - after);
  };
  const [low, high] = [await zeroOf(({ high }) => high ?? 1), await zeroOf(({ low }) => low ?? -1)];
  const value = await zeroOf((gap) => gap.value);
  if (value === null) return { value, low, high, last };
  return { value, low: low && Math.min(low, value), high: high && Math.max(high, value), last };
}
