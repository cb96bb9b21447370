import { Purpose } from '../dice/keyed.js';
import { lowestBit } from '../grid/whole.js';
import { Condition } from '../model/condition.js';
import { type Creature, Slot } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Duration, type Effect, Operation, Stat } from '../model/power.js';
import { Nobody } from '../model/program.js';
import { savingThrow } from './checks.js';
import { refreshConditions } from './conditions.js';
import { changeConstitution } from './constitution.js';
import { Blow, dealDamage } from './damage.js';
import { applyEffects } from './effects.js';
import { checkAloft } from './flight.js';
import { lastingModifier } from './stacking.js';

export function effectIn(fight: Fight, creature: Creature, slot: number): Effect {
  return fight.program.effects[creature.slots[slot * Slot.Stride + Slot.Effect]];
}

export function sourceIn(fight: Fight, creature: Creature, slot: number): Creature {
  return fight.creatures[creature.slots[slot * Slot.Stride + Slot.Source]];
}

/** The slot that holds this effect, or the first free one. */
function slotFor(creature: Creature, effect: Effect): number {
  let slot = 0;
  while (slot < creature.effectCount && creature.slots[slot * Slot.Stride + Slot.Effect] !== effect.id) slot++;
  return slot;
}

export function isUnder(creature: Creature, effect: Effect): boolean {
  return slotFor(creature, effect) < creature.effectCount;
}

/** The stance that it is in, from 1, or 0. */
export function stanceOf(fight: Fight, creature: Creature): number {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const { operation, amount } = effectIn(fight, creature, slot);
    if (operation === Operation.Stance) return amount;
  }
  return 0;
}

function leaveOtherStances(fight: Fight, creature: Creature, stance: Effect): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    if (effect.operation === Operation.Stance && effect !== stance) endEffect(fight, creature, slot);
  }
}

/** The first slot that a move action would free, or -1. */
export function slotToShakeOff(fight: Fight, creature: Creature): number {
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (effectIn(fight, creature, slot).duration === Duration.Effort) return slot;
  return -1;
}

/** Starts an effect, or renews it: an effect never stacks with itself. */
export function sustain(fight: Fight, source: Creature, target: Creature, effect: Effect): void {
  if (effect.operation === Operation.Condition && (effect.amount & target.immuneConditions) !== 0) return;
  const isMark = effect.operation === Operation.Condition && effect.amount === Condition.Marked;
  if (isMark) dropMarks(fight, target);
  if (effect.operation === Operation.Stance) leaveOtherStances(fight, target, effect);
  const slot = slotFor(target, effect);
  const isNew = slot === target.effectCount;
  if (isNew) {
    if (slot === fight.program.effectSlots) {
      fight.log?.note('condition.duration', target, `escapes ${effect.label}, at the limit of ${slot} lasting effects`);
      return;
    }
    target.effectCount++;
    fight.lastingEffects++;
  }
  // The end of a turn that is already under way is not the end of the next one.
  const turns =
    effect.turnDice === null ? effect.turns : Math.max(1, fight.roll(source, Purpose.Recharge, effect.turnDice));
  const waitsFor = effect.duration === Duration.SourceTurnEnd ? source : target;
  const endsATurn = effect.duration === Duration.SourceTurnEnd || effect.duration === Duration.TargetTurnEnd;
  target.slots[slot * Slot.Stride + Slot.Effect] = effect.id;
  target.slots[slot * Slot.Stride + Slot.Source] = source.index;
  target.slots[slot * Slot.Stride + Slot.TurnsLeft] = turns + (endsATurn && isActing(fight, waitsFor) ? 1 : 0);
  if (isMark) target.markedBy = source.index;
  fight.log?.note(
    'condition.duration',
    target,
    `gains ${describeEffect(fight, effect)}, ${describeDuration(effect.duration, turns)}`,
  );
  if (effect.operation === Operation.Condition) refreshConditions(fight, target);
  if (effect.operation === Operation.ConBoost && isNew) changeConstitution(fight, target, effect.amount);
  if (effect.stat === Stat.Ac) refreshWard(fight, target);
  if (target.airways !== null) checkAloft(fight, target);
  if (effect.companions.length > 0) applyEffects(fight, source, target, effect.companions);
}

function refreshWard(fight: Fight, creature: Creature): void {
  if (fight.rules.damage.armour.enabled) creature.ward = lastingModifier(fight, creature, Stat.Ac, 0);
}

function isActing(fight: Fight, creature: Creature): boolean {
  return fight.active === creature.index || (creature.sheet.isMount && fight.active === creature.sheet.partner);
}

function dropMarks(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    const effect = effectIn(fight, creature, slot);
    if (effect.operation === Operation.Condition && effect.amount === Condition.Marked) release(fight, creature, slot);
  }
}

function release(fight: Fight, creature: Creature, slot: number): void {
  const last = --creature.effectCount;
  fight.lastingEffects--;
  for (let field = 0; field < Slot.Stride; field++) {
    creature.slots[slot * Slot.Stride + field] = creature.slots[last * Slot.Stride + field];
  }
}

function end(fight: Fight, creature: Creature, slot: number): void {
  const effect = effectIn(fight, creature, slot);
  release(fight, creature, slot);
  fight.log?.note('condition.duration', creature, `loses ${describeEffect(fight, effect)}`);
  if (effect.operation === Operation.Condition) refreshConditions(fight, creature);
  if (effect.operation === Operation.ConBoost) changeConstitution(fight, creature, -effect.amount);
  if (effect.stat === Stat.Ac) refreshWard(fight, creature);
}

