import { Purpose } from '../dice/keyed.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import type { Log } from '../model/log.js';
import { Mode, type Power, Resolution, Situation, Trigger } from '../model/power.js';
import { markerOf } from './conditions.js';
import { afterResistance, Blow, dealDamage } from './damage.js';
import { applyEffects, applyOwnEffects } from './effects.js';
import { attackModifier, missPercent, resistingBonus } from './odds.js';
import { deliverPoison } from './poison.js';
import { situationOf } from './situation.js';
import { rollStrikeDamage } from './strike-damage.js';
import { fireTraits, punishIgnoredMark } from './traits.js';

export enum Outcome {
  Miss,
  Hit,
  Critical,
}

/** In place of a damage roll that several targets share. */
export const UNROLLED = -0x40000000;

/** Every strike of a melee or ranged attack. `known` says whether it is a charge or an opportunity attack. */
export function makeAttack(fight: Fight, attacker: Creature, power: Power, first: Creature, known: number): void {
  const ignored = markIgnored(fight, attacker, first);
  if (ignored !== 0 && !punishIgnoredMark(fight, attacker)) return;
  // Charges and opportunities allow one strike of a routine.
  const strikes = known === 0 ? power.strikes.length : 1;
  let target: Creature | null = first;
  for (let index = 0; index < strikes && attacker.isUp; index++) {
    if (index > 0 && !target.isUp) target = fight.choices?.nextTarget(attacker, power) ?? null;
    if (target === null) break;
    const situation = situationOf(fight, attacker, attacker.place, power, target, known | ignored);
    if ((situation & Situation.Impossible) !== 0) break;
    strike(fight, attacker, power, target, situation, power.strikes[index], UNROLLED);
  }
  if (power.hasEffects) applyOwnEffects(fight, attacker, power.ownEffects);
}

export function markIgnored(fight: Fight, attacker: Creature, target: Creature): number {
  const marker = markerOf(fight, attacker);
  return marker === null || marker === target ? 0 : Situation.IgnoresMark;
}

export function strike(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  adjustment: number,
  sharedRoll: number,
): void {
  fight.log?.watcher.onStrike?.(fight, attacker, power, target);
  const outcome =
    power.resolution === Resolution.AttackRoll
      ? rollToHit(fight, attacker, power, target, situation, adjustment)
      : takeHold(fight, attacker, power, target, situation);
  fight.log?.watcher.onOutcome?.(outcome);
  if (fight.lastHarmRound !== fight.round && couldHarm(fight, power, target)) fight.lastHarmRound = fight.round;
  let dealt = 0;
  if (outcome === Outcome.Miss ? power.halfOnMiss && !target.sheet.minion : power.dealsDamage) {
    const damage = rollStrikeDamage(fight, attacker, power, situation, outcome, sharedRoll);
    dealt = dealDamage(fight, target, damage, power.types, blowOf(power), power.cause);
  }
  if (power.hasEffects || attacker.hasTraits) followThrough(fight, attacker, power, target, situation, outcome, dealt);
}

/** What `strike` comes to when nothing bears on the attack but its own numbers. Returns whether the target went down. */
export function strikePlainly(fight: Fight, attacker: Creature, power: Power, target: Creature): boolean {
  const defence = target.sheet.defences[power.defence];
  const natural = fight.die(attacker, Purpose.Attack, 20);
  if (!lands(fight, natural, power.bonus, defence)) return false;
  const damage =
    natural < power.threat
      ? Math.max(fight.roll(attacker, Purpose.Damage, power.damage), fight.rules.damage.resistance.least_damage)
      : rollStrikeDamage(fight, attacker, power, 0, threaten(fight, attacker, natural, power.bonus, defence), UNROLLED);
  dealDamage(fight, target, damage, power.types, blowOf(power), power.cause);
  return !target.isUp;
}

function followThrough(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  outcome: Outcome,
  dealt: number,
): void {
  if (outcome !== Outcome.Miss && dealt > 0) deliverPoison(fight, attacker, power, target);
  const inArea = power.mode === Mode.Area;
  if (outcome !== Outcome.Miss) applyEffects(fight, attacker, target, power.onHit, inArea);
  applyEffects(fight, attacker, target, power.effects, inArea);
  if (power === attacker.sheet.poison) return;
  fireTraits(fight, attacker, Trigger.Attack, target, situation);
  if (outcome !== Outcome.Miss) fireTraits(fight, attacker, Trigger.Hit, target, situation);
}

export function blowOf(power: Power): Blow {
  return Blow.Single | (power.physical ? Blow.Physical : 0) | (power.nonlethal ? Blow.Nonlethal : 0);
}

