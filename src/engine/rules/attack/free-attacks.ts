import type { Place } from '../../grid/geometry/place.js';
import { Health, Limit } from '../../program/condition.js';
import type { Effect, Power } from '../../program/power.js';
import {
  Action,
  AttackIndex,
  Chain,
  Mode,
  Operation,
  Pool,
  Recipient,
  Resolution,
  Situation,
} from '../../program/power.js';
import type { Sheet } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReact, isLimited } from '../effects/conditions.js';
import { recipientOf } from '../effects/recipients.js';
import { hasUsesOf, spendUse } from '../turn/actions.js';
import { makeAreaAttack } from './area.js';
import { makeAttack } from './attack.js';
import { isWalledFrom, reachTo } from './position.js';
import { placement } from './situation.js';

export function attackNamedBy({ attacks, basic }: Sheet, { attack }: Effect): Power | null {
  return attack === AttackIndex.Basic ? basic : attacks[attack];
}

export function attackByEffect(fight: Fight, attacker: Creature, named: Creature, effect: Effect): void {
  const power = attackNamedBy(attacker.sheet, effect);
  if (power === null || (effect.spendsUse && !hasUsesOf(attacker, power))) return;
  if (effect.spendsUse) spendUse(attacker, power);
  freeAttack(fight, attacker, named, power, effect.recipient === Recipient.Anyone);
}

/** Whether this effect is an attack that would find nobody in range. */
export function hasNobodyToAttack(fight: Fight, attacker: Creature, other: Creature, effect: Effect): boolean {
  if (effect.operation !== Operation.Attack || effect.recipient >= Recipient.Ally) return false;
  const power = attackNamedBy(attacker.sheet, effect);
  const named = recipientOf(fight, attacker, other, effect);
  if (power === null || named === null) return true;
  const target = targetOf(fight, attacker, named, power, false);
  if (target === null) return true;
  // Each part of a routine has a range of its own.
  if (power.mode === Mode.Area || power.parts.length > 0) return false;
  return (placement(fight, attacker, attacker.place, power, target) & Situation.Impossible) !== 0;
}

/** With nobody named but its user, it goes wherever it does most. Only an area can come from one who has just fallen. */
function targetOf(
  fight: Fight,
  attacker: Creature,
  named: Creature,
  power: Power,
  evenIfFriend: boolean,
): Creature | null {
  const isArea = power.mode === Mode.Area;
  if (attacker.isUp ? isLimited(attacker, Limit.NoActions) : !isArea || attacker.health === Health.Fled) return null;
  const { choices } = fight;
  const isUnaimed = named.sheet.side === attacker.sheet.side && !evenIfFriend;
  const target = isArea ? choices?.aimArea(attacker, power) : isUnaimed ? choices?.nextTarget(attacker, power) : named;
  return target && (isArea || target.isUp) ? target : null;
}

export function freeAttack(
  fight: Fight,
  attacker: Creature,
  named: Creature,
  power: Power,
  evenIfFriend = false,
): void {
  const target = targetOf(fight, attacker, named, power, evenIfFriend);
  if (target === null) return;
  if (fight.triggerDepth === 0) fight.chained = 0;
  if (fight.triggerDepth === Chain.Depth || fight.chained === Chain.Attacks) {
    fight.log?.note('turn.actions', attacker, `loses ${power.name}, at the limit of a chain of attacks`);
    return;
  }
  fight.chained++;
  fight.triggerDepth++;
  if (power.mode === Mode.Area) makeAreaAttack(fight, attacker, power, fight.aim, target);
  else makeAttack(fight, attacker, power, target, Situation.Free);
  fight.triggerDepth--;
}

/** Whether this ally could make its basic attack for a leader. */
function takesOrders(leader: Creature, ally: Creature): boolean {
  const { isMount, sharesActions } = ally.sheet;
  return ally !== leader && !(isMount && sharesActions) && canReact(ally);
}

/** The ally in reach whose basic attack hits hardest. */
function bestPlacedAlly(fight: Fight, leader: Creature, target: Creature): Creature | null {
  let best: Creature | null = null;
  let hardest = 0;
  for (const ally of leader.allies) {
    const { basic } = ally.sheet;
    if (basic === null || !takesOrders(leader, ally)) continue;
    if (basic.damage.meanHundredths <= hardest || reachTo(fight, ally.place, target) > basic.range) continue;
    if (isWalledFrom(fight, ally.place, target.place)) continue;
    best = ally;
    hardest = basic.damage.meanHundredths;
  }
  return best;
}

export function hasEnemyWithin(fight: Fight, creature: Creature, place: Place, squares: number): boolean {
  for (const enemy of creature.enemies) if (enemy.isUp && reachTo(fight, place, enemy) <= squares) return true;
  return false;
}

function isPlainShot({ mode, pool, action, resolution, parts, guard, move }: Power): boolean {
  const isSingle = resolution === Resolution.AttackRoll && parts.length === 0 && guard === null && move === null;
  return isSingle && mode === Mode.Ranged && pool === Pool.Unlimited && action === Action.Standard;
}

/** What an ally who is told to attack would use: its basic attack, or with nobody in reach its best plain shot. */
export function orderedAttack(fight: Fight, ally: Creature, target: Creature, effect: Effect): Power | null {
  const { basic, attacks } = ally.sheet;
  if (ally !== target || (basic !== null && hasEnemyWithin(fight, ally, ally.place, basic.range))) return basic;
  if (effect.attack !== AttackIndex.AnyBasic) return null;
  let best: Power | null = null;
  for (const power of attacks) {
    if (!isPlainShot(power) || !hasEnemyWithin(fight, ally, ally.place, power.range)) continue;
    if (best === null || power.damage.meanHundredths > best.damage.meanHundredths) best = power;
  }
  return best;
}

/** An order on an enemy has an ally attack that one. On an ally, it has that one attack whom it likes. */
export function orderedAlly(fight: Fight, leader: Creature, target: Creature): Creature | null {
  if (target.sheet.side !== leader.sheet.side) return bestPlacedAlly(fight, leader, target);
  return takesOrders(leader, target) ? target : null;
}

export function grantAttack(fight: Fight, leader: Creature, target: Creature, effect: Effect): void {
  const ally = orderedAlly(fight, leader, target);
  const power = ally === null ? null : orderedAttack(fight, ally, target, effect);
  if (ally !== null && power !== null) freeAttack(fight, ally, target, power);
}
