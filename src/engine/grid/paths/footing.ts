import {
  columnOf,
  gap,
  MAX_ELEVATION,
  type Place,
  Places,
  place,
  rowOf,
  spanOf,
  xOf,
  yOf,
  zOf,
} from '../geometry/place.js';
import { magnitude, signOf } from '../geometry/whole.js';
import { barredSide, Ground, isWall, STEP_HEIGHT, type Terrain } from '../terrain.js';
import { isDivided } from '../walls.js';

/** Clockwise from east, so the odd directions are the diagonals. */
export const STEP_X: Int8Array = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y: Int8Array = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

const DIRECTIONS: Int8Array = Int8Array.of(5, 6, 7, 4, -1, 0, 3, 2, 1);

/** The direction that brings one square nearest to the centre of a goal, or -1 if no one direction does. */
export function straightestStep(from: Place, goal: Place): number {
  const across = (2 * (columnOf(goal) - columnOf(from)) + spanOf(goal) - 1) | 0;
  const along = (2 * (rowOf(goal) - rowOf(from)) + spanOf(goal) - 1) | 0;
  return magnitude(across) === 1 || magnitude(along) === 1 ? -1 : DIRECTIONS[3 * signOf(along) + signOf(across) + 4];
}

/** For each sign of a difference, a bit for each direction that makes it up: across, and along. */
const ACROSS: Uint8Array = Uint8Array.of(0b0011_1000, 0b1111_1111, 0b1000_0011);
const ALONG: Uint8Array = Uint8Array.of(0b1110_0000, 0b1111_1111, 0b0000_1110);

/** A bit for each direction that might bring a space of unchanging size nearer to a goal, when it is this far `apart`. */
export function directionsTowards(from: Place, goal: Place, apart: number): number {
  const across = gap(xOf(from), spanOf(from), xOf(goal), spanOf(goal)) === apart ? signOf(xOf(goal) - xOf(from)) : 0;
  const along = gap(yOf(from), spanOf(from), yOf(goal), spanOf(goal)) === apart ? signOf(yOf(goal) - yOf(from)) : 0;
  return ACROSS[across + 1] & ALONG[along + 1];
}

export enum Surface {
  Difficult = 1,
  /** The creature's full space does not fit: walls press on it, or part of it hangs over an edge. */
  Tight = 2,
  /** All of its space is in deep water. */
  Water = 4,
}

enum Row {
  Words = 9,
}

export enum Gait {
  Walk,
  /** As walking, but water is no hindrance. */
  Swim,
  /** Only walls and bars matter, and every place is at level 0. */
  Fly,
  /** As walking, but difficult terrain is no hindrance. */
  Stride,
}

/** Where a creature of one size can stand and step, by the top-left square of its space. */
export class Footing {
  readonly span: number;
  private readonly gait: Gait;
  /** Tells it from the map's other footings. */
  readonly kind: number;
  /** Whether some place is smaller than the rest, or on another level. */
  readonly uneven: boolean;
  /** Whether the map has walls between squares. */
  readonly isWalled: boolean;
  /** Whether it is for one square, on a map with neither of those. */
  readonly isPlain: boolean;
  readonly width: number;
  readonly height: number;
  readonly places: Int32Array;
  readonly surfaces: Uint8Array;
  /** A bit for each direction that it can walk. */
  readonly exits: Uint8Array;
  /** A bit for each direction that leads over an edge. */
  readonly drops: Uint8Array;
  /** A bit for each straight direction in which a cliff can be climbed, up or down. */
  readonly climbs: Uint8Array;
  /** Squares that any walk could join have one number. */
  readonly regions: Int32Array;
  /** A bit for each square that has a place, with a spare word at each end of each row. */
  private readonly standable: Int32Array;
  /** How a square's index changes in each direction. */
  readonly strides: Int32Array;

  private readonly terrain: Terrain;
  private readonly maySqueeze: boolean;
  /** Changes whenever a door rewrites the tables. */
  doorSwings = 0;
  /** 1 for each door that its tables take to be open. */
  private readonly opened: Int32Array;

