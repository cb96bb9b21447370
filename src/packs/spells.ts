import { reached, type Written } from './pack.js';

/** Spells a day for each spell level from 1, with `extra` more for a high score. */
export function spellSlots(level: number, extra: number, highest: number): number[] {
  const levels = Math.min(highest, Math.ceil(level / 2));
  return Array.from({ length: levels }, (_, index) => reached(level - 2 * index, [1, 2, 4, 7]) + extra);
}

/** The spells that a caster of this level has slots for. */
export function spellsKnown(level: number, spells: Record<string, Written & { slot: number }>): Written {
  const known = Object.entries(spells).filter(([, spell]) => 2 * spell.slot - 1 <= level);
  return Object.fromEntries(known.map(([name, spell]) => [name, { ...spell, spell: true }]));
}
