import { mean } from 'simple-statistics';
import { Footing } from '../../engine/grid/paths/footing.js';
import { Ground, type Terrain } from '../../engine/grid/terrain.js';

/** How far from the middle of their room the two sides start, in steps. */
const APART = 6;

/** A space with fewer squares than this is a cupboard or a pillar, and no room to fight in. */
const LEAST_ROOM = 6;

/**
 * Two squares that can be walked between, either side of the middle of the largest room. Null if there is no room.
 * What reaches the map's edge is the outside, and is taken only where there is nothing else.
 */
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
  const { width, height } = terrain;
  const xOf = (square: number): number => square % width;
  const yOf = (square: number): number => Math.floor(square / width);
  const edgesReached = (squares: readonly number[]): number =>
    [
      (square: number) => xOf(square) === 0,
      (square: number) => xOf(square) === width - 1,
      (square: number) => yOf(square) === 0,
      (square: number) => yOf(square) === height - 1,
    ].filter((isOnEdge) => squares.some(isOnEdge)).length;
  const rooms: number[][] = [];
  terrain.ground.forEach((ground, square) => {
    if (ground === Ground.Wall || seen.has(square)) return;
    const squares = [...stepsFrom(square, Number.POSITIVE_INFINITY).keys()];
    for (const one of squares) seen.add(one);
    rooms.push(squares);
  });
  const fit = rooms.filter(({ length }) => length >= LEAST_ROOM);
  const [room] = (fit.length > 0 ? fit : rooms)
    .map((squares) => ({ squares, edges: edgesReached(squares) }))
    .sort((one, other) => one.edges - other.edges || other.squares.length - one.squares.length)
    .map(({ squares }) => squares);
  if (room === undefined) return null;
  const [x, y] = [xOf, yOf].map((axis) => mean(room.map((square) => axis(square))));
  const least = (squares: readonly number[], score: (square: number) => number): number =>
    squares.reduce((best, square) => (score(square) < score(best) ? square : best));
  const middle = least(room, (square) => Math.hypot(xOf(square) - x, yOf(square) - y));
  const near = [...stepsFrom(middle, APART).keys()].filter((square) => !isTaken(square));
  if (near.length < 2) return null;
  const first = least(near, xOf);
  return [first, least(near, (square) => -Math.hypot(xOf(square) - xOf(first), yOf(square) - yOf(first)))];
}
