/** Movement is counted in half squares, so that alternating diagonals cost a whole 3. */
export const HALVES = 2;

/** In place of a direction, for a step straight up or down. */
export const VERTICAL = 8;

/** The longest move that there can be, in squares. */
const LONGEST_MOVE = 4000;

/** A list of steps, reused from one move to the next. */
export class Path {
  readonly directions: Uint8Array;
  /** For a path through air or water: the change of level at each step, and where it all ends. */
  readonly rises: Int8Array;
  end = 0;
  length = 0;

  constructor(capacity: number) {
    this.directions = new Uint8Array(capacity === 0 ? 0 : capacity + LONGEST_MOVE);
    this.rises = new Int8Array(this.directions.length);
  }

  /** A hash of its steps. */
  get signature(): number {
    let hash = 0;
    for (let step = 0; step < this.length; step++) hash = (Math.imul(hash, 31) + this.directions[step] + 1) | 0;
    return hash;
  }

  add(direction: number): void {
    this.directions[this.length++] = direction;
  }

  copy(other: Path): void {
    this.length = other.length;
    this.end = other.end;
    for (let step = 0; step < other.length; step++) {
      this.directions[step] = other.directions[step];
      this.rises[step] = other.rises[step];
    }
  }
}

/** What entering a square costs, in half squares, by its surface and then by whether the step is diagonal. */
export function stepCosts(alternating: boolean, difficultCost: number, squeezeCost: number): Uint8Array {
  const costs = new Uint8Array(8);
  for (let surface = 0; surface < 4; surface++) {
    const factor = (surface & 1 ? difficultCost : 1) * (surface & 2 ? squeezeCost : 1);
    costs[2 * surface] = factor * HALVES;
    costs[2 * surface + 1] = factor * (alternating ? HALVES + 1 : HALVES);
  }
  return costs;
}

/** The half squares that a speed buys. The odd half lets a last diagonal round down. */
export function budgetFor(squares: number): number {
  return squares * HALVES + 1;
}
