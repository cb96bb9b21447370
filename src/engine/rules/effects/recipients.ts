import { Limit } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Recipient } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReachAlly, isUpon, reachTo } from '../attack/position.js';
import { isLimited } from './conditions.js';
import { guardHolds } from './guards.js';

/** Whether an effect that names no single creature could fall on this one. */
export function mayReceive(
  fight: Fight,
  source: Creature,
  target: Creature,
  effect: Effect,
  creature: Creature,
): boolean {
  const { recipient, range, guard } = effect;
  const isFriendly = recipient < Recipient.Enemy;
  if (recipient === Recipient.Anyone) {
    if (creature === source || !creature.isUp) return false;
  } else {
    if (creature.isGone || (creature.sheet.side === source.sheet.side) !== isFriendly) return false;
    if (
      creature === source ? recipient !== Recipient.SelfOrAlly : !isFriendly && (creature === target || !creature.isUp)
    )
      return false;
  }
  const centre = effect.fromTarget ? target : source;
  // With no map, everyone would be near.
  if (
    recipient === Recipient.Anyone &&
    fight.board === null &&
    creature !== target &&
    creature !== centre &&
    !isUpon(fight, creature, centre, range)
  )
    return false;
  if (creature !== centre && !isNear(fight, centre, creature, range)) return false;
  return guard === null || guardHolds(fight, guard, source, creature, fight.strikeFacts, creature.conditions);
}

function isNear(fight: Fight, centre: Creature, creature: Creature, range: number): boolean {
  if ((centre.inside | creature.inside) !== 0 || isLimited(creature, Limit.OutOfReach)) return false;
  const isApart = fight.board === null && centre.sheet.side !== creature.sheet.side;
  return isApart ? reachTo(fight, centre.place, creature) <= range : canReachAlly(fight, centre.place, creature, range);
}

export function isForAll({ recipient }: Effect): boolean {
  return recipient === Recipient.Allies || recipient === Recipient.Enemies;
}

/** The ally that the moment is about, or else whoever it is worth most on. */
export function chooseRecipient(fight: Fight, source: Creature, target: Creature, effect: Effect): Creature | null {
  const { ally } = fight.moment;
  if (ally !== Nobody.Index && effect.recipient === Recipient.Ally)
    return mayReceive(fight, source, target, effect, fight.creatures[ally]) ? fight.creatures[ally] : null;
  let best: Creature | null = null;
  let bestWorth = 0;
  for (const creature of fight.creatures) {
    if (!mayReceive(fight, source, target, effect, creature)) continue;
    const worth = fight.choices?.worthOn(source, creature, effect) ?? 0;
    if (best !== null && worth <= bestWorth) continue;
    best = creature;
    bestWorth = worth;
  }
  return best;
}

/** For an effect on the target, its user or an attacker. */
export function recipientOf(fight: Fight, source: Creature, target: Creature, { recipient }: Effect): Creature | null {
  if (recipient !== Recipient.Attacker) return recipient === Recipient.Self ? source : target;
  return fight.moment.attacker === Nobody.Index ? null : fight.creatures[fight.moment.attacker];
}
