import { Purpose } from '../../dice/keyed.js';
import { Cause, Condition, Health, Limit } from '../../program/condition.js';
import { type Break, Duration, type Effect, MostDamage, Operation } from '../../program/power.js';
import { Nobody } from '../../program/program.js';
import { Borne, type Creature, Slot } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountOf, numberOf } from '../amounts.js';
import { comeOut } from '../attack/swallow.js';
import { saveMargin } from '../checks.js';
import { changeConstitution } from '../health/constitution.js';
import { Blow, dealDamage } from '../health/damage.js';
import { gainTemporaryHp, isSourceOfTemporaryHp } from '../health/healing.js';
import { limitsOf, setHealth, succumb } from '../health/health.js';
import { checkAloft, setDown } from '../movement/flight.js';
import { isLimited, refreshConditions } from './conditions.js';
import { applyEffects } from './effects.js';
import { refreshModifier } from './stacking.js';
import { describeDuration, describeEffect } from './words.js';
import { liftZone } from './zones.js';

export function effectIn(fight: Fight, creature: Creature, slot: number): Effect {
  return fight.program.effects[creature.slots[slot * Slot.Stride + Slot.Effect]];
}

export function sourceIn(fight: Fight, creature: Creature, slot: number): Creature {
  return fight.creatures[creature.slots[slot * Slot.Stride + Slot.Source]];
}

export function isEnemySpell(fight: Fight, onlooker: Creature, bearer: Creature, slot: number): boolean {
  return (
    effectIn(fight, bearer, slot).cause === Cause.Spell &&
    sourceIn(fight, bearer, slot).sheet.side !== onlooker.sheet.side
  );
}

export function amountIn(creature: Creature, slot: number): number {
  return creature.slots[slot * Slot.Stride + Slot.Amount];
}

/** The slot that holds this effect, from this step of a day or an earlier one, or else the first free slot. */
export function slotFor(creature: Creature, { id, carriedId }: Effect): number {
  let slot = 0;
  for (; slot < creature.effectCount; slot++) {
    const held = creature.slots[slot * Slot.Stride + Slot.Effect];
    if (held === id || held === carriedId) break;
  }
  return slot;
}

export function isUnder(creature: Creature, effect: Effect): boolean {
  const mayBe = (creature.effectBits & ((1 << effect.id) | (1 << effect.carriedId))) !== 0;
  return mayBe && slotFor(creature, effect) < creature.effectCount;
}

export function isEndedBySave({ duration, endsOn }: Effect): boolean {
  return duration === Duration.SaveEnds || endsOn !== null;
}

