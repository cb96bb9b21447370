import { Condition, History } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Action } from '../model/power.js';
import { canAfford, payerFor } from '../rules/actions.js';
import { has } from '../rules/conditions.js';
import { mustFlyOn } from '../rules/flight.js';
import { canMount } from '../rules/mount.js';
import type { Mind } from './mind.js';
import { considerStrikes } from './strikes.js';

/** Rounds in which nobody has done anything, before a rider gives up on getting through mounted. */
const ROUNDS_OF_WAITING = 2;

/** Returns true where being half of a pair settles what a creature does next, even if that is nothing. */
export function considerSaddle(mind: Mind, actor: Creature): boolean {
  if (
    actor.sheet.sendsMountIn &&
    actor.mount !== null &&
    !has(actor.mount, Condition.Airborne) &&
    canAfford(actor, Action.Standard)
  ) {
    return mind.insist(Deed.Dismount, actor);
  }
  const { rider } = actor;
  if (rider === null || rider.sheet.sendsMountIn || !mind.profileOf(rider).prefersRange) return false;
  // A shooter's mount goes where its rider steers it, and fights only what comes within reach.
  considerStrikes(mind, actor, mind.profileOf(actor).melee);
  considerStrikes(mind, actor, mind.profileOf(actor).ranged);
  return true;
}

/** Whether this half of a pair, or a creature alone, has the last word on where it ends the turn. */
export function steersLast(mind: Mind, actor: Creature): boolean {
  const { mount, rider } = actor;
  if (mount !== null) return payerFor(mount) === actor || mind.keepsRange;
  return rider === null || !mind.profileOf(rider).prefersRange || mustFlyOn(mind.fight, actor);
}

/** Worth a standard action when there is nothing to attack yet, unless it got off to go where the mount could not. */
export function wantsToMount(mind: Mind, rider: Creature): boolean {
  const { fight } = mind;
  return (
    fight.engaged === 0 &&
    !rider.sheet.sendsMountIn &&
    canMount(fight, rider) &&
    (rider.history & History.Dismounted) === 0
  );
}

/** Its mount is held fast, or too big for the way ahead. */
export function isHeldBackByMount(mind: Mind, rider: Creature): boolean {
  const { fight } = mind;
  const { mount } = rider;
  if (
    mount === null ||
    fight.board === null ||
    has(mount, Condition.Airborne) ||
    (mount.turnFlags & TurnFlag.Moved) !== 0
  )
    return false;
  return fight.round - fight.lastDeedRound >= ROUNDS_OF_WAITING;
}
