// Weighing an attack is dear, and players have agreed on whom to bring down. So a hero weighs a plain attack on that enemy
// first, and on another only if the same return for its interest, with something to spare, would make it the best option.

import { Limit } from '../../program/condition.js';
import { Pool, type Power, Recipient } from '../../program/power.js';
import { hasLostDex } from '../../rules/attack/situation.js';
import { isLimited } from '../../rules/effects/conditions.js';
import { mayResist } from '../../rules/health/resistance.js';
import type { Creature } from '../../state/creature.js';
import type { Nearby } from '../../state/nearby.js';
import type { Planner } from '../planner.js';
import { isShove } from './danger.js';

/** How much better an attack may do on another enemy: for its defences; for what else a hit does; and for being off guard. */
const SPARE = { defences: 1.3, effects: 1.2, offGuard: 1.2 };
const OFF_GUARD = Limit.GrantsAdvantage | Limit.GrantsMeleeAdvantage;

/** Whether a hero wants it for its damage. What a limited power does besides may be worth most on anyone, and so may a cleave or a push. */
export function isPlainAttack(planner: Planner, attacker: Creature, power: Power): boolean {
  if (attacker !== planner.agreedBy || !power.dealsDamage || power.guard !== null) return false;
  if (!power.hasEffects) return power.parts.length === 0;
  if (power.pool !== Pool.Unlimited || power.effects.length + power.onMiss.length + power.parts.length > 0)
    return false;
  for (const effect of power.onHit)
    if (effect.recipient !== Recipient.Target || effect.guard !== null || (planner.dangers.exist && isShove(effect)))
      return false;
  return true;
}

/** Moves the most interesting of a hero's enemies in a list to its head. */
export function putFirst({ interests }: Planner, enemies: Nearby, count: number): void {
  let first = 0;
  for (let index = 1; index < count; index++)
    first = interests[enemies.indexAt(index)] > interests[enemies.indexAt(first)] ? index : first;
  if (first > 0) enemies.moveToHead(first);
}

/** The most that a plain attack, which has just been weighed, may be worth at an interest of 100. It is 0 where this enemy is no guide. */
export function rateOf(planner: Planner, attacker: Creature, power: Power, target: Creature, worth: number): number {
  const interest = planner.interests[target.index];
  if (interest === 0 || worth === 0 || mayResist(target)) return 0;
  // On one who may drop, only its damage says anything.
  const rate = mayDrop(planner, attacker, target) ? planner.dealt : (100 * worth) / interest;
  return Math.min(1e9, rate * (power.hasEffects ? SPARE.defences * SPARE.effects : SPARE.defences)) | 0;
}

/** Whether a plain attack at this rate is not worth weighing on this enemy. */
export function isPassedOver(
  planner: Planner,
  attacker: Creature,
  target: Creature,
  rate: number,
  flanks = false,
): boolean {
  if (rate === 0) return false;
  const isOpen = flanks || isLimited(target, OFF_GUARD) || hasLostDex(target);
  if (isOpen && attacker.sheet.sneak !== null) return false;
  const edge = isOpen ? SPARE.offGuard : 1;
  if (0.01 * rate * edge * planner.interests[target.index] > planner.worth) return false;
  return !mayDrop(planner, attacker, target) && !isLimited(target, Limit.Helpless) && !mayResist(target);
}

/** With less than a round and a half of its damage left. */
function mayDrop(planner: Planner, attacker: Creature, target: Creature): boolean {
  return 65 * target.hp < planner.profileOf(attacker).threat;
}
