import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { changeConstitution } from './constitution.js';
import { settleHitPoints } from './dying.js';
import { heal } from './healing.js';
import { isOnInjuryTrack } from './injury.js';

/** One day's natural healing: a night's rest, or bed rest. The Fair heal only in bed, and at the nightly rate. */
export function restForADay(fight: Fight, creature: Creature): void {
  const rule = fight.rules.heal.natural;
  const inBed = fight.program.bedRest;
  if (!rule.enabled || (isOnInjuryTrack(creature) && !(inBed && creature.health === Health.Fair))) return;
  const factor = inBed && creature.health !== Health.Fair ? rule.bed_rest_factor : 1;
  const missingCon = Math.max(0, creature.sheet.con - creature.con);
  changeConstitution(fight, creature, Math.min(missingCon, factor * rule.con_per_night));
  const amount = rule.full_in_hours > 0 ? creature.maxHp : factor * rule.hp_per_level * creature.sheet.level;
  heal(fight, creature, amount, false, 'heal.natural');
}

export function shakeOffSubdualForAnHour(fight: Fight, creature: Creature): void {
  const healed = fight.rules.damage.subdual.healed_per_level_per_hour * creature.sheet.level;
  creature.subdual = Math.max(0, creature.subdual - healed);
  fight.log?.note('damage.subdual', creature, `is down to ${creature.subdual} subdual damage`);
  if (creature.health === Health.KnockedOut) settleHitPoints(fight, creature);
}
