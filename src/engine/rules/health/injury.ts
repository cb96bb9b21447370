import { Purpose } from '../../dice/keyed.js';
import { Health } from '../../program/condition.js';
import { Defence } from '../../program/power.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { rollSave, saveBonus } from '../checks.js';
import { damageConstitution } from './constitution.js';
import { setHealth } from './health.js';

export function followsInjuryRules(fight: Fight, creature: Creature): boolean {
  const { entry } = fight.rules.injury;
  return entry.enabled && (entry.monsters || creature.sheet.hero);
}

/** Critical, Serious or Fair: anything but Good condition. */
export function isOnInjuryTrack(creature: Creature): boolean {
  return creature.health === Health.Critical || creature.health === Health.Serious || creature.health === Health.Fair;
}

/** By how much a Fortitude save passes; negative if it fails. */
function fortitudeMargin(fight: Fight, creature: Creature, dc: number, rule: RuleId): number {
  const { saves } = fight.rules.injury;
  const { saveDie } = fight.program;
  fight.log?.beginRoll();
  const bonus = saveBonus(fight, creature, Defence.Fortitude);
  const hasNaturals = saves.enabled && saves.natural_rolls;
  const margin = rollSave(fight, creature, Purpose.Dying, bonus, dc, hasNaturals);
  const { saveNatural: natural, saveTotal: total } = fight;
  fight.log?.roll(rule, creature, `${margin >= 0 ? 'makes' : 'fails'} a Fortitude save`, natural, total, dc);
  if (hasNaturals) fight.log?.credit('injury.saves', natural === (total >= dc ? saveDie.lowest : saveDie.highest));
  return margin;
}

/** The same, for a save that a tender's Heal check may stand in for. */
function tendedMargin(fight: Fight, creature: Creature, dc: number, rule: RuleId): number {
  if ((creature.turnFlags & TurnFlag.Tended) === 0) return fortitudeMargin(fight, creature, dc, rule);
  creature.turnFlags &= ~TurnFlag.Tended;
  const margin = creature.tendedCheck - dc;
  return fight.rules.injury.tending.roll_both ? Math.max(margin, fortitudeMargin(fight, creature, dc, rule)) : margin;
}

/** Takes hit points, which stop at 0. Returns whether the blow calls for a save, and sets that save's DC. */
function absorb(fight: Fight, creature: Creature, amount: number): boolean {
  const { entry, disabled } = fight.rules.injury;
  const excess = amount - creature.hp;
  const alreadyDown = creature.hp === 0 || isOnInjuryTrack(creature);
  creature.hp = Math.max(0, -excess);
  fight.log?.note('injury.entry', creature, `is at ${creature.hp} of ${creature.maxHp} hit points`);
  if (!alreadyDown) {
    if (excess >= 0) creature.injuryDc = entry.base_dc + Math.floor(excess / entry.damage_per_dc);
    return excess >= 0;
  }
  if (!disabled.enabled) return true;
  if (isOnInjuryTrack(creature) && !disabled.damage_forces_save) return false;
  creature.injuryDc += Math.floor(amount / entry.damage_per_dc);
  return true;
}

export function injure(fight: Fight, creature: Creature, amount: number): void {
  if (absorb(fight, creature, amount)) saveAtZero(fight, creature);
}

/** The save on reaching 0 hit points, which the disabled repeat. */
export function saveAtZero(fight: Fight, creature: Creature): void {
  if (isDestroyed(fight, creature)) return;
  const rule = creature.health === Health.Good ? 'injury.entry' : 'injury.disabled';
  const margin = fortitudeMargin(fight, creature, creature.injuryDc, rule);
  if (margin < 0) {
    setHealth(fight, creature, Health.Critical, rule);
    damageConstitution(fight, creature, -margin);
  } else if (creature.health < Health.Disabled || (fight.rules.injury.disabled.pass_revives && !creature.isUp)) {
    setHealth(fight, creature, Health.Disabled, rule);
  }
}

function isDestroyed(fight: Fight, creature: Creature): boolean {
  const rule = fight.rules.injury.constitution;
  if (creature.sheet.con > 0 || !rule.enabled || !rule.no_score_destroyed) return false;
  setHealth(fight, creature, Health.Dead, 'injury.constitution');
  return true;
}

