import { Purpose } from '../dice/keyed.js';
import { Condition } from '../model/condition.js';
import type { Fight } from '../model/fight.js';
import { has } from './conditions.js';
import { knockProne } from './prone.js';

/** As a round begins. A mount keeps its feet for its rider. */
export function shakeTheGround(fight: Fight, adjustment: number): void {
  for (const creature of fight.creatures) {
    if (
      !creature.isUp ||
      creature.mount !== null ||
      has(creature, Condition.Prone | Condition.Airborne | Condition.InWater | Condition.Climbing)
    )
      continue;
    const most = creature.sheet.dex - creature.dexLost + adjustment;
    const natural = fight.die(creature, Purpose.Check, 20);
    fight.log?.note('ground.unstable', creature, `rolls ${natural}, and needs ${most} or less to keep its feet`);
    if (natural > most) knockProne(fight, creature);
  }
}
