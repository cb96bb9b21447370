import { describePlace, distance, type Place, Places, straightness } from '../../grid/geometry/place.js';
import { budgetFor, HALVES, type Path } from '../../grid/paths/path.js';
import { Condition, Limit } from '../../program/condition.js';
import { Mode, type Move, Pace, type Power, Situation, Timing } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { ActionKind, type Intent } from '../../state/intent.js';
import { canReact, has, isLimited, limitedSpeed } from '../effects/conditions.js';
import { isKeptFromLeaving } from '../effects/events.js';
import { guardHolds } from '../effects/guards.js';
import { isSolidAt } from '../effects/zones.js';
import { freeSpeed, isAdrift } from '../movement/airways.js';
import { followFreePath } from '../movement/free-movement.js';
import { advance, canSlip, followPath, stepTarget, walkingSpeed } from '../movement/movement.js';
import { isFree, moveAside, roomAt, settleAt } from '../movement/space.js';
import { meetDangers, Tried, treadOn } from '../terrain/ground.js';
import { hazardAt } from '../terrain/hazards.js';
import { triggerReadied } from '../turn/ready.js';
import { isCaught } from './area.js';
import { makeAttack } from './attack.js';
import { isThreatened, provokeByMoving, provokeFrom } from './opportunity.js';
import { reachTo } from './position.js';
import { placement } from './situation.js';

// Attacks that have a move of their own: pounces, attacks in passing, tramples, and a step back before a shot.

/** How far the move of an attack takes its user now. A rider's legs are not its own. */
export function squaresOfMove(fight: Fight, mover: Creature, { squares, pace }: Move): number {
  const speed = pace === Pace.Fly || isAdrift(fight, mover) ? freeSpeed(fight, mover) : walkingSpeed(fight, mover);
  const canFly = fight.board === null && pace === Pace.Fly && !has(mover, Condition.Prone);
  if ((speed === 0 && !canFly) || mover.mount !== null || mover.inside !== 0) return 0;
  return pace === Pace.Shift && isLimited(mover, Limit.NoShift) ? 0 : limitedSpeed(fight, mover, squares);
}

/** The attack's guard says whose space it may enter. */
export function canTrample(fight: Fight, trampler: Creature, { guard }: Power, enemy: Creature): boolean {
  return enemy.isUp && (guard === null || guardHolds(fight, guard, trampler, enemy, Situation.Melee, enemy.conditions));
}

/** What a path on foot costs, in the units of `budgetFor`. */
export function costOfWalk({ board }: Fight, { footing, place }: Creature, path: Path): number {
  if (board === null || footing === null) return 0;
  let cost = 0;
  for (let step = 0, square = footing.squareOf(place); step < path.length; step++) {
    square = footing.beside(square, path.directions[step]);
    cost += board.router.stepCost(footing, square, path.directions[step]);
  }
  return cost;
}

/** A melee attack that has been paid for. Unless the intent has a way in, it starts in reach. @rare */
export function attackOnTheMove(fight: Fight, intent: Intent, power: Power, move: Move): void {
  const { actor, target, path } = intent;
  const squares = squaresOfMove(fight, actor, move);
  const setsOff = intent.kind === ActionKind.MoveAndAttack;
  let budget = budgetFor(squares);
  let arrives = true;
  if (move.pace === Pace.Shift) actor.turnFlags |= TurnFlag.Slipping;
  if (move.timing === Timing.InPassing && !move.sweeps && fight.board !== null)
    target.lastProvocation = fight.provocation;
  if (setsOff) fight.log?.note('turn.actions', actor, `sets off at ${target.sheet.name} with ${power.name}`);
  if (setsOff && fight.board === null) advance(fight, actor, intent.amount);
  else if (setsOff && path.length > 0) {
    const isAloft = intent.way === 1;
    budget -= isAloft ? HALVES * path.length : costOfWalk(fight, actor, path);
    arrives = isAloft ? followFreePath(fight, actor, path, squares) : followPath(fight, actor, path, squares);
  }
  if (arrives && move.timing === Timing.Trampling && fight.board !== null) trample(fight, actor, power, target, budget);
  else if (arrives && move.timing === Timing.Last) makeAttack(fight, actor, power, target, 0);
  else if (arrives && move.sweeps) sweep(fight, actor, power, target, (budget / HALVES) | 0);
  else if (arrives) {
    strikeInPassing(fight, actor, power, target, 0, true);
    if (move.timing === Timing.Trampling && actor.isUp) provokeFrom(fight, target, actor);
    else if (backOff(fight, actor, (budget / HALVES) | 0, target.place, squares >> 1, move.pace))
      actor.turnFlags |= TurnFlag.Passed;
  }
  actor.turnFlags &= ~TurnFlag.Slipping;
}

