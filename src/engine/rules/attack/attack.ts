import { Quantity } from '../../dice/formula.js';
import { bitsIn } from '../../grid/geometry/whole.js';
import { Limit } from '../../program/condition.js';
import { Fact } from '../../program/guard.js';
import { Break, Defence, Duration, Mode, type Power, Resolution, Situation, Trigger } from '../../program/power.js';
import { Feat, Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { rollCheck } from '../d20.js';
import { feelAuras, refreshAuras } from '../effects/auras.js';
import { markerOf } from '../effects/conditions.js';
import { applyEffects, applyOwnEffects } from '../effects/effects.js';
import { answerEvents, raise, raiseForAllies } from '../effects/events.js';
import { breakEffects, endAllUntil } from '../effects/lasting.js';
import { fireTraits, punishIgnoredMark } from '../effects/traits.js';
import { Blow, CANCELLED, dealDamage } from '../health/damage.js';
import { deliverPoison } from '../health/poison.js';
import { isRegrown } from '../health/regrowth.js';
import { afterResistance } from '../health/resistance.js';
import { isWrestling, winsGrapple } from './grab.js';
import { needsRoll } from './odds.js';
import { takeRoomAt } from './outnumbering.js';
import { situationOf } from './situation.js';
import { rollStrikeDamage } from './strike-damage.js';
import { resolveWithoutRoll, rollToHit } from './to-hit.js';

export enum Outcome {
  Miss,
  Hit,
  Critical,
}

/** In place of a damage roll that several targets share. */
export const UNROLLED = -0x40000000;

/** Every strike of a melee or ranged attack. `known` says whether it is a charge or an opportunity attack. */
export function makeAttack(fight: Fight, attacker: Creature, power: Power, first: Creature, known: number): void {
  if (fight.hasClingingAuras) refreshAuras(fight);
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
    if (bitsIn(hits & parts) === least && (parts & (1 << last)) !== 0) applyEffects(fight, attacker, target, effects);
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
  attacker.lastTarget = target.index;
  if (fight.board !== null) attacker.attackedRound = fight.round;
  if (isSpellResisted(fight, attacker, power, target)) return Outcome.Miss;
  if (fight.hasAbilities) fight.openMoment();
  fight.log?.watcher.onStrike?.(fight, attacker, power, target);
  const outcome = isWrestling(fight, attacker, power, target)
    ? wrestle(fight, attacker, target)
    : needsRoll(fight, power, target)
      ? rollToHit(fight, attacker, power, target, situation, adjustment)
      : resolveWithoutRoll(fight, attacker, power, target, situation);
  fight.log?.watcher.onOutcome?.(outcome);
  if (fight.lastHarmRound !== fight.round && couldHarm(fight, power, target)) fight.lastHarmRound = fight.round;
  const struck =
    fight.hasInterrupts && fight.moment.substitute !== Nobody.Index ? fight.creatures[fight.moment.substitute] : target;
  const dealt = landBlow(fight, attacker, power, struck, situation, outcome, sharedRoll);
  if (fight.hasAbilities) fight.closeMoment();
  if (fight.hasEvents && outcome === Outcome.Miss) feelAuras(fight, attacker, Trigger.Miss);
  return dealt === CANCELLED ? Outcome.Miss : outcome;
}

function wrestle(fight: Fight, holder: Creature, held: Creature): Outcome {
  return winsGrapple(fight, 'squeeze', holder, held) ? Outcome.Hit : Outcome.Miss;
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
  fight.strikeFacts = (situation & Fact.FromSituation) | factsOfOutcome(power, target, outcome);
  let dealt = 0;
  if (fight.hasEvents && target.pending === 0) target.lastDamage = 0;
  if (outcome === Outcome.Miss ? takesHalf(power, target) : power.dealsDamage) {
    const damage = rollStrikeDamage(fight, attacker, power, situation, outcome, sharedRoll, target);
    fight.log?.blame(attacker, power.name, target);
    dealt = dealDamage(fight, target, damage, power.types, blowOf(power), power.cause, attacker);
  }
  if (attacker.effectCount > 0) endAllUntil(fight, attacker, Duration.Attack);
  if ((fight.breaks & Break.Attack) !== 0) breakEffects(fight, attacker, Break.Attack);
  if (fight.hasEvents && dealt !== CANCELLED) raiseAttacked(fight, attacker, target, outcome);
  if ((power.hasEffects || attacker.hasTraits) && dealt !== CANCELLED)
    followThrough(fight, attacker, power, target, situation, outcome, dealt);
  if (attacker.hasTraits && wasUp && !target.isUp) fireTraits(fight, attacker, Trigger.Kill, attacker, situation);
  fight.strikeFacts = outer;
  return dealt;
}

export function factsOfOutcome(power: Power, target: Creature, outcome: Outcome): number {
  const aim = factsOfPower(power);
  if (outcome !== Outcome.Miss) return aim | (outcome === Outcome.Critical ? Fact.Hit | Fact.Critical : Fact.Hit);
  return aim | (takesHalf(power, target) || power.onMiss.length + power.effects.length > 0 ? Fact.MissEffect : 0);
}

/** The first of the qualities. */
const MAGIC = 1;

export function factsOfPower({ defence, resolution, qualities }: Power): number {
  const aim = defence === Defence.Ac && resolution === Resolution.AttackRoll ? Fact.AgainstAc : 0;
  return (qualities & MAGIC) === 0 ? aim : aim | Fact.Magic;
}

function raiseAttacked(fight: Fight, attacker: Creature, target: Creature, outcome: Outcome): void {
  target.lastAttacker = attacker.index;
  target.lastAttackFacts = fight.strikeFacts;
  target.lastAttackNatural = fight.moment.natural;
  raise(fight, target, outcome === Outcome.Miss ? Trigger.Missed : Trigger.Struck);
  if (outcome !== Outcome.Miss) raiseForAllies(fight, target, Trigger.AllyStruck);
}

/** Whether a miss, or a save, still deals half damage. */
export function takesHalf(power: Power, { sheet, limits }: Creature): boolean {
  if (!power.halfOnMiss || sheet.minion) return false;
  return (sheet.feats & Feat.Evasion) === 0 || power.defence !== Defence.Reflex || (limits & Limit.Helpless) !== 0;
}

export function isSpellResisted(fight: Fight, caster: Creature, spell: Power, target: Creature): boolean {
  if (!spell.spell || target.sheet.spellResistance === 0) return false;
  const natural = rollCheck(fight, caster);
  const total = natural + caster.sheet.numbers[Quantity.CasterLevel];
  const { spellResistance, name } = target.sheet;
  fight.log?.beginRoll();
  fight.log?.roll(
    'damage.resistance',
    caster,
    `pits ${spell.name} against the spell resistance of ${name}, and ${total < spellResistance ? 'fails' : 'succeeds'}`,
    natural,
    total,
    spellResistance,
  );
  if (total < spellResistance) fight.log?.watcher.onOutcome?.(Outcome.Miss);
  return total < spellResistance;
}

export function followThrough(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  outcome: Outcome,
  dealt: number,
): void {
  fight.moment.damage = dealt;
  fight.moment.types = power.types;
  fight.moment.cause = power.cause;
  if (outcome !== Outcome.Miss && dealt > 0) deliverPoison(fight, attacker, power, target);
  if (outcome === Outcome.Miss) fight.strikeFacts |= Fact.Missed;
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
export function couldHarm(fight: Fight, power: Power, target: Creature): boolean {
  if (!target.isUp && isRegrown(target, power.types, blowOf(power))) return false;
  const most = Math.max(power.damage.max, fight.rules.damage.resistance.least_damage);
  return power.dealsDamage && afterResistance(target, most, power.types, blowOf(power)) > 0;
}
