import { Purpose } from '../../dice/keyed.js';
import { Cause } from '../../program/condition.js';
import { Trigger } from '../../program/power.js';
import type { RuleSet } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { rollCheck } from '../d20.js';
import { fireTraits } from '../effects/traits.js';
import { damageConstitution } from '../health/constitution.js';
import { Blow, dealDamage } from '../health/damage.js';
import { knockProne } from './prone.js';

/** Keeps the damage of a fall by percentages inside the state's 32 bits. */
const MOST_PERCENT = 1000;

/** How many times a fall of this height rolls the rule's dice. */
export function fallRolls(rule: RuleSet['fall']['damage'], feet: number): number {
  const steps = Math.max(0, Math.floor(feet / rule.per_feet));
  return rule.enabled ? Math.min(rule.cap, rule.curve === 'linear' ? steps : (steps * (steps + 1)) / 2) : 0;
}

/** Returns the damage taken: in hit points, or in Constitution where falls harm that. */
export function fall(fight: Fight, creature: Creature, feet: number): number {
  const { damage: rule, acrobatics } = fight.rules.fall;
  fight.log?.note('fall.damage', creature, `falls ${feet} ft`);
  const skill = creature.rider === null ? creature.sheet.acrobatics : creature.sheet.riddenAcrobatics;
  let rolls = fallRolls(rule, feet);
  let softRolls = 0;
  let cushion = 0;
  if (skill !== null && acrobatics.enabled && creature.isUp && rolls > 0) {
    const check = rollCheck(fight, creature) + skill;
    fight.log?.note('fall.acrobatics', creature, `rolls ${check} on a check to land well`);
    if (acrobatics.mode === 'half_check') cushion = Math.max(0, check >> 1);
    else if (check >= acrobatics.dc) {
      rolls = fallRolls(rule, feet - acrobatics.feet_ignored);
      softRolls = Math.min(rolls, fallRolls(rule, acrobatics.feet_nonlethal));
    }
  }
  fight.openMoment().feet = feet;
  const soft = rollFall(fight, creature, softRolls);
  const hard = Math.max(0, rollFall(fight, creature, rolls - softRolls) - cushion);
  fight.log?.note('fall.damage', creature, `lands for ${hard} damage${soft > 0 ? ` and ${soft} nonlethal` : ''}`);
  // The nonlethal part comes last, so that it never adds to the excess of a lethal blow.
  let taken = land(fight, creature, hard, lethalBlow(fight));
  taken += creature.isGone ? inHitPoints(fight, creature, soft) : land(fight, creature, soft, Blow.Nonlethal);
  if (taken > 0) {
    fight.lastHarmRound = fight.round;
    if (rule.prone) knockProne(fight, creature);
  }
  const before = creature.damageTaken;
  const outer = fight.strikeFacts;
  fight.strikeFacts = 0;
  fight.moment.damage = taken;
  fight.moment.cause = Cause.Fall;
  if (!creature.isGone) fireTraits(fight, creature, Trigger.Fall, creature, 0);
  fight.strikeFacts = outer;
  fight.closeMoment();
  return taken + creature.damageTaken - before;
}

function lethalBlow(fight: Fight): Blow {
  return fight.rules.damage.massive.falls ? Blow.Single : Blow.Plain;
}

function rollFall(fight: Fight, creature: Creature, rolls: number): number {
  let total = 0;
  for (let roll = 0; roll < rolls; roll++) total += fight.roll(creature, Purpose.Fall, fight.program.fallDice);
  return Math.max(0, total);
}

function land(fight: Fight, creature: Creature, points: number, blow: Blow): number {
  if (fight.rules.fall.damage.harms === 'con' && blow !== Blow.Nonlethal) {
    creature.cause = Cause.Fall;
    damageConstitution(fight, creature, points);
    return creature.sheet.con > 0 ? points : 0;
  }
  return Math.max(0, dealDamage(fight, creature, inHitPoints(fight, creature, points), 0, blow, Cause.Fall));
}

function inHitPoints(fight: Fight, creature: Creature, points: number): number {
  if (fight.rules.fall.damage.harms !== 'percent_of_hp') return points;
  return Math.floor((Math.min(points, MOST_PERCENT) * creature.maxHp) / 100);
}
