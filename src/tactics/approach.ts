import type { Board } from '../grid/board.js';
import type { Footing } from '../grid/footing.js';
import { budgetFor } from '../grid/path.js';
import { distance } from '../grid/place.js';
import { Mark, NO_ROUTE } from '../grid/router.js';
import type { Creature } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Action, Mode, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { chargeSquares } from '../rules/charge.js';
import { walkingSpeed } from '../rules/movement.js';
import { coverFrom, rangeTo, reachTo } from '../rules/position.js';
import type { Mind } from './mind.js';
import { canAffordAfter, findRoute, survey } from './routes.js';

const ANY_DISTANCE = 1 << 20;

/** Spends a move on getting nearer to the enemy. */
export function considerApproach(mind: Mind, actor: Creature): void {
  const { fight } = mind;
  const { body } = actor;
  const squares = canAfford(body, Action.Move) ? walkingSpeed(fight, body) : 0;
  if (squares === 0 || actor.sheet.attacks.length === 0) return;
  if (fight.board === null || body.footing === null) {
    considerAdvance(mind, actor, squares);
    return;
  }
  let target = mind.focus ?? nextNearest(mind, actor, null);
  for (let tries = 0; target !== null; tries++) {
    if (findWay(mind, fight.board, body.footing, actor, target, tries < 2)) {
      if (shorten(mind, fight.board, body.footing, actor, target, squares)) mind.offerMove(1, body);
      return;
    }
    target = nextNearest(mind, actor, tries === 0 && mind.focus !== null ? null : target);
  }
}

/** Enemies in order of distance, then of file order. */
export function nextNearest(mind: Mind, actor: Creature, after: Creature | null): Creature | null {
  const floor = after === null ? -1 : nearness(mind, actor, after);
  let nearest: Creature | null = null;
  let least = 0x3fffffff;
  for (const enemy of actor.enemies) {
    const key = enemy.isUp ? nearness(mind, actor, enemy) : -1;
    if (key <= floor || key >= least) continue;
    nearest = enemy;
    least = key;
  }
  return nearest;
}

function nearness(mind: Mind, actor: Creature, enemy: Creature): number {
  return (reachTo(mind.fight, actor.place, enemy) << 10) + enemy.index;
}

/** A way that is open now; or else the way that would be, to queue along; or else a way into bow range. */
function findWay(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  open: boolean,
): boolean {
  const { body } = actor;
  const { meleeReach, longestShot } = mind.profileOf(actor);
  const reach = Math.max(1, meleeReach);
  if (open && findRoute(mind, body, target.place, reach, ANY_DISTANCE) !== NO_ROUTE) return true;
  board.router.clearMarks();
  mind.surveyed = false;
  const budget = budgetFor(ANY_DISTANCE);
  if (board.router.find(footing, body.place, target.place, reach, budget, 0, 0, mind.path) !== NO_ROUTE) return true;
  if (longestShot <= reach) return false;
  return board.router.find(footing, body.place, target.place, longestShot, budget, 0, 0, mind.path) > 0;
}

/** Cuts the path to one move that ends on a free square. A shooter stops at its first shot; a charger leaves a run-up. */
function shorten(
  mind: Mind,
  board: Board,
  footing: Footing,
  actor: Creature,
  target: Creature,
  squares: number,
): boolean {
  const { fight, path } = mind;
  const { longestShot, meleeReach } = mind.profileOf(actor);
  survey(mind, board, actor.body, footing);
  const runUp = path.length > squares ? runUpFor(mind, actor) : 0;
  let budget = budgetFor(squares);
  let square = footing.squareOf(actor.place);
  let length = 0;
  for (let step = 0; step < path.length; step++) {
    square += footing.strides[path.directions[step]];
    budget -= board.router.stepCost(footing, square, path.directions[step]);
    const marks = board.router.marksAt(square);
    const at = footing.places[square];
    if (budget < 0 || (marks & Mark.Blocked) !== 0) break;
    if (length > 0 && runUp > 0 && distance(at, target.place) - meleeReach < runUp) break;
    if ((marks & Mark.Crowded) !== 0) continue;
    length = step + 1;
    const inRange = mind.keepsRange && rangeTo(fight, at, target) <= longestShot;
    if (inRange && (coverFrom(fight, at, target, Mode.Ranged) & Situation.Impossible) === 0) break;
  }
  path.length = length;
  return length > 0;
}

/** The squares to leave for a charge after this move, or 0 if none could follow it. */
function runUpFor(mind: Mind, actor: Creature): number {
  const rule = mind.fight.rules.attack.charge;
  const cost = rule.action === 'standard' ? Action.Standard : Action.FullRound;
  const follows = chargeSquares(mind.fight, actor) > 0 && canAffordAfter(actor, Action.Move, cost);
  return follows && !mind.keepsRange ? rule.least_squares : 0;
}

function considerAdvance(mind: Mind, actor: Creature, squares: number): void {
  const target = mind.fight.engaged === 0 ? nextNearest(mind, actor, null) : null;
  if (target === null) return;
  const { longestShot } = mind.profileOf(actor);
  const wanted = reachTo(mind.fight, actor.place, target) - (mind.keepsRange ? longestShot : 1);
  const amount = wanted <= squares ? wanted : Math.min(squares, Math.max(1, wanted - runUpFor(mind, actor)));
  if (amount > 0 && mind.offer(1, Deed.Advance, actor.body, null, target)) mind.intent.amount = amount;
}
