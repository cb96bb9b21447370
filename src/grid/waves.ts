import type { Box } from './box.js';
import type { Footing } from './footing.js';
import { columns, Mark, type Marks } from './marks.js';
import { type Place, Places, spanOf, xOf, yOf } from './place.js';

/** The squares round the mover, a word to a row, with an empty row at each end. */
enum Window {
  Columns = 32,
  Rows = 30,
  /** It reaches at least this far from the mover, or else to the map's edge. */
  Radius = 14,
}

/** Where each set of the window's rows starts. */
enum Layer {
  Standable = 0,
  Unblocked = 32,
  /** Neither blocked nor a hazard. */
  Harmless = 64,
  /** These two are those two without the threatened squares. */
  SafeUnblocked = 96,
  SafeHarmless = 128,
  /** Where the mover could stop. */
  Stops = 160,
  /** From here on, what a wave has covered after each of its steps. */
  Wave = 192,
}

const LAYER_SHIFT = 5;
const SAFELY = Layer.SafeUnblocked - Layer.Unblocked;
const LONGEST_WAVE = 60;

export enum Steps {
  None = -1,
  Unsure = -2,
}

/**
 * Spreads over all the squares near a mover at once. It takes every step as cheap, and as open unless it cuts a wall's
 * corner, so no real way is shorter than the one that it finds.
 */
export class Waves {
  private readonly marks: Marks;
  private readonly rows = new Int32Array(layerAfter(LONGEST_WAVE + 1));
  /** What the window was drawn for. */
  private generation = 0;
  private mover: Place = Places.Nowhere;
  /** The map's square at bit 0 of row 0. */
  private left = 0;
  private top = 0;
  private lastRow = 0;

  constructor(marks: Marks) {
    this.marks = marks;
  }

  /** The fewest steps, up to `most`, to a free square of a box. `solid` and `avoid` are as for the router. */
  stepsInto(footing: Footing, mover: Place, goal: Box, most: number, solid: Mark, avoid: Mark): number {
    this.draw(footing, mover);
    const { rows, left, top } = this;
    const coversMap = footing.width <= Window.Columns && footing.height <= Window.Rows;
    const steps = Math.min(most, coversMap ? LONGEST_WAVE : Window.Radius);
    const beyond = steps < most ? Steps.Unsure : Steps.None;
    const row = (yOf(mover) - top) | 0;
    const bit = 1 << (xOf(mover) - left);
    const north = Math.max(1, (goal.top - top) | 0);
    const south = Math.min(this.lastRow, (goal.bottom - top) | 0);
    const across = this.columnsOf(goal.left, goal.right);
    if (north > south) return beyond;
    if ((across & bit) !== 0 && row >= north && row <= south) return Steps.Unsure;
    const open = (solid & Mark.Hazard) === 0 ? Layer.Unblocked : Layer.Harmless;
    for (let at = north; at <= south; at++)
      rows[Layer.Wave | at] = across & rows[open | at] & ~this.marks.from(left, (top + at) | 0, Mark.Crowded);
    this.fence(Layer.Wave, north, south);
    for (let step = 1; step <= steps; step++) {
      // It has got no farther from the box than this, and what is far from the mover no longer matters.
      const spare = (steps - step) | 0;
      const first = Math.max(1, (north - step) | 0, (row - spare) | 0);
      const last = Math.min(this.lastRow, (south + step) | 0, (row + spare) | 0);
      const grows = first <= last && this.spread(step, first, last, avoid === Mark.Threatened ? open + SAFELY : open);
      if (!grows) return coversMap && spare >= this.lastRow ? Steps.None : beyond;
      if (row >= first && row <= last && (rows[layerAfter(step) | row] & bit) !== 0) return step;
    }
    return beyond;
  }

  /** Whether the last wave from a box had covered a square that is next to its way, after this many steps. */
  hadCovered(at: Place, steps: number): boolean {
    const column = (xOf(at) - this.left) | 0;
    const row = this.rows[layerAfter(steps) | (yOf(at) - this.top)];
    return (column & ~31) === 0 && ((row >> column) & 1) !== 0;
  }

  /** Works out where the mover might stop in this many steps. Returns false if that is too far to tell. */
  findStops(footing: Footing, mover: Place, steps: number): boolean {
    if (steps > Window.Radius) return false;
    this.draw(footing, mover);
    const { rows, left, top, lastRow } = this;
    const start = (yOf(mover) - top) | 0;
    rows[Layer.Wave | start] = 1 << (xOf(mover) - left);
    this.fence(Layer.Wave, start, start);
    let taken = 0;
    for (let step = 1; step <= steps; step++) {
      if (!this.spread(step, Math.max(1, start - step), Math.min(lastRow, start + step), Layer.Unblocked)) break;
      taken = step;
    }
    for (let row = 1; row <= lastRow; row++) {
      const reached = Math.abs((row - start) | 0) > taken ? 0 : rows[layerAfter(taken) | row];
      rows[Layer.Stops | row] = reached === 0 ? 0 : reached & ~this.marks.from(left, (top + row) | 0, Mark.Held);
    }
    return true;
  }

