import { type Place, Places, xOf, yOf } from '../geometry/place.js';
import { inFours } from '../geometry/whole.js';
import type { Footing } from './footing.js';
import { columns, Mark, type Marks } from './marks.js';

export enum Pane {
  Side = 32,
  /** It reaches at least this far from its centre, or else to the map's edge. */
  Radius = 15,
}

/** Where each set of the window's rows starts. */
export enum Layer {
  Standable = 0,
  /** The rows, an empty one at each end, and room to take them in fours. */
  Stride = 40,
  Everything = Stride,
  /** Four layers of the squares that have none of some marks: Blocked, with or without Threatened and Hazard. */
  Open = 2 * Stride,
  /** These three belong to floods. */
  Stops = 6 * Stride,
  InReach = 7 * Stride,
  Safe = 8 * Stride,
  /** From here on, what a bit search has covered after each of its steps. */
  Covered = 9 * Stride,
}

export const LONGEST_SEARCH = 60;

enum Kind {
  Plain = 0,
  Safe = 1,
  Harmless = 2,
}

/** The squares round a mover, a word to a row, counted from 1. */
export class Window {
  readonly marks: Marks;
  readonly rows: Int32Array = new Int32Array(layerAfter(LONGEST_SEARCH + 1));
  /** Changes whenever the marks, the mover or the squares do. */
  version = 0;
  /** Changes with each flood or bit search, which writes over the last. */
  aims = 0;
  mover: Place = Places.Nowhere;
  /** The map's square at bit 0 of row 0. */
  left = 0;
  top = 0;
  lastRow = 0;
  /** The rows that are being worked on, up to but not including the end. */
  first = 0;
  end = 0;
  private generation = 0;
  private footing: Footing | null = null;
  private doorSwings = 0;
  /** A bit for each Kind of open layer. */
  private drawn = 0;

  constructor(marks: Marks) {
    this.marks = marks;
    this.rows.fill(-1, Layer.Everything, Layer.Open);
  }

  /** Turns to a mover, and to the rows within `radius` of it. The centre is so many squares east and south of the mover. */
  aim(footing: Footing, mover: Place, radius: number, east = 0, south = 0): void {
    const left = cornerFor((xOf(mover) + east) | 0, footing.width);
    const top = (cornerFor((yOf(mover) + south) | 0, footing.height) - 1) | 0;
    if (footing !== this.footing || footing.doorSwings !== this.doorSwings || left !== this.left || top !== this.top)
      this.move(footing, left, top);
    if (this.generation !== this.marks.generation || this.mover !== mover) {
      this.generation = this.marks.generation;
      this.version = (this.version + 1) | 0;
      this.mover = mover;
      this.drawn = 0;
    }
    const row = this.rowOf(mover);
    this.aims = (this.aims + 1) | 0;
    this.first = Math.max(1, (row - radius) | 0);
    this.end = (this.first + inFours((Math.min(this.lastRow, (row + radius) | 0) + 1 - this.first) | 0)) | 0;
  }

  /** The layer of the squares that the mover could stand in, and that have none of these marks. */
  without(marks: Mark): Layer {
    if (marks === Mark.Unseen) return Layer.Standable;
    const isHarmless = (marks & Mark.Hazard) !== 0 && this.marks.hasHazards;
    const kind = ((marks & Mark.Threatened) === 0 ? 0 : Kind.Safe) | (isHarmless ? Kind.Harmless : 0);
    if ((this.drawn & (1 << kind)) === 0) this.draw(kind);
    return openLayer(kind);
  }

  /** @lanes */
  empty(layer: Layer): void {
    const { rows, first, end } = this;
    for (let row = first; row < end; row++) rows[layer + row] = 0;
    this.fence(layer);
  }

