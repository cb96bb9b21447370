import { lastPoolOf } from '../engine/rules/effects/counters.js';
import { surgeValue } from '../engine/rules/health/healing.js';
import { hitPointsLeft } from '../engine/rules/health/health.js';
import { percentHarmed } from '../engine/rules/health/lasting-harm.js';
import { maxReserve } from '../engine/rules/health/reserve.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';
import { COST_SCALE } from './metrics.js';

/** Measures the share gone of a party's hit points, reserve and surges together. */
export class Cost {
  private readonly fight: Fight;
  private readonly party: readonly Creature[];
  private readonly full: number;

  /** The party must be as it is set up. */
  constructor(fight: Fight, party: readonly Creature[]) {
    const fullOf = (one: Creature): number =>
      one.maxHp + lastPoolOf(fight, one) + maxReserve(fight, one) + one.surges * surgeValue(fight, one);
    this.fight = fight;
    this.party = party;
    this.full = party.reduce((sum, creature) => sum + fullOf(creature), 0);
  }

  /** Out of COST_SCALE. */
  share(): number {
    const { fight } = this;
    let left = 0;
    for (const creature of this.party) {
      let own = hitPointsLeft(fight, creature) + creature.reserve;
      if (creature.surges > 0) own += creature.surges * surgeValue(fight, creature);
      const harmed = percentHarmed(fight, creature);
      left += harmed === 0 ? own : own * (1 - harmed / 100);
    }
    return Math.round(COST_SCALE * (1 - left / this.full)) | 0;
  }
}
