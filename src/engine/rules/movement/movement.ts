import { describePlace, type Place, Places } from '../../grid/geometry/place.js';
import { Surface } from '../../grid/paths/footing.js';
import { budgetFor, HALVES, type Path } from '../../grid/paths/path.js';
import { Condition, History, Limit } from '../../program/condition.js';
import { Action } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { beginProvocation, isGuardedStep, provokeByMoving, tumbleDcOf } from '../attack/opportunity.js';
import { reachTo } from '../attack/position.js';
import { has, isLimited, limitedSpeed } from '../effects/conditions.js';
import { isKeptFromLeaving, isSlipping, isWatchedLeaving } from '../effects/events.js';
import { flowOn, resistFlow } from '../terrain/currents.js';
import { Tried, treadOn } from '../terrain/ground.js';
import { canAfford, pay } from '../turn/actions.js';
import { triggerReadied } from '../turn/ready.js';
import { freeSpeed, isAdrift, isHardToSwim, levelStep } from './airways.js';
import { hovers } from './flight.js';
import { holdsEnemy, isFree, moveAside, settleAt } from './space.js';

/** How far one move action takes this body now; 0 if it cannot move. A free step rules out other movement. */
export function walkingSpeed(fight: Fight, body: Creature): number {
  if (has(body, Condition.Prone | Condition.Climbing) || (body.turnFlags & TurnFlag.Stepped) !== 0) return 0;
  if (isAdrift(fight, body)) return 0;
  const { speed, swim } = body.sheet;
  if (!has(body, Condition.InWater) || !fight.rules.water.swim.enabled) return limitedSpeed(fight, body, speed);
  // On a map it is the water's squares that cost double.
  return limitedSpeed(fight, body, swim > 0 ? swim : fight.board === null ? speed >> 1 : speed);
}

export function stepAction(fight: Fight): Action {
  return fight.rules.attack.opportunity.step === 'free' ? Action.Free : Action.Move;
}

/** Whether it may take the one-square step that provokes nothing. @inline */
export function canStep(fight: Fight, body: Creature): boolean {
  const isSteady = isAdrift(fight, body) ? isSteadyAdrift(fight, body) : walkingSpeed(fight, body) > 0;
  if (!isSteady || isLimited(body, Limit.NoShift) || !canAfford(body, stepAction(fight))) return false;
  return stepAction(fight) === Action.Move || (body.turnFlags & TurnFlag.Moved) === 0;
}

/** Only a hoverer can shift in the air, and only a born swimmer in the water. */
function isSteadyAdrift(fight: Fight, body: Creature): boolean {
  return freeSpeed(fight, body) > 0 && (fight.program.underwater ? body.sheet.swim > 0 : hovers(fight, body));
}

/** Where a step in this direction ends, or Nowhere if it is not allowed. */
export function stepTarget(fight: Fight, body: Creature, direction: number): Place {
  const { footing } = body;
  if (footing === null) return Places.Nowhere;
  if (isAdrift(fight, body)) {
    const to = levelStep(body, body.place, direction);
    return to !== Places.Nowhere && isFree(fight, body, to) && !isHardToSwim(fight, to) ? to : Places.Nowhere;
  }
  const square = footing.squareOf(body.place);
  if ((footing.exits[square] & (1 << direction)) === 0) return Places.Nowhere;
  const next = footing.beside(square, direction);
  const slow = Surface.Tight | (fight.rules.move.terrain.enabled ? Surface.Difficult : 0);
  if ((footing.surfaces[next] & slow) !== 0) return Places.Nowhere;
  return isFree(fight, body, footing.places[next]) ? footing.places[next] : Places.Nowhere;
}

export function takeStep(fight: Fight, body: Creature, direction: number): void {
  const to = canStep(fight, body) ? stepTarget(fight, body, direction) : Places.Nowhere;
  if (to === Places.Nowhere) throw new Error(`${body.sheet.name} cannot step there`);
  pay(body, stepAction(fight));
  if (stepAction(fight) === Action.Free) body.turnFlags |= TurnFlag.Stepped;
  if (isKeptFromLeaving(fight, body, true) || !isFree(fight, body, to)) return;
  body.turnFlags |= TurnFlag.Shifted;
  settleAt(fight, body, to);
  fight.log?.note('attack.opportunity', body, `steps to ${describePlace(to)}`);
  fight.destination = to;
  treadOn(fight, body, Tried.Nothing);
  if (fight.readiedAttacks > 0) triggerReadied(fight, body);
}

export function canSlip(fight: Fight, body: Creature, evenByWing: boolean): boolean {
  if (!body.isUp || isLimited(body, Limit.NoShift)) return false;
  return walkingSpeed(fight, body) > 0 || (evenByWing && freeSpeed(fight, body) > 0);
}

/** A free move of up to this many steps, which provokes nothing. It is no shift if a friend slides it. */
export function slip(fight: Fight, body: Creature, squares: number, isShift: boolean, evenByWing = false): void {
  for (let left = squares; left > 0 && canSlip(fight, body, evenByWing); left--) {
    const direction = fight.choices?.shiftDirection(body) ?? -1;
    if (direction < 0 || isKeptFromLeaving(fight, body, isShift)) return;
    const to = stepTarget(fight, body, direction);
    if (to === Places.Nowhere) return;
    body.turnFlags |= TurnFlag.Shifted;
    settleAt(fight, body, to);
    fight.log?.note('attack.opportunity', body, `shifts to ${describePlace(body.place)}`);
    treadOn(fight, body, Tried.Nothing);
  }
}

