import { Places } from '../../grid/geometry/place.js';
import { NO_ROUTE } from '../../grid/paths/router.js';
import { Limit } from '../../program/condition.js';
import { Action, Mode, Pool, type Power, Situation } from '../../program/power.js';
import { reachTo } from '../../rules/attack/position.js';
import { situationOf } from '../../rules/attack/situation.js';
import { isLimited } from '../../rules/effects/conditions.js';
import { walkingSpeed } from '../../rules/movement/movement.js';
import { roomAt } from '../../rules/movement/space.js';
import { canAfford } from '../../rules/turn/actions.js';
import { hasGivenUp } from '../../rules/turn/set-piece.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import { ActionKind } from '../../state/intent.js';
import { findRoute, offerBestCandidate, squaresBefore } from '../options/moves/routes.js';
import { SAMPLES, sampleSquare } from '../options/moves/shooting.js';
import { survey } from '../options/moves/survey.js';
import type { Planner } from '../planner.js';

/** It outweighs any opportunity attack on the way. */
const WORTH_OF_A_SQUARE = 1_000_000;

/** For the frightened, the routed, the dominated and the confused. Returns false where the creature is free to choose after all. @rare */
export function obeysCompulsion(planner: Planner, actor: Creature): boolean {
  const lashesOut = (actor.turnFlags & TurnFlag.LashesOut) !== 0;
  if (lashesOut || isLimited(actor, Limit.AttacksAllies)) {
    const victim = nearestTo(planner, actor, lashesOut ? planner.fight.creatures : actor.allies);
    if (victim !== null && canAfford(actor, Action.Standard)) turnOn(planner, actor, victim);
    return true;
  }
  const bolts = (actor.turnFlags & TurnFlag.Bolts) !== 0;
  if (!bolts && !isLimited(actor, Limit.Flees) && !hasGivenUp(planner.fight, actor)) return false;
  runAway(planner, actor);
  const isCornered = planner.fight.board !== null && !planner.decided && (actor.body.turnFlags & TurnFlag.Moved) === 0;
  return !isCornered || bolts || isLimited(actor, Limit.Cowers) || roomAt(actor, actor.place) > 1;
}

function nearestTo({ fight }: Planner, actor: Creature, creatures: readonly Creature[]): Creature | null {
  let nearest: Creature | null = null;
  let least = 0x3fffffff;
  for (const one of creatures) {
    if (one.body === actor.body || !one.isUp || one.isMount || one.inside !== 0) continue;
    // With no map everyone is equally near, and whim decides.
    const key = (fight.board === null ? 0 : reachTo(fight, actor.place, one) << 8) + (fight.whim(actor, one) & 255);
    if (key >= least) continue;
    nearest = one;
    least = key;
  }
  return nearest;
}

function turnOn(planner: Planner, actor: Creature, victim: Creature): void {
  const { fight } = planner;
  for (const power of actor.sheet.attacks) {
    if (!isPlainBlow(power) || (situationOf(fight, actor, actor.place, power, victim, 0) & Situation.Impossible) !== 0)
      continue;
    planner.offer(2 + power.damage.meanHundredths, ActionKind.UsePower, actor, power, victim);
  }
  const squares = planner.decided || fight.board === null ? 0 : squaresBefore(planner, actor, Action.Standard);
  if (squares > 0 && findRoute(planner, actor.body, victim.place, 1, squares) !== NO_ROUTE)
    planner.offerMove(1, actor.body);
}

function isPlainBlow({ action, mode, pool, strikes, parts, dealsDamage }: Power): boolean {
  return (
    dealsDamage &&
    action === Action.Standard &&
    mode !== Mode.Area &&
    pool === Pool.Unlimited &&
    strikes.length + parts.length === 1
  );
}

function runAway(planner: Planner, actor: Creature): void {
  const { board } = planner.fight;
  const { body } = actor;
  const squares = canAfford(body, Action.Move) ? walkingSpeed(planner.fight, body) : 0;
  if (board === null || body.footing === null || squares === 0) return;
  const here = roomAt(actor, body.place);
  survey(planner, board, body, body.footing);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = sampleSquare(planner, board, body.footing, body.place, squares, sample);
    const gain = at === Places.Nowhere ? 0 : Math.min(100, roomAt(actor, at) - here);
    if (gain > 0) planner.candidates.add(at, gain * WORTH_OF_A_SQUARE - planner.dangers.priceAt(body, at));
  }
  offerBestCandidate(planner, actor, body.footing, squares, false);
}
