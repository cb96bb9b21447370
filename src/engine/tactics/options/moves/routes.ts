import type { Board } from '../../../grid/board.js';
import { type Place, Places, Sectors } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { budgetFor, HALVES } from '../../../grid/paths/path.js';
import { ANY_DISTANCE, NO_ROUTE } from '../../../grid/paths/router.js';
import { Action, Trigger } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { zoneHarmAt } from '../../../rules/effects/zones.js';
import {
  freeSpeed,
  freeStep,
  isAdrift,
  nearestPerch,
  planFreePath,
  planFreeRoute,
} from '../../../rules/movement/airways.js';
import { fliesOverland } from '../../../rules/movement/free-movement.js';
import { canStep, stepAction, stepTarget, walkingSpeed } from '../../../rules/movement/movement.js';
import { heightOf, kindAt, squareUnder } from '../../../rules/terrain/squares.js';
import { actionsAfter, afterPaying, canAfford, hasOutright, payerFor } from '../../../rules/turn/actions.js';
import { type Creature, TurnFlag } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import {
  ANY_PRICE,
  freePathPrice,
  leastPathPrice,
  markPrice,
  pathPrice,
  provocationPrice,
} from '../../value/provoking.js';
import { survey } from './survey.js';

/** How far it can fly or swim in a move and still fight. */
export function fightingFlight(planner: Planner, body: Creature): number {
  return body.airways === null || fliesOverland(planner.fight, body)
    ? 0
    : Math.max(0, freeSpeed(planner.fight, body) - body.lag);
}

/** Whether, after its body pays for a move or a step, the actor can still pay this cost. */
export function canAffordAfter(actor: Creature, first: Action, cost: Action): boolean {
  const { body } = actor;
  if (body === actor && (first & cost) === 0 && hasOutright(actor, first | cost)) return true;
  if (!canAfford(actor, cost)) return false;
  if (payerFor(body) !== payerFor(actor)) return (body.actions & first) === first && canAfford(body, first);
  const left = actionsAfter(body, first);
  return left >= 0 && afterPaying(left, cost) >= 0;
}

/** How far it can move and still pay this cost afterwards. @inline */
export function squaresBefore(planner: Planner, actor: Creature, cost: Action): number {
  return canAffordAfter(actor, Action.Move, cost)
    ? Math.max(walkingSpeed(planner.fight, actor.body), fightingFlight(planner, actor.body))
    : 0;
}

/** @inline */
export function canStepBefore(planner: Planner, actor: Creature, cost: Action): boolean {
  return canStep(planner.fight, actor.body) && canAffordAfter(actor, stepAction(planner.fight), cost);
}

/** The direction in which one step reaches a place, or -1. */
function stepDirection(planner: Planner, body: Creature, footing: Footing, to: Place): number {
  const stride = footing.squareOf(to) - footing.squareOf(body.place);
  for (let direction = 0; direction < 8; direction++) {
    if (footing.strides[direction] === stride && stepTarget(planner.fight, body, direction) === to) return direction;
  }
  return -1;
}

/** Whether the path last found leaves enough of this many squares to hold off any current or wind on it. */
export function beatsFlow(planner: Planner, body: Creature, isFree: boolean, squares: number): boolean {
  const { path } = planner;
  const { field, terrain, underwater } = planner.fight.program;
  const { footing } = body;
  if (!field?.isLively || terrain === null || footing === null || (body.turnFlags & TurnFlag.Carried) !== 0)
    return true;
  for (let step = 0, at = body.place; step < path.length; step++) {
    const direction = path.directions[step];
    at = isFree ? freeStep(body, at, direction, path.rises[step]) : footing.placeAfter(at, direction);
    const { flow, flowIsWind } = kindAt(field, squareUnder(terrain, at, 0));
    if (flow > 0 && flowIsWind === (isFree && !underwater)) return path.length + flow <= squares;
  }
  return true;
}

/** Finds a way through air or water, over enemies' reach if there is one. Returns its price, or NO_ROUTE. */
export function findFlight(planner: Planner, body: Creature, goal: Place, squares: number): number {
  const { fight, path } = planner;
  planner.pathIsFree = true;
  if (!planFreeRoute(fight, body, goal, squares, path)) return NO_ROUTE;
  const direct = freePathPrice(planner, body);
  if (direct <= provocationPrice(planner, body)) return direct;
  if (!planFreePath(fight, body, goal, squares, 2, path)) planFreeRoute(fight, body, goal, squares, path);
  return freePathPrice(planner, body);
}

/**
 * Finds a way on foot, or else by wing. Returns its price in opportunity attacks and hazards, or NO_ROUTE.
 * It need not find one that costs `tooDear` or more.
 */
export function findRoute(
  planner: Planner,
  body: Creature,
  goal: Place,
  radius: number,
  squares: number,
  tooDear = ANY_PRICE,
): number {
  const { fight } = planner;
  if (body.airways === null) return findWalk(planner, body, goal, radius, squares, tooDear);
  const walks = !isAdrift(fight, body) && (radius > 0 || heightOf(body, goal) === 0);
  const price = walks
    ? findWalk(planner, body, goal, radius, Math.min(squares, walkingSpeed(fight, body)), ANY_PRICE)
    : NO_ROUTE;
  if (price !== NO_ROUTE || fightingFlight(planner, body) === 0) return price;
  const end = radius === 0 ? goal : nearestPerch(fight, body, goal, Math.min(radius, 5));
  return end === Places.Nowhere
    ? NO_ROUTE
    : findFlight(planner, body, end, Math.min(squares, fightingFlight(planner, body)));
}

