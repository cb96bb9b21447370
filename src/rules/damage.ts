import { Purpose } from '../dice/keyed.js';
import { type Cause, Health, lowestBit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Defence } from '../model/power.js';
import type { Resistances } from '../model/program.js';
import { saveBonus } from './checks.js';
import { settleHitPoints } from './dying.js';
import { setHealth } from './health.js';
import { followsInjuryRules, injure, injureNonlethally } from './injury.js';

export enum Blow {
  Plain = 0,
  Nonlethal = 1,
  /** Damage reduction applies. */
  Physical = 2,
  /** Large enough, it calls for a save against massive damage. */
  Single = 4,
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
  if (target.isDead) return 0;
  const amount = afterResistance(target, rolled, types, blow);
  if (amount !== rolled) fight.log?.note('damage.resistance', target, `takes ${amount} of ${rolled} damage`);
  if (amount <= 0) return 0;
  const wound = target.temporaryHp > 0 ? spendTemporaryHp(fight, target, amount) : amount;
  target.cause = cause;
  if (wound > 0) {
    if ((blow & Blow.Nonlethal) !== 0) hurtNonlethally(fight, target, wound, types);
    else loseHitPoints(fight, target, wound);
  }
  if (fight.rules.damage.massive.enabled && (blow & (Blow.Single | Blow.Nonlethal)) === Blow.Single) {
    saveAgainstMassiveDamage(fight, target, amount);
  }
  return amount;
}

export function afterResistance(target: Creature, amount: number, types: number, blow: Blow): number {
  const resistances = target.joined === 0 ? target.sheet.resistances : target.sheet.mountedResistances;
  return resistances === null || amount <= 0 ? amount : resisted(resistances, amount, types, blow);
}

function resisted(resistances: Resistances, amount: number, types: number, blow: Blow): number {
  const unresisted = types & ~resistances.immune;
  if (types !== 0 && unresisted === 0) return 0;
  let resist = 0;
  let vulnerable = 0;
  for (let bits = unresisted; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    resist = bits === unresisted ? resistances.resist[type] : Math.min(resist, resistances.resist[type]);
    vulnerable = Math.max(vulnerable, resistances.vulnerable[type]);
  }
  const reduction = Math.max(resist, resistances.all, (blow & Blow.Physical) !== 0 ? resistances.physical : 0);
  return Math.max(0, amount + vulnerable - reduction);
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
  target.hp -= amount;
  fight.log?.note('attack.roll', target, `is at ${target.hp} of ${target.maxHp} hit points`);
  if (target.hp <= target.subdual) settleHitPoints(fight, target);
}

function hurtNonlethally(fight: Fight, target: Creature, amount: number, types: number): void {
  if (followsInjuryRules(fight, target) && fight.rules.injury.nonlethal.enabled) {
    injureNonlethally(fight, target, amount, types);
  } else if (fight.rules.damage.subdual.enabled) {
    target.subdual += amount;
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
  if (amount < threshold || target.isDead) return;
  const natural = fight.die(target, Purpose.Save, 20);
  fight.log?.beginRoll();
  const total = natural + saveBonus(fight, target, Defence.Fortitude);
  const saved = natural === 20 || (natural !== 1 && total >= dc);
  fight.log?.roll('damage.massive', target, `${saved ? 'survives' : 'succumbs to'} massive damage`, natural, total, dc);
  if (!saved) setHealth(fight, target, Health.Dead, 'damage.massive');
}
