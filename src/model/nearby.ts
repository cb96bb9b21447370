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
  private readonly words: number;

  constructor(fight: Fight) {
    this.fight = fight;
    this.words = fight.present.length;
    this.indexes = new Int32Array(fight.program.sheets.length);
  }

  at(position: number): Creature {
    return this.fight.creatures[this.indexes[position]];
  }

  indexAt(position: number): number {
    return this.indexes[position];
  }

  /** For thinning the list out. */
  moveUp(position: number, to: number): void {
    this.indexes[to] = this.indexes[position];
  }

  /** With no map, everyone is near. Returns the count. */
  gather(of: Creature, kin: Kin, at: Place, radius: number): number {
    // Most fights have one word, and then no loop is left.
    let count = this.list(0, this.near(0, of, kin, at, radius), 0);
    for (let word = 1; word < this.words; word++) count = this.list(word, this.near(word, of, kin, at, radius), count);
    return count;
  }

  private list(word: number, set: number, listed: number): number {
    let count = listed;
    for (let bits = set; bits !== 0; bits &= bits - 1) {
      this.indexes[count] = (word << WORD_SHIFT) | lowestBit(bits);
      count = (count + 1) | 0;
    }
    return count;
  }

  /** Whether `gather` would find anyone. Most of the squares that are asked about have nobody near. */
  isAnyone(of: Creature, kin: Kin, at: Place, radius: number): boolean {
    let bits = this.near(0, of, kin, at, radius);
    for (let word = 1; word < this.words; word++) bits |= this.near(word, of, kin, at, radius);
    return bits !== 0;
  }

  private near(word: number, of: Creature, kin: Kin, at: Place, radius: number): number {
    const { presence, present } = this.fight;
    const own = kin === Kin.Anyone ? 0 : of.sideSet[word];
    const wanted = present[word] & (kin === Kin.Allies ? own : ~own);
    return presence === null ? wanted : wanted & presence.near(word, at, radius);
  }
}
