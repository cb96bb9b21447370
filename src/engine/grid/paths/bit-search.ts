import type { Box } from '../geometry/box.js';
import { type Place, xOf, yOf } from '../geometry/place.js';
import { magnitude } from '../geometry/whole.js';
import type { Footing } from './footing.js';
import { Mark } from './marks.js';
import { Layer, LONGEST_SEARCH, layerAfter, Pane, type Window } from './window.js';

export enum Steps {
  None = -1,
  Unsure = -2,
}

/** For a goal this near, the window stays round the mover, where it is already drawn. */
const NEAR = 8;
const NEVER = 1 << 24;

/**
 * A breadth-first search over bitboards, from a goal towards a mover. It takes every step as cheap, and as open unless
 * it cuts a wall's corner, so no real path is shorter than the one that it finds.
 */
export class BitSearch {
  private readonly window: Window;
  /** The fewest steps of a way to the goal that leaves the window. */
  private detour = 0;
  /** The fewest steps from the goal to a square outside the window. */
  private margin = 0;

  constructor(window: Window) {
    this.window = window;
  }

  /** The fewest steps, up to `most`, to a free square of a box. `solid` and `avoid` are as for the router. */
  stepsInto(footing: Footing, mover: Place, goal: Box, most: number, solid: Mark, avoid: Mark): number {
    const { window } = this;
    window.aim(
      footing,
      mover,
      most,
      halfway(xOf(mover), goal.left, goal.right),
      halfway(yOf(mover), goal.top, goal.bottom),
    );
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
    this.measureEdges(footing, mover, goal);
    if (room === 0) return this.noneAfter(0, most);
    const passable = window.without(solid | avoid);
    for (let step = 1, last = Math.min(most, this.detour, LONGEST_SEARCH); step <= last; step++) {
      if (!window.spread(layerAfter(step - 1), layerAfter(step), passable)) return this.noneAfter(step, most);
      if ((rows[(layerAfter(step) + row) | 0] & bit) !== 0) return step;
    }
    return most < this.detour && most <= LONGEST_SEARCH ? Steps.None : Steps.Unsure;
  }

  /** Whether the last bit search had covered a square that is next to its way, after this many steps. */
  hadCovered(at: Place, steps: number): boolean {
    const { window } = this;
    const column = window.columnOf(at);
    return (column & ~31) === 0 && ((window.rows[(layerAfter(steps) + window.rowOf(at)) | 0] >> column) & 1) !== 0;
  }

  /** A search that has nowhere left to go is sure, unless there may be a way outside the window. */
  private noneAfter(steps: number, most: number): Steps {
    return most < this.detour || steps < this.margin ? Steps.None : Steps.Unsure;
  }

  private measureEdges({ width, height }: Footing, mover: Place, goal: Box): void {
    const west = (this.window.left - 1) | 0;
    const east = (this.window.left + Pane.Side) | 0;
    const north = this.window.top;
    const south = (north + Pane.Side + 1) | 0;
    this.detour = NEVER;
    this.margin = NEVER;
    if (west >= 0) this.addEdge(xOf(mover) - west, goal.left - west);
    if (east < width) this.addEdge(east - xOf(mover), east - goal.right);
    if (north >= 0) this.addEdge(yOf(mover) - north, goal.top - north);
    if (south < height) this.addEdge(south - yOf(mover), south - goal.bottom);
  }

  private addEdge(fromMover: number, fromGoal: number): void {
    this.detour = Math.min(this.detour, (fromMover + Math.max(fromGoal, 0)) | 0);
    this.margin = Math.min(this.margin, fromGoal);
  }
}

/** How far along one axis to move the window. No way strays farther from the midpoint of its ends than half its length. */
function halfway(mover: number, first: number, last: number): number {
  const apart = (Math.min(Math.max(mover, first), last) - mover) | 0;
  return magnitude(apart) <= NEAR ? 0 : Math.min(Math.max(apart >> 1, -Pane.Radius), Pane.Radius);
}
