import { Condition, Limit } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import type { Effect, Power } from '../../program/power.js';
import { Action, Defence, Duration, Mode, Operation } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { checkBonus, checkMargin } from '../checks.js';
import { has, isLimited, setCondition } from '../effects/conditions.js';
import { winsOpposed } from '../effects/contests.js';
import { effectIn, endEffect, sourceIn, startEffect } from '../effects/lasting.js';
import { abilityModifier } from '../health/constitution.js';
import { knockProne } from '../movement/prone.js';
import { moveAside } from '../movement/space.js';
import { pay } from '../turn/actions.js';
import { reachTo } from './position.js';

const MEDIUM = 4;

export function trip(fight: Fight, source: Creature, target: Creature, bonus: number): void {
  const { enabled, per_size } = fight.rules.attack.grab;
  const { str, dexModifier, size, feats } = target.sheet;
  if (!enabled || has(target, Condition.Prone) || (feats & Feat.ImmuneToTrips) !== 0) return;
  const footing = Math.max(abilityModifier(str), dexModifier) + per_size * (size - MEDIUM);
  if (winsOpposed(fight, 'attack.grab', 'trip', source, bonus, target, footing)) knockProne(fight, target);
}

/** For a hit that can grab. */
export function grab(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const { enabled, opposed } = fight.rules.attack.grab;
  if (!enabled) return;
  const isContested = opposed && target.isUp && grabOn(fight, target, source) < 0;
  if (isContested && (hasHandsFull(fight, source, effect) || !winsGrapple(fight, 'hold', source, target))) return;
  if (effect.amount.flat > 1 && grabOn(fight, target, source) < 0 && hasHandsFull(fight, source, effect)) return;
  startEffect(fight, source, target, fight.program.effects[effect.hold]);
  if (opposed && grabOn(fight, target, source) >= 0) setCondition(fight, source, effect.condition, true);
}

export function winsGrapple(fight: Fight, attempt: string, actor: Creature, rival: Creature): boolean {
  return winsOpposed(fight, 'attack.grab', attempt, actor, actor.sheet.grapple, rival, rival.sheet.grapple);
}

/** Whether it already holds as many as this effect can. */
function hasHandsFull(fight: Fight, holder: Creature, effect: Effect): boolean {
  let held = 0;
  for (const enemy of holder.enemies) {
    const slot = enemy.isUp ? grabOn(fight, enemy, holder) : -1;
    if (slot >= 0 && effectIn(fight, enemy, slot).id === effect.hold) held++;
  }
  return held >= effect.amount.flat;
}

/** The held can fight only their holder, and not with a weapon for two hands. A full mouth bites nobody else. @rare */
export function isBarredByGrapple(fight: Fight, attacker: Creature, power: Power, target: Creature): boolean {
  if (isLimited(attacker, Limit.Held) && attacker.inside === 0) {
    const isUnwieldy = power.wielded && attacker.sheet.weapon?.isTwoHanded === true;
    if (isUnwieldy || power.mode === Mode.Ranged) return true;
    if (power.mode === Mode.Melee && grabOn(fight, attacker) >= 0 && grabOn(fight, attacker, target) < 0) return true;
  }
  return power.grab !== null && grabOn(fight, target, attacker) < 0 && hasHandsFull(fight, attacker, power.grab);
}

/** Against someone that it holds, the attack that grabbed is a grapple check. */
export function isWrestling(fight: Fight, attacker: Creature, power: Power, target: Creature): boolean {
  return power.grab !== null && fight.rules.attack.grab.opposed && grabOn(fight, target, attacker) >= 0;
}

/** A holder drops the fallen, and is free once it holds nobody. */
export function letGo(fight: Fight, holder: Creature): void {
  let holds = false;
  for (const enemy of holder.enemies) {
    for (
      let slot = grabOn(fight, enemy, holder);
      slot >= 0 && (!enemy.isUp || enemy.inside !== 0);
      slot = grabOn(fight, enemy, holder)
    )
      endEffect(fight, enemy, slot);
    holds ||= grabOn(fight, enemy, holder) >= 0;
  }
  if (!holds) setCondition(fight, holder, fight.program.holding, false);
}

