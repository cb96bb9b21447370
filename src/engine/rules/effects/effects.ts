import { Purpose } from '../../dice/keyed.js';
import { xOf, yOf } from '../../grid/geometry/place.js';
import { Health, Limit } from '../../program/condition.js';
import { Fact } from '../../program/guard.js';
import type { Save } from '../../program/power.js';
import { Action, Duration, type Effect, Operation, Recipient } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountOf, numberOf } from '../amounts.js';
import { attackByEffect, grantAttack } from '../attack/free-attacks.js';
import { grab, grabOn, release, trip } from '../attack/grab.js';
import { retreat } from '../attack/on-the-move.js';
import { swallowWhole } from '../attack/swallow.js';
import { saveMargin } from '../checks.js';
import { rollCheck } from '../d20.js';
import { damageAbility } from '../health/ability-damage.js';
import { damageConstitution } from '../health/constitution.js';
import { Blow, dealDamage } from '../health/damage.js';
import { giveFirstAid } from '../health/first-aid.js';
import { gainTemporaryHp, heal, spendSurge } from '../health/healing.js';
import { setHealth } from '../health/health.js';
import { restoreLosses, suffersLoss } from '../health/losses.js';
import { coatWeapon } from '../health/poison.js';
import { forceMove } from '../movement/forced.js';
import { slip } from '../movement/movement.js';
import { knockProne } from '../movement/prone.js';
import { teleport } from '../movement/teleport.js';
import { grantAction, loseAction } from '../turn/actions.js';
import { chooseAnyone, choosePart } from './choosing.js';
import { isLimited } from './conditions.js';
import { passesCheck } from './contests.js';
import { addToCount, rollOnTable } from './counters.js';
import { endMatching, saveAtOnce } from './ending.js';
import { become, split } from './forms.js';
import { guardHolds } from './guards.js';
import { changeTheMoment, stepIn } from './interrupts.js';
import { startEffect } from './lasting.js';
import { applyPluginEffect } from './plugins.js';
import { chooseRecipient, isForAll, mayReceive, recipientOf } from './recipients.js';
import { hasSlain, summon } from './summons.js';
import { untag } from './tags.js';
import { advanceOnTrack } from './tracks.js';
import { layZone } from './zones.js';

export function applyEffects(
  fight: Fight,
  source: Creature,
  target: Creature,
  effects: readonly Effect[],
  inArea = false,
): void {
  const before = target.conditions;
  for (const effect of effects) {
    if (
      effect.recipient >= Recipient.Ally ||
      effect.guard === null ||
      guardHolds(fight, effect.guard, source, target, fight.strikeFacts, before)
    )
      deliver(fight, source, target, effect, inArea);
  }
}

function deliver(fight: Fight, source: Creature, target: Creature, effect: Effect, inArea: boolean): void {
  if (effect.recipient >= Recipient.Ally) {
    applyToOthers(fight, source, target, effect);
    return;
  }
  const victim = recipientOf(fight, source, target, effect);
  if (victim !== null) inflict(fight, source, target, victim, effect, inArea);
}

/** @rare */
function applyToOthers(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const { moment } = fight;
  const outer = moment.target;
  moment.target = target.index;
  const chosen = isForAll(effect)
    ? null
    : effect.recipient === Recipient.Anyone
      ? chooseAnyone(fight, source, target, effect)
      : chooseRecipient(fight, source, target, effect);
  for (const creature of fight.creatures) {
    if (isForAll(effect) ? mayReceive(fight, source, target, effect, creature) : creature === chosen)
      inflict(fight, source, creature, creature, effect, false);
  }
  moment.target = outer;
}

/** `target` is whom its formulas and its companions look at. */
function inflict(
  fight: Fight,
  source: Creature,
  target: Creature,
  victim: Creature,
  effect: Effect,
  inArea: boolean,
): void {
  if (isSparedBy(fight, source, victim, effect) || (effect.rises && !hasSlain(source))) return;
  if (effect.percent < 100 && fight.die(source, Purpose.Hazard, 100) > effect.percent) return;
  if (effect.check !== null && !passesCheck(fight, source, target, effect, effect.check)) return;
  if (effect.save !== null && !victim.isGone && isSavedFrom(fight, source, victim, effect, effect.save)) return;
  if (effect.duration === Duration.Instant) {
    const purpose =
      effect.operation === Operation.Heal || effect.operation === Operation.TemporaryHp
        ? Purpose.Healing
        : Purpose.ExtraDamage;
    applyEffect(fight, source, victim, effect, amountOf(fight, source, target, purpose, effect.amount), inArea);
    if (effect.companions.length > 0) applyEffects(fight, source, target, effect.companions, inArea);
  } else if (fight.rules.condition.duration.enabled) begin(fight, source, target, victim, effect, inArea);
}

function isSavedFrom(fight: Fight, source: Creature, victim: Creature, effect: Effect, { defence, dc }: Save): boolean {
  const { rule, label, keywords } = effect;
  return saveMargin(fight, victim, defence, numberOf(fight, source, victim, dc), rule, label, keywords) >= 0;
}

