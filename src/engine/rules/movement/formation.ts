import type { Place } from '../../grid/geometry/place.js';
import { Condition } from '../../program/condition.js';
import { Action } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { beginProvocation, provokeByMoving } from '../attack/opportunity.js';
import { has, setCondition } from '../effects/conditions.js';
import { Tried, treadOn } from '../terrain/ground.js';
import { pay } from '../turn/actions.js';
import { walkingSpeed } from './movement.js';
import { settleAt } from './space.js';

// Close formation: two allies in one square, both squeezing.

/** Whether this ally stands alone in a single square that the creature could share. */
export function mayCloseUpWith(fight: Fight, creature: Creature, ally: Creature): boolean {
  if (
    ally === creature ||
    !ally.isUp ||
    ally.sheet.span > 1 ||
    creature.sheet.span > 1 ||
    ally.joined + creature.joined !== 0
  )
    return false;
  if (
    has(ally, Condition.Squeezing | Condition.Airborne | Condition.Climbing) ||
    has(creature, Condition.Airborne | Condition.Climbing)
  )
    return false;
  return walkingSpeed(fight, creature) > 0 && directionTo(creature, ally.place) >= 0;
}

function directionTo({ footing, place }: Creature, to: Place): number {
  if (footing === null) return -1;
  const square = footing.squareOf(place);
  for (let direction = 0; direction < 8; direction++) {
    if ((footing.exits[square] & (1 << direction)) !== 0 && footing.places[footing.beside(square, direction)] === to)
      return direction;
  }
  return -1;
}

export function closeUp(fight: Fight, creature: Creature, ally: Creature): void {
  if (!fight.allowsFormation || !mayCloseUpWith(fight, creature, ally))
    throw new Error(`${creature.sheet.name} cannot squeeze in there`);
  const from = creature.place;
  pay(creature, Action.Move);
  creature.turnFlags |= TurnFlag.Moved;
  beginProvocation(fight);
  provokeByMoving(fight, creature);
  if (!creature.isUp || creature.place !== from || !mayCloseUpWith(fight, creature, ally)) return;
  fight.log?.note('move.squeeze', creature, `squeezes in beside ${ally.sheet.name}`);
  settleAt(fight, creature, ally.place);
  treadOn(fight, creature, Tried.Nothing);
}

/** After anyone has moved, fallen or risen. */
export function reformLine(fight: Fight): void {
  for (const creature of fight.creatures) {
    if (creature.sheet.span === 1 && creature.joined === 0)
      setCondition(fight, creature, Condition.Squeezing, sharesItsSquare(creature));
  }
}

function sharesItsSquare(creature: Creature): boolean {
  for (const ally of creature.allies)
    if (ally !== creature && ally.isUp && ally.place === creature.place) return creature.isUp;
  return false;
}
