import { Quantity } from '../../dice/formula.js';
import { Ability, type Effect, Operation } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { setCondition } from '../effects/conditions.js';
import { applyEffects } from '../effects/effects.js';
import { amountIn, effectIn } from '../effects/lasting.js';
import { abilityModifier, changeConstitution } from './constitution.js';
import { succumb } from './health.js';

/** In the order of Ability. */
export const ABILITY_WORDS: readonly string[] = ['Str', 'Dex', 'Int', 'Wis', 'Cha'];

export function scoreOf({ sheet }: Creature, ability: Ability): number {
  return sheet.numbers[Quantity.Str + ability + (ability > Ability.Dexterity ? 1 : 0)];
}

/** At a score of 0 it is helpless, and the effect's after-effects follow. */
export function damageAbility(fight: Fight, source: Creature, target: Creature, effect: Effect, amount: number): void {
  const { ability } = effect;
  const score = scoreOf(target, ability);
  if ((target.sheet.feats & Feat.ImmuneToAbilityDamage) !== 0) return;
  fight.log?.note(effect.rule, target, `takes ${amount} ${ABILITY_WORDS[ability]} damage (${effect.label})`);
  fight.log?.afflict(source, effect.label, target);
  if (amount > 0 && target.drained[ability] < score) fight.lastHarmRound = fight.round;
  target.drained[ability] = Math.min(score, target.drained[ability] + amount);
  fight.impaired = 1;
  if (score === 0 || target.drained[ability] < score) return;
  setCondition(fight, target, effect.condition, true);
  succumb(fight, target, 'condition.effects');
  applyEffects(fight, source, target, effect.afterEffects);
}

/** The points that a cure would give back. A boost can hide them. */
export function constitutionDamage(fight: Fight, creature: Creature): number {
  if (creature.sheet.con === 0) return 0;
  return Math.max(0, creature.sheet.con + constitutionBoost(fight, creature) - creature.con);
}

export function constitutionBoost(fight: Fight, creature: Creature): number {
  let boost = 0;
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (effectIn(fight, creature, slot).operation === Operation.ConBoost) boost += amountIn(creature, slot);
  return boost;
}

/** Gives back every point of every score, Constitution too. @rare */
export function cureAbilityDamage(fight: Fight, creature: Creature, { rule, label }: Effect): void {
  const { drained, sheet } = creature;
  const missingCon = constitutionDamage(fight, creature);
  let missing = missingCon;
  for (let ability = 0; ability < drained.length; ability++) missing += drained[ability];
  if (missing === 0) return;
  fight.log?.note(rule, creature, `is cured of ${missing} ability damage (${label})`);
  if (isDrained(creature)) setCondition(fight, creature, fight.program.helpless & ~sheet.conditions, false);
  drained.fill(0);
  changeConstitution(fight, creature, missingCon);
}

export function isDrained(creature: Creature): boolean {
  const { drained } = creature;
  for (let ability = 0; ability < drained.length; ability++)
    if (drained[ability] > 0 && drained[ability] === scoreOf(creature, ability)) return true;
  return false;
}

/** How far what it has lost has moved the modifier. */
export function shiftOf(creature: Creature, ability: Ability): number {
  const score = scoreOf(creature, ability);
  return abilityModifier(score - creature.drained[ability]) - abilityModifier(score);
}

export function strengthShift(creature: Creature): number {
  return shiftOf(creature, Ability.Strength);
}

export function dexterityShift(creature: Creature): number {
  return shiftOf(creature, Ability.Dexterity);
}