/** The companions of a lasting effect wait to see that it takes hold. */
function begin(
  fight: Fight,
  source: Creature,
  target: Creature,
  victim: Creature,
  effect: Effect,
  inArea: boolean,
): void {
  if (effect.operation === Operation.Swallow) swallowWhole(fight, source, victim, effect);
  else if (effect.operation === Operation.Summon) summon(fight, source, target, effect);
  else if (effect.operation === Operation.Zone) {
    // An area lays its zone once, when it has struck everyone.
    if (!inArea) layZone(fight, source, victim, effect, victim.place);
  } else if (effect.duration !== Duration.Escape || grabOn(fight, victim, source) >= 0)
    startEffect(fight, source, victim, effect, target);
}

function hurts({ operation }: Effect): boolean {
  return operation === Operation.Damage || operation === Operation.Ongoing;
}

export function isSparedBy(fight: Fight, source: Creature, victim: Creature, effect: Effect): boolean {
  const { operation, types } = effect;
  // The fallen can still burst, and be counted.
  if (victim.isGone)
    return (
      operation !== Operation.Attack &&
      operation !== Operation.Count &&
      operation !== Operation.Zone &&
      operation !== Operation.Become &&
      operation !== Operation.AllOf &&
      operation < Operation.Reroll
    );
  // A miss never hurts a minion.
  if (hurts(effect)) return victim.sheet.minion && victim !== source && (fight.strikeFacts & Fact.Missed) !== 0;
  return operation !== Operation.Resist && types !== 0 && (types & ~(victim.sheet.resistances?.immune ?? 0)) === 0;
}

export function applyOwnEffects(fight: Fight, source: Creature, effects: readonly Effect[]): void {
  applyEffects(fight, source, source, effects);
}

function applyEffect(
  fight: Fight,
  source: Creature,
  target: Creature,
  effect: Effect,
  amount: number,
  inArea: boolean,
): void {
  const { house, diseases } = fight.program;
  switch (effect.operation) {
    case Operation.Damage:
    case Operation.ConDamage:
      if (amount > 0) target.hurtBy = source.index;
      harm(fight, source, target, effect, Math.max(0, amount));
      break;
    case Operation.Heal:
      restore(fight, source, target, effect, amount);
      break;
    case Operation.TemporaryHp:
      gainTemporaryHp(fight, target, amount, -1);
      break;
    case Operation.Condition:
      knockProne(fight, target);
      break;
    // These always last, and so never come here.
    case Operation.Ongoing:
    case Operation.Modifier:
    case Operation.ConBoost:
    case Operation.Delay:
    case Operation.Stance:
    case Operation.Resist:
    case Operation.Zone:
    case Operation.Summon:
    case Operation.Swallow:
    case Operation.Tag:
    case Operation.Unhealable:
      break;
    case Operation.Untag:
      untag(fight, target, effect.tag, amount);
      break;
    case Operation.OneOf: {
      const part = choosePart(fight, source, target, effect);
      if (part !== null) deliver(fight, source, target, part, inArea);
      break;
    }
    case Operation.AllOf:
      applyEffects(fight, source, target, effect.parts, inArea);
      break;
    case Operation.Become:
      become(fight, source, effect, amount);
      break;
    case Operation.Split:
      split(fight, source, effect);
      break;
    case Operation.LoseAction:
      loseAction(fight, target, effect, amount);
      break;
    case Operation.Release:
      release(fight, source);
      break;
    case Operation.Swap:
      stepIn(fight, source, target, effect);
      break;
    case Operation.Push:
    case Operation.Pull:
    case Operation.Slide:
      // An area that catches a rider has caught the mount too, and moves the pair by moving it.
      if (effect.operation === Operation.Slide && target.sheet.side === source.sheet.side && !inArea)
        slip(fight, target.body, effect.squares, false);
      else if (effect.afterEffects.length > 0) pushAgainst(fight, source, target, effect);
      else if ((!inArea || target.mount === null) && (fight.choices?.shoves(source, target, effect) ?? true))
        forceMove(fight, source, target, effect);
      break;
    case Operation.Attack:
      attackByEffect(fight, source, target, effect);
      break;
    case Operation.GrantAttack:
      grantAttack(fight, source, target, effect);
      break;
    case Operation.FirstAid:
      giveFirstAid(fight, target, rollCheck(fight, source), source.sheet.healSkill);
      break;
    case Operation.Expose:
      target.exposed |= 1 << effect.disease;
      fight.log?.note('disease.infection', target, `is exposed to ${diseases[effect.disease].name}`);
      break;
    case Operation.CoatWeapon:
      coatWeapon(fight, target);
      break;
    case Operation.AbilityDamage:
      damageAbility(fight, source, target, effect, Math.max(0, amount));
      break;
    case Operation.LoseSurge:
      if (amount <= 0 || target.surges === 0) break;
      target.surges = Math.max(0, target.surges - amount);
      fight.log?.note('heal.surge', target, `is down to ${target.surges} surges (${effect.label})`);
      break;
    case Operation.Trip:
      trip(fight, source, target, amount);
      break;
    case Operation.Grab:
      grab(fight, source, target, effect);
      break;
    case Operation.Shift:
      if (effect.retreats) retreat(fight, target.body, effect.squares);
      // A power that it spends an action on works in the air too.
      else slip(fight, target.body, effect.squares, true, effect.action !== Action.Free);
      break;
    case Operation.Recharge: {
      const { pool, name } = source.sheet.attacks[effect.attack];
      source.uses[pool] = Math.min(Math.max(0, source.uses[pool]) + 1, source.sheet.pools[pool]);
      fight.log?.note(effect.rule, source, `recharges ${name}`);
      break;
    }
    case Operation.Halt:
      target.body.turnFlags |= TurnFlag.Halted;
      break;
    case Operation.Flee:
      if (target.isUp) flee(fight, target, effect.rule);
      break;
    case Operation.Die:
      target.cause = effect.cause;
      target.hurtBy = source.index;
      fight.log?.afflict(source, effect.label, target);
      fight.log?.note(effect.rule, target, `is slain outright (${effect.label})`);
      setHealth(fight, target, Health.Dead, effect.rule);
      break;
    case Operation.Count:
      addToCount(fight, target, house.counters[effect.counter], amount);
      break;
    case Operation.Advance:
      advanceOnTrack(fight, target, house.tracks[effect.track], amount);
      break;
    case Operation.RollOn:
      rollOnTable(fight, source, target, house.tables[effect.table]);
      break;
    case Operation.Plugin:
      applyPluginEffect(fight, source, target, effect, amount);
      break;
    case Operation.GrantSave:
      saveAtOnce(fight, target, amount);
      break;
    case Operation.End:
      endMatching(fight, source, target, effect);
      break;
    case Operation.ExtraAction:
      grantAction(fight, target, effect);
      break;
    case Operation.Teleport:
      teleport(fight, source, target, effect);
      break;
    case Operation.Lose:
      fight.log?.afflict(source, effect.label, target);
      suffersLoss(fight, target, effect, amount);
      break;
    case Operation.Restore:
      restoreLosses(fight, target, effect, amount);
      break;
    case Operation.Reroll:
    case Operation.MakeCritical:
    case Operation.AddToRoll:
    case Operation.Cancel:
    case Operation.SetDamage:
    case Operation.BypassHp:
      changeTheMoment(fight, source, effect, amount);
      break;
    default:
      throw new Error(`no rule plays the effect ${effect.operation satisfies never}`);
  }
}