  /**
   * Takes one layer a step further, into the squares of an `open` one, cutting no wall's corner.
   * Returns whether it grew. @lanes
   */
  spread(from: Layer, into: Layer, open: Layer): boolean {
    const { rows, first, end } = this;
    let grown = 0;
    for (let row = first; row < end; row++) {
      const above = rows[from + row - 1];
      const level = rows[from + row];
      const below = rows[from + row + 1];
      const goingDown = above & rows[Layer.Standable + row];
      const goingUp = below & rows[Layer.Standable + row];
      const downwards = ((goingDown << 1) | (goingDown >>> 1)) & rows[Layer.Standable + row - 1];
      const upwards = ((goingUp << 1) | (goingUp >>> 1)) & rows[Layer.Standable + row + 1];
      const gained = (above | below | (level << 1) | (level >>> 1) | downwards | upwards) & rows[open + row] & ~level;
      rows[into + row] = level | gained;
      grown |= gained;
    }
    this.fence(into);
    return grown !== 0;
  }

  /** Takes one layer a step further, whatever is in the way. @lanes */
  widen(from: Layer, into: Layer): void {
    const { rows, first, end } = this;
    for (let row = first; row < end; row++) {
      const column = rows[from + row - 1] | rows[from + row] | rows[from + row + 1];
      rows[into + row] = column | (column << 1) | (column >>> 1);
    }
    this.fence(into);
  }

  /** Copies a layer without the squares that have a mark. */
  leaveOut(mark: Mark, from: Layer, into: Layer): void {
    const { first, end } = this;
    this.marks.leaveOut(
      mark,
      this.left,
      (this.top + first) | 0,
      this.rows,
      (from + first) | 0,
      (into + first) | 0,
      (end - first) | 0,
    );
    this.fence(into);
  }

  rowOf(at: Place): number {
    return (yOf(at) - this.top) | 0;
  }

  columnOf(at: Place): number {
    return (xOf(at) - this.left) | 0;
  }

  /** The bits for a run of the map's columns. */
  columnsOf(left: number, right: number): number {
    const west = Math.max(0, (left - this.left) | 0);
    const east = Math.min(Pane.Side - 1, (right - this.left) | 0);
    return west <= east ? columns(west, east) : 0;
  }

  /** Empties the row beyond each end, since the next step reads them. */
  private fence(layer: Layer): void {
    this.rows[(layer + this.first - 1) | 0] = 0;
    this.rows[(layer + this.end) | 0] = 0;
  }

  /** @rare */
  private move(footing: Footing, left: number, top: number): void {
    this.mover = Places.Nowhere;
    this.footing = footing;
    this.doorSwings = footing.doorSwings;
    this.left = left;
    this.top = top;
    this.lastRow = Math.min(Pane.Side, footing.height);
    for (let row = 1; row <= this.lastRow; row++)
      this.rows[Layer.Standable + row] = footing.standingRoom(left, (top + row) | 0);
  }

  /** Each kind of layer is a plainer one with one more mark left out. @rare */
  private draw(kind: Kind): void {
    const { rows, mover } = this;
    const plainer = kind & (kind - 1);
    if (kind !== Kind.Plain && (this.drawn & (1 << plainer)) === 0) this.draw(plainer);
    const mark = kind === Kind.Plain ? Mark.Blocked : (kind & Kind.Safe) === 0 ? Mark.Hazard : Mark.Threatened;
    const from = kind === Kind.Plain ? Layer.Standable : openLayer(plainer);
    const layer = openLayer(kind);
    this.marks.leaveOut(
      mark,
      this.left,
      (this.top + 1) | 0,
      rows,
      (from + 1) | 0,
      (layer + 1) | 0,
      inFours(this.lastRow),
    );
    // Nothing keeps the mover from leaving its own square.
    rows[(layer + this.rowOf(mover)) | 0] |= 1 << this.columnOf(mover);
    this.drawn |= 1 << kind;
  }
}

function cornerFor(centre: number, side: number): number {
  return side <= Pane.Side ? 0 : Math.max(0, Math.min((centre - Pane.Radius) | 0, (side - Pane.Side) | 0));
}

function openLayer(kind: Kind): Layer {
  return (Layer.Open + Math.imul(kind, Layer.Stride)) | 0;
}

export function layerAfter(steps: number): Layer {
  return (Layer.Covered + Math.imul(steps, Layer.Stride)) | 0;
}
