import { Surface } from '../grid/footing.js';
import { Places, zOf } from '../grid/place.js';
import { STEP_HEIGHT } from '../grid/terrain.js';
import { Condition, Health, lowestBit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Duration, type Effect, Mode, Operation, Pool, type Power, Situation, Stat, Trigger } from '../model/power.js';
import { Style } from '../model/program.js';
import { hasUsesOf } from '../rules/actions.js';
import { blowOf } from '../rules/attack.js';
import { has, markerOf } from '../rules/conditions.js';
import { afterResistance } from '../rules/damage.js';
import { bestPlacedAlly } from '../rules/effects.js';
import { unsafeHeight } from '../rules/flight.js';
import { forcedPlace, forcedStep, isDangerous } from '../rules/forced-path.js';
import { hazardAt } from '../rules/hazards.js';
import { surgeValue } from '../rules/healing.js';
import { isOnInjuryTrack } from '../rules/injury.js';
import { isUnder } from '../rules/lasting.js';
import { damageModifier, hittingFaces } from '../rules/odds.js';
import { hasPoisonReady } from '../rules/poison.js';
import { reachTo } from '../rules/position.js';
import { heightOf } from '../rules/squares.js';
import { factsOfMarker, traitApplies } from '../rules/traits.js';
import { fallHarm } from './danger.js';
import type { Mind } from './mind.js';

/** Whether it has the power and is willing to spend it. Dailies beyond its allowance wait for trouble. */
export function isWilling(creature: Creature, power: Power): boolean {
  if (!hasUsesOf(creature, power)) return false;
  return !power.daily || creature.dailiesSpent < creature.sheet.dailies || isGoingBadly(creature);
}

/** One of the side has fallen, or half are bloodied. */
function isGoingBadly(creature: Creature): boolean {
  let margin = 0;
  for (const ally of creature.allies) {
    if (ally.sheet.isMount) continue;
    if (!ally.isUp) return true;
    margin += ally.isBloodied ? 1 : -1;
  }
  return margin >= 0;
}

/** What an attack in this situation can be expected to achieve. */
export function attackWorth(mind: Mind, attacker: Creature, power: Power, target: Creature, situation: number): number {
  const faces = hittingFaces(mind.fight, attacker, power, target, situation);
  let worth = power.dealsDamage ? damageWorth(mind, attacker, power, target, situation, faces) : 0;
  if (power.onHit.length > 0) worth += (faces * effectsWorth(mind, attacker, target, power.onHit)) / 20;
  if (power.effects.length > 0) worth += effectsWorth(mind, attacker, target, power.effects);
  if (power.ownEffects.length > 0) worth += effectsWorth(mind, attacker, attacker, power.ownEffects);
  // A limited power has to beat an unlimited one by a margin, and a daily area waits for a crowd.
  if (power.pool !== Pool.Unlimited) worth *= power.daily && power.mode === Mode.Area ? 0.5 : power.daily ? 0.8 : 0.9;
  return Math.min(worth, 1e9) | 0;
}

function damageWorth(
  mind: Mind,
  attacker: Creature,
  power: Power,
  target: Creature,
  situation: number,
  faces: number,
): number {
  const { fight } = mind;
  let hit = power.damage.meanHundredths + 100 * damageModifier(fight, attacker);
  // Dice that often roll 0 or less still hurt now and then.
  hit = Math.max(hit, power.damage.max > 0 ? 50 : 0, 100 * fight.rules.damage.resistance.least_damage);
  hit += (extraDamage(attacker, situation) / power.strikes.length) | 0;
  if (target.sheet.mountedResistances !== null) {
    const whole = Math.ceil(hit / 100);
    const best = afterResistance(target, Math.max(whole, power.damage.max), power.types, blowOf(power));
    hit = Math.max(hit + 100 * (afterResistance(target, whole, power.types, blowOf(power)) - whole), best > 0 ? 25 : 0);
  }
  const left = 100 * Math.max(1, target.hp - target.subdual + target.temporaryHp);
  const halves = power.halfOnMiss && !target.sheet.minion ? 20 * power.strikes.length - faces : 0;
  const profile = mind.profileOf(target);
  // To the ruthless, a blow to the fallen counts as much as one to anyone about to fall.
  if (!target.isUp) return Math.min((faces * (hit + 2 * profile.threat)) / 10, 1e9) | 0;
  // Dropping a creature also takes away a couple of rounds of its attacks.
  const dealt =
    hit >= left
      ? Math.min(20, faces + (hit >= 2 * left ? halves : 0)) * (left + 2 * profile.threat)
      : Math.min(20 * left, faces * hit + (halves * hit) / 2);
  const wounded = 2 - Math.max(0, target.hp) / target.maxHp;
  const spent = target.health === Health.Good ? 1 : 0.4;
  return Math.min(Math.ceil((dealt * profile.menace * wounded * spent) / 2000), 1e9) | 0;
}

