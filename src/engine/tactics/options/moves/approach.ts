import type { Board } from '../../../grid/board.js';
import type { Place } from '../../../grid/geometry/place.js';
import { distance, Places } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { budgetFor } from '../../../grid/paths/path.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Condition } from '../../../program/condition.js';
import { Action, Mode, Situation } from '../../../program/power.js';
import { Nobody } from '../../../program/program.js';
import { chargeSquares } from '../../../rules/attack/charge.js';
import { coverFrom } from '../../../rules/attack/cover.js';
import { attackModifier } from '../../../rules/attack/odds.js';
import { rangeTo, reachTo } from '../../../rules/attack/position.js';
import { placement } from '../../../rules/attack/situation.js';
import { has } from '../../../rules/effects/conditions.js';
import { freeSpeed, isAdrift, nearestPerch } from '../../../rules/movement/airways.js';
import { fliesOverland } from '../../../rules/movement/free-movement.js';
import { walkingSpeed } from '../../../rules/movement/movement.js';
import { roomAt } from '../../../rules/movement/space.js';
import { doorAction, isAtDoor } from '../../../rules/terrain/doors.js';
import { canAfford, payerFor } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { enemyAtStake, standsFast } from '../../policies/objectives.js';
import { fearsAreas } from '../../value/exposure.js';
import { findClimb, hasShotFrom, nearestFiringPlace } from './detours.js';
import { threatShutOut } from './doorway.js';
import { considerFlyingAt } from './flying.js';
import { isWary } from './holding.js';
import { considerWaitingApart } from './keeping-away.js';
import { nextNearest } from './nearest.js';
import { canAffordAfter, fightingFlight, findFlight, findLongWalk } from './routes.js';
import { survey } from './survey.js';

/** Spends a move on getting nearer to the enemy: by wing, on foot, to a square with a shot, or up a cliff. */
export function considerApproach(planner: Planner, actor: Creature): void {
  const { fight } = planner;
  const { body } = actor;
  if (planner.hasTriedApproach) return;
  planner.hasTriedApproach = true;
  if (!canAfford(body, Action.Move) || actor.sheet.attacks.length === 0 || holdsItsPost(planner, actor)) return;
  const squares = walkingSpeed(fight, body);
  if (fight.board === null || body.footing === null) {
    if (squares > 0) considerAdvance(planner, actor, squares);
    return;
  }
  const atStake = fight.program.objective === null ? null : enemyAtStake(actor);
  const first = planner.focus ?? atStake ?? nextNearest(planner, actor, null);
  if (first === null) return;
  if (planner.stepsToLine >= 0) {
    if (!findQueue(planner, fight.board, body.footing, actor, first)) return;
    planner.path.length = Math.min(planner.path.length, planner.stepsToLine);
    if (squares > 0 && shorten(planner, fight.board, body.footing, actor, first, squares, false))
      planner.offerMove(1, body);
    return;
  }
  if (planner.doors !== null && considerDoor(planner, fight.board, body.footing, actor, first, squares)) return;
  if (prefersWings(planner, actor, first)) considerFlyingAt(planner, actor, first);
  if (planner.decided || squares === 0 || considerWalking(planner, fight.board, body.footing, actor, first, squares))
    return;
  if (freeSpeed(fight, body) > 0) considerFlyingAt(planner, actor, first);
  if (!planner.decided) considerDetours(planner, fight.board, body.footing, actor, first, squares);
}

/** One move along the way to a place, or else to the door that bars it. */
export function considerWalkingTo(planner: Planner, actor: Creature, goal: Place): void {
  const { fight } = planner;
  const { body } = actor;
  const squares = walkingSpeed(fight, body);
  if (fight.board === null || body.footing === null || squares === 0) return;
  planner.keepsRange = false;
  if (findLongWalk(planner, fight.board, body, body.footing, goal, body.footing.span > 1 ? 1 : 0)) {
    if (shorten(planner, fight.board, body.footing, actor, actor, squares, false)) planner.offerMove(1, body);
  } else if (planner.doors !== null) considerDoor(planner, fight.board, body.footing, actor, actor, squares);
}

/** Opens the door that is in its way, or walks to it. Returns whether the way does lead through one. */
function considerDoor(
  planner: Planner,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
): boolean {
  const { fight, doors } = planner;
  const { body } = actor;
  const { walls } = board.terrain;
  if (doors === null || !walls) return false;
  const index = doors.find(planner, actor);
  if (index < 0) return false;
  if (isAtDoor(fight, body.place, walls.doors[index])) {
    if (canAfford(actor, doorAction(fight)) && planner.offer(1, ActionKind.OpenDoor, actor, null, actor))
      planner.intent.amount = index;
    return true;
  }
  const goal = doors.placeOfThreshold();
  const radius = footing.span > 1 ? 1 : 0;
  if (squares === 0) {
    if (freeSpeed(fight, body) > 0) considerFlyingTo(planner, body, goal);
    return planner.decided;
  }
  if (!findLongWalk(planner, board, body, footing, goal, radius)) {
    planner.pathIsFree = false;
    if (board.router.findOnEmptyMap(footing, body.place, goal, radius, planner.path) === NO_ROUTE) return false;
  }
  if (shorten(planner, board, footing, actor, target, squares, false)) planner.offerMove(1, body);
  return true;
}

