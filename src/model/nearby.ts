import type { Place } from '../grid/place.js';
import { WORD_SHIFT } from '../grid/presence.js';
import { lowestBit } from './condition.js';
import type { Creature } from './creature.js';
import type { Fight } from './fight.js';

export enum Kin {
  Allies,
  Enemies,
  Anyone,
}

/** A list of the creatures that may be near a place, in file order, without those that are gone. It can hold some that are too high or too low. */
export class Nearby {
  private readonly fight: Fight;
  private readonly indexes: Int32Array;

  constructor(fight: Fight) {
    this.fight = fight;
    this.indexes = new Int32Array(fight.program.sheets.length);
  }

  at(position: number): Creature {
    return this.fight.creatures[this.indexes[position]];
  }

  /** With no map, everyone is near. Returns the count. */
  gather(of: Creature, kin: Kin, at: Place, radius: number): number {
    const { presence, present } = this.fight;
    const { indexes } = this;
    let count = 0;
    for (let word = 0; word < present.length; word++) {
      const own = of.sideSet[word];
      const wanted = present[word] & (kin === Kin.Allies ? own : kin === Kin.Enemies ? ~own : -1);
      let bits = presence === null ? wanted : wanted & presence.near(word, at, radius);
      for (; bits !== 0; bits &= bits - 1) indexes[count++] = (word << WORD_SHIFT) + lowestBit(bits);
    }
    return count;
  }
}
