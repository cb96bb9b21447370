import { Purpose } from '../dice/keyed.js';
import { Condition, Health, Limit } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Ability, Chain, Duration, type Effect, Mode, Operation, Situation } from '../model/power.js';
import { Feat } from '../model/program.js';
import { damageAbility } from './abilities.js';
import { makeAreaAttack } from './area.js';
import { makeAttack } from './attack.js';
import { saveMargin } from './checks.js';
import { canReact, isLimited } from './conditions.js';
import { damageConstitution } from './constitution.js';
import { addToCount, rollOnTable } from './counters.js';
import { Blow, dealDamage } from './damage.js';
import { giveFirstAid } from './first-aid.js';
import { forceMove } from './forced.js';
import { grabOn, takesHold, trip } from './grab.js';
import { guardHolds } from './guards.js';
import { gainTemporaryHp, heal, spendSurge } from './healing.js';
import { setHealth } from './health.js';
import { sustain } from './lasting.js';
import { slip } from './movement.js';
import { applyPluginEffect } from './plugins.js';
import { coatWeapon } from './poison.js';
import { isWalledFrom, reachTo } from './position.js';
import { knockProne } from './prone.js';
import { advanceOnTrack } from './tracks.js';

export function applyEffects(
  fight: Fight,
  source: Creature,
  target: Creature,
  effects: readonly Effect[],
  inArea = false,
): void {
  const before = target.conditions;
  for (const effect of effects) {
    if (effect.guard !== null && !guardHolds(fight, effect.guard, source, target, fight.strikeFacts, before)) continue;
    const victim = effect.onSelf ? source : target;
    if (shrugsOff(fight, victim, effect)) continue;
    applyEffect(fight, source, victim, effect, inArea);
    // Those of a lasting effect wait to see that it takes hold.
    if (effect.duration === Duration.Instant && effect.companions.length > 0)
      applyEffects(fight, source, target, effect.companions, inArea);
  }
}

function shrugsOff(fight: Fight, victim: Creature, { operation, types, save, rule, label }: Effect): boolean {
  // The fallen can still burst, and be counted.
  if (victim.isGone) return operation !== Operation.Attack && operation !== Operation.Count;
  const hurts = operation === Operation.Damage || operation === Operation.Ongoing;
  if (!hurts && types !== 0 && (types & ~(victim.sheet.resistances?.immune ?? 0)) === 0) return true;
  return save !== null && saveMargin(fight, victim, save, rule, label) >= 0;
}

export function applyOwnEffects(fight: Fight, source: Creature, effects: readonly Effect[]): void {
  applyEffects(fight, source, source, effects);
}

function applyEffect(fight: Fight, source: Creature, target: Creature, effect: Effect, inArea: boolean): void {
  switch (effect.operation) {
    case Operation.Damage:
    case Operation.ConDamage:
      harm(fight, source, target, effect);
      break;
    case Operation.Heal:
      restore(fight, source, target, effect);
      break;
    case Operation.TemporaryHp:
      gainTemporaryHp(fight, target, fight.roll(source, Purpose.Healing, effect.dice));
      break;
    case Operation.Condition:
    case Operation.Ongoing:
    case Operation.Modifier:
    case Operation.ConBoost:
    case Operation.Delay:
    case Operation.Stance:
      if (effect.operation === Operation.Condition && effect.amount === Condition.Prone) knockProne(fight, target);
      else if (effect.duration === Duration.Escape && grabOn(fight, target, source) < 0) break;
      else if (fight.rules.condition.duration.enabled) sustain(fight, source, target, effect);
      break;
    case Operation.Push:
    case Operation.Pull:
    case Operation.Slide:
      // An area that catches a rider has caught the mount too, and moves the pair by moving it.
      if (!inArea || target.mount === null) forceMove(fight, source, target, effect);
      break;
    case Operation.Attack:
      freeAttack(fight, source, target, effect.amount);
      break;
    case Operation.GrantAttack:
      grantAttack(fight, source, target);
      break;
    case Operation.FirstAid:
      giveFirstAid(fight, target, fight.die(source, Purpose.Check, 20), source.sheet.healSkill);
      break;
    case Operation.Expose:
      target.exposed |= 1 << effect.amount;
      fight.log?.note('disease.infection', target, `is exposed to ${fight.program.diseases[effect.amount].name}`);
      break;
    case Operation.CoatWeapon:
      coatWeapon(fight, target);
      break;
    default:
      applyRareEffect(fight, source, target, effect);
  }
}