function considerFlyingTo(planner: Planner, body: Creature, goal: Place): void {
  const perch = nearestPerch(planner.fight, body, goal, 1);
  if (perch !== Places.Nowhere && findFlight(planner, body, perch, fightingFlight(planner, body)) !== NO_ROUTE)
    planner.offerMove(1, body);
}

/** A guard stays put for as long as the enemy is doing anything at all, unless that is to hurt its side from afar. */
function holdsItsPost({ fight }: Planner, actor: Creature): boolean {
  if (standsFast(fight, actor)) return true;
  if (!actor.sheet.holdsGround || fight.round - fight.lastActionRound >= 2) return false;
  for (const ally of actor.allies) {
    const sniper = ally.hurtBy === Nobody.Index ? null : fight.creatures[ally.hurtBy];
    if (
      sniper?.isUp &&
      sniper.sheet.side !== actor.sheet.side &&
      sniper.sheet.shoots &&
      (ally === actor || !actor.sheet.hero)
    )
      return false;
  }
  return true;
}

/** An overland flier gives up its turn to fly, so it takes off only for a long way. */
function prefersWings(planner: Planner, actor: Creature, target: Creature): boolean {
  const { fight } = planner;
  const { body } = actor;
  const speed = freeSpeed(fight, body);
  if (speed === 0 || isAdrift(fight, body)) return speed > 0;
  if (fliesOverland(fight, body)) return Math.min(speed, distance(body.place, target.place)) > 2 * body.sheet.speed;
  return speed >= body.sheet.speed;
}

/** Returns whether any enemy can be walked to. */
function considerWalking(
  planner: Planner,
  board: Board,
  footing: Footing,
  actor: Creature,
  first: Creature,
  squares: number,
): boolean {
  let target: Creature | null = first;
  for (let tries = 0; target !== null; tries++) {
    const isOutOfReach = has(target.body, Condition.Airborne | Condition.Climbing);
    const isBlocked = !isOutOfReach && tries < 2 && !findOpenWay(planner, board, footing, actor, target);
    const isOpen = tries < 2 && !isBlocked;
    if (!isOutOfReach && (isOpen || findQueue(planner, board, footing, actor, target))) {
      if (isBlocked && planner.path.length <= actor.body.sheet.speed && fearsAreas(planner, actor))
        considerWaitingApart(planner, board, footing, actor, target, squares);
      else if (shorten(planner, board, footing, actor, target, squares)) planner.offerMove(1, actor.body);
      return true;
    }
    target = nextNearest(planner, actor, tries === 0 && planner.focus !== null ? null : target);
  }
  return false;
}

function considerDetours(
  planner: Planner,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
): void {
  const { body } = actor;
  const shoots = planner.profileOf(actor).longestShot > 0;
  if (planner.keepsRange && hasShotFrom(planner, actor, body.place)) return;
  const direction = planner.keepsRange ? -1 : findClimb(planner, board, footing, actor, target);
  planner.pathIsFree = false;
  if (direction >= 0 && planner.path.length === 0) {
    if (planner.offer(1, ActionKind.Climb, body, null, target)) planner.intent.amount = direction;
  } else if (direction >= 0) {
    if (shorten(planner, board, footing, actor, target, squares)) planner.offerMove(1, body);
  } else if (shoots && !hasShotFrom(planner, actor, body.place)) {
    const spot = nearestFiringPlace(planner, footing, actor);
    const isFound = spot !== Places.Nowhere && findLongWalk(planner, board, body, footing, spot, 0);
    if (isFound && shorten(planner, board, footing, actor, target, squares)) planner.offerMove(1, body);
    if (isFound || !planner.keepsRange) return;
    // With nowhere to shoot from, even an archer climbs.
    planner.keepsRange = false;
    considerDetours(planner, board, footing, actor, target, squares);
    planner.keepsRange = true;
  }
}

function findOpenWay(planner: Planner, board: Board, footing: Footing, actor: Creature, target: Creature): boolean {
  return findLongWalk(planner, board, actor.body, footing, target.place, reachOf(planner, actor));
}

/** The way that would be open if nobody stood in it, to queue along. */
function findQueue(planner: Planner, { router }: Board, footing: Footing, actor: Creature, target: Creature): boolean {
  planner.pathIsFree = false;
  return (
    router.findOnEmptyMap(footing, actor.body.place, target.place, reachOf(planner, actor), planner.path) !== NO_ROUTE
  );
}

function reachOf(planner: Planner, actor: Creature): number {
  return Math.max(1, planner.profileOf(actor).meleeReach);
}

