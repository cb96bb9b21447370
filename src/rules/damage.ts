import { lowestBit } from '../grid/whole.js';
import { type Cause, Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence, MostDamage, Trigger } from '../model/power.js';
import type { Resistances } from '../model/program.js';
import { Feat } from '../model/program.js';
import { resists } from './checks.js';
import { settleHitPoints } from './dying.js';
import { raise } from './events.js';
import { setHealth } from './health.js';
import { followsInjuryRules, injure, injureNonlethally } from './injury.js';

export enum Blow {
  Plain = 0,
  Nonlethal = 1,
  /** Damage reduction applies. */
  Physical = 2,
  /** Large enough, it calls for a save against massive damage. */
  Single = 4,
  Aimed = 8,
  Area = 16,
  /** The qualities of the attack are kept in the bits from here up. */
  QualityShift = 5,
}

/** Returns the damage that got through the creature's resistances. */
export function dealDamage(
  fight: Fight,
  target: Creature,
  rolled: number,
  types: number,
  blow: Blow,
  cause: Cause,
): number {
  if (target.isGone) return 0;
  const amount = afterResistance(target, rolled, types, blow);
  fight.log?.damage(target, amount, cause);
  if (amount !== rolled)
    fight.log?.note(
      armourOf(target, blow) > 0 ? 'damage.armour' : 'damage.resistance',
      target,
      `takes ${amount} of ${rolled} damage`,
    );
  if (amount <= 0) return 0;
  const wound = target.temporaryHp > 0 ? spendTemporaryHp(fight, target, amount) : amount;
  const wasBloodied = target.triggers !== 0 && target.isBloodied;
  target.cause = cause;
  if (wound > 0) {
    if ((blow & Blow.Nonlethal) !== 0) hurtNonlethally(fight, target, wound, types);
    else loseHitPoints(fight, target, wound);
  }
  if (fight.rules.damage.massive.enabled && (blow & (Blow.Single | Blow.Nonlethal)) === Blow.Single) {
    saveAgainstMassiveDamage(fight, target, amount);
  }
  if (target.triggers !== 0) {
    raise(fight, target, Trigger.Damaged);
    if (!wasBloodied && target.isBloodied) raise(fight, target, Trigger.Bloodied);
  }
  return amount;
}

/** Below this much damage, all that a blow can do to a creature is take its hit points. */
export function plainWoundLimit(fight: Fight, target: Creature, blow: Blow): number {
  const { massive } = fight.rules.damage;
  const isOdd = target.sheet.resistances !== null || target.partner !== null || target.triggers !== 0;
  if (isOdd || (blow & Blow.Nonlethal) !== 0 || followsInjuryRules(fight, target)) return 0;
  return Math.min(massive.enabled ? massive.threshold : MostDamage.Taken, MostDamage.Taken);
}

/** Takes the hit points for a wound below that limit, unless there is more to it. Returns whether it did. */
export function woundPlainly(target: Creature, amount: number, cause: Cause): boolean {
  const left = target.hp - amount;
  if (amount <= 0 || left <= target.subdual || target.temporaryHp > 0) return false;
  target.hp = left;
  target.cause = cause;
  return true;
}

export function afterResistance(target: Creature, amount: number, types: number, blow: Blow): number {
  const resistances = target.joined === 0 ? target.sheet.resistances : target.sheet.mountedResistances;
  return resistances === null || amount <= 0
    ? Math.min(amount, MostDamage.Taken)
    : resisted(resistances, amount - armourOf(target, blow), types, blow);
}

function armourOf({ sheet: { resistances }, ward }: Creature, blow: Blow): number {
  return resistances === null || resistances.armour < 0 || (blow & Blow.Physical) === 0
    ? 0
    : Math.max(0, resistances.armour + ward);
}

function beatsReduction({ beatenBy, needsAll }: Resistances, blow: Blow): boolean {
  const met = (blow >> Blow.QualityShift) & beatenBy;
  return met !== 0 && (!needsAll || met === beatenBy);
}

function resisted(resistances: Resistances, amount: number, types: number, blow: Blow): number {
  const unresisted = types & ~resistances.immune;
  if (types !== 0 && unresisted === 0) return 0;
  let resist = 0;
  let vulnerable = (blow & Blow.Area) !== 0 ? resistances.vulnerableToAreas : 0;
  let percent = 100;
  for (let bits = unresisted; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    resist = bits === unresisted ? resistances.resist[type] : Math.min(resist, resistances.resist[type]);
    vulnerable = Math.max(vulnerable, resistances.vulnerable[type]);
    percent = bits === unresisted ? resistances.percents[type] : Math.max(percent, resistances.percents[type]);
  }
  const reduction = Math.max(
    resist,
    resistances.all,
    (blow & Blow.Physical) !== 0 && !beatsReduction(resistances, blow) ? resistances.physical : 0,
  );
  const byShape =
    (blow & Blow.Area) !== 0
      ? resistances.percentOfAreas
      : (blow & Blow.Aimed) !== 0
        ? resistances.percentOfAimed
        : 100;
  const taken = (Math.max(0, amount + vulnerable - reduction) * percent * byShape * resistances.percentOfAll) / 1e6;
  return Math.min(taken, MostDamage.Taken) | 0;
}

function spendTemporaryHp(fight: Fight, target: Creature, amount: number): number {
  const absorbed = Math.min(amount, target.temporaryHp);
  target.temporaryHp -= absorbed;
  fight.log?.note('damage.temporary_hp', target, `loses ${absorbed} temporary hit points`);
  return amount - absorbed;
}

export function loseHitPoints(fight: Fight, target: Creature, amount: number): void {
  if (followsInjuryRules(fight, target)) {
    injure(fight, target, amount);
    return;
  }
  target.hp = Math.max(target.hp - amount, -MostDamage.Rolled);
  fight.log?.note('attack.roll', target, `is at ${target.hp} of ${target.maxHp} hit points`);
  if (target.hp <= target.subdual) settleHitPoints(fight, target);
}

function hurtNonlethally(fight: Fight, target: Creature, amount: number, types: number): void {
  if (followsInjuryRules(fight, target) && fight.rules.injury.nonlethal.enabled) {
    injureNonlethally(fight, target, amount, types);
  } else if (fight.rules.damage.subdual.enabled) {
    target.subdual = Math.min(target.subdual + amount, MostDamage.Rolled);
    fight.log?.note('damage.subdual', target, `has ${target.subdual} subdual damage and ${target.hp} hit points`);
    if (target.hp > 0 || target.isUp) settleHitPoints(fight, target);
  } else if (amount < target.hp) {
    loseHitPoints(fight, target, amount);
  } else if (target.isUp) {
    target.hp = 0;
    setHealth(fight, target, Health.KnockedOut, 'attack.roll');
  }
}

function saveAgainstMassiveDamage(fight: Fight, target: Creature, amount: number): void {
  const { threshold, dc } = fight.rules.damage.massive;
  if (amount < threshold || target.isGone || (target.sheet.feats & Feat.ImmuneToCriticals) !== 0) return;
  if (!resists(fight, target, Defence.Fortitude, dc, 'damage.massive', 'massive damage'))
    setHealth(fight, target, Health.Dead, 'damage.massive');
}
