import type { Board } from '../../../grid/board.js';
import { distance, type Place, Places, straightness } from '../../../grid/geometry/place.js';
import { bitsIn } from '../../../grid/geometry/whole.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Action, Defence } from '../../../program/power.js';
import { walkingSpeed } from '../../../rules/movement/movement.js';
import { isFree } from '../../../rules/movement/space.js';
import { canAfford } from '../../../rules/turn/actions.js';
import { creatureInOrder } from '../../../rules/turn/initiative.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { isComing, isOutshot } from './holding.js';
import { findRoute } from './routes.js';

/** A square with no more ways out than this is a doorway or a corridor. */
const NARROW = 2;

/** A narrow place that enemies have yet to come through, and the square before it that one hero can hold. */
export class Doorway {
  /** Nowhere, if there is nothing to hold. */
  post: Place = Places.Nowhere;
  /** From the creature that is deciding, to the post. */
  steps = 0;
  private gap: Place = Places.Nowhere;

  /** On the way to the farthest enemy, since the nearest may be through already. It is not held against only one. */
  find(planner: Planner, board: Board, footing: Footing, hero: Creature): void {
    const { path } = planner;
    const last = farthestComing(planner, hero);
    if (last === null || isOutshot(planner, hero)) return;
    if (board.router.findOnEmptyMap(footing, hero.place, last.place, 1, path) === NO_ROUTE) return;
    for (let step = 0, at = hero.place; step < path.length; step++) {
      this.gap = footing.placeAfter(at, path.directions[step]);
      if (isNarrow(footing, at) || isNarrow(footing, this.gap)) {
        this.post = at;
        this.steps = step;
        if (this.countBeyond(planner, hero) < 2) this.post = Places.Nowhere;
        return;
      }
      at = this.gap;
    }
  }

  isBeyond(at: Place): boolean {
    return this.post !== Places.Nowhere && straightness(at, this.gap) < straightness(at, this.post);
  }

  private countBeyond(planner: Planner, hero: Creature): number {
    let count = 0;
    for (const enemy of hero.enemies) if (isComing(planner, enemy) && this.isBeyond(enemy.place)) count++;
    return count;
  }
}

function isNarrow(footing: Footing, at: Place): boolean {
  return bitsIn(footing.exits[footing.squareOf(at)]) <= NARROW;
}

/** Null for a map with no narrow place. */
export function doorwayOn(board: Board | null): Doorway | null {
  return board?.footing(1).exits.some((exits) => exits !== 0 && bitsIn(exits) <= NARROW) ? new Doorway() : null;
}

function farthestComing(planner: Planner, hero: Creature): Creature | null {
  let farthest: Creature | null = null;
  let most = 0;
  for (const enemy of hero.enemies) {
    const squares = isComing(planner, enemy) ? distance(hero.place, enemy.place) : 0;
    if (squares <= most) continue;
    farthest = enemy;
    most = squares;
  }
  return farthest;
}

/** A shooter or a follower will do, unless it is far frailer than some friend. */
function isFitToHold(planner: Planner, hero: Creature): boolean {
  if (hero.sheet.hero && !planner.profileOf(hero).prefersRange) return true;
  for (const ally of hero.allies) if (ally.isUp && hero.hp < 0.6 * ally.hp) return false;
  return hero.sheet.basic !== null;
}

/** Whether the one at the post should make way for a sturdier friend, who can take it before any enemy could. */
export function handsOver({ fight }: Planner, holder: Creature): boolean {
  for (let nth = 1; nth < fight.order.length; nth++) {
    const next = creatureInOrder(fight, (fight.slot + nth) % fight.order.length);
    const isEnemy = next.sheet.side !== holder.sheet.side;
    // An enemy would spend its whole turn to get through.
    if (
      !next.isUp ||
      next.sheet.shoots ||
      distance(next.place, holder.place) > (isEnemy ? 2 : 1) * next.body.sheet.speed
    )
      continue;
    if (isEnemy) return false;
    if (next.sheet.hero && isMuchSturdier(next, holder)) return true;
  }
  return false;
}

function isMuchSturdier(one: Creature, other: Creature): boolean {
  // Each point of armour class counts for a tenth of the hit points.
  const armour = one.sheet.defences[Defence.Ac] - other.sheet.defences[Defence.Ac];
  return 0.75 * one.hp * (1 + 0.1 * armour) > other.hp;
}

/** Whoever can get to an empty post does, even out of a melee: that keeps out more than the blows that it draws. */
export function takesThePost(planner: Planner, { post, steps }: Doorway, hero: Creature): boolean {
  const { fight } = planner;
  const { body } = hero;
  if (post === Places.Nowhere || steps === 0 || !isFitToHold(planner, hero) || !isFree(fight, body, post)) return false;
  const squares = canAfford(body, Action.Move) ? walkingSpeed(fight, body) : 0;
  if (squares >= steps && findRoute(planner, body, post, 0, squares) !== NO_ROUTE) planner.offerMove(1, body);
  return planner.decided;
}