/** A shooter opens the range first, and keeps its mark in sight. Returns whether it can still shoot. @rare */
export function takesAim(fight: Fight, { actor, target, area }: Intent, power: Power, move: Move): boolean {
  // A close area was aimed from where it stands.
  if (power.range === 0) return true;
  const mark = power.mode === Mode.Area ? area : target.place;
  if (move.pace === Pace.Shift) actor.turnFlags |= TurnFlag.Slipping;
  backOff(fight, actor, squaresOfMove(fight, actor, move), mark, power.bands[0], move.pace);
  actor.turnFlags &= ~TurnFlag.Slipping;
  return actor.isUp && !isLimited(actor, Limit.NoActions);
}

/** The blow is its rider's, if it may be and that one hits harder. */
export function strikeInPassing(
  fight: Fight,
  body: Creature,
  power: Power,
  target: Creature,
  known: number,
  mayLend: boolean,
): void {
  const { rider } = body;
  const blow = rider !== null && mayLend && (body.sheet.feats & Feat.RiderStrikes) !== 0 ? rider.sheet.basic : null;
  body.turnFlags |= TurnFlag.Passing;
  if (
    rider !== null &&
    blow !== null &&
    canReact(rider) &&
    blow.damage.meanHundredths > power.damage.meanHundredths &&
    (placement(fight, rider, rider.place, blow, target) & Situation.Impossible) === 0
  )
    makeAttack(fight, rider, blow, target, Situation.Free);
  else makeAttack(fight, body, power, target, known);
  body.turnFlags &= ~TurnFlag.Passing;
}

/** It strikes one enemy after another, nearest first, for as long as its move lasts. With no map it reaches two. */
function sweep(fight: Fight, body: Creature, power: Power, first: Creature, squares: number): void {
  const base = fight.caughtCount;
  let left = squares;
  for (
    let next: Creature | null = first;
    next !== null && body.isUp;
    next = nextUnderfoot(fight, body, power, base, null)
  ) {
    while (reachTo(fight, body.place, next) > power.range && left-- > 0) {
      const to = stepTowards(fight, body, next);
      if (to === Places.Nowhere || !stepTo(fight, body, to)) left = 0;
    }
    if (reachTo(fight, body.place, next) > power.range || (fight.board === null && fight.caughtCount === base + 2))
      break;
    fight.caught[fight.caughtCount++] = next.index;
    strikeInPassing(fight, body, power, next, 0, false);
  }
  fight.caughtCount = base;
}

function stepTowards(fight: Fight, body: Creature, { place: goal }: Creature): Place {
  let best: Place = Places.Nowhere;
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(fight, body, direction);
    if (to === Places.Nowhere || hazardAt(fight, to) !== null || distance(to, goal) > distance(body.place, goal))
      continue;
    if (best === Places.Nowhere || straightness(to, goal) < straightness(best, goal)) best = to;
  }
  return best;
}

/** A shift that gets it clear of its enemies. @rare */
export function retreat(fight: Fight, body: Creature, squares: number): void {
  if (!canSlip(fight, body, true)) return;
  const slipping = body.turnFlags & TurnFlag.Slipping;
  body.turnFlags |= TurnFlag.Slipping;
  backOff(fight, body, squares, body.place, squares, Pace.Shift);
  body.turnFlags = (body.turnFlags & ~TurnFlag.Slipping) | slipping;
}

/** Steps away from its enemies for as long as it can. Returns whether it moved. */
function backOff(fight: Fight, body: Creature, squares: number, mark: Place, most: number, pace: Pace): boolean {
  const start = body.place;
  for (let left = squares; left > 0; left--) {
    const to = stepBack(fight, body, mark, most, pace);
    if (to === Places.Nowhere || !stepTo(fight, body, to)) break;
  }
  if (body.place !== start) fight.log?.note('move.terrain', body, `draws off to ${describePlace(body.place)}`);
  return body.place !== start;
}

/** The next square with more room, in plain sight of a mark and within `most` of it; Nowhere if leaving would provoke. */
export function stepBack(fight: Fight, body: Creature, mark: Place, most: number, pace: Pace): Place {
  const { board } = fight;
  let best: Place = Places.Nowhere;
  if (board === null || (pace !== Pace.Shift && isThreatened(fight, body))) return best;
  let room = roomAt(body, body.place);
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(fight, body, direction);
    if (to === Places.Nowhere || roomAt(body, to) <= room || distance(to, mark) > most) continue;
    if (hazardAt(fight, to) !== null || board.lines.fewestBlocked(to, mark) > 0) continue;
    best = to;
    room = roomAt(body, to);
  }
  return best;
}