  constructor(
    terrain: Terrain,
    span: number,
    maySqueeze: boolean,
    gait: Gait = Gait.Walk,
    opened: Int32Array = new Int32Array(0),
  ) {
    const { width, height } = terrain;
    this.terrain = terrain;
    this.maySqueeze = maySqueeze;
    this.opened = opened.slice();
    this.gait = gait;
    this.span = span;
    this.kind = 4 * span + gait;
    this.isWalled = !!terrain.walls;
    this.width = width;
    this.height = height;
    this.places = new Int32Array(width * height);
    this.surfaces = new Uint8Array(width * height);
    this.exits = new Uint8Array(width * height);
    this.drops = new Uint8Array(width * height);
    this.climbs = new Uint8Array(width * height);
    this.strides = Int32Array.from(STEP_X, (across, direction) => across + STEP_Y[direction] * width);
    this.standable = new Int32Array(Row.Words * height);
    this.chart(0, 0, width - 1, height - 1);
    // A door may join any two regions, and leave a doorway that is too narrow.
    const hasDoors = opened.length > 0;
    this.regions = hasDoors ? new Int32Array(width * height) : this.findRegions();
    this.uneven =
      (hasDoors && span > 1) ||
      this.places.some((at) => at !== Places.Nowhere && (zOf(at) !== 0 || spanOf(at) !== span));
    this.isPlain = span === 1 && !this.uneven && !this.isWalled;
  }

  /** Charts again the squares round each door that has swung, once the map's own walls show it. */
  followDoors(opened: Int32Array): void {
    const { walls } = this.terrain;
    if (!walls) return;
    for (let index = 0; index < opened.length; index++) {
      if (opened[index] === this.opened[index]) continue;
      const { x, y, upright, length } = walls.doors[index];
      this.opened[index] = opened[index];
      this.doorSwings = (this.doorSwings + 1) | 0;
      this.chart(x - this.span - 2, y - this.span - 2, x + (upright ? 1 : length + 1), y + (upright ? length + 1 : 1));
    }
  }

