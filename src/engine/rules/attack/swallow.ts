import { Condition } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Operation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import { Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { setCondition } from '../effects/conditions.js';
import { amountIn, effectIn, endEffect, isUnder, sourceIn, startEffect } from '../effects/lasting.js';
import { setDownBeside, unseat } from '../movement/mount.js';

// One who is swallowed goes where its swallower goes. It can attack nobody else, and nobody else can reach it.

export function isInside(meal: Creature, swallower: Creature): boolean {
  return meal.inside === swallower.index + 1;
}

function countMeals(creature: Creature): number {
  let count = 0;
  for (const enemy of creature.enemies) if (isInside(enemy, creature)) count++;
  return count;
}

export function canSwallow(swallower: Creature, target: Creature, { room }: Effect): boolean {
  const isFoe = swallower.sheet.side !== target.sheet.side;
  return (
    isFoe &&
    swallower.isUp &&
    (swallower.inside | target.inside) === 0 &&
    countMeals(swallower) < room &&
    countMeals(target) === 0
  );
}

export function swallowWhole(fight: Fight, swallower: Creature, target: Creature, effect: Effect): void {
  if (!canSwallow(swallower, target, effect) || (effect.condition & target.immuneConditions) !== 0) return;
  if (target.joined !== 0) unseat(fight, target.rider ?? target, 'mount.forced');
  if (target.isGone) return;
  setCondition(fight, target, Condition.Airborne | Condition.Climbing | Condition.Clumsy | Condition.Squeezing, false);
  target.fallen = 0;
  target.inside = swallower.index + 1;
  fight.notePresence(target);
  if (fight.board !== null) fight.relocate(target, swallower.place);
  fight.rearrange();
  startEffect(fight, swallower, target, effect);
  if (!isUnder(target, effect)) comeOut(fight, target);
}

/** Once the effect has ended. */
export function comeOut(fight: Fight, creature: Creature): void {
  const swallower = fight.creatures[creature.inside - 1];
  creature.inside = 0;
  fight.notePresence(creature);
  fight.rearrange();
  if (!creature.isGone) setDownBeside(fight, creature, swallower);
}

/** Damage from within counts towards cutting a way out. A swallower that is down holds nobody. */
export function cutOut(fight: Fight, meal: Creature, damage: number): void {
  for (let slot = meal.effectCount - 1; slot >= 0; slot--) {
    if (effectIn(fight, meal, slot).operation !== Operation.Swallow) continue;
    meal.slots[slot * Slot.Stride + Slot.Amount] -= damage;
    if (amountIn(meal, slot) <= 0 || !sourceIn(fight, meal, slot).isUp) endEffect(fight, meal, slot);
    return;
  }
}
