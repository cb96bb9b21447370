import { Limit } from '../../program/condition.js';
import { Affects, type Aura, Duration, type Effect, Trigger } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReachAlly, reachTo } from '../attack/position.js';
import { applyEffects, isSparedBy } from './effects.js';
import { guardHolds } from './guards.js';
import { effectIn, endEffect, isUnder, sourceIn, startEffect } from './lasting.js';

/** With no map, a smaller aura than this reaches only those who fight hand to hand. */
const WIDE_AURA = 3;

/** Auras of one name do not add up, so only the first that reaches a creature counts. */
export function feelAuras(fight: Fight, creature: Creature, trigger: Trigger): void {
  for (const bearer of fight.auraBearers) {
    for (const aura of bearer.sheet.auras) {
      if (
        aura.trigger !== trigger ||
        !reaches(fight, bearer, aura, creature) ||
        isPreceded(fight, bearer, aura, creature)
      )
        continue;
      if ((creature.aurasMet & aura.onceBit) !== 0) continue;
      creature.aurasMet |= aura.onceBit;
      fight.log?.note('turn.actions', creature, `is within ${bearer.sheet.name}'s ${aura.name}`);
      applyEffects(fight, bearer, creature, aura.effects);
    }
  }
}

/** For a death or a cure. @rare */
export function alertAuras(fight: Fight, creature: Creature, trigger: Trigger): void {
  if (fight.isReacting || fight.isOver) return;
  fight.isReacting = true;
  feelAuras(fight, creature, trigger);
  fight.isReacting = false;
}

/** Ends what lasts only within an aura for those now outside, and then gives standing auras to those inside. @rare */
export function refreshAuras(fight: Fight): void {
  if (fight.isOver) return;
  for (const creature of fight.creatures) {
    if (creature.isGone) continue;
    for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
      if (slot >= creature.effectCount) continue;
      const effect = effectIn(fight, creature, slot);
      if (effect.duration === Duration.Inside && !stillHolds(fight, sourceIn(fight, creature, slot), effect, creature))
        endEffect(fight, creature, slot);
    }
    for (const bearer of fight.auraBearers)
      for (const aura of bearer.sheet.auras) if (aura.trigger === Trigger.Always) cling(fight, bearer, aura, creature);
  }
}

function cling(fight: Fight, bearer: Creature, aura: Aura, creature: Creature): void {
  for (const effect of aura.effects)
    if (!isUnder(creature, effect) && holds(fight, bearer, aura, effect, creature))
      startEffect(fight, bearer, creature, effect);
}

function stillHolds(fight: Fight, bearer: Creature, effect: Effect, creature: Creature): boolean {
  for (const aura of bearer.sheet.auras)
    for (const own of aura.effects) if (own.id === effect.id) return holds(fight, bearer, aura, effect, creature);
  return false;
}

function holds(fight: Fight, bearer: Creature, aura: Aura, effect: Effect, creature: Creature): boolean {
  if (!reaches(fight, bearer, aura, creature) || isPreceded(fight, bearer, aura, creature)) return false;
  if (isSparedBy(fight, bearer, creature, effect)) return false;
  return effect.guard === null || guardHolds(fight, effect.guard, bearer, creature, 0, creature.conditions);
}

function isPreceded(fight: Fight, bearer: Creature, aura: Aura, creature: Creature): boolean {
  for (const earlier of fight.auraBearers) {
    if (earlier === bearer) break;
    for (const other of earlier.sheet.auras)
      if (other.name === aura.name && reaches(fight, earlier, other, creature)) return true;
  }
  return false;
}

function reaches(fight: Fight, bearer: Creature, aura: Aura, creature: Creature): boolean {
  const isAlly = bearer.sheet.side === creature.sheet.side;
  if (!bearer.isUp || bearer === creature || (aura.affects & (isAlly ? Affects.Allies : Affects.Enemies)) === 0)
    return false;
  if (((bearer.limits | creature.limits) & Limit.OutOfReach) !== 0) return false;
  if (fight.board === null && fight.engaged !== 0)
    return aura.radius >= WIDE_AURA || !(creature.sheet.shoots || bearer.sheet.shoots);
  if (fight.board === null && !isAlly) return reachTo(fight, bearer.place, creature) <= aura.radius;
  return canReachAlly(fight, bearer.place, creature, aura.radius);
}