/** The stance that it is in, from 1, or 0. */
export function stanceOf(fight: Fight, creature: Creature): number {
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const { stance } = effectIn(fight, creature, slot);
    if (stance !== 0) return stance;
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

/** Starts an effect, or renews it: an effect never stacks with itself. `aimedAt` is the target of its formulas. */
export function startEffect(
  fight: Fight,
  source: Creature,
  target: Creature,
  effect: Effect,
  aimedAt: Creature = target,
): void {
  if ((effect.condition & target.immuneConditions) !== 0) return;
  const rolled = amountOf(fight, source, aimedAt, Purpose.Recharge, effect.turns);
  const burning = effect.grows > 0 ? takeOverOngoing(fight, target, effect) : 0;
  const isTemporaryHp = effect.operation === Operation.TemporaryHp;
  const purpose = isTemporaryHp ? Purpose.Healing : Purpose.ExtraDamage;
  const amount = burning > 0 ? burning + effect.grows : amountOf(fight, source, aimedAt, purpose, effect.amount);
  const isNothing =
    effect.operation === Operation.Ongoing ? amount <= 0 : effect.operation === Operation.Modifier && amount === 0;
  if ((rolled <= 0 && effect.turns.terms.length === 0) || (isNothing && effect.companions.length === 0)) return;
  const isMark = effect.condition === Condition.Marked;
  if (isMark) dropMarks(fight, target);
  if (effect.operation === Operation.Stance) leaveOtherStances(fight, target, effect);
  const slot = slotFor(target, effect);
  const isNew = slot === target.effectCount;
  if (isNew) {
    if (slot === fight.program.effectSlots) {
      fight.log?.note('condition.duration', target, `escapes ${effect.label}, at the limit of ${slot} lasting effects`);
      return;
    }
    takeSlot(fight, target);
  }
  // The end of a turn that is already under way is not the end of the next one.
  const turns = Math.max(1, rolled);
  const waitsFor = clockOf(fight, source, target, effect.duration);
  const endsATurn = effect.duration === Duration.SourceTurnEnd || effect.duration === Duration.TargetTurnEnd;
  setEffect(target, slot, effect);
  target.slots[slot * Slot.Stride + Slot.Source] = source.index;
  target.slots[slot * Slot.Stride + Slot.TurnsLeft] = turns + (endsATurn && isActing(fight, waitsFor) ? 1 : 0);
  setClock(fight, target, slot, waitsFor);
  if (!isNew && effect.addsUp)
    target.slots[slot * Slot.Stride + Slot.Amount] = Math.min(amountIn(target, slot) + amount, MostDamage.Taken);
  else if (isNew || !(isTemporaryHp || effect.operation === Operation.ConBoost))
    target.slots[slot * Slot.Stride + Slot.Amount] = isTemporaryHp ? 0 : amount;
  if (isMark) target.markedBy = source.index;
  if (!isNothing)
    fight.log?.note(
      'condition.duration',
      target,
      `gains ${describeEffect(fight, effect, amount)}, ${describeDuration(effect, turns)}`,
    );
  if (effect.operation === Operation.ConBoost && isNew) changeConstitution(fight, target, amount);
  if (isTemporaryHp) gainTemporaryHp(fight, target, amount, slot);
  takeHold(fight, target, effect);
  const limits = limitsOf(fight, effect);
  if ((limits & Limit.Helpless) !== 0) fight.log?.afflict(source, effect.label, target);
  if ((limits & Limit.Lasting) !== 0 && effect.duration === Duration.Encounter) {
    setHealth(fight, target, Health.Lost, 'condition.effects');
    return;
  }
  if ((limits & Limit.Helpless) !== 0) succumb(fight, target, 'condition.effects');
  if (effect.companions.length > 0) applyEffects(fight, source, target, effect.companions);
}

function takeHold(fight: Fight, creature: Creature, effect: Effect): void {
  refreshModifier(fight, creature, effect);
  if (effect.condition !== 0) refreshConditions(fight, creature);
  if (isLimited(creature, Limit.NoFlight)) setDown(fight, creature);
  if (creature.airways !== null) checkAloft(fight, creature);
}

/** Its number among the effects that a day carries from step to step, or -1. */
export function carriedAs({ program }: Fight, { id }: Effect): number {
  return id < program.carried.length ? program.carried[id] : -1;
}

/** Puts back an effect of an earlier step. Whoever gave it is gone, so its bearer stands as its source. @rare */
export function resumeEffect(fight: Fight, creature: Creature, effect: Effect, amount: number): void {
  if (creature.effectCount === fight.program.effectSlots) return;
  const slot = takeSlot(fight, creature);
  const start = slot * Slot.Stride;
  setEffect(creature, slot, effect);
  creature.slots[start + Slot.Source] = creature.index;
  creature.slots[start + Slot.TurnsLeft] = 1;
  setClock(fight, creature, slot, creature);
  creature.slots[start + Slot.Amount] = amount;
  if (effect.operation === Operation.ConBoost) changeConstitution(fight, creature, amount, false);
  takeHold(fight, creature, effect);
}

/** Takes off an effect that has not ended, and so is not told of. @rare */
export function suspendEffect(fight: Fight, creature: Creature, slot: number): void {
  if (effectIn(fight, creature, slot).operation === Operation.ConBoost)
    changeConstitution(fight, creature, -amountIn(creature, slot), false);
  freeSlot(fight, creature, slot);
  refreshConditions(fight, creature);
}

/** Takes away the ongoing damage of this effect's type, and returns the worst of it. @rare */
function takeOverOngoing(fight: Fight, creature: Creature, { types }: Effect): number {
  let worst = 0;
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    const other = effectIn(fight, creature, slot);
    if (other.operation !== Operation.Ongoing || other.types !== types) continue;
    worst = Math.max(worst, amountIn(creature, slot));
    // One that carries other effects stays, and is outdone.
    if (other.companions.length === 0) freeSlot(fight, creature, slot);
  }
  return worst;
}

function clockOf(fight: Fight, source: Creature, target: Creature, duration: Duration): Creature {
  if (duration === Duration.Rounds && fight.active !== Nobody.Index && !isActing(fight, source))
    return fight.creatures[fight.active];
  return duration === Duration.TargetTurnStart || duration === Duration.TargetTurnEnd ? target : source;
}

function isActing(fight: Fight, creature: Creature): boolean {
  return fight.active === creature.index || (creature.sheet.isMount && fight.active === creature.sheet.partner);
}

function dropMarks(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    const effect = effectIn(fight, creature, slot);
    if (effect.condition === Condition.Marked) freeSlot(fight, creature, slot);
  }
}

/** The first that is free, for its caller to fill in. */
export function takeSlot(fight: Fight, creature: Creature): number {
  fight.lastingEffects++;
  return creature.effectCount++;
}