/** A push that does more where something stops it short. With no map nothing does. @rare */
function pushAgainst(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const from = target.place;
  forceMove(fight, source, target, effect);
  const moved = Math.max(Math.abs(xOf(target.place) - xOf(from)), Math.abs(yOf(target.place) - yOf(from)));
  if (fight.board !== null && moved < effect.squares) applyEffects(fight, source, target, effect.afterEffects);
}

function flee(fight: Fight, creature: Creature, rule: string): void {
  const { mount } = creature;
  setHealth(fight, creature, Health.Fled, rule);
  if (mount !== null) setHealth(fight, mount, Health.Fled, rule);
}

function harm(fight: Fight, source: Creature, target: Creature, effect: Effect, rolled: number): void {
  if (rolled === 0) return;
  const toCon = effect.operation === Operation.ConDamage;
  if (toCon && (target.sheet.feats & Feat.ImmuneToAbilityDamage) !== 0) return;

  const amount = !toCon && source !== target && isLimited(source, Limit.HalfDamage) ? rolled >> 1 : rolled;
  fight.log?.note(effect.rule, target, `takes ${amount} ${toCon ? 'Con ' : ''}damage (${effect.label})`);
  fight.log?.blame(source, effect.label, target);
  const before = target.con;
  if (toCon) {
    target.cause = effect.cause;
    fight.log?.afflict(source, effect.label, target);
    damageConstitution(fight, target, amount);
  }
  const dealt = toCon
    ? before - target.con
    : dealDamage(fight, target, amount, effect.types, Blow.Plain, effect.cause, source);
  if (dealt > 0) fight.lastHarmRound = fight.round;
}

function restore(fight: Fight, source: Creature, target: Creature, effect: Effect, rolled: number): void {
  if (effect.magical && !fight.rules.heal.magic.enabled) return;
  fight.log?.blame(source, effect.label, target);
  if (effect.spendsSurge && target.surges === 0) {
    // With no surge to spend, the dying still come round.
    if (target.hp <= 0) heal(fight, target, 1, effect.magical, 'heal.surge');
    return;
  }
  const amount = rolled + (effect.spendsSurge ? spendSurge(fight, target) : 0);
  heal(fight, target, amount, effect.magical, effect.spendsSurge ? 'heal.surge' : 'heal.magic');
}
