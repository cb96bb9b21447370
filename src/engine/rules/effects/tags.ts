import { Operation } from '../../program/power.js';
import { type Creature, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountIn, effectIn, endEffect } from './lasting.js';
// A creature has the tags of its sheet, and those that lasting effects give it.

export function hasAnyTag(fight: Fight, creature: Creature, tags: readonly string[]): boolean {
  for (let index = 0; index < tags.length; index++)
    if (creature.sheet.tags.includes(tags[index]) || slotOfTag(fight, creature, tags[index]) >= 0) return true;
  return false;
}

function slotOfTag(fight: Fight, creature: Creature, tag: string): number {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.operation === Operation.Tag && effect.tag === tag) return slot;
  }
  return -1;
}

/** Takes this many off a tag's count. It ends once none is left. @rare */
export function untag(fight: Fight, creature: Creature, tag: string, count: number): void {
  // What follows its end may give the tag again, and that stays.
  for (let slot = creature.effectCount - 1, left = count; slot >= 0 && left > 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    if (effect.operation !== Operation.Tag || effect.tag !== tag) continue;
    const had = amountIn(creature, slot);
    creature.slots[slot * Slot.Stride + Slot.Amount] = had - left;
    if (had <= left) endEffect(fight, creature, slot);
    left -= had;
  }
}
