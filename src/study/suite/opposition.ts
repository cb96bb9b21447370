import type { Rank } from '../../packs/pack.js';
import type { Data } from '../../scenario/data.js';

/**
 * Stock monsters whose strength is one whole number, the rung. Each rung raises one of them by a level. Below `count`
 * there are fewer, all of level 1; and once all are at `cap`, another joins and grows to it in a few rungs.
 */
export interface Opposition {
  readonly roles: readonly string[];
  readonly count: number;
  readonly rank: Rank;
  readonly cap: number;
  /** More keys for each of them. */
  readonly keys?: Data;
}

const [GROWTH_RUNGS, GROWTH_LEVELS] = [4, 3];

/** There are three times as many by then. */
export function topRung({ count, cap }: Opposition): number {
  return count * (cap + 2 * GROWTH_RUNGS);
}

export function levelsAt({ count, cap }: Opposition, rung: number): number[] {
  if (rung <= count) return new Array<number>(rung).fill(1);
  const past = rung - count * cap;
  if (past > 0) {
    const joined = Math.ceil(past / GROWTH_RUNGS);
    const newest = Math.max(1, cap - GROWTH_LEVELS * (joined * GROWTH_RUNGS - past));
    return [...new Array<number>(count + joined - 1).fill(cap), newest];
  }
  return Array.from({ length: count }, (_, nth) => Math.floor(rung / count) + Number(nth < rung % count));
}

/** Each has an entry of its own, so that it keeps its dice from rung to rung. */
export function monstersAt(opposition: Opposition, rung: number, name?: string): Data {
  const { roles, rank, keys } = opposition;
  const entries = levelsAt(opposition, rung).map((level, nth) => {
    const use = roles[nth % roles.length];
    return [`${name ?? use} ${nth + 1}`, { use, level, ...(rank !== 'standard' && { rank }), ...keys }];
  });
  return Object.fromEntries(entries);
}

export const USUAL_PARTY: readonly string[] = ['fighter', 'cleric', 'rogue', 'wizard'];

export function heroesNamed(classes: readonly string[]): Data {
  const entries = classes.map((use) => {
    const count = classes.filter((other) => other === use).length;
    return [use, { use, ...(count > 1 && { count }) }];
  });
  return Object.fromEntries(entries);
}

/** With no map, the sides begin this far apart, so that bows and charges count. */
export const OPENING_DISTANCE = '30 ft';

export function fightOf(level: number, party: Data, monsters: Data, map?: Data): Data {
  const sides = { party: { creatures: party }, foes: { creatures: monsters } };
  return { level, ...(map ? { map } : { distance: OPENING_DISTANCE }), sides };
}
