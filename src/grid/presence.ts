import { type Place, Places, spanOf, xOf, yOf } from './place.js';
import { larger, smaller } from './whole.js';

/** Creatures are bits, 32 to a word. */
export const WORD_SHIFT = 5;

export function wordsFor(creatures: number): number {
  return (creatures + 31) >> WORD_SHIFT;
}

/**
 * Who is where, seen from above. For each column and row it keeps the set of creatures that begin at or before it,
 * and of those that end at or after it, so four words say who is in any box.
 */
export class Presence {
  readonly words: number;
  private readonly sets: Int32Array;
  private readonly width: number;
  private readonly height: number;
  private readonly stride: number;

  constructor(sets: Int32Array, width: number, height: number) {
    this.sets = sets;
    this.width = width;
    this.height = height;
    this.stride = 2 * (width + height);
    this.words = (sets.length / this.stride) | 0;
  }

  static lengthFor(creatures: number, width: number, height: number): number {
    return wordsFor(creatures) * 2 * (width + height);
  }

  move(creature: number, from: Place, to: Place): void {
    const { width, height } = this;
    const columns = (creature >> WORD_SHIFT) * this.stride;
    const rows = columns + 2 * width;
    const bit = 1 << creature;
    // One that was nowhere began beyond the last line, and ended before the first.
    const isNew = from === Places.Nowhere;
    this.flip(columns, isNew ? width : xOf(from), xOf(to), bit);
    this.flip(columns + width, isNew ? 0 : xOf(from) + spanOf(from), xOf(to) + spanOf(to), bit);
    this.flip(rows, isNew ? height : yOf(from), yOf(to), bit);
    this.flip(rows + height, isNew ? 0 : yOf(from) + spanOf(from), yOf(to) + spanOf(to), bit);
  }

  /** One word of the set of creatures within this many squares of a place, whatever their height or health. */
  near(word: number, at: Place, radius: number): number {
    const beyond = spanOf(at) - 1 + radius;
    return this.within(word, xOf(at) - radius, yOf(at) - radius, xOf(at) + beyond, yOf(at) + beyond);
  }

  within(word: number, left: number, top: number, right: number, bottom: number): number {
    const { sets, width, height } = this;
    if ((right | bottom | (width - 1 - left) | (height - 1 - top)) < 0) return 0;
    const columns = word * this.stride;
    const rows = columns + 2 * width;
    const across = sets[columns + smaller(right, width - 1)] & sets[columns + width + larger(left, 0)];
    return across & sets[rows + smaller(bottom, height - 1)] & sets[rows + height + larger(top, 0)];
  }

  private flip(start: number, one: number, other: number, bit: number): void {
    for (let line = smaller(one, other), end = larger(one, other); line < end; line++) this.sets[start + line] ^= bit;
  }
}
