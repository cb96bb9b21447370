import type { Walls } from './walls.js';
import { Stops } from './walls.js';

/** For a level side, and an upright one. */
const SIDES = { wall: '─│', door: '═║', locked_door: '━┃', open_door: '┄┆', window: '╌╎', screen: '~≀' };
/** By the Arms at a corner. */
const JOINTS = ' ╶╷┌╴─┐┬╵└│├┘┴┤┼';

const RARE_KINDS = { locked_door: 'locked door', window: 'window', screen: 'screen' } as const;

export function wallKey({ sides }: Walls): string {
  const rare = Object.entries(RARE_KINDS).filter(([kind]) => sides.some((side) => side.kind === kind));
  const more = rare.map(([kind, name]) => `  ${SIDES[kind as keyof typeof RARE_KINDS][1]} ${name}`);
  return `│ wall between squares  ║ closed door  ┆ open door${more.join('')}`;
}

/** Spreads rows of squares out, with a character between each two for the walls there. */
export function withWalls(
  rows: readonly (readonly string[])[],
  { sides, arms, stride }: Walls,
  opened: readonly string[] = [],
): string[] {
  const canvas = Array.from({ length: 2 * rows.length + 1 }, (_, line) =>
    Array.from({ length: 2 * stride - 1 }, (_, column) => {
      const [x, y] = [column >> 1, line >> 1];
      if (line % 2 !== column % 2) return ' ';
      return line % 2 === 1 ? rows[y][x] : JOINTS[(arms[y * stride + x] ?? 0) % Stops.Lines];
    }),
  );
  for (const { x, y, upright, kind, name = '' } of sides)
    canvas[2 * y + Number(upright)][2 * x + Number(!upright)] =
      SIDES[opened.includes(name) ? 'open_door' : kind][Number(upright)];
  return canvas.map((line) => line.join('').trimEnd());
}
