import { mean } from 'simple-statistics';
import type { Side } from '../../engine/grid/walls.js';
import type { Point } from './document.js';

// A drawn line becomes a wall between two squares wherever it passes between their centres. So a room that is closed
// in the drawing is closed on the grid, at any angle.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Just off the middle, and unevenly, so that no line drawn to half squares or on a diagonal runs through it. */
const CENTRE: Point = { x: 0.500_013_7, y: 0.500_005_3 };

/** Where a line crosses the centres' row, for each row; or the same for columns. */
function* crossings(
  line: readonly Point[],
  rows: number,
  byRow: boolean,
): Generator<readonly [row: number, side: number]> {
  const [along, across] = byRow ? (['y', 'x'] as const) : (['x', 'y'] as const);
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [line[index - 1], line[index]];
    const first = Math.max(0, Math.ceil(Math.min(from[along], to[along]) - CENTRE[along]));
    const end = Math.min(rows, Math.ceil(Math.max(from[along], to[along]) - CENTRE[along]));
    for (let row = first; row < end; row++) {
      const share = (row + CENTRE[along] - from[along]) / (to[along] - from[along]);
      yield [row, Math.ceil(from[across] + share * (to[across] - from[across]) - CENTRE[across])];
    }
  }
}

export const keyOfSide = ({ x, y, upright }: Side): number => 2 * (y * 1024 + x) + Number(upright);

/** The sides that a line comes to, inside the map. Its edge is a wall already. */
export function sidesOf(line: readonly Point[], { width, height }: Size): Side[] {
  const sides = new Map<number, Side>();
  const add = (side: Side): unknown => sides.set(keyOfSide(side), side);
  for (const [y, x] of crossings(line, height, true)) if (x > 0 && x < width) add({ x, y, upright: true });
  for (const [x, y] of crossings(line, width, false)) if (y > 0 && y < height) add({ x, y, upright: false });
  return [...sides.values()];
}

/** The squares, row by row, whose centres a closed line goes round. */
export function squaresInside(line: readonly Point[], { width, height }: Size): number[] {
  const rows = new Map<number, Uint8Array>();
  for (const [y, x] of crossings([...line, line[0]], height, true)) {
    const flips = rows.get(y) ?? new Uint8Array(width + 1);
    rows.set(y, flips);
    flips[Math.max(0, Math.min(width, x))] ^= 1;
  }
  const squares: number[] = [];
  for (const [y, flips] of rows) {
    for (let x = 0, inside = 0; x < width; x++) {
      inside ^= flips[x];
      if (inside === 1) squares.push(y * width + x);
    }
  }
  return squares;
}

/** For a door too narrow to pass between two centres: the side that is nearest to it, and lies most like it. */
export function nearestSide([from, to]: readonly Point[], { width, height }: Size): Side[] {
  const upright = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const middle = middleOf([from, to]);
  const x = upright ? Math.ceil(middle.x - CENTRE.x) : Math.floor(middle.x);
  const y = upright ? Math.floor(middle.y) : Math.ceil(middle.y - CENTRE.y);
  return x >= Number(upright) && y >= Number(!upright) && x < width && y < height ? [{ x, y, upright }] : [];
}

export function middleOf(line: readonly Point[]): Point {
  const meanBy = (axis: keyof Point): number => mean(line.map((point) => point[axis]));
  return { x: meanBy('x'), y: meanBy('y') };
}

export function isClosed(line: readonly Point[]): boolean {
  const [first, last] = [line[0], line[line.length - 1]];
  return line.length > 3 && Math.hypot(last.x - first.x, last.y - first.y) < 0.1;
}
