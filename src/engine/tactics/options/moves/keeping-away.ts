import type { Board } from '../../../grid/board.js';
import { atLevel, distance, type Place, Places, zOf } from '../../../grid/geometry/place.js';
import { Action, Mode, Situation } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { coverBetween } from '../../../rules/attack/cover.js';
import { canStep, stepTarget, walkingSpeed } from '../../../rules/movement/movement.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { provocationPrice } from '../../value/provoking.js';
import { fightingFlight, offerBestCandidate } from './routes.js';
import { isSafeStep, SAMPLES, sampleSquare } from './shooting.js';
import { survey } from './survey.js';

/** What one more square from the nearest melee enemy is worth. */
const ROOM_WORTH = 60;
/** Out of a move, and still within reach of help. */
const USUAL_ROOM = 7;

/** Room from melee, up to `enough` squares, and shelter from shooters, less the dangers of the ground. */
function safetyAt(planner: Planner, creature: Creature, at: Place, enough: number): number {
  const seeksCover = enough > 0 && creature.sheet.style !== Style.Careless;
  let room = enough;
  let shelter = 0;
  for (const enemy of creature.enemies) {
    if (!enemy.isUp) continue;
    const { prefersRange, threat } = planner.profileOf(enemy);
    if (!prefersRange) room = Math.min(room, distance(at, enemy.place));
    else if (seeksCover)
      shelter += (threat * shelterPercent(coverBetween(planner.fight, enemy.place, at, Mode.Ranged))) / 100;
  }
  return (ROOM_WORTH * room + shelter - planner.dangers.priceAt(creature.body, at)) | 0;
}

/** Being out of sight counts for no more than cover, since it costs a move to shoot again. */
function shelterPercent(cover: number): number {
  if ((cover & (Situation.SuperiorCover | Situation.Unseen)) !== 0) return 45;
  return cover === 0 ? 0 : 20;
}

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
  const { fight } = planner;
  const { body } = creature;
  const { footing } = body;
  const { underwater } = fight.program;
  if (
    footing === null ||
    (body.sheet.flight !== null && !underwater && enough > 0 && fightingFlight(planner, body) > 0)
  )
    return;
  if (creature.sheet.holdsGround && planner.priceHere === 0) return;
  const here = safetyAt(planner, creature, body.place, enough);
  const seeksShelter = enough > 0 && planner.dangers.shelters.length > 0 && isUnderFire(planner, creature);
  if (here >= ROOM_WORTH * enough && !seeksShelter && planner.priceHere === 0) return;
  survey(planner, board, body, footing);
  if (provocationPrice(planner, creature) > 0) {
    for (let direction = 0; direction < 8 && canStep(fight, body); direction++) {
      const to = stepTarget(fight, body, direction);
      if (to === Places.Nowhere || (enough > 0 && !isSafeStep(planner, board, body, footing, to))) continue;
      planner.offerStep(safetyAt(planner, creature, to, enough) - here, body, direction);
    }
    return;
  }
  const squares = canAfford(body, Action.Move) ? Math.max(walkingSpeed(fight, body), fightingFlight(planner, body)) : 0;
  for (
    let sample = 0;
    sample < SAMPLES + (seeksShelter ? planner.dangers.shelters.length : 0) && squares > 0;
    sample++
  ) {
    const ground = sampleSquare(planner, board, footing, body.place, enough > 0 ? squares : 2, sample);
    if (ground === Places.Nowhere) continue;
    const at = underwater ? atLevel(ground, Math.max(zOf(ground), zOf(body.place))) : ground;
    const gain = safetyAt(planner, creature, at, enough) - here;
    if (gain > 0) planner.candidates.add(at, gain);
  }
  offerBestCandidate(planner, creature, footing, squares, false);
}

function isUnderFire(planner: Planner, creature: Creature): boolean {
  for (const enemy of creature.enemies) if (enemy.isUp && planner.profileOf(enemy).prefersRange) return true;
  return false;
}
