import { Purpose } from '../dice/keyed.js';
import { History } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';

/** A sort key holds the total, then the modifier, then file order. */
enum Key {
  Bits = 10,
  LastIndex = 1023,
  ModifierBias = 512,
}

/** With the rule off, the order is by modifier alone. Mounts act on their riders' counts. */
export function rollInitiative(fight: Fight): void {
  const { order } = fight;
  let count = 0;
  for (const creature of fight.creatures) {
    const { initiative, isMount } = creature.sheet;
    if (isMount) continue;
    const natural = fight.rules.turn.initiative.enabled
      ? fight.die(creature, Purpose.Initiative, fight.rules.turn.initiative.die)
      : 0;
    fight.log?.note('turn.initiative', creature, `rolls ${natural}, for initiative ${natural + initiative}`);
    const rank = ((natural + initiative) << Key.Bits) + initiative + Key.ModifierBias;
    const key = (rank << Key.Bits) + Key.LastIndex - creature.index;
    let slot = count++;
    for (; slot > 0 && order[slot - 1] < key; slot--) order[slot] = order[slot - 1];
    order[slot] = key;
  }
}

/** Moves a creature's place in the order to just before the turn under way. */
export function moveBeforeActive(fight: Fight, creature: Creature): void {
  const { order } = fight;
  let slot = 0;
  while (creatureInOrder(fight, slot) !== creature) slot++;
  const key = order[slot];
  if (slot > fight.slot) {
    for (; slot > fight.slot; slot--) order[slot] = order[slot - 1];
    fight.slot++;
  } else {
    for (; slot < fight.slot - 1; slot++) order[slot] = order[slot + 1];
  }
  order[slot] = key;
}

/** Moves the creature in one slot of the order to just after a later one. */
export function delayTurn(fight: Fight, slot: number, after: number): void {
  const { order } = fight;
  const creature = creatureInOrder(fight, slot);
  const key = order[slot];
  creature.history |= History.Delayed;
  fight.log?.note('turn.delay', creature, `delays until ${creatureInOrder(fight, after).sheet.name} has acted`);
  for (let at = slot; at < after; at++) order[at] = order[at + 1];
  order[after] = key;
}

export function indexInOrder(fight: Fight, slot: number): number {
  return Key.LastIndex - (fight.order[slot] & Key.LastIndex);
}

export function creatureInOrder(fight: Fight, slot: number): Creature {
  return fight.creatures[indexInOrder(fight, slot)];
}