function applyRareEffect(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const { house, effects } = fight.program;
  switch (effect.operation) {
    case Operation.AbilityDamage:
      sap(fight, source, target, effect);
      break;
    case Operation.LoseSurge:
      target.surges = Math.max(0, target.surges - effect.amount);
      fight.log?.note('heal.surge', target, `is down to ${target.surges} surges (${effect.label})`);
      break;
    case Operation.Trip:
      trip(fight, source, target, effect.amount);
      break;
    case Operation.Grab:
      if (takesHold(fight, source, target)) sustain(fight, source, target, effects[effect.subject]);
      break;
    case Operation.Shift:
      slip(fight, source.body, effect.amount);
      break;
    case Operation.Recharge:
      source.uses[source.sheet.attacks[effect.amount].pool] = 1;
      fight.log?.note(effect.rule, source, `recharges ${source.sheet.attacks[effect.amount].name}`);
      break;
    case Operation.Halt:
      target.body.turnFlags |= TurnFlag.Halted;
      break;
    case Operation.Flee:
      if (target.isUp) flee(fight, target, effect.rule);
      break;
    case Operation.Die:
      target.cause = effect.cause;
      setHealth(fight, target, Health.Dead, effect.rule);
      break;
    case Operation.Count:
      addToCount(fight, target, house.counters[effect.subject], effect.amount);
      break;
    case Operation.Advance:
      advanceOnTrack(fight, target, house.tracks[effect.subject], effect.amount);
      break;
    case Operation.RollOn:
      rollOnTable(fight, source, target, house.tables[effect.subject]);
      break;
    case Operation.Plugin:
      applyPluginEffect(fight, source, target, effect);
      break;
  }
}

function flee(fight: Fight, creature: Creature, rule: string): void {
  const { mount } = creature;
  setHealth(fight, creature, Health.Fled, rule);
  if (mount !== null) setHealth(fight, mount, Health.Fled, rule);
}

function sap(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  if ((target.sheet.feats & Feat.ImmuneToAbilityDamage) !== 0) return;
  const amount = Math.max(0, fight.roll(source, Purpose.ExtraDamage, effect.dice));
  fight.log?.note(
    effect.rule,
    target,
    `takes ${amount} ${effect.amount === Ability.Strength ? 'Str' : 'Dex'} damage (${effect.label})`,
  );
  damageAbility(fight, target, effect.amount, amount, effect.subject);
}

function harm(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const toCon = effect.operation === Operation.ConDamage;
  if (toCon && (target.sheet.feats & Feat.ImmuneToAbilityDamage) !== 0) return;
  const rolled = Math.max(0, fight.roll(source, Purpose.ExtraDamage, effect.dice));
  const amount = !toCon && source !== target && isLimited(source, Limit.HalfDamage) ? rolled >> 1 : rolled;
  fight.log?.note(effect.rule, target, `takes ${amount} ${toCon ? 'Con ' : ''}damage (${effect.label})`);
  fight.log?.blame(source, effect.label, target);
  const before = target.con;
  if (toCon) {
    target.cause = effect.cause;
    damageConstitution(fight, target, amount);
  }
  const dealt = toCon ? before - target.con : dealDamage(fight, target, amount, effect.types, Blow.Plain, effect.cause);
  if (dealt > 0) fight.lastHarmRound = fight.round;
}

function restore(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  if (effect.magical && !fight.rules.heal.magic.enabled) return;
  fight.log?.blame(source, effect.label, target);
  if (effect.spendsSurge && target.surges === 0) {
    // With no surge to spend, the dying still come round.
    if (target.hp <= 0) heal(fight, target, 1, effect.magical, 'heal.surge');
    return;
  }
  const amount =
    fight.roll(source, Purpose.Healing, effect.dice) + (effect.spendsSurge ? spendSurge(fight, target) : 0);
  heal(fight, target, amount, effect.magical, effect.spendsSurge ? 'heal.surge' : 'heal.magic');
}

/** With nobody named but its user, it goes wherever it does most. Only an area can come from one who has just fallen. */
function freeAttack(fight: Fight, attacker: Creature, named: Creature, attack: number): void {
  const power = attacker.sheet.attacks[attack];
  const isArea = power.mode === Mode.Area;
  if (attacker.isUp ? isLimited(attacker, Limit.NoActions) : !isArea || attacker.health === Health.Fled) return;
  const { choices } = fight;
  const target = isArea
    ? choices?.aimArea(attacker, power)
    : named === attacker
      ? choices?.nextTarget(attacker, power)
      : named;
  if (!target || !(isArea || target.isUp)) return;
  if (fight.triggerDepth === 0) fight.chained = 0;
  if (fight.triggerDepth === Chain.Depth || fight.chained === Chain.Attacks) {
    fight.log?.note('turn.actions', attacker, `loses ${power.name}, at the limit of a chain of attacks`);
    return;
  }
  fight.chained++;
  fight.triggerDepth++;
  if (isArea) makeAreaAttack(fight, attacker, power, fight.aim, target);
  else makeAttack(fight, attacker, power, target, Situation.Free);
  fight.triggerDepth--;
}

/** The ally in reach whose basic attack hits hardest. */
export function bestPlacedAlly(fight: Fight, leader: Creature, target: Creature): Creature | null {
  let best: Creature | null = null;
  let hardest = 0;
  for (const ally of leader.allies) {
    const { basic, isMount, sharesActions } = ally.sheet;
    if (ally === leader || basic === null || (isMount && sharesActions) || !canReact(ally)) continue;
    if (basic.damage.meanHundredths <= hardest || reachTo(fight, ally.place, target) > basic.range) continue;
    if (isWalledFrom(fight, ally.place, target.place)) continue;
    best = ally;
    hardest = basic.damage.meanHundredths;
  }
  return best;
}

function grantAttack(fight: Fight, leader: Creature, target: Creature): void {
  const ally = bestPlacedAlly(fight, leader, target);
  if (ally?.sheet.basic) freeAttack(fight, ally, target, ally.sheet.attacks.indexOf(ally.sheet.basic));
}
