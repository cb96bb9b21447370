import type { Place } from '../grid/place.js';

/** Finding a route is the dear part of a decision, so only this many of the most promising squares get one. */
const KEPT = 8;

/** The best few squares to move to, best first. */
export class Candidates {
  readonly places = new Int32Array(KEPT);
  readonly worths = new Float64Array(KEPT);
  count = 0;

  add(at: Place, worth: number): void {
    if (this.count === KEPT && worth <= this.worths[KEPT - 1]) return;
    let slot = this.count < KEPT ? this.count++ : KEPT - 1;
    for (; slot > 0 && this.worths[slot - 1] < worth; slot--) {
      this.places[slot] = this.places[slot - 1];
      this.worths[slot] = this.worths[slot - 1];
    }
    this.places[slot] = at;
    this.worths[slot] = worth;
  }
}
