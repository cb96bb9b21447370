import {
  atLevel,
  distance,
  type Place,
  Places,
  spanOf,
  straightness,
  xOf,
  yOf,
  zOf,
} from '../../grid/geometry/place.js';
import { STEP_X, STEP_Y } from '../../grid/paths/footing.js';
import { budgetFor, HALVES, type Path, VERTICAL } from '../../grid/paths/path.js';
import { NO_ROUTE } from '../../grid/paths/router.js';
import { Ground } from '../../grid/terrain.js';
import { Condition, Limit } from '../../program/condition.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { has, isLimited, limitedSpeed } from '../effects/conditions.js';
import { findGround, groundUnder, kindAt, squareUnder } from '../terrain/squares.js';
import { holdsEnemy, isFree } from './space.js';

/** How far one move takes a body through air or water now; 0 if it cannot move that way. */
export function freeSpeed(fight: Fight, body: Creature): number {
  const { flight, swim, speed } = body.sheet;
  if (body.airways === null || body.mount !== null || has(body, Condition.Prone) || body.fallen > 0) return 0;
  if ((body.turnFlags & TurnFlag.Stepped) !== 0) return 0;
  if (!fight.program.underwater)
    return flight === null || isLimited(body, Limit.NoFlight) ? 0 : limitedSpeed(fight, body, flight.speed);
  if (!fight.rules.water.swim.enabled) return limitedSpeed(fight, body, speed);
  return swim > 0 ? limitedSpeed(fight, body, swim) : limitedSpeed(fight, body, speed) >> 1;
}

/** Whether it cannot simply walk from where it is. */
export function isAdrift(fight: Fight, body: Creature): boolean {
  return body.airways !== null && (fight.program.underwater || has(body, Condition.Airborne));
}

/** The highest level that it would take to above this place. */
export function highestLevel(fight: Fight, body: Creature, at: Place): number {
  const { flight } = body.sheet;
  const roof = fight.program.ceiling - spanOf(at) + 1;
  const limited = flight !== null && !fight.program.underwater && fight.rules.flight.altitude_limit.enabled;
  return limited ? Math.min(roof, groundUnder(body, at) + flight.altitudeLimit) : roof;
}

/** The place one step away at the same level, or Nowhere if a wall or the ground is in the way. */
export function levelStep(body: Creature, from: Place, direction: number): Place {
  const { airways } = body;
  if (airways === null || (airways.exits[airways.squareOf(from)] & (1 << direction)) === 0) return Places.Nowhere;
  const to = atLevel(airways.placeAt(xOf(from) + STEP_X[direction], yOf(from) + STEP_Y[direction]), zOf(from));
  return groundUnder(body, to) > zOf(from) ? Places.Nowhere : to;
}

/** Where one step of a path through air or water leads. */
export function freeStep(body: Creature, from: Place, direction: number, rise: number): Place {
  const { airways } = body;
  if (airways === null) return Places.Nowhere;
  const flat = direction === VERTICAL ? from : airways.placeAfter(from, direction);
  return atLevel(flat, zOf(from) + rise);
}

export function freeStepCost(fight: Fight, body: Creature, to: Place, direction: number): number {
  const { airways } = body;
  if (direction === VERTICAL || airways === null || fight.board === null) return HALVES;
  const cost = fight.board.router.stepCost(airways, airways.squareOf(to), direction);
  return isHardToSwim(fight, to) || isRoughAir(fight, to) ? cost * fight.rules.move.terrain.difficult_cost : cost;
}

function isRoughAir({ program: { field, terrain }, rules }: Fight, at: Place): boolean {
  if (field === null || terrain === null || !rules.move.terrain.enabled) return false;
  return kindAt(field, squareUnder(terrain, at, 0)).isRoughAir;
}

/** Weed and wreckage slow those who swim through them or just over them. */
export function isHardToSwim({ program: { underwater, terrain }, rules }: Fight, at: Place): boolean {
  return underwater && terrain !== null && rules.move.terrain.enabled && findGround(terrain, at, Ground.Difficult) >= 0;
}

/**
 * Plans up to `squares` of a way through air or water, and sets the path's `end` to the last free place on it.
 * `arc` is how far above both ends to cruise. Returns whether that end is the goal.
 */
