import { atLevel, describePlace, type Place, zOf } from '../../grid/geometry/place.js';
import { Condition, Limit } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import { Action } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { beginProvocation, provokeByMoving } from '../attack/opportunity.js';
import { checkMargin } from '../checks.js';
import { has, isLimited, limitedSpeed, setCondition } from '../effects/conditions.js';
import { meetDangers } from '../terrain/ground.js';
import { kindAt } from '../terrain/squares.js';
import { pay } from '../turn/actions.js';
import { triggerReadied } from '../turn/ready.js';
import { dropToGround } from './flight.js';
import { isFree, moveAside, settleAt } from './space.js';

/** Squares that one move action climbs. A ridden mount climbs only if it has a climb speed. */
export function climbingSpeed(fight: Fight, body: Creature): number {
  const { climb, speed } = body.sheet;
  if (!fight.rules.move.terrain.enabled || has(body, Condition.Prone) || (climb === 0 && body.sheet.isMount)) return 0;
  if (isLimited(body, Limit.NoFlight)) return 0;
  if (climb > 0) return limitedSpeed(fight, body, climb);
  const squares = limitedSpeed(fight, body, speed);
  return squares === 1 ? 1 : squares >> 1;
}

/** One move action of climbing: on from where it clings, or else onto the cliff in this direction. */
export function climb(fight: Fight, body: Creature, direction: number): void {
  const { footing } = body;
  const squares = climbingSpeed(fight, body);
  const clings = has(body, Condition.Climbing);
  const square = footing?.squareOf(body.place) ?? 0;
  if (footing === null || squares === 0 || (!clings && (footing.climbs[square] & (1 << direction)) === 0)) {
    throw new Error(`${body.sheet.name} cannot climb there`);
  }
  pay(body, Action.Move);
  body.turnFlags |= TurnFlag.Moved;
  if (!clings) body.climbingTo = footing.places[footing.beside(square, direction)];
  const goal = body.climbingTo;
  // A climber hangs in the column of the lower square.
  const column = zOf(goal) < zOf(body.place) ? goal : body.place;
  if (!holdsOn(fight, body, footing.squareOf(column), clings)) return;
  const from = body.place;
  beginProvocation(fight);
  provokeByMoving(fight, body);
  if (body.isUp && body.place === from && !has(body, Condition.Prone)) moveAlong(fight, body, column, goal, squares);
}

function holdsOn(fight: Fight, body: Creature, square: number, clings: boolean): boolean {
  if (body.sheet.climb > 0) return true;
  const { field } = fight.program;
  const rule = fight.rules.move.terrain;
  const dc = field === null ? rule.climb_dc : kindAt(field, square).climbDc;
  const margin = checkMargin(fight, body, Skill.Athletics, dc, 'move.terrain', 'climbs');
  if (margin <= -rule.climb_fall_by && clings) dropToGround(fight, body);
  return margin >= 0;
}

function moveAlong(fight: Fight, body: Creature, column: Place, goal: Place, squares: number): void {
  const left = zOf(goal) - zOf(body.place);
  const arrives = Math.abs(left) <= squares;
  const to = arrives ? goal : atLevel(column, zOf(body.place) + Math.sign(left) * squares);
  if (!arrives && !isFree(fight, body, to)) return;
  setCondition(fight, body, Condition.Climbing, !arrives);
  settleAt(fight, body, to);
  fight.log?.note('move.terrain', body, `climbs to ${describePlace(to)}`);
  if (arrives && !isFree(fight, body, to)) moveAside(fight, body, to);
  if (arrives) meetDangers(fight, body);
  if (fight.readiedAttacks > 0) triggerReadied(fight, body);
}
