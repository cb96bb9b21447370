import type { Board } from '../grid/board.js';
import { atLevel, distance, type Place, Places, zOf } from '../grid/place.js';
import type { Creature } from '../model/creature.js';
import { Action, Mode, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { coverBetween } from '../rules/cover.js';
import { canStep, stepTarget, walkingSpeed } from '../rules/movement.js';
import type { Mind } from './mind.js';
import { fightingFlight, offerBestCandidate } from './routes.js';
import { isSafeStep, SAMPLES, sampleSquare } from './shooting.js';
import { survey } from './survey.js';
import { provocationPrice } from './swipes.js';

/** What one more square from the nearest melee enemy is worth. */
const ROOM_WORTH = 60;

/** Room from melee, up to `enough` squares, and shelter from shooters, less the dangers of the ground. */
function safetyAt(mind: Mind, creature: Creature, at: Place, enough: number): number {
  const seeksCover = enough > 0 && creature.sheet.style !== Style.Careless;
  let room = enough;
  let shelter = 0;
  for (const enemy of creature.enemies) {
    if (!enemy.isUp) continue;
    const { prefersRange, threat } = mind.profileOf(enemy);
    if (!prefersRange) room = Math.min(room, distance(at, enemy.place));
    else if (seeksCover)
      shelter += (threat * shelterPercent(coverBetween(mind.fight, enemy.place, at, Mode.Ranged))) / 100;
  }
  return (ROOM_WORTH * room + shelter - mind.dangers.priceAt(creature.body, at)) | 0;
}

/** Being out of sight counts for no more than cover, since it costs a move to shoot again. */
function shelterPercent(cover: number): number {
  if ((cover & (Situation.SuperiorCover | Situation.Unseen)) !== 0) return 45;
  return cover === 0 ? 0 : 20;
}

/** With a move to spare: backs away from melee, takes cover, and leaves hazards and edges. */
export function considerRetreat(mind: Mind, board: Board, creature: Creature, enough: number): void {
  const { fight } = mind;
  const { body } = creature;
  const { footing } = body;
  const { underwater } = fight.program;
  if (footing === null || (body.sheet.flight !== null && !underwater && enough > 0 && fightingFlight(mind, body) > 0))
    return;
  if (creature.sheet.holdsGround && mind.priceHere === 0) return;
  const here = safetyAt(mind, creature, body.place, enough);
  const seeksShelter = enough > 0 && mind.dangers.shelters.length > 0 && isUnderFire(mind, creature);
  if (here >= ROOM_WORTH * enough && !seeksShelter && mind.priceHere === 0) return;
  survey(mind, board, body, footing);
  if (provocationPrice(mind, creature) > 0) {
    for (let direction = 0; direction < 8 && canStep(fight, body); direction++) {
      const to = stepTarget(fight, body, direction);
      if (to === Places.Nowhere || (enough > 0 && !isSafeStep(mind, board, body, footing, to))) continue;
      mind.offerStep(safetyAt(mind, creature, to, enough) - here, body, direction);
    }
    return;
  }
  const squares = canAfford(body, Action.Move) ? Math.max(walkingSpeed(fight, body), fightingFlight(mind, body)) : 0;
  for (let sample = 0; sample < SAMPLES + (seeksShelter ? mind.dangers.shelters.length : 0) && squares > 0; sample++) {
    const ground = sampleSquare(mind, board, footing, body.place, enough > 0 ? squares : 2, sample);
    if (ground === Places.Nowhere) continue;
    const at = underwater ? atLevel(ground, Math.max(zOf(ground), zOf(body.place))) : ground;
    const gain = safetyAt(mind, creature, at, enough) - here;
    if (gain > 0) mind.candidates.add(at, gain);
  }
  offerBestCandidate(mind, creature, footing, squares, false);
}

function isUnderFire(mind: Mind, creature: Creature): boolean {
  for (const enemy of creature.enemies) if (enemy.isUp && mind.profileOf(enemy).prefersRange) return true;
  return false;
}
