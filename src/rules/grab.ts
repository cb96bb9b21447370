import { Purpose } from '../dice/keyed.js';
import { Condition, Limit } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import { Skill } from '../model/field.js';
import type { Fight } from '../model/fight.js';
import { Action, Defence, Duration } from '../model/power.js';
import { Feat } from '../model/program.js';
import type { RuleId } from '../model/rulebook/rule-set.js';
import { pay } from './actions.js';
import { checkBonus, checkMargin } from './checks.js';
import { has, isLimited } from './conditions.js';
import { abilityModifier } from './constitution.js';
import { effectIn, endEffect, sourceIn } from './lasting.js';
import { reachTo } from './position.js';
import { knockProne } from './prone.js';

const MEDIUM = 4;

/** A tie leaves things as they are. */
export function winsOpposed(
  fight: Fight,
  rule: RuleId,
  deed: string,
  actor: Creature,
  bonus: number,
  rival: Creature,
  rivalBonus: number,
): boolean {
  const against = fight.die(rival, Purpose.Check, 20) + rivalBonus + 1;
  const natural = fight.die(actor, Purpose.Check, 20);
  const wins = natural + bonus >= against;
  fight.log?.beginRoll();
  fight.log?.roll(
    rule,
    actor,
    `tries to ${deed} ${rival.sheet.name}, and ${wins ? 'succeeds' : 'fails'}`,
    natural,
    natural + bonus,
    against,
  );
  return wins;
}

export function trip(fight: Fight, source: Creature, target: Creature, bonus: number): void {
  const { enabled, per_size } = fight.rules.attack.grab;
  const { str, dexModifier, size, feats } = target.sheet;
  if (!enabled || has(target, Condition.Prone) || (feats & Feat.ImmuneToTrips) !== 0) return;
  const footing = Math.max(abilityModifier(str), dexModifier) + per_size * (size - MEDIUM);
  if (winsOpposed(fight, 'attack.grab', 'trip', source, bonus, target, footing)) knockProne(fight, target);
}

/** Whether a hit that can grab does. */
export function takesHold(fight: Fight, source: Creature, target: Creature): boolean {
  const { enabled, opposed } = fight.rules.attack.grab;
  if (!enabled || !opposed || !target.isUp || grabOn(fight, target, source) >= 0) return enabled;
  return winsOpposed(fight, 'attack.grab', 'hold', source, source.sheet.grapple, target, target.sheet.grapple);
}

/** The first slot that lasts until the creature escapes this holder, or any; or else -1. */
export function grabOn(fight: Fight, creature: Creature, holder: Creature | null = null): number {
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (
      effectIn(fight, creature, slot).duration === Duration.Escape &&
      (holder === null || sourceIn(fight, creature, slot) === holder)
    )
      return slot;
  return -1;
}

export function escapeAction(fight: Fight): Action {
  return fight.rules.attack.grab.opposed ? Action.Standard : Action.Move;
}

export function tryToEscape(fight: Fight, creature: Creature): void {
  const slot = grabOn(fight, creature);
  if (slot < 0) throw new Error(`${creature.sheet.name} is not held`);
  pay(creature, escapeAction(fight));
  creature.turnFlags |= TurnFlag.TriedEscape;
  const holder = sourceIn(fight, creature, slot);
  if (!breaksFree(fight, creature, holder)) return;
  for (let held = grabOn(fight, creature, holder); held >= 0; held = grabOn(fight, creature, holder))
    endEffect(fight, creature, held);
}

function breaksFree(fight: Fight, creature: Creature, holder: Creature): boolean {
  if (fight.rules.attack.grab.opposed)
    return winsOpposed(fight, 'attack.grab', 'escape', creature, creature.sheet.grapple, holder, holder.sheet.grapple);
  const { defences } = holder.sheet;
  const base = fight.rules.check.defences.enabled ? 0 : 10;
  const byForce =
    checkBonus(creature, Skill.Athletics) - defences[Defence.Fortitude] >=
    checkBonus(creature, Skill.Acrobatics) - defences[Defence.Reflex];
  const dc = base + defences[byForce ? Defence.Fortitude : Defence.Reflex];
  return (
    checkMargin(
      fight,
      creature,
      byForce ? Skill.Athletics : Skill.Acrobatics,
      dc,
      'attack.grab',
      `tries to escape ${holder.sheet.name}`,
    ) >= 0
  );
}

/** A hold ends once the holder is down, senseless or out of reach. */
export function loosenGrabs(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const { duration, subject: reach } = effectIn(fight, creature, slot);
    if (duration !== Duration.Escape) continue;
    const holder = sourceIn(fight, creature, slot);
    if (!holder.isUp || isLimited(holder, Limit.NoActions) || reachTo(fight, holder.place, creature) > reach)
      endEffect(fight, creature, slot);
  }
}
