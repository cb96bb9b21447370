import { Places } from '../../../grid/geometry/place.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Condition, Health, Limit } from '../../../program/condition.js';
import { Action, Aim, type Effect, Operation, type Power, Recipient } from '../../../program/power.js';
import { Help } from '../../../program/program.js';
import { meanOf } from '../../../rules/amounts.js';
import { canReachAlly } from '../../../rules/attack/position.js';
import { has, isLimited } from '../../../rules/effects/conditions.js';
import { needsFirstAid } from '../../../rules/health/first-aid.js';
import { stepTarget } from '../../../rules/movement/movement.js';
import { roomAt } from '../../../rules/movement/space.js';
import { Borne, type Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { isIllTimed } from '../../value/boons.js';
import { effectsWorth } from '../../value/effect-worth.js';
import { exposureAt } from '../../value/exposure.js';
import { wantsCure } from '../../value/help-worth.js';
import { cureForgone, favoured, isFavourite, isUsable } from '../../value/outlook.js';
import { canStepBefore, findRoute, offerStep, squaresBefore } from '../moves/routes.js';
import { offerPower } from './strikes.js';

export function isFirstAid(power: Power): boolean {
  return power.effects[0].operation === Operation.FirstAid;
}

/** Healing, first aid and boons: either those that leave the standard action free, or those that take it. */
export function considerSupport(planner: Planner, actor: Creature, quick: boolean): void {
  const { quickSupports, slowSupports } = planner.profileOf(actor);
  for (const power of quick ? quickSupports : isLimited(actor, Limit.OneAction) ? actor.sheet.supports : slowSupports) {
    if (takesTheTurn(actor, power) === quick || !isUsable(planner, actor, power)) continue;
    // A quick power is not worth trading the standard action for.
    if (quick && power.action !== Action.Free && (actor.actions & (power.action | Action.Move)) === 0) continue;
    if (wouldStrain(actor, power) && !isHealing(power.effects[0])) continue;
    if (isIllTimed(planner, actor, power) && !isFavourite(actor, power)) continue;
    if (power.aim === Aim.Self && wastesACure(planner, actor, power, actor)) continue;
    if (power.aim === Aim.Self)
      offerPower(
        planner,
        netWorth(planner, actor, power, effectsWorth(planner, actor, actor, power.effects)),
        actor,
        power,
        actor,
      );
    else if (power.aim === Aim.Allies)
      offerPower(planner, netWorth(planner, actor, power, worthOnAllies(planner, actor, power)), actor, power, actor);
    else considerOnAllies(planner, actor, power);
  }
}

/** The disabled would drop for it, unless it cures them. */
function wouldStrain({ health }: Creature, { action }: Power): boolean {
  return health >= Health.Disabled && action >= Action.Standard;
}

function takesTheTurn(actor: Creature, { action }: Power): boolean {
  return (
    action >= Action.Standard ||
    (action !== Action.Free && isLimited(actor, Limit.OneAction) && (actor.actions & Action.Standard) !== 0)
  );
}

/** Moving up or readying a blow has no worth of its own to weigh against a trifle, so a trifle gets no standard action. */
function netWorth(planner: Planner, actor: Creature, power: Power, worth: number): number {
  const net = power.spell && worth > 0 ? worth - cureForgone(planner, actor, power) : worth;
  const isTrifle =
    takesTheTurn(actor, power) && actor.health === Health.Good && net < 0.4 * planner.profileOf(actor).threat;
  return favoured(planner, actor, power, isTrifle ? 0 : net);
}

function considerOnAllies(planner: Planner, actor: Creature, power: Power): void {
  const needsFallen = isFirstAid(power);
  const { operation, recipient } = power.effects[0];
  const needsSave = operation === Operation.GrantSave && recipient === Recipient.Target && doesOneThing(power);
  for (const ally of actor.allies) {
    if (needsSave && !ally.bears(Borne.EndsOnSave) && !isFavourite(actor, power)) continue;
    if (needsFallen ? ally.health !== Health.Good : !wastesACure(planner, actor, power, ally))
      considerOnAlly(planner, actor, power, ally);
  }
}

function doesOneThing({ effects }: Power): boolean {
  return effects.length + effects[0].companions.length === 1;
}

/** Whether it is a cure that the patient can do without. Nobody spends a surge for what comes with one. */
function wastesACure({ fight }: Planner, healer: Creature, power: Power, patient: Creature): boolean {
  const cure = power.effects[0];
  if (!isHealing(cure) || !(cure.spendsSurge || doesOneThing(power))) return false;
  return !wantsCure(patient, cure, meanOf(fight, healer, patient, cure.amount)) && !isFavourite(healer, power);
}

function worthOnAllies(planner: Planner, actor: Creature, power: Power): number {
  let worth = 0;
  for (const ally of actor.allies) {
    if (ally.isUp && canReachAlly(planner.fight, actor.place, ally, power.range)) {
      worth += effectsWorth(planner, actor, ally, power.effects);
    }
  }
  return Math.min(worth, 1e9) | 0;
}

/** Whether the side's tactics allow this power on this patient. */
function mayHelp(planner: Planner, helper: Creature, power: Power, patient: Creature): boolean {
  if (patient.isGone || (helper !== patient && wouldStrain(helper, power))) return false;
  if (isFirstAid(power)) {
    return (
      helper.health <= Health.Staggered && helper.sheet.help !== Help.None && needsFirstAid(planner.fight, patient)
    );
  }
  if (patient.health === Health.Good) return true;
  if (helper.sheet.help !== Help.Magic) return false;
  for (const effect of power.effects) if (isHealing(effect) || effect.operation === Operation.End) return true;
  return false;
}

function isHealing(effect: Effect): boolean {
  return effect.operation === Operation.Heal;
}

function considerOnAlly(planner: Planner, actor: Creature, power: Power, ally: Creature): void {
  // A party keeps its healing for its own members while they might need it.
  if ((ally.sheet.isMount && ally !== actor) || !mayHelp(planner, actor, power, ally)) return;
  const worth = netWorth(planner, actor, power, effectsWorth(planner, actor, ally, power.effects));
  if (worth <= planner.worth) return;
  if (ally === actor || canReachAlly(planner.fight, actor.place, ally, power.range)) {
    offerPower(planner, worth, actor, power, ally);
    return;
  }
  if ((power.action < Action.Standard && ally.isUp) || planner.doorway?.post === actor.place) return;
  if (planner.fight.board !== null && canStepBefore(planner, actor, power.action))
    considerSteppingTo(planner, actor, ally, power, worth);
  // What takes a full round has to wait for its next turn.
  const mustWait = power.action === Action.FullRound;
  const squares = squaresBefore(planner, actor, mustWait ? Action.Standard : power.action);
  const price = squares > 0 ? findRoute(planner, actor.body, ally.place, Math.max(1, power.range), squares) : NO_ROUTE;
  if (price === NO_ROUTE) return;
  // A flier who comes down among them gives up what kept it safe.
  const exposure = planner.keepsRange ? exposureAt(planner, actor, ally.place) : 0;
  const risk = has(actor.body, Condition.Airborne) ? 4 * Math.min(exposure, 1e8) : exposure >> 1;
  planner.offerMove((mustWait ? worth >> 1 : worth) - price - risk, actor.body);
}

/** A step draws no blows, as a move would. Among equal squares, it takes one out of the melee. @rare */
function considerSteppingTo(planner: Planner, helper: Creature, ally: Creature, { range }: Power, worth: number): void {
  const { body } = helper;
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(planner.fight, body, direction);
    if (to === Places.Nowhere || !canReachAlly(planner.fight, to, ally, range)) continue;
    const price = planner.dangers.priceAt(body, to) + 30 * Math.max(0, 3 - roomAt(helper, to));
    offerStep(planner, worth - price, body, direction);
  }
}
