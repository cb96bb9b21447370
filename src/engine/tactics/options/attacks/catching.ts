import type { Board } from '../../../grid/board.js';
import { distance, type Place, Places, Sectors } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { Action, type Power } from '../../../program/power.js';
import { isAdrift } from '../../../rules/movement/airways.js';
import { roomAt } from '../../../rules/movement/space.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { isWilling } from '../../value/outlook.js';
import { shootingPlace } from '../moves/flying.js';
import { canStepBefore, offerBestCandidate, squaresBefore } from '../moves/routes.js';
import { SAMPLES, sampleSquare } from '../moves/shooting.js';
import { survey } from '../moves/survey.js';
import { considerAreaFrom, isAlone, listPlaceToCatch, WORTH_MOVING, weighEnemies, weighFriends } from './areas.js';
import { findBurst } from './bursts.js';

/** Moving first, to where a breath, a burst or a sweep that it cannot often use would catch more. @rare */
export function considerMovingToCatch(planner: Planner, board: Board, attacker: Creature): void {
  const { body, sheet } = attacker;
  const wades = sheet.hero && !planner.keepsRange;
  const move = squaresBefore(planner, attacker, Action.Standard);
  // A fast flier's whole move would take it past them all.
  const squares = wades ? move : Math.min(move, Math.max(4, roomAt(attacker, body.place) - 1));
  if (squares === 0 || body.footing === null || sheet.holdsGround) return;
  if (wades && (planner.stepsToLine >= 0 || planner.doorway?.post === body.place)) return;
  for (const power of planner.profileOf(attacker).areasToPlace) {
    if (
      !isWilling(planner, attacker, power) ||
      (power.range > 0 ? !isAnyBeyond(attacker, power.range) : isAdrift(planner.fight, body)) ||
      (wades && !areAnyTogether(planner, attacker, power, squares)) ||
      WORTH_MOVING * weighEnemies(planner, attacker, power, squares) <= planner.worth
    )
      continue;
    weighFriends(planner, attacker, power);
    // A rider would leave behind the friends whom it helps.
    if (attacker.mount !== null) planner.ownWorth = 0;
    if (wades || power.range === 0) survey(planner, board, body, body.footing);
    if (wades) listSquaresAmongThem(planner, board, body.footing, attacker, power, squares);
    else if (power.range > 0) listSquaresInRange(planner, board, body.footing, attacker, power, squares);
    else {
      for (let sample = 0; sample < SAMPLES; sample++) {
        const from = sampleSquare(planner, board, body.footing, body.place, squares, sample);
        if (from !== Places.Nowhere) considerAreaFrom(planner, board, attacker, power, from);
      }
    }
  }
  offerBestCandidate(
    planner,
    attacker,
    body.footing,
    squares,
    wades && canStepBefore(planner, attacker, Action.Standard),
  );
}

function isAnyBeyond({ enemies, place }: Creature, squares: number): boolean {
  for (let index = 0; index < enemies.length; index++)
    if (enemies[index].isUp && distance(place, enemies[index].place) > squares) return true;
  return false;
}

function areAnyTogether(planner: Planner, { enemies, place }: Creature, power: Power, squares: number): boolean {
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (enemy.isUp && distance(place, enemy.place) <= squares + 1 && !isAlone(planner, enemy, power)) return true;
  }
  return false;
}

/** Those from which a burst that is out of range now could be made: the best for half a move, and any better for a full one. */
function listSquaresInRange(
  planner: Planner,
  board: Board,
  footing: Footing,
  attacker: Creature,
  power: Power,
  squares: number,
): void {
  let least = (planner.worth / WORTH_MOVING) | 0;
  for (let halves = 1; halves <= 2; halves++) {
    const worth = findBurst(planner, board, attacker, power, (halves * squares + 1) >> 1, least);
    if (worth === 0) continue;
    const { aim } = planner;
    least = worth + squares;
    survey(planner, board, attacker.body, footing);
    for (let sample = 0; sample < SAMPLES; sample++) {
      const square = sampleSquare(planner, board, footing, attacker.body.place, squares, sample);
      if (square === Places.Nowhere) continue;
      const from = shootingPlace(planner, attacker, square);
      if (distance(from, aim) <= power.range && board.lines.fewestBlocked(from, aim) < 4)
        listPlaceToCatch(planner, attacker, power, from, worth);
    }
  }
}

/** Those beside one enemy, from which the area could reach another too. */
function listSquaresAmongThem(
  planner: Planner,
  board: Board,
  footing: Footing,
  attacker: Creature,
  power: Power,
  squares: number,
): void {
  const { box } = planner;
  const here = attacker.body.place;
  for (const enemy of attacker.enemies) {
    if (planner.worthOn[enemy.index] <= 0) continue;
    box.surround(enemy.place, footing.span, 1, Sectors.All);
    box.keepWithin(here, squares);
    for (let y = box.top, { left, right, bottom } = box; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const at = footing.placeAt(x, y);
        if (at === Places.Nowhere || at === here || board.router.marks.has(at, Mark.Taken)) continue;
        if (reachesAnother(planner, attacker, power, at, enemy)) considerAreaFrom(planner, board, attacker, power, at);
      }
    }
  }
}

function reachesAnother({ worthOn }: Planner, attacker: Creature, power: Power, at: Place, first: Creature): boolean {
  for (const enemy of attacker.enemies)
    if (
      enemy.index > first.index &&
      worthOn[enemy.index] > 0 &&
      distance(at, enemy.place) <= Math.max(power.burst, power.blast)
    )
      return true;
  return false;
}
