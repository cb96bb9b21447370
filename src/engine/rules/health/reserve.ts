import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { settleHitPoints } from './dying.js';
import { followsInjuryRules, settleInjury } from './injury.js';

export function maxReserve(fight: Fight, creature: Creature): number {
  const { convert } = fight.rules.reserve;
  return convert.enabled && creature.sheet.con > 0 ? Math.floor((creature.maxHp * convert.percent_of_hp) / 100) : 0;
}

/** Converts reserve points to hit points for up to this long at ease. Returns the minutes that it took. */
export function convertReserve(fight: Fight, creature: Creature, minutes: number): number {
  const rate = fight.rules.reserve.convert.per_minute;
  const points = Math.min(minutes * rate, creature.reserve, creature.maxHp - creature.hp);
  if (points <= 0 || !creature.isUp) return 0;
  creature.reserve -= points;
  creature.hp += points;
  fight.log?.note('reserve.convert', creature, `turns ${points} reserve points into hit points`);
  if (followsInjuryRules(fight, creature)) settleInjury(fight, creature, false);
  else settleHitPoints(fight, creature, 'reserve.convert');
  return Math.ceil(points / rate);
}

export function overflowToReserve(fight: Fight, creature: Creature, excess: number): void {
  if (!fight.rules.reserve.overflow.enabled) return;
  const points = Math.min(excess, maxReserve(fight, creature) - creature.reserve);
  if (points <= 0) return;
  creature.reserve += points;
  fight.log?.note('reserve.overflow', creature, `regains ${points} reserve points`);
}
