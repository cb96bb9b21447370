import { mean, sum } from 'simple-statistics';
import { Nobody, type Program, partyOf, type Sheet } from '../../engine/program/program.js';
import type { Difficulty, Pack } from '../../packs/pack.js';

/** How the book would rate an encounter. */
export interface BookRating {
  /** All the enemies, their mounts included. */
  readonly enemyXp: number;
  /** What the party's own mounts add to the budget, and take from the award. */
  readonly mountXp: number;
  readonly awardXp: number;
  /** The encounter level whose budget is nearest to the award. */
  readonly level: number;
  readonly difficulty: Difficulty;
}

export function partyLevel(program: Program): number {
  const party = partyOf(program);
  return Math.round(mean(party.map((sheet) => sheet.level)));
}

export function enemyXp(program: Program): number {
  return sum(program.sheets.map((sheet) => (sheet.side === 0 ? 0 : sheet.xp)));
}

/** The book charges for a hero's mount that acts by itself and is near enough to the party's level. */
export function chargedMountXp(program: Program): number {
  const rule = program.rules.mount.xp;
  const lowest = partyLevel(program) - rule.levels_below;
  const charged = (sheet: Sheet): boolean =>
    sheet.side === 0 && sheet.isMount && !sheet.sharesActions && sheet.level >= lowest;
  return rule.enabled ? sum(program.sheets.map((sheet) => (charged(sheet) ? sheet.xp : 0))) : 0;
}

/** Null where the base has no budgets, or some enemy has no XP. What an enemy summons is part of its own rating. */
export function bookRating(base: Pack, program: Program): BookRating | null {
  const { standardXp, encounterLevel, difficulty } = base;
  const enemies = program.sheets.filter((sheet) => sheet.side !== 0 && sheet.summoner === Nobody.Index);
  if (!difficulty || enemies.some((sheet) => sheet.xp === 0)) return null;
  if (encounterLevel) {
    const level = encounterLevel(enemies);
    const xp = enemyXp(program);
    return {
      enemyXp: xp,
      mountXp: 0,
      awardXp: xp,
      level,
      difficulty: difficulty(level, partyLevel(program), partyOf(program).length),
    };
  }
  if (!standardXp) return null;
  const mountXp = chargedMountXp(program);
  const awardXp = Math.max(0, enemyXp(program) - mountXp);
  const share = awardXp / partyOf(program).length;
  let level = 1;
  while (standardXp(level + 1) > standardXp(level) && share >= (standardXp(level) + standardXp(level + 1)) / 2) level++;
  return {
    enemyXp: enemyXp(program),
    mountXp,
    awardXp,
    level,
    difficulty: difficulty(level, partyLevel(program), partyOf(program).length),
  };
}
