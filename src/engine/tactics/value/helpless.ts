import { distance } from '../../grid/geometry/place.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import { Limit } from '../../program/condition.js';
import { Duration } from '../../program/power.js';
import { effectIn, isEndedBySave } from '../../rules/effects/lasting.js';
import { creatureInOrder } from '../../rules/turn/initiative.js';
import { type Creature, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import type { Planner } from '../planner.js';
import { UNTIL_SAVED } from './duration.js';
import { isBesideEnemy } from './place-worth.js';

// The helpless can be finished off, by whoever gets to them before they come to.

/** Of making a creature helpless for this many tenths of a round, beyond the turns that it loses. @rare */
export function worthOfDooming(planner: Planner, source: Creature, target: Creature, tenths: number): number {
  const { fight } = planner;
  const hp = 100 * Math.max(0, target.hp);
  if (fight.board !== null && !isBesideEnemy(fight, target)) return Math.min(1e9, 0.1 * hp) | 0;
  const chance = tenths > UNTIL_SAVED || hasFinisherFirst(fight, source, target) ? 0.9 : 0.6;
  return Math.min(1e9, chance * (hp + 1.6 * planner.profileOf(target).dropWorth)) | 0;
}

/** Whether a friend who fights hand to hand is within a step of the target, and acts before it can save. */
function hasFinisherFirst(fight: Fight, source: Creature, target: Creature): boolean {
  for (let nth = 1; nth < fight.order.length; nth++) {
    const next = creatureInOrder(fight, (fight.slot + nth) % fight.order.length);
    if (next === target) break;
    if (next.sheet.side !== source.sheet.side || !next.isUp || next.isMount || next.sheet.shoots) continue;
    if (fight.board === null || distance(next.place, target.place) <= 2) return true;
  }
  return false;
}

/** Whether it will still be helpless in two rounds, with no save in between. @rare */
export function staysHelpless(fight: Fight, creature: Creature): boolean {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.condition === 0 || isEndedBySave(effect)) continue;
    if ((fight.program.conditions[lowestBit(effect.condition)].limits & Limit.Helpless) === 0) continue;
    if (effect.duration === Duration.Encounter || creature.slots[slot * Slot.Stride + Slot.TurnsLeft] > 2) return true;
  }
  return false;
}
