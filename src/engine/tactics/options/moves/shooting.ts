import type { Board } from '../../../grid/board.js';
import { distance, type Place, Places, xOf, yOf } from '../../../grid/geometry/place.js';
import { type Footing, STEP_X, STEP_Y, Surface } from '../../../grid/paths/footing.js';
import { Mark } from '../../../grid/paths/marks.js';
import { Action, Mode, Situation } from '../../../program/power.js';
import { coverFrom } from '../../../rules/attack/cover.js';
import { threatens } from '../../../rules/attack/opportunity.js';
import { rangeTo } from '../../../rules/attack/position.js';
import { placement } from '../../../rules/attack/situation.js';
import { isAdrift } from '../../../rules/movement/airways.js';
import { stepTarget } from '../../../rules/movement/movement.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { exposureAt } from '../../value/exposure.js';
import { isCleanShot } from '../attacks/shots.js';
import { strikeWorth } from '../attacks/strikes.js';
import { shootingPlace } from './flying.js';
import { canStepBefore, offerBestCandidate, offerStep } from './routes.js';
import { survey } from './survey.js';

/** Stepping out of reach first, when the best thing to do would provoke. */
export function considerSteppingClear(planner: Planner, board: Board, actor: Creature): void {
  const { body } = actor;
  const target = planner.unprovokedTarget;
  if (target === null || body.footing === null || (planner.doorway?.post === body.place && !planner.keepsRange)) return;
  if (!canStepBefore(planner, actor, Action.Standard)) return;
  survey(planner, board, body, body.footing);
  // One who fights hand to hand gives up its place in the line, and whoever it was holding there.
  const worth =
    planner.keepsRange || target.sheet.side === actor.sheet.side
      ? planner.unprovokedWorth
      : planner.unprovokedWorth >> 1;
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(planner.fight, body, direction);
    if (to === Places.Nowhere || !isSafeStep(planner, board, body, body.footing, to)) continue;
    if (target.sheet.side === actor.sheet.side && target !== actor && distance(to, target.place) > 1) continue;
    const cover = target === actor ? 0 : coverFrom(planner.fight, to, target, Mode.Ranged);
    if (cover === Situation.Impossible) continue;
    offerStep(planner, worth - (cover === 0 ? 0 : worth >> 2) - planner.dangers.priceAt(body, to), body, direction);
  }
}

/** The router's marks are for the ground, so a step in air or water asks each enemy. */
export function isSafeStep(planner: Planner, board: Board, body: Creature, footing: Footing, to: Place): boolean {
  if (!isAdrift(planner.fight, body)) return isClear(board, footing, to);
  for (const enemy of body.enemies) if (threatens(planner.fight, enemy, to)) return false;
  return true;
}

/** Free, out of every enemy's reach, and roomy enough. */
function isClear(board: Board, footing: Footing, at: Place): boolean {
  return !board.router.marks.has(at, Mark.Any) && (footing.surfaces[footing.squareOf(at)] & Surface.Tight) === 0;
}

export const SAMPLES = 16;
const HALF_MOVES = 8;

/** Half a move in each direction, and then a full one; and after those samples, each of the map's shelters. */
export function sampleSquare(
  planner: Planner,
  board: Board,
  footing: Footing,
  from: Place,
  squares: number,
  sample: number,
): Place {
  let at: Place;
  if (sample >= SAMPLES) {
    const shelter = planner.dangers.shelters[sample - SAMPLES];
    // A shelter is one square, which hides nothing larger.
    at =
      footing.span === 1 && distance(from, shelter) <= squares
        ? footing.placeAt(xOf(shelter), yOf(shelter))
        : Places.Nowhere;
  } else {
    const length = sample < HALF_MOVES ? (squares + 1) >> 1 : squares;
    at = footing.placeAt(xOf(from) + STEP_X[sample & 7] * length, yOf(from) + STEP_Y[sample & 7] * length);
  }
  const isOpen = at !== Places.Nowhere && at !== from && isClear(board, footing, at);
  return isOpen && !planner.doorway?.isBeyond(at) ? at : Places.Nowhere;
}

/** Moving first, when the best shot is out of range, at long range or behind cover. */
export function considerBetterShot(planner: Planner, board: Board, shooter: Creature, squares: number): void {
  const { fight, spoiledShot: ideal, spoiledTarget: idealTarget, spoiledWorth: idealWorth } = planner;
  const { body } = shooter;
  if (idealWorth <= planner.worth + (planner.worth >> 3) || ideal === null || idealTarget === null) return;
  if (body.footing === null || (shooter.sheet.holdsGround && planner.decided)) return;
  survey(planner, board, body, body.footing);
  // Whether half a move, with no wall in the way, gives a clean shot at no risk.
  let hasFreeShot = false;
  // Most squares that spoil it do so in the same way.
  let hindrance = Situation.Impossible;
  let hinderedWorth = 0;
  for (let sample = 0; sample < SAMPLES + planner.dangers.shelters.length; sample++) {
    if (hasFreeShot && sample >= HALF_MOVES && sample < SAMPLES) continue;
    const at = sampleSquare(planner, board, body.footing, body.place, squares, sample);
    if (at === Places.Nowhere) continue;
    const spot = shootingPlace(planner, shooter, at);
    if (rangeTo(fight, spot, idealTarget) > ideal.range) continue;
    const price = planner.dangers.priceAt(body, spot) + exposureAt(planner, shooter, spot);
    if (idealWorth - price <= planner.worth) continue;
    const placed = placement(fight, shooter, spot, ideal, idealTarget);
    if (!isCleanShot(placed) && placed !== hindrance) {
      hindrance = placed;
      hinderedWorth = strikeWorth(planner, shooter, ideal, idealTarget, placed);
    }
    const worth = (isCleanShot(placed) ? idealWorth : hinderedWorth) - price;
    // Among equal shots, the one from farthest off.
    if (worth > planner.worth)
      planner.candidates.add(spot, worth - (worth >> 4) + Math.min(20, distance(spot, idealTarget.place)));
    if (sample < HALF_MOVES && worth === idealWorth && board.lines.areOpen(body.place, spot)) hasFreeShot = true;
  }
  offerBestCandidate(planner, shooter, body.footing, squares, false);
}
