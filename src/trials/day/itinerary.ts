import type { Hazard } from '../../engine/program/field.js';
import type { Effect } from '../../engine/program/power.js';
import type { Program } from '../../engine/program/program.js';

export const MOST_STEPS = 30;

/** What one stage of a disease does to whoever bears it, in the terms of one Program. */
export interface Burden {
  readonly effects: readonly Effect[];
  readonly conditions: number;
  /** 0 or less. */
  readonly surges: number;
}

/** What the party may bring into a Program from earlier steps. */
export interface Burdens {
  /** By disease, and then by stage. A disease has the same index in every Program of a day. */
  readonly stages: readonly (readonly Burden[])[];
  /** The effects that outlast their step, by the numbers that the Program's `carried` gives. */
  readonly lingering: readonly Effect[];
}

interface Named {
  readonly name: string;
  /** The fights from this step up to the next extended rest, this one included. */
  readonly fightsLeft: number;
}

/** The party's sheets come first in its Program, in the order that they have in camp. */
export interface FightStep extends Named {
  readonly type: 'fight';
  readonly program: Program;
  readonly burdens: Burdens;
  /** The rest that comes before it, where no step of the day gives one. */
  readonly restRounds: number;
  /** For each of the party, whether it spreads its dailies over the day, its tactics naming no number. */
  readonly rations: readonly boolean[];
}

export interface RestStep extends Named {
  readonly type: 'rest';
  readonly rounds: number;
}

export interface NightStep extends Named {
  readonly type: 'night';
}

/** A fall of `feet`, or else a hazard of the camp's Program. */
export interface PerilStep extends Named {
  readonly type: 'peril';
  readonly hazard: Hazard | null;
  readonly feet: number;
  /** The indices of those who may meet it, and how many of the living among them do. */
  readonly exposed: readonly number[];
  readonly victims: number;
}

export type Step = FightStep | RestStep | NightStep | PerilStep;

/** What a day needs to know of one of the party beyond its sheet. */
export interface Member {
  /** How many of its pools, from the first, are spell slots. */
  readonly slotLevels: number;
  /** The disease that it sets out with, and its stage from 1; 0 for none. */
  readonly disease: number;
  readonly stage: number;
}

export interface Itinerary {
  readonly steps: readonly Step[];
  readonly members: readonly Member[];
  /** For the camp's Program. */
  readonly burdens: Burdens;
  /** The party starts no fight with less than this share of its hit points, or with this many fallen. */
  readonly leastHpShare: number;
  readonly mostFallen: number;
}
