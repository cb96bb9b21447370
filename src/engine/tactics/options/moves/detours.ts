import type { Board } from '../../../grid/board.js';
import { type Place, Places, zOf } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Condition } from '../../../program/condition.js';
import { Pool, Situation } from '../../../program/power.js';
import { placement } from '../../../rules/attack/situation.js';
import { has } from '../../../rules/effects/conditions.js';
import { climbingSpeed } from '../../../rules/movement/climbing.js';
import { isFree } from '../../../rules/movement/space.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';

// Ways to get at an enemy that no walk reaches.

/** The nearest square that it can walk to and shoot from, or Nowhere. */
export function nearestFiringPlace(planner: Planner, footing: Footing, shooter: Creature): Place {
  const { queue, visited } = planner;
  const stamp = planner.newVisit();
  queue[0] = footing.squareOf(shooter.place);
  visited[queue[0]] = stamp;
  for (let head = 0, tail = 1; head < tail; head++) {
    const square = queue[head];
    const at = footing.places[square];
    if (head > 0 && hasShotFrom(planner, shooter, at) && isFree(planner.fight, shooter.body, at)) return at;
    for (let direction = 0; direction < 8; direction++) {
      const next = footing.beside(square, direction);
      if ((footing.exits[square] & (1 << direction)) === 0 || visited[next] === stamp) continue;
      visited[next] = stamp;
      queue[tail++] = next;
    }
  }
  return Places.Nowhere;
}

export function hasShotFrom(planner: Planner, shooter: Creature, at: Place): boolean {
  for (const power of planner.profileOf(shooter).ranged) {
    if (power.pool !== Pool.Unlimited) continue;
    for (const enemy of shooter.enemies) {
      if (enemy.isUp && (placement(planner.fight, shooter, at, power, enemy) & Situation.Impossible) === 0) return true;
    }
  }
  return false;
}

/**
 * Finds a way to the target over cliffs, and cuts the path short at the first one.
 * Returns the direction of that climb, or -1 if there is no way, or none worth taking.
 */
export function findClimb(planner: Planner, board: Board, footing: Footing, actor: Creature, target: Creature): number {
  const { fight, path } = planner;
  const { body } = actor;
  if (!board.hasDrops || climbingSpeed(fight, body) === 0 || has(target.body, Condition.Airborne | Condition.Climbing))
    return -1;
  // Whoever is below has the reason to climb, unless it can shoot, or is not coming.
  const waitsAbove = zOf(target.place) < zOf(body.place) && !planner.profileOf(target).prefersRange;
  if (waitsAbove && fight.round - fight.lastActionRound < 2) return -1;
  board.router.mayClimb = true;
  const cost = board.router.findOnEmptyMap(footing, body.place, target.place, 1, path);
  board.router.mayClimb = false;
  for (let step = 0, square = footing.squareOf(body.place); cost !== NO_ROUTE && step < path.length; step++) {
    const direction = path.directions[step];
    if ((footing.exits[square] & (1 << direction)) === 0) {
      path.length = step;
      return direction;
    }
    square = footing.beside(square, direction);
  }
  return -1;
}
