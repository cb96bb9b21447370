import type { Footing } from './footing.js';
import type { Lines } from './lines.js';
import { distance, type Place, Places, spanOf, xOf, yOf, zOf } from './place.js';

/** What other creatures make of a square for the one that is moving. */
export enum Mark {
  Blocked = 1,
  /** It may pass through, but not stop. */
  Crowded = 2,
  /** Leaving it provokes an attack. */
  Threatened = 4,
  Hazard = 8,
  /** With Crowded, for a friend who is up: not even a charge ends there. */
  Held = 16,
  /** Never set on a square. As what is solid, it makes a search blind to creatures. */
  Unseen = 32,
}

enum Entry {
  Bits = 5,
  All = 31,
}

/** The squares round the mover are also kept as bits, a word to a row, with a spare row at each end. */
enum Window {
  Radius = 14,
  Middle = 15,
  Rows = 32,
}

/** Where each set of the window's rows starts. */
enum Layer {
  Blocked = 0,
  Threatened = 32,
  Held = 64,
  Open = 96,
  Reached = 128,
  ReachedSafely = 160,
  Length = 192,
}

/** The marks on a map for one mover. Each carries a generation number, so the map is never cleared. */
export class Marks {
  private readonly lines: Lines | null;
  private readonly entries: Int32Array;
  private readonly rows = new Int32Array(Layer.Length);
  private generation = 0;
  /** The corner of the window. */
  private left = 0;
  private top = 0;
  /** How many steps each flood has gone, or 0. */
  private flooded = 0;
  private floodedSafely = 0;

  constructor(squares: number, lines: Lines | null) {
    this.lines = lines;
    this.entries = new Int32Array(squares);
  }

  clear(mover: Place): void {
    const { rows } = this;
    for (let row = 0; row < Layer.Open; row++) rows[row] = 0;
    this.left = xOf(mover) - Window.Middle;
    this.top = yOf(mover) - Window.Middle;
    this.flooded = 0;
    this.floodedSafely = 0;
    if (++this.generation < 1 << 25) return;
    this.entries.fill(0);
    this.generation = 1;
  }

  at(square: number): number {
    const entry = this.entries[square];
    // Older generations are smaller, so the mask is all ones only for this one.
    return entry & Entry.All & ~(((entry >> Entry.Bits) - this.generation) >> 31);
  }

  /** Marks every square from which the mover would be within `radius` of a place, unless a wall parts them. */
  add(footing: Footing, around: Place, radius: number, mark: Mark): void {
    const { span, width, places } = footing;
    if (radius === 0 && span === 1 && spanOf(around) === 1) {
      if (places[footing.squareOf(around)] === around) this.addRun(width, xOf(around), xOf(around), yOf(around), mark);
      return;
    }
    const left = Math.max(0, xOf(around) - radius - span + 1);
    const right = Math.min(width - 1, xOf(around) + spanOf(around) - 1 + radius);
    const bottom = Math.min(footing.height - 1, yOf(around) + spanOf(around) - 1 + radius);
    const isLevel = !footing.uneven && !footing.isWalled && zOf(around) === 0;
    for (let y = Math.max(0, yOf(around) - radius - span + 1); y <= bottom; y++) {
      if (isLevel) this.addRun(width, left, right, y, mark);
      else {
        for (let x = left; x <= right; x++)
          if (this.bearsOn(around, places[y * width + x], radius)) this.addRun(width, x, x, y, mark);
      }
    }
  }

  private addRun(width: number, left: number, right: number, y: number, mark: Mark): void {
    const stamp = (this.generation << Entry.Bits) | mark;
    const first = Math.imul(y, width);
    for (let square = (first + left) | 0; square <= ((first + right) | 0); square++)
      this.entries[square] = stamp | this.at(square);
    const row = (y - this.top) | 0;
    const west = Math.max(0, (left - this.left) | 0);
    const east = Math.min(Window.Rows - 1, (right - this.left) | 0);
    if ((mark & (Mark.Blocked | Mark.Threatened | Mark.Held)) === 0 || row >>> 0 >= Window.Rows || west > east) return;
    const set = mark === Mark.Blocked ? Layer.Blocked : mark === Mark.Threatened ? Layer.Threatened : Layer.Held;
    this.rows[set | row] |= columns(west, east);
  }

  private bearsOn(around: Place, at: Place, radius: number): boolean {
    if (at === Places.Nowhere || distance(at, around) > radius) return false;
    return radius === 0 || this.lines === null || !this.lines.areWalledApart(around, at);
  }

  /**
   * False only if the mover cannot get to a square in this many steps; or, `safely`, without leaving a threatened square
   * after its first. It floods all the squares at once, and takes every step as cheap and every corner as open.
   */
  mayReach(footing: Footing, to: Place, steps: number, safely: boolean): boolean {
    if (steps > Window.Radius) return true;
    const column = xOf(to) - this.left;
    const row = yOf(to) - this.top;
    if (Math.max(Math.abs(column - Window.Middle), Math.abs(row - Window.Middle)) > steps) return false;
    const reached = safely ? Layer.ReachedSafely : Layer.Reached;
    if ((safely ? this.floodedSafely : this.flooded) !== steps) this.flood(footing, steps, reached, safely ? -1 : 0);
    return (this.rows[reached | row] & (1 << column)) !== 0;
  }

  /** False only if the mover has nowhere to stop within `reach` of a goal, in this many steps. */
  mayStopNear(footing: Footing, goal: Place, reach: number, steps: number): boolean {
    if (steps > Window.Radius) return true;
    if (this.flooded !== steps) this.flood(footing, steps, Layer.Reached, 0);
    const before = reach + footing.span - 1;
    const after = reach + spanOf(goal) - 1;
    const west = Math.max(Window.Middle - steps, xOf(goal) - before - this.left);
    const east = Math.min(Window.Middle + steps, xOf(goal) + after - this.left);
    const south = Math.min(Window.Middle + steps, yOf(goal) + after - this.top);
    let room = 0;
    for (let row = Math.max(Window.Middle - steps, yOf(goal) - before - this.top); row <= south; row++)
      room |= this.rows[Layer.Reached | row] & ~this.rows[Layer.Held | row];
    return west <= east && (room & columns(west, east)) !== 0;
  }

  private flood(footing: Footing, steps: number, reached: number, feared: number): void {
    const { rows, left, top } = this;
    for (let row = Window.Middle - steps - 1; row <= Window.Middle + steps + 1; row++) {
      rows[Layer.Open | row] = footing.standingRoom(left, top + row) & ~rows[Layer.Blocked | row];
      rows[reached | row] = 0;
    }
    for (let row = Window.Middle - 1; row <= Window.Middle + 1; row++)
      rows[reached | row] = rows[Layer.Open | row] & (7 << (Window.Middle - 1));
    rows[reached | Window.Middle] |= 1 << Window.Middle;
    for (let step = 2; step <= steps; step++) {
      let above = 0;
      let level = 0;
      for (let row = Window.Middle - step; row <= Window.Middle + step; row++) {
        const leaving = rows[reached | (row + 1)] & ~(rows[Layer.Threatened | (row + 1)] & feared);
        const below = leaving | (leaving << 1) | (leaving >>> 1);
        rows[reached | row] |= (above | level | below) & rows[Layer.Open | row];
        above = level;
        level = below;
      }
    }
    if (feared === 0) this.flooded = steps;
    else this.floodedSafely = steps;
  }
}

function columns(west: number, east: number): number {
  return (-1 << west) & ~(-2 << east);
}
