import { Quantity } from '../../dice/formula.js';
import { Places } from '../../grid/geometry/place.js';
import { Health } from '../../program/condition.js';
import { Fact } from '../../program/guard.js';
import { Aim, Mode, Operation, Pool, type Power, Situation, Trigger } from '../../program/power.js';
import { Chance, Targeting } from '../../program/program.js';
import { meanOf } from '../../rules/amounts.js';
import { blowOf, factsOfOutcome, Outcome, takesHalf } from '../../rules/attack/attack.js';
import { damageModifier, foreseenModifier, hitChance, missPercent, needsRoll } from '../../rules/attack/odds.js';
import { reachTo } from '../../rules/attack/position.js';
import { asDealt } from '../../rules/attack/strike-damage.js';
import { Wear, wearOf } from '../../rules/attack/sunder.js';
import { attackMargin } from '../../rules/attack/to-hit.js';
import { asNatural, byChance, chanceOf } from '../../rules/d20.js';
import { keepForAttack, traitApplies } from '../../rules/effects/traits.js';
import { fatalHp } from '../../rules/health/dying.js';
import { hitPointsLeft } from '../../rules/health/health.js';
import { isRegrown, isRising } from '../../rules/health/regrowth.js';
import { afterResistance, mayResist } from '../../rules/health/resistance.js';
import { hasUsesOf } from '../../rules/turn/actions.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { discounted } from '../options/attacks/strikes.js';
import type { Planner } from '../planner.js';
import { answersWorth, foreseenDamage } from './blows.js';
import { effectsWorth } from './effect-worth.js';
import { interestIn } from './interest.js';
import { favoured, isGoingBadly, isTooGoodForAMinion, priceOfSpending } from './outlook.js';

/** What an attack in this situation can be expected to achieve. */
export function attackWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  if ((situation & Situation.Impossible) !== 0) return 0;
  let worth =
    power.parts.length > 0
      ? routineWorth(planner, attacker, power, target, situation)
      : strikesWorth(planner, attacker, power, target, situation);
  if (power.move?.sweeps) worth += worth >> 1;
  if (power.effects.length > 0) worth += effectsWorth(planner, attacker, target, power.effects);
  // An area has its own effects and its waste once, whomever it catches.
  const isArea = power.mode === Mode.Area;
  if (power.ownEffects.length > 0 && !isArea) worth += effectsWorth(planner, attacker, attacker, power.ownEffects);
  // A limited power has to beat an unlimited one by a margin.
  const whole = Math.min(worth, 1e9) | 0;
  let kept = whole;
  if (power.pool !== Pool.Unlimited) {
    kept = (whole * (power.daily ? 0.8 : 0.97)) | 0;
    if (!isArea) kept = discounted(kept, priceOfSpending(planner, attacker, power, Math.max(0, target.hp)));
  }
  if (target.maxHp === 1 && !isArea && isTooGoodForAMinion(attacker, power)) kept = 0;
  return favoured(planner, attacker, power, kept);
}

function strikesWorth(planner: Planner, attacker: Creature, power: Power, target: Creature, situation: number): number {
  const { fight } = planner;
  let worth =
    fight.program.readsRolls && needsRoll(fight, power, target)
      ? worthRollByRoll(planner, attacker, power, target, situation)
      : outcomesWorth(
          planner,
          attacker,
          power,
          target,
          situation,
          hitChance(fight, attacker, power, target, situation),
          power.strikes.length,
        );
  const { spellResistance } = target.sheet;
  if (power.spell && spellResistance > 0)
    worth = byChance(
      worth,
      chanceOf(fight.program.checkDie, spellResistance - attacker.sheet.numbers[Quantity.CasterLevel]),
    );
  // Whoever wants prisoners deals a blow that might kill only once the fight is going badly.
  const mightKill =
    attacker.sheet.subdues && !power.nonlethal && power.damage.max * power.strikes.length >= target.hp - target.subdual;
  const isPointless = power.nonlethal && !target.isUp;
  return isPointless || (mightKill && !isGoingBadly(attacker)) ? 0 : Math.min(worth, 1e9) | 0;
}

