import type { Dice } from '../../dice/expression.js';
import { Purpose } from '../../dice/keyed.js';
import { Limit } from '../../program/condition.js';
import { MostDamage, type Power, Situation } from '../../program/power.js';
import { type Creature, RoundBit } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountOf, flatOf, highestOf } from '../amounts.js';
import { isLimited } from '../effects/conditions.js';
import { guardHolds } from '../effects/guards.js';
import { spendTrait, traitApplies } from '../effects/traits.js';
import { Outcome, UNROLLED } from './attack.js';
import { damageModifier } from './odds.js';
import { Wear, wearOf } from './sunder.js';

/** The damage of one strike, before the target's resistances. */
export function rollStrikeDamage(
  fight: Fight,
  attacker: Creature,
  written: Power,
  situation: number,
  outcome: Outcome,
  shared: number,
  target: Creature,
): number {
  const power = written.heavier === null ? written : asDealt(fight, attacker, written, target, situation);
  const sharedRoll = power === written ? shared : UNROLLED;
  const modifier = damageModifier(fight, attacker, power);
  fight.log?.credit('attack.iterative', power.levelDamage > 0);
  fight.log?.credit('damage.dice', fight.rules.damage.dice.enabled);
  let damage: number;
  if (outcome === Outcome.Critical) damage = criticalDamage(fight, attacker, power, target, modifier);
  else
    damage =
      modifier +
      (sharedRoll === UNROLLED ? amountOf(fight, attacker, target, Purpose.Damage, power.damage) : sharedRoll);
  damage = Math.max(damage, fight.rules.damage.resistance.least_damage);

  if (outcome === Outcome.Miss) damage >>= 1;
  else if (attacker.hasTraits) {
    damage = Math.max(
      0,
      Math.min(damage + extraDamage(fight, attacker, power, target, situation, outcome), MostDamage.Rolled),
    );
  }
  if (isLimited(attacker, Limit.HalfDamage)) damage >>= 1;
  if (attacker.weaponDamage > 0 && power.wielded && wearOf(fight, attacker) === Wear.Destroyed) {
    damage = ((damage * fight.rules.sunder.damage.destroyed_damage_percent) / 100) | 0;
  }
  fight.log?.note(ruleFor(outcome), attacker, `deals ${damage} damage (${describe(power, outcome)})`);
  return damage;
}

/** The attack whose dice are rolled against this target. */
export function asDealt(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): Power {
  const { heavier } = power;
  return heavier?.guard && guardHolds(fight, heavier.guard, attacker, target, situation, target.conditions)
    ? heavier
    : power;
}

function criticalDamage(fight: Fight, attacker: Creature, power: Power, target: Creature, modifier: number): number {
  const rule = fight.rules.attack.critical;
  const bonusDice = amountOf(fight, attacker, target, Purpose.ExtraDamage, power.criticalDice);
  const highest = highestOf(fight, attacker, target, power.damage);
  if (rule.mode === 'maximise') return highest + modifier + bonusDice;
  let damage = modifier + amountOf(fight, attacker, target, Purpose.Damage, power.damage);
  const flat = flatOf(fight, attacker, target, power.damage);
  if (rule.mode === 'maximise_and_roll') return damage + highest - flat + bonusDice;
  for (let times = 1; times < power.multiplier; times++)
    damage +=
      amountOf(fight, attacker, target, Purpose.ExtraDamage, power.damage) + (rule.multiply_flat ? modifier : -flat);
  return damage + bonusDice;
}

function extraDamage(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  outcome: Outcome,
): number {
  let total = 0;
  const { sneak, passives } = attacker.sheet;
  if (sneak !== null && (situation & Situation.Sneak) !== 0) {
    attacker.spentTraits |= RoundBit.Sneak;
    total += rollExtraDice(
      fight,
      attacker,
      power,
      target,
      sneak,
      sneak.terms.length > 0 || sneak.formula !== null,
      outcome,
    );
    fight.log?.note('attack.sneak', attacker, `adds ${total} sneak damage`);
  }
  for (const trait of passives) {
    if (
      (trait.damage.max === 0 && trait.damage.terms.length === 0) ||
      !traitApplies(fight, attacker, trait, target, situation)
    )
      continue;
    spendTrait(attacker, trait);
    const extra = rollExtraDice(fight, attacker, power, target, trait.damage, trait.rollsDamage, outcome);
    if (extra !== 0) fight.log?.note(trait.rule, attacker, `adds ${extra} damage (${trait.name})`);
    total += extra;
  }
  return total;
}

function rollExtraDice(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  dice: Dice,
  isRolled: boolean,
  outcome: Outcome,
): number {
  const rule = fight.rules.attack.critical;
  if (outcome === Outcome.Critical && rule.mode === 'maximise') return highestOf(fight, attacker, target, dice);
  const multiplied = isRolled ? rule.multiply_extra_dice : rule.multiply_flat;
  const times = outcome === Outcome.Critical && rule.mode === 'confirm' && multiplied ? power.multiplier : 1;
  let total = 0;
  for (let time = 0; time < times; time++) total += amountOf(fight, attacker, target, Purpose.ExtraDamage, dice);
  return total;
}

function ruleFor(outcome: Outcome): string {
  return outcome === Outcome.Critical ? 'attack.critical' : 'attack.roll';
}

function describe(power: Power, outcome: Outcome): string {
  return `${power.damage.text}${[', halved', '', ', critical'][outcome]}`;
}