  /** Fills the tables for a box of squares. */
  private chart(x0: number, y0: number, x1: number, y1: number): void {
    const { terrain, span, width } = this;
    const left = Math.max(0, x0);
    const right = Math.min(width - 1, x1);
    const bottom = Math.min(this.height - 1, y1);
    for (let y = Math.max(0, y0); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const word = Row.Words * y + 1 + (x >> 5);
        this.places[y * width + x] = Places.Nowhere;
        this.surfaces[y * width + x] = 0;
        if (!this.fit(terrain, x, y, span) && span > 1 && this.maySqueeze && this.fit(terrain, x, y, span - 1))
          this.surfaces[y * width + x] |= Surface.Tight;
        const fits = this.places[y * width + x] !== Places.Nowhere;
        this.standable[word] = fits ? this.standable[word] | (1 << x) : this.standable[word] & ~(1 << x);
      }
    }
    for (let y = Math.max(0, y0); y <= bottom; y++) for (let x = left; x <= right; x++) this.link(terrain, x, y);
  }

  squareOf(at: Place): number {
    return (Math.imul(yOf(at), this.width) + xOf(at)) | 0;
  }

  /** These two say where a step leads, if it can be taken. */
  beside(square: number, direction: number): number {
    return (square + this.strides[direction]) | 0;
  }

  placeAfter(at: Place, direction: number): Place {
    return this.places[this.beside(this.squareOf(at), direction)];
  }

  placeAt(x: number, y: number): Place {
    return (x | y | (this.width - 1 - x) | (this.height - 1 - y)) < 0
      ? Places.Nowhere
      : this.places[(Math.imul(y, this.width) + x) | 0];
  }

  /** A bit for each of the 32 squares from this one to the east that has a place. */
  standingRoom(x: number, y: number): number {
    if (y < 0 || y >= this.height) return 0;
    const word = (Row.Words * y + 1 + (x >> 5)) | 0;
    return (this.standable[word] >>> x) | ((this.standable[word + 1] << 1) << ~x);
  }

  private findRegions(): Int32Array {
    const parents = this.places.map((_, square) => square);
    const rootOf = (square: number): number => {
      let root = square;
      while (parents[root] !== root) root = parents[root] = parents[parents[root]];
      return root;
    };
    this.exits.forEach((ways, square) => {
      for (let direction = 0; direction < 8; direction++) {
        if ((ways & (1 << direction)) !== 0) parents[rootOf(square + this.strides[direction])] = rootOf(square);
      }
    });
    return parents.map((_, square) => rootOf(square));
  }

  private fit(terrain: Terrain, x: number, y: number, span: number): boolean {
    let highest = -MAX_ELEVATION;
    let lowest = MAX_ELEVATION;
    let slow = false;
    let wet = true;
    for (let row = y; row < y + span; row++) {
      for (let column = x; column < x + span; column++) {
        if (isWall(terrain, column, row)) return false;
        const square = row * terrain.width + column;
        const ground = terrain.ground[square];
        if (span > 1 && barredSide(ground) >= 0) return false;
        highest = Math.max(highest, terrain.elevation[square]);
        lowest = Math.min(lowest, terrain.elevation[square]);
        slow ||=
          this.gait !== Gait.Stride &&
          (ground === Ground.Difficult ||
            ground === Ground.Mud ||
            (ground === Ground.Water && this.gait === Gait.Walk));
        wet &&= ground === Ground.Water;
      }
    }
    if (terrain.walls && isDivided(terrain.walls, x, y, span, span)) return false;
    const flies = this.gait === Gait.Fly;
    const surface =
      (slow ? Surface.Difficult : 0) | (highest - lowest > STEP_HEIGHT ? Surface.Tight : 0) | (wet ? Surface.Water : 0);
    this.places[y * this.width + x] = place(x, y, flies ? 0 : highest, span);
    this.surfaces[y * this.width + x] = flies ? 0 : surface;
    return true;
  }

  private link(terrain: Terrain, x: number, y: number): void {
    const here = this.placeAt(x, y);
    const square = y * this.width + x;
    this.exits[square] = 0;
    this.drops[square] = 0;
    this.climbs[square] = 0;
    if (here === Places.Nowhere) return;
    for (let direction = 0; direction < 8; direction++) {
      const there = this.placeAt(x + STEP_X[direction], y + STEP_Y[direction]);
      const span = Math.min(spanOf(here), spanOf(there));
      if (there === Places.Nowhere || this.cutsCorner(x, y, direction, span)) continue;
      if (sweepsWall(terrain, x, y, direction, span)) continue;
      const next = square + this.strides[direction];
      if (crossesBars(terrain.ground[square], direction) || crossesBars(terrain.ground[next], direction ^ 4)) continue;
      if (direction & 1 && this.brushesBars(terrain, square, direction)) continue;
      const rise = zOf(there) - zOf(here);
      if (Math.abs(rise) <= STEP_HEIGHT) this.exits[square] |= 1 << direction;
      else if (rise < 0) this.drops[square] |= 1 << direction;
      const hasFace = Math.abs(rise) > STEP_HEIGHT && terrain.ground[rise < 0 ? next : square] !== Ground.Air;
      if (hasFace && (direction & 1) === 0) this.climbs[square] |= 1 << direction;
    }
  }

  /** No step cuts a wall's corner. */
  private cutsCorner(x: number, y: number, direction: number, span: number): boolean {
    return (
      spanOf(this.placeAt(x + STEP_X[direction], y)) < span || spanOf(this.placeAt(x, y + STEP_Y[direction])) < span
    );
  }

  private brushesBars({ ground }: Terrain, square: number, direction: number): boolean {
    return (
      barredSide(ground[square + STEP_X[direction]]) >= 0 ||
      barredSide(ground[square + STEP_Y[direction] * this.width]) >= 0
    );
  }
}

/** Whether a wall between squares runs through the box round both ends of a step. */
function sweepsWall({ walls }: Terrain, x: number, y: number, direction: number, span: number): boolean {
  if (!walls) return false;
  const across = STEP_X[direction];
  const along = STEP_Y[direction];
  return isDivided(
    walls,
    x + Math.min(0, across),
    y + Math.min(0, along),
    span + Math.abs(across),
    span + Math.abs(along),
  );
}

/** Whether leaving a square in this direction goes through its bars. */
function crossesBars(ground: number, direction: number): boolean {
  const side = barredSide(ground);
  return side >= 0 && STEP_X[side] * STEP_X[direction] + STEP_Y[side] * STEP_Y[direction] > 0;
}
