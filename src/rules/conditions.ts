import { lowestBit } from '../grid/whole.js';
import { Condition, Limit } from '../model/condition.js';
import { type Creature, Slot } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Operation } from '../model/power.js';

export function has(creature: Creature, condition: Condition): boolean {
  return (creature.conditions & condition) !== 0;
}

export function isLimited(creature: Creature, limit: Limit): boolean {
  return (creature.limits & limit) !== 0;
}

export function canReact(creature: Creature): boolean {
  return creature.isUp && !isLimited(creature, Limit.NoActions | Limit.NoReactions);
}

export function setStance(fight: Fight, creature: Creature, conditions: Condition, on: boolean): void {
  const stance = on ? creature.stance | conditions : creature.stance & ~conditions;
  if (stance === creature.stance) return;
  creature.stance = stance;
  refreshConditions(fight, creature);
}

/** Works out a creature's conditions and limits again from its stance and the effects on it. */
export function refreshConditions(fight: Fight, creature: Creature): void {
  const { effects, conditions: rows } = fight.program;
  let conditions = creature.stance;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effects[creature.slots[slot * Slot.Stride + Slot.Effect]];
    if (effect.operation === Operation.Condition) conditions |= effect.amount;
  }
  let limits = 0;
  let superseded = 0;
  for (let bits = conditions; bits !== 0; bits &= bits - 1) {
    limits |= rows[lowestBit(bits)].limits;
    superseded |= rows[lowestBit(bits)].supersedes;
  }
  creature.conditions = conditions & ~superseded;
  creature.limits = limits;
  fight.unsettle(creature);
  if (!creature.isUp) return;
  fight.conditionsSeen |= conditions;
  fight.limitsSeen |= limits;
}

/** What its conditions leave of one of its speeds. */
export function limitedSpeed(fight: Fight, creature: Creature, full: number): number {
  let speed = full;
  if (creature.conditions === 0) return speed;
  if (isLimited(creature, Limit.Immobile | Limit.NoActions)) return 0;
  for (let bits = creature.conditions; bits !== 0; bits &= bits - 1) {
    speed = Math.min(speed, fight.program.conditions[lowestBit(bits)].topSpeed);
  }
  return isLimited(creature, Limit.HalfSpeed) ? speed >> 1 : speed;
}

/** The marker that this creature ought to be attacking, if any. */
export function markerOf(fight: Fight, creature: Creature): Creature | null {
  if (!has(creature, Condition.Marked) || creature.markedBy < 0) return null;
  const marker = fight.creatures[creature.markedBy];
  return marker.isUp ? marker : null;
}
