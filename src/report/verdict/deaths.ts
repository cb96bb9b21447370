import { sum } from 'simple-statistics';
import type { ResultCell } from '../../study/result.js';
import { groupsOf } from '../collections.js';

/** How many times one creature died of one cause, over all of a cell's trials. */
export interface Death {
  readonly name: string;
  readonly cause: string;
  readonly count: number;
}

/** A lead counts from this many standard errors, and from this many cases: six heads running are 1 in 32. */
const CLEAR = 1.96;
const FEWEST = 6;

const CAUSE_WORDS: Readonly<Record<string, string>> = {
  weapon: 'from weapons',
  spell: 'from spells',
  fall: 'from a fall',
  drowning: 'by drowning',
  hazard: 'from a hazard',
  other: 'from other causes',
};

export function causeText(cause: string): string {
  return CAUSE_WORDS[cause] ?? `from ${cause}`;
}

export function deathsOf({ killed_by = {} }: ResultCell, names: readonly string[]): Death[] {
  return names.flatMap((name) =>
    Object.entries(Object.hasOwn(killed_by, name) ? killed_by[name] : {}).flatMap(([cause, chance]) =>
      chance ? [{ name, cause, count: Math.round(chance.value * chance.n) }] : [],
    ),
  );
}

export function totalOf(items: readonly { readonly count: number }[]): number {
  return sum(items.map(({ count }) => count));
}

/** The commonest first. */
export function totalsBy<Item extends { readonly count: number }>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): { name: string; count: number }[] {
  return groupsOf(items, nameOf)
    .map((same) => ({ name: nameOf(same[0]), count: totalOf(same) }))
    .sort((one, other) => other.count - one.count);
}

/** "Usually" is clearly more than all the rest together, and "most often" clearly more than the next. */
export function leaderOf<Item extends { readonly count: number }>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): { name: string; adverb: string } | null {
  const [first, ...rest] = totalsBy(items, nameOf);
  if (first === undefined || first.count < FEWEST) return null;
  const beats = (rival: number): boolean => first.count - rival >= CLEAR * Math.sqrt(first.count + rival);
  if (beats(totalOf(rest))) return { name: first.name, adverb: 'usually' };
  return beats(rest[0].count) ? { name: first.name, adverb: 'most often' } : null;
}
