import type { Board } from '../grid/board.js';
import type { Footing } from '../grid/footing.js';
import { Mark } from '../grid/marks.js';
import { budgetFor } from '../grid/path.js';
import { distance, MAX_MAP_SIDE, Places, Zones } from '../grid/place.js';
import { ANY_DISTANCE, NO_ROUTE } from '../grid/router.js';
import { Condition } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Kin } from '../model/nearby.js';
import { Action, Mode, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { freeSpeed, isAdrift } from '../rules/airways.js';
import { chargeSquares } from '../rules/charge.js';
import { has } from '../rules/conditions.js';
import { coverFrom } from '../rules/cover.js';
import { fliesOverland } from '../rules/free-movement.js';
import { walkingSpeed } from '../rules/movement.js';
import { attackModifier } from '../rules/odds.js';
import { rangeTo, reachTo } from '../rules/position.js';
import { placement } from '../rules/situation.js';
import { findClimb, hasShotFrom, nearestFiringPlace } from './detours.js';
import { considerFlyingAt } from './flying.js';
import type { Mind } from './mind.js';
import { canAffordAfter, findLongWalk } from './routes.js';
import { survey, zonesWithRoom } from './survey.js';

/** Spends a move on getting nearer to the enemy: by wing, on foot, to a square with a shot, or up a cliff. */
export function considerApproach(mind: Mind, actor: Creature): void {
  const { fight } = mind;
  const { body } = actor;
  if (mind.hasTriedApproach) return;
  mind.hasTriedApproach = true;
  if (!canAfford(body, Action.Move) || actor.sheet.attacks.length === 0 || holdsItsPost(mind, actor)) return;
  const squares = walkingSpeed(fight, body);
  if (fight.board === null || body.footing === null) {
    if (squares > 0) considerAdvance(mind, actor, squares);
    return;
  }
  const first = mind.focus ?? nextNearest(mind, actor, null);
  if (first === null) return;
  if (prefersWings(mind, actor, first)) considerFlyingAt(mind, actor, first);
  if (mind.decided || squares === 0 || considerWalking(mind, fight.board, body.footing, actor, first, squares)) return;
  if (freeSpeed(fight, body) > 0) considerFlyingAt(mind, actor, first);
  if (!mind.decided) considerDetours(mind, fight.board, body.footing, actor, first, squares);
}

/** A guard stays put for as long as the enemy is doing anything at all. */
function holdsItsPost({ fight }: Mind, actor: Creature): boolean {
  return actor.sheet.holdsGround && fight.round - fight.lastDeedRound < 2;
}

/** An overland flier gives up its turn to fly, so it takes off only for a long way. */
function prefersWings(mind: Mind, actor: Creature, target: Creature): boolean {
  const { fight } = mind;
  const { body } = actor;
  const speed = freeSpeed(fight, body);
  if (speed === 0 || isAdrift(fight, body)) return speed > 0;
  if (fliesOverland(fight, body)) return Math.min(speed, distance(body.place, target.place)) > 2 * body.sheet.speed;
  return speed >= body.sheet.speed;
}

/** Returns whether any enemy can be walked to. */
function considerWalking(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  first: Creature,
  squares: number,
): boolean {
  let target: Creature | null = first;
  for (let tries = 0; target !== null; tries++) {
    const isOutOfReach = has(target.body, Condition.Airborne | Condition.Climbing);
    if (!isOutOfReach && findWay(mind, board, footing, actor, target, tries < 2)) {
      if (shorten(mind, board, footing, actor, target, squares)) mind.offerMove(1, actor.body);
      return true;
    }
    target = nextNearest(mind, actor, tries === 0 && mind.focus !== null ? null : target);
  }
  return false;
}

function considerDetours(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
): void {
  const { body } = actor;
  const shoots = mind.profileOf(actor).longestShot > 0;
  if (mind.keepsRange && hasShotFrom(mind, actor, body.place)) return;
  const direction = mind.keepsRange ? -1 : findClimb(mind, board, footing, actor, target);
  mind.pathIsFree = false;
  if (direction >= 0 && mind.path.length === 0) {
    if (mind.offer(1, Deed.Climb, body, null, target)) mind.intent.amount = direction;
  } else if (direction >= 0) {
    if (shorten(mind, board, footing, actor, target, squares)) mind.offerMove(1, body);
  } else if (shoots && !hasShotFrom(mind, actor, body.place)) {
    const spot = nearestFiringPlace(mind, footing, actor);
    const isFound = spot !== Places.Nowhere && findLongWalk(mind, board, body, footing, spot, 0);
    if (isFound && shorten(mind, board, footing, actor, target, squares)) mind.offerMove(1, body);
    if (isFound || !mind.keepsRange) return;
    // With nowhere to shoot from, even an archer climbs.
    mind.keepsRange = false;
    considerDetours(mind, board, footing, actor, target, squares);
    mind.keepsRange = true;
  }
}

/** Among more enemies than this, it pays to look close by first. */
const MANY = 12;

/** Enemies in order of distance, then of file order. */
export function nextNearest(mind: Mind, actor: Creature, after: Creature | null): Creature | null {
  const floor = after === null ? -1 : nearness(mind, actor, after);
  const { nearby, board } = mind.fight;
  for (let radius = board !== null && actor.enemies.length > MANY ? 2 : ANY_DISTANCE; ; radius += radius >> 1) {
    let nearest: Creature | null = null;
    let least = radius > MAX_MAP_SIDE ? 0x3fffffff : (radius + 1) << 10;
    for (let index = nearby.gather(actor, Kin.Enemies, actor.place, radius) - 1; index >= 0; index--) {
      const enemy = nearby.at(index);
      const key = enemy.isUp ? nearness(mind, actor, enemy) : -1;
      if (key <= floor || key >= least) continue;
      nearest = enemy;
      least = key;
    }
    if (nearest !== null || radius > MAX_MAP_SIDE) return nearest;
  }
}

function nearness(mind: Mind, actor: Creature, enemy: Creature): number {
  return (reachTo(mind.fight, actor.place, enemy) << 10) + enemy.index;
}

/** A way that is open now, or else the way that would be, to queue along. */
function findWay(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  open: boolean,
): boolean {
  const { body } = actor;
  const reach = Math.max(1, mind.profileOf(actor).meleeReach);
  const isHemmedIn = zonesWithRoom(mind.fight, footing, body, target, reach) === Zones.None;
  if (open && !isHemmedIn && findLongWalk(mind, board, body, footing, target.place, reach)) return true;
  mind.pathIsFree = false;
  return board.router.findOnEmptyMap(footing, body.place, target.place, reach, mind.path) !== NO_ROUTE;
}

/** Cuts the path to one move that ends on a free square. A shooter stops at its first shot; a charger leaves a run-up. */
function shorten(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
): boolean {
  const { fight, path } = mind;
  const { longestShot, meleeReach } = mind.profileOf(actor);
  survey(mind, board, actor.body, footing);
  const { marks } = board.router;
  const runUp = path.length > squares ? runUpFor(mind, actor) : 0;
  let budget = budgetFor(squares);
  let square = footing.squareOf(actor.place);
  let length = 0;
  let isWading = false;
  for (let step = 0; step < path.length; step++) {
    square = footing.beside(square, path.directions[step]);
    budget -= board.router.stepCost(footing, square, path.directions[step]);
    const at = footing.places[square];
    if (budget < 0 || marks.has(at, Mark.Blocked)) break;
    if (length > 0 && runUp > 0 && distance(at, target.place) - meleeReach < runUp) break;
    // It stops in a hazard only to make any headway at all.
    if (marks.has(at, Mark.Crowded) || (marks.has(at, Mark.Hazard) && length > 0 && !isWading)) continue;
    isWading = marks.has(at, Mark.Hazard);
    length = step + 1;
    const inRange = mind.keepsRange && rangeTo(fight, at, target) <= longestShot;
    if (inRange && (coverFrom(fight, at, target, Mode.Ranged) & Situation.Impossible) === 0) break;
  }
  path.length = length;
  return length > 0;
}

/** The squares to leave for a charge after this move, or 0 if none could follow it. */
function runUpFor(mind: Mind, actor: Creature): number {
  const rule = mind.fight.rules.attack.charge;
  const cost = rule.action === 'standard' ? Action.Standard : Action.FullRound;
  const follows = chargeSquares(mind.fight, actor) > 0 && canAffordAfter(actor, Action.Move, cost);
  return follows && !mind.keepsRange ? rule.least_squares : 0;
}

function considerAdvance(mind: Mind, actor: Creature, squares: number): void {
  const target = mind.fight.engaged === 0 ? nextNearest(mind, actor, null) : null;
  if (target === null) return;
  const { longestShot } = mind.profileOf(actor);
  const wanted = reachTo(mind.fight, actor.place, target) - (mind.keepsRange ? longestShot : 1);
  const amount = wanted <= squares ? wanted : Math.min(squares, Math.max(1, wanted - runUpFor(mind, actor)));
  if (amount > 0 && mind.offer(1, Deed.Advance, actor.body, null, target)) mind.intent.amount = amount;
}

/** With no map, in light that makes every step of range dear, a shooter spends its spare move on getting to short range. */
export function considerCreepingCloser(mind: Mind, actor: Creature): void {
  const { fight } = mind;
  const target = nextNearest(mind, actor, null);
  const { ranged } = mind.profileOf(actor);
  if (target === null || ranged.length === 0 || !canAfford(actor.body, Action.Move)) return;
  const bow = ranged[0];
  const modifier = attackModifier(fight, actor, bow, target, placement(fight, actor, actor.place, bow, target));
  const amount = Math.min(walkingSpeed(fight, actor.body), reachTo(fight, actor.place, target) - bow.bands[0]);
  if (amount > 0 && modifier <= HOPELESS && mind.offer(1, Deed.Advance, actor.body, null, target))
    mind.intent.amount = amount;
}

/** A penalty that leaves little but a natural 20. */
const HOPELESS = -10;
