import { describePlace, zOf } from '../../grid/geometry/place.js';
import { budgetFor, HALVES, type Path, VERTICAL } from '../../grid/paths/path.js';
import { Action } from '../../program/power.js';
import { type Creature, RoundBit, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { beginProvocation, provokeByMoving } from '../attack/opportunity.js';
import { isKeptFromLeaving } from '../effects/events.js';
import { flowOn, resistFlow } from '../terrain/currents.js';
import { meetDangers } from '../terrain/ground.js';
import { groundUnder } from '../terrain/squares.js';
import { swimsOn } from '../terrain/water.js';
import { pay, payerFor } from '../turn/actions.js';
import { triggerReadied } from '../turn/ready.js';
import { freeSpeed, freeStep, freeStepCost } from './airways.js';
import { holdsEnemy, isFree, moveAside, settleAt } from './space.js';

export function fliesOverland(fight: Fight, body: Creature): boolean {
  return body.sheet.flight?.overland === true && fight.rules.flight.overland.enabled && !fight.program.underwater;
}

/** A move through air or water: the rest of an attack in passing, or else a move action. */
export function moveFreely(fight: Fight, body: Creature, path: Path): void {
  const squares = body.spareFlight > 0 ? body.spareFlight : freeSpeed(fight, body);
  if (body.spareFlight === 0) pay(body, Action.Move);
  body.spareFlight = 0;
  if (fliesOverland(fight, body)) {
    fight.log?.note('flight.overland', body, 'gives its whole turn to flying');
    payerFor(body).actions = Action.Free;
    body.spentTraits |= RoundBit.Immediate;
  }
  followFreePath(fight, body, path, squares);
}

/** Follows a path of at most this many squares, drawing opportunity attacks. Returns whether it got to the end. */
export function followFreePath(fight: Fight, body: Creature, path: Path, squares: number): boolean {
  const { airways, rider } = body;
  if (airways === null || !swimsOn(fight, body)) return false;
  const speed = freeSpeed(fight, body);
  const start = body.place;
  const madeUp = Math.min(body.lag, squares);
  let budget = budgetFor(squares - madeUp);
  let step = 0;
  body.lag -= madeUp;
  body.flown += madeUp;
  body.turnFlags |= TurnFlag.Moved;
  if (madeUp > 0) fight.log?.note('vehicle.reference', body, `makes up ${madeUp} squares on the deck`);
  fight.destination = path.end;
  beginProvocation(fight);
  for (let from = start; step < path.length; step++) {
    if (isKeptFromLeaving(fight, body)) break;
    provokeByMoving(fight, body);
    if (!body.isUp || body.place !== from || body.rider !== rider || freeSpeed(fight, body) < speed) break;
    const direction = path.directions[step];
    const open = direction === VERTICAL || (airways.exits[airways.squareOf(from)] & (1 << direction)) !== 0;
    const to = open ? freeStep(body, from, direction, path.rises[step]) : from;
    if (!open || zOf(to) < groundUnder(body, to)) throw new Error(`${body.sheet.name} cannot move that way`);
    budget -= freeStepCost(fight, body, to, direction);
    if (budget < 0 || holdsEnemy(fight, body, to)) break;
    from = to;
    body.flown++;
    settleAt(fight, body, to);
    meetDangers(fight, body);
    const flow = flowOn(fight, body);
    if (flow !== null) budget -= HALVES * resistFlow(fight, body, flow, budget >> 1);
    if (fight.readiedAttacks > 0) triggerReadied(fight, body);
  }
  const { underwater } = fight.program;
  if (body.place !== start && fight.log !== null) {
    const way = `from ${describePlace(start)} to ${describePlace(body.place)}`;
    fight.log.note(underwater ? 'water.swim' : 'flight.move', body, `${underwater ? 'swims' : 'flies'} ${way}`);
  }
  if (body.isUp && !isFree(fight, body, body.place)) moveAside(fight, body, body.place);
  if (body.isUp) meetDangers(fight, body);
  return body.isUp && step === path.length && (path.length === 0 || body.place === path.end);
}
