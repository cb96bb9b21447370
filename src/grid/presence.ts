import { columnOf, type Place, Places, rowOf, spanOf } from './place.js';
import { larger, smaller } from './whole.js';

/** Creatures are bits, 32 to a word. */
export const WORD_SHIFT = 5;

export function wordsFor(creatures: number): number {
  return (creatures + 31) >> WORD_SHIFT;
}

/** Where each table of a word starts. Each has a set for every line that a place can name. */
enum Table {
  BeginsByColumn = 0,
  EndsFromColumn = 256,
  BeginsByRow = 512,
  EndsFromRow = 768,
  Shift = 10,
  LastLine = 255,
}

/**
 * Who is where, seen from above. For each column and row it keeps the set of creatures that begin at or before it,
 * and of those that end at or after it, so four words say who is in any box.
 */
export class Presence {
  private readonly sets: Int32Array;

  constructor(sets: Int32Array) {
    this.sets = sets;
  }

  static lengthFor(creatures: number): number {
    return wordsFor(creatures) << Table.Shift;
  }

  move(creature: number, from: Place, to: Place): void {
    const start = (creature >> WORD_SHIFT) << Table.Shift;
    const bit = 1 << creature;
    // One that was nowhere began beyond the last line, and ended before the first.
    const isNew = from === Places.Nowhere;
    this.flip(start + Table.BeginsByColumn, isNew ? Table.LastLine + 1 : columnOf(from), columnOf(to), bit);
    this.flip(start + Table.EndsFromColumn, columnOf(from) + spanOf(from), columnOf(to) + spanOf(to), bit);
    this.flip(start + Table.BeginsByRow, isNew ? Table.LastLine + 1 : rowOf(from), rowOf(to), bit);
    this.flip(start + Table.EndsFromRow, rowOf(from) + spanOf(from), rowOf(to) + spanOf(to), bit);
  }

  /** One word of the set of creatures within this many squares of a place, whatever their height or health. */
  near(word: number, at: Place, radius: number): number {
    const { sets } = this;
    const start = word << Table.Shift;
    const beyond = (spanOf(at) - 1 + radius) | 0;
    return (
      sets[start | Table.BeginsByColumn | Math.min((columnOf(at) + beyond) | 0, Table.LastLine)] &
      sets[start | Table.EndsFromColumn | Math.max((columnOf(at) - radius) | 0, 0)] &
      sets[start | Table.BeginsByRow | Math.min((rowOf(at) + beyond) | 0, Table.LastLine)] &
      sets[start | Table.EndsFromRow | Math.max((rowOf(at) - radius) | 0, 0)]
    );
  }

  private flip(start: number, one: number, other: number, bit: number): void {
    for (let line = smaller(one, other), end = larger(one, other); line < end; line++) this.sets[start | line] ^= bit;
  }
}
