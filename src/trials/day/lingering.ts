import { Health, Limit } from '../../engine/program/condition.js';
import { Duration, type Effect, Linger, MostDamage, Operation } from '../../engine/program/power.js';
import {
  amountIn,
  carriedAs,
  dropOrphans,
  effectIn,
  endEffect,
  resumeEffect,
  suspendEffect,
} from '../../engine/rules/effects/lasting.js';
import { describeEffect } from '../../engine/rules/effects/words.js';
import { constitutionBoost } from '../../engine/rules/health/ability-damage.js';
import { isSourceOfTemporaryHp } from '../../engine/rules/health/healing.js';
import { limitsOf, rejoin, succumb } from '../../engine/rules/health/health.js';
import { followsInjuryRules } from '../../engine/rules/health/injury.js';
import { maxReserve } from '../../engine/rules/health/reserve.js';
import { type Creature, Slot } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { Time } from '../time.js';
import type { Burdens } from './itinerary.js';

/** Longer than any day can be, and still within 32 bits as rounds. */
const MOST_HOURS = 1_000_000;

/**
 * The effects on the party that last for minutes, hours, days or for good. They are put on for each rest, peril or fight, and
 * taken off for its aftermath, which goes on for as long as anyone is under an effect.
 */
export class Lingering {
  private readonly camp: Fight;
  private readonly burdens: Burdens;
  private readonly count: number;
  /** By creature and then by effect: 1 if it bears it, its amount, and the round in which it ends. */
  private readonly borne: Uint8Array;
  private readonly amounts: Int32Array;
  private readonly ends: Int32Array;
  /** By creature: 1 while its effects are on it, where they can be cured. */
  private readonly areOn: Uint8Array;

  constructor(camp: Fight, burdens: Burdens) {
    this.camp = camp;
    this.burdens = burdens;
    this.count = burdens.lingering.length;
    this.borne = new Uint8Array(camp.creatures.length * this.count);
    this.amounts = new Int32Array(this.borne.length);
    this.ends = new Int32Array(this.borne.length);
    this.areOn = new Uint8Array(camp.creatures.length);
  }

  begin(): void {
    if (this.count === 0) return;
    this.borne.fill(0);
    this.ends.fill(0);
    this.areOn.fill(0);
  }

  putOnParty(now: number): void {
    if (this.count === 0) return;
    for (const creature of this.camp.creatures) this.putOn(this.camp, creature, this.burdens, now);
  }

  /** Ends those of the party's whose time is up. */
  passTime(now: number): void {
    this.takeOffSide(this.camp, this.burdens, now);
    this.putOnParty(now);
  }

  /** Puts them on a member's twin in a fight. */
  bringTo(fight: Fight, twin: Creature, burdens: Burdens, now: number): void {
    if (this.count === 0) return;
    this.putOn(fight, twin, burdens, now);
    let limits = 0;
    for (let slot = 0; slot < twin.effectCount; slot++) {
      const effect = effectIn(fight, twin, slot);
      if (carriedAs(fight, effect) < 0) continue;
      fight.log?.note('rest.carry', twin, `still has ${describeEffect(fight, effect, amountIn(twin, slot))}`);
      limits |= limitsOf(fight, effect);
    }
    if ((limits & Limit.Helpless) !== 0) succumb(fight, twin, 'condition.effects');
  }

  /** From the party or its twins. An ally for one fight just loses them. */
  takeOffSide(fight: Fight, burdens: Burdens, now: number): void {
    if (this.count === 0) return;
    for (const creature of fight.creatures[0].allies) this.takeOff(fight, creature, burdens, now);
  }

  forget({ index }: Creature): void {
    for (let at = index * this.count; at < (index + 1) * this.count; at++) this.borne[at] = 0;
  }

  private putOn(fight: Fight, creature: Creature, { lingering }: Burdens, now: number): void {
    if (creature.isGone) return;
    const row = creature.index * this.count;
    this.areOn[creature.index] = 1;
    for (let nth = 0; nth < this.count; nth++) {
      const effect = lingering[nth];
      const lead = effect.duration === Duration.Tied ? fight.program.carried[effect.anchor] : nth;
      const amount = this.amounts[row + nth];
      if (this.borne[row + nth] === 0) this.ends[row + nth] = 0;
      else if (this.ends[row + lead] > now) resumeEffect(fight, creature, effect, amount);
      else {
        fight.log?.note('condition.duration', creature, `loses ${describeEffect(fight, effect, amount)}`);
        if (isSourceOfTemporaryHp(effect, amount)) creature.temporaryHp = 0;
      }
    }
  }

  private takeOff(fight: Fight, creature: Creature, { lingering }: Burdens, now: number): void {
    const isMember = creature.index < this.areOn.length;
    if (isMember && this.areOn[creature.index] === 1) {
      this.areOn[creature.index] = 0;
      // One who has left the field has dropped its effects there, and is not cured by that.
      if (!creature.isGone) this.forget(creature);
    }
    endVitalBoosts(fight, creature);
    const before = creature.effectCount;
    for (let slot = before - 1; slot >= 0; slot--) {
      const effect = effectIn(fight, creature, slot);
      const nth = carriedAs(fight, effect);
      if (nth < 0) continue;
      const at = creature.index * this.count + nth;
      if (isMember) this.keepAmount(at, effect, amountIn(creature, slot));
      if (isMember && effect !== lingering[nth])
        this.ends[at] = Math.max(this.ends[at], endOf(creature, slot, effect, now));
      suspendEffect(fight, creature, slot);
    }
    if (creature.effectCount === before) return;
    dropOrphans(fight, creature);
    if (creature.health === Health.Helpless) rejoin(fight, creature);
  }

  /** The same effect from two steps counts once, unless it is one that adds up. */
  private keepAmount(at: number, { addsUp }: Effect, amount: number): void {
    const held = this.borne[at] === 1 ? this.amounts[at] : 0;
    if (addsUp) this.amounts[at] = Math.min(held + amount, MostDamage.Taken);
    else this.amounts[at] = Math.abs(amount) > Math.abs(held) ? amount : held;
    this.borne[at] = 1;
  }
}

/** A boost to Constitution that it cannot do without ends now, while there is an aftermath to tend it in. */
function endVitalBoosts(fight: Fight, creature: Creature): void {
  const boost = constitutionBoost(fight, creature);
  if (boost === 0) return;
  const lent = creature.sheet.hitDice * ((boost + 1) >> 1);
  // Taking it off and on again would refill the reserve.
  const isSpent = followsInjuryRules(fight, creature) && creature.reserve < Math.min(lent, maxReserve(fight, creature));
  if (creature.con > boost && creature.hp - creature.subdual > lent && !isSpent) return;
  for (let slot = creature.effectCount - 1; slot >= 0; slot--) {
    if (slot >= creature.effectCount) continue;
    const effect = effectIn(fight, creature, slot);
    if (effect.operation === Operation.ConBoost && carriedAs(fight, effect) >= 0) endEffect(fight, creature, slot);
  }
}

/** Minutes and hours are counted from the end of the step in which they began. */
function endOf(creature: Creature, slot: number, { lingers }: Effect, now: number): number {
  if (lingers !== Linger.Minutes && lingers !== Linger.Hours) return Time.Never;
  const unit = lingers === Linger.Hours ? Time.Hour : Time.Minute;
  return now + Math.min(creature.slots[slot * Slot.Stride + Slot.TurnsLeft], MOST_HOURS) * unit;
}
