import { distance, type Place, Places } from '../../../grid/geometry/place.js';
import { budgetFor, HALVES } from '../../../grid/paths/path.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { type Move, Pace, type Power, Situation, Timing } from '../../../program/power.js';
import { canDrawOff, canTrample, costOfWalk, squaresOfMove, stepBack } from '../../../rules/attack/on-the-move.js';
import { threatRange } from '../../../rules/attack/opportunity.js';
import { reachTo } from '../../../rules/attack/position.js';
import { placement } from '../../../rules/attack/situation.js';
import { isAdrift, nearestPerch } from '../../../rules/movement/airways.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { isUsable } from '../../value/outlook.js';
import { findFlight, findRoute } from '../moves/routes.js';
import { discounted, strikeWorth } from './strikes.js';

/** Melee attacks with a move of their own, against each enemy that the move could bring in reach. @rare */
export function considerAttacksOnTheMove(planner: Planner, attacker: Creature): void {
  const { fight } = planner;
  for (const power of planner.profileOf(attacker).onTheMove) {
    const { move } = power;
    if (move === null || !isUsable(planner, attacker, power)) continue;
    const squares = squaresOfMove(fight, attacker, move);
    const tramples = move.timing === Timing.Trampling;
    const reach = tramples ? 1 : power.range;
    for (const target of attacker.enemies) {
      const run = reachTo(fight, attacker.place, target) - reach;
      if (squares === 0 || run > squares || !target.isUp || !planner.isTarget(target)) continue;
      if (tramples && (!canTrample(fight, attacker, power, target) || isAdrift(fight, attacker))) continue;
      if (fight.board !== null) weighRun(planner, attacker, power, move, target, squares, reach);
      else if (run > 0 && !tramples) {
        const worth = bettered(strikeWorth(planner, attacker, power, target, Situation.Melee), move);
        if (planner.offer(worth, ActionKind.MoveAndAttack, attacker, power, target)) planner.intent.amount = run;
      }
    }
  }
}

/** A shot whose move takes its user out of reach first, so that it provokes nothing. @rare */
export function considerShotsOnTheMove(planner: Planner, shooter: Creature): void {
  const { fight } = planner;
  for (const power of planner.profileOf(shooter).ranged) {
    const { move } = power;
    if (move === null || !isUsable(planner, shooter, power)) continue;
    if (squaresOfMove(fight, shooter, move) === 0) continue;
    for (const target of shooter.enemies) {
      const to = planner.isTarget(target)
        ? stepBack(fight, shooter, target.place, power.bands[0], move.pace)
        : Places.Nowhere;
      if (to === Places.Nowhere) continue;
      const worth = strikeWorth(planner, shooter, power, target, placement(fight, shooter, to, power, target));
      planner.offer(bettered(worth, move), ActionKind.UsePower, shooter, power, target);
    }
  }
}

/** It saves a move action, and in passing it has a way out too. */
function bettered(worth: number, { timing }: Move): number {
  return worth + (worth >> (timing === Timing.InPassing ? 2 : 4));
}

function weighRun(
  planner: Planner,
  attacker: Creature,
  power: Power,
  move: Move,
  target: Creature,
  squares: number,
  reach: number,
): void {
  const { fight, path } = planner;
  const isThere = distance(attacker.place, target.place) <= reach;
  if (isThere && move.timing === Timing.Last) return;
  // With no way out it is one more plain attack, and is weighed with those.
  const passes = move.timing === Timing.InPassing && !move.sweeps;
  if (isThere && passes && !canDrawOff(fight, attacker, target, squares, move.pace)) return;
  path.length = 0;
  planner.pathIsFree = false;
  const way = isThere ? 0 : findWay(planner, attacker, move, target, squares, reach);
  if (way === NO_ROUTE) return;
  const end = endOfPath(planner, attacker);
  let worth = bettered(
    strikeWorth(planner, attacker, power, target, placement(fight, attacker, end, power, target)),
    move,
  );
  let price = move.pace === Pace.Shift ? planner.dangers.priceAt(attacker, end) : way;
  if (move.timing === Timing.InPassing) price = Math.max(0, price - blowFrom(planner, target));
  if (move.timing === Timing.Trampling) {
    // What is left once it is on its first target, and has kept enough to get clear.
    const spare = (((budgetFor(squares) - costOfWalk(fight, attacker, path)) / HALVES) | 0) - 1 - attacker.sheet.span;
    if (spare < 0 || planner.pathIsFree || worth === 0) return;
    worth += othersUnderfoot(planner, attacker, power, target, spare);
    price = Math.max(price, blowFrom(planner, target));
  }
  const net = discounted(Math.min(worth, 1e9) | 0, price);
  if (planner.offer(net, ActionKind.MoveAndAttack, attacker, power, target, planner.pathIsFree ? 1 : 0))
    planner.intent.path.copy(path);
}

function findWay(
  planner: Planner,
  mover: Creature,
  move: Move,
  target: Creature,
  squares: number,
  reach: number,
): number {
  if (move.pace !== Pace.Fly) return findRoute(planner, mover, target.place, reach, squares);
  const perch = nearestPerch(planner.fight, mover, target.place, Math.min(reach, 5));
  return perch === Places.Nowhere ? NO_ROUTE : findFlight(planner, mover, perch, squares - mover.lag);
}

function endOfPath({ path, pathIsFree }: Planner, { place, footing }: Creature): Place {
  if (pathIsFree && path.length > 0) return path.end;
  let at = place;
  for (let step = 0; step < path.length && footing !== null; step++) at = footing.placeAfter(at, path.directions[step]);
  return at;
}

/** What its opportunity attack would cost, if it has one to make. */
function blowFrom(planner: Planner, enemy: Creature): number {
  return threatRange(planner.fight, enemy) > 0 ? planner.profileOf(enemy).opportunityDamage : 0;
}

function othersUnderfoot(planner: Planner, trampler: Creature, power: Power, first: Creature, spare: number): number {
  let worth = 0;
  let left = spare;
  for (const enemy of trampler.enemies) {
    const apart = distance(first.place, enemy.place);
    if (enemy === first || apart > left || !canTrample(planner.fight, trampler, power, enemy)) continue;
    left -= apart;
    worth += strikeWorth(planner, trampler, power, enemy, Situation.Melee) - blowFrom(planner, enemy);
  }
  return Math.max(-1e9, Math.min(worth, 1e9)) | 0;
}
