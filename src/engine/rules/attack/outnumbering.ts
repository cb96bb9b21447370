import { distance, type Place } from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Feat } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isLimited } from '../effects/conditions.js';

// What counts of heads do in a melee: flanking by numbers, room around a target, and cover in the press.

function isInMelee(fight: Fight, creature: Creature, at: Place): boolean {
  if (fight.board === null) return fight.engaged !== 0 && !creature.sheet.shoots;
  return (
    distance(creature.place, at) <= (creature.sheet.basic?.range ?? 1) &&
    fight.board.lines.fewestBlocked(creature.place, at) < 4
  );
}

function isFit(creature: Creature): boolean {
  const { basic, feats, isMount, sharesActions } = creature.sheet;
  if (!creature.isUp || basic === null || (feats & Feat.Reachless) !== 0 || (isMount && sharesActions)) return false;
  return !isLimited(creature, Limit.NoActions | Limit.NoFlanking);
}

/** Those who fight the target, against the target and those of its friends who fight them. With no map there is one melee. */
export function outnumbers(fight: Fight, attacker: Creature, from: Place, target: Creature): boolean {
  if (!isFit(attacker)) return false;
  let friends = 1;
  for (const ally of attacker.allies)
    if (ally !== attacker && isFit(ally) && isInMelee(fight, ally, target.place)) friends++;
  let foes = 1;
  for (const foe of target.allies) {
    if (
      foe !== target &&
      foe.isUp &&
      !(foe.isMount && foe.sheet.sharesActions) &&
      fightsAnyOf(fight, foe, attacker, from, target)
    )
      foes++;
  }
  return friends >= fight.rules.attack.flanking.ratio * foes;
}

function fightsAnyOf(fight: Fight, foe: Creature, attacker: Creature, from: Place, target: Creature): boolean {
  if (isInMelee(fight, foe, from)) return true;
  for (const ally of attacker.allies) {
    if (ally !== attacker && isFit(ally) && isInMelee(fight, ally, target.place) && isInMelee(fight, foe, ally.place))
      return true;
  }
  return false;
}

/** Whether someone besides the shooter is fighting the target hand to hand. */
export function isInThePress(fight: Fight, shooter: Creature, target: Creature): boolean {
  if (fight.board === null && target.sheet.shoots) return false;
  for (const enemy of target.enemies) {
    if (
      enemy.body !== shooter.body &&
      enemy.isUp &&
      enemy.sheet.basic !== null &&
      isInMelee(fight, enemy, target.place)
    )
      return true;
  }
  return false;
}

/** The room that an attacker takes, where one of the target's own size takes 256. */
function roomTaken(attacker: Creature, target: Creature): number {
  return 1 << (8 + attacker.body.sheet.size - target.sheet.size);
}

/** Whether those who have attacked the target this round leave room for one more. */
export function hasRoomAt(fight: Fight, attacker: Creature, target: Creature): boolean {
  const rule = fight.rules.size.crowding;
  let heads = 1;
  let room = roomTaken(attacker, target);
  for (const other of target.enemies) {
    if (other.crowdedRound !== fight.round + 1 || other.crowdedTarget !== target.index) continue;
    if (other.body === attacker.body) return true;
    heads++;
    room += roomTaken(other, target);
  }
  return heads <= rule.fewest || room <= rule.same_size << 8 || areAllSmall(fight, attacker, target);
}

function areAllSmall(fight: Fight, attacker: Creature, target: Creature): boolean {
  const largest = target.sheet.size - fight.rules.size.crowding.unlimited_below;
  for (const other of target.enemies) {
    if (other.crowdedRound === fight.round + 1 && other.crowdedTarget === target.index && other.sheet.size > largest)
      return false;
  }
  return attacker.body.sheet.size <= largest;
}

export function takeRoomAt(fight: Fight, { body }: Creature, target: Creature): void {
  // Counted from 1, since a surprise round is round 0.
  body.crowdedRound = fight.round + 1;
  body.crowdedTarget = target.index;
}
