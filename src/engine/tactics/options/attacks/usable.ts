import type { Power } from '../../../program/power.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { isUsable } from '../../value/outlook.js';

/** Those of a list of powers that a creature can use now, and would. */
export class Usable {
  /** Into that list. */
  readonly indexes: Int32Array;
  /** The range of the longest. */
  range = 0;

  constructor(most: number) {
    this.indexes = new Int32Array(most);
  }

  /** Returns the count. */
  pick(planner: Planner, creature: Creature, powers: readonly Power[]): number {
    let count = 0;
    this.range = 0;
    for (let index = 0; index < powers.length; index++) {
      const power = powers[index];
      if (!isUsable(planner, creature, power)) continue;
      this.indexes[count++] = index;
      this.range = Math.max(this.range, power.range);
    }
    return count;
  }
}