export function setEffect(bearer: Creature, slot: number, effect: Effect): void {
  bearer.slots[slot * Slot.Stride + Slot.Effect] = effect.id;
  noteBorne(bearer, effect);
}

function noteBorne(bearer: Creature, effect: Effect): void {
  bearer.borne |= kindsOf(effect);
  bearer.effectBits |= 1 << effect.id;
}

/** Says whose turns count an effect down. */
export function setClock(fight: Fight, bearer: Creature, slot: number, clock: Creature): void {
  bearer.slots[slot * Slot.Stride + Slot.Clock] = clock.index;
  clock.clocks |= timingOf(effectIn(fight, bearer, slot));
}

function kindsOf(effect: Effect): Borne {
  const { operation, stat } = effect;
  return (
    (operation === Operation.Modifier ? 1 << stat : 0) |
    (operation === Operation.Ongoing ? Borne.Ongoing : 0) |
    (operation === Operation.Resist ? Borne.Resistance : 0) |
    (isEndedBySave(effect) ? Borne.EndsOnSave : 0) |
    (effect.duration === Duration.Sustained ? Borne.Sustained : 0) |
    timingOf(effect)
  );
}

function freeSlot(fight: Fight, creature: Creature, slot: number): void {
  const effect = effectIn(fight, creature, slot);
  const last = --creature.effectCount;
  fight.lastingEffects--;
  for (let field = 0; field < Slot.Stride; field++) {
    creature.slots[slot * Slot.Stride + field] = creature.slots[last * Slot.Stride + field];
  }
  creature.borne = 0;
  creature.effectBits = 0;
  for (let other = 0; other < last; other++) noteBorne(creature, effectIn(fight, creature, other));
  refreshModifier(fight, creature, effect);
}

function end(fight: Fight, creature: Creature, slot: number): void {
  const effect = effectIn(fight, creature, slot);
  const amount = amountIn(creature, slot);
  freeSlot(fight, creature, slot);
  fight.log?.note('condition.duration', creature, `loses ${describeEffect(fight, effect, amount)}`);
  if (effect.condition !== 0) refreshConditions(fight, creature);
  if (effect.operation === Operation.ConBoost) changeConstitution(fight, creature, -amount);
  if (isSourceOfTemporaryHp(effect, amount)) creature.temporaryHp = 0;
  if (effect.operation === Operation.Zone) liftZone(fight, creature, effect);
  if (effect.operation === Operation.Swallow) comeOut(fight, creature);
  if (effect.operation === Operation.Summon) setHealth(fight, creature, Health.Away, effect.rule);
}

/** Ends what is tied to an effect that has ended. It waits for the end of a pass over the slots, since it reorders them. */
export function dropOrphans(fight: Fight, creature: Creature): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const { duration, anchor } = effectIn(fight, creature, slot);
    if (duration === Duration.Tied && !isUnder(creature, fight.program.effects[anchor])) end(fight, creature, slot);
  }
}

export function endEffect(fight: Fight, creature: Creature, slot: number): void {
  endWithAfterEffects(fight, creature, slot, effectIn(fight, creature, slot).afterEffects, false);
  dropOrphans(fight, creature);
}

/** Ends it with none of its after-effects. */
export function cancelEffect(fight: Fight, creature: Creature, slot: number): void {
  end(fight, creature, slot);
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

/** Ends all that has this duration. */
export function endAllUntil(fight: Fight, creature: Creature, duration: Duration): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--)
    if (slot < creature.effectCount && effectIn(fight, creature, slot).duration === duration)
      endEffect(fight, creature, slot);
}

/** @rare */
export function breakEffects(fight: Fight, creature: Creature, event: Break): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--)
    if (slot < creature.effectCount && (effectIn(fight, creature, slot).breaks & event) !== 0)
      endEffect(fight, creature, slot);
}

/** With `sparesZones` it goes on bearing the zones that time alone will end, which run out on its turns. */
export function dropAllEffects(fight: Fight, creature: Creature, sparesZones = false): void {
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    const effect = effectIn(fight, creature, slot);
    const isTimed = effect.duration > Duration.SaveEnds && effect.duration <= Duration.Rounds;
    if (effect.operation === Operation.Zone && sparesZones && isTimed) continue;
    if (fight.zoneCount > 0) liftZone(fight, creature, effect);
    freeSlot(fight, creature, slot);
  }
  creature.inside = 0;
  creature.markedBy = Nobody.Index;
}

