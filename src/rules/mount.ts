import { atLevel, distance, xOf, yOf, zOf } from '../grid/place.js';
import { Condition } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import type { RuleId } from '../model/rulebook/rule-set.js';
import { has, setStance } from './conditions.js';
import { checkAloft, dropToGround } from './flight.js';
import { isWalledFrom } from './position.js';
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
  setStance(fight, rider, Condition.Airborne | Condition.Clumsy, false);
  rider.joined = 1;
  mount.joined = 1;
  setStance(fight, rider, rider.sheet.mountedConditions, true);
  setStance(fight, mount, mount.sheet.mountedConditions, true);
  settleAt(fight, mount, mount.place);
}

/** Parts a pair, by choice or not. The rider ends up beside the mount, or falls the whole way from one aloft. */
export function unseat(fight: Fight, rider: Creature, rule: RuleId): void {
  const { mount } = rider;
  if (mount === null) return;
  part(fight, rider, mount, rule);
  if (rider.isGone) return;
  if (!has(mount, Condition.Airborne | Condition.Climbing)) {
    moveAside(fight, rider, mount.place);
    return;
  }
  settleAt(
    fight,
    rider,
    atLevel(rider.footing?.placeAt(xOf(mount.place), yOf(mount.place)) ?? mount.place, zOf(mount.place)),
  );
  if (has(rider, Condition.Airborne)) {
    moveAside(fight, rider, mount.place);
    checkAloft(fight, rider);
  } else dropToGround(fight, rider);
}

/** Parts a pair, and leaves the caller to find the rider a place. */
export function part(fight: Fight, rider: Creature, mount: Creature, rule: RuleId): void {
  fight.rearrange();
  rider.joined = 0;
  mount.joined = 0;
  setStance(fight, rider, rider.sheet.mountedConditions | Condition.Squeezing, false);
  setStance(fight, mount, mount.sheet.mountedConditions, false);
  fight.log?.note(rule, rider, `leaves the saddle of ${mount.sheet.name}`);
}
