import { Health, Limit } from '../../program/condition.js';
import type { Effect, Power } from '../../program/power.js';
import { AttackIndex, Chain, Mode, Recipient, Situation } from '../../program/power.js';
import type { Sheet } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReact, isLimited } from '../effects/conditions.js';
import { hasUsesOf, spendUse } from '../turn/actions.js';
import { makeAreaAttack } from './area.js';
import { makeAttack } from './attack.js';
import { isWalledFrom, reachTo } from './position.js';

export function attackNamedBy({ attacks, basic }: Sheet, { attack }: Effect): Power | null {
  return attack === AttackIndex.Basic ? basic : attacks[attack];
}

export function attackByEffect(fight: Fight, attacker: Creature, named: Creature, effect: Effect): void {
  const power = attackNamedBy(attacker.sheet, effect);
  if (power === null || (effect.spendsUse && !hasUsesOf(attacker, power))) return;
  if (effect.spendsUse) spendUse(attacker, power);
  freeAttack(fight, attacker, named, power, effect.recipient === Recipient.Anyone);
}

/** With nobody named but its user, it goes wherever it does most. Only an area can come from one who has just fallen. */
export function freeAttack(
  fight: Fight,
  attacker: Creature,
  named: Creature,
  power: Power,
  evenIfFriend = false,
): void {
  const isArea = power.mode === Mode.Area;
  if (attacker.isUp ? isLimited(attacker, Limit.NoActions) : !isArea || attacker.health === Health.Fled) return;
  const { choices } = fight;
  const isUnaimed = named.sheet.side === attacker.sheet.side && !evenIfFriend;
  const target = isArea ? choices?.aimArea(attacker, power) : isUnaimed ? choices?.nextTarget(attacker, power) : named;
  if (!target || !(isArea || target.isUp)) return;
  if (fight.triggerDepth === 0) fight.chained = 0;
  if (fight.triggerDepth === Chain.Depth || fight.chained === Chain.Attacks) {
    fight.log?.note('turn.actions', attacker, `loses ${power.name}, at the limit of a chain of attacks`);
    return;
  }
  fight.chained++;
  fight.triggerDepth++;
  if (isArea) makeAreaAttack(fight, attacker, power, fight.aim, target);
  else makeAttack(fight, attacker, power, target, Situation.Free);
  fight.triggerDepth--;
}

/** Whether this ally could make its basic attack for a leader. */
export function takesOrders(leader: Creature, ally: Creature): boolean {
  const { basic, isMount, sharesActions } = ally.sheet;
  return ally !== leader && basic !== null && !(isMount && sharesActions) && canReact(ally);
}

/** The ally in reach whose basic attack hits hardest. */
export function bestPlacedAlly(fight: Fight, leader: Creature, target: Creature): Creature | null {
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

/** On an enemy, it has an ally attack that one. On an ally, it has that one attack whom it likes. */
export function grantAttack(fight: Fight, leader: Creature, target: Creature): void {
  const ally = target.sheet.side === leader.sheet.side ? target : bestPlacedAlly(fight, leader, target);
  if (ally?.sheet.basic && takesOrders(leader, ally)) freeAttack(fight, ally, target, ally.sheet.basic);
}