export function injureNonlethally(fight: Fight, creature: Creature, amount: number, types: number): void {
  if (creature.hp === 0 && creature.reserve === 0) {
    if ((types & fight.program.exposureTypes) !== 0) damageConstitution(fight, creature, amount);
    return;
  }
  const earlierDc = creature.injuryDc;
  if (!absorb(fight, creature, amount) || isDestroyed(fight, creature)) return;
  const margin = fortitudeMargin(fight, creature, creature.injuryDc, 'injury.nonlethal');
  // Only lethal damage raises the DC of later saves against dying.
  if (isOnInjuryTrack(creature) || (creature.health === Health.Disabled && margin >= 0)) creature.injuryDc = earlierDc;
  if (margin >= 0) {
    if (creature.health === Health.Good) setHealth(fight, creature, Health.Staggered, 'injury.nonlethal');
    return;
  }
  const drain = fight.rules.injury.nonlethal.drain === 'shortfall' ? -margin : amount;
  creature.reserve = Math.max(0, creature.reserve - drain);
  fight.log?.note('injury.nonlethal', creature, `is down to ${creature.reserve} reserve points`);
  if (!isOnInjuryTrack(creature)) setHealth(fight, creature, Health.KnockedOut, 'injury.nonlethal');
}

export function saveToWake(fight: Fight, creature: Creature): void {
  if (fortitudeMargin(fight, creature, creature.injuryDc, 'injury.nonlethal') < 0) return;
  setHealth(fight, creature, Health.Staggered, 'injury.nonlethal');
}

/** The DC of the creature's latest Critical save, which the Serious and Fair saves keep. */
function criticalDc(fight: Fight, creature: Creature): number {
  const { critical, disabled, entry } = fight.rules.injury;
  const rounds = Math.max(0, creature.criticalRounds - (critical.first_save_counts ? 0 : 1));
  const raised = disabled.enabled && disabled.raised_dc_feeds_critical ? creature.injuryDc - entry.base_dc : 0;
  return critical.base_dc + rounds * critical.dc_per_round + raised;
}

export function saveWhileCritical(fight: Fight, creature: Creature): void {
  const rule = fight.rules.injury.critical;
  if (!rule.enabled) {
    setHealth(fight, creature, Health.Serious, 'injury.critical');
    return;
  }
  creature.criticalRounds++;
  const margin = tendedMargin(fight, creature, criticalDc(fight, creature), 'injury.critical');
  if (margin < 0) damageConstitution(fight, creature, -margin);
  else if (margin >= rule.improve_by) setHealth(fight, creature, Health.Serious, 'injury.critical');
}

export function saveWhileSerious(fight: Fight, creature: Creature): void {
  const rule = fight.rules.injury.serious;
  const dc = criticalDc(fight, creature);
  const margin = rule.enabled ? tendedMargin(fight, creature, dc, 'injury.serious') : rule.improve_by;
  if (margin >= rule.improve_by) setHealth(fight, creature, Health.Fair, 'injury.serious');
  if (margin >= 0) return;
  if (rule.relapse_adds_round) creature.criticalRounds++;
  setHealth(fight, creature, Health.Critical, 'injury.serious');
}

export function saveWhileFair(fight: Fight, creature: Creature): void {
  const rule = fight.rules.injury.fair;
  const dc = criticalDc(fight, creature);
  const margin = rule.enabled ? tendedMargin(fight, creature, dc, 'injury.fair') : rule.improve_by;
  if (margin < 0) setHealth(fight, creature, Health.Serious, 'injury.fair');
  else if (margin >= rule.improve_by) returnToGood(fight, creature, 'injury.fair');
}

function returnToGood(fight: Fight, creature: Creature, rule: RuleId): void {
  creature.criticalRounds = 0;
  creature.turnFlags &= ~TurnFlag.Tended;
  setHealth(fight, creature, creature.hp > 0 ? Health.Good : Health.Disabled, rule);
}

/** What regaining hit points does for a creature's condition. */
export function settleInjury(fight: Fight, creature: Creature, magical: boolean): void {
  const { magic, fair } = fight.rules.injury;
  if (!isOnInjuryTrack(creature)) returnToGood(fight, creature, 'injury.disabled');
  else if (magical && magic.enabled) returnToGood(fight, creature, 'injury.magic');
  else if (creature.health === Health.Fair && fair.hit_points_end_disability)
    returnToGood(fight, creature, 'injury.fair');
}
