import { Places } from '../../grid/geometry/place.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Limit } from '../../program/condition.js';
import type { Power, Save } from '../../program/power.js';
import { Action, Break, Duration, type Effect, Operation, Pace, Recipient, Stat } from '../../program/power.js';
import { Chance, Feat } from '../../program/program.js';
import { meanOf, numberOf } from '../../rules/amounts.js';
import { attackNamedBy } from '../../rules/attack/free-attacks.js';
import { stepBack } from '../../rules/attack/on-the-move.js';
import { reachTo } from '../../rules/attack/position.js';
import { canSwallow } from '../../rules/attack/swallow.js';
import { saveBonus, saveModifier } from '../../rules/checks.js';
import { byChance, chanceOf, chanceWithNaturals } from '../../rules/d20.js';
import { has } from '../../rules/effects/conditions.js';
import { chanceToPass, chanceToWin } from '../../rules/effects/contests.js';
import { isSparedBy } from '../../rules/effects/effects.js';
import { slotToSaveAgainst } from '../../rules/effects/ending.js';
import { nextCopy } from '../../rules/effects/forms.js';
import { guardHolds } from '../../rules/effects/guards.js';
import { isUnder, stanceOf } from '../../rules/effects/lasting.js';
import { isForAll, mayReceive, recipientOf } from '../../rules/effects/recipients.js';
import { gainFrom } from '../../rules/effects/stacking.js';
import { nextSummons } from '../../rules/effects/summons.js';
import { keepForSave } from '../../rules/effects/traits.js';
import { zoneHarmAt, zoneToEnd } from '../../rules/effects/zones.js';
import { scoreOf } from '../../rules/health/ability-damage.js';
import { hasLosses } from '../../rules/health/losses.js';
import { hasPoisonReady } from '../../rules/health/poison.js';
import { afterResistance } from '../../rules/health/resistance.js';
import { canSlip } from '../../rules/movement/movement.js';
import { GRANTED_SHIFT } from '../../rules/turn/actions.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import type { Planner } from '../planner.js';
import { conditionWorth, hpLeft } from './condition-worth.js';
import { durationOn, tenthsOfUse } from './duration.js';
import { endingWorth, firstAidWorth, healingWorth, reliefFrom } from './help-worth.js';
import { interestIn } from './interest.js';
import { pointsWorth, stanceWorth } from './modifier-worth.js';
import { openingWorth } from './openings.js';
import {
  hasSettled,
  isBesideEnemy,
  orderWorth,
  shiftWorth,
  shoveWorth,
  teleportWorth,
  zoneWorth,
} from './place-worth.js';

export function effectsWorth(planner: Planner, source: Creature, target: Creature, effects: readonly Effect[]): number {
  let worth = 0;
  for (const effect of effects) worth += guardedWorth(planner, source, target, effect);
  return Math.max(-1e9, Math.min(worth, 1e9)) | 0;
}

/** On whomever it would fall on, if its guard holds. @inline */
function guardedWorth(planner: Planner, source: Creature, target: Creature, effect: Effect): number {
  const { fight } = planner;
  if (effect.recipient >= Recipient.Ally) return worthOnOthers(planner, source, target, effect);
  if (effect.guard !== null && !guardHolds(fight, effect.guard, source, target, fight.strikeFacts, target.conditions))
    return 0;
  return wholeWorth(planner, source, target, recipientOf(fight, source, target, effect) ?? target, effect);
}

/** On all that it would reach, or on the best of them. @rare */
function worthOnOthers(planner: Planner, source: Creature, target: Creature, effect: Effect): number {
  const { moment } = planner.fight;
  const outer = moment.target;
  const { blow } = planner;
  let total = 0;
  let count = 0;
  moment.target = target.index;
  for (const creature of planner.fight.creatures) {
    if (!mayReceive(planner.fight, source, target, effect, creature)) continue;
    planner.blow = creature === target ? blow : 0;
    const worth = wholeWorth(planner, source, creature, creature, effect);
    const isOwnGoal = effect.operation === Operation.Attack && creature.sheet.side === source.sheet.side;
    if (effect.recipient === Recipient.Anyone) total += (((isOwnGoal ? -worth : worth) - total) / ++count) | 0;
    else total = isForAll(effect) ? total + worth : Math.max(total, worth);
  }
  moment.target = outer;
  planner.blow = blow;
  return Math.max(-1e9, Math.min(total, 1e9)) | 0;
}

