import { Operation, Pool } from '../../engine/program/power.js';
import type { Sheet } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';

/** When a pool of uses fills again. */
export enum Renewal {
  Recharge,
  Encounter,
  Daily,
  Slot,
  /** Doses of poison. */
  Never,
}

/** Knows which of one creature's pools last a fight, and which a day. */
export class Supplies {
  readonly renewals: readonly Renewal[];
  /** Its daily uses and spell slots, with none spent. */
  readonly fullDailies: number;

  constructor(sheet: Sheet, slotLevels: number) {
    const renewals = sheet.pools.map((_, pool): Renewal => (pool < slotLevels ? Renewal.Slot : Renewal.Encounter));
    for (const { pool, daily, effects } of [...sheet.attacks, ...sheet.supports]) {
      if (pool === Pool.Unlimited || pool < slotLevels) continue;
      if (daily) renewals[pool] = Renewal.Daily;
      else if (effects.some(({ operation }) => operation === Operation.CoatWeapon)) renewals[pool] = Renewal.Never;
    }
    for (const { pool, daily } of [...sheet.passives, ...sheet.reactions]) if (daily) renewals[pool] = Renewal.Daily;
    for (const { pool } of sheet.recharging) renewals[pool] = Renewal.Recharge;
    this.renewals = renewals;
    this.fullDailies = sheet.pools.reduce((sum, uses, pool) => sum + (this.lastsADay(pool) ? uses : 0), 0);
  }

  lastsADay(pool: number): boolean {
    return pool !== Pool.Unlimited && (this.renewals[pool] === Renewal.Daily || this.renewals[pool] === Renewal.Slot);
  }

  usesLeft(creature: Creature, renewal: Renewal): number {
    let left = 0;
    for (let pool = 0; pool < this.renewals.length; pool++) {
      if (this.renewals[pool] === renewal) left += creature.uses[pool];
    }
    return left;
  }

  /** Fills the pools that come back this soon or sooner. */
  renew(creature: Creature, slowest: Renewal): void {
    for (let pool = 0; pool < this.renewals.length; pool++) {
      if (this.renewals[pool] <= slowest) creature.uses[pool] = creature.sheet.pools[pool];
    }
  }

  /** Sets aside the later fights' share of each level of spell slots. */
  rationSlots(creature: Creature, fightsLeft: number): void {
    for (let pool = 0; pool < this.renewals.length && this.renewals[pool] === Renewal.Slot; pool++) {
      creature.kept[pool] = creature.uses[pool] - shareOf(creature.uses[pool], fightsLeft, creature.index + pool);
    }
  }

  /** Tactics spend dailies until they have spent the sheet's number, so this starts the count that far short of it. */
  rationDailies(creature: Creature, fightsLeft: number): void {
    creature.dailiesSpent =
      creature.sheet.dailies - shareOf(this.usesLeft(creature, Renewal.Daily), fightsLeft, creature.index);
  }
}

/** An even share. What does not divide is spent in turn, so that a party's single uses do not all go in one fight. */
function shareOf(uses: number, fights: number, turn: number): number {
  return ((uses + (turn % fights)) / fights) | 0;
}
