import { describe, expect, test } from 'vitest';
import { areOpposite, distance, place, sectorsWithin } from '../../src/engine/grid/geometry/place.js';
import { seeded } from '../support/random.js';

const run = (start, span) => Array.from({ length: span }, (_, index) => start + index);
const squaresOf = ([x, y, span]) => run(x, span).flatMap((column) => run(y, span).map((row) => [column, row]));
const placeOf = ([x, y, span]) => place(x, y, 0, span);
const steps = ([ax, ay], [bx, by]) => Math.max(Math.abs(ax - bx), Math.abs(ay - by));
const apart = (one, other) => Math.min(...squaresOf(one).flatMap((a) => squaresOf(other).map((b) => steps(a, b))));

describe('the sectors round one square', () => {
  const ring = run(4, 3).flatMap((y) => run(4, 3).map((x) => [x, y]));
  const target = place(5, 5, 0, 1);
  const squares = squaresOf([0, 0, 11]);

  test.each([1, 2, 4, 6])('are within %i steps of another as their squares are', (most) => {
    for (const from of squares) {
      const sectors = ring.reduce((sum, square, sector) => sum + (steps(from, square) <= most ? 2 ** sector : 0), 0);
      expect(sectorsWithin(most, place(...from, 0, 1), target)).toBe(sectors);
    }
  });
});

describe('places', () => {
  test('distance is that of the nearest squares, or of the heights if that is more', () => {
    const random = seeded(35);
    for (let pair = 0; pair < 500; pair++) {
      const [one, other] = [0, 1].map(() => [random(12), random(12), 1 + random(4)]);
      const z = random(17) - 8;
      const heights = Math.min(...run(0, one[2]).flatMap((a) => run(z, other[2]).map((b) => Math.abs(a - b))));
      expect(distance(placeOf(one), place(other[0], other[1], z, other[2]))).toBe(Math.max(apart(one, other), heights));
    }
  });

  test.each([1, 2, 3])(
    'two neighbours flank a span of %i if any of their squares hold opposite sides or corners',
    (span) => {
      const target = [5, 5, span];
      const side = (value) => (value < 5 ? -1 : value >= 5 + span ? 1 : 0);
      const neighbours = [1, 2, 3]
        .flatMap((size) => squaresOf([2, 2, 8]).map(([x, y]) => [x, y, size]))
        .filter((one) => apart(one, target) === 1);
      const faces = ([ax, ay], [bx, by]) => side(ax) === -side(bx) && side(ay) === -side(by);
      const wrong = neighbours.flatMap((one) =>
        neighbours
          .filter(
            (other) =>
              areOpposite(placeOf(one), placeOf(other), placeOf(target)) !==
              squaresOf(one).some((a) => squaresOf(other).some((b) => faces(a, b))),
          )
          .map((other) => [one, other]),
      );
      expect(neighbours.length).toBeGreaterThan(30);
      expect(wrong).toEqual([]);
    },
  );
});
