import { Purpose } from '../../dice/keyed.js';
import {
  atLevel,
  describePlace,
  distance,
  FEET_PER_SQUARE,
  flatDistance,
  type Place,
  Places,
  spanOf,
  straightness,
  xOf,
  yOf,
  zOf,
} from '../../grid/geometry/place.js';
import { STEP_X, STEP_Y, Surface } from '../../grid/paths/footing.js';
import { Ground, STEP_HEIGHT } from '../../grid/terrain.js';
import { Condition, Limit } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import { Action, type Effect, type Operation } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isWalledFrom } from '../attack/position.js';
import { savingThrow } from '../checks.js';
import { has, isLimited } from '../effects/conditions.js';
import { answerMove } from '../effects/events.js';
import { groundCheck, isOn, keepsFeetOnIce, meetDangers } from '../terrain/ground.js';
import { heightOf } from '../terrain/squares.js';
import { canAfford, pay } from '../turn/actions.js';
import { freeSpeed } from './airways.js';
import { fall } from './fall.js';
import { dropToGround } from './flight.js';
import { forcedPlace, forcedStep, isDangerous, sense } from './forced-path.js';
import { part, unseat } from './mount.js';
import { stepTarget, walkingSpeed } from './movement.js';
import { knockProne } from './prone.js';
import { isFree, moveAside, settleAt } from './space.js';

/** Pushes, pulls or slides a creature, into danger if its line of travel offers any. With no map it does nothing. */
export function forceMove(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  if (fight.board === null || !fight.rules.forced.path.enabled || isLimited(target, Limit.Unmovable)) return;
  const { mount, place: left } = target;
  fight.log?.credit('mount.forced', mount !== null && movesWithMount(fight, mount));
  fight.log?.blameFalls(source, effect.label);
  if (mount === null || movesWithMount(fight, mount))
    shove(fight, target.body, source, effect.squares, effect.operation);
  else shoveFromSaddle(fight, target, mount, source, effect.squares, effect.operation);
  fight.log?.blameFalls(null, '');
  if (effect.follows) follow(fight, source.body, left);
  if (fight.answersMoves && target.place !== left) answerMove(fight, target);
}

/** Not where the target still lies, having caught itself at an edge. */
function follow(fight: Fight, body: Creature, left: Place): void {
  for (let direction = 0; direction < 8 && body.isUp && walkingSpeed(fight, body) > 0; direction++) {
    const to = stepTarget(fight, body, direction);
    if (to === Places.Nowhere || distance(to, left) !== 0) continue;
    settleAt(fight, body, to);
    fight.log?.note('forced.path', body, `follows to ${describePlace(to)}`);
    return;
  }
}

function movesWithMount(fight: Fight, mount: Creature): boolean {
  const rule = fight.rules.mount.forced;
  return rule.enabled && rule.together && !isLimited(mount, Limit.Unmovable);
}

/** The rider may sit anywhere in the mount's space, so only a move across all of it unseats. */
function shoveFromSaddle(
  fight: Fight,
  rider: Creature,
  mount: Creature,
  source: Creature,
  squares: number,
  way: Operation,
): void {
  const outside = squares - spanOf(mount.place) + 1;
  if (outside > 0 && has(mount, Condition.Airborne)) {
    unseat(fight, rider, 'mount.forced');
    return;
  }
  const brink = outside > 0 ? lastPlaceInSaddle(rider, mount, source.place, sense(way) >= 0) : Places.Nowhere;
  if (brink === Places.Nowhere || forcedStep(fight, rider, brink, source.place, way, outside) < 0) return;
  part(fight, rider, mount, 'mount.forced');
  settleAt(fight, rider, brink);
  shove(fight, rider, source, outside, way);
  // It may have caught itself at an edge, under the mount's feet.
  if (rider.isUp && !isFree(fight, rider, rider.place)) moveAside(fight, rider, mount.place);
}

/** The last place on the rider's line of travel that still overlaps its mount. */
function lastPlaceInSaddle(rider: Creature, mount: Creature, source: Place, away: boolean): Place {
  const { footing } = rider;
  if (footing === null) return Places.Nowhere;
  const saddle = mount.place;
  let best: Place = Places.Nowhere;
  let bestScore = -0x3fffffff;
  for (let y = yOf(saddle) - footing.span + 1; y < yOf(saddle) + spanOf(saddle); y++) {
    for (let x = xOf(saddle) - footing.span + 1; x < xOf(saddle) + spanOf(saddle); x++) {
      const at = footing.placeAt(x, y);
      if (at === Places.Nowhere || distance(at, saddle) !== 0) continue;
      const score = (((away ? 1 : -1) * flatDistance(at, source)) << 20) - straightness(at, source);
      if (score <= bestScore) continue;
      best = at;
      bestScore = score;
    }
  }
  return best;
}

