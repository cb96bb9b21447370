import { Footing } from '../../grid/footing.js';
import { Ground, type Terrain } from '../../grid/terrain.js';

/** How far from the middle of their room the two sides start, in steps. */
const APART = 6;

/** Two squares that can be walked between, either side of the middle of the largest room. Null if there is no room. */
export function startingSquares(terrain: Terrain, isTaken: (square: number) => boolean): [number, number] | null {
  const { exits, strides } = new Footing(terrain, 1, false);
  const stepsFrom = (start: number, most: number): Map<number, number> => {
    const steps = new Map([[start, 0]]);
    for (const [square, count] of steps) {
      for (let direction = 0; direction < 8 && count < most; direction += 2) {
        const next = square + strides[direction];
        if ((exits[square] & (1 << direction)) !== 0 && !steps.has(next)) steps.set(next, count + 1);
      }
    }
    return steps;
  };
  const seen = new Set<number>();
  let room: number[] = [];
  terrain.ground.forEach((ground, square) => {
    if (ground === Ground.Wall || seen.has(square)) return;
    const squares = [...stepsFrom(square, Number.POSITIVE_INFINITY).keys()];
    for (const one of squares) seen.add(one);
    if (squares.length > room.length) room = squares;
  });
  if (room.length === 0) return null;
  const { width } = terrain;
  const xOf = (square: number): number => square % width;
  const yOf = (square: number): number => Math.floor(square / width);
  const [x, y] = [xOf, yOf].map((axis) => room.reduce((sum, square) => sum + axis(square), 0) / room.length);
  const least = (squares: readonly number[], score: (square: number) => number): number =>
    squares.reduce((best, square) => (score(square) < score(best) ? square : best));
  const middle = least(room, (square) => Math.hypot(xOf(square) - x, yOf(square) - y));
  const near = [...stepsFrom(middle, APART).keys()].filter((square) => !isTaken(square));
  if (near.length < 2) return null;
  const first = least(near, xOf);
  return [first, least(near, (square) => -Math.hypot(xOf(square) - xOf(first), yOf(square) - yOf(first)))];
}
