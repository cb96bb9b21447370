import type { Board } from '../grid/board.js';
import type { Footing } from '../grid/footing.js';
import { budgetFor, HALVES } from '../grid/path.js';
import { distance, type Place } from '../grid/place.js';
import { Mark, NO_ROUTE } from '../grid/router.js';
import type { Creature } from '../model/creature.js';
import { Action } from '../model/power.js';
import { actionsAfter, afterPaying, canAfford, payerFor } from '../rules/actions.js';
import { canStep, stepAction, stepTarget, walkingSpeed } from '../rules/movement.js';
import { threatens, threatRange } from '../rules/opportunity.js';
import type { Mind } from './mind.js';

/** Marks, for this mover, the squares that others fill or threaten. */
export function survey(mind: Mind, board: Board, body: Creature, footing: Footing): void {
  if (mind.surveyed) return;
  mind.surveyed = true;
  const { router } = board;
  router.clearMarks();
  for (const other of mind.fight.creatures) {
    if (other.isDead || other.body === body) continue;
    if (other.sheet.side === body.sheet.side) {
      if (other.mount === null) router.mark(footing, other.place, 0, Mark.Crowded);
    } else if (other.isUp) {
      if (other.mount === null) router.mark(footing, other.place, 0, Mark.Blocked);
      const range = threatRange(mind.fight, other);
      if (range > 0) router.mark(footing, other.place, range, Mark.Threatened);
    }
  }
}

/** Whether, after its body pays for a move or a step, the actor can still pay this cost. */
export function canAffordAfter(actor: Creature, first: Action, cost: Action): boolean {
  const { body } = actor;
  if (!canAfford(actor, cost)) return false;
  if (payerFor(body) !== payerFor(actor)) return (body.actions & first) === first && canAfford(body, first);
  const left = actionsAfter(body, first);
  return left >= 0 && afterPaying(left, cost) >= 0;
}

/** How far it can move and still pay this cost afterwards. */
export function squaresBefore(mind: Mind, actor: Creature, cost: Action): number {
  return canAffordAfter(actor, Action.Move, cost) ? walkingSpeed(mind.fight, actor.body) : 0;
}

export function canStepBefore(mind: Mind, actor: Creature, cost: Action): boolean {
  return canStep(mind.fight, actor.body) && canAffordAfter(actor, stepAction(mind.fight), cost);
}

/** The direction in which one step reaches a place, or -1. */
export function stepDirection(mind: Mind, body: Creature, footing: Footing, to: Place): number {
  const stride = footing.squareOf(to) - footing.squareOf(body.place);
  for (let direction = 0; direction < 8; direction++) {
    if (footing.strides[direction] === stride && stepTarget(mind.fight, body, direction) === to) return direction;
  }
  return -1;
}

/** The opportunity attacks that provoking here would draw. */
export function provocationPrice(mind: Mind, creature: Creature): number {
  if (mind.fight.board === null) return 0;
  let price = 0;
  for (const enemy of creature.enemies) {
    if (threatens(mind.fight, enemy, creature.place)) price += mind.profileOf(enemy).swipe;
  }
  return price;
}

/** The opportunity attacks that the path last found would draw: one from each enemy that it passes. */
export function pathPrice(mind: Mind, body: Creature, footing: Footing): number {
  const { path, fight } = mind;
  let price = 0;
  for (const enemy of body.enemies) {
    const range = enemy.isUp ? threatRange(fight, enemy) : 0;
    if (range === 0 || distance(enemy.place, body.place) >= range + path.length + 1) continue;
    let square = footing.squareOf(body.place);
    for (let step = 0; step < path.length; step++) {
      if (distance(enemy.place, footing.places[square]) <= range) {
        price += mind.profileOf(enemy).swipe;
        break;
      }
      square += footing.strides[path.directions[step]];
    }
  }
  return price;
}

/** Finds a way, round enemies' reach if there is one. Returns its price in opportunity attacks, or NO_ROUTE. */
export function findRoute(mind: Mind, body: Creature, goal: Place, radius: number, squares: number): number {
  const { board } = mind.fight;
  const { footing } = body;
  if (board === null || footing === null) return NO_ROUTE;
  survey(mind, board, body, footing);
  const { router } = board;
  const direct = router.find(footing, body.place, goal, radius, budgetFor(squares), Mark.Blocked, 0, mind.path);
  if (direct === NO_ROUTE) return NO_ROUTE;
  if (leavesThreatenedSquare(mind, board, body, footing)) {
    // Where no safe way is found, the direct one is still in the path.
    const detour = Math.min(budgetFor(squares), direct + HALVES * body.sheet.speed);
    router.find(footing, body.place, goal, radius, detour, Mark.Blocked, Mark.Threatened, mind.path);
  } else if ((router.marksAt(footing.squareOf(body.place)) & Mark.Threatened) === 0) {
    return 0;
  }
  return pathPrice(mind, body, footing);
}

function leavesThreatenedSquare(mind: Mind, board: Board, body: Creature, footing: Footing): boolean {
  let square = footing.squareOf(body.place);
  for (let step = 0; step < mind.path.length - 1; step++) {
    square += footing.strides[mind.path.directions[step]];
    if ((board.router.marksAt(square) & Mark.Threatened) !== 0) return true;
  }
  return false;
}

/** Offers the best of the candidate squares that can be reached, by a step if that will do. */
export function offerBestCandidate(
  mind: Mind,
  actor: Creature,
  footing: Footing,
  squares: number,
  mayStep: boolean,
): void {
  const { candidates } = mind;
  const { body } = actor;
  for (let index = 0; index < candidates.count && candidates.worths[index] > mind.worth; index++) {
    const worth = candidates.worths[index] | 0;
    const direction = mayStep ? stepDirection(mind, body, footing, candidates.places[index]) : -1;
    if (direction >= 0) {
      mind.offerStep(worth, body, direction);
    } else if (squares > 0) {
      const price = findRoute(mind, body, candidates.places[index], 0, squares);
      if (price !== NO_ROUTE) mind.offerMove(worth - price, body);
    }
  }
  candidates.count = 0;
}
