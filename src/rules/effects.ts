import { Purpose } from '../dice/keyed.js';
import { Condition, Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { type Effect, Operation, Situation } from '../model/power.js';
import { makeAttack } from './attack.js';
import { canReact, isLimited } from './conditions.js';
import { damageConstitution } from './constitution.js';
import { Blow, dealDamage } from './damage.js';
import { giveFirstAid } from './first-aid.js';
import { forceMove } from './forced.js';
import { gainTemporaryHp, heal, spendSurge } from './healing.js';
import { sustain } from './lasting.js';
import { coatWeapon } from './poison.js';
import { reachTo } from './position.js';
import { knockProne } from './prone.js';

/** How deep attacks may set off further attacks. */
export const MAX_TRIGGER_DEPTH = 16;

export function applyEffects(
  fight: Fight,
  source: Creature,
  target: Creature,
  effects: readonly Effect[],
  inArea = false,
): void {
  for (const effect of effects) applyEffect(fight, source, effect.onSelf ? source : target, effect, inArea);
}

export function applyOwnEffects(fight: Fight, source: Creature, effects: readonly Effect[]): void {
  applyEffects(fight, source, source, effects);
}

function applyEffect(fight: Fight, source: Creature, target: Creature, effect: Effect, inArea: boolean): void {
  if (target.isDead) return;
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
      if (effect.operation === Operation.Condition && effect.amount === Condition.Prone) knockProne(fight, target);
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
  }
}

function harm(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  const rolled = Math.max(0, fight.roll(source, Purpose.ExtraDamage, effect.dice));
  const toCon = effect.operation === Operation.ConDamage;
  const amount = !toCon && source !== target && isLimited(source, Limit.HalfDamage) ? rolled >> 1 : rolled;
  fight.log?.note(effect.rule, target, `takes ${amount} ${toCon ? 'Con ' : ''}damage (${effect.label})`);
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
  if (effect.spendsSurge && target.surges === 0) {
    // With no surge to spend, the dying still come round.
    if (target.hp <= 0) heal(fight, target, 1, effect.magical, 'heal.surge');
    return;
  }
  const amount =
    fight.roll(source, Purpose.Healing, effect.dice) + (effect.spendsSurge ? spendSurge(fight, target) : 0);
  heal(fight, target, amount, effect.magical, effect.spendsSurge ? 'heal.surge' : 'heal.magic');
}

function freeAttack(fight: Fight, attacker: Creature, target: Creature, attack: number): void {
  if (!target.isUp || !attacker.isUp || isLimited(attacker, Limit.NoActions)) return;
  if (++fight.triggerDepth > MAX_TRIGGER_DEPTH) {
    throw new Error(`${attacker.sheet.name}'s attacks set each other off more than ${MAX_TRIGGER_DEPTH} deep`);
  }
  makeAttack(fight, attacker, attacker.sheet.attacks[attack], target, Situation.Free);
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
    best = ally;
    hardest = basic.damage.meanHundredths;
  }
  return best;
}

function grantAttack(fight: Fight, leader: Creature, target: Creature): void {
  const ally = bestPlacedAlly(fight, leader, target);
  if (ally?.sheet.basic) freeAttack(fight, ally, target, ally.sheet.attacks.indexOf(ally.sheet.basic));
}
