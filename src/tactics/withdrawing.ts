import type { Board } from '../grid/board.js';
import { Mark } from '../grid/marks.js';
import { budgetFor } from '../grid/path.js';
import { distance, type Place, Places } from '../grid/place.js';
import { NO_ROUTE } from '../grid/router.js';
import { Health, History } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Action } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { isAdrift } from '../rules/airways.js';
import { walkingSpeed } from '../rules/movement.js';
import { threatens } from '../rules/opportunity.js';
import type { Mind } from './mind.js';
import { SAMPLES, sampleSquare } from './shooting.js';
import { survey } from './survey.js';

/** A hero who can shoot, and whom the next blows might drop, leaves the melee to a friend who is fit for it. Once in a fight. */
export function considerWithdrawing(mind: Mind, board: Board, creature: Creature): boolean {
  const { fight } = mind;
  const { footing, sheet } = creature;
  if (
    !sheet.hero ||
    creature.hp > creature.maxHp >> 2 ||
    footing === null ||
    creature.joined !== 0 ||
    sheet.style === Style.Careless
  )
    return false;
  if (
    (creature.history & History.Withdrew) !== 0 ||
    mind.profileOf(creature).longestShot === 0 ||
    !canAfford(creature, Action.FullRound)
  )
    return false;
  if (isAdrift(fight, creature) || threatTo(mind, creature) < 50 * creature.hp || !hasFitFriend(creature)) return false;
  const squares = 2 * walkingSpeed(fight, creature);
  survey(mind, board, creature, footing);
  for (let sample = 0; sample < SAMPLES && squares > 0; sample++) {
    const at = sampleSquare(mind, board, footing, creature.place, squares, sample);
    if (at !== Places.Nowhere)
      mind.candidates.add(
        at,
        100 * Math.min(FAR_ENOUGH, roomAt(creature, at)) - mind.dangers.priceAt(creature, at) - sample,
      );
  }
  const { candidates } = mind;
  for (let index = 0; index < candidates.count && !mind.decided && candidates.worths[index] > 200; index++) {
    const solid = Mark.Blocked | Mark.Hazard;
    const cost = board.router.find(
      footing,
      creature.place,
      candidates.choices[index],
      0,
      budgetFor(squares),
      solid,
      Mark.Threatened,
      mind.path,
    );
    if (cost === NO_ROUTE) continue;
    mind.insist(Deed.Withdraw, creature);
    mind.intent.path.copy(mind.path);
  }
  candidates.count = 0;
  return mind.decided;
}

const FAR_ENOUGH = 10;

function threatTo(mind: Mind, creature: Creature): number {
  let threat = 0;
  for (const enemy of creature.enemies)
    if (threatens(mind.fight, enemy, creature.place)) threat += mind.profileOf(enemy).threat;
  return threat;
}

function hasFitFriend(creature: Creature): boolean {
  for (const ally of creature.allies)
    if (ally.health === Health.Good && !ally.isBloodied && !ally.sheet.shoots && !ally.isMount) return true;
  return false;
}

export function roomAt(creature: Creature, at: Place): number {
  let room = 0x3fffff;
  for (const enemy of creature.enemies) if (enemy.isUp) room = Math.min(room, distance(at, enemy.place));
  return room;
}
