import type { Board } from '../../../grid/board.js';
import { Places } from '../../../grid/geometry/place.js';
import { Mark } from '../../../grid/paths/marks.js';
import { budgetFor } from '../../../grid/paths/path.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Health, History } from '../../../program/condition.js';
import { Action } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { threatens } from '../../../rules/attack/opportunity.js';
import { isAdrift } from '../../../rules/movement/airways.js';
import { walkingSpeed } from '../../../rules/movement/movement.js';
import { roomAt } from '../../../rules/movement/space.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { DANGEROUS, dangerTo } from '../../value/outlook.js';
import { SAMPLES, sampleSquare } from './shooting.js';
import { survey } from './survey.js';

/** A hero who can shoot, and whom the next blows might drop, leaves the melee to a friend who is fit for it. Once in a fight. */
export function considerWithdrawing(planner: Planner, board: Board, creature: Creature): boolean {
  const { fight } = planner;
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
    planner.profileOf(creature).longestShot === 0 ||
    !canAfford(creature, Action.FullRound)
  )
    return false;
  if (isAdrift(fight, creature) || threatTo(planner, creature) < 50 * creature.hp || !hasFitFriend(creature))
    return false;
  // In a close fight its side cannot spare it.
  if (dangerTo(planner, creature) > DANGEROUS) return false;
  const squares = 2 * walkingSpeed(fight, creature);
  survey(planner, board, creature, footing);
  for (let sample = 0; sample < SAMPLES && squares > 0; sample++) {
    const at = sampleSquare(planner, board, footing, creature.place, squares, sample);
    if (at !== Places.Nowhere)
      planner.candidates.add(
        at,
        100 * Math.min(FAR_ENOUGH, roomAt(creature, at)) - planner.dangers.priceAt(creature, at) - sample,
      );
  }
  const { candidates } = planner;
  for (let index = 0; index < candidates.count && !planner.decided && candidates.worths[index] > 200; index++) {
    const solid = Mark.Blocked | Mark.Hazard;
    const cost = board.router.find(
      footing,
      creature.place,
      candidates.choices[index],
      0,
      budgetFor(squares),
      solid,
      Mark.Threatened,
      planner.path,
    );
    if (cost === NO_ROUTE) continue;
    planner.insistAlongPath(ActionKind.Withdraw, creature);
  }
  candidates.count = 0;
  return planner.decided;
}

const FAR_ENOUGH = 10;

function threatTo(planner: Planner, creature: Creature): number {
  let threat = 0;
  for (const enemy of creature.enemies)
    if (threatens(planner.fight, enemy, creature.place)) threat += planner.profileOf(enemy).threat;
  return threat;
}

function hasFitFriend(creature: Creature): boolean {
  for (const ally of creature.allies)
    if (ally.health === Health.Good && !ally.isBloodied && !ally.sheet.shoots && !ally.isMount) return true;
  return false;
}
