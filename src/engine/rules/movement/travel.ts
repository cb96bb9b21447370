import { Cause } from '../../program/condition.js';
import type { RuleSet } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { rollCheck } from '../d20.js';
import { abilityModifier } from '../health/constitution.js';
import { Blow, dealDamage } from '../health/damage.js';

export type PaceRule = RuleSet['travel']['pace'];

export const FEET_PER_MILE = 5280;
/** More doublings than this would fell anyone, and soon leave 32 bits. */
const MOST_DOUBLINGS = 20;

export function roundsPerSaat(rule: PaceRule): number {
  return rule.rounds_per_dakika * rule.dakika_per_saat;
}

/** The feet of a saat's walk. Overland, the table rounds that to whole miles, and multiplies the rounded figure. */
export function feetPerSaat(rule: PaceRule, feetPerRound: number, isOverland: boolean): number {
  const feet = feetPerRound * roundsPerSaat(rule);
  return isOverland && rule.whole_miles ? Math.round(feet / FEET_PER_MILE) * FEET_PER_MILE : feet;
}

/** How many times its speed a creature runs. */
export function runSpeeds(rule: PaceRule, isEncumbered: boolean, hasRunFeat: boolean): number {
  return (isEncumbered ? rule.encumbered_run_speeds : rule.run_speeds) + (hasRunFeat ? rule.run_feat_speeds : 0);
}

/** What the nth saat of hustling since sleep deals, from 1. */
export function hustleDamage(rule: PaceRule, nth: number): number {
  const doublings = nth - rule.free_hustle_saat - 1;
  return doublings < 0 ? 0 : rule.hustle_damage << Math.min(doublings, MOST_DOUBLINGS);
}

/** An ability check, so a natural 1 or 20 is only a number. */
export function checkConstitution(
  fight: Fight,
  creature: Creature,
  hasEndurance: boolean,
  dc: number,
  attempt: string,
): boolean {
  const natural = rollCheck(fight, creature);
  const endurance = hasEndurance ? fight.rules.travel.pace.endurance_bonus : 0;
  const total = natural + abilityModifier(creature.con) + endurance;
  fight.log?.beginRoll();
  fight.log?.modifier('travel.pace', endurance, 'Endurance');
  fight.log?.roll(
    'travel.pace',
    creature,
    `${total >= dc ? 'passes' : 'fails'} a check to ${attempt}`,
    natural,
    total,
    dc,
  );
  return total >= dc;
}

/** Returns the damage that got through. It is nonlethal, except to a ridden mount. */
export function tire(fight: Fight, creature: Creature, amount: number, isRidden: boolean, cause: string): number {
  if (amount <= 0) return 0;
  fight.log?.note('travel.pace', creature, `takes ${amount} ${isRidden ? '' : 'nonlethal '}damage from ${cause}`);
  return Math.max(0, dealDamage(fight, creature, amount, 0, isRidden ? Blow.Plain : Blow.Nonlethal, Cause.Hazard));
}