/** Cuts the path to one move that ends on a free square. A shooter stops at its first shot; a charger leaves a run-up. */
function shorten(
  planner: Planner,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
  mayCharge = true,
): boolean {
  const { fight, path } = planner;
  const { longestShot, meleeReach } = planner.profileOf(actor);
  survey(planner, board, actor.body, footing);
  const { marks } = board.router;
  const runUp = mayCharge && path.length > squares ? runUpFor(planner, actor) : 0;
  let budget = budgetFor(squares);
  let square = footing.squareOf(actor.place);
  let length = 0;
  let isWading = false;
  // The last step that only a friend kept it from stopping after, and where that step began.
  let queued = -1;
  let queuedFrom = square;
  const hasActed = (payerFor(actor).actions & Action.Standard) === 0;
  for (let step = 0; step < path.length; step++) {
    const from = square;
    square = footing.beside(square, path.directions[step]);
    budget -= board.router.stepCost(footing, square, path.directions[step]);
    const at = footing.places[square];
    if (budget < 0 || marks.has(at, Mark.Blocked)) break;
    if (length > 0 && runUp > 0 && distance(at, target.place) - meleeReach < runUp) break;
    if (marks.has(at, Mark.Threatened) && isWary(planner, actor) && threatShutOut(planner, actor, at) > 0) break;
    if (marks.has(at, Mark.Crowded)) {
      queued = step;
      queuedFrom = from;
    }
    // It stops in a hazard only to make any headway at all, in a turn that has no other use.
    if (marks.has(at, Mark.Crowded) || (marks.has(at, Mark.Hazard) && (hasActed || (length > 0 && !isWading))))
      continue;
    isWading = marks.has(at, Mark.Hazard);
    length = step + 1;
    // It does not run the gauntlet past one whom it could fight.
    if (mayCharge && marks.has(at, Mark.Threatened) && roomAt(actor, at) <= meleeReach) break;
    const inRange = planner.keepsRange && rangeTo(fight, at, target) <= longestShot;
    if (inRange && (coverFrom(fight, at, target, Mode.Ranged) & Situation.Impossible) === 0) break;
  }
  if (mayCharge && queued >= length && fansOut(planner, board, footing, queuedFrom, queued, length, actor, target))
    length = queued + 1;
  path.length = length;
  return length > 0;
}

/** Turns one step aside, to stop beside a friend who is in the way, if that is nearer than stopping after `length` steps. @rare */
function fansOut(
  { path }: Planner,
  { router }: Board,
  footing: Footing,
  from: number,
  step: number,
  length: number,
  actor: Creature,
  target: Creature,
): boolean {
  let stop = actor.place;
  for (let taken = 0; taken < length; taken++) stop = footing.placeAfter(stop, path.directions[taken]);
  const ahead = path.directions[step];
  const cost = router.stepCost(footing, footing.beside(from, ahead), ahead);
  for (let turn = 1; turn < 8; turn += 6) {
    const direction = (ahead + turn) & 7;
    if ((footing.exits[from] & (1 << direction)) === 0) continue;
    const square = footing.beside(from, direction);
    const at = footing.places[square];
    if (router.marks.has(at, Mark.Any) || router.stepCost(footing, square, direction) > cost) continue;
    if (distance(at, target.place) >= distance(stop, target.place)) continue;
    path.directions[step] = direction;
    return true;
  }
  return false;
}

/** The squares to leave for a charge after this move, or 0 if none could follow it. */
function runUpFor(planner: Planner, actor: Creature): number {
  const rule = planner.fight.rules.attack.charge;
  const cost = rule.action === 'standard' ? Action.Standard : Action.FullRound;
  const follows = chargeSquares(planner.fight, actor) > 0 && canAffordAfter(actor, Action.Move, cost);
  return follows && !planner.keepsRange ? rule.least_squares : 0;
}

function considerAdvance(planner: Planner, actor: Creature, squares: number): void {
  const target = planner.fight.engaged === 0 ? nextNearest(planner, actor, null) : null;
  if (target === null) return;
  const { longestShot } = planner.profileOf(actor);
  const wanted = reachTo(planner.fight, actor.place, target) - (planner.keepsRange ? longestShot : 1);
  const amount = wanted <= squares ? wanted : Math.min(squares, Math.max(1, wanted - runUpFor(planner, actor)));
  if (amount > 0 && planner.offer(1, ActionKind.Advance, actor.body, null, target)) planner.intent.amount = amount;
}

/** With no map, in light that makes every step of range dear, a shooter spends its spare move on getting to short range. */
export function considerCreepingCloser(planner: Planner, actor: Creature): void {
  const { fight } = planner;
  const target = nextNearest(planner, actor, null);
  const { ranged } = planner.profileOf(actor);
  if (target === null || ranged.length === 0 || !canAfford(actor.body, Action.Move)) return;
  const bow = ranged[0];
  const modifier = attackModifier(fight, actor, bow, target, placement(fight, actor, actor.place, bow, target));
  const amount = Math.min(walkingSpeed(fight, actor.body), reachTo(fight, actor.place, target) - bow.bands[0]);
  if (amount > 0 && modifier <= HOPELESS && planner.offer(1, ActionKind.Advance, actor.body, null, target))
    planner.intent.amount = amount;
}

/** A penalty that leaves little but a natural 20. */
const HOPELESS = -10;
