import { distance } from '../../grid/geometry/place.js';
import type { Creature } from '../../state/creature.js';
import type { Planner } from '../planner.js';
import { hpLeft } from './condition-worth.js';
import { interestIn } from './interest.js';

/** How much more of their damage lands for each point that attackers gain. */
const PER_POINT = 0.12;

/** Making an enemy this many points easier to hit is worth a share of the blows that will fall on it meanwhile. */
export function openingWorth(
  planner: Planner,
  source: Creature,
  target: Creature,
  points: number,
  tenths: number,
): number {
  let blows = 0;
  for (const ally of source.allies) {
    if (!ally.isUp || (ally === source && tenths <= 10)) continue;
    const { threat, prefersRange, meleeReach } = planner.profileOf(ally);
    if (planner.fight.board === null || prefersRange || distance(ally.place, target.place) <= meleeReach + 1)
      blows += ally.lastTarget === target.index || ally === source ? threat : threat >> 1;
  }
  const dealt = Math.min(0.1 * tenths * blows, 100 * hpLeft(planner, target));
  return Math.min(1e9, PER_POINT * points * dealt * 0.01 * interestIn(planner, source, target)) | 0;
}
