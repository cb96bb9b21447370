import type { Board } from '../grid/board.js';
import { type Footing, STEP_X, STEP_Y, Surface } from '../grid/footing.js';
import { Mark } from '../grid/marks.js';
import { atLevel, distance, type Place, Places, xOf, yOf, zOf } from '../grid/place.js';
import { ANY_DISTANCE } from '../grid/router.js';
import type { Creature } from '../model/creature.js';
import { Kin } from '../model/nearby.js';
import { Action, Mode, type Power, Situation } from '../model/power.js';
import { isAdrift } from '../rules/airways.js';
import { coverFrom } from '../rules/cover.js';
import { stepTarget } from '../rules/movement.js';
import { threatens } from '../rules/opportunity.js';
import { rangeTo } from '../rules/position.js';
import { placement } from '../rules/situation.js';
import type { Mind } from './mind.js';
import { canStepBefore, offerBestCandidate, squaresBefore } from './routes.js';
import { CLEAN_SHOT, isCleanShot, strikeWorth } from './strikes.js';
import { survey } from './survey.js';
import { isWilling } from './worth.js';

/** Stepping out of reach first, when the best thing to do would provoke. */
export function considerSteppingClear(mind: Mind, board: Board, actor: Creature): void {
  const { body } = actor;
  const target = mind.unprovokedTarget;
  if (target === null || body.footing === null) return;
  if (!canStepBefore(mind, actor, Action.Standard)) return;
  survey(mind, board, body, body.footing);
  for (let direction = 0; direction < 8; direction++) {
    const to = stepTarget(mind.fight, body, direction);
    if (to === Places.Nowhere || !isSafeStep(mind, board, body, body.footing, to)) continue;
    if (target.sheet.side === actor.sheet.side && target !== actor && distance(to, target.place) > 1) continue;
    const cover = target === actor ? 0 : coverFrom(mind.fight, to, target, Mode.Ranged);
    if (cover === Situation.Impossible) continue;
    mind.offerStep(
      mind.unprovokedWorth - (cover === 0 ? 0 : mind.unprovokedWorth >> 2) - mind.dangers.priceAt(body, to),
      body,
      direction,
    );
  }
}

/** The router's marks are for the ground, so a step in air or water asks each enemy. */
export function isSafeStep(mind: Mind, board: Board, body: Creature, footing: Footing, to: Place): boolean {
  if (!isAdrift(mind.fight, body)) return isClear(board, footing, to);
  for (const enemy of body.enemies) if (threatens(mind.fight, enemy, to)) return false;
  return true;
}

/** Free, out of every enemy's reach, and roomy enough. */
function isClear(board: Board, footing: Footing, at: Place): boolean {
  return !board.router.marks.has(at, Mark.Any) && (footing.surfaces[footing.squareOf(at)] & Surface.Tight) === 0;
}

export const SAMPLES = 16;
const TOO_CLOSE = 3;

/** A full move, or half of one, in each direction; and after those samples, each of the map's shelters. */
export function sampleSquare(
  mind: Mind,
  board: Board,
  footing: Footing,
  from: Place,
  squares: number,
  sample: number,
): Place {
  if (sample >= SAMPLES) {
    const shelter = mind.dangers.shelters[sample - SAMPLES];
    const at = distance(from, shelter) <= squares ? footing.placeAt(xOf(shelter), yOf(shelter)) : Places.Nowhere;
    return at !== Places.Nowhere && at !== from && isClear(board, footing, at) ? at : Places.Nowhere;
  }
  const length = sample < 8 ? (squares + 1) >> 1 : squares;
  const at = footing.placeAt(xOf(from) + STEP_X[sample & 7] * length, yOf(from) + STEP_Y[sample & 7] * length);
  return at !== Places.Nowhere && isClear(board, footing, at) ? at : Places.Nowhere;
}

/** Moving first, when the best shot is out of range, at long range or behind cover. */
export function considerBetterShot(mind: Mind, board: Board, shooter: Creature): void {
  const { fight } = mind;
  const { body } = shooter;
  const squares = squaresBefore(mind, shooter, Action.Standard);
  if (squares === 0 || body.footing === null || (shooter.sheet.holdsGround && mind.decided)) return;
  let idealWorth = mind.worth + (mind.worth >> 3);
  let ideal: Power | null = null;
  let quarry = shooter;
  for (const power of mind.profileOf(shooter).ranged) {
    if (power.action === Action.FullRound || !isWilling(shooter, power)) continue;
    for (const target of shooter.enemies) {
      const range = mind.isQuarry(target) ? rangeTo(fight, shooter.place, target) : ANY_DISTANCE;
      // A shot that is in range has been weighed from here already.
      if (range > power.range + squares || (range <= power.range && (mind.spoiledShots & (1 << target.index)) === 0))
        continue;
      const worth = strikeWorth(mind, shooter, power, target, CLEAN_SHOT);
      if (worth <= idealWorth || isCleanShot(placement(fight, shooter, shooter.place, power, target))) continue;
      idealWorth = worth;
      ideal = power;
      quarry = target;
    }
  }
  if (ideal === null) return;
  survey(mind, board, body, body.footing);
  for (let sample = 0; sample < SAMPLES + mind.dangers.shelters.length; sample++) {
    const at = sampleSquare(mind, board, body.footing, body.place, squares, sample);
    if (at === Places.Nowhere) continue;
    const spot = isAdrift(fight, body) ? atLevel(at, Math.max(zOf(at), zOf(body.place))) : at;
    const price = mind.dangers.priceAt(body, spot) + exposureAt(mind, shooter, spot);
    if (idealWorth - price <= mind.worth) continue;
    const placed = placement(fight, shooter, spot, ideal, quarry);
    const worth = (isCleanShot(placed) ? idealWorth : strikeWorth(mind, shooter, ideal, quarry, placed)) - price;
    // Among equal shots, the one from farthest off.
    if (worth > mind.worth)
      mind.candidates.add(spot, worth - (worth >> 4) + Math.min(20, distance(spot, quarry.place)));
  }
  offerBestCandidate(mind, shooter, body.footing, squares, false);
}

/** What it risks by coming this close to enemies who fight hand to hand, and whom it is not that close to now. */
function exposureAt(mind: Mind, shooter: Creature, at: Place): number {
  let exposure = 0;
  for (let index = mind.fight.nearby.gather(shooter, Kin.Enemies, at, TOO_CLOSE) - 1; index >= 0; index--) {
    const enemy = mind.fight.nearby.at(index);
    const { prefersRange, threat } = mind.profileOf(enemy);
    const apart = distance(at, enemy.place);
    if (enemy.isUp && !prefersRange && apart <= TOO_CLOSE && apart < distance(shooter.place, enemy.place))
      exposure += threat >> 1;
  }
  return exposure;
}
