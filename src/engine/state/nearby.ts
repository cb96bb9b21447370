import type { Place } from '../grid/geometry/place.js';
import { WORD_SHIFT } from '../grid/geometry/presence.js';
import { bitsIn, lowestBit } from '../grid/geometry/whole.js';
import type { Creature } from './creature.js';
import type { Fight } from './fight.js';

export enum Kin {
  Allies,
  Enemies,
  /** Enemies who hold an attack ready. */
  Waiting,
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
    if (this.words === 1) return this.list(0, this.near(0, of, kin, at, radius), 0);
    let count = 0;
    for (let word = 0; word < this.words; word++) count = this.list(word, this.near(word, of, kin, at, radius), count);
    return count;
  }

  /** Whether `gather` would find more than this many. */
  areMoreThan(most: number, of: Creature, kin: Kin, at: Place, radius: number): boolean {
    let count = 0;
    for (let word = 0; word < this.words && count <= most; word++)
      count += bitsIn(this.near(word, of, kin, at, radius));
    return count > most;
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
    if (this.words === 1) return this.near(0, of, kin, at, radius) !== 0;
    let bits = 0;
    for (let word = 0; word < this.words; word++) bits |= this.near(word, of, kin, at, radius);
    return bits !== 0;
  }

  /** The first that `gather` would find after this one, or from the start. It leaves the list alone. */
  nextAfter(last: Creature | null, of: Creature, kin: Kin, at: Place, radius: number): Creature | null {
    const first = last === null ? 0 : (last.index + 1) | 0;
    for (let word = first >> WORD_SHIFT, wanted = -1 << first; word < this.words; word++) {
      const bits = wanted & this.near(word, of, kin, at, radius);
      wanted = -1;
      if (bits !== 0) return this.fight.creatures[(word << WORD_SHIFT) | lowestBit(bits)];
    }
    return null;
  }

  private near(word: number, of: Creature, kin: Kin, at: Place, radius: number): number {
    const { presence, present, ready } = this.fight;
    const own = kin === Kin.Anyone ? 0 : of.sideSet[word];
    const wanted = present[word] & (kin === Kin.Allies ? own : ~own) & (kin === Kin.Waiting ? ready[word] : -1);
    return presence === null || (this.words > 1 && wanted === 0) ? wanted : wanted & presence.near(word, at, radius);
  }
}