/** Only what a saving throw ends, what has yet to come due, and what a day carries on outlast the fight. */
export function endTimedEffects(fight: Fight, creature: Creature): void {
  if (creature.isGone) dropAllEffects(fight, creature);
  for (let slot = creature.effectCount - 1; slot >= 0 && !creature.isGone; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    const { duration, operation } = effect;
    if (carriedAs(fight, effect) >= 0) continue;
    // Only the party takes turns now, so it counts any rounds that are left.
    if (isEndedBySave(effect)) setClock(fight, creature, slot, creature);
    else if (duration !== Duration.Tied && operation !== Operation.Delay) end(fight, creature, slot);
  }
  dropOrphans(fight, creature);
}

/** Counts down the effects that wait for this edge of a creature's turn. */
export function expireEffects(fight: Fight, actor: Creature, edge: Borne): void {
  if ((actor.clocks & edge) === 0) return;
  actor.clocks &= ~edge;
  let expired = false;
  for (const creature of fight.creatures) {
    if (!creature.bears(edge)) continue;
    for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
      const start = slot * Slot.Stride;
      if (creature.slots[start + Slot.Clock] !== actor.index || timingOf(effectIn(fight, creature, slot)) !== edge)
        continue;
      if (--creature.slots[start + Slot.TurnsLeft] > 0) actor.clocks |= edge;
      else expired = true;
    }
  }
  if (!expired) return;
  // Ending comes after all the counting, so that an after-effect is not counted down as it starts.
  for (const creature of fight.creatures) {
    if (!creature.bears(edge)) continue;
    for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
      if (slot >= creature.effectCount || creature.slots[slot * Slot.Stride + Slot.TurnsLeft] > 0) continue;
      const { afterEffects } = effectIn(fight, creature, slot);
      endWithAfterEffects(fight, creature, slot, afterEffects, edge === Borne.TimedByEnd);
    }
    dropOrphans(fight, creature);
  }
}

function timingOf({ duration }: Effect): number {
  if (duration === Duration.SourceTurnEnd || duration === Duration.TargetTurnEnd) return Borne.TimedByEnd;
  const isByStart =
    duration === Duration.SourceTurnStart || duration === Duration.TargetTurnStart || duration === Duration.Rounds;
  return isByStart ? Borne.TimedByStart : 0;
}

/** Returns how many saves it failed. */
export function rollToEndEffects(fight: Fight, creature: Creature): number {
  let failed = 0;
  if (!creature.bears(Borne.EndsOnSave)) return failed;
  // Going backwards, an effect that a save brings on lands in a slot already passed.
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    if (!isEndedBySave(effect)) continue;
    if (savesToEnd(fight, creature, slot)) {
      endWithAfterEffects(fight, creature, slot, effect.afterEffects, true);
      continue;
    }
    failed++;
    if (effect.worsened.length > 0) endWithAfterEffects(fight, creature, slot, effect.worsened, true);
  }
  dropOrphans(fight, creature);
  return failed;
}

function savesToEnd(fight: Fight, creature: Creature, slot: number): boolean {
  const { endsOn, label, keywords } = effectIn(fight, creature, slot);
  const dc =
    endsOn === null
      ? fight.rules.condition.duration.save_dc
      : numberOf(fight, sourceIn(fight, creature, slot), creature, endsOn.dc);
  return (
    saveMargin(fight, creature, endsOn === null ? null : endsOn.defence, dc, 'condition.duration', label, keywords) >= 0
  );
}

export function takeOngoingDamage(fight: Fight, creature: Creature): void {
  if (!creature.bears(Borne.Ongoing)) return;
  for (let slot = 0; slot < creature.effectCount; slot++) {
    const effect = effectIn(fight, creature, slot);
    if (effect.operation !== Operation.Ongoing || !isWorstOfItsType(fight, creature, slot)) continue;
    const source = sourceIn(fight, creature, slot);
    fight.log?.note('damage.ongoing', creature, `suffers ${describeEffect(fight, effect, amountIn(creature, slot))}`);
    fight.log?.blame(source, effect.label, creature);
    if (dealDamage(fight, creature, amountIn(creature, slot), effect.types, Blow.Plain, effect.cause, source) > 0) {
      fight.lastHarmRound = fight.round;
      fight.lastActionRound = fight.round;
    }
  }
}

function isWorstOfItsType(fight: Fight, creature: Creature, slot: number): boolean {
  const { types } = effectIn(fight, creature, slot);
  const amount = amountIn(creature, slot);
  for (let other = 0; other < creature.effectCount; other++) {
    const rival = effectIn(fight, creature, other);
    if (rival.operation !== Operation.Ongoing || rival.types !== types) continue;
    if (amountIn(creature, other) > amount || (amountIn(creature, other) === amount && other < slot)) return false;
  }
  return true;
}