  /** False only if none of those stops is within `reach` of a goal. */
  mayStopNear(footing: Footing, goal: Place, reach: number): boolean {
    const before = (reach + footing.span - 1) | 0;
    const after = (reach + spanOf(goal) - 1) | 0;
    const last = Math.min(this.lastRow, (yOf(goal) + after - this.top) | 0);
    let stops = 0;
    for (let row = Math.max(1, (yOf(goal) - before - this.top) | 0); row <= last; row = (row + 1) | 0)
      stops |= this.rows[Layer.Stops | row];
    return stops !== 0 && (stops & this.columnsOf((xOf(goal) - before) | 0, (xOf(goal) + after) | 0)) !== 0;
  }

  /** Takes these rows of a wave one step further, into the squares of an `open` layer. Returns whether it grew. */
  private spread(step: number, first: number, last: number, open: Layer): boolean {
    const { rows } = this;
    const layer = layerAfter(step);
    const before = layerAfter((step - 1) | 0);
    let above = rows[before | (first - 1)];
    let level = rows[before | first];
    let groundAbove = rows[Layer.Standable | (first - 1)];
    let ground = rows[Layer.Standable | first];
    let grown = 0;
    for (let row = first; row <= last; row = (row + 1) | 0) {
      const below = rows[before | (row + 1)];
      const groundBelow = rows[Layer.Standable | (row + 1)];
      const slanting = (beside(above & ground) & groundAbove) | (beside(below & ground) & groundBelow);
      const gained = (above | below | beside(level) | slanting) & rows[open | row] & ~level;
      rows[layer | row] = level | gained;
      grown |= gained;
      above = level;
      level = below;
      groundAbove = ground;
      ground = groundBelow;
    }
    this.fence(layer, first, last);
    return grown !== 0;
  }

  /** Empties the two rows at each end of those that a layer has, since the next step reads them. */
  private fence(layer: number, first: number, last: number): void {
    const { rows } = this;
    rows[layer | Math.max(0, (first - 2) | 0)] = 0;
    rows[layer | (first - 1)] = 0;
    rows[layer | (last + 1)] = 0;
    rows[layer | Math.min(Window.Rows + 1, (last + 2) | 0)] = 0;
  }

  private draw(footing: Footing, mover: Place): void {
    if (this.generation !== this.marks.generation || this.mover !== mover) this.redraw(footing, mover);
  }

  /** @rare */
  private redraw(footing: Footing, mover: Place): void {
    const { rows, marks } = this;
    const left = Math.max(0, Math.min(xOf(mover) - Window.Radius, footing.width - Window.Columns));
    const top = Math.max(0, Math.min(yOf(mover) - Window.Radius, footing.height - Window.Rows)) - 1;
    this.generation = marks.generation;
    this.mover = mover;
    this.left = left;
    this.top = top;
    this.lastRow = Math.min(Window.Rows, footing.height);
    for (let row = 1; row <= this.lastRow; row++) {
      const y = (top + row) | 0;
      // Nothing keeps the mover from leaving its own square.
      const others = y === yOf(mover) ? ~(1 << (xOf(mover) - left)) : -1;
      const ground = footing.standingRoom(left, y);
      const unblocked = ground & ~(marks.from(left, y, Mark.Blocked) & others);
      const harmless = unblocked & ~(marks.from(left, y, Mark.Hazard) & others);
      const safe = ~(marks.from(left, y, Mark.Threatened) & others);
      rows[Layer.Standable | row] = ground;
      rows[Layer.Unblocked | row] = unblocked;
      rows[Layer.Harmless | row] = harmless;
      rows[Layer.SafeUnblocked | row] = unblocked & safe;
      rows[Layer.SafeHarmless | row] = harmless & safe;
    }
  }

  /** The bits of the window for a run of the map's columns. */
  private columnsOf(left: number, right: number): number {
    const west = Math.max(0, (left - this.left) | 0);
    const east = Math.min(Window.Columns - 1, (right - this.left) | 0);
    return west <= east ? columns(west, east) : 0;
  }
}

function layerAfter(steps: number): number {
  return (Layer.Wave + (steps << LAYER_SHIFT)) | 0;
}

function beside(squares: number): number {
  return (squares << 1) | (squares >>> 1);
}
