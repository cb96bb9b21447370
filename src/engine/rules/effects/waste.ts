import type { Effect, Trait } from '../../program/power.js';
import { Duration, Operation, Pool, Recipient, Stat, Trigger } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { highestOf, meanOf } from '../amounts.js';
import { hasNobodyToAttack } from '../attack/free-attacks.js';
import { guardHolds } from './guards.js';
import { mayReceive, recipientOf } from './recipients.js';
import { gainFrom, statOf } from './stacking.js';

// A trait of limited use is kept for later where it could do nothing now.
// This runs too seldom to be optimised, and until then `for of` allocates.

export function isScarce({ pool, roundBit, immediate }: Trait): boolean {
  return pool !== Pool.Unlimited || roundBit !== 0 || immediate;
}

/** @rare */
export function wouldBeWasted(fight: Fight, owner: Creature, other: Creature, { trigger, effects }: Trait): boolean {
  if (answersFailure(trigger) && onlyShiftsRolls(effects)) return !couldTurnRoll(fight, owner, other, trigger, effects);
  return attacksNobody(fight, owner, other, effects);
}

/** Whether the roll that it interrupts has gone against its owner's side. */
export function answersFailure(trigger: Trigger): boolean {
  return trigger >= Trigger.WouldMiss && trigger <= Trigger.WouldFailSave && trigger !== Trigger.WouldHit;
}

function attacksNobody(fight: Fight, owner: Creature, other: Creature, effects: readonly Effect[]): boolean {
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    const isIdle =
      effect.parts.length > 0
        ? attacksNobody(fight, owner, other, effect.parts)
        : hasNobodyToAttack(fight, owner, other, effect);
    if (!isIdle || effect.companions.length > 0) return false;
  }
  return true;
}

function onlyShiftsRolls(effects: readonly Effect[]): boolean {
  for (let index = 0; index < effects.length; index++) {
    const { operation, stat, parts, companions, afterEffects } = effects[index];
    const shifts =
      operation === Operation.Modifier
        ? stat <= Stat.Will && stat !== Stat.Damage
        : operation === Operation.AddToRoll || operation === Operation.AllOf;
    if (!shifts || afterEffects.length > 0 || !onlyShiftsRolls(parts) || !onlyShiftsRolls(companions)) return false;
  }
  return true;
}

/** Dice are given the benefit of the doubt. No number changes a natural 1 or 20 on an attack, or a 1 on most saves. */
function couldTurnRoll(
  fight: Fight,
  owner: Creature,
  other: Creature,
  trigger: Trigger,
  effects: readonly Effect[],
): boolean {
  const { natural, margin, marginShift, isBeyondNumbers } = fight.moment;
  const wantsMiss = trigger === Trigger.WouldBeHit || trigger === Trigger.AllyWouldBeHit;
  if (
    trigger === Trigger.WouldFailSave
      ? isBeyondNumbers
      : fight.rules.attack.roll.enabled && natural === (wantsMiss ? 20 : 1)
  )
    return false;
  const before = margin + marginShift;
  const after = before + bestShift(fight, owner, other, effects, true);
  return wantsMiss ? before >= 0 && after < 0 : before < 0 && after >= 0;
}

/** The most that these effects would move the margin of the open roll. `add_to_roll` counts only `withAdditions`. */
export function bestShift(
  fight: Fight,
  owner: Creature,
  other: Creature,
  effects: readonly Effect[],
  withAdditions: boolean,
): number {
  let shift = 0;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    const { operation, parts, companions } = effect;
    const bearer = bearerOf(fight, owner, other, effect);
    if (bearer === null) continue;
    if (operation === Operation.Modifier)
      shift += shiftByModifier(fight, bearer, effect, utmost(fight, owner, other, effect));
    else if (operation === Operation.AddToRoll && withAdditions) shift += utmost(fight, owner, other, effect);
    else if (operation === Operation.AllOf) shift += bestShift(fight, owner, bearer, parts, withAdditions);
    shift += bestShift(fight, owner, effect.duration === Duration.Instant ? other : bearer, companions, withAdditions);
  }
  return shift;
}

/** Whom it would fall on. Of those that it could choose, only the two whom an attack roll is between matter. */
function bearerOf(fight: Fight, owner: Creature, other: Creature, effect: Effect): Creature | null {
  const { guard, recipient } = effect;
  if (recipient < Recipient.Ally) {
    const holds = guard === null || guardHolds(fight, guard, owner, other, fight.strikeFacts, other.conditions);
    return holds ? recipientOf(fight, owner, other, effect) : null;
  }
  const { attacker, defender } = fight.moment;
  if (defender === Nobody.Index) return null;
  const bearer = fight.creatures[effect.stat === Stat.Attack ? attacker : defender];
  return mayReceive(fight, owner, other, effect, bearer) ? bearer : null;
}

/** Only an attack roll is worked out again with new modifiers. */
function shiftByModifier(fight: Fight, bearer: Creature, effect: Effect, amount: number): number {
  const { attacker, defender, defence } = fight.moment;
  const { stat } = effect;
  if (defender === Nobody.Index) return 0;
  if (stat === Stat.Attack) return bearer.index === attacker ? gainFrom(fight, bearer, effect, amount) : 0;
  const defends = bearer.index === defender && (stat === Stat.Defences || stat === statOf(defence));
  return defends ? 0 - gainFrom(fight, bearer, effect, amount, statOf(defence)) : 0;
}

/** Its amount, with its dice at their best: as far from 0 as it can be. */
function utmost(fight: Fight, owner: Creature, other: Creature, { amount }: Effect): number {
  const highest = highestOf(fight, owner, other, amount);
  const opposite = (Math.round(meanOf(fight, owner, other, amount) / 50) | 0) - highest;
  return Math.abs(opposite) > Math.abs(highest) ? opposite : highest;
}
