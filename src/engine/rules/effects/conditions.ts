import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Limit } from '../../program/condition.js';
import { Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { effectIn } from './lasting.js';
import { lastingModifier } from './stacking.js';

export function has(creature: Creature, condition: Condition): boolean {
  return (creature.conditions & condition) !== 0;
}

export function isLimited(creature: Creature, limit: Limit): boolean {
  return (creature.limits & limit) !== 0;
}

export function canReact(creature: Creature): boolean {
  return creature.isUp && !isLimited(creature, Limit.NoActions | Limit.NoReactions);
}

export function setCondition(fight: Fight, creature: Creature, conditions: Condition, on: boolean): void {
  const base = on ? creature.baseConditions | conditions : creature.baseConditions & ~conditions;
  if (base === creature.baseConditions) return;
  creature.baseConditions = base;
  refreshConditions(fight, creature);
}

/** Works out a creature's conditions and limits again from its base conditions and the effects on it. */
export function refreshConditions(fight: Fight, creature: Creature): void {
  const rows = fight.program.conditions;
  let conditions = creature.baseConditions;
  for (let slot = 0; slot < creature.effectCount; slot++) conditions |= effectIn(fight, creature, slot).condition;
  let limits = 0;
  let superseded = 0;
  for (let bits = conditions; bits !== 0; bits &= bits - 1) {
    limits |= rows[lowestBit(bits)].limits;
    superseded |= rows[lowestBit(bits)].supersedes;
  }
  creature.conditions = conditions & ~superseded;
  creature.limits = limits;

  if ((limits & Limit.Invisible) !== 0) fight.impaired = 1;
  if (!creature.isUp) return;
  fight.conditionsSeen |= conditions;
  fight.limitsSeen |= limits;
}

/** What its conditions and effects make of one of its speeds. */
export function limitedSpeed(fight: Fight, creature: Creature, full: number): number {
  let speed = full === 0 ? 0 : Math.max(0, full + lastingModifier(fight, creature, Stat.Speed, 0));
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
