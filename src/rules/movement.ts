import { Surface } from '../grid/footing.js';
import { budgetFor, type Path } from '../grid/path.js';
import { describePlace, type Place, Places } from '../grid/place.js';
import { Condition } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action } from '../model/power.js';
import { canAfford, pay } from './actions.js';
import { has, speedOf } from './conditions.js';
import { beginProvocation, provokeByMoving } from './opportunity.js';
import { reachTo } from './position.js';
import { holdsEnemy, isFree, moveAside, settleAt } from './space.js';

/** How far one move action takes this body now; 0 if it cannot move. A free step rules out other movement. */
export function walkingSpeed(fight: Fight, body: Creature): number {
  if (has(body, Condition.Prone) || (body.turnFlags & TurnFlag.Stepped) !== 0) return 0;
  return speedOf(fight, body);
}

export function stepAction(fight: Fight): Action {
  return fight.rules.attack.opportunity.step === 'free' ? Action.Free : Action.Move;
}

/** Whether it may take the one-square step that provokes nothing. */
export function canStep(fight: Fight, body: Creature): boolean {
  if (walkingSpeed(fight, body) === 0 || !canAfford(body, stepAction(fight))) return false;
  return stepAction(fight) === Action.Move || (body.turnFlags & TurnFlag.Moved) === 0;
}

/** Where a step in this direction ends, or Nowhere if it is not allowed. */
export function stepTarget(fight: Fight, body: Creature, direction: number): Place {
  const { footing } = body;
  if (footing === null) return Places.Nowhere;
  const square = footing.squareOf(body.place);
  if ((footing.exits[square] & (1 << direction)) === 0) return Places.Nowhere;
  const next = square + footing.strides[direction];
  const slow = Surface.Tight | (fight.rules.move.terrain.enabled ? Surface.Difficult : 0);
  if ((footing.surfaces[next] & slow) !== 0) return Places.Nowhere;
  return isFree(fight, body, footing.places[next]) ? footing.places[next] : Places.Nowhere;
}

export function takeStep(fight: Fight, body: Creature, direction: number): void {
  const to = canStep(fight, body) ? stepTarget(fight, body, direction) : Places.Nowhere;
  if (to === Places.Nowhere) throw new Error(`${body.sheet.name} cannot step there`);
  pay(body, stepAction(fight));
  if (stepAction(fight) === Action.Free) body.turnFlags |= TurnFlag.Stepped;
  settleAt(fight, body, to);
  fight.log?.note('attack.opportunity', body, `steps to ${describePlace(to)}`);
}

/** Walks a path of at most this many squares, drawing opportunity attacks. Returns whether it got to the end. */
export function followPath(fight: Fight, body: Creature, path: Path, squares: number): boolean {
  const { footing, rider } = body;
  if (footing === null || fight.board === null) return false;
  const speed = walkingSpeed(fight, body);
  let budget = budgetFor(squares);
  const start = body.place;
  let step = 0;
  body.turnFlags |= TurnFlag.Moved;
  beginProvocation(fight);
  for (; step < path.length; step++) {
    const from = body.place;
    provokeByMoving(fight, body);
    // An opportunity attack can drop, unseat, slow or shove the mover.
    if (!body.isUp || body.place !== from || body.rider !== rider || walkingSpeed(fight, body) < speed) break;
    const direction = path.directions[step];
    const square = footing.squareOf(from);
    const next = square + footing.strides[direction];
    budget -= fight.board.router.stepCost(footing, next, direction);
    if ((footing.exits[square] & (1 << direction)) === 0 || budget < 0) {
      throw new Error(`${body.sheet.name} cannot move that way`);
    }
    if (holdsEnemy(body, footing.places[next])) break;
    settleAt(fight, body, footing.places[next]);
  }
  if (step > 0)
    fight.log?.note('move.terrain', body, `moves from ${describePlace(start)} to ${describePlace(body.place)}`);
  if (body.isUp && !isFree(fight, body, body.place)) moveAside(fight, body, body.place);
  return step === path.length;
}

/** With no map: goes this many squares towards the enemy. The sides are engaged once anyone gets there. */
export function advance(fight: Fight, body: Creature, squares: number): void {
  body.turnFlags |= TurnFlag.Moved;
  settleAt(fight, body, body.place + squares);
  fight.log?.note('move.terrain', body, `advances ${squares} squares`);
  for (const enemy of body.enemies) if (enemy.isUp && reachTo(fight, body.place, enemy) <= 1) fight.engaged = 1;
}
