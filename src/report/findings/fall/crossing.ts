import { probit } from 'simple-statistics';
import { STEP_FEET } from '../../../study/fall/safe-fall.js';
import type { Clause } from '../../../study/fall/severity.js';

/** Keeps the probit of a chance that was never, or always, seen finite. */
const LEAST_CHANCE = 1e-4;

/** A clause as measured at one height of the grid. */
export interface Sample {
  readonly feet: number;
  /** The least height that rolls the same dice: lower than `feet` once the cap is reached. */
  readonly effectiveFeet: number;
  readonly clause: Clause;
}

export interface Crossing {
  /** Infinity where no height of the grid meets the clause. */
  readonly feet: number;
  /** The grid's lowest height already meets it, so a lower one might too. */
  readonly orLess: boolean;
}

/** The least height at which a clause holds. The samples go from low to high. */
export function crossingOf(samples: readonly Sample[]): Crossing {
  const index = samples.findIndex(({ clause }) => clause.measured >= clause.needed);
  if (index < 0) return { feet: Infinity, orLess: false };
  const above = samples[index];
  if (index === 0) return { feet: above.feet, orLess: above.feet > STEP_FEET };
  const below = samples[index - 1];
  const straighten = above.clause.isChance ? probitOf : (share: number): number => share;
  const [from, to, target] = [below.clause.measured, above.clause.measured, above.clause.needed].map(straighten);
  const along = to > from ? (target - from) / (to - from) : 1;
  const feet = below.feet + along * Math.max(0, above.effectiveFeet - below.feet);
  const nextStep = STEP_FEET * (Math.floor(below.feet / STEP_FEET) + 1);
  // The allowance keeps a crossing that lands on a step from being pushed past it by rounding error.
  const roundedUp = STEP_FEET * Math.ceil(feet / STEP_FEET - 1e-9);
  return { feet: Math.min(above.feet, Math.max(nextStep, roundedUp)), orLess: false };
}

/** Where every one of several clauses holds. */
export function lastOf(crossings: readonly Crossing[]): Crossing {
  return { feet: Math.max(...crossings.map(({ feet }) => feet)), orLess: crossings.every(({ orLess }) => orLess) };
}

function probitOf(chance: number): number {
  return probit(Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, chance)));
}
