import { Health, Limit } from '../../program/condition.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { isLimited } from '../effects/conditions.js';
import { changeConstitution } from './constitution.js';
import { settleHitPoints } from './dying.js';
import { heal, spendSurge, surgeValue } from './healing.js';
import { followsInjuryRules, isOnInjuryTrack } from './injury.js';

/** One day's natural healing: a night's rest, or bed rest. The Fair heal only in bed, and at the nightly rate. */
export function restForADay(fight: Fight, creature: Creature): void {
  const rule = fight.rules.heal.natural;
  const inBed = fight.program.bedRest;
  if (!rule.enabled || (isOnInjuryTrack(creature) && !(inBed && creature.health === Health.Fair))) return;
  const factor = inBed && creature.health !== Health.Fair ? rule.bed_rest_factor : 1;
  const missingCon = Math.max(0, creature.sheet.con - creature.con);
  changeConstitution(fight, creature, Math.min(missingCon, factor * rule.con_per_night));
  const { drained } = creature;
  for (let ability = 0; ability < drained.length; ability++)
    drained[ability] = Math.max(0, drained[ability] - factor * rule.con_per_night);
  const amount =
    rule.full_in_hours > 0
      ? creature.maxHp
      : factor *
        (numberOf(fight, creature, creature, fight.program.personal.hpPerDay) +
          rule.hp_per_level * creature.sheet.level);
  heal(fight, creature, amount, false, 'heal.natural');
}

export function shakeOffSubdualForAnHour(fight: Fight, creature: Creature): void {
  const healed = fight.rules.damage.subdual.healed_per_level_per_hour * creature.sheet.level;
  creature.subdual = Math.max(0, creature.subdual - healed);
  fight.log?.note('damage.subdual', creature, `is down to ${creature.subdual} subdual damage`);
  if (creature.health === Health.KnockedOut) settleHitPoints(fight, creature);
}

/** How long an extended rest takes. Bed rest takes the whole day. */
export function nightHours({ rules, program }: Fight): number {
  const { full_in_hours: toHealFully } = rules.heal.natural;
  return toHealFully > 0 ? toHealFully : program.bedRest ? 24 : rules.rest.extended.hours;
}

/** As a short rest ends: every surge of which nothing is wasted. The stable need a friend to bring them round. */
export function spendSurgesAtRest(fight: Fight, creature: Creature, hasFriend: boolean): void {
  if (isLimited(creature, Limit.NoHealing)) return;
  if (isOnInjuryTrack(creature) || (creature.health === Health.Stable && !hasFriend)) return;
  const value = Math.max(1, surgeValue(fight, creature));
  while (creature.surges > 0 && (creature.hp <= 0 || creature.maxHp - creature.hp >= value)) {
    heal(fight, creature, spendSurge(fight, creature), false, 'heal.surge');
  }
  const wasOnlyKnockedOut = creature.health === Health.KnockedOut && !followsInjuryRules(fight, creature);
  if (wasOnlyKnockedOut && creature.hp === 0) heal(fight, creature, 1, false, 'heal.surge');
}

export function reachMilestone(fight: Fight, creature: Creature, fightsSinceSleep: number): void {
  const { enabled, fights } = fight.rules.rest.milestone;
  const { hero, actionPoints } = creature.sheet;
  if (!enabled || !hero || actionPoints === 0 || creature.isDead || fightsSinceSleep % fights !== 0) return;
  creature.actionPoints++;
  fight.log?.note('rest.milestone', creature, 'gains an action point');
}

/** As in a fight, only while it has hit points. */
export function regenerate(fight: Fight, creature: Creature, rounds: number): void {
  if (creature.sheet.regeneration === 0 || creature.hp <= 0 || !fight.rules.damage.ongoing.enabled) return;
  const amount = Math.min(creature.maxHp - creature.hp, creature.sheet.regeneration * rounds);
  heal(fight, creature, amount, false, 'damage.ongoing');
}
