import { Action, type Power, Situation } from '../../program/power.js';
import { Feat, type Weapon } from '../../program/program.js';
import { DAMAGE_TYPES } from '../../rulebook/types.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { canReact } from '../effects/conditions.js';
import { winsOpposed } from '../effects/contests.js';
import { pay } from '../turn/actions.js';
import { Outcome, UNROLLED } from './attack.js';
import { ownAttackModifier } from './odds.js';
import { provokeFrom } from './opportunity.js';
import { reachTo } from './position.js';
import { rollStrikeDamage } from './strike-damage.js';

export enum Wear {
  Whole,
  /** At 0 hit points, and still in hand. */
  Broken,
  Destroyed,
}

/** The damage past its hardness that brings a weapon to a state. */
export function damageToReach(fight: Fight, weapon: Weapon, wear: Wear): number {
  const { at_zero } = fight.rules.sunder.damage;
  if (wear === Wear.Broken || at_zero === 'destroyed') return weapon.hp;
  return at_zero === 'degraded' ? weapon.hp + weapon.hardness : 0x3fffffff;
}

export function wearOf(fight: Fight, { sheet: { weapon }, weaponDamage }: Creature): Wear {
  if (weapon === null || weaponDamage < weapon.hp) return Wear.Whole;
  return weaponDamage >= damageToReach(fight, weapon, Wear.Destroyed) ? Wear.Destroyed : Wear.Broken;
}

export function hardnessOf({ weaponDamage }: Creature, weapon: Weapon): number {
  return Math.max(0, weapon.hardness - Math.max(0, weaponDamage - weapon.hp));
}

/** Whoever has lost a weapon fights on with whatever is at hand. */
export function wearPenalty(fight: Fight, { sheet: { weapon } }: Creature, wear: Wear): number {
  const rule = fight.rules.sunder.damage;
  if (wear === Wear.Whole || weapon === null) return 0;
  if (wear === Wear.Broken && rule.at_zero === 'broken') return rule.broken;
  return wear === Wear.Broken && weapon.quality > 0 ? rule.per_quality : rule.improvised;
}

/** The attack that it could sunder with: a blade or a bludgeon. */
export function sunderingAttack({ sheet: { basic } }: Creature): Power | null {
  return basic?.physical && basic.dealsDamage && basic.types !== PIERCING ? basic : null;
}

const PIERCING = 1 << DAMAGE_TYPES.indexOf('piercing');

export function canBeSundered(fight: Fight, target: Creature): boolean {
  return target.isUp && target.sheet.weapon !== null && wearOf(fight, target) !== Wear.Destroyed;
}

export function sunderProvokes(fight: Fight, attacker: Creature): boolean {
  return fight.rules.sunder.attempt.provokes && (attacker.sheet.feats & Feat.ImprovedSunder) === 0;
}

/** What a creature adds to its side of the opposed roll. */
export function sunderBonus(fight: Fight, creature: Creature, rival: Creature, attacks: boolean): number {
  const { improved, per_size } = fight.rules.sunder.attempt;
  const { basic, sunderBonus: own, feats, size } = creature.sheet;
  const feat = attacks && (feats & Feat.ImprovedSunder) !== 0 ? improved : 0;
  const worn = basic?.wielded ? wearPenalty(fight, creature, wearOf(fight, creature)) : 0;
  return (
    (basic?.bonus ?? 0) +
    own +
    feat +
    worn +
    ownAttackModifier(fight, creature) +
    per_size * Math.max(0, size - rival.sheet.size)
  );
}

export function sunder(fight: Fight, attacker: Creature, target: Creature): void {
  pay(attacker, Action.Standard);
  if (sunderProvokes(fight, attacker)) provokeFrom(fight, target, attacker);
  if (!attacker.isUp || !canBeSundered(fight, target) || strikeAtWeapon(fight, attacker, target)) return;
  if (!fight.rules.sunder.attempt.counter || !canReact(target) || !canBeSundered(fight, attacker)) return;
  if (sunderingAttack(target) === null || reachTo(fight, target.place, attacker) > (target.sheet.basic?.range ?? 0))
    return;
  if (!fight.choices?.countersSunder(target, attacker)) return;
  fight.log?.note('sunder.attempt', target, 'counters');
  strikeAtWeapon(fight, target, attacker);
}

/** Returns whether it won the opposed roll. */
function strikeAtWeapon(fight: Fight, attacker: Creature, target: Creature): boolean {
  const power = sunderingAttack(attacker);
  const { weapon } = target.sheet;
  if (power === null || weapon === null) throw new Error(`${attacker.sheet.name} cannot sunder that`);
  const bonus = sunderBonus(fight, attacker, target, true);
  if (
    !winsOpposed(
      fight,
      'sunder.attempt',
      'sunder the weapon of',
      attacker,
      bonus,
      target,
      sunderBonus(fight, target, attacker, false),
    )
  )
    return false;
  const rolled = rollStrikeDamage(fight, attacker, power, Situation.Melee, Outcome.Hit, UNROLLED, target);
  if (fight.rules.sunder.damage.enabled) damageWeapon(fight, target, weapon, rolled);
  return true;
}

const WEAR_WORDS = ['holds', 'is broken', 'is destroyed'];

function damageWeapon(fight: Fight, owner: Creature, weapon: Weapon, rolled: number): void {
  const through = Math.max(0, rolled - hardnessOf(owner, weapon));
  const stopsAtZero = owner.weaponDamage < weapon.hp && !fight.rules.sunder.damage.excess_eats_hardness;
  owner.weaponDamage = Math.min(owner.weaponDamage + through, stopsAtZero ? weapon.hp : weapon.hp + weapon.hardness);
  fight.impaired = 1;
  fight.log?.note(
    'sunder.damage',
    owner,
    `has a weapon that takes ${through} damage, and ${WEAR_WORDS[wearOf(fight, owner)]}`,
  );
}
