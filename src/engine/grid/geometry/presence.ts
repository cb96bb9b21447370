import { columnOf, type Place, Places, rowOf, spanOf } from './place.js';

/** Creatures are bits, 32 to a word. */
export const WORD_SHIFT = 5;

export function wordsFor(creatures: number): number {
  return (creatures + 31) >> WORD_SHIFT;
}

/** A creature's bit, if it is in this word. */
export function bitOf(creature: number, word: number): number {
  return (creature >> WORD_SHIFT === word ? 1 : 0) << creature;
}

/** No two places are farther apart than this, seen from above. */
const FARTHEST = 240;

enum Line {
  Before = -256,
  Beyond = 512,
}

/** Where line 0 of each table of a word is. A table has a set for every line within FARTHEST of any place. */
enum Table {
  BeginsByColumn = 0,
  EndsFromColumn = 768,
  BeginsByRow = 1024,
  EndsFromRow = 1792,
  Shift = 11,
}

/**
 * Who is where, seen from above. For each column and row it keeps the set of creatures that begin at or before it,
 * and of those that end at or after it, so four words say who is in any box.
 */
export class Presence {
  private readonly sets: Int32Array;

  private readonly places: Int32Array;

  constructor(creatures: number) {
    this.sets = new Int32Array(wordsFor(creatures) << Table.Shift);
    this.places = new Int32Array(creatures).fill(Places.Nowhere);
  }

  placeOf(creature: number): Place {
    return this.places[creature];
  }

  move(creature: number, to: Place): void {
    const from = this.places[creature];
    if (from === to) return;
    this.places[creature] = to;
    const start = (creature >> WORD_SHIFT) << Table.Shift;
    const bit = 1 << creature;
    // One that was nowhere began beyond the last line, and ended before the first.
    const isNew = from === Places.Nowhere;
    this.flip(start + Table.BeginsByColumn, isNew ? Line.Beyond : columnOf(from), columnOf(to), bit);
    this.flip(
      start + Table.EndsFromColumn,
      isNew ? Line.Before : columnOf(from) + spanOf(from),
      columnOf(to) + spanOf(to),
      bit,
    );
    this.flip(start + Table.BeginsByRow, isNew ? Line.Beyond : rowOf(from), rowOf(to), bit);
    this.flip(start + Table.EndsFromRow, isNew ? Line.Before : rowOf(from) + spanOf(from), rowOf(to) + spanOf(to), bit);
  }

  /** One word of the set of creatures within this many squares of a place, whatever their height or health. */
  near(word: number, at: Place, radius: number): number {
    const { sets } = this;
    const start = word << Table.Shift;
    const before = Math.min(radius, FARTHEST);
    const beyond = (spanOf(at) - 1 + before) | 0;
    // `start` comes last, so that the rest is added up once for all the words.
    return (
      sets[(Table.BeginsByColumn + columnOf(at) + beyond + start) | 0] &
      sets[(Table.EndsFromColumn + columnOf(at) - before + start) | 0] &
      sets[(Table.BeginsByRow + rowOf(at) + beyond + start) | 0] &
      sets[(Table.EndsFromRow + rowOf(at) - before + start) | 0]
    );
  }

  private flip(start: number, one: number, other: number, bit: number): void {
    for (let line = Math.min(one, other), end = Math.max(one, other); line < end; line++)
      this.sets[(start + line) | 0] ^= bit;
  }
}
