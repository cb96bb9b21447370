import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { Footing, STEP_X, STEP_Y } from '../../src/engine/grid/paths/footing.js';
import { Mark } from '../../src/engine/grid/paths/marks.js';
import { Path, stepCosts } from '../../src/engine/grid/paths/path.js';
import { NO_ROUTE, Router } from '../../src/engine/grid/paths/router.js';
import { seeded } from '../support/random.js';
import { randomTerrain } from '../support/terrain.js';

const SIDE = 10;
const after = (square, direction) => square + STEP_X[direction] + SIDE * STEP_Y[direction];

/** Tries every step from every square until no cost falls. */
function cheapestCosts(start, costOfStep) {
  const costs = Array(SIDE * SIDE).fill(Infinity);
  costs[start] = 0;
  for (let changed = true; changed; ) {
    changed = false;
    costs.forEach((cost, square) => {
      for (let direction = 0; direction < 8; direction++) {
        const total = cost + costOfStep(square, direction);
        if (!(total < costs[after(square, direction)])) continue;
        costs[after(square, direction)] = total;
        changed = true;
      }
    });
  }
  return costs;
}

describe('the router', () => {
  test.each([
    [1, false],
    [1, true],
    [2, false],
    [2, true],
    [3, false],
  ])(
    'finds a legal path as cheap as exhaustive search does, for span %i with alternating diagonals %s',
    (span, alternating) => {
      const random = seeded(span * 977 + Number(alternating));
      const path = new Path(SIDE * SIDE);
      let routes = 0;
      for (let map = 0; map < 25; map++) {
        const router = new Router(SIDE, SIDE, stepCosts(alternating, 2, 2));
        const footing = new Footing(randomTerrain(random, SIDE, 6 * span, true), span, true);
        const places = [...footing.places].filter(Boolean);
        for (let search = 0; search < 8; search++) {
          const [from, goal, enemy, friend] = [0, 1, 2, 3].map(() => places[random(places.length)]);
          const [radius, budget, avoid] = [random(3), 5 + random(60), random(2) * Mark.Threatened];
          router.marks.clear();
          router.marks.addEnemy(footing, enemy, 1);
          router.marks.add(footing, friend, friend === from ? Mark.Fallen : Mark.Held);
          const start = footing.squareOf(from);
          const near = (square, other, within) => distance(footing.places[square], other) <= within;
          const costOfStep = (square, direction) => {
            const next = after(square, direction);
            if (!(footing.exits[square] & (1 << direction)) || near(next, enemy, 0)) return Infinity;
            if (avoid && square !== start && near(square, enemy, 1)) return Infinity;
            return (alternating && direction % 2 ? 3 : 2) * [1, 2, 2, 4][footing.surfaces[next]];
          };
          const isEnd = (square) =>
            (radius ? near(square, goal, radius) : footing.places[square] === goal) &&
            (square === start || !near(square, friend, 0));
          const best = Math.min(...cheapestCosts(start, costOfStep).filter((_, square) => isEnd(square)));

          if (!avoid) {
            const far = router.findFar(footing, from, goal, radius, Mark.Blocked, path);
            expect(far, `map ${map}, search ${search}`).toBe(best < Infinity ? best : NO_ROUTE);
          }

          const cost = router.find(footing, from, goal, radius, budget, Mark.Blocked, avoid, path);
          expect(cost, `map ${map}, search ${search}`).toBe(best <= budget ? best : NO_ROUTE);
          if (cost === NO_ROUTE) continue;
          routes++;
          let [square, paid] = [start, 0];
          for (const direction of path.directions.subarray(0, path.length)) {
            paid += costOfStep(square, direction);
            square = after(square, direction);
          }
          expect([paid, isEnd(square)]).toEqual([cost, true]);
        }
      }
      expect(routes).toBeGreaterThan(30);
    },
  );
});
