import { Purpose } from '../../dice/keyed.js';
import { History } from '../../program/condition.js';
import { Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Stage } from '../../state/fight.js';

/** A sort key holds the total, then the modifier, then file order. */
enum Key {
  Bits = 10,
  LastIndex = 1023,
  ModifierBias = 512,
}

/** With the rule off, the order is by modifier alone. Mounts act on their riders' counts. */
export function rollInitiative(fight: Fight): void {
  const { order } = fight;
  const bySide = fight.rules.turn.initiative.by === 'side';
  let count = 0;
  let side = 0;
  let rank = 0;
  for (const creature of fight.creatures) {
    const { initiative, isMount } = creature.sheet;
    if (isMount) continue;
    // What has yet to be summoned takes its place when it comes.
    if (creature.sheet.summoner !== Nobody.Index) rank = 0;
    else if (!bySide) rank = rankOf(fight, creature, initiative);
    else if (count === 0 || creature.sheet.side !== side) rank = rankOfSide(fight, creature);
    side = creature.sheet.side;
    const key = (rank << Key.Bits) + Key.LastIndex - creature.index;
    let slot = count++;
    for (; slot > 0 && order[slot - 1] < key; slot--) order[slot] = order[slot - 1];
    order[slot] = key;
  }
}

function rankOf(fight: Fight, creature: Creature, modifier: number): number {
  const { enabled, die } = fight.rules.turn.initiative;
  const natural = enabled ? fight.die(creature, Purpose.Initiative, die) : 0;
  if (!creature.isLost || fight.rules.turn.initiative.by === 'side')
    fight.log?.note('turn.initiative', creature, `rolls ${natural}, for initiative ${natural + modifier}`);
  return ((natural + modifier) << Key.Bits) + modifier + Key.ModifierBias;
}

/** A second die settles a tie, and the side's number keeps two sides from ever mixing. */
function rankOfSide(fight: Fight, first: Creature): number {
  const rank = rankOf(fight, first, 0) - Key.ModifierBias;
  const tieBreak = fight.rules.turn.initiative.enabled ? fight.die(first, Purpose.Initiative, 64) - 1 : 0;
  return rank + (tieBreak << 4) + 15 - first.sheet.side;
}

/** Moves a creature's place in the order to just after the turn under way. */
export function actNext(fight: Fight, creature: Creature): void {
  if (fight.stage < Stage.Turn || fight.stage > Stage.MountsTurn || creatureInOrder(fight, fight.slot) === creature)
    return;
  const { order } = fight;
  moveBeforeActive(fight, creature);
  const key = order[fight.slot];
  order[fight.slot] = order[fight.slot - 1];
  order[--fight.slot] = key;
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

export function swapInOrder(fight: Fight, one: Creature, other: Creature): void {
  for (let slot = 0; slot < fight.order.length; slot++) {
    const index = indexInOrder(fight, slot);
    if (index === one.index) fight.order[slot] += index - other.index;
    else if (index === other.index) fight.order[slot] += index - one.index;
  }
}

export function indexInOrder(fight: Fight, slot: number): number {
  return Key.LastIndex - (fight.order[slot] & Key.LastIndex);
}

export function creatureInOrder(fight: Fight, slot: number): Creature {
  return fight.creatures[indexInOrder(fight, slot)];
}
