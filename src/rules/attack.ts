import { Purpose } from '../dice/keyed.js';
import { larger } from '../grid/whole.js';
import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Fact } from '../model/guard.js';
import type { Log } from '../model/log.js';
import { Defence, Mode, type Power, Resolution, Situation, Trigger } from '../model/power.js';
import { Feat } from '../model/program.js';
import { markerOf } from './conditions.js';
import { afterResistance, Blow, dealDamage } from './damage.js';
import { applyEffects, applyOwnEffects } from './effects.js';
import { answerEvents, raise } from './events.js';
import { takeRoomAt } from './numbers.js';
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
  const isRoutine = power.parts.length > 0;
  // Charges and opportunities allow one strike, short of a pounce.
  const strikes = isRoutine ? power.parts.length : known === 0 ? power.strikes.length : 1;
  let target: Creature | null = first;
  let hits = 0;
  const base = fight.caughtCount;
  for (let index = 0; index < strikes && attacker.isUp; index++) {
    const part = isRoutine ? power.parts[index] : power;
    if (index > 0 && (power.spreads || !target.isUp)) {
      if (power.spreads) fight.caught[fight.caughtCount++] = target.index;
      target = fight.choices?.nextTarget(attacker, part, fight.caughtCount - base) ?? null;
      hits = 0;
    }
    if (target === null) break;
    const situation = situationOf(fight, attacker, attacker.place, part, target, known | ignored);
    if ((situation & Situation.Impossible) !== 0) continue;
    if (fight.rules.size.crowding.enabled && part.mode === Mode.Melee) takeRoomAt(fight, attacker, target);
    if (
      strike(fight, attacker, part, target, situation, isRoutine ? 0 : power.strikes[index], UNROLLED) !== Outcome.Miss
    ) {
      hits |= 1 << index;
      if (isRoutine) completeCombos(fight, attacker, power, target, hits, index);
    }
    if (fight.pendingEvents !== 0 && (known & Situation.Free) === 0) answerEvents(fight);
  }
  fight.caughtCount = base;
  if (power.hasEffects) applyOwnEffects(fight, attacker, power.ownEffects);
}

/** What follows in a routine from the hit just made, given the strikes that have hit the same target. */
function completeCombos(
  fight: Fight,
  attacker: Creature,
  routine: Power,
  target: Creature,
  hits: number,
  last: number,
): void {
  for (const { parts, least, effects } of routine.combos) {
    let count = 0;
    for (let bits = hits & parts; bits !== 0; bits &= bits - 1) count++;
    if (count === least && (parts & (1 << last)) !== 0) applyEffects(fight, attacker, target, effects);
  }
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
): Outcome {
  if (isSpellResisted(fight, attacker, power, target)) return Outcome.Miss;
  fight.log?.watcher.onStrike?.(fight, attacker, power, target);
  const outcome =
    power.resolution === Resolution.AttackRoll
      ? rollToHit(fight, attacker, power, target, situation, adjustment)
      : takeHold(fight, attacker, power, target, situation);
  fight.log?.watcher.onOutcome?.(outcome);
  if (fight.lastHarmRound !== fight.round && couldHarm(fight, power, target)) fight.lastHarmRound = fight.round;
  landBlow(fight, attacker, power, target, situation, outcome, sharedRoll);
  return outcome;
}

/** The damage and the effects of a strike whose outcome is known. Returns the damage that got through. */
export function landBlow(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  outcome: Outcome,
  sharedRoll: number,
): number {
  const wasUp = target.isUp;
  const outer = fight.strikeFacts;
  fight.strikeFacts = (situation & Fact.FromSituation) | (outcome === Outcome.Critical ? Fact.Critical : 0);
  let dealt = 0;
  if (outcome === Outcome.Miss ? takesHalf(power, target) : power.dealsDamage) {
    const damage = rollStrikeDamage(fight, attacker, power, situation, outcome, sharedRoll, target);
    fight.log?.blame(attacker, power.name, target);
    dealt = dealDamage(fight, target, damage, power.types, blowOf(power), power.cause);
  }
  if (target.triggers !== 0) {
    target.provoker = attacker.index;
    target.provokerFacts = fight.strikeFacts;
    raise(fight, target, outcome === Outcome.Miss ? Trigger.Missed : Trigger.Struck);
  }
  if (power.hasEffects || attacker.hasTraits) followThrough(fight, attacker, power, target, situation, outcome, dealt);
  if (attacker.hasTraits && wasUp && !target.isUp) fireTraits(fight, attacker, Trigger.Kill, attacker, situation);
  fight.strikeFacts = outer;
  return dealt;
}

/** Whether a miss, or a save, still deals half damage. */
export function takesHalf(power: Power, { sheet, limits }: Creature): boolean {
  if (!power.halfOnMiss || sheet.minion) return false;
  return (sheet.feats & Feat.Evasion) === 0 || power.defence !== Defence.Reflex || (limits & Limit.Helpless) !== 0;
}

export function isSpellResisted(fight: Fight, caster: Creature, spell: Power, target: Creature): boolean {
  if (!spell.spell || target.sheet.spellResistance === 0) return false;
  const natural = fight.die(caster, Purpose.Check, 20);
  const total = natural + caster.sheet.level;
  const { spellResistance, name } = target.sheet;
  fight.log?.beginRoll();
  fight.log?.roll(
    'damage.resistance',
    caster,
    `pits ${spell.name} against the spell resistance of ${name}`,
    natural,
    total,
    spellResistance,
  );
  if (total < spellResistance) fight.log?.watcher.onOutcome?.(Outcome.Miss);
  return total < spellResistance;
}

/** The damage of a `strike` that hits, when nothing bears on it but its own numbers. */
export function rollPlainDamage(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  natural: number,
): number {
  return natural < power.threat
    ? larger(fight.roll(attacker, Purpose.Damage, power.damage), fight.rules.damage.resistance.least_damage)
    : rollThreatDamage(fight, attacker, power, target, natural);
}

function rollThreatDamage(fight: Fight, attacker: Creature, power: Power, target: Creature, natural: number): number {
  const outcome = threaten(fight, attacker, natural, power.bonus, target.sheet.defences[power.defence]);
  return rollStrikeDamage(fight, attacker, power, 0, outcome, UNROLLED, target);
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
  applyEffects(fight, attacker, target, outcome === Outcome.Miss ? power.onMiss : power.onHit, inArea);
  applyEffects(fight, attacker, target, power.effects, inArea);
  if (power === attacker.sheet.poison) return;
  fireTraits(fight, attacker, Trigger.Attack, target, situation);
  fireTraits(fight, attacker, outcome === Outcome.Miss ? Trigger.Miss : Trigger.Hit, target, situation);
}

export function blowOf(power: Power): Blow {
  const shape = power.mode === Mode.Area ? Blow.Area : Blow.Aimed;
  const nature = (power.physical ? Blow.Physical : 0) | (power.nonlethal ? Blow.Nonlethal : 0);
  return Blow.Single | shape | nature | (power.qualities << Blow.QualityShift);
}

/** Tells a long run of misses from a fight that nobody can finish. */
function couldHarm(fight: Fight, power: Power, target: Creature): boolean {
  const most = Math.max(power.damage.max, fight.rules.damage.resistance.least_damage);
  return power.dealsDamage && afterResistance(target, most, power.types, blowOf(power)) > 0;
}

export function rollToHit(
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
  return natural >= power.threat && outcome === Outcome.Hit && (target.sheet.feats & Feat.ImmuneToCriticals) === 0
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

export function lands(fight: Fight, natural: number, bonus: number, defence: number): boolean {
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
