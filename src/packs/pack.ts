import type { RuleLayer, RuleSet } from '../engine/rulebook/rule-set.js';

export const RANKS = ['minion', 'standard', 'elite', 'solo'] as const;
export type Rank = (typeof RANKS)[number];

/** Part of a creature as a scenario file would write it. It is validated like anything that a user types. */
export type Written = Record<string, unknown>;

export const SCORES = ['str', 'con', 'dex', 'int', 'wis', 'cha'] as const;
export type Score = (typeof SCORES)[number];

/** What a user chose for a stock hero, for the rest of its numbers to follow from. */
export interface Build {
  /** As they stand at its level, with every raise and item counted. */
  readonly scores?: Readonly<Partial<Record<Score, number>>>;
  /** One of its entry's `weapons`. */
  readonly weapon?: string;
}

export interface StockEntry {
  readonly kind: 'hero' | 'monster' | 'mount';
  /** The level that it has when nothing names one, if it has a level of its own. */
  readonly ownLevel?: number;
  readonly topLevel: number;
  /** Those that it can be given by name. */
  readonly weapons?: readonly string[];
  /** A hero's first attack is its main one, and each weapon's plain attack comes before the powers that use it. */
  make(level: number, rank: Rank, build?: Build): Written;
}

export interface Pack {
  readonly name: string;
  /** One line, for someone choosing between packs. */
  readonly summary: string;
  /** Overlays that come with it. */
  readonly includes?: readonly Pack[];
  /** Why an overlay makes no sense on top of these rules, if it does not. */
  readonly misfit?: (below: RuleSet) => string | undefined;
  readonly rules: RuleLayer;
  /** Numbers that no rule text gives, by the setting or the stock creatures that hold them. */
  readonly assumed: Readonly<Record<string, string>>;
  /** Only a base has stock creatures. An overlay goes on top of one. */
  readonly stock?: Readonly<Record<string, StockEntry>>;
  /** Parts of creatures, which any creature can take by name. */
  readonly abilities?: Readonly<Record<string, Written>>;
  /** The XP of a standard monster, where a budget is the party's size times that. */
  readonly standardXp?: (level: number) => number;
  /** The level of a group of enemies, where the book rates them by that and has no budget. */
  readonly encounterLevel?: (enemies: readonly { readonly level: number; readonly xp: number }[]) => number;
  readonly difficulty?: (encounterLevel: number, partyLevel: number, partySize: number) => Difficulty;
}

const DIFFICULTIES = ['trivial', 'easy', 'standard', 'hard', 'overwhelming'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** `thresholds` holds the least margin over the party's level for each difficulty after the first. */
export function difficultyAt(margin: number, thresholds: readonly number[]): Difficulty {
  return DIFFICULTIES[reached(margin, thresholds)];
}

export function squares(count: number): string {
  return `${count} squares`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export function roll(count: number, sides: number, flat: number): string {
  return `${count}d${sides}${flat === 0 ? '' : signed(flat)}`;
}

/** How many of these levels have been reached. */
export function reached(level: number, levels: readonly number[]): number {
  return levels.filter((needed) => needed <= level).length;
}

export function stockOf<Source>(
  sources: Readonly<Record<string, Source>>,
  entry: (source: Source) => StockEntry,
): Record<string, StockEntry> {
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, entry(source)]));
}