/** With what comes with it, and allowing for a save. */
export function wholeWorth(
  planner: Planner,
  source: Creature,
  target: Creature,
  victim: Creature,
  effect: Effect,
): number {
  const { fight } = planner;
  if (isSparedBy(fight, source, victim, effect)) return 0;
  if (effect.operation === Operation.Stance && isUnder(victim, effect)) return 0;
  let worth = effectWorth(planner, source, victim, effect, meanOf(fight, source, target, effect.amount));
  // About half of first saves fail.
  if (effect.worsened.length > 0 && !isUnder(victim, effect))
    worth += effectsWorth(planner, source, victim, effect.worsened) >> 1;
  if (
    effect.operation !== Operation.Delay &&
    effect.operation !== Operation.AbilityDamage &&
    effect.operation !== Operation.Push &&
    effect.afterEffects.length > 0
  )
    worth += effectsWorth(planner, source, victim, effect.afterEffects) >> 1;
  const isHeld = effect.duration !== Duration.Instant && isUnder(victim, effect);
  if (effect.companions.length > 0 && !isHeld)
    worth += effectsWorth(planner, source, effect.duration === Duration.Instant ? target : victim, effect.companions);
  const whole = Math.max(-1e9, Math.min(effect.percent < 100 ? worth * (effect.percent / 100) : worth, 1e9)) | 0;
  const bounded = effect.check === null ? whole : byChance(whole, chanceToPass(fight, source, target, effect.check));
  if (effect.save === null) return bounded;
  return byChance(bounded, chanceToFail(fight, source, victim, effect.save, effect.keywords));
}

function chanceToFail(
  fight: Fight,
  source: Creature,
  victim: Creature,
  { defence, dc }: Save,
  keywords: number,
): number {
  const die = fight.program.saveDie;
  const needed = numberOf(fight, source, victim, dc);
  const keep = keepForSave(fight, victim);
  if (defence !== null)
    return Chance.Sure - chanceWithNaturals(die, needed - saveBonus(fight, victim, defence, keywords), keep);
  return Chance.Sure - chanceOf(die, needed - victim.sheet.saveBonus - saveModifier(fight, victim, keywords), keep);
}

