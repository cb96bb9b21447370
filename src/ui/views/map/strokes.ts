import { type Side, sidesBetween } from '../../../engine/grid/walls.js';
import type { Square } from '../../edits/ground.js';

/** A place on the map, in squares and fractions of them. */
export type Point = readonly [x: number, y: number];

export function squareAt([x, y]: Point): Square {
  return [Math.floor(x), Math.floor(y)];
}

/** A fast pointer skips squares, so the gaps are filled. */
export function squaresAlong(points: readonly Point[]): Square[] {
  const squares = points.flatMap(([x, y], index) => {
    const [fromX, fromY] = points[Math.max(0, index - 1)];
    const steps = Math.ceil(Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY)));
    const at = (share: number): Square => squareAt([fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
    return Array.from({ length: steps }, (_, step) => at((step + 1) / steps));
  });
  return [...new Map(squares.map((square) => [square.join(), square])).values()];
}

export function sideNearest([x, y]: Point): Side {
  const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  return upright ? { x: Math.round(x), y: Math.floor(y), upright } : { x: Math.floor(x), y: Math.round(y), upright };
}

/** A drag is one straight wall, along whichever way it went further. A tap is the nearest side. */
export function sidesAlong(points: readonly Point[]): Side[] {
  const [[x, y], [toX, toY]] = [points[0], points[points.length - 1]].map((point) => point.map(Math.round));
  const [start, end] = [points[0], points[points.length - 1]];
  const isTap = (x === toX && y === toY) || Math.hypot(end[0] - start[0], end[1] - start[1]) < 0.5;
  if (isTap) return [sideNearest(start)];
  return sidesBetween([x, y], Math.abs(toX - x) > Math.abs(toY - y) ? [toX, y] : [x, toY]);
}

export const STEPS: Readonly<Record<string, Square | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The point just inside one side of a square. */
export function pointFacing([x, y]: Square, facing: string): Point {
  const lean = (more: string, less: string): number => (facing === more ? 0.9 : facing === less ? 0.1 : 0.5);
  return [x + lean('east', 'west'), y + lean('south', 'north')];
}