/** Tells a long run of misses from a fight that nobody can finish. */
function couldHarm(fight: Fight, power: Power, target: Creature): boolean {
  const most = Math.max(power.damage.max, fight.rules.damage.resistance.least_damage);
  return power.dealsDamage && afterResistance(target, most, power.types, blowOf(power)) > 0;
}

function rollToHit(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  adjustment: number,
): Outcome {
  if (fight.log !== null) logBonus(fight.log, power, adjustment);
  const bonus = power.bonus + adjustment + attackModifier(fight, attacker, power, target, situation);
  const defence = target.sheet.defences[power.defence];
  const natural = fight.die(attacker, Purpose.Attack, 20);
  const outcome = lands(fight, natural, bonus, defence) ? Outcome.Hit : Outcome.Miss;
  if (fight.log !== null) logRoll(fight.log, attacker, power, target, outcome, natural, bonus);
  if ((situation & Situation.Hidden) !== 0 && outcome === Outcome.Hit && isLostInFog(fight, attacker, situation))
    return Outcome.Miss;
  return natural >= power.threat && outcome === Outcome.Hit
    ? threaten(fight, attacker, natural, bonus, defence)
    : outcome;
}

function isLostInFog(fight: Fight, attacker: Creature, situation: number): boolean {
  const percent = missPercent(fight, situation);
  if (percent === 0) return false;
  const percentile = fight.die(attacker, Purpose.Concealment, 100);
  fight.log?.note(
    'concealment.effects',
    attacker,
    `rolls ${percentile} against a ${percent}% miss chance${percentile <= percent ? ', and misses after all' : ''}`,
  );
  return percentile <= percent;
}

function logBonus(log: Log, power: Power, adjustment: number): void {
  log.beginRoll();
  log.modifier('attack.roll', power.bonus, power.name);
  log.modifier(
    power.strikes.length === 1 ? 'improvise.check' : 'attack.iterative',
    adjustment,
    power.strikes.length === 1 ? 'ability' : 'later strike',
  );
}

function logRoll(
  log: Log,
  attacker: Creature,
  power: Power,
  target: Creature,
  outcome: Outcome,
  natural: number,
  bonus: number,
): void {
  const defence = target.sheet.defences[power.defence];
  log.roll('attack.roll', attacker, describe(outcome, power, target), natural, natural + bonus, defence);
}

/** A hit in the threat range. A natural 20 that would not have reached the defence is only a hit. */
function threaten(fight: Fight, attacker: Creature, natural: number, bonus: number, defence: number): Outcome {
  const { enabled, mode } = fight.rules.attack.critical;
  if (enabled && mode === 'confirm') return confirm(fight, attacker, bonus, defence);
  return enabled && natural + bonus >= defence ? Outcome.Critical : Outcome.Hit;
}

function lands(fight: Fight, natural: number, bonus: number, defence: number): boolean {
  if ((natural === 1 || natural === 20) && fight.rules.attack.roll.enabled) return natural === 20;
  return natural + bonus >= defence;
}

function confirm(fight: Fight, attacker: Creature, bonus: number, defence: number): Outcome {
  const natural = fight.die(attacker, Purpose.Confirm, 20);
  const confirmed = lands(fight, natural, bonus, defence);
  const text = confirmed ? 'confirms a critical hit' : 'fails to confirm a critical hit';
  fight.log?.roll('attack.critical', attacker, text, natural, natural + bonus, defence);
  return confirmed ? Outcome.Critical : Outcome.Hit;
}

/** A power with no attack roll: the target saves, or it simply works. */
function takeHold(fight: Fight, attacker: Creature, power: Power, target: Creature, situation: number): Outcome {
  if (power.resolution === Resolution.Automatic) {
    fight.log?.note('attack.roll', attacker, describe(Outcome.Hit, power, target));
    return Outcome.Hit;
  }
  const natural = fight.die(target, Purpose.Save, 20);
  fight.log?.beginRoll();
  const total = natural + resistingBonus(fight, power, target, situation);
  const saved = natural === 20 || (natural !== 1 && total >= power.bonus);
  fight.log?.roll(
    'attack.roll',
    target,
    `${saved ? 'saves' : 'fails'} against ${power.name}`,
    natural,
    total,
    power.bonus,
  );
  return saved ? Outcome.Miss : Outcome.Hit;
}

function describe(outcome: Outcome, power: Power, target: Creature): string {
  return `${outcome === Outcome.Miss ? 'misses' : 'hits'} ${target.sheet.name} with ${power.name}`;
}