function shove(fight: Fight, body: Creature, source: Creature, most: number, way: Operation): void {
  const { challenging } = fight.rules.forced;
  let wasInMud = false;
  let wasOnIce = false;
  for (let squares = most; squares > 0 && !body.isGone; squares--) {
    const direction = forcedStep(fight, body, body.place, source.place, way, squares);
    if (direction < 0) break;
    const cleared = carryOver(fight, body, direction, squares);
    if (cleared > 0) squares -= cleared - 1;
    else if (!forceStep(fight, body, direction)) return;
    fight.log?.note('forced.path', body, `is ${WAY_WORDS[sense(way) + 1]} to ${describePlace(body.place)}`);
    if (!challenging.enabled || !body.isUp || fight.program.field === null) continue;
    if (!wasOnIce && isOn(fight, body, Ground.Ice)) {
      wasOnIce = true;
      keepsFeetOnIce(fight, body, 'forced.challenging');
    }
    if (!wasInMud && squares > 1 && isOn(fight, body, Ground.Mud)) {
      wasInMud = true;
      if (groundCheck(fight, body, Ground.Mud, Skill.Athletics, 'forced.challenging', 'digs into the mud')) squares--;
    }
  }
  if (body.isUp && isOverhanging(body) && fight.rules.forced.large.enabled) {
    body.turnFlags |= TurnFlag.Teetering;
    fight.log?.note('forced.large', body, 'hangs over the edge');
  }
}

const WAY_WORDS = ['pulled', 'slid', 'pushed'];

/** Moves a body one square against its will. Returns whether it can be moved on from there. */
export function forceStep(fight: Fight, body: Creature, direction: number): boolean {
  const to = forcedPlace(fight, body, body.place, direction);
  if (to === Places.Nowhere || !isFree(fight, body, to)) return false;
  if (has(body, Condition.Climbing)) {
    dropToGround(fight, body);
    return false;
  }
  const drop = zOf(body.place) - zOf(to);
  if (drop > STEP_HEIGHT && freeSpeed(fight, body) > 0 && isFree(fight, body, atLevel(to, zOf(body.place)))) {
    settleAt(fight, body, atLevel(to, zOf(body.place)));
    fight.log?.note('flight.move', body, 'takes wing over the edge');
    return true;
  }
  if (isDangerous(fight, body.place, to) && catchesItself(fight, body)) return false;
  const { rider } = body;
  settleAt(fight, body, to);
  if (drop > STEP_HEIGHT) {
    fight.log?.note('forced.path', body, `goes over the edge to ${describePlace(to)}`);
    fall(fight, body, drop * FEET_PER_SQUARE);
    if (rider !== null) fall(fight, rider, drop * FEET_PER_SQUARE);
  }
  if (!body.isGone) meetDangers(fight, body);
  return drop <= STEP_HEIGHT && body.place === to;
}

function catchesItself(fight: Fight, body: Creature): boolean {
  const rule = fight.rules.forced.edge_save;
  if (!rule.enabled || !body.isUp || has(body, Condition.Airborne)) return false;
  if (!savingThrow(fight, body, Purpose.Save, 'forced.edge_save', rule.dc)) return false;
  knockProne(fight, body);
  return true;
}

/** Carries a body clear over a pit or a hazard, if the move is long enough. Returns the squares covered, or 0. */
function carryOver(fight: Fight, body: Creature, direction: number, squares: number): number {
  const { footing } = body;
  const from = body.place;
  if (!fight.rules.forced.carry_over.enabled || footing === null || heightOf(body, from) > 0) return 0;
  if (!isDangerous(fight, from, forcedPlace(fight, body, from, direction))) return 0;
  for (let length = 2; length <= squares; length++) {
    const to = footing.placeAt(xOf(from) + length * STEP_X[direction], yOf(from) + length * STEP_Y[direction]);
    if (to === Places.Nowhere || zOf(to) - zOf(from) > STEP_HEIGHT || !isFree(fight, body, to)) break;
    if (isWalledFrom(fight, from, to)) break;
    if (isDangerous(fight, from, to)) continue;
    fight.log?.note('forced.carry_over', body, 'is thrown clear over');
    settleAt(fight, body, to);
    meetDangers(fight, body);
    return length;
  }
  return 0;
}

/** Part of its space is over a drop: it is not squeezing between walls, yet its footing is tight. */
function isOverhanging(body: Creature): boolean {
  const { footing, place } = body;
  return footing !== null && has(body, Condition.Squeezing) && spanOf(place) === footing.span;
}

/** At the start of its turn, a move action takes it to where it fits, or else squeezes it onto the ledge. */
export function regainFooting(fight: Fight, body: Creature): void {
  const { footing } = body;
  body.turnFlags &= ~TurnFlag.Teetering;
  if (footing === null || !isOverhanging(body) || !canAfford(body, Action.Move)) return;
  pay(body, Action.Move);
  const square = footing.squareOf(body.place);
  for (let direction = 0; direction < 8 && !isLimited(body, Limit.Immobile); direction++) {
    const next = footing.beside(square, direction);
    if ((footing.exits[square] & (1 << direction)) === 0 || (footing.surfaces[next] & Surface.Tight) !== 0) continue;
    if (!isFree(fight, body, footing.places[next])) continue;
    settleAt(fight, body, footing.places[next]);
    fight.log?.note('forced.large', body, `scrambles back to ${describePlace(body.place)}`);
    return;
  }
  fight.log?.note('forced.large', body, 'squeezes onto the ledge');
}
