import { expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { Steps } from '../../src/engine/grid/paths/bit-search.js';
import { Footing } from '../../src/engine/grid/paths/footing.js';
import { Mark } from '../../src/engine/grid/paths/marks.js';
import { Path, stepCosts } from '../../src/engine/grid/paths/path.js';
import { ANY_DISTANCE, NO_ROUTE, Router } from '../../src/engine/grid/paths/router.js';
import { seeded } from '../support/random.js';
import { flatTerrain } from '../support/terrain.js';

// The window is 32 squares each way.
test.each([
  [12, 9, 1, 0],
  [32, 32, 1, 0],
  [33, 8, 1, 0],
  [70, 45, 1, 0],
  [40, 33, 2, 0],
  [20, 12, 1, 10],
])(
  'on %i by %i squares, at span %i with %i in 100 difficult, bit searches change no cost that a search finds',
  (...map) => {
    const [width, height, span, difficult] = map;
    const random = seeded(width * height);
    const [quick, plain] = [0, 1].map(() => new Router(width, height, stepCosts(false, 2, 2)));
    plain.bitSearch.stepsInto = () => Steps.Unsure;
    plain.floods.maySafelyEnter = () => true;
    const answers = [];
    const stepsInto = quick.bitSearch.stepsInto.bind(quick.bitSearch);
    quick.bitSearch.stepsInto = (...question) => answers[answers.push(stepsInto(...question)) - 1];
    const path = new Path(width * height);
    for (let round = 0; round < 120; round++) {
      const footing = new Footing(flatTerrain(random, width, height, difficult), span, true);
      const places = [...footing.places].filter(Boolean);
      const from = places[random(places.length)];
      const close = places.filter((at) => distance(at, from) <= (round % 2 === 0 ? 18 : 40));
      const anywhere = () => close[random(close.length)];
      const others = Array.from({ length: random(close.length >> 2) }, () => [anywhere(), random(6)]);
      for (const { marks } of [quick, plain]) {
        marks.clear();
        for (const [at, role] of others) {
          marks.add(footing, at, role < 3 ? Mark.Blocked : role < 5 ? Mark.Fallen : Mark.Hazard);
          if (role === 0) marks.addEnemy(footing, at, 1);
        }
      }
      for (let search = 0; search < 12; search++) {
        const [goal, radius, budget] = [anywhere(), random(3), random(4) === 0 ? ANY_DISTANCE : 3 + random(36)];
        const solid = [Mark.Blocked, Mark.Blocked | Mark.Hazard, Mark.Unseen][random(5) >> 1];
        const avoid = solid === Mark.Unseen ? 0 : random(2) * Mark.Threatened;
        const [wanted, cost] = [plain, quick].map((one) =>
          one.find(footing, from, goal, radius, budget, solid, avoid, path),
        );
        expect(cost, `round ${round}, search ${search}`).toBe(wanted);
        if (cost === NO_ROUTE) continue;
        let [at, paid] = [from, 0];
        for (const [step, direction] of path.directions.subarray(0, path.length).entries()) {
          expect(footing.exits[footing.squareOf(at)] & (1 << direction)).not.toBe(0);
          expect(step > 0 && plain.marks.has(at, avoid)).toBe(false);
          at = footing.placeAfter(at, direction);
          expect(plain.marks.has(at, solid)).toBe(false);
          paid += plain.stepCost(footing, footing.squareOf(at), direction);
        }
        const isTaken = at !== from && solid !== Mark.Unseen && plain.marks.has(at, Mark.Taken);
        expect([paid, distance(at, goal) <= radius, isTaken]).toEqual([cost, true, false]);
      }
    }
    expect(answers.filter((steps) => steps === Steps.None).length).toBeGreaterThan(20);
    expect(answers.filter((steps) => steps > 0).length).toBeGreaterThan(20);
  },
);

test.each([20, 32, 33, 64, 70])('on a map %i wide, the squares marked are those within the radius', (width) => {
  const random = seeded(width);
  const footing = new Footing(flatTerrain(random, width, 5, 0), 1, true);
  const places = [...footing.places].filter(Boolean);
  const { marks } = new Router(width, 5, stepCosts(false, 2, 2));
  for (const around of places) {
    const radius = random(3);
    marks.clear();
    marks.addEnemy(footing, around, radius);
    expect(places.filter((at) => marks.has(at, Mark.Any))).toEqual(
      places.filter((at) => distance(at, around) <= radius),
    );
  }
});