/** Whether it could draw off from where it stands, after an attack in passing that its target cannot answer. */
export function canDrawOff(fight: Fight, body: Creature, target: Creature, squares: number, pace: Pace): boolean {
  if (pace !== Pace.Shift && isThreatened(fight, body, target)) return false;
  return stepBack(fight, body, target.place, squares >> 1, Pace.Shift) !== Places.Nowhere;
}

/** It runs over one enemy after another, nearest first, and keeps enough of its move to get clear. */
function trample(fight: Fight, body: Creature, power: Power, first: Creature, budget: number): void {
  const { footing } = body;
  const { board } = fight;
  if (footing === null || board === null) return;
  const base = fight.caughtCount;
  let left = budget - HALVES * body.sheet.span;
  let next: Creature | null = first;
  while (next !== null && HALVES * distance(body.place, next.place) <= left) {
    const direction = trampleStep(fight, body, power, next);
    if (direction < 0) break;
    const square = footing.beside(footing.squareOf(body.place), direction);
    left -= board.router.stepCost(footing, square, direction);
    if (left < 0 || !stepTo(fight, body, footing.places[square])) break;
    next = nextUnderfoot(fight, body, power, base, next);
    while (next !== null && body.isUp && distance(body.place, next.place) === 0) {
      fight.caught[fight.caughtCount++] = next.index;
      fight.log?.note('move.terrain', body, `runs over ${next.sheet.name}`);
      strikeInPassing(fight, body, power, next, 0, fight.caughtCount === base + 1);
      next = nextUnderfoot(fight, body, power, base, null);
    }
  }
  fight.caughtCount = base;
  if (body.isUp && !isFree(fight, body, body.place)) provokeByMoving(fight, body);
  if (body.isUp && !isFree(fight, body, body.place)) {
    moveAside(fight, body, body.place);
    meetDangers(fight, body);
  }
}

/** Of those not yet trampled: one that it stands on, or else the one that it is heading for, or else the nearest. */
function nextUnderfoot(
  fight: Fight,
  body: Creature,
  power: Power,
  base: number,
  heading: Creature | null,
): Creature | null {
  let nearest = heading;
  let least = heading === null ? 0x3fffffff : 1;
  for (const enemy of body.enemies) {
    const apart = reachTo(fight, body.place, enemy);
    if (apart >= least || !canTrample(fight, body, power, enemy) || isCaught(fight, enemy, base)) continue;
    nearest = enemy;
    least = apart;
  }
  return nearest;
}

/** A direction that brings it nearer, or -1. */
function trampleStep(fight: Fight, body: Creature, power: Power, target: Creature): number {
  const { footing } = body;
  for (let turn = 0; turn < 8 && footing !== null; turn++) {
    // Straight steps come before diagonals.
    const direction = ((2 * turn) & 7) + (turn >> 2);
    const square = footing.squareOf(body.place);
    if ((footing.exits[square] & (1 << direction)) === 0) continue;
    const to = footing.places[footing.beside(square, direction)];
    if (distance(to, target.place) < distance(body.place, target.place) && isOpenToTrample(fight, body, power, to))
      return direction;
  }
  return -1;
}

function isOpenToTrample(fight: Fight, body: Creature, power: Power, at: Place): boolean {
  for (const enemy of body.enemies)
    if (enemy.isUp && distance(at, enemy.place) === 0 && !canTrample(fight, body, power, enemy)) return false;
  return hazardAt(fight, at) === null && !isSolidAt(fight, at);
}

/** One square, with all that leaving and entering bring. Returns whether it can go on. */
function stepTo(fight: Fight, body: Creature, to: Place): boolean {
  const from = body.place;
  if (!isMobile(body) || isKeptFromLeaving(fight, body)) return false;
  provokeByMoving(fight, body);
  if (!isMobile(body) || body.place !== from) return false;
  body.turnFlags |= TurnFlag.Moved;
  if (isAdrift(fight, body)) body.flown++;
  settleAt(fight, body, to);
  const isStopped = isAdrift(fight, body)
    ? meetDangers(fight, body)
    : (treadOn(fight, body, Tried.Nothing) & Tried.Stopped) !== 0;
  if (fight.readiedAttacks > 0) triggerReadied(fight, body);
  return !isStopped && isMobile(body) && body.place === to;
}

function isMobile(body: Creature): boolean {
  return (
    body.isUp && body.inside === 0 && !has(body, Condition.Prone) && !isLimited(body, Limit.Immobile | Limit.NoActions)
  );
}
