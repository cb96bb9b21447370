import { NO_ROUTE } from '../grid/router.js';
import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Action, Aim, type Effect, Operation, type Power } from '../model/power.js';
import { Help } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { needsFirstAid } from '../rules/first-aid.js';
import { canReachAlly } from '../rules/position.js';
import { effectsWorth } from './effect-worth.js';
import type { Mind } from './mind.js';
import { findRoute, squaresBefore } from './routes.js';
import { offerPower } from './strikes.js';
import { isWilling } from './worth.js';

export function isFirstAid(power: Power): boolean {
  return power.effects[0].operation === Operation.FirstAid;
}

/** Healing, first aid and boons: either those that leave the standard action free, or those that take it. */
export function considerSupport(mind: Mind, actor: Creature, quick: boolean): void {
  for (const power of actor.sheet.supports) {
    if (power.action < Action.Standard !== quick || !canAfford(actor, power.action) || !isWilling(actor, power))
      continue;
    // A quick power is not worth trading the standard action for.
    if (quick && power.action !== Action.Free && (actor.actions & (Action.Minor | Action.Move)) === 0) continue;
    if (power.aim === Aim.Self) offerPower(mind, effectsWorth(mind, actor, actor, power.effects), actor, power, actor);
    else if (power.aim === Aim.Allies) offerPower(mind, worthOnAllies(mind, actor, power), actor, power, actor);
    else considerOnAllies(mind, actor, power);
  }
}

function considerOnAllies(mind: Mind, actor: Creature, power: Power): void {
  const needsHurt = isOnlyForTheHurt(power);
  const needsFallen = isFirstAid(power);
  for (const ally of actor.allies) {
    if (needsFallen ? ally.health !== Health.Good : !needsHurt || ally.isBloodied || !ally.isUp)
      considerOnAlly(mind, actor, power, ally);
  }
}

function isOnlyForTheHurt(power: Power): boolean {
  return power.effects.length === 1 && (isFirstAid(power) || isHealing(power.effects[0]));
}

function worthOnAllies(mind: Mind, actor: Creature, power: Power): number {
  let worth = 0;
  for (const ally of actor.allies) {
    if (ally.isUp && canReachAlly(mind.fight, actor.place, ally, power.range)) {
      worth += effectsWorth(mind, actor, ally, power.effects);
    }
  }
  return Math.min(worth, 1e9) | 0;
}

/** Whether the side's tactics allow this power on this patient. */
function mayHelp(mind: Mind, helper: Creature, power: Power, patient: Creature): boolean {
  if (patient.isGone) return false;
  if (isFirstAid(power)) {
    return helper.health <= Health.Staggered && helper.sheet.help !== Help.None && needsFirstAid(mind.fight, patient);
  }
  if (patient.health === Health.Good) return true;
  if (helper.sheet.help !== Help.Magic) return false;
  for (const effect of power.effects) if (isHealing(effect)) return true;
  return false;
}

function isHealing(effect: Effect): boolean {
  return effect.operation === Operation.Heal;
}

function considerOnAlly(mind: Mind, actor: Creature, power: Power, ally: Creature): void {
  // A party keeps its healing for its own members while they might need it.
  if ((ally.sheet.isMount && ally !== actor) || !mayHelp(mind, actor, power, ally)) return;
  const worth = effectsWorth(mind, actor, ally, power.effects);
  if (worth <= mind.worth) return;
  if (ally === actor || canReachAlly(mind.fight, actor.place, ally, power.range)) {
    offerPower(mind, worth, actor, power, ally);
    return;
  }
  if (power.action < Action.Standard && ally.isUp) return;
  const squares = squaresBefore(mind, actor, power.action);
  const price = squares > 0 ? findRoute(mind, actor.body, ally.place, Math.max(1, power.range), squares) : NO_ROUTE;
  if (price !== NO_ROUTE) mind.offerMove(worth - price, actor.body);
}