/** Of this many strikes, whose chances to hit add up to `chance`. */
function outcomesWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  chance: number,
  strikes: number,
): number {
  const { fight } = planner;
  const misses = (Chance.Sure * strikes - chance) | 0;
  const dealt = asDealt(fight, attacker, power, target, situation);
  const worth = power.dealsDamage
    ? damageWorth(planner, attacker, dealt, target, situation, chance, takesHalf(power, target) ? misses : 0)
    : 0;
  const followsHit = chance > 0 && (power.onHit.length > 0 || attacker.answers(Trigger.Hit));
  const followsMiss = misses > 0 && (power.onMiss.length > 0 || attacker.answers(Trigger.Miss));
  if (!followsHit && !followsMiss) return worth;
  const outer = fight.strikeFacts;
  const { moment } = fight;
  const { damage, types, cause } = moment;
  moment.types = power.types;
  moment.cause = power.cause;
  moment.damage = (meanOf(fight, attacker, target, dealt.damage) / 100) | 0;
  planner.blow = moment.damage;
  const onHit = followsHit ? followUpWorth(planner, attacker, power, target, situation, Outcome.Hit) : 0;
  planner.blow = 0;
  moment.damage = 0;
  const onMiss = followsMiss ? followUpWorth(planner, attacker, power, target, situation, Outcome.Miss) : 0;
  moment.damage = damage;
  moment.types = types;
  moment.cause = cause;
  fight.strikeFacts = outer;
  return Math.max(-1e9, Math.min(worth + byChance(onHit, chance) + byChance(onMiss, misses), 1e9)) | 0;
}

function followUpWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  outcome: Outcome,
): number {
  const misses = outcome === Outcome.Miss;
  planner.fight.strikeFacts =
    (situation & Fact.FromSituation) | factsOfOutcome(power, target, outcome) | (misses ? Fact.Missed : 0);
  const own = effectsWorth(planner, attacker, target, misses ? power.onMiss : power.onHit);
  const trigger = misses ? Trigger.Miss : Trigger.Hit;
  return attacker.answers(trigger) ? own + answersWorth(planner, attacker, trigger, target, situation) : own;
}

/** Where a guard or a formula reads the roll, each roll is weighed by itself. @rare */
function worthRollByRoll(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
): number {
  const { fight } = planner;
  const die = fight.program.attackDie;
  const keep = keepForAttack(fight, attacker, target, situation);
  const bonus = power.bonus + foreseenModifier(fight, attacker, power, target, situation);
  const seen = ((Chance.Sure * (100 - missPercent(fight, situation))) / 100) | 0;
  const moment = fight.openMoment();
  let worth = 0;
  for (let index = 0; index < power.strikes.length; index++) {
    for (let roll = die.lowest; roll <= die.highest; roll++) {
      moment.natural = asNatural(die, roll);
      moment.margin = attackMargin(fight, roll, bonus + power.strikes[index], target.sheet.defences[power.defence]);
      const whole = outcomesWorth(planner, attacker, power, target, situation, moment.margin >= 0 ? seen : 0, 1);
      worth += byChance(whole, chanceOf(die, roll, keep) - (roll === die.highest ? 0 : chanceOf(die, roll + 1, keep)));
    }
  }
  fight.closeMoment();
  return Math.max(-1e9, Math.min(worth, 1e9)) | 0;
}

/** Sneak dice and the like, in hundredths. */
function extraDamage(fight: Fight, attacker: Creature, target: Creature, situation: number): number {
  const { sneak, passives } = attacker.sheet;
  let total = sneak !== null && (situation & Situation.Sneak) !== 0 ? meanOf(fight, attacker, target, sneak) : 0;
  for (const trait of passives)
    if (traitApplies(fight, attacker, trait, target, situation)) total += meanOf(fight, attacker, target, trait.damage);
  return Math.max(-1e9, Math.min(total, 1e9));
}

function routineWorth(
  planner: Planner,
  attacker: Creature,
  routine: Power,
  target: Creature,
  situation: number,
): number {
  let worth = 0;
  const count = routine.spreads ? spreadCount(planner, attacker, routine, target) : routine.parts.length;
  for (let index = 0; index < count; index++)
    worth += strikesWorth(planner, attacker, routine.parts[index], target, situation);
  for (const { effects, least } of routine.combos) worth += effectsWorth(planner, attacker, target, effects) >> least;
  return Math.min(worth, 1e9) | 0;
}

