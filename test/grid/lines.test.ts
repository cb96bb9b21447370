import { describe, expect, test } from 'vitest';
import { distance, place } from '../../src/engine/grid/geometry/place.js';
import { Lines } from '../../src/engine/grid/sight/lines.js';
import { Ground, isWall } from '../../src/engine/grid/terrain.js';
import { seeded } from '../support/random.js';
import { randomTerrain } from '../support/terrain.js';

const SIDE = 8;
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const HAIR = 1e-6;

/** Walks the line in small steps. A point is inside the walls if there is wall on every side of it. */
function isBlocked(terrain, [x0, y0], [x1, y1]) {
  for (let step = 0.5; step < 128; step++) {
    const [x, y] = [x0 + ((x1 - x0) * step) / 128, y0 + ((y1 - y0) * step) / 128];
    const around = ([dx, dy]) => isWall(terrain, Math.floor(x + (dx - 0.5) * HAIR), Math.floor(y + (dy - 0.5) * HAIR));
    if (CORNERS.every(around)) return true;
  }
  return false;
}

/** Walls that meet only at a corner have a ruling of their own, which the tests of cover pin. */
function withoutPinches(terrain) {
  for (let square = 0; square < SIDE * SIDE; square++) {
    const [x, y] = [square % SIDE, Math.floor(square / SIDE)];
    const [a, b, c, d] = CORNERS.map(([dx, dy]) => isWall(terrain, x + dx, y + dy));
    if (a !== d || b !== c || a === b) continue;
    terrain.ground[a ? square + 1 : square] = Ground.Wall;
    square = -1;
  }
  return terrain;
}

const squaresOf = ([x, y, span]) => (span === 1 ? [[x, y]] : CORNERS.map(([dx, dy]) => [x + dx, y + dy]));
const cornersOf = ([x, y]) => CORNERS.map(([dx, dy]) => [x + dx, y + dy]);

describe('lines past walls', () => {
  test('they agree with walking each line, on random maps', () => {
    const random = seeded(2008);
    const seen = new Set();
    for (let map = 0; map < 40; map++) {
      const terrain = withoutPinches(randomTerrain(random, SIDE, 7));
      const lines = new Lines(terrain);
      for (let pair = 0; pair < 25; pair++) {
        const [from, to] = [0, 1].map(() => [random(SIDE), random(SIDE), random(5) === 0 ? 2 : 1]);
        if ([from, to].flatMap(squaresOf).some(([x, y]) => isWall(terrain, x, y))) continue;
        const counts = squaresOf(from).flatMap((own) =>
          squaresOf(to).map((other) =>
            cornersOf(own).map((start) => cornersOf(other).filter((end) => isBlocked(terrain, start, end)).length),
          ),
        );
        const [a, b] = [from, to].map(([x, y, span]) => place(x, y, 0, span));
        const fewest = Math.min(...counts.flat());
        const where = `map ${map}: ${from} to ${to}`;
        expect(lines.fewestBlocked(a, b), where).toBe(fewest);
        // Only melee asks this, and those in melee never share a square.
        if (distance(a, b) > 0)
          expect(lines.alwaysObstructed(a, b), where).toBe(counts.every((blocked) => blocked.some(Boolean)));
        seen.add(fewest);
      }
    }
    expect(seen.size).toBe(5);
  });
});
