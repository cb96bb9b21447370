import { Places } from '../../grid/geometry/place.js';
import { Health, History } from '../../program/condition.js';
import { Action, Aim, Mode, type Power } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { ActionKind, type Intent } from '../../state/intent.js';
import { makeAreaAttack } from '../attack/area.js';
import { makeAttack } from '../attack/attack.js';
import { charge } from '../attack/charge.js';
import { coupDeGrace } from '../attack/coup-de-grace.js';
import { dragAlong, tryToEscape } from '../attack/grab.js';
import { tryStunt } from '../attack/improvise.js';
import { attackOnTheMove, takesAim } from '../attack/on-the-move.js';
import { canReachAlly } from '../attack/position.js';
import { smashCover } from '../attack/smash.js';
import { canBeSundered, sunder } from '../attack/sunder.js';
import { refreshAuras } from '../effects/auras.js';
import { applyEffects, applyOwnEffects } from '../effects/effects.js';
import { answerEvents, answerMove } from '../effects/events.js';
import { endEffect, slotToShakeOff } from '../effects/lasting.js';
import { strain } from '../health/dying.js';
import { climb } from '../movement/climbing.js';
import { flyby, haltDescent } from '../movement/flight.js';
import { closeUp } from '../movement/formation.js';
import { moveFreely } from '../movement/free-movement.js';
import { canMount, seat, unseat } from '../movement/mount.js';
import { advance, followPath, takeStep, walkingSpeed, withdraw } from '../movement/movement.js';
import { mayPassTo, passThrough } from '../movement/passing-through.js';
import { standingAction, standUp } from '../movement/prone.js';
import { openDoor } from '../terrain/doors.js';
import { canSpendActionPoint, pay, payerFor, spendActionPoint, spendUse, takeUpExtraActions } from './actions.js';
import { risksBlows } from './casting.js';
import { readyAttack } from './ready.js';
import { share } from './turn.js';

/** Checks an intent against the rules and carries it out. An illegal one is a fault in tactics, and throws. */
export function perform(fight: Fight, intent: Intent): void {
  const from = fight.answersMoves ? intent.actor.place : Places.Nowhere;
  carryOut(fight, intent);
  if (fight.answersMoves && intent.actor.place !== from) answerMove(fight, intent.actor);
  if (fight.pendingEvents !== 0) answerEvents(fight);
  if (fight.canDrag) dragAlong(fight);
  if (fight.hasClingingAuras) refreshAuras(fight);
  if (fight.hasAbilities && payerFor(intent.actor).extraActions !== 0) takeUpExtraActions(payerFor(intent.actor));
}

function carryOut(fight: Fight, intent: Intent): void {
  const { actor, power } = intent;
  fight.log?.credit('mount.shared_actions', actor.joined !== 0 && actor.body.sheet.sharesActions);
  fight.log?.credit('mount.independent', actor.sheet.isMount && !actor.sheet.sharesActions);
  if (intent.kind !== ActionKind.Ready) fight.lastActionRound = fight.round;
  if (power === null) {
    manoeuvre(fight, intent);
    if (intent.kind === ActionKind.Mount || intent.kind === ActionKind.Dismount || intent.kind === ActionKind.Sunder)
      strain(fight, actor);
    return;
  }
  if (intent.kind === ActionKind.Charge) charge(fight, actor, intent.target, power);
  else if (intent.kind === ActionKind.Ready) readyAttack(fight, actor, power);
  else if (intent.kind === ActionKind.Flyby) flyby(fight, actor, intent.target);
  else if (intent.kind === ActionKind.Stunt) tryStunt(fight, actor, intent.amount, intent.target, intent.area);
  else if (intent.kind === ActionKind.CoupDeGrace) coupDeGrace(fight, actor, power, intent.target);
  else if (intent.kind === ActionKind.Smash) smashCover(fight, actor, power, intent.target);
  else usePower(fight, intent, power);
  // A readied attack tells on its maker when it is sprung.
  if (actor.health !== Health.Good && power.action >= Action.Standard && intent.kind !== ActionKind.Ready)
    strain(fight, actor);
}

function usePower(fight: Fight, intent: Intent, power: Power): void {
  const { actor, target } = intent;
  pay(actor, power.action);
  spendUse(actor, power);
  if (power.move !== null && power.mode === Mode.Melee) {
    attackOnTheMove(fight, intent, power, power.move);
    return;
  }
  if (power.move !== null && !takesAim(fight, intent, power, power.move)) return;
  if (power.provokes && !risksBlows(fight, actor, power)) return;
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

function manoeuvre(fight: Fight, intent: Intent): void {
  const { actor } = intent;
  switch (intent.kind) {
    case ActionKind.Move:
      pay(actor, Action.Move);
      followPath(fight, actor, intent.path, walkingSpeed(fight, actor));
      break;
    case ActionKind.Fly:
      moveFreely(fight, actor, intent.path);
      break;
    case ActionKind.PassThrough:
      demand(mayPassTo(fight, actor, intent.area), actor, 'pass through to there');
      passThrough(fight, actor, intent.area);
      break;
    case ActionKind.Halt:
      demand(actor.fallen > 0, actor, 'pull out of a fall');
      haltDescent(fight, actor);
      break;
    case ActionKind.Climb:
      climb(fight, actor, intent.amount);
      break;
    case ActionKind.Step:
      takeStep(fight, actor, intent.amount);
      break;
    case ActionKind.Advance:
      demand(intent.amount <= walkingSpeed(fight, actor), actor, 'advance that far');
      pay(actor, Action.Move);
      advance(fight, actor, intent.amount);
      break;
    case ActionKind.Stand:
      pay(actor, standingAction(fight));
      standUp(fight, actor);
      break;
    case ActionKind.Escape:
      tryToEscape(fight, actor);
      break;
    case ActionKind.ShakeOff:
      demand(slotToShakeOff(fight, actor) >= 0, actor, 'shake anything off');
      pay(actor, Action.Move);
      endEffect(fight, actor, slotToShakeOff(fight, actor));
      break;
    case ActionKind.Sunder:
      demand(fight.rules.sunder.attempt.enabled && canBeSundered(fight, intent.target), actor, 'sunder that');
      sunder(fight, actor, intent.target);
      break;
    case ActionKind.Withdraw:
      demand(fight.rules.attack.opportunity.withdraw, actor, 'withdraw');
      withdraw(fight, actor, intent.path);
      break;
    case ActionKind.SqueezeIn:
      closeUp(fight, actor, intent.target);
      break;
    case ActionKind.OpenDoor:
      openDoor(fight, actor, intent.amount);
      break;
    case ActionKind.Mount:
      climbOn(fight, actor);
      break;
    case ActionKind.Dismount:
      demand(actor.mount !== null, actor, 'dismount');
      pay(actor, Action.Standard);
      actor.history |= History.Dismounted;
      unseat(fight, actor, 'mount.mounting');
      break;
    case ActionKind.ActionPoint:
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

function demand(allowed: boolean, actor: Creature, attempt: string): asserts allowed {
  if (!allowed) throw new Error(`${actor.sheet.name} cannot ${attempt}`);
}
