import { Health, History } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Deed, type Intent } from '../model/intent.js';
import { Action, Aim, Mode, type Power } from '../model/power.js';
import { canSpendActionPoint, pay, spendActionPoint, spendUse } from './actions.js';
import { makeAreaAttack } from './area.js';
import { makeAttack } from './attack.js';
import { charge } from './charge.js';
import { climb } from './climbing.js';
import { coupDeGrace } from './coup-de-grace.js';
import { strainWhileDisabled } from './dying.js';
import { applyEffects, applyOwnEffects } from './effects.js';
import { answerEvents } from './events.js';
import { flyby, haltDescent } from './flight.js';
import { closeUp } from './formation.js';
import { moveFreely } from './free-movement.js';
import { tryToEscape } from './grab.js';
import { tryStunt } from './improvise.js';
import { followsInjuryRules, saveAtZero } from './injury.js';
import { endEffect, slotToShakeOff } from './lasting.js';
import { canMount, seat, unseat } from './mount.js';
import { advance, followPath, takeStep, walkingSpeed, withdraw } from './movement.js';
import { provokeByAction } from './opportunity.js';
import { canReachAlly } from './position.js';
import { standingAction, standUp } from './prone.js';
import { readyAttack } from './ready.js';
import { smashCover } from './smash.js';
import { canBeSundered, sunder } from './sunder.js';
import { share } from './turn.js';

/** Checks an intent against the rules and carries it out. An illegal one is a fault in tactics, and throws. */
export function perform(fight: Fight, intent: Intent): void {
  carryOut(fight, intent);
  if (fight.pendingEvents !== 0) answerEvents(fight);
}

function carryOut(fight: Fight, intent: Intent): void {
  const { actor, power } = intent;
  fight.log?.credit('mount.shared_actions', actor.joined !== 0 && actor.body.sheet.sharesActions);
  fight.log?.credit('mount.independent', actor.sheet.isMount && !actor.sheet.sharesActions);
  if (intent.deed !== Deed.Ready) fight.lastDeedRound = fight.round;
  if (power === null) {
    manoeuvre(fight, intent);
    if (intent.deed === Deed.Mount || intent.deed === Deed.Dismount || intent.deed === Deed.Sunder)
      strain(fight, actor);
    return;
  }
  if (intent.deed === Deed.Charge) charge(fight, actor, intent.target, power);
  else if (intent.deed === Deed.Ready) readyAttack(fight, actor, power);
  else if (intent.deed === Deed.Flyby) flyby(fight, actor, intent.target);
  else if (intent.deed === Deed.Stunt) tryStunt(fight, actor, intent.amount, intent.target, intent.area);
  else if (intent.deed === Deed.CoupDeGrace) coupDeGrace(fight, actor, power, intent.target);
  else if (intent.deed === Deed.Smash) smashCover(fight, actor, power, intent.target);
  else usePower(fight, intent, power);
  if (actor.health !== Health.Good && power.action >= Action.Standard) strain(fight, actor);
}

function usePower(fight: Fight, intent: Intent, power: Power): void {
  const { actor, target } = intent;
  pay(actor, power.action);
  spendUse(actor, power);
  if (power.provokes) provokeByAction(fight, actor);
  if (!actor.isUp) return;
  if (power.aim !== Aim.Enemy) support(fight, actor, power, target);
  else if (power.mode === Mode.Area) makeAreaAttack(fight, actor, power, intent.area, target);
  else makeAttack(fight, actor, power, target, 0);
}

export function support(fight: Fight, actor: Creature, power: Power, target: Creature): void {
  fight.log?.watcher.onSupport?.(actor, power);
  const isOnAnother = power.aim === Aim.Ally && target !== actor;
  fight.log?.note('turn.actions', actor, `uses ${power.name}${isOnAnother ? ` on ${target.sheet.name}` : ''}`);
  if (power.aim === Aim.Allies) {
    for (const ally of actor.allies) {
      if (ally.isUp && canReachAlly(fight, actor.place, ally, power.range))
        applyEffects(fight, actor, ally, power.effects);
    }
  } else if (target === actor || fight.isOver || canReachAlly(fight, actor.place, target, power.range)) {
    // Once the fight is over, anyone can walk to anyone.
    applyEffects(fight, actor, target, power.effects);
  }
  applyOwnEffects(fight, actor, power.ownEffects);
}

/** What a standard action costs the disabled. The staggered act without risk. */
function strain(fight: Fight, actor: Creature): void {
  if (actor.health !== Health.Disabled && actor.health !== Health.Fair) return;
  if (!followsInjuryRules(fight, actor)) strainWhileDisabled(fight, actor);
  else if (fight.rules.injury.disabled.enabled) saveAtZero(fight, actor);
}

function manoeuvre(fight: Fight, intent: Intent): void {
  const { actor } = intent;
  switch (intent.deed) {
    case Deed.Move:
      pay(actor, Action.Move);
      followPath(fight, actor, intent.path, walkingSpeed(fight, actor));
      break;
    case Deed.Fly:
      moveFreely(fight, actor, intent.path);
      break;
    case Deed.Halt:
      demand(actor.fallen > 0, actor, 'pull out of a fall');
      haltDescent(fight, actor);
      break;
    case Deed.Climb:
      climb(fight, actor, intent.amount);
      break;
    case Deed.Step:
      takeStep(fight, actor, intent.amount);
      break;
    case Deed.Advance:
      demand(intent.amount <= walkingSpeed(fight, actor), actor, 'advance that far');
      pay(actor, Action.Move);
      advance(fight, actor, intent.amount);
      break;
    case Deed.Stand:
      pay(actor, standingAction(fight));
      standUp(fight, actor);
      break;
    case Deed.Escape:
      tryToEscape(fight, actor);
      break;
    case Deed.ShakeOff:
      demand(slotToShakeOff(fight, actor) >= 0, actor, 'shake anything off');
      pay(actor, Action.Move);
      endEffect(fight, actor, slotToShakeOff(fight, actor));
      break;
    case Deed.Sunder:
      demand(fight.rules.sunder.attempt.enabled && canBeSundered(fight, intent.target), actor, 'sunder that');
      sunder(fight, actor, intent.target);
      break;
    case Deed.Withdraw:
      demand(fight.rules.attack.opportunity.withdraw, actor, 'withdraw');
      withdraw(fight, actor, intent.path);
      break;
    case Deed.CloseRanks:
      closeUp(fight, actor, intent.target);
      break;
    case Deed.Mount:
      climbOn(fight, actor);
      break;
    case Deed.Dismount:
      demand(actor.mount !== null, actor, 'dismount');
      pay(actor, Action.Standard);
      actor.history |= History.Dismounted;
      unseat(fight, actor, 'mount.mounting');
      break;
    case Deed.ActionPoint:
      demand(canSpendActionPoint(actor), actor, 'spend an action point');
      spendActionPoint(fight, actor);
      break;
    default:
      demand(false, actor, 'do that');
  }
}

function climbOn(fight: Fight, rider: Creature): void {
  const mount = rider.partner;
  demand(mount !== null && canMount(fight, rider), rider, 'mount');
  pay(rider, Action.Standard);
  fight.log?.note('mount.mounting', rider, `mounts ${mount.sheet.name}`);
  seat(fight, rider, mount);
  if (mount.sheet.sharesActions) share(mount);
}

function demand(allowed: boolean, actor: Creature, deed: string): asserts allowed {
  if (!allowed) throw new Error(`${actor.sheet.name} cannot ${deed}`);
}
