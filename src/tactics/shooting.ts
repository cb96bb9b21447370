import type { Board } from '../grid/board.js';
import { type Footing, STEP_X, STEP_Y, Surface } from '../grid/footing.js';
import { distance, type Place, Places, xOf, yOf } from '../grid/place.js';
import type { Creature } from '../model/creature.js';
import { Action, Mode, type Power, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { canStep, stepTarget, walkingSpeed } from '../rules/movement.js';
import { coverFrom, rangeTo } from '../rules/position.js';
import { placement } from '../rules/situation.js';
import type { Mind } from './mind.js';
import { canStepBefore, offerBestCandidate, provocationPrice, squaresBefore, survey } from './routes.js';
import { strikeWorth } from './strikes.js';
import { isWilling } from './worth.js';

/** Stepping out of reach first, when the best thing to do would provoke. */
export function considerSteppingClear(mind: Mind, board: Board, actor: Creature): void {
  const { body } = actor;
  const target = mind.unprovokedTarget;
  if (target === null || mind.unprovokedWorth <= mind.worth || body.footing === null) return;
  if (!canStepBefore(mind, actor, Action.Standard)) return;
  survey(mind, board, body, body.footing);
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(mind.fight, body, direction);
    if (to === Places.Nowhere || !isClear(board, body.footing, to)) continue;
    if (target.sheet.side === actor.sheet.side && target !== actor && distance(to, target.place) > 1) continue;
    const cover = target === actor ? 0 : coverFrom(mind.fight, to, target, Mode.Ranged);
    if (cover === Situation.Impossible) continue;
    mind.offerStep(mind.unprovokedWorth - (cover === 0 ? 0 : mind.unprovokedWorth >> 2), body, direction);
  }
}

/** Free, out of every enemy's reach, and roomy enough. */
function isClear(board: Board, footing: Footing, at: Place): boolean {
  const square = footing.squareOf(at);
  return board.router.marksAt(square) === 0 && (footing.surfaces[square] & Surface.Tight) === 0;
}

/** One of sixteen sample squares: a full move, or half of one, in each direction. */
function sampleSquare(board: Board, footing: Footing, from: Place, squares: number, sample: number): Place {
  const length = sample < 8 ? (squares + 1) >> 1 : squares;
  const at = footing.placeAt(xOf(from) + STEP_X[sample & 7] * length, yOf(from) + STEP_Y[sample & 7] * length);
  return at !== Places.Nowhere && isClear(board, footing, at) ? at : Places.Nowhere;
}

/** Moving first, when the best shot is out of range, at long range or behind cover. */
export function considerBetterShot(mind: Mind, board: Board, shooter: Creature): void {
  const { fight } = mind;
  const { body } = shooter;
  const squares = squaresBefore(mind, shooter, Action.Standard);
  if (squares === 0 || body.footing === null) return;
  let idealWorth = mind.worth + (mind.worth >> 3);
  let ideal: Power | null = null;
  let quarry = shooter;
  for (const power of mind.profileOf(shooter).ranged) {
    if (power.action === Action.FullRound || !isWilling(shooter, power)) continue;
    for (const target of shooter.enemies) {
      if (!mind.isQuarry(target) || rangeTo(fight, shooter.place, target) > power.range + squares) continue;
      if (isCleanShot(placement(fight, shooter, shooter.place, power, target))) continue;
      const worth = strikeWorth(mind, shooter, power, target, Situation.Ranged | Situation.Distant);
      if (worth <= idealWorth) continue;
      idealWorth = worth;
      ideal = power;
      quarry = target;
    }
  }
  if (ideal === null) return;
  survey(mind, board, body, body.footing);
  for (let sample = 0; sample < 16; sample++) {
    const at = sampleSquare(board, body.footing, body.place, squares, sample);
    if (at === Places.Nowhere) continue;
    const placed = placement(fight, shooter, at, ideal, quarry);
    const worth = isCleanShot(placed) ? idealWorth : strikeWorth(mind, shooter, ideal, quarry, placed);
    // Among equal shots, the one from farthest off.
    if (worth > mind.worth) mind.candidates.add(at, worth - (worth >> 4) + Math.min(20, distance(at, quarry.place)));
  }
  offerBestCandidate(mind, shooter, body.footing, squares, false);
}

function isCleanShot(placed: number): boolean {
  const hindrances = Situation.Impossible | Situation.Cover | Situation.SuperiorCover;
  return (placed & hindrances) === 0 && placed >> Situation.BandShift === 0;
}

/** Squares to the nearest enemy who fights hand to hand, up to a distance that no longer matters. */
function roomAt(mind: Mind, creature: Creature, at: Place, enough: number): number {
  let room = enough;
  for (const enemy of creature.enemies) {
    if (enemy.isUp && !mind.profileOf(enemy).prefersRange) room = Math.min(room, distance(at, enemy.place));
  }
  return room;
}

/** With a move to spare, backs away from melee, to no farther than `enough` squares. */
export function considerRetreat(mind: Mind, board: Board, creature: Creature, enough: number): void {
  const { fight } = mind;
  const { body } = creature;
  const { footing } = body;
  const room = roomAt(mind, creature, body.place, enough);
  if (footing === null || room >= enough) return;
  survey(mind, board, body, footing);
  if (provocationPrice(mind, creature) > 0) {
    for (let direction = 0; direction < 8 && canStep(fight, body); direction++) {
      const to = stepTarget(fight, body, direction);
      if (to !== Places.Nowhere && isClear(board, footing, to)) mind.offerStep(1, body, direction);
    }
    return;
  }
  const squares = canAfford(body, Action.Move) ? walkingSpeed(fight, body) : 0;
  for (let sample = 0; sample < 16 && squares > 0; sample++) {
    const at = sampleSquare(board, footing, body.place, squares, sample);
    const gained = at === Places.Nowhere ? 0 : roomAt(mind, creature, at, enough) - room;
    if (gained > 0) mind.candidates.add(at, gained);
  }
  offerBestCandidate(mind, creature, footing, squares, false);
}
