/** Finding a route is the dear part of a decision, so only this many of the most promising squares get one. */
const KEPT = 8;

/** The best few squares to move to, or creatures to charge, best first. */
export class Candidates {
  readonly choices: Int32Array;
  readonly worths: Int32Array;
  count = 0;

  constructor(kept = KEPT) {
    this.choices = new Int32Array(kept);
    this.worths = new Int32Array(kept);
  }

  add(choice: number, worth: number): void {
    const kept = this.worths.length;
    if (this.count === kept && worth <= this.worths[kept - 1]) return;
    let slot = this.count < kept ? this.count++ : kept - 1;
    for (; slot > 0 && this.worths[slot - 1] < worth; slot--) {
      this.choices[slot] = this.choices[slot - 1];
      this.worths[slot] = this.worths[slot - 1];
    }
    this.choices[slot] = choice;
    this.worths[slot] = worth;
  }
}
