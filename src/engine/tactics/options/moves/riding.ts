import { Condition, History } from '../../../program/condition.js';
import { Action } from '../../../program/power.js';
import { has } from '../../../rules/effects/conditions.js';
import { mustFlyOn } from '../../../rules/movement/flight.js';
import { canMount } from '../../../rules/movement/mount.js';
import { canAfford, payerFor } from '../../../rules/turn/actions.js';
import { type Creature, TurnFlag } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { considerShots } from '../attacks/shots.js';
import { considerBlows } from '../attacks/strikes.js';

/** Rounds in which nobody has done anything, before a rider gives up on getting through mounted. */
const ROUNDS_OF_WAITING = 2;

/** Returns true where being half of a pair settles what a creature does next, even if that is nothing. */
export function considerSaddle(planner: Planner, actor: Creature): boolean {
  if (
    actor.sheet.sendsMountIn &&
    actor.mount !== null &&
    !has(actor.mount, Condition.Airborne) &&
    canAfford(actor, Action.Standard)
  ) {
    return planner.insist(ActionKind.Dismount, actor);
  }
  const { rider } = actor;
  if (rider === null || rider.sheet.sendsMountIn || !planner.profileOf(rider).prefersRange) return false;
  // A shooter's mount goes where its rider steers it, and fights only what comes within reach.
  considerBlows(planner, actor);
  considerShots(planner, actor, 0);
  return true;
}

/** Whether this half of a pair, or a creature alone, has the last word on where it ends the turn. */
export function steersLast(planner: Planner, actor: Creature): boolean {
  const { mount, rider } = actor;
  if (mount !== null) return payerFor(mount) === actor || planner.keepsRange;
  return rider === null || !planner.profileOf(rider).prefersRange || mustFlyOn(planner.fight, actor);
}

/** Worth a standard action when there is nothing to attack yet, unless it got off to go where the mount could not. */
export function wantsToMount(planner: Planner, rider: Creature): boolean {
  const { fight } = planner;
  return (
    fight.engaged === 0 &&
    !rider.sheet.sendsMountIn &&
    canMount(fight, rider) &&
    (rider.history & History.Dismounted) === 0
  );
}

/** Its mount is held fast, or too big for the way ahead. */
export function isHeldBackByMount(planner: Planner, rider: Creature): boolean {
  const { fight } = planner;
  const { mount } = rider;
  if (
    mount === null ||
    fight.board === null ||
    has(mount, Condition.Airborne) ||
    (mount.turnFlags & TurnFlag.Moved) !== 0
  )
    return false;
  return fight.round - fight.lastActionRound >= ROUNDS_OF_WAITING;
}
