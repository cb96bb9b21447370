import type { Dice } from '../dice/expression.js';
import type { Effect, Save, Trigger } from './power.js';

export enum Scope {
  Fight,
  Side,
  Creature,
}

export interface Counter {
  /** The id that it carries in a replay. */
  readonly rule: string;
  readonly scope: Scope;
  /** Where it is among a creature's counters, or else where it starts among the fight's. */
  readonly offset: number;
  readonly start: Dice;
  readonly least: Dice;
  readonly most: Dice;
  /** What the end of each round adds. */
  readonly perRound: Dice;
}

export interface TrackState {
  readonly name: string;
  /** What a creature bears while it is in this state. */
  readonly conditions: number;
  readonly onWorsening: readonly Effect[];
}

/** A check in each state after the first: failing worsens the track, and passing well improves it. */
export interface TrackCheck {
  readonly trigger: Trigger;
  readonly save: Save;
  readonly worsenBy: number;
  readonly improveBy: number;
}

export interface Track {
  /** It holds the index of a creature's state. */
  readonly counter: Counter;
  readonly states: readonly TrackState[];
  readonly check: TrackCheck | null;
}

export interface Table {
  readonly rule: string;
  readonly dice: Dice;
  /** From low to high. */
  readonly rows: readonly { readonly upTo: number; readonly effects: readonly Effect[] }[];
}

/** What a rule file declares for itself. Its triggered and standing rules become traits of the creatures. */
export interface House {
  readonly counters: readonly Counter[];
  readonly tracks: readonly Track[];
  readonly tables: readonly Table[];
  /** The counter that stands behind each creature's hit points, if one does. */
  readonly lastPool: Counter | null;
  /** The names of the plugins' effects and tactics that are used. */
  readonly pluginNames: readonly string[];
  readonly creatureSlots: number;
  readonly fightSlots: number;
}