/** Ends what is tied to an effect that has ended. It waits for the end of a pass over the slots, since it reorders them. */
function dropOrphans(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const { duration, subject } = effectIn(fight, creature, slot);
    if (duration === Duration.Tied && !isUnder(creature, fight.program.effects[subject])) end(fight, creature, slot);
  }
}

export function endEffect(fight: Fight, creature: Creature, slot: number): void {
  endWithAfterEffects(fight, creature, slot, effectIn(fight, creature, slot).afterEffects, false);
  dropOrphans(fight, creature);
}

function endWithAfterEffects(
  fight: Fight,
  creature: Creature,
  slot: number,
  next: readonly Effect[],
  turnIsOver: boolean,
): void {
  const source = sourceIn(fight, creature, slot);
  end(fight, creature, slot);
  if (next.length === 0) return;
  // A turn whose end has been counted is no longer under way, so what follows must not wait it out.
  const { active } = fight;
  if (turnIsOver) fight.active = Nobody.Index;
  applyEffects(fight, source, creature, next);
  fight.active = active;
}

export function dropAllEffects(fight: Fight, creature: Creature): void {
  fight.lastingEffects -= creature.effectCount;
  creature.effectCount = 0;
  creature.markedBy = Nobody.Index;
}

/** Only what a saving throw ends, or what has yet to come due, outlasts the fight. */
export function endTimedEffects(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0 && !creature.isGone; slot--) {
    const { duration, operation } = effectIn(fight, creature, slot);
    if (duration !== Duration.SaveEnds && duration !== Duration.Tied && operation !== Operation.Delay)
      end(fight, creature, slot);
  }
  dropOrphans(fight, creature);
}

/** Counts down the effects that wait for this edge of a creature's turn. */
export function expireEffects(fight: Fight, actor: Creature, duration: Duration): void {
  const ownEdge = duration === Duration.SourceTurnEnd ? Duration.TargetTurnEnd : Duration.TargetTurnStart;
  let expired = false;
  for (const creature of fight.creatures) {
    for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
      const effect = effectIn(fight, creature, slot);
      const due =
        effect.duration === duration
          ? creature.slots[slot * Slot.Stride + Slot.Source] === actor.index
          : effect.duration === ownEdge && creature === actor;
      if (due && --creature.slots[slot * Slot.Stride + Slot.TurnsLeft] <= 0) expired = true;
    }
  }
  if (!expired) return;
  // Ending comes after all the counting, so that an after-effect is not counted down as it starts.
  for (const creature of fight.creatures) {
    for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
      if (slot >= creature.effectCount || creature.slots[slot * Slot.Stride + Slot.TurnsLeft] > 0) continue;
      const { afterEffects } = effectIn(fight, creature, slot);
      endWithAfterEffects(fight, creature, slot, afterEffects, duration === Duration.SourceTurnEnd);
    }
    dropOrphans(fight, creature);
  }
}

export function rollToEndEffects(fight: Fight, creature: Creature): void {
  // Going backwards, an effect that a save brings on lands in a slot already passed.
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    if (effect.duration !== Duration.SaveEnds) continue;
    if (savingThrow(fight, creature, Purpose.Save, 'condition.duration', fight.rules.condition.duration.save_dc)) {
      endWithAfterEffects(fight, creature, slot, effect.afterEffects, true);
    } else if (effect.worsened.length > 0) {
      endWithAfterEffects(fight, creature, slot, effect.worsened, true);
    }
  }
  dropOrphans(fight, creature);
}

export function takeOngoingDamage(fight: Fight, creature: Creature): void {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.operation !== Operation.Ongoing || !isWorstOfItsType(fight, creature, slot)) continue;
    fight.log?.note('damage.ongoing', creature, `suffers ${describeEffect(fight, effect)}`);
    fight.log?.blame(sourceIn(fight, creature, slot), effect.label, creature);
    if (dealDamage(fight, creature, effect.amount, effect.types, Blow.Plain, effect.cause) > 0) {
      fight.lastHarmRound = fight.round;
      fight.lastDeedRound = fight.round;
    }
  }
}

function isWorstOfItsType(fight: Fight, creature: Creature, slot: number): boolean {
  const { amount, types } = effectIn(fight, creature, slot);
  for (let other = 0; other < creature.effectCount; other++) {
    const rival = effectIn(fight, creature, other);
    if (rival.operation !== Operation.Ongoing || rival.types !== types) continue;
    if (rival.amount > amount || (rival.amount === amount && other < slot)) return false;
  }
  return true;
}

const STAT_WORDS = ['attacks', 'damage', 'defences', 'AC', 'saves', 'Fortitude', 'Reflex', 'Will'];

function describeEffect(fight: Fight, effect: Effect): string {
  const signed = `${effect.amount < 0 ? '' : '+'}${effect.amount}`;
  if (effect.operation === Operation.Ongoing) return `ongoing ${effect.amount} (${effect.label})`;
  if (effect.operation === Operation.Stance) return `the stance ${effect.label}`;
  if (effect.operation === Operation.Delay) return `the threat of ${effect.label}`;
  if (effect.operation === Operation.ConBoost) return `${signed} Con (${effect.label})`;
  if (effect.operation === Operation.Modifier) return `${signed} to ${STAT_WORDS[effect.stat]} (${effect.label})`;
  return `${fight.program.conditions[lowestBit(effect.amount)].name} (${effect.label})`;
}

function describeDuration(duration: Duration, turns: number): string {
  if (duration === Duration.Escape) return 'until it escapes';
  if (duration === Duration.Effort) return 'until it spends a move action';
  if (duration === Duration.Tied) return 'while that lasts';
  if (duration === Duration.SaveEnds) return 'save ends';
  if (duration === Duration.Encounter) return 'for the encounter';
  return turns === 1 ? 'for a round' : `for ${turns} rounds`;
}
