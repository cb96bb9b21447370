import { describePlace, Places, xOf, yOf, zOf } from '../../grid/geometry/place.js';
import { STEP_X, STEP_Y } from '../../grid/paths/footing.js';
import { Condition } from '../../program/condition.js';
import type { SquareKind } from '../../program/field.js';
import { Action } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { has } from '../effects/conditions.js';
import { freeSpeed, levelStep } from '../movement/airways.js';
import { crash } from '../movement/flight.js';
import { forceStep } from '../movement/forced.js';
import { walkingSpeed } from '../movement/movement.js';
import { isFree, moveAside, settleAt } from '../movement/space.js';
import { canAfford, pay } from '../turn/actions.js';
import { kindAt, squareUnder } from './squares.js';

/** The current or wind that has hold of a body, unless one has carried it already this turn. */
export function flowOn(fight: Fight, body: Creature): SquareKind | null {
  const { field, terrain } = fight.program;
  if (!field?.isLively || terrain === null || (body.turnFlags & TurnFlag.Carried) !== 0) return null;
  const kind = kindAt(field, squareUnder(terrain, body.place, 0));
  if (kind.flow === 0 || !fight.rules.water.current.enabled) return null;
  return has(body, kind.flowIsWind ? Condition.Airborne : Condition.InWater) ? kind : null;
}

/** Slides a body by whatever this much movement cannot hold off. Returns the squares of movement that it spent. */
export function resistFlow(fight: Fight, body: Creature, flow: SquareKind, spare: number): number {
  const resisted = Math.max(0, Math.min(spare, flow.flow));
  const from = body.place;
  const name = flow.flowIsWind ? 'wind' : 'current';
  body.turnFlags |= TurnFlag.Carried;
  if (resisted > 0) fight.log?.note('water.current', body, `spends ${resisted} squares against the ${name}`);
  for (let squares = flow.flow - resisted; squares > 0; squares--) {
    if (flow.flowIsWind && hitsObject(fight, body, flow.flowDirection)) break;
    if (!forceStep(fight, body, flow.flowDirection)) break;
  }
  if (body.place !== from)
    fight.log?.note('water.current', body, `is carried by the ${name} to ${describePlace(body.place)}`);
  return resisted;
}

/** A creature that ends its turn in a flow holds against it with a move action, if it has one left. */
export function driftAtEndOfTurn(fight: Fight, body: Creature): void {
  const flow = body.isGone ? null : flowOn(fight, body);
  if (flow === null) return;
  const moves = canAfford(body, Action.Move);
  const speed = flow.flowIsWind || fight.program.underwater ? freeSpeed(fight, body) : swimmingSpeed(fight, body);
  if (moves) pay(body, Action.Move);
  body.flown += resistFlow(fight, body, flow, moves ? speed : 0);
}

function swimmingSpeed(fight: Fight, body: Creature): number {
  return walkingSpeed(fight, body) >> (body.sheet.swim > 0 ? 0 : 1);
}

function isOffMap({ program: { terrain } }: Fight, body: Creature, direction: number): boolean {
  const x = xOf(body.place) + STEP_X[direction];
  const y = yOf(body.place) + STEP_Y[direction];
  return (
    terrain === null || x < 0 || y < 0 || x + body.sheet.span > terrain.width || y + body.sheet.span > terrain.height
  );
}

/** A flier that is carried into a wall or a cliff crashes. */
function hitsObject(fight: Fight, body: Creature, direction: number): boolean {
  if (isOffMap(fight, body, direction) || levelStep(body, body.place, direction) !== Places.Nowhere) return false;
  crash(fight, body, 'flight.crash', 'is carried into something solid');
  return true;
}

/** At the end of a round the deck moves on, which on the map shifts everything in the air the other way. */
export function moveVehicle(fight: Fight): void {
  const { field } = fight.program;
  if (field === null || field.drift === 0) return;
  for (const body of fight.creatures) {
    if (body.isGone || body.mount !== null || !has(body, Condition.Airborne)) continue;
    const level = zOf(body.place);
    let squares = field.drift;
    for (; squares > 0 && !isOffMap(fight, body, field.driftDirection) && zOf(body.place) === level; squares--) {
      if (hitsObject(fight, body, field.driftDirection)) break;
      fight.relocate(body, levelStep(body, body.place, field.driftDirection));
    }
    if (squares > 0 && isOffMap(fight, body, field.driftDirection)) body.lag += squares;
    settleAt(fight, body, body.place);
    fight.log?.note('vehicle.reference', body, `falls behind the deck, to ${describePlace(body.place)}`);
  }
  for (const body of fight.creatures) {
    if (body.isUp && body.mount === null && !isFree(fight, body, body.place) && body.airways !== null)
      moveAside(fight, body, body.place);
  }
}
