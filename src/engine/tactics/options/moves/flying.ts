import { atLevel, distance, type Place, Places, spanOf, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { STEP_X, STEP_Y } from '../../../grid/paths/footing.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Condition, Limit } from '../../../program/condition.js';
import { Action, Situation } from '../../../program/power.js';
import { has, isLimited } from '../../../rules/effects/conditions.js';
import {
  freeSpeed,
  highestLevel,
  isAdrift,
  levelStep,
  nearestPerch,
  planFreePath,
  planFreeRoute,
} from '../../../rules/movement/airways.js';
import { mustFlyOn, planFlyby, unsafeHeight } from '../../../rules/movement/flight.js';
import { fliesOverland } from '../../../rules/movement/free-movement.js';
import { isFree } from '../../../rules/movement/space.js';
import { groundUnder, heightOf } from '../../../rules/terrain/squares.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { lastTargetUp } from '../../policies/targeting.js';
import { fallHarm } from '../../value/danger.js';
import { freePathPrice, provocationPrice } from '../../value/provoking.js';
import { discounted, strikeWorth } from '../attacks/strikes.js';
import { findFlight } from './routes.js';

/** Squares beyond an enemy's reach at which a flier is safe from leaps too. */
const CLEARANCE = 2;
/** What a square of room, or of closing in, is worth to a flier choosing where to go. */
const SQUARE_WORTH = 100;

/** Returns true where staying in the air comes before all else. */
export function considerStayingAloft(planner: Planner, actor: Creature): boolean {
  const { body } = actor;
  if (body.fallen > 0) {
    if (canAfford(body, Action.Standard)) planner.insist(ActionKind.Halt, body);
    return planner.decided || body === actor;
  }
  if (!isLimited(body, Limit.OneAction) || !mustFlyOn(planner.fight, body) || unsafeHeight(body) === 0) return false;
  considerFlyingOn(planner, actor);
  return planner.decided;
}

export function considerFlybys(planner: Planner, flier: Creature): void {
  const { basic, flight } = flier.sheet;
  if (basic === null || !flight?.flyby || !canAfford(flier, Action.Standard)) return;
  const speed = freeSpeed(planner.fight, flier);
  for (const target of flier.enemies) {
    if (speed === 0 || !planner.isTarget(target) || distance(flier.place, target.place) > speed + basic.range) continue;
    // It is the same attack, and a way out afterwards.
    const worth = strikeWorth(planner, flier, basic, target, Situation.Melee);
    const bettered = worth + (worth >> 2);
    if (bettered <= planner.worth || !planFlyby(planner.fight, flier, target)) continue;
    planner.path.copy(planner.fight.chargePath);
    const fromOthers = Math.max(0, freePathPrice(planner, flier) - planner.profileOf(target).opportunityDamage);
    planner.offer(discounted(bettered, fromOthers), ActionKind.Flyby, flier, basic, target);
  }
}

/** Heads for a target through air or water, as far as one move goes. */
export function considerFlyingAt(planner: Planner, actor: Creature, target: Creature): void {
  const { fight, path } = planner;
  const { body } = actor;
  const { meleeReach, longestShot } = planner.profileOf(actor);
  const perch = nearestPerch(fight, body, target.place, Math.max(1, Math.min(meleeReach, 3)));
  if (perch === Places.Nowhere) return;
  const full = Math.max(0, freeSpeed(fight, body) - body.lag);
  const toRange = planner.keepsRange ? distance(body.place, target.place) - (longestShot >> 1) : full;
  const squares = toRange >= 2 ? Math.min(full, toRange) : full;
  const goal =
    planner.keepsRange && !fight.program.underwater
      ? raised(planner, body, perch, zOf(target.place) + 1 + CLEARANCE)
      : perch;
  if (!planFreeRoute(fight, body, goal, squares, path) && path.length === 0)
    planFreePath(fight, body, goal, squares, 0, path);
  // An overland flier that stops in the air loses its next turn too.
  if (fliesOverland(fight, body) && heightOf(body, path.end) > 0 && path.length < squares) {
    planFreePath(fight, body, atLevel(path.end, groundUnder(body, path.end)), squares, 0, path);
  }
  planner.pathIsFree = true;
  if (body.lag > 0 && path.length === 0) planner.insistOnPath(body);
  else planner.offerMove(1, body);
}

function raised(planner: Planner, body: Creature, at: Place, level: number): Place {
  return atLevel(at, Math.max(groundUnder(body, at), Math.min(level, highestLevel(planner.fight, body, at))));
}

/** With a move to spare: keeps flying, and gets out of reach if it fights by swooping or from afar. */
export function considerFlyingOn(planner: Planner, actor: Creature): void {
  const { fight, candidates } = planner;
  const { body } = actor;
  const { airways, sheet } = body;
  if (airways === null || sheet.flight === null || fight.program.underwater) return;
  const squares = body.spareFlight > 0 ? body.spareFlight : canAfford(body, Action.Move) ? freeSpeed(fight, body) : 0;
  const evades = evadesByWing(planner, body);
  const mustMove = mustFlyOn(fight, body);
  if (squares === 0 || !(mustMove || evades)) return;
  if (body.lag > 0) {
    planner.path.length = 0;
    planner.insistOnPath(body);
    return;
  }
  const keepsHeight = evades || unsafeHeight(body) > 0 || isNearestAloft(actor);
  const crashPrice = mustMove && keepsHeight ? 10 * SQUARE_WORTH + fallHarm(fight, unsafeHeight(body)) : 0;
  planner.safety.lookRound(planner, actor, 0, evades);
  const staying = appeal(planner, actor, body.place, evades) - crashPrice;
  const least = mustMove ? fight.rules.flight.minimum.squares - body.flown : 1;
  for (let sample = 0; sample < 18; sample++) {
    const length = sample >= 16 ? 0 : Math.min(squares, sample < 8 ? Math.max(2, least) : 5);
    const flat = airways.placeAt(
      xOf(body.place) + STEP_X[sample & 7] * length,
      yOf(body.place) + STEP_Y[sample & 7] * length,
    );
    if (spanOf(flat) < sheet.span) continue;
    const wanted = sample === 17 ? zOf(body.place) + least : evades ? safeLevel(planner, actor, flat) : zOf(body.place);
    const at = raised(
      planner,
      body,
      flat,
      Math.max(zOf(body.place) - squares, Math.min(zOf(body.place) + squares, wanted)),
    );
    if (Math.max(length, Math.abs(zOf(at) - zOf(body.place))) < least || !isFree(fight, body, at)) continue;
    const gain = appeal(planner, actor, at, evades) - staying;
    if (gain > 0) candidates.add(at, gain);
  }
  const leaving = provocationPrice(planner, body);
  for (let index = 0; index < candidates.count; index++) {
    // Any way draws the blows of those whom it is leaving.
    if (candidates.worths[index] - (evades ? leaving >> 1 : leaving) <= planner.worth) break;
    const price = findFlight(planner, body, candidates.choices[index], squares);
    if (price !== NO_ROUTE) planner.offerMove(candidates.worths[index] - (evades ? price >> 1 : price), body);
  }
  candidates.count = 0;
}

/** Whether it fights from the air, by swooping or from afar. */
function evadesByWing({ fight, keepsRange }: Planner, body: Creature): boolean {
  const { flight } = body.sheet;
  return flight !== null && !fliesOverland(fight, body) && !flight.clumsyFlying && (keepsRange || flight.flyby);
}

/** Where over a square it would shoot from: out of reach if it can be, and otherwise no lower than it is. */
export function shootingPlace(planner: Planner, shooter: Creature, square: Place): Place {
  const { fight } = planner;
  const { body } = shooter;
  if (body.airways === null) return square;
  const at = isAdrift(fight, body) ? atLevel(square, Math.max(zOf(square), zOf(body.place))) : square;
  const climbs =
    planner.keepsRange && !fight.program.underwater && freeSpeed(fight, body) > 0 && evadesByWing(planner, body);
  return climbs ? raised(planner, body, at, Math.max(zOf(at), safeLevel(planner, shooter, square))) : at;
}

function isNearestAloft(actor: Creature): boolean {
  let nearest: Creature | null = null;
  for (const enemy of actor.enemies) {
    if (enemy.isUp && (nearest === null || distance(actor.place, enemy.place) < distance(actor.place, nearest.place)))
      nearest = enemy;
  }
  return nearest !== null && has(nearest.body, Condition.Airborne);
}

/** Just clear of the reach of every enemy on the ground, or where it is if none is. */
function safeLevel(planner: Planner, actor: Creature, at: Place): number {
  let level = -0x3fffffff;
  for (const enemy of actor.enemies) {
    if (!enemy.isUp || has(enemy.body, Condition.Airborne)) continue;
    level = Math.max(
      level,
      zOf(enemy.place) + enemy.body.sheet.span - 1 + planner.profileOf(enemy).meleeReach + CLEARANCE,
    );
  }
  return level === -0x3fffffff ? Math.max(zOf(actor.place), groundUnder(actor.body, at) + 1) : level;
}

/** Whether the deck's next move would bring a mast or the hull to this place. */
function driftsIntoObject({ fight }: Planner, body: Creature, from: Place): boolean {
  const { field } = fight.program;
  for (let step = 0, at = from; field !== null && step < field.drift && heightOf(body, from) > 0; step++) {
    const x = xOf(at) + STEP_X[field.driftDirection];
    const y = yOf(at) + STEP_Y[field.driftDirection];
    if (body.airways === null || x < 0 || y < 0 || x >= body.airways.width || y >= body.airways.height) break;
    at = levelStep(body, at, field.driftDirection);
    if (at === Places.Nowhere) return true;
  }
  return false;
}

/** An evader wants to be out of reach, but near enough to strike again, and near its friends. Any other flier wants to be close. */
function appeal(planner: Planner, actor: Creature, at: Place, evades: boolean): number {
  const { longestShot } = planner.profileOf(actor);
  const inPlay = !evades ? 1 : planner.keepsRange ? longestShot >> 1 : (actor.body.sheet.flight?.speed ?? 0) >> 1;
  const quarry = planner.keepsRange && actor.sheet.hero ? lastTargetUp(planner.fight, actor) : null;
  let nearest = 0x3fffff;
  let exposure = 0;
  if (driftsIntoObject(planner, actor.body, at)) return -100 * SQUARE_WORTH;
  for (const enemy of actor.enemies) {
    if (!enemy.isUp) continue;
    const apart = distance(at, enemy.place);
    const { meleeReach, prefersRange } = planner.profileOf(enemy);
    // A walker can close any gap but the vertical one.
    const gap =
      enemy.body.airways === null
        ? Math.max(zOf(at) - zOf(enemy.place) - enemy.body.sheet.span + 1, apart - enemy.body.sheet.speed)
        : apart;
    if (quarry === null || enemy === quarry) nearest = Math.min(nearest, apart);
    if (evades && !prefersRange) exposure = Math.max(exposure, meleeReach + CLEARANCE - gap);
  }
  return (
    (SQUARE_WORTH * (0 - 5 * exposure - Math.max(0, Math.min(nearest, 5000) - inPlay)) -
      (planner.safety.strayedAt(at) >> 2) -
      planner.dangers.priceAt(actor.body, at)) |
    0
  );
}
