import { Condition, Limit } from '../../program/condition.js';
import { Fact } from '../../program/guard.js';
import type { Stat } from '../../program/power.js';
import { Keep, Pool, Recipient, Situation, type Trait, Trigger } from '../../program/power.js';
import { type Creature, RoundBit } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { canReachAlly, flanksFrom, isWalledFrom, reachTo } from '../attack/position.js';
import { canReact, isLimited, markerOf } from './conditions.js';
import { applyEffects } from './effects.js';
import { guardHolds, ownFacts } from './guards.js';
import { isSettled } from './interrupts.js';
import { answersFailure, bestShift, isScarce, wouldBeWasted } from './waste.js';

export function traitApplies(fight: Fight, owner: Creature, trait: Trait, other: Creature, situation: number): boolean {
  const facts = (situation & Fact.FromSituation) | ((trait.requires & Fact.Own) === 0 ? 0 : ownFacts(owner));
  if ((facts & trait.requires) !== trait.requires || (owner.spentTraits & trait.roundBit) !== 0) return false;
  if (trait.guard !== null && !guardHolds(fight, trait.guard, owner, other, situation, other.conditions)) return false;
  return trait.pool === Pool.Unlimited || owner.uses[trait.pool] > 0;
}

/**
 * What a creature's standing traits add to one number, and to a `wider` one, against something with these keywords.
 * A replay shows each times `shown`.
 */
export function traitBonus(
  fight: Fight,
  owner: Creature,
  other: Creature,
  situation: number,
  stat: Stat,
  wider: Stat,
  shown: number,
  keywords = 0,
): number {
  if ((owner.traitStats & ((1 << stat) | (1 << wider))) === 0) return 0;
  return sumOfTraits(fight, owner, other, situation, stat, wider, shown, keywords);
}

/** @rare */
function sumOfTraits(
  fight: Fight,
  owner: Creature,
  other: Creature,
  situation: number,
  stat: Stat,
  wider: Stat,
  shown: number,
  keywords: number,
): number {
  const { passives } = owner.sheet;
  let total = 0;
  for (let index = 0; index < passives.length; index++) {
    const trait = passives[index];
    if (trait.against !== 0 && (trait.against & keywords) === 0) continue;
    const own = numberOf(fight, owner, other, trait.bonuses[stat]);
    const bonus = wider === stat ? own : own + numberOf(fight, owner, other, trait.bonuses[wider]);
    if (bonus === 0 || !traitApplies(fight, owner, trait, other, situation)) continue;
    total += bonus;
    fight.log?.modifier(trait.rule, shown * bonus, trait.name);
  }
  return total;
}

/** However many traits say so, one more die is rolled; and a better and a worse cancel. */
export function keepForAttack(fight: Fight, attacker: Creature, target: Creature, situation: number): Keep {
  if (!fight.rollsAttacksTwice) return Keep.Only;
  let ways = 0;
  for (const trait of attacker.sheet.passives)
    ways |= wayOf(fight, attacker, trait, target, situation, trait.attackRoll);
  for (const trait of target.sheet.passives) ways |= wayOf(fight, target, trait, attacker, situation, trait.enemyRoll);
  return (ways >> 2) - (ways & 1);
}

export function keepForSave(fight: Fight, creature: Creature): Keep {
  const { passives } = creature.sheet;
  let ways = 0;
  for (let index = 0; index < passives.length; index++)
    ways |= wayOf(fight, creature, passives[index], creature, 0, passives[index].saveRoll);
  return (ways >> 2) - (ways & 1);
}

/** 1 for the worse die, and 4 for the better. */
function wayOf(fight: Fight, owner: Creature, trait: Trait, other: Creature, situation: number, keep: Keep): number {
  if (keep === Keep.Only || !traitApplies(fight, owner, trait, other, situation)) return 0;
  fight.log?.mention(trait.rule);
  return 1 << (keep + 1);
}