function extraDamage(attacker: Creature, situation: number): number {
  const { sneak, passives } = attacker.sheet;
  let total = sneak !== null && (situation & Situation.Sneak) !== 0 ? sneak.meanHundredths : 0;
  for (const trait of passives) if (traitApplies(attacker, trait, situation)) total += trait.damage.meanHundredths;
  return total;
}

/** What it costs to attack someone other than whoever has marked this creature. */
export function markPrice(mind: Mind, attacker: Creature): number {
  const marker = markerOf(mind.fight, attacker);
  if (marker === null) return 0;
  const facts = factsOfMarker(mind.fight, marker, attacker);
  for (const trait of marker.sheet.reactions) {
    if (trait.trigger === Trigger.MarkIgnored && traitApplies(marker, trait, facts))
      return mind.profileOf(marker).swipe;
  }
  return 0;
}

export function effectsWorth(mind: Mind, source: Creature, target: Creature, effects: readonly Effect[]): number {
  let worth = 0;
  for (const effect of effects) worth += effectWorth(mind, source, effect.onSelf ? source : target, effect);
  return Math.min(worth, 1e9) | 0;
}

/** In tenths of a round. */
function expectedDuration(effect: Effect): number {
  if (effect.duration === Duration.SaveEnds) return 18;
  return effect.duration === Duration.Encounter ? 30 : 10 * Math.min(3, effect.turns);
}

function effectWorth(mind: Mind, source: Creature, target: Creature, effect: Effect): number {
  const { threat } = mind.profileOf(target);
  // Harm is worth having on an enemy, and help on a friend.
  const hostility = source.sheet.side === target.sheet.side ? -1 : 1;
  const tenths = expectedDuration(effect);
  if (effect.duration !== Duration.Instant && isUnder(target, effect)) return 0;
  switch (effect.operation) {
    case Operation.Damage:
      return hostility * 100 * afterResistance(target, Math.ceil(effect.dice.meanHundredths / 100), effect.types, 0);
    case Operation.ConDamage:
      return target.con > 0 ? ((hostility * effect.dice.meanHundredths * target.maxHp) / target.con) | 0 : 0;
    case Operation.Ongoing:
      return hostility * 10 * tenths * afterResistance(target, effect.amount, effect.types, 0);
    case Operation.Condition:
      if (has(target, effect.amount) && effect.amount !== Condition.Marked) return 0;
      return (
        hostility *
        ((((threat * mind.severities[lowestBit(effect.amount)] * tenths) / 1000) | 0) +
          (effect.amount === Condition.Prone ? groundingWorth(mind, target) : 0))
      );
    case Operation.Modifier: {
      const perPoint = effect.stat === Stat.Damage ? 60 : threat * (effect.stat === Stat.Saves ? 0.01 : 0.08);
      return ((-hostility * effect.amount * perPoint * tenths) / 10) | 0;
    }
    case Operation.ConBoost:
      return -hostility * effect.amount * target.sheet.level * 25;
    case Operation.Heal:
      return -hostility * healingWorth(mind, target, effect);
    case Operation.TemporaryHp:
      return (-hostility * Math.max(0, effect.dice.meanHundredths - 100 * target.temporaryHp)) >> 1;
    case Operation.Push:
    case Operation.Pull:
    case Operation.Slide:
      return hostility * shoveWorth(mind, source, target, effect);
    case Operation.Attack:
      return (source.sheet.attacks[effect.amount].damage.meanHundredths * 0.6) | 0;
    case Operation.GrantAttack: {
      const ally = bestPlacedAlly(mind.fight, source, target);
      return ally === null ? 0 : mind.profileOf(ally).swipe;
    }
    case Operation.FirstAid:
      return firstAidWorth(mind, source, target);
    case Operation.Expose:
      return 0;
    case Operation.CoatWeapon:
      return coatingWorth(mind, source);
  }
}

