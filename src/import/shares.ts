import type { Ability, Played, ReadCreature } from './reader.js';

export type Shares = Readonly<Record<Played, number>>;

/** How many abilities of one kind are played in full, in part, or not at all. */
export function sharesOf(creatures: readonly ReadCreature[], kind: Ability['kind']): Shares {
  const shares = { in_full: 0, in_part: 0, unmodelled: 0 };
  for (const { abilities } of creatures)
    for (const ability of abilities) if (ability.kind === kind) shares[ability.played]++;
  return shares;
}