/** Whether an ally who shares its combat advantage could now strike this target with it. @rare */
export function isLentAdvantage(fight: Fight, attacker: Creature, target: Creature): boolean {
  for (const ally of attacker.allies) {
    const { basic, passives } = ally.sheet;
    if (ally === attacker || !ally.isUp || basic === null || reachTo(fight, ally.place, target) > basic.range) continue;
    for (const trait of passives) {
      if (trait.lendsAdvantage === 0 || !canReachAlly(fight, ally.place, attacker, trait.lendsAdvantage)) continue;
      const hasIt = isLimited(target, Limit.GrantsMeleeAdvantage) || flanksFrom(fight, ally, ally.place, target);
      if (hasIt && traitApplies(fight, ally, trait, target, 0)) return true;
    }
  }
  return false;
}

export function spendTrait(owner: Creature, trait: Trait): void {
  owner.spentTraits |= trait.roundBit;
  if (trait.pool !== Pool.Unlimited) owner.uses[trait.pool]--;
}

export function fireTraits(fight: Fight, owner: Creature, trigger: Trigger, other: Creature, situation: number): void {
  for (const trait of owner.sheet.reactions) {
    if (
      trait.trigger !== trigger ||
      isSettled(fight, trigger) ||
      !(trait.evenIfDown || other.isUp) ||
      !traitApplies(fight, owner, trait, other, situation)
    )
      continue;
    if (wouldMarkAmiss(fight, owner, trait, other)) continue;
    // An earlier trait may have cost the rider its seat, and the mount's attacks with it.
    if (trait.fromMount && owner.mount === null) continue;
    if (isLimited(owner, Limit.NoActions) && strikesFromStance(trait)) continue;
    if (trait.immediate && !hasImmediateAction(owner)) continue;
    const user = trait.fromMount ? owner.body : owner;
    if (isScarce(trait) && wouldBeWasted(fight, user, other, trait)) continue;
    if (trait.immediate) holderOfActions(owner).spentTraits |= RoundBit.Immediate;
    spendTrait(owner, trait);
    if (trait.immediate || trait.fromMount) fight.log?.note(trait.rule, owner, `uses ${trait.name}`);
    else fight.log?.credit(trait.rule);
    if (answersFailure(trigger)) fight.moment.marginShift += bestShift(fight, user, other, trait.effects, false);
    applyEffects(fight, user, other, trait.effects);
  }
}

/** Picking out enemies takes a will, unlike a stance that wards its owner, or burns whoever strikes it. @rare */
function strikesFromStance({ guard, effects, trigger }: Trait): boolean {
  if (guard === null || guard.stance === 0 || trigger === Trigger.Dropped) return false;
  for (let index = 0; index < effects.length; index++) if (effects[index].recipient >= Recipient.Enemy) return true;
  return false;
}

/** A trait that only marks is a choice. Nobody marks a friend, or takes an enemy from the friend who holds it. */
function wouldMarkAmiss(fight: Fight, owner: Creature, { effects }: Trait, other: Creature): boolean {
  if (effects.length !== 1 || effects[0].condition !== Condition.Marked) return false;
  if (other !== owner && other.sheet.side === owner.sheet.side) return true;
  const marker = markerOf(fight, other);
  return marker !== null && marker !== owner && marker.sheet.side === owner.sheet.side;
}

/** Lets the marker answer an attack that leaves it out. Returns whether the attacker can still go on. */
export function punishIgnoredMark(fight: Fight, attacker: Creature): boolean {
  const marker = markerOf(fight, attacker);
  if (marker !== null) fireTraits(fight, marker, Trigger.MarkIgnored, attacker, factsOfMarker(fight, marker, attacker));
  return attacker.isUp;
}

/** To a marker's trait, `melee` means that the marked creature is next to it. */
export function factsOfMarker(fight: Fight, marker: Creature, marked: Creature): number {
  const isNext = reachTo(fight, marker.place, marked) <= 1 && !isWalledFrom(fight, marker.place, marked.place);
  return isNext ? Situation.Melee : 0;
}

export function hasImmediateAction(owner: Creature): boolean {
  return (holderOfActions(owner).spentTraits & RoundBit.Immediate) === 0 && canReact(owner);
}

/** A pair on one set of actions has one immediate action too, which the rider holds. */
function holderOfActions(owner: Creature): Creature {
  return owner.sheet.sharesActions ? (owner.rider ?? owner) : owner;
}
