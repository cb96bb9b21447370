import type { Board } from '../../../grid/board.js';
import { distance, type Place, Places, Sectors } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { Action, type Power } from '../../../program/power.js';
import { isAdrift } from '../../../rules/movement/airways.js';
import { roomAt } from '../../../rules/movement/space.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { isWilling } from '../../value/outlook.js';
import { shootingPlace } from '../moves/flying.js';
import { canStepBefore, offerBestCandidate, squaresBefore } from '../moves/routes.js';
import { SAMPLES, sampleSquare } from '../moves/shooting.js';
import { survey } from '../moves/survey.js';
import { considerAreaFrom, listPlaceToCatch, WORTH_MOVING, weighEnemies, weighFriends } from './areas.js';
import { listFarCentres } from './bursts.js';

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
    if (wades) listSquaresAmongThem(planner, board, body.footing, attacker, power, squares);
    else if (power.range > 0) listSquaresInRange(planner, board, body.footing, attacker, power, squares);
    else listSampledSquares(planner, board, body.footing, attacker, power, squares);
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

/** Whether an enemy that it could get to has another near enough to be caught with it. */
function areAnyTogether(
  { fight }: Planner,
  { enemies, place }: Creature,
  { burst, blast }: Power,
  squares: number,
): boolean {
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (!enemy.isUp || distance(place, enemy.place) > squares + 1) continue;
    if (fight.nearby.areMoreThan(1, enemy, Kin.Allies, enemy.place, 2 * (burst + blast))) return true;
  }
  return false;
}

/** For a close area, half a move and a full one in each direction. */
function listSampledSquares(
  planner: Planner,
  board: Board,
  footing: Footing,
  attacker: Creature,
  power: Power,
  squares: number,
): void {
  survey(planner, board, attacker.body, footing);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const from = sampleSquare(planner, board, footing, attacker.body.place, squares, sample);
    if (from !== Places.Nowhere) considerAreaFrom(planner, board, attacker, power, from);
  }
}

/** Those from which a burst that is out of range now could be made, each for the best that it allows. */
function listSquaresInRange(
  planner: Planner,
  board: Board,
  footing: Footing,
  attacker: Creature,
  power: Power,
  squares: number,
): void {
  const { centres } = planner;
  listFarCentres(planner, board, attacker, power, squares);
  if (centres.count === 0) return;
  survey(planner, board, attacker.body, footing);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const square = sampleSquare(planner, board, footing, attacker.body.place, squares, sample);
    if (square === Places.Nowhere) continue;
    const from = shootingPlace(planner, attacker, square);
    for (let index = 0; index < centres.count; index++) {
      const centre = centres.choices[index];
      if (distance(from, centre) > power.range || board.lines.fewestBlocked(from, centre) === 4) continue;
      listPlaceToCatch(planner, attacker, from, centres.worths[index]);
      break;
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
  survey(planner, board, attacker.body, footing);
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
