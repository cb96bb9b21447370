/** Finding a route is the dear part of a decision, so only this many of the most promising squares get one. */
const KEPT = 8;

/** The best few squares to move to, or creatures to charge, best first. */
export class Candidates {
  readonly choices = new Int32Array(KEPT);
  readonly worths = new Int32Array(KEPT);
  count = 0;

  add(choice: number, worth: number): void {
    if (this.count === KEPT && worth <= this.worths[KEPT - 1]) return;
    let slot = this.count < KEPT ? this.count++ : KEPT - 1;
    for (; slot > 0 && this.worths[slot - 1] < worth; slot--) {
      this.choices[slot] = this.choices[slot - 1];
      this.worths[slot] = this.worths[slot - 1];
    }
    this.choices[slot] = choice;
    this.worths[slot] = worth;
  }
}
