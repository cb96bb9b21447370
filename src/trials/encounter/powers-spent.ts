import type { Sheet } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';
import { ABSENT } from '../job.js';

/** What one use from each of its pools counts for. A spell slot counts its level, and a daily use 1. */
export function dailyWeights({ pools, spellLevels, attacks, supports, passives, reactions }: Sheet): number[] {
  const dailies = [...attacks, ...supports, ...passives, ...reactions].filter(({ daily }) => daily);
  return pools.map((_, pool) => (pool < spellLevels ? pool + 1 : dailies.some((one) => one.pool === pool) ? 1 : 0));
}

/** Measures how much of the heroes' day a fight has used up. */
export class PowersSpent {
  private readonly heroes: readonly Creature[];
  /** For each pool of each hero in turn. */
  private readonly weights: Int32Array;
  private readonly full: number;
  /** Less than `full` where some were spent before the fight. */
  private readonly atStart: number;

  constructor(heroes: readonly Creature[]) {
    const pools = heroes.flatMap(({ sheet }) =>
      dailyWeights(sheet).map((weight, pool) => ({
        weight,
        worth: weight * sheet.pools[pool],
        isSpent: sheet.spentPools.includes(pool),
      })),
    );
    this.heroes = heroes;
    this.weights = Int32Array.from(pools, ({ weight }) => weight);
    this.full = pools.reduce((sum, { worth }) => sum + worth, 0);
    this.atStart = pools.reduce((sum, { worth, isSpent }) => sum + (isSpent ? 0 : worth), 0);
  }

  /** As a whole number out of `scale`. */
  share(scale: number): number {
    if (this.full === 0) return ABSENT;
    let left = 0;
    let at = 0;
    for (const hero of this.heroes)
      for (let pool = 0; pool < hero.sheet.pools.length; pool++) left += this.weights[at++] * hero.uses[pool];
    return Math.round(scale * (Math.max(0, this.atStart - left) / this.full)) | 0;
  }
}
