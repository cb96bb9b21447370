import { Operation, Stat, Trigger } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';

/** Of a bonus, for one round. */
export function pointsWorth(stat: Stat, points: number, threat: number): number {
  if (stat === Stat.Damage || stat === Stat.Regeneration || stat === Stat.MaxHp)
    return (stat === Stat.MaxHp ? 30 : 60) * points;
  return Math.max(-1e8, Math.min(0.001 * points * threat * shareOfAPoint(stat), 1e8)) | 0;
}

/** Of the traits that a stance turns on, for one round. One that waits on a blow fires in about every other round. @rare */
export function stanceWorth({ sheet }: Creature, stance: number, threat: number): number {
  let worth = 0;
  for (const { guard, bonuses, damage } of sheet.passives) {
    if (guard === null || guard.stance !== stance) continue;
    worth += 0.6 * damage.meanHundredths;
    for (let stat = 0; stat < bonuses.length; stat++)
      worth += pointsWorth(stat, (bonuses[stat].meanHundredths / 100) | 0, threat);
  }
  for (const { guard, trigger, effects } of sheet.reactions) {
    if (guard === null || guard.stance !== stance) continue;
    const share = trigger >= Trigger.TurnStart && trigger <= Trigger.RoundEnd ? 1 : 0.5;
    for (const { operation, amount } of effects)
      if (operation === Operation.Damage || operation === Operation.Heal) worth += share * amount.meanHundredths;
  }
  return Math.max(0, Math.min(worth, 1e8)) | 0;
}

/** In thousandths of a creature's threat. */
function shareOfAPoint(stat: Stat): number {
  if (stat === Stat.Saves || stat === Stat.Speed || stat === Stat.Checks) return 15;
  return stat === Stat.Ac ? 70 : stat >= Stat.Fortitude && stat <= Stat.Will ? 30 : 120;
}
