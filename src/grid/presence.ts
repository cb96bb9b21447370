import { gap, type Place, spanOf, xOf, yOf } from './place.js';

/** How many creatures, awake or not, are over each square. It says at once that most places are empty. */
export class Presence {
  private readonly counts: Int32Array;
  private readonly width: number;

  constructor(counts: Int32Array, width: number) {
    this.counts = counts;
    this.width = width;
  }

  move(from: Place, to: Place): void {
    this.add(from, -1);
    this.add(to, 1);
  }

  /** Whether a place is empty but for the `heads` creatures that are at `own`. */
  isEmpty(at: Place, own: Place, heads: number): boolean {
    const span = spanOf(at);
    const corner = yOf(at) * this.width + xOf(at);
    if (span === 1) return this.counts[corner] === 0 || (at === own && this.counts[corner] === heads);
    for (let row = 0; row < span; row++) {
      const isOwnRow = gap(yOf(at) + row, 1, yOf(own), spanOf(own)) === 0;
      for (let column = 0; column < span; column++) {
        const isOwn = isOwnRow && gap(xOf(at) + column, 1, xOf(own), spanOf(own)) === 0;
        if (this.counts[corner + row * this.width + column] !== (isOwn ? heads : 0)) return false;
      }
    }
    return true;
  }

  private add(at: Place, change: number): void {
    const span = spanOf(at);
    const corner = yOf(at) * this.width + xOf(at);
    if (span === 1) {
      this.counts[corner] += change;
      return;
    }
    for (let row = 0; row < span; row++) {
      for (let column = 0; column < span; column++) this.counts[corner + row * this.width + column] += change;
    }
  }
}