/** `mean` is its amount, in hundredths. */
function effectWorth(planner: Planner, source: Creature, target: Creature, effect: Effect, mean: number): number {
  const { fight } = planner;
  const amount = Math.ceil(mean / 100) | 0;
  const { threat } = planner.profileOf(target);
  // Harm is worth having on an enemy, and help on a friend.
  const hostility = source.sheet.side === target.sheet.side ? -1 : 1;
  const tenths = durationOn(planner, source, target, effect);
  if (effect.duration !== Duration.Instant && isUnder(target, effect)) return 10 * tenths * effect.grows;
  const waitsToSettle = (effect.breaks & Break.Move) !== 0 && effect.action !== Action.Standard;
  if (waitsToSettle && hostility < 0 && !hasSettled(planner, target)) return 0;
  switch (effect.operation) {
    case Operation.Damage:
      return harmWorth(planner, source, target, effect, amount, 10);
    case Operation.ConDamage:
      return target.con > 0 ? ((hostility * mean * target.maxHp) / target.con) | 0 : 0;
    case Operation.Ongoing:
      return harmWorth(planner, source, target, effect, amount, tenths);
    case Operation.Condition: {
      const worth = conditionWorth(planner, source, target, effect.condition, tenths);
      const isRouted = worth > 0 && routs(fight, effect);
      return Math.imul(hostility, isRouted ? Math.max(worth, lifeOf(planner, source, target) >> 1) : worth);
    }
    case Operation.Modifier: {
      const points = target.effectCount === 0 ? amount : gainFrom(fight, target, effect, amount);
      if (hostility > 0 && points < 0 && effect.stat === Stat.Defences && source.sheet.hero)
        return openingWorth(planner, source, target, -points, tenths);
      const used = hostility < 0 && tenths > 10 ? Math.min(tenths, tenthsOfUse(planner, target)) : tenths;
      return (-0.12 * hostility * pointsWorth(effect.stat, points, threat) * used) | 0;
    }
    case Operation.Lose:
      if (effect.stat !== Stat.Levels) return 3 * hostility * pointsWorth(effect.stat, amount, threat);
      return hostility * levelsWorth(planner, source, target, amount);
    case Operation.Restore:
      return hasLosses(target) ? -hostility * threat : 0;
    case Operation.Resist:
      return (
        -hostility *
        Math.max(-30, Math.min(amount, 30, effect.perBlow > 0 ? effect.perBlow : 30)) *
        tenths *
        (effect.types === 0 ? 7 : 2)
      );
    case Operation.GrantSave:
      return -hostility * (reliefFrom(planner, target, slotToSaveAgainst(fight, target)) >> 1);
    case Operation.End:
      return (
        -hostility *
        (endingWorth(planner, source, target, effect) +
          (zoneToEnd(fight, target, effect) < 0 ? 0 : zoneHarmAt(fight, target, target.place) + 100))
      );
    case Operation.Tag:
      // Tactics cannot see what it opens the way to.
      return Math.max(100, hostility > 0 ? ((threat * Math.min(tenths, 18)) / 40) | 0 : threat >> 2);
    case Operation.OneOf:
      return bestOfParts(planner, source, target, effect);
    case Operation.AllOf:
      return effectsWorth(planner, source, target, effect.parts);
    case Operation.Become:
      return nextSummons(source, effect) === null ? 0 : Math.max(100, threat >> 1);
    case Operation.Split:
      return nextCopy(source) === null ? 0 : threat;
    case Operation.LoseAction:
      return hostility * ((amount & Action.Standard) !== 0 ? threat : threat >> 3);
    case Operation.Unhealable:
      return hostility * (mean >> 2);
    case Operation.ExtraAction:
      return (target.extraActions & (effect.action << GRANTED_SHIFT)) !== 0
        ? 0
        : -hostility * (effect.action === Action.Standard ? threat : threat >> 3);
    case Operation.Teleport:
      return teleportWorth(planner, source, target, effect);
    case Operation.Zone:
      return effect.zone === null || isUnder(source, effect)
        ? 0
        : ((zoneWorth(planner, source, target, effect.zone) * (fight.board === null ? 10 : tenths)) / 10) | 0;
    case Operation.Summon: {
      const summons = nextSummons(source, effect);
      return summons === null ? 0 : (((planner.profileOf(summons).threat * tenths) / 10) | 0) + 50 * summons.sheet.hp;
    }
    case Operation.Swallow:
      return canSwallow(source, target, effect) ? threat + (threat >> 1) : 0;
    case Operation.ConBoost:
      return -hostility * amount * target.sheet.level * 25;
    case Operation.Heal:
      return -hostility * healingWorth(planner, target, effect, mean);
    case Operation.TemporaryHp:
      return (-hostility * Math.max(0, mean - 100 * target.temporaryHp) * (source.sheet.hero ? 0.3 : 0.5)) | 0;
    case Operation.Push:
    case Operation.Pull:
    case Operation.Slide:
      return Math.imul(hostility, shoveWorth(planner, source, target, effect));
    case Operation.Attack:
      return (followUpWorth(planner, source, target, attackNamedBy(source.sheet, effect)) * 0.6) | 0;
    case Operation.GrantAttack:
      return orderWorth(planner, source, target, effect);
    case Operation.FirstAid:
      return firstAidWorth(planner, source, target);
    case Operation.CoatWeapon:
      return coatingWorth(planner, source);
    case Operation.AbilityDamage:
      return hostility * drainWorth(planner, source, target, effect, mean);
    case Operation.Trip:
      return has(target, Condition.Prone) ? 0 : (hostility * threat) >> 2;
    case Operation.Grab: {
      const held = effectWorth(planner, source, target, fight.program.effects[effect.hold], 0);
      return fight.rules.attack.grab.opposed
        ? byChance(held, chanceToWin(fight, source.sheet.grapple - target.sheet.grapple))
        : held;
    }
    case Operation.Flee:
    case Operation.Die:
      return hostility * lifeOf(planner, source, target);
    case Operation.Stance:
      // One that is taken for what comes as it ends is worth only that.
      if (effect.action !== Action.Free && effect.afterEffects.length > 0) return 0;
      if (stanceOf(fight, target) !== 0) return 0;
      return Math.max(100, threat >> 1, Math.min(1e8, stanceWorth(target, effect.stance, threat) * (tenths / 10))) | 0;
    case Operation.Delay:
      // The longer the wait, the likelier that the fight is over first.
      return (
        (effectsWorth(planner, source, target, effect.afterEffects) * (300 / (300 + effect.turns.meanHundredths))) | 0
      );
    // Tactics cannot see what these come to, so an attack that has nothing else is still worth making.
    case Operation.LoseSurge:
    case Operation.Halt:
    case Operation.Advance:
    case Operation.RollOn:
    case Operation.Plugin:
      return hostility * 100;
    case Operation.Shift:
      if (effect.retreats)
        return effect.action !== Action.Free && mayRetreat(planner, target, effect) ? threat >> 2 : 0;
      return effect.action === Action.Free ? 0 : shiftWorth(planner, source, target, effect);
    case Operation.Recharge:
      return effect.action === Action.Free ? 0 : rechargeWorth(planner, source, effect);
    case Operation.Expose:
    case Operation.Count:
    case Operation.Untag:
    case Operation.Release:
    // An interrupt costs no action, and `foreseenDamage` sees what it does to a blow.
    case Operation.Reroll:
    case Operation.MakeCritical:
    case Operation.AddToRoll:
    case Operation.Cancel:
    case Operation.SetDamage:
    case Operation.BypassHp:
    case Operation.Swap:
      return 0;
  }
}

