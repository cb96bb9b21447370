import { Purpose } from '../../dice/keyed.js';
import { Fact } from '../../program/guard.js';
import type { Power } from '../../program/power.js';
import { Mode, Resolution, Situation, Trigger } from '../../program/power.js';
import { Feat, Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import type { Log } from '../../state/log.js';
import { amountOf } from '../amounts.js';
import { rollSave } from '../checks.js';
import { asNatural, isThreat, marginWithNaturals, rollD20 } from '../d20.js';
import { interrupt, interruptForAlly } from '../effects/interrupts.js';
import { keepForAttack, traitApplies } from '../effects/traits.js';
import { Outcome } from './attack.js';
import { attackModifier, missPercent, resistingBonus } from './odds.js';

export function rollToHit(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  adjustment: number,
): Outcome {
  const die = fight.program.attackDie;
  let bonus = bonusToHit(fight, attacker, power, target, situation, adjustment);
  const rolled = fight.addsAttackDice ? rollBonusDice(fight, attacker, target, situation) : 0;
  bonus += rolled;
  const keep = keepForAttack(fight, attacker, target, situation);
  let natural = rollD20(fight, attacker, Purpose.Attack, die, keep);
  let hits = judge(fight, attacker, power, target, natural, bonus);
  const { moment } = fight;
  // The attacker answers a miss and then a hit, and the other side answers last.
  for (let step: Trigger = Trigger.WouldMiss; fight.hasInterrupts && step <= Trigger.WouldBeHit; step++) {
    if (hits === (step === Trigger.WouldMiss) || !mayBeAnswered(attacker, target, step)) continue;
    const added = moment.addedToRoll;
    const before = attackModifier(fight, attacker, power, target, situation);
    answerRoll(fight, attacker, power, target, situation, step);
    if (moment.isCancelled || !attacker.isUp) return Outcome.Miss;
    if (moment.substitute !== Nobody.Index && isLostOnGuardian(fight, power, target)) return Outcome.Miss;
    const shift = attackModifier(fight, attacker, power, target, situation) - before + moment.addedToRoll - added;
    if (shift === 0 && !moment.isRerolled) continue;
    bonus = bonusToHit(fight, attacker, power, target, situation, adjustment) + rolled + moment.addedToRoll;
    if (moment.isRerolled) moment.isCritical = false;
    if (moment.isRerolled) natural = rollD20(fight, attacker, Purpose.Attack, die, keep);
    moment.isRerolled = false;
    hits = judge(fight, attacker, power, target, natural, bonus);
  }
  if (!hits || ((situation & Situation.Hidden) !== 0 && isLostInFog(fight, attacker, situation))) return Outcome.Miss;
  return (isThreat(die, natural, power.threat) || moment.isCritical) &&
    (target.sheet.feats & Feat.ImmuneToCriticals) === 0
    ? threaten(fight, attacker, natural, bonus, target.sheet.defences[power.defence])
    : Outcome.Hit;
}

function bonusToHit(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  adjustment: number,
): number {
  if (fight.log !== null) logBonus(fight.log, power, adjustment);
  return power.bonus + adjustment + attackModifier(fight, attacker, power, target, situation);
}

function rollBonusDice(fight: Fight, attacker: Creature, target: Creature, situation: number): number {
  let total = 0;
  for (const trait of attacker.sheet.passives) {
    if (trait.attackDice === null || !traitApplies(fight, attacker, trait, target, situation)) continue;
    const rolled = amountOf(fight, attacker, target, Purpose.Check, trait.attackDice);
    fight.log?.modifier(trait.rule, rolled, trait.name);
    total += rolled;
  }
  return total;
}

/** Whether the roll hits. */
function judge(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  natural: number,
  bonus: number,
): boolean {
  const defence = target.sheet.defences[power.defence];
  const margin = attackMargin(fight, natural, bonus, defence);
  if (fight.log !== null)
    logRoll(fight.log, attacker, power, target, margin >= 0 ? Outcome.Hit : Outcome.Miss, natural, bonus);
  if (fight.hasAbilities) {
    fight.moment.natural = asNatural(fight.program.attackDie, natural);
    fight.moment.margin = margin;
  }
  return margin >= 0;
}

function mayBeAnswered(attacker: Creature, target: Creature, step: Trigger): boolean {
  if (step !== Trigger.WouldBeHit) return attacker.answers(step);
  return target.answers(step) || (target.guardedFor & (1 << Trigger.AllyWouldBeHit)) !== 0;
}

/** @rare */
function answerRoll(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  step: Trigger,
): void {
  const outer = fight.strikeFacts;
  const isSheltered = (situation & (Situation.Cover | Situation.SuperiorCover | Situation.Hidden)) !== 0;
  fight.strikeFacts = (situation & Fact.FromSituation) | (isSheltered ? Fact.Sheltered : 0);
  fight.moment.attacker = attacker.index;
  fight.moment.defender = target.index;
  fight.moment.defence = power.defence;
  fight.moment.marginShift = 0;
  if (step === Trigger.WouldBeHit) {
    interrupt(fight, target, Trigger.WouldBeHit, attacker, situation);
    interruptForAlly(fight, target, Trigger.AllyWouldBeHit, situation);
  } else interrupt(fight, attacker, step, target, situation);
  fight.strikeFacts = outer;
}

/** One who steps in by its own trait meets the roll with its own defence. */
function isLostOnGuardian({ moment, creatures }: Fight, { defence }: Power, target: Creature): boolean {
  const guardian = creatures[moment.substitute];
  const edge = guardian.sheet.defences[defence] - target.sheet.defences[defence];
  return guardian.answers(Trigger.AllyWouldBeHit) && moment.natural < 20 && moment.margin < edge;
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

/** Below 0 for a miss. */
export function attackMargin(fight: Fight, natural: number, bonus: number, defence: number): number {
  const total = natural + bonus;
  return fight.rules.attack.roll.enabled
    ? marginWithNaturals(fight.program.attackDie, natural, total, defence)
    : total - defence;
}

function confirm(fight: Fight, attacker: Creature, bonus: number, defence: number): Outcome {
  const natural = rollD20(fight, attacker, Purpose.Confirm, fight.program.attackDie);
  const confirmed = attackMargin(fight, natural, bonus, defence) >= 0;
  const text = confirmed ? 'confirms a critical hit' : 'fails to confirm a critical hit';
  fight.log?.roll('attack.critical', attacker, text, natural, natural + bonus, defence);
  return confirmed ? Outcome.Critical : Outcome.Hit;
}

/** A power with no attack roll: the target saves, or it simply works. */
export function resolveWithoutRoll(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): Outcome {
  if (power.resolution !== Resolution.TargetSaves) {
    const rule = power.resolution === Resolution.Automatic ? 'attack.roll' : 'attack.helpless';
    fight.log?.note(rule, attacker, describe(Outcome.Hit, power, target));
    return Outcome.Hit;
  }
  fight.log?.beginRoll();
  const bonus = resistingBonus(fight, power, target, situation);
  const saved = rollSave(fight, target, Purpose.Save, bonus, power.bonus, true) >= 0;
  fight.log?.roll(
    'attack.roll',
    target,
    `${saved ? 'saves' : 'fails'} against ${power.name}${power.mode === Mode.Area ? '' : ` from ${attacker.sheet.name}`}`,
    fight.saveNatural,
    fight.saveTotal,
    power.bonus,
  );
  return saved ? Outcome.Miss : Outcome.Hit;
}

function describe(outcome: Outcome, power: Power, target: Creature): string {
  return `${outcome === Outcome.Miss ? 'misses' : 'hits'} ${target.sheet.name} with ${power.name}`;
}