const SOLID = Mark.Blocked | Mark.Hazard;

/** Once it has surveyed: the sectors round a goal that it might walk to without passing through any enemy's reach. */
export function safeSectors(
  { fight }: Planner,
  footing: Footing,
  body: Creature,
  goal: Place,
  squares: number,
): Sectors {
  return fight.board?.router.floods.safeRound(footing, body.place, goal, squares, SOLID) ?? Sectors.All;
}

/** Goes round hazards, and round enemies' reach, where it can. */
function findWalk(
  planner: Planner,
  body: Creature,
  goal: Place,
  radius: number,
  squares: number,
  tooDear: number,
): number {
  const { board } = planner.fight;
  const { footing, place } = body;
  if (board === null || footing === null || provocationPrice(planner, body) >= tooDear) return NO_ROUTE;
  survey(planner, board, body, footing);
  const { router } = board;
  const { path, dangers } = planner;
  const budget = budgetFor(squares);
  planner.pathIsFree = false;
  if (router.find(footing, place, goal, radius, budget, SOLID, Mark.Threatened, path) !== NO_ROUTE)
    return path.length > 0 ? provocationPrice(planner, body) : 0;
  if (!dangers.areMarked && leastPathPrice(planner, body) >= tooDear) return NO_ROUTE;
  if (router.find(footing, place, goal, radius, budget, SOLID, 0, path) !== NO_ROUTE)
    return pathPrice(planner, body, footing, tooDear);
  const wades =
    dangers.areMarked && router.find(footing, place, goal, radius, budget, Mark.Blocked, 0, path) !== NO_ROUTE;
  return wades ? groundPrice(planner, board, body, footing) + pathPrice(planner, body, footing) : NO_ROUTE;
}

/** The same at any distance and any price, and with no detour longer than one move. Returns whether there is a way. */
export function findLongWalk(
  planner: Planner,
  board: Board,
  body: Creature,
  footing: Footing,
  goal: Place,
  radius: number,
): boolean {
  survey(planner, board, body, footing);
  const { router } = board;
  const { path } = planner;
  planner.pathIsFree = false;
  const direct = router.findFar(footing, body.place, goal, radius, SOLID, path);
  if (direct === NO_ROUTE)
    return (
      planner.dangers.areMarked &&
      router.find(footing, body.place, goal, radius, ANY_DISTANCE, Mark.Blocked, 0, path) !== NO_ROUTE
    );
  // Where no safe way is found, the direct one is still in the path.
  if (leavesThreatenedSquare(planner, board, body, footing))
    router.find(footing, body.place, goal, radius, direct + HALVES * body.sheet.speed, SOLID, Mark.Threatened, path);
  return true;
}

/** The worst of the hazards, zones, ice and known traps on the path last found. */
export function groundPrice(planner: Planner, board: Board, body: Creature, footing: Footing): number {
  const { fight, path, dangers } = planner;
  if (!dangers.areMarked) return 0;
  survey(planner, board, body, footing);
  let worst = 0;
  for (let step = 0, at = body.place; step < path.length; step++) {
    at = footing.placeAfter(at, path.directions[step]);
    if (!board.router.marks.has(at, Mark.Hazard)) continue;
    const inZone = zoneHarmAt(fight, body, at);
    // Walking out through a zone is not entering it.
    const harm = dangers.harmOfEntering(body, at) + Math.max(0, inZone - zoneHarmAt(fight, body, body.place));
    // A marked square that shows no harm is a trap, or ice that it cannot slip on.
    worst = Math.max(worst, harm + inZone > 0 || dangers.ice.length > 0 ? harm : 25 * body.maxHp);
  }
  return worst;
}

function leavesThreatenedSquare({ path }: Planner, board: Board, body: Creature, footing: Footing): boolean {
  for (let step = 0, at = body.place; step < path.length - 1; step++) {
    at = footing.placeAfter(at, path.directions[step]);
    if (board.router.marks.has(at, Mark.Threatened)) return true;
  }
  return false;
}

/** Offers the best of the candidate squares that can be reached, by a step if that will do. */
export function offerBestCandidate(
  planner: Planner,
  actor: Creature,
  footing: Footing,
  squares: number,
  mayStep: boolean,
): void {
  const { candidates } = planner;
  const { body } = actor;
  for (let index = 0; index < candidates.count && candidates.worths[index] > planner.worth; index++) {
    const worth = candidates.worths[index];
    const direction = mayStep ? stepDirection(planner, body, footing, candidates.choices[index]) : -1;
    if (direction >= 0) {
      offerStep(planner, worth, body, direction);
    } else if (squares > 0) {
      const price = findRoute(planner, body, candidates.choices[index], 0, squares, worth - planner.worth);
      if (price !== NO_ROUTE && beatsFlow(planner, body, planner.pathIsFree, squares))
        planner.offerMove(worth - price, body);
    }
  }
  candidates.count = 0;
}

/** A step provokes nothing, but a marker may punish it. */
export function offerStep(planner: Planner, worth: number, body: Creature, direction: number): void {
  if (worth <= planner.worth) return;
  const price = body.sheet.style === Style.Careless ? 0 : 2 * markPrice(planner, body, Trigger.EnemyShifts);
  if (planner.offer(worth - price, ActionKind.Step, body, null, body, direction)) planner.intent.amount = direction;
}