/** Healing waits for the bloodied, grows urgent as they sink, and is best of all on the fallen. */
function healingWorth(mind: Mind, patient: Creature, effect: Effect): number {
  if (!patient.isBloodied || (effect.spendsSurge && patient.surges === 0 && patient.hp > 0)) return 0;
  if (effect.magical ? !mind.fight.rules.heal.magic.enabled : isOnInjuryTrack(patient)) return 0;
  const surge = effect.spendsSurge ? 100 * surgeValue(mind.fight, patient) : 0;
  const healed = Math.min(effect.dice.meanHundredths + surge, 100 * (patient.maxHp - patient.hp));
  if (patient.health === Health.Good) return patient.hp <= patient.maxHp >> 2 ? (healed * 1.5) | 0 : healed >> 1;
  return healed + 2 * mind.profileOf(patient).threat + perilOf(mind, patient);
}

/** The chance that leaving it a round longer costs its life, times what a life is worth. */
function perilOf(mind: Mind, patient: Creature): number {
  const { countdown, death_saves } = mind.fight.rules.dying;
  const life = 200 * patient.sheet.hp;
  if (patient.health === Health.Critical) return life >> 1;
  if (patient.health !== Health.Dying) return 0;
  const steps = countdown.enabled
    ? (patient.hp - countdown.dead_at) / (2 * countdown.loss)
    : death_saves.failures - patient.deathFailures;
  return (life / Math.max(1, steps)) | 0;
}

function firstAidWorth(mind: Mind, healer: Creature, patient: Creature): number {
  const faces = 21 - mind.fight.rules.dying.first_aid.dc + healer.sheet.healSkill;
  return ((perilOf(mind, patient) * Math.max(1, Math.min(20, faces))) / 20) | 0;
}

/** A push is worth the fall or the hazard at the end of it, allowing for the save at the edge. */
function shoveWorth(mind: Mind, source: Creature, target: Creature, effect: Effect): number {
  const { fight } = mind;
  const { body } = target;
  if (!mind.dangers.exist || source.sheet.style === Style.Careless) return 0;
  const origin = mind.from === Places.Nowhere ? source.place : mind.from;
  for (let squares = effect.amount, at = body.place; squares > 0; squares--) {
    const direction = forcedStep(fight, body, at, origin, effect.operation, squares);
    if (direction < 0) break;
    const to = forcedPlace(fight, body, at, direction);
    if (isDangerous(fight, at, to)) {
      const drop = body.sheet.flight === null ? zOf(at) - zOf(to) : 0;
      const harm = drop > STEP_HEIGHT ? fallHarm(fight, drop) + 2 * mind.profileOf(target).threat : 0;
      return Math.min(harm + 2 * (hazardAt(fight, to)?.harm ?? 0), 200 * target.maxHp) >> 1;
    }
    if (body.sheet.flight !== null && heightOf(body, to) > body.sheet.flight.altitudeLimit) {
      return fallHarm(fight, heightOf(body, to) - body.sheet.flight.speed);
    }
    const overhangs =
      squares === 1 &&
      body.footing !== null &&
      (body.footing.surfaces[body.footing.squareOf(to)] & Surface.Tight) !== 0;
    if (overhangs && !has(body, Condition.Squeezing | Condition.Airborne)) return mind.profileOf(target).threat >> 1;
    at = to;
  }
  return 0;
}

/** Knocking a flier down, or a climber off, brings its fall and a round out of the fight. */
function groundingWorth(mind: Mind, target: Creature): number {
  if (!has(target, Condition.Airborne | Condition.Climbing)) return 0;
  const harm = Math.min(fallHarm(mind.fight, unsafeHeight(target)), 100 * target.maxHp);
  return (harm + mind.profileOf(target).threat) * (target.rider === null ? 1 : 2);
}

/** Poison is worth a standard action until an enemy is at hand. */
function coatingWorth(mind: Mind, poisoner: Creature): number {
  if (hasPoisonReady(mind.fight, poisoner)) return 0;
  for (const enemy of poisoner.enemies) if (enemy.isUp && reachTo(mind.fight, poisoner.place, enemy) <= 1) return 0;
  return 4 * mind.profileOf(poisoner).threat;
}
