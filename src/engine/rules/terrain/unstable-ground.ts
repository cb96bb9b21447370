import { Condition } from '../../program/condition.js';
import { Ability } from '../../program/power.js';
import type { Fight } from '../../state/fight.js';
import { rollCheck } from '../d20.js';
import { has } from '../effects/conditions.js';
import { knockProne } from '../movement/prone.js';

/** As a round begins. A mount keeps its feet for its rider. */
export function shakeTheGround(fight: Fight, adjustment: number): void {
  for (const creature of fight.creatures) {
    if (
      !creature.isUp ||
      creature.mount !== null ||
      has(creature, Condition.Prone | Condition.Airborne | Condition.InWater | Condition.Climbing)
    )
      continue;
    const most = creature.sheet.dex - creature.drained[Ability.Dexterity] + adjustment;
    const natural = rollCheck(fight, creature);
    fight.log?.note('ground.unstable', creature, `rolls ${natural}, and needs ${most} or less to keep its feet`);
    if (natural > most) knockProne(fight, creature);
  }
}