/** The first slot that lasts until the creature escapes this holder, or any; or else -1. */
export function grabOn(fight: Fight, creature: Creature, holder: Creature | null = null): number {
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (
      effectIn(fight, creature, slot).duration === Duration.Escape &&
      (holder === null || sourceIn(fight, creature, slot) === holder)
    )
      return slot;
  return -1;
}

export function countHeld(fight: Fight, holder: Creature): number {
  let count = 0;
  for (const enemy of holder.enemies) if (enemy.isUp && grabOn(fight, enemy, holder) >= 0) count++;
  return count;
}

/** It lets go of all that it holds or has swallowed. @rare */
export function release(fight: Fight, holder: Creature): void {
  for (const enemy of holder.enemies) {
    for (let slot = enemy.effectCount - 1; slot >= 0; slot--) {
      if (slot >= enemy.effectCount || sourceIn(fight, enemy, slot) !== holder) continue;
      const { duration, operation } = effectIn(fight, enemy, slot);
      if (duration === Duration.Escape || operation === Operation.Swallow) endEffect(fight, enemy, slot);
    }
  }
  if (has(holder, fight.program.holding)) letGo(fight, holder);
}

/** After an action, those in a hold that drags are set down beside their holders. @rare */
export function dragAlong(fight: Fight): void {
  for (const creature of fight.creatures) {
    for (let slot = 0; slot < creature.effectCount && fight.board !== null; slot++) {
      const { drags, duration, squares: reach } = effectIn(fight, creature, slot);
      const holder = sourceIn(fight, creature, slot);
      if (!drags || duration !== Duration.Escape || !holder.isUp || reachTo(fight, holder.place, creature) <= reach)
        continue;
      if (creature.joined !== 0 || isLimited(creature, Limit.Unmovable) || has(holder, Condition.Airborne)) continue;
      fight.log?.note('attack.grab', creature, `is dragged along by ${holder.sheet.name}`);
      moveAside(fight, creature, holder.place);
    }
  }
}

export function escapeAction(fight: Fight): Action {
  return fight.rules.attack.grab.opposed ? Action.Standard : Action.Move;
}

export function tryToEscape(fight: Fight, creature: Creature): void {
  const slot = grabOn(fight, creature);
  if (slot < 0) throw new Error(`${creature.sheet.name} is not held`);
  pay(creature, escapeAction(fight));
  creature.turnFlags |= TurnFlag.TriedEscape;
  const holder = sourceIn(fight, creature, slot);
  if (!breaksFree(fight, creature, holder)) return;
  for (let held = grabOn(fight, creature, holder); held >= 0; held = grabOn(fight, creature, holder))
    endEffect(fight, creature, held);
  if (has(holder, fight.program.holding)) letGo(fight, holder);
}

function breaksFree(fight: Fight, creature: Creature, holder: Creature): boolean {
  if (fight.rules.attack.grab.opposed) return winsGrapple(fight, 'escape', creature, holder);
  const { defences } = holder.sheet;
  const base = fight.rules.check.defences.enabled ? 0 : 10;
  const byForce =
    checkBonus(creature, Skill.Athletics) - defences[Defence.Fortitude] >=
    checkBonus(creature, Skill.Acrobatics) - defences[Defence.Reflex];
  const dc = base + defences[byForce ? Defence.Fortitude : Defence.Reflex];
  return (
    checkMargin(
      fight,
      creature,
      byForce ? Skill.Athletics : Skill.Acrobatics,
      dc,
      'attack.grab',
      `tries to escape ${holder.sheet.name}`,
    ) >= 0
  );
}

/** A hold ends once the holder is down, senseless or out of reach. */
export function loosenGrabs(fight: Fight, creature: Creature): void {
  if (has(creature, fight.program.holding)) letGo(fight, creature);
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const { duration, squares: reach } = effectIn(fight, creature, slot);
    if (duration !== Duration.Escape) continue;
    const holder = sourceIn(fight, creature, slot);
    if (!holder.isUp || isLimited(holder, Limit.NoActions) || reachTo(fight, holder.place, creature) > reach)
      endEffect(fight, creature, slot);
  }
}
