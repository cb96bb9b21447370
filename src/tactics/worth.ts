import { Places } from '../grid/place.js';
import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Mode, Pool, type Power, Situation, Trigger } from '../model/power.js';
import { hasUsesOf } from '../rules/actions.js';
import { blowOf, takesHalf } from '../rules/attack.js';
import { markerOf } from '../rules/conditions.js';
import { afterResistance } from '../rules/damage.js';
import { damageModifier, facesWith } from '../rules/odds.js';
import { reachTo } from '../rules/position.js';
import { asDealt } from '../rules/strike-damage.js';
import { Wear, wearOf } from '../rules/sunder.js';
import { factsOfMarker, traitApplies } from '../rules/traits.js';
import { effectsWorth } from './effect-worth.js';
import type { Mind } from './mind.js';
import type { Opening } from './openings.js';

/** Whether it has the power and is willing to spend it. Dailies beyond its allowance wait for trouble. */
export function isWilling(creature: Creature, power: Power): boolean {
  if (!hasUsesOf(creature, power)) return false;
  if (power.pool !== Pool.Unlimited && creature.uses[power.pool] <= creature.kept[power.pool])
    return isGoingBadly(creature);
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
  return worthIn(
    mind,
    attacker,
    power,
    target,
    mind.openings.spare.look(mind.fight, attacker, power, target, situation),
  );
}

export function worthIn(mind: Mind, attacker: Creature, power: Power, target: Creature, opening: Opening): number {
  const { situation } = opening;
  if ((situation & Situation.Impossible) !== 0) return 0;
  let worth =
    power.parts.length > 0
      ? routineWorth(mind, attacker, power, target, situation)
      : strikesWorth(mind, attacker, power, target, opening);
  if (power.effects.length > 0) worth += effectsWorth(mind, attacker, target, power.effects);
  if (power.ownEffects.length > 0) worth += effectsWorth(mind, attacker, attacker, power.ownEffects);
  // A limited power has to beat an unlimited one by a margin, and a daily area waits for a crowd.
  const whole = Math.min(worth, 1e9) | 0;
  if (power.pool === Pool.Unlimited) return whole;
  return (whole * (power.daily && power.mode === Mode.Area ? 0.5 : power.daily ? 0.8 : 0.9)) | 0;
}

function strikesWorth(mind: Mind, attacker: Creature, power: Power, target: Creature, opening: Opening): number {
  const { situation } = opening;
  const faces = facesWith(mind.fight, power, target, situation, opening.modifier);
  let worth = power.dealsDamage
    ? damageWorth(
        mind,
        attacker,
        asDealt(mind.fight, attacker, power, target, situation),
        target,
        opening.extraDamage,
        faces,
      )
    : 0;
  if (power.onHit.length > 0) worth += ((faces * effectsWorth(mind, attacker, target, power.onHit)) / 20) | 0;
  const { spellResistance } = target.sheet;
  if (power.spell && spellResistance > 0)
    worth = ((worth * Math.max(0, Math.min(20, 21 + attacker.sheet.level - spellResistance))) / 20) | 0;
  // Whoever wants prisoners deals a blow that might kill only once the fight is going badly.
  const mightKill =
    attacker.sheet.subdues && !power.nonlethal && power.damage.max * power.strikes.length >= target.hp - target.subdual;
  const isPointless = power.nonlethal && !target.isUp;
  return isPointless || (mightKill && !isGoingBadly(attacker)) ? 0 : Math.min(worth, 1e9) | 0;
}

function routineWorth(mind: Mind, attacker: Creature, routine: Power, target: Creature, situation: number): number {
  let worth = 0;
  const count = routine.spreads ? spreadCount(mind, attacker, routine, target) : routine.parts.length;
  for (let index = 0; index < count; index++) {
    const part = routine.parts[index];
    worth += strikesWorth(
      mind,
      attacker,
      part,
      target,
      mind.openings.spare.look(mind.fight, attacker, part, target, situation),
    );
  }
  for (const { effects, least } of routine.combos) worth += effectsWorth(mind, attacker, target, effects) >> least;
  return Math.min(worth, 1e9) | 0;
}

/** How many of its strikes would find a target of their own. */
function spreadCount({ fight, from }: Mind, attacker: Creature, routine: Power, first: Creature): number {
  const at = from === Places.Nowhere ? attacker.place : from;
  let count = 1;
  for (const enemy of attacker.enemies)
    if (enemy !== first && enemy.isUp && reachTo(fight, at, enemy) <= routine.range) count++;
  return Math.min(count, routine.parts.length);
}

function damageWorth(
  mind: Mind,
  attacker: Creature,
  power: Power,
  target: Creature,
  extraDamage: number,
  faces: number,
): number {
  const { fight } = mind;
  let hit = power.damage.meanHundredths + 100 * damageModifier(fight, attacker, power);
  if (power.wielded && wearOf(fight, attacker) === Wear.Destroyed)
    hit = ((hit * fight.rules.sunder.damage.destroyed_damage_percent) / 100) | 0;
  // Dice that often roll 0 or less still hurt now and then.
  hit = Math.max(hit, power.damage.max > 0 ? 50 : 0, 100 * fight.rules.damage.resistance.least_damage);
  hit += (extraDamage / power.strikes.length) | 0;
  if (target.sheet.mountedResistances !== null) {
    const whole = Math.ceil(hit / 100);
    const best = afterResistance(target, Math.max(whole, power.damage.max), power.types, blowOf(power));
    hit = Math.max(hit + 100 * (afterResistance(target, whole, power.types, blowOf(power)) - whole), best > 0 ? 25 : 0);
  }
  const left = 100 * Math.max(1, target.hp - target.subdual + target.temporaryHp);
  const halves = takesHalf(power, target) ? 20 * power.strikes.length - faces : 0;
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

/** What it costs to attack someone other than whoever has marked this creature. */
export function markPrice(mind: Mind, attacker: Creature): number {
  const marker = markerOf(mind.fight, attacker);
  if (marker === null) return 0;
  const facts = factsOfMarker(mind.fight, marker, attacker);
  for (const trait of marker.sheet.reactions) {
    if (trait.trigger === Trigger.MarkIgnored && traitApplies(mind.fight, marker, trait, attacker, facts))
      return mind.profileOf(marker).swipe;
  }
  return 0;
}
