import type { RuleLayer, RuleSet } from '../model/rulebook/rule-set.js';

export const RANKS = ['minion', 'standard', 'elite', 'solo'] as const;
export type Rank = (typeof RANKS)[number];

/** Part of a creature as a scenario file would write it. It is validated like anything that a user types. */
export type Written = Record<string, unknown>;

export interface StockEntry {
  readonly kind: 'hero' | 'monster' | 'mount';
  /** The level that it has when nothing names one, if it has a level of its own. */
  readonly ownLevel?: number;
  readonly topLevel: number;
  make(level: number, rank: Rank): Written;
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

export function roll(count: number, sides: number, flat: number): string {
  return `${count}d${sides}${flat === 0 ? '' : `${flat < 0 ? '' : '+'}${flat}`}`;
}

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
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
