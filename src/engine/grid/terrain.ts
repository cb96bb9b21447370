import { isDivided, isParted, type Walls } from './walls.js';

export enum Ground {
  Open,
  Difficult,
  Wall,
  Ice,
  Mud,
  Water,
  /** The ground far below a ship or a floating rock: nothing can be climbed from it. */
  Air,
  /** These two take four values each, for facing east, south, west and north. */
  Grate = 8,
  ArrowSlit = 12,
}

/** The direction in which a square's bars face, or -1 if it has none. */
export function barredSide(ground: number): number {
  return ground >= Ground.Grate ? (ground & 3) * 2 : -1;
}

/** A map, row by row. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly ground: Uint8Array;
  /** In squares. */
  readonly elevation: Int16Array;
  readonly walls?: Walls | null;
}

/** The tallest ledge that a creature simply steps over, in squares. */
export const STEP_HEIGHT = 1;

/** Outside the map is solid. */
export function isWall(terrain: Terrain, x: number, y: number): boolean {
  if (x < 0 || y < 0 || x >= terrain.width || y >= terrain.height) return true;
  return terrain.ground[y * terrain.width + x] === Ground.Wall;
}

/** Whether a wall of either kind keeps a square from the one beside it. */
export function isWalledOff(terrain: Terrain, x: number, y: number, otherX: number, otherY: number): boolean {
  return isWall(terrain, otherX, otherY) || (!!terrain.walls && isParted(terrain.walls, x, y, otherX, otherY));
}

/** Marks each square that lies in some wall-free room at least `side` squares each way. */
export function roomySquares(terrain: Terrain, side: number): Uint8Array {
  const { width, height } = terrain;
  const largest = new Int32Array((width + 1) * (height + 1));
  const roomy = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall(terrain, x, y)) continue;
      const above = y * (width + 1) + x;
      const size = 1 + Math.min(largest[above], largest[above + 1], largest[above + width + 1]);
      largest[above + width + 2] = size;
      if (size < side || (terrain.walls && isDivided(terrain.walls, x - side + 1, y - side + 1, side, side))) continue;
      for (let row = y - side + 1; row <= y; row++) roomy.fill(1, row * width + x - side + 1, row * width + x + 1);
    }
  }
  return roomy;
}

/** The heights, in squares, of the map's ledges that are too tall to step down. */
export function dropHeights(terrain: Terrain): number[] {
  const drops = new Set<number>();
  const { width, height, elevation } = terrain;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall(terrain, x, y)) continue;
      const here = y * width + x;
      if (!isWalledOff(terrain, x, y, x + 1, y)) drops.add(Math.abs(elevation[here] - elevation[here + 1]));
      if (!isWalledOff(terrain, x, y, x, y + 1)) drops.add(Math.abs(elevation[here] - elevation[here + width]));
    }
  }
  return [...drops].filter((drop) => drop > STEP_HEIGHT).sort((a, b) => a - b);
}