/** Whoever runs for ten rounds is half-way to being out of the fight. */
function routs({ program }: Fight, { turns, condition }: Effect): boolean {
  return turns.meanHundredths >= 1000 && (program.conditions[lowestBit(condition)].limits & Limit.Flees) !== 0;
}

/** Of damage that comes in each round for this long. On an enemy it counts for as much as a blow's would. */
function harmWorth(
  planner: Planner,
  source: Creature,
  target: Creature,
  { types }: Effect,
  amount: number,
  tenths: number,
): number {
  const harm = 0.1 * tenths * Math.max(0, afterResistance(target, amount, types, 0));
  if (source.sheet.side === target.sheet.side) return Math.max(-1e9, -100 * harm) | 0;
  return Math.min(1e9, Math.min(harm, hpLeft(planner, target) + 0.25) * interestIn(planner, source, target)) | 0;
}

/** Of a hit: its damage; or for a secondary attack that has none, what it hampers the target with. */
function followUpWorth(planner: Planner, source: Creature, target: Creature, power: Power | null): number {
  if (power === null || power.dealsDamage || power.action !== Action.Never || source === target)
    return power?.damage.meanHundredths ?? 0;
  let worth = 0;
  for (const effect of power.onHit)
    if (
      effect.guard === null &&
      effect.save === null &&
      (effect.operation === Operation.Condition || effect.operation === Operation.Unhealable)
    )
      worth += wholeWorth(planner, source, target, target, effect);
  return worth;
}

/** @rare */
function bestOfParts(planner: Planner, source: Creature, target: Creature, { parts }: Effect): number {
  let best = 0;
  for (const part of parts) best = Math.max(best, guardedWorth(planner, source, target, part));
  return best;
}

/** It backs out of a melee once it has made its attack. */
function mayRetreat({ fight }: Planner, creature: Creature, { squares }: Effect): boolean {
  if ((creature.actions & Action.Standard) !== 0 || !isBesideEnemy(fight, creature) || !canSlip(fight, creature, true))
    return false;
  return stepBack(fight, creature, creature.place, squares, Pace.Shift) !== Places.Nowhere;
}

/** For a power that reloads. It waits for an action that has no better use. */
function rechargeWorth(planner: Planner, source: Creature, { attack, action }: Effect): number {
  const power = source.sheet.attacks[attack];
  return source.uses[power.pool] > 0 || (action !== Action.Minor && !hasSettled(planner, source))
    ? 0
    : Math.max(100, power.damage.meanHundredths >> 2);
}

/** What taking a creature out at a stroke is worth: as much as dealing all of its hit points. */
function lifeOf(planner: Planner, source: Creature, target: Creature): number {
  const life = 100 * Math.max(0, target.hp) + planner.profileOf(target).dropWorth;
  return target.isUp ? Math.min(1e9, life * (interestIn(planner, source, target) / 100)) | 0 : 0;
}

/** Each costs hit points and aim. They kill only if the last is taken, so a few of many are little towards that. */
function levelsWorth(planner: Planner, source: Creature, target: Creature, levels: number): number {
  const share = Math.min(1, levels / target.sheet.hitDice);
  const hampered = 1.5 * pointsWorth(Stat.Attack, levels, planner.profileOf(target).threat);
  return Math.min(1e9, 500 * levels + hampered + lifeOf(planner, source, target) * share * share) | 0;
}

/** The share of what is left of the score, since at 0 the target is down. */
function drainWorth(planner: Planner, source: Creature, target: Creature, { ability }: Effect, mean: number): number {
  const { feats } = target.sheet;
  const left = scoreOf(target, ability) - target.drained[ability];
  if (left <= 0 || !target.isUp || (feats & Feat.ImmuneToAbilityDamage) !== 0) return 0;
  return (Math.min(1, mean / (100 * left)) * lifeOf(planner, source, target)) | 0;
}

/** Poison is worth a standard action until an enemy is at hand. */
function coatingWorth(planner: Planner, poisoner: Creature): number {
  if (hasPoisonReady(planner.fight, poisoner)) return 0;
  for (const enemy of poisoner.enemies) if (enemy.isUp && reachTo(planner.fight, poisoner.place, enemy) <= 1) return 0;
  return 4 * planner.profileOf(poisoner).threat;
}
