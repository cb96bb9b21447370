import { atLevel, distance, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import { Condition } from '../../program/condition.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isWalledFrom } from '../attack/position.js';
import { has, setCondition } from '../effects/conditions.js';
import { checkAloft, dropToGround } from './flight.js';
import { moveAside, settleAt } from './space.js';

export function canMount(fight: Fight, rider: Creature): boolean {
  const mount = rider.partner;
  if (!fight.rules.mount.mounting.enabled || mount === null || rider.sheet.isMount || rider.joined !== 0 || !mount.isUp)
    return false;
  if (has(rider, Condition.Prone) || has(mount, Condition.Prone | Condition.Airborne)) return false;
  if (isWalledFrom(fight, rider.place, mount.place)) return false;
  return fight.board === null ? rider.place === mount.place : distance(rider.place, mount.place) <= 1;
}

/** The rider now fills the mount's whole space. */
export function seat(fight: Fight, rider: Creature, mount: Creature): void {
  setCondition(fight, rider, Condition.Airborne | Condition.Clumsy, false);
  rider.joined = 1;
  mount.joined = 1;
  setCondition(fight, rider, rider.sheet.mountedConditions, true);
  setCondition(fight, mount, mount.sheet.mountedConditions, true);
  settleAt(fight, mount, mount.place);
}

/** Parts a pair, by choice or not. The rider ends up beside the mount, or falls the whole way from one aloft. */
export function unseat(fight: Fight, rider: Creature, rule: RuleId): void {
  const { mount } = rider;
  if (mount === null) return;
  part(fight, rider, mount, rule);
  if (!rider.isGone) setDownBeside(fight, rider, mount);
}

/** For one who has been carried. From a carrier aloft it falls the whole way, unless it can fly. */
export function setDownBeside(fight: Fight, creature: Creature, carrier: Creature): void {
  const from = carrier.place;
  if (!has(carrier.body, Condition.Airborne | Condition.Climbing)) {
    moveAside(fight, creature, from);
    return;
  }
  settleAt(fight, creature, atLevel(creature.footing?.placeAt(xOf(from), yOf(from)) ?? from, zOf(from)));
  if (has(creature, Condition.Airborne)) {
    moveAside(fight, creature, from);
    checkAloft(fight, creature);
  } else dropToGround(fight, creature);
}

/** Parts a pair, and leaves the caller to find the rider a place. */
export function part(fight: Fight, rider: Creature, mount: Creature, rule: RuleId): void {
  fight.rearrange();
  rider.joined = 0;
  mount.joined = 0;
  setCondition(fight, rider, rider.sheet.mountedConditions | Condition.Squeezing, false);
  setCondition(fight, mount, mount.sheet.mountedConditions, false);
  fight.log?.note(rule, rider, `leaves the saddle of ${mount.sheet.name}`);
}
