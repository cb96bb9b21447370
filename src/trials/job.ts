import type { Dice } from '../engine/dice/expression.js';
import type { Key } from '../engine/dice/keyed.js';
import type { Hazard } from '../engine/program/field.js';
import type { Program } from '../engine/program/program.js';
import type { Fight } from '../engine/state/fight.js';
import type { Itinerary } from './day/itinerary.js';
import type { Journey } from './travel/journey.js';

/** Help from outside the Program, for a creature that lies hurt. */
export interface Tending {
  /** The tender's Heal bonus, or null if nobody makes checks. */
  readonly heal: number | null;
  readonly cure: Dice | null;
  /** The saves that go by before help arrives. */
  readonly after: number;
}

/** A disease that attacks once on each of these days. */
export interface Exposure {
  readonly hazard: Hazard;
  readonly days: number;
}

/** What an arm must have for some metrics to mean anything. */
export type Need =
  | 'injury'
  | 'disease'
  | 'fight'
  | 'lasting'
  | 'reserve'
  | 'surges'
  | 'dailies'
  | 'caution'
  | 'weapons'
  | 'feet'
  | 'miles'
  | 'tiring'
  | 'chase';

/** One way to play a trial. */
export type Arm =
  | { readonly kind: 'encounter'; readonly program: Program }
  | { readonly kind: 'fall'; readonly program: Program; readonly feet: number }
  /** With no `overflow`, its Program is a fight, which decides who is dropped and how hard. */
  | {
      readonly kind: 'recovery';
      readonly program: Program;
      readonly overflow: number | null;
      readonly tending: Tending;
    }
  | {
      readonly kind: 'disease';
      readonly program: Program;
      readonly attendant: number | null;
      readonly exposure: Exposure | null;
    }
  | { readonly kind: 'travel'; readonly program: Program; readonly journey: Journey; readonly has: readonly Need[] }
  /** Its Program is the party alone; each fight has its own. */
  | { readonly kind: 'day'; readonly program: Program; readonly itinerary: Itinerary; readonly has: readonly Need[] };

/** Whether each of its trials is one fight. */
export function isFight(arm: Arm): boolean {
  return arm.kind === 'encounter' || (arm.kind === 'recovery' && arm.overflow === null);
}

/** Every Program that an arm plays. */
export function programsOf(arm: Arm): Program[] {
  const steps = arm.kind === 'day' ? arm.itinerary.steps : [];
  return [arm.program, ...steps.flatMap((step) => (step.type === 'fight' ? [step.program] : []))];
}

/** Arms that are played on the same dice, trial by trial. */
export interface Job {
  readonly seed: Key;
  readonly arms: readonly Arm[];
  /** The pairs of arms whose results are multiplied together, for paired intervals. */
  readonly pairs: readonly (readonly [number, number])[];
}

/** An arm that is ready to play. */
export interface Trial {
  /** The state that it plays on. */
  readonly fight: Fight;
  /** Plays one trial and writes a whole number, or ABSENT, for each metric of its kind. */
  play(trial: number, observed: Int32Array): void;
}

/** Keeps the sums of squares in a chunk exact. Exploding dice could pass it. */
export const MOST_OBSERVED = 1_000_000;

/** A metric that does not apply to a trial, such as the time to recover of one who died. */
export const ABSENT = -1;
