import { Health } from '../../program/condition.js';
import { Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { settleHitPoints } from './dying.js';
import { setHealth } from './health.js';
import { followsInjuryRules, isOnInjuryTrack, saveAtZero } from './injury.js';
import { lossOf } from './losses.js';
import { maxReserve } from './reserve.js';

export function abilityModifier(score: number): number {
  return (score - 10) >> 1;
}

/** How far the Constitution modifier now is from the one on the sheet. */
export function constitutionShift(creature: Creature): number {
  return abilityModifier(creature.con) - abilityModifier(creature.sheet.con);
}

export function damageConstitution(fight: Fight, creature: Creature, amount: number): void {
  if (creature.sheet.con === 0 || creature.isGone || amount <= 0) return;
  const lost = Math.min(amount, creature.con);
  creature.conLost += lost;
  changeConstitution(fight, creature, -lost);
}

export function changeConstitution(fight: Fight, creature: Creature, change: number, isTold = true): void {
  if (creature.sheet.con === 0 || change === 0) return;
  creature.con = Math.max(0, creature.con + change);
  if (isTold)
    fight.log?.note('injury.constitution', creature, `${change < 0 ? 'falls' : 'rises'} to Con ${creature.con}`);
  if (creature.con === 0) {
    setHealth(fight, creature, Health.Dead, 'injury.constitution');
    return;
  }
  const injured = followsInjuryRules(fight, creature);
  if (injured && !fight.rules.injury.constitution.enabled) return;

  const { hp, hitDice: level } = creature.sheet;
  // Every level keeps at least one hit point.
  const maxHp = Math.max(
    1,
    Math.max(Math.min(hp, level), hp + level * constitutionShift(creature)) - lossOf(creature, Stat.MaxHp),
  );
  const shift = maxHp - creature.maxHp;
  if (shift === 0) return;
  creature.maxHp = maxHp;
  if (injured) shiftPools(fight, creature, shift);
  else shiftHitPoints(fight, creature, shift);
}

function shiftHitPoints(fight: Fight, creature: Creature, shift: number): void {
  creature.hp += shift;
  if (shift < 0 || creature.hp >= 0) settleHitPoints(fight, creature, 'injury.constitution');
}

function shiftPools(fight: Fight, creature: Creature, shift: number): void {
  const before = creature.hp;
  creature.reserve = Math.max(0, Math.min(creature.reserve + shift, maxReserve(fight, creature)));
  creature.hp = Math.max(0, before + shift);
  if (isOnInjuryTrack(creature)) return;
  if (creature.hp > 0) {
    if (creature.isUp) setHealth(fight, creature, Health.Good, 'injury.constitution');
  } else if (before > 0) {
    const { base_dc, damage_per_dc } = fight.rules.injury.entry;
    creature.injuryDc = base_dc + Math.floor(-(before + shift) / damage_per_dc);
    saveAtZero(fight, creature);
  }
}
