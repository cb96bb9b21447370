// Weighing an attack is dear, and players have agreed on whom to bring down. So a hero weighs each attack on that enemy
// first, and on another only if the same return for its interest, with something to spare, would make it the best option.

import { Limit } from '../../program/condition.js';
import type { Power } from '../../program/power.js';
import { hasLostDex } from '../../rules/attack/situation.js';
import { isLimited } from '../../rules/effects/conditions.js';
import { mayResist } from '../../rules/health/resistance.js';
import type { Creature } from '../../state/creature.js';
import type { Nearby } from '../../state/nearby.js';
import type { Planner } from '../planner.js';

/** How much better an attack may do on another enemy: for its defences; for what else a hit does; for being off guard, and more with a sneak attack. */
const SPARE = { defences: 1.2, effects: 1.25, offGuard: 1.2, sneak: 2 };
const OFF_GUARD = Limit.GrantsAdvantage | Limit.GrantsMeleeAdvantage;

/** Moves the most interesting of the enemies in a list to its head. */
export function putFirst({ interests, agreedBy }: Planner, attacker: Creature, enemies: Nearby, count: number): void {
  if (attacker !== agreedBy || count < 2) return;
  let first = 0;
  for (let index = 1; index < count; index++)
    first = interests[enemies.indexAt(index)] > interests[enemies.indexAt(first)] ? index : first;
  if (first > 0) enemies.moveToHead(first);
}

/** Whether it is for the damage that it deals, to anyone. */
export function goesByInterest({ dealsDamage, guard, effects }: Power): boolean {
  return dealsDamage && guard === null && effects.length === 0;
}

/** The worth of an attack for each point of interest, or 0 where that says little of what it would do to others. */
export function rateOf(planner: Planner, attacker: Creature, power: Power, target: Creature, worth: number): number {
  if (attacker !== planner.agreedBy || !goesByInterest(power)) return 0;
  const interest = planner.interests[target.index];
  if (interest === 0 || worth === 0 || mayResist(target)) return 0;
  // What it is worth on one who may drop is no guide, but its damage is.
  const rate = mayDrop(planner, attacker, target) ? planner.dealt / 100 : worth / interest;
  return rate * (power.hasEffects ? SPARE.defences * SPARE.effects : SPARE.defences);
}

/** Whether an attack at this rate is not worth weighing on this enemy. */
export function isPassedOver(
  planner: Planner,
  attacker: Creature,
  target: Creature,
  rate: number,
  flanks = false,
): boolean {
  if (rate === 0) return false;
  const isOpen = flanks || isLimited(target, OFF_GUARD) || hasLostDex(target);
  const edge = !isOpen ? 1 : attacker.sheet.sneak === null ? SPARE.offGuard : SPARE.sneak;
  return rate * edge * planner.interests[target.index] <= planner.worth && !isSpecial(planner, attacker, target);
}

/** One who may drop, is helpless, or takes more or less from some blows. */
function isSpecial(planner: Planner, attacker: Creature, target: Creature): boolean {
  return mayDrop(planner, attacker, target) || isLimited(target, Limit.Helpless) || mayResist(target);
}

function mayDrop(planner: Planner, attacker: Creature, target: Creature): boolean {
  return 65 * target.hp < planner.profileOf(attacker).threat;
}
