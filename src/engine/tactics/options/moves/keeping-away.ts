import type { Board } from '../../../grid/board.js';
import { atLevel, distance, type Place, Places, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { type Footing, STEP_X, STEP_Y } from '../../../grid/paths/footing.js';
import { Action } from '../../../program/power.js';
import { placement } from '../../../rules/attack/situation.js';
import { canStep, stepTarget, walkingSpeed } from '../../../rules/movement/movement.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { lastTargetUp } from '../../policies/targeting.js';
import { closingPrice } from '../../value/exposure.js';
import { provocationPrice } from '../../value/provoking.js';
import { isCleanShot } from '../attacks/shots.js';
import { fightingFlight, offerBestCandidate, offerStep } from './routes.js';
import { isSafeStep, SAMPLES, sampleSquare } from './shooting.js';
import { survey } from './survey.js';

/** Out of a move, and still within reach of help. */
export const USUAL_ROOM = 7;
/** How far one in a queue goes to get out of the crowd. */
const SQUARES_ASIDE = 3;

/** Nobody moves for less than this share of its own damage in a round. */
const LEAST_GAIN = 0.1;

/** How far a shooter wants to be. With no front line to stay near, that is out of the charge of any slower enemy. */
export function roomWanted(planner: Planner, shooter: Creature): number {
  const { longestShot } = planner.profileOf(shooter);
  let room = USUAL_ROOM;
  for (const { isUp, isMount, sheet } of shooter.allies)
    if (isUp && !isMount && !sheet.shoots) return Math.min(room, longestShot - 1);
  for (const enemy of shooter.enemies) {
    const { prefersRange, longestReach } = planner.profileOf(enemy);
    const { speed } = enemy.body.sheet;
    if (enemy.isUp && !prefersRange && speed < shooter.body.sheet.speed)
      room = Math.max(room, 2 * speed + longestReach + 1);
  }
  return Math.min(room, longestShot - 1);
}

/** With a move to spare: backs away from melee, takes cover, and leaves hazards and edges. */
export function considerKeepingAway(planner: Planner, board: Board, creature: Creature, enough: number): void {
  const { fight, safety } = planner;
  const { body } = creature;
  const { footing } = body;
  const { underwater } = fight.program;
  if (
    footing === null ||
    (body.sheet.flight !== null && !underwater && enough > 0 && fightingFlight(planner, body) > 0)
  )
    return;
  if (creature.sheet.holdsGround && planner.priceHere === 0) return;
  // One who outruns the enemy needs no company.
  safety.lookRound(planner, creature, enough, enough > 0 && enough <= USUAL_ROOM);
  const here = safety.at(planner, body, body.place);
  const seeksShelter = enough > 0 && planner.dangers.shelters.length > 0 && isUnderFire(planner, creature);
  const isUrgent = planner.priceHere > 0 || enough > USUAL_ROOM;
  const least = isUrgent ? 0 : (LEAST_GAIN * planner.profileOf(creature).threat) | 0;
  if (-here <= least && !seeksShelter && planner.priceHere === 0) return;
  survey(planner, board, body, footing);
  if (provocationPrice(planner, creature) > 0) {
    for (let direction = 0; direction < 8 && canStep(fight, body); direction++) {
      const to = stepTarget(fight, body, direction);
      if (
        to === Places.Nowhere ||
        (enough > 0 && planner.priceHere === 0 && !isSafeStep(planner, board, body, footing, to))
      )
        continue;
      const gain = safety.at(planner, body, to) - here;
      offerStep(planner, Math.max(gain, gainTowardsEdge(planner, footing, body, to, direction)), body, direction);
    }
    // Ground that harms it every round may be worth the blows of walking off it.
    if (planner.decided || planner.priceHere === 0) return;
  }
  const squares = canAfford(body, Action.Move) ? Math.max(walkingSpeed(fight, body), fightingFlight(planner, body)) : 0;
  // One who has room enough and company can gain only shelter.
  for (
    let sample = -here <= least && planner.priceHere === 0 ? SAMPLES : 0;
    sample < SAMPLES + (seeksShelter ? planner.dangers.shelters.length : 0) && squares > 0;
    sample++
  ) {
    const ground = sampleSquare(planner, board, footing, body.place, enough > 0 ? squares : 2, sample);
    if (ground === Places.Nowhere) continue;
    const at = underwater ? atLevel(ground, Math.max(zOf(ground), zOf(body.place))) : ground;
    const gain = safety.at(planner, body, at) - here;
    const net = gain > least && enough > 0 ? gain - shotLostAt(planner, creature, at) : gain;
    if (net > least) planner.candidates.add(at, net);
  }
  offerBestCandidate(planner, creature, footing, squares, false);
}

/** One who can only queue gets out of the crowd, and stays near enough to step up and strike in one turn. @rare */
export function considerWaitingApart(
  planner: Planner,
  board: Board,
  footing: Footing,
  creature: Creature,
  target: Creature,
  squares: number,
): void {
  const { body } = creature;
  survey(planner, board, body, footing);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = sampleSquare(planner, board, footing, body.place, SQUARES_ASIDE, sample);
    if (at === Places.Nowhere || distance(at, target.place) >= body.sheet.speed) continue;
    const price = closingPrice(planner, body, at) + planner.dangers.priceAt(body, at) - planner.priceHere;
    if (price < 0) planner.candidates.add(at, -price);
  }
  offerBestCandidate(planner, creature, footing, squares, false);
}

/** Half of what a second step the same way would spare it, for one who is deep in a zone or a fire. */
function gainTowardsEdge(planner: Planner, footing: Footing, body: Creature, to: Place, direction: number): number {
  if (planner.priceHere === 0 || planner.dangers.priceAt(body, to) > planner.priceHere) return 0;
  const beyond = footing.placeAt(xOf(to) + STEP_X[direction], yOf(to) + STEP_Y[direction]);
  return beyond === Places.Nowhere ? 0 : (planner.priceHere - planner.dangers.priceAt(body, beyond)) >> 1;
}

/** It would only have to come back, if it has no clean shot from there at whom it is shooting now. */
function shotLostAt(planner: Planner, shooter: Creature, at: Place): number {
  const { fight } = planner;
  const { usualShot, threat } = planner.profileOf(shooter);
  const target = lastTargetUp(fight, shooter);
  if (usualShot === null || target === null || !planner.keepsRange) return 0;
  // At long range it has no clean shot to lose.
  if (distance(shooter.place, target.place) > usualShot.bands[0] && shooter.sheet.hero) return 0;
  return isCleanShot(placement(fight, shooter, at, usualShot, target)) ? 0 : threat >> 1;
}

function isUnderFire(planner: Planner, creature: Creature): boolean {
  for (const enemy of creature.enemies) if (enemy.isUp && planner.profileOf(enemy).prefersRange) return true;
  return false;
}
