import {
  alternatingDistance,
  areOpposite,
  atLevel,
  distance,
  type Place,
  spanOf,
  squareBehind,
  zOf,
} from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Feat } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { isLimited } from '../effects/conditions.js';
import { outnumbers } from './outnumbering.js';

/** Squares from a place to an enemy. With no map, anyone can reach anyone once the sides have met. */
export function reachTo(fight: Fight, from: Place, target: Creature): number {
  if (fight.board !== null) return distance(from, target.place);
  return fight.engaged !== 0 ? 1 : Math.max(1, fight.program.distance - from - target.place);
}

/** As `reachTo`, but counting diagonals as movement does. */
export function rangeTo(fight: Fight, from: Place, target: Creature): number {
  const { terrain } = fight.rules.move;
  const at = fight.board === null || fight.rules.move.elevation.enabled ? from : atLevel(from, zOf(target.place));
  const alternating = fight.board !== null && terrain.enabled && terrain.diagonals === 'alternating';
  return alternating ? alternatingDistance(at, target.place) : reachTo(fight, at, target);
}

/** Whether a wall between squares parts two places, however near they are. */
export function isWalledFrom(fight: Fight, from: Place, to: Place): boolean {
  return fight.board?.lines.areWalledApart(from, to) === true;
}

/** Whether a creature has an enemy in this reach. With no map, they are those of whom one has last struck the other hand to hand. */
export function isUpon(fight: Fight, creature: Creature, enemy: Creature, reach: number): boolean {
  if (fight.board !== null)
    return distance(creature.place, enemy.place) <= reach && !isWalledFrom(fight, creature.place, enemy.place);
  return fight.engaged !== 0 && (hasGoneFor(creature, enemy) || hasGoneFor(enemy, creature));
}

function hasGoneFor(attacker: Creature, target: Creature): boolean {
  return attacker.lastTarget === target.index && !attacker.sheet.shoots;
}

export function canReachAlly(fight: Fight, from: Place, ally: Creature, range: number): boolean {
  if (ally.inside !== 0) return false;
  if (fight.board === null) return fight.engaged !== 0 || Math.abs(from - ally.place) <= range;
  const apart = range <= 1 ? distance(from, ally.place) : rangeTo(fight, from, ally);
  return apart <= range && hasLineWithin(fight, from, ally.place, range);
}

/** Whether a creature counts as one side of a flank on this target. */
export function helpsFlank(fight: Fight, ally: Creature, target: Creature): boolean {
  const { basic } = ally.sheet;
  if (basic === null || !ally.isUp || isLimited(ally, Limit.NoActions | Limit.NoFlanking)) return false;
  if ((ally.sheet.feats & Feat.Reachless) !== 0) return false;
  const reach = fight.rules.attack.opportunity.uses_reach ? basic.range : 1;
  return distance(ally.place, target.place) <= reach && hasLineWithin(fight, ally.place, target.place, reach);
}

function hasLineWithin({ board }: Fight, from: Place, to: Place, reach: number): boolean {
  return board === null || (board.lines.fewestBlocked(from, to) < 4 && !board.lines.isOutOfReach(from, to, reach));
}

export function canFlank(fight: Fight, attacker: Creature): boolean {
  const hindrances = (attacker.limits & Limit.NoFlanking) | (attacker.sheet.feats & Feat.Reachless);
  return hindrances === 0 && fight.rules.attack.flanking.enabled;
}

/** @inline */
export function flanksFrom(fight: Fight, attacker: Creature, from: Place, target: Creature): boolean {
  if (!canFlank(fight, attacker) || (fight.hasOddFeats && (target.sheet.feats & Feat.Unflankable) !== 0)) return false;
  if (fight.rules.attack.flanking.by === 'numbers') return outnumbers(fight, attacker, from, target);
  return fight.board !== null && hasAllyOpposite(fight, attacker, from, target);
}

function hasAllyOpposite(fight: Fight, attacker: Creature, from: Place, target: Creature): boolean {
  const { nearby, longestThreat } = fight;
  const isSmall = spanOf(from | target.place) === 1;
  const around = isSmall ? squareBehind(from, target.place) : target.place;
  const radius = isSmall ? longestThreat - 1 : longestThreat;
  for (let index = nearby.gather(attacker, Kin.Allies, around, radius) - 1; index >= 0; index--) {
    const ally = nearby.at(index);
    if (ally === attacker || (attacker.joined !== 0 && ally === attacker.partner)) continue;
    if (areOpposite(from, ally.place, target.place) && helpsFlank(fight, ally, target))
      return fight.rules.attack.opportunity.uses_reach || distance(from, target.place) <= 1;
  }
  return false;
}

/** Whether an ally, other than the attacker's own mount or rider, stands next to the target. */
export function isBeset(fight: Fight, attacker: Creature, target: Creature): boolean {
  for (let index = fight.nearby.gather(attacker, Kin.Allies, target.place, 1) - 1; index >= 0; index--) {
    const ally = fight.nearby.at(index);
    if (ally !== attacker && ally !== attacker.partner && ally.isUp && distance(ally.place, target.place) <= 1) {
      if (!isWalledFrom(fight, ally.place, target.place)) return true;
    }
  }
  return false;
}
