import { Surface } from '../grid/footing.js';
import { Places, zOf } from '../grid/place.js';
import { STEP_HEIGHT } from '../grid/terrain.js';
import { lowestBit } from '../grid/whole.js';
import { Condition, Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Duration, type Effect, Operation, Stat } from '../model/power.js';
import { Style } from '../model/program.js';
import { has } from '../rules/conditions.js';
import { afterResistance } from '../rules/damage.js';
import { bestPlacedAlly } from '../rules/effects.js';
import { unsafeHeight } from '../rules/flight.js';
import { forcedPlace, forcedStep, isDangerous } from '../rules/forced-path.js';
import { guardHolds } from '../rules/guards.js';
import { hazardAt } from '../rules/hazards.js';
import { surgeValue } from '../rules/healing.js';
import { isOnInjuryTrack } from '../rules/injury.js';
import { isUnder, stanceOf } from '../rules/lasting.js';
import { hasPoisonReady } from '../rules/poison.js';
import { reachTo } from '../rules/position.js';
import { heightOf } from '../rules/squares.js';
import { fallHarm } from './danger.js';
import type { Mind } from './mind.js';

export function effectsWorth(mind: Mind, source: Creature, target: Creature, effects: readonly Effect[]): number {
  let worth = 0;
  for (const effect of effects) {
    if (effect.guard !== null && !guardHolds(mind.fight, effect.guard, source, target, 0, target.conditions)) continue;
    const whole = effectWorth(mind, source, effect.onSelf ? source : target, effect);
    worth += effect.save === null ? whole : whole >> 1;
    if (effect.companions.length > 0 && whole !== 0) worth += effectsWorth(mind, source, target, effect.companions);
  }
  return Math.max(-1e9, Math.min(worth, 1e9)) | 0;
}

/** In tenths of a round. */
function expectedDuration(effect: Effect): number {
  if (effect.duration === Duration.SaveEnds || effect.duration >= Duration.Escape) return 18;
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
      if (((target.conditions | target.immuneConditions) & effect.amount & ~Condition.Marked) !== 0) return 0;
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
    case Operation.CoatWeapon:
      return coatingWorth(mind, source);
    case Operation.AbilityDamage:
      return ((hostility * threat * effect.dice.meanHundredths) / 1000) | 0;
    case Operation.Trip:
      return has(target, Condition.Prone) ? 0 : (hostility * threat) >> 2;
    case Operation.Grab:
      return effectWorth(mind, source, target, mind.fight.program.effects[effect.subject]);
    case Operation.Flee:
    case Operation.Die:
      return hostility * (100 * Math.max(0, target.hp) + 2 * threat);
    case Operation.Stance:
      return stanceOf(mind.fight, target) === 0 ? 100 : 0;
    case Operation.Delay:
      return effectsWorth(mind, source, target, effect.afterEffects) >> 2;
    // Tactics cannot see what these come to, so an attack that has nothing else is still worth making.
    case Operation.LoseSurge:
    case Operation.Halt:
    case Operation.Advance:
    case Operation.RollOn:
    case Operation.Plugin:
      return hostility * 100;
    default:
      return 0;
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
  if (!mind.dangers.mayBeShovedIn(body, origin, effect.operation, effect.amount)) return 0;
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
