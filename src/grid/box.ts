import { type Place, spanOf, xOf, yOf } from './place.js';
import { larger, smaller } from './whole.js';

/** A rectangle of the squares where a creature could have its top-left corner. It is reused from one question to the next. */
export class Box {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  empty(): void {
    this.left = 1000;
    this.top = 1000;
    this.right = -1000;
    this.bottom = -1000;
  }

  /** Where a creature of this span is within `reach` of a goal, seen from above. */
  surround(goal: Place, span: number, reach: number): void {
    this.left = xOf(goal) - reach - span + 1;
    this.top = yOf(goal) - reach - span + 1;
    this.right = xOf(goal) + spanOf(goal) - 1 + reach;
    this.bottom = yOf(goal) + spanOf(goal) - 1 + reach;
  }

  /** Grows to take in the part of that which could be opposite an ally. */
  addOpposite(ally: Place, goal: Place, span: number, reach: number): void {
    const allySpan = spanOf(ally);
    const goalSpan = spanOf(goal);
    this.left = smaller(
      this.left,
      firstOpposite(xOf(ally) - xOf(goal), allySpan, goalSpan, reach) + xOf(goal) - span + 1,
    );
    this.top = smaller(
      this.top,
      firstOpposite(yOf(ally) - yOf(goal), allySpan, goalSpan, reach) + yOf(goal) - span + 1,
    );
    this.right = larger(this.right, lastOpposite(xOf(ally) - xOf(goal), goalSpan, reach) + xOf(goal));
    this.bottom = larger(this.bottom, lastOpposite(yOf(ally) - yOf(goal), goalSpan, reach) + yOf(goal));
  }

  keepWithin(from: Place, squares: number): void {
    this.left = larger(this.left, xOf(from) - squares);
    this.top = larger(this.top, yOf(from) - squares);
    this.right = smaller(this.right, xOf(from) + squares);
    this.bottom = smaller(this.bottom, yOf(from) + squares);
  }
}

// Along one axis, counted from the goal's start: the first and last lines that are opposite an ally who starts at `ally`.

function firstOpposite(ally: number, allySpan: number, goalSpan: number, reach: number): number {
  return ally + allySpan > goalSpan ? 0 - reach : ally + allySpan > 0 ? 0 : goalSpan;
}

function lastOpposite(ally: number, goalSpan: number, reach: number): number {
  return ally < 0 ? goalSpan - 1 + reach : ally < goalSpan ? goalSpan - 1 : -1;
}