export function planFreePath(
  fight: Fight,
  body: Creature,
  goal: Place,
  squares: number,
  arc: number,
  path: Path,
): boolean {
  const { airways } = body;
  const { board, flatPath: flat } = fight;
  path.length = 0;
  path.end = body.place;
  if (airways === null || board === null) return false;
  if (board.router.findOnEmptyMap(airways, atLevel(body.place, 0), atLevel(goal, 0), 0, flat) === NO_ROUTE)
    return false;
  const cruise = arc > 0 ? Math.max(zOf(goal), zOf(body.place)) + arc : zOf(goal);
  let budget = budgetFor(squares);
  let at = body.place;
  let kept = 0;
  for (let next = 0; at !== goal; ) {
    const floor = next < flat.length ? groundUnder(body, freeStep(body, at, flat.directions[next], 0)) : zOf(goal);
    const direction = next < flat.length && floor <= zOf(at) + 1 ? flat.directions[next++] : VERTICAL;
    const ahead = freeStep(body, at, direction, 0);
    // It comes down in time to reach the goal's level on arriving.
    const glide = Math.min(cruise, zOf(goal) + flat.length - next, highestLevel(fight, body, ahead));
    const wanted = Math.max(next === flat.length ? zOf(goal) : glide, floor, groundAhead(body, ahead, flat, next));
    const rise = Math.sign(wanted - zOf(at));
    at = atLevel(ahead, zOf(at) + rise);
    budget -= freeStepCost(fight, body, at, direction);
    const tooHigh = zOf(at) > highestLevel(fight, body, at) && (rise >= 0 || direction !== VERTICAL);
    if (budget < 0 || tooHigh || holdsEnemy(fight, body, at) || (direction === VERTICAL && rise === 0)) break;
    path.rises[path.length] = rise;
    path.add(direction);
    if (!isFree(fight, body, at)) continue;
    kept = path.length;
    path.end = at;
  }
  path.length = kept;
  return path.end === goal;
}

/** The level needed now, to clear all the ground that the rest of a flat path crosses. */
function groundAhead(body: Creature, from: Place, flat: Path, next: number): number {
  let needed = groundUnder(body, from);
  if (!body.footing?.uneven) return needed;
  for (let step = next, at = from; step < flat.length; step++) {
    at = freeStep(body, at, flat.directions[step], 0);
    needed = Math.max(needed, groundUnder(body, at) - (step - next) - 1);
  }
  return needed;
}

/** Whether it fights from the air even where it could land. */
function staysAloft(fight: Fight, body: Creature, reach: number): boolean {
  const { flight } = body.sheet;
  if (flight === null || fight.program.underwater) return false;
  return !flight.clumsyFlying && (flight.flyby || flight.clumsyGrounded || (flight.hovers && reach > 1));
}

/** The free place over one square from which to reach a target, or Nowhere. */
export function perchAt(fight: Fight, body: Creature, x: number, y: number, target: Place, reach: number): Place {
  const flat = body.airways?.placeAt(x, y) ?? Places.Nowhere;
  if (flat === Places.Nowhere) return Places.Nowhere;
  const ground = groundUnder(body, flat);
  const lowest = Math.max(ground, zOf(target) - reach - spanOf(flat) + 1);
  const highest = Math.min(highestLevel(fight, body, flat), zOf(target) + spanOf(target) - 1 + reach);
  if (lowest > highest) return Places.Nowhere;
  const lands = lowest === ground && !fight.program.underwater && !staysAloft(fight, body, reach);
  const nearest = Math.max(lowest, Math.min(highest, zOf(body.place)));
  const at = atLevel(flat, staysAloft(fight, body, reach) && lowest <= ground + 1 ? highest : lands ? ground : nearest);
  if (distance(at, target) <= reach && isFree(fight, body, at)) return at;
  // An overland flier can fight only from the ground.
  if (body.sheet.flight?.overland && lands) return Places.Nowhere;
  const above = atLevel(flat, highest);
  return distance(above, target) <= reach && isFree(fight, body, above) ? above : Places.Nowhere;
}

/** The nearest perch with a line to the target, or Nowhere. */
export function nearestPerch(fight: Fight, body: Creature, target: Place, reach: number): Place {
  const margin = reach + body.sheet.span - 1;
  const left = xOf(target) - margin;
  const top = yOf(target) - margin;
  const right = xOf(target) + spanOf(target) + reach - 1;
  const bottom = yOf(target) + spanOf(target) + reach - 1;
  // Mostly the nearest square of all will do.
  const nearestX = Math.max(left, Math.min(xOf(body.place), right));
  let best = perchWithLine(fight, body, nearestX, Math.max(top, Math.min(yOf(body.place), bottom)), target, reach);
  if (best !== Places.Nowhere) return best;
  let least = 0x3fffffff;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const flat = body.airways?.placeAt(x, y) ?? Places.Nowhere;
      if (flat === Places.Nowhere || straightness(flat, body.place) >= least) continue;
      const at = perchWithLine(fight, body, x, y, target, reach);
      if (at === Places.Nowhere) continue;
      best = at;
      least = straightness(flat, body.place);
    }
  }
  return best;
}

function perchWithLine(fight: Fight, body: Creature, x: number, y: number, target: Place, reach: number): Place {
  const at = perchAt(fight, body, x, y, target, reach);
  return at === Places.Nowhere || fight.board?.lines.fewestBlocked(at, target) === 4 ? Places.Nowhere : at;
}

/** As `planFreePath`, going over whoever is in the way if it must. */
export function planFreeRoute(fight: Fight, body: Creature, goal: Place, squares: number, path: Path): boolean {
  if (planFreePath(fight, body, goal, squares, 0, path)) return true;
  return path.length < squares && planFreePath(fight, body, goal, squares, 2, path);
}
