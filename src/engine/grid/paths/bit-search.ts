import type { Box } from '../geometry/box.js';
import type { Place } from '../geometry/place.js';
import type { Footing } from './footing.js';
import { Mark } from './marks.js';
import { Layer, LONGEST_SEARCH, layerAfter, Pane, type Window } from './window.js';

export enum Steps {
  None = -1,
  Unsure = -2,
}

/**
 * A breadth-first search over bitboards, from a goal towards a mover. It takes every step as cheap, and as open unless
 * it cuts a wall's corner, so no real path is shorter than the one that it finds.
 */
export class BitSearch {
  private readonly window: Window;

  constructor(window: Window) {
    this.window = window;
  }

  /** The fewest steps, up to `most`, to a free square of a box. `solid` and `avoid` are as for the router. */
  stepsInto(footing: Footing, mover: Place, goal: Box, most: number, solid: Mark, avoid: Mark): number {
    const { window } = this;
    const coversMap = footing.width <= Pane.Side && footing.height <= Pane.Side;
    const steps = Math.min(most, coversMap ? LONGEST_SEARCH : Pane.Radius);
    const none = steps === most || coversMap ? Steps.None : Steps.Unsure;
    window.aim(footing, mover, steps);
    const { rows, left, top } = window;
    const row = window.rowOf(mover);
    const bit = 1 << window.columnOf(mover);
    const north = Math.max(window.first, (goal.top - top) | 0);
    const south = Math.min(window.lastRow, (window.end - 1) | 0, (goal.bottom - top) | 0);
    const across = window.columnsOf(goal.left, goal.right);
    if ((across & bit) !== 0 && row >= north && row <= south) return Steps.Unsure;
    const open = window.without(solid);
    let room = 0;
    window.empty(Layer.Covered);
    for (let at = north; at <= south; at = (at + 1) | 0) {
      const crowded = solid === Mark.Unseen ? 0 : window.marks.from(left, (top + at) | 0, Mark.Crowded);
      const free = across & rows[(open + at) | 0] & ~crowded;
      rows[(Layer.Covered + at) | 0] = free;
      room |= free;
    }
    if (room === 0) return none;
    const passable = window.without(solid | avoid);
    for (let step = 0; step < steps; step++) {
      if (!window.spread(layerAfter(step), layerAfter(step + 1), passable)) return none;
      if ((rows[(layerAfter(step + 1) + row) | 0] & bit) !== 0) return step + 1;
    }
    return steps === most ? Steps.None : Steps.Unsure;
  }

  /** Whether the last bit search had covered a square that is next to its way, after this many steps. */
  hadCovered(at: Place, steps: number): boolean {
    const { window } = this;
    const column = window.columnOf(at);
    return (column & ~31) === 0 && ((window.rows[(layerAfter(steps) + window.rowOf(at)) | 0] >> column) & 1) !== 0;
  }
}
