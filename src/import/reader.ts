import type { Data } from '../scenario/data.js';

/** How much of an ability the engine plays. `in_part` is, for an attack, its roll and damage without all of its effect. */
export type Played = 'in_full' | 'in_part' | 'unmodelled';

/** One ability that the source gives a creature. Whatever is not played in full is also under its `unmodelled`. */
export interface Ability {
  readonly name: string;
  readonly kind: 'attack' | 'other';
  readonly played: Played;
}

export interface ReadCreature {
  /** As the source spells it. The key in the output is made from it. */
  readonly name: string;
  /** Where its block or row starts, from 1. */
  readonly line?: number;
  /** As a scenario file would write it, with its `edition` where the source tells. Keys keep their order. */
  readonly creature: Data;
  readonly abilities: readonly Ability[];
  /** Assumptions and doubts, as sentences. Every result that uses the creature repeats them. */
  readonly notes?: readonly string[];
}

export interface Skipped {
  readonly name: string;
  readonly reason: string;
  readonly line?: number;
}

/** All that a text holds. Every block or row is among the creatures or the skipped. */
export interface Reading {
  readonly creatures: readonly ReadCreature[];
  readonly skipped: readonly Skipped[];
  /** The value of a scenario's `map`. */
  readonly map?: Data;
  /** What the user should know and no creature carries, such as a column that was left out. */
  readonly notes?: readonly string[];
}

/** The text that a reader gets has no byte-order mark, and its lines end in \n. `file` may have no extension. */
export interface Reader {
  /** For people: "3.5e stat blocks". */
  readonly format: string;
  /** Its texts hold no other format, whatever words are in them. */
  readonly excludesOthers?: boolean;
  recognises(text: string, file: string): boolean;
  /** Refuses, with an InputError, only a text of which nothing can be used. */
  read(text: string, file: string): Reading;
}