/** How many of its strikes would find a target of their own. */
function spreadCount({ fight, from }: Planner, attacker: Creature, routine: Power, first: Creature): number {
  const at = from === Places.Nowhere ? attacker.place : from;
  let count = 1;
  for (const enemy of attacker.enemies)
    if (enemy !== first && enemy.isUp && reachTo(fight, at, enemy) <= routine.range) count++;
  return Math.min(count, routine.parts.length);
}

function damageWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  chance: number,
  chanceOfHalf: number,
): number {
  const { fight } = planner;

  let hit = meanOf(fight, attacker, target, power.damage) + 100 * damageModifier(fight, attacker, power);
  if (power.wielded && wearOf(fight, attacker) === Wear.Destroyed)
    hit = ((hit * fight.rules.sunder.damage.destroyed_damage_percent) / 100) | 0;
  // Dice that often roll 0 or less still hurt now and then.
  hit = Math.max(hit, power.damage.max > 0 ? 50 : 0, 100 * fight.rules.damage.resistance.least_damage);
  const extra = attacker.hasTraits ? extraDamage(fight, attacker, target, situation) : 0;
  // Extra dice go on one hit, and each more strike is another chance of that one.
  if (extra !== 0) hit += (extra * (0.4 + 0.6 / power.strikes.length)) | 0;
  const profile = planner.profileOf(target);
  if (profile.changesBlowsTaken || planner.profileOf(attacker).changesBlowsDealt)
    hit = Math.max(foreseenDamage(fight, attacker, power, target, situation, hit), 1);
  else if (mayResist(target)) {
    const whole = Math.ceil(hit / 100);
    hit += 100 * (afterResistance(target, whole, power.types, blowOf(power)) - whole);
    if (hit < 25)
      hit = afterResistance(target, Math.max(whole, power.damage.max), power.types, blowOf(power)) > 0 ? 25 : 0;
  }
  const left = 100 * Math.max(1, hitPointsLeft(fight, target) + target.temporaryHp);
  if (target.sheet.regrowth !== null && !isRegrown(target, power.types, blowOf(power))) hit = Math.min(1e9, 2 * hit);
  else if (isRising(target)) hit = target.subdual - target.hp > 3 * target.sheet.regeneration ? 0 : hit >> 3;
  const share = (chance + 0.5 * chanceOfHalf) * PER_CHANCE;
  if (isRising(target)) return (share * hit) | 0;
  // The fallen matter only if they could get up again, and then only if the blow would finish them.
  if (!target.isUp) return Math.max(1, isWorthFinishing(fight, target, hit) ? byChance(profile.threat, chance) : 0);
  const gain =
    attacker.sheet.targeting === Targeting.Wits
      ? Math.min(5e7, share * hit)
      : Math.min(left, share * Math.min(hit, left)) +
        SOONER * profile.dropWorth * PER_CHANCE * chanceToDrop(hit, left, chance, chanceOfHalf, power.strikes.length);
  // Those who are barely up count for 2 fifths.
  const worth = gain * interestIn(planner, attacker, target) * (target.health === Health.Good ? 0.01 : 0.004);
  return worth < 1e9 ? Math.ceil(worth) | 0 : 1e9;
}

/** The share of a drop that one blow can claim, since a friend's would soon have done it. */
const SOONER = 0.65;
const PER_CHANCE = 1 / Chance.Sure;

/** Dropping a creature also takes away some rounds of its attacks. The dice make it an even chance where the mean just does it. */
function chanceToDrop(hit: number, left: number, chance: number, chanceOfHalf: number, strikes: number): number {
  const byOne = 3 * hit <= 2 * left ? 0 : chance * Math.min(1, 1.5 - left / hit) + (hit >= 2 * left ? chanceOfHalf : 0);
  if (strikes === 1 || 3 * hit <= left) return Math.min(Chance.Sure, byOne) | 0;
  const twoHit = chance * Math.min(1, (chance * PER_CHANCE) / 4);
  return Math.min(Chance.Sure, Math.max(byOne, twoHit * Math.min(1, 1.5 - left / (2 * hit)))) | 0;
}

function isWorthFinishing(fight: Fight, fallen: Creature, hit: number): boolean {
  if (fallen.hp - hit / 100 > fatalHp(fight, fallen)) return false;
  for (const friend of fallen.allies) {
    if (!friend.isUp) continue;
    for (const power of friend.sheet.supports)
      if (power.aim !== Aim.Self && power.effects[0].operation === Operation.Heal && hasUsesOf(friend, power))
        return true;
  }
  return false;
}
