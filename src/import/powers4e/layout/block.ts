import type { Skipped } from '../../reader.js';

export type Icon = 'basic melee' | 'melee' | 'basic ranged' | 'ranged' | 'close' | 'area';

/** A power, trait or aura, in its source's words. */
export interface Entry {
  readonly name: string;
  readonly icon?: Icon;
  /** Its action and how often it can be used: "standard; recharge 5 6". Empty for a trait. */
  readonly usage: string;
  readonly keywords: string;
  /** The radius, if it is an aura. */
  readonly aura?: number;
  readonly text: string;
}

export type Field =
  | 'level'
  | 'role'
  | 'kind'
  | 'xp'
  | 'initiative'
  | 'senses'
  | 'hp'
  | 'bloodied'
  | 'regeneration'
  | 'surges'
  | 'ac'
  | 'fort'
  | 'ref'
  | 'will'
  | 'immune'
  | 'resist'
  | 'vulnerable'
  | 'saves'
  | 'speed'
  | 'action_points'
  | 'skills'
  | 'str'
  | 'con'
  | 'dex'
  | 'cha'
  | 'other';

export type Fields = Partial<Record<Field, string>>;

/** What every layout comes to, before any of its words are understood. */
export interface Block {
  readonly name: string;
  readonly line: number;
  /** Where its statistics and powers end, in a text. */
  readonly lastLine?: number;
  readonly isHero: boolean;
  readonly fields: Fields;
  readonly entries: readonly Entry[];
  /** The other names that its book gives it. */
  readonly aliases?: readonly string[];
  /** What had to be assumed, as sentences. */
  readonly notes?: readonly string[];
}

export interface Found {
  readonly blocks: readonly Block[];
  readonly skipped: readonly Skipped[];
}