/** The whole turn for a double move, whose first square provokes nothing. */
export function withdraw(fight: Fight, body: Creature, path: Path): void {
  pay(body, Action.FullRound);
  body.history |= History.Withdrew;
  fight.log?.note('attack.opportunity', body, 'withdraws');
  followPath(fight, body, path, 2 * walkingSpeed(fight, body), true);
}

/** Whether only opportunity attacks can interrupt its move. A replay takes no short cuts. */
function walksUnhindered(fight: Fight, body: Creature, steps: number): boolean {
  const isQuiet = fight.log === null && fight.program.field === null && !fight.allowsFormation && fight.zoneCount === 0;
  const isSimple = body.sheet.span === 1 && body.airways === null && body.isUp && !has(body, Condition.Prone);
  return isQuiet && isSimple && !maySpringAnAttack(fight, body, steps) && !isWatchedLeaving(body, isSlipping(body));
}

function maySpringAnAttack({ readiedAttacks, nearby, longestRange }: Fight, body: Creature, steps: number): boolean {
  return readiedAttacks > 0 && nearby.isAnyone(body, Kin.Waiting, body.place, longestRange + steps);
}

/** Walks a path of at most this many squares, drawing opportunity attacks. Returns whether it got to the end. */
export function followPath(fight: Fight, body: Creature, path: Path, squares: number, withdraws = false): boolean {
  const { footing, rider } = body;
  if (footing === null || fight.board === null) return false;
  const speed = limitedSpeed(fight, body, body.sheet.speed);
  const start = body.place;
  let budget = budgetFor(squares);
  let from = start;
  let tried = Tried.Nothing;
  let step = 0;
  body.turnFlags |= TurnFlag.Moved;
  beginProvocation(fight);
  if (walksUnhindered(fight, body, path.length)) {
    // Until it is beside an enemy nothing can happen to it, so it is put down only there.
    for (let square = footing.squareOf(from); step < path.length; step++) {
      const direction = path.directions[step];
      if (fight.nearby.isAnyone(body, Kin.Enemies, from, fight.longestThreat)) break;
      if ((footing.exits[square] & (1 << direction)) === 0) break;
      square = footing.beside(square, direction);
      const cost = fight.board.router.stepCost(footing, square, direction);
      if (cost > budget) break;
      budget -= cost;
      from = footing.places[square];
    }
    if (step > 0) settleAt(fight, body, from);
  }
  for (; step < path.length && (tried & Tried.Stopped) === 0; step++) {
    if (isKeptFromLeaving(fight, body)) break;
    const isSafe = fight.hasOddFeats && isGuardedStep(fight, body, footing.placeAfter(from, path.directions[step]));
    if ((step > 0 || !withdraws) && !isSafe) provokeByMoving(fight, body, tumbleDcOf(body, path.length));
    // An attack or the ground can drop, unseat, slow or shove the mover.
    if (!body.isUp || body.place !== from || body.rider !== rider || has(body, Condition.Prone)) break;
    if (limitedSpeed(fight, body, body.sheet.speed) < speed) break;
    const direction = path.directions[step];
    const square = footing.squareOf(from);
    if ((footing.exits[square] & (1 << direction)) === 0) throw new Error(`${body.sheet.name} cannot move that way`);
    const next = footing.beside(square, direction);
    budget -= fight.board.router.stepCost(footing, next, direction);
    if (budget < 0 && (body.turnFlags & TurnFlag.Carried) === 0)
      throw new Error(`${body.sheet.name} cannot move that way`);
    if (budget < 0 || holdsEnemy(fight, body, footing.places[next])) break;
    from = footing.places[next];
    settleAt(fight, body, from);
    tried = treadOn(fight, body, tried);
    const flow = flowOn(fight, body);
    if (flow !== null) budget -= HALVES * resistFlow(fight, body, flow, budget >> 1);
    if (fight.readiedAttacks > 0) triggerReadied(fight, body);
  }
  if (step > 0 && body.place === from)
    fight.log?.note('move.terrain', body, `moves from ${describePlace(start)} to ${describePlace(from)}`);
  else if (step > 0)
    fight.log?.note('move.terrain', body, `had got from ${describePlace(start)} as far as ${describePlace(from)}`);
  if (body.isUp && !isFree(fight, body, body.place)) moveAside(fight, body, body.place);
  return step === path.length && body.place === from;
}

/** With no map: goes this many squares towards the enemy. The sides are engaged once anyone gets there. */
export function advance(fight: Fight, body: Creature, squares: number): void {
  body.turnFlags |= TurnFlag.Moved;
  settleAt(fight, body, body.place + squares);
  fight.log?.note('move.terrain', body, `advances ${squares} squares`);
  for (const enemy of body.enemies) if (enemy.isUp && reachTo(fight, body.place, enemy) <= 1) fight.engaged = 1;
}
