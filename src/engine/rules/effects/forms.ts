import { Places, xOf, yOf } from '../../grid/geometry/place.js';
import { Condition, Health, History } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Pool } from '../../program/power.js';
import { SummonsKind } from '../../program/program.js';
import { type Creature, Slot, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { holdsTheField, setHealth } from '../health/health.js';
import { isFree, moveAside, settleAt } from '../movement/space.js';
import { swapInOrder } from '../turn/initiative.js';
import { refit } from '../turn/set-up.js';
import { setCondition } from './conditions.js';
import { effectIn, setClock, setEffect, sourceIn, takeSlot } from './lasting.js';
import { refreshModifier } from './stacking.js';
import { nextSummons } from './summons.js';

/**
 * One of a creature's summons takes its place, its turn and what others have laid on it, and keeps its side in the fight.
 * With `hp` above 0 it has that many hit points. @rare
 */
export function become(fight: Fight, old: Creature, effect: Effect, hp: number): void {
  const next = nextSummons(old, effect);
  if (next === null || old.inside !== 0 || old.health === Health.Fled || old.health === Health.Away) return;
  const { actions, place, isUp } = old;
  fight.log?.note(effect.rule, old, `becomes ${next.sheet.name}`);
  makeHeir(fight, next, old);
  if (hp > 0) next.hp = Math.min(hp, next.maxHp);
  if (!old.isGone) {
    passOn(fight, old, next);
    setHealth(fight, old, Health.Away, effect.rule);
  }
  const at = next.footing === null ? place : next.footing.placeAt(xOf(place), yOf(place));
  if (next.footing === null || (at !== Places.Nowhere && isFree(fight, next, at))) settleAt(fight, next, at);
  else moveAside(fight, next, place);
  setHealth(fight, next, Health.Good, effect.rule);
  swapInOrder(fight, old, next);
  if (fight.active !== old.index || !isUp) return;
  fight.active = next.index;
  next.actions = actions;
  next.turnFlags = old.turnFlags & TurnFlag.SpentActionPoint;
}

/** The next free copy of its original, if there is one. */
export function nextCopy({ sheet, index, allies }: Creature): Creature | null {
  const original = sheet.summonsKind === SummonsKind.Copy ? sheet.summoner : index;
  for (const ally of allies)
    if (ally.sheet.summoner === original && ally.sheet.summonsKind === SummonsKind.Copy && ally.isGone) return ally;
  return null;
}

/** A copy appears beside it, and each has half of its hit points. Both keep their side in the fight. @rare */
export function split(fight: Fight, whole: Creature, { rule }: Effect): void {
  const half = nextCopy(whole);
  if (half === null || !whole.isUp || whole.hp < 2) return;
  fight.log?.note(rule, whole, `splits off ${half.sheet.name}`);
  makeHeir(fight, half, whole);
  whole.hp >>= 1;
  half.hp = whole.hp;
  if (fight.board === null) settleAt(fight, half, whole.place);
  else moveAside(fight, half, whole.place);
  setHealth(fight, half, Health.Good, rule);
}

function makeHeir(fight: Fight, heir: Creature, from: Creature): void {
  refit(fight, heir);
  if (holdsTheField(from)) heir.history |= History.Successor;
  setCondition(fight, heir, Condition.FlatFooted | Condition.Surprised, false);
}

function passOn(fight: Fight, old: Creature, next: Creature): void {
  for (let slot = 0; slot < old.effectCount && next.effectCount < fight.program.effectSlots; slot++) {
    if (sourceIn(fight, old, slot) === old) continue;
    const taken = takeSlot(fight, next);
    for (let field = 0; field < Slot.Stride; field++)
      next.slots[taken * Slot.Stride + field] = old.slots[slot * Slot.Stride + field];
    setEffect(next, taken, effectIn(fight, old, slot));
    refreshModifier(fight, next, effectIn(fight, old, slot));
  }
  for (const creature of fight.creatures) {
    if (creature.markedBy === old.index) creature.markedBy = next.index;
    for (let slot = 0; slot < creature.effectCount; slot++) {
      const start = slot * Slot.Stride;
      if (creature.slots[start + Slot.Source] === old.index) creature.slots[start + Slot.Source] = next.index;
      if (creature.slots[start + Slot.Clock] === old.index) setClock(fight, creature, slot, next);
    }
  }
  for (const spent of old.sheet.attacks)
    for (const { name, pool } of next.sheet.attacks)
      if (name === spent.name && pool !== Pool.Unlimited && spent.pool !== Pool.Unlimited)
        next.uses[pool] = old.uses[spent.pool];
  next.markedBy = old.markedBy;
  next.temporaryHp = old.temporaryHp;
  next.baseConditions |= old.baseConditions & Condition.Prone;
}
