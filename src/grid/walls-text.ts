import type { Walls } from './walls.js';

/** For a level side, and an upright one. */
const SIDES = { wall: '─│', door: '═║', open_door: '┄┆' };
/** By the Arms at a corner. */
const JOINTS = ' ╶╷┌╴─┐┬╵└│├┘┴┤┼';

export const WALL_KEY = '│ wall between squares  ║ closed door  ┆ open door';

/** Spreads rows of squares out, with a character between each two for the walls there. */
export function withWalls(rows: readonly (readonly string[])[], { sides, arms, stride }: Walls): string[] {
  const canvas = Array.from({ length: 2 * rows.length + 1 }, (_, line) =>
    Array.from({ length: 2 * stride - 1 }, (_, column) => {
      const [x, y] = [column >> 1, line >> 1];
      if (line % 2 !== column % 2) return ' ';
      return line % 2 === 1 ? rows[y][x] : JOINTS[arms[y * stride + x] ?? 0];
    }),
  );
  for (const { x, y, upright, kind } of sides)
    canvas[2 * y + Number(upright)][2 * x + Number(!upright)] = SIDES[kind][Number(upright)];
  return canvas.map((line) => line.join('').trimEnd());
}
