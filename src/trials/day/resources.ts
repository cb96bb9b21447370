import { lastPoolOf } from '../../engine/rules/effects/counters.js';
import { surgeValue } from '../../engine/rules/health/healing.js';
import { hitPointsLeft } from '../../engine/rules/health/health.js';
import { isOutOfAction } from '../../engine/rules/health/lasting-harm.js';
import { maxReserve } from '../../engine/rules/health/reserve.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { ABSENT } from '../job.js';
import { COST_SCALE, Left } from '../metrics.js';
import { Renewal, type Supplies } from './supplies.js';

/** Counts what the party's riders and walkers have left. Whoever is out of action has nothing. */
export class Resources {
  private readonly camp: Fight;
  private readonly party: readonly Creature[];
  private readonly supplies: readonly Supplies[];
  private readonly full: Float64Array;
  private readonly left = new Float64Array(Left.Count);

  /** The party must be unhurt, apart from its starting hit points. */
  constructor(camp: Fight, party: readonly Creature[], supplies: readonly Supplies[]) {
    this.camp = camp;
    this.party = party;
    this.supplies = supplies;
    this.full = new Float64Array(Left.Count);
    for (const creature of party) {
      this.full[Left.hp_left] += creature.maxHp + lastPoolOf(camp, creature);
      this.full[Left.reserve_left] += maxReserve(camp, creature);
      this.full[Left.surges_left] += creature.sheet.surges * Math.max(1, surgeValue(camp, creature));
      this.full[Left.dailies_left] += supplies[creature.index].fullDailies;
    }
  }

  /** Writes the share left of each resource, from `start` on. */
  write(observed: Int32Array, start: number): void {
    const { left, full } = this;
    this.count();
    for (let resource = 0; resource < Left.Count; resource++) {
      observed[start + resource] =
        full[resource] === 0 ? ABSENT : Math.round((COST_SCALE * left[resource]) / full[resource]);
    }
  }

  /** The fewest hit points that are this share of the party's. */
  hitPointsIn(share: number): number {
    return Math.ceil(share * this.full[Left.hp_left]);
  }

  hasLessHpThan(least: number): boolean {
    this.count();
    return this.left[Left.hp_left] < least;
  }

  private count(): void {
    const { left } = this;
    left.fill(0);
    for (const creature of this.party) {
      if (isOutOfAction(creature)) continue;
      const supplies = this.supplies[creature.index];
      left[Left.hp_left] += hitPointsLeft(this.camp, creature);
      left[Left.reserve_left] += creature.reserve;
      left[Left.surges_left] += creature.surges * Math.max(1, surgeValue(this.camp, creature));
      left[Left.dailies_left] += supplies.usesLeft(creature, Renewal.Daily) + supplies.usesLeft(creature, Renewal.Slot);
    }
  }
}
