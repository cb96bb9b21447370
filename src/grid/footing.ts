import { type Place, Places, place, spanOf, xOf, yOf, zOf } from './place.js';
import { Ground, isWall, STEP_HEIGHT, type Terrain } from './terrain.js';

/** Clockwise from east, so the odd directions are the diagonals. */
export const STEP_X: Int8Array = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const STEP_Y: Int8Array = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);

export enum Surface {
  Difficult = 1,
  /** The creature's full space does not fit: walls press on it, or part of it hangs over an edge. */
  Tight = 2,
}

/** Where a creature of one size can stand and step, by the top-left square of its space. */
export class Footing {
  readonly span: number;
  /** Whether some place is smaller than the rest, or on another level. */
  readonly uneven: boolean;
  readonly width: number;
  readonly height: number;
  readonly places: Int32Array;
  readonly surfaces: Uint8Array;
  /** A bit for each direction that it can walk. */
  readonly exits: Uint8Array;
  /** A bit for each direction that leads over an edge. */
  readonly drops: Uint8Array;
  /** How a square's index changes in each direction. */
  readonly strides: Int32Array;

  constructor(terrain: Terrain, span: number, maySqueeze: boolean) {
    const { width, height } = terrain;
    this.span = span;
    this.width = width;
    this.height = height;
    this.places = new Int32Array(width * height);
    this.surfaces = new Uint8Array(width * height);
    this.exits = new Uint8Array(width * height);
    this.drops = new Uint8Array(width * height);
    this.strides = Int32Array.from(STEP_X, (across, direction) => across + STEP_Y[direction] * width);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (this.fit(terrain, x, y, span) || span === 1 || !maySqueeze) continue;
        if (this.fit(terrain, x, y, span - 1)) this.surfaces[y * width + x] |= Surface.Tight;
      }
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.link(x, y);
    }
    this.uneven = this.places.some((at) => at !== Places.Nowhere && (zOf(at) !== 0 || spanOf(at) !== span));
  }

  squareOf(at: Place): number {
    return yOf(at) * this.width + xOf(at);
  }

  placeAt(x: number, y: number): Place {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? Places.Nowhere : this.places[y * this.width + x];
  }

  private fit(terrain: Terrain, x: number, y: number, span: number): boolean {
    let highest = Number.NEGATIVE_INFINITY;
    let lowest = Number.POSITIVE_INFINITY;
    let surface = 0;
    for (let row = y; row < y + span; row++) {
      for (let column = x; column < x + span; column++) {
        if (isWall(terrain, column, row)) return false;
        const square = row * terrain.width + column;
        highest = Math.max(highest, terrain.elevation[square]);
        lowest = Math.min(lowest, terrain.elevation[square]);
        if (terrain.ground[square] === Ground.Difficult) surface |= Surface.Difficult;
      }
    }
    this.places[y * this.width + x] = place(x, y, highest, span);
    this.surfaces[y * this.width + x] = surface | (highest - lowest > STEP_HEIGHT ? Surface.Tight : 0);
    return true;
  }

  private link(x: number, y: number): void {
    const here = this.placeAt(x, y);
    if (here === Places.Nowhere) return;
    for (let direction = 0; direction < 8; direction++) {
      const there = this.placeAt(x + STEP_X[direction], y + STEP_Y[direction]);
      if (there === Places.Nowhere || zOf(there) - zOf(here) > STEP_HEIGHT) continue;
      const span = Math.min(spanOf(here), spanOf(there));
      // No step cuts a wall's corner.
      if (spanOf(this.placeAt(x + STEP_X[direction], y)) < span) continue;
      if (spanOf(this.placeAt(x, y + STEP_Y[direction])) < span) continue;
      const table = zOf(here) - zOf(there) > STEP_HEIGHT ? this.drops : this.exits;
      table[y * this.width + x] |= 1 << direction;
    }
  }
}
