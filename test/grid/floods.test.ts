import { expect, test } from 'vitest';
import { distance, place, sectorsHeld, xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { Footing } from '../../src/engine/grid/paths/footing.js';
import { Mark } from '../../src/engine/grid/paths/marks.js';
import { stepCosts } from '../../src/engine/grid/paths/path.js';
import { Router } from '../../src/engine/grid/paths/router.js';
import { seeded } from '../support/random.js';
import { flatTerrain } from '../support/terrain.js';

/** The fewest steps to each place, one square at a time. */
function stepsFrom(footing, from, mayEnter, mayLeave) {
  const steps = new Map([[from, 0]]);
  for (const [at, taken] of steps) {
    for (let direction = 0; direction < 8 && (at === from || mayLeave(at)); direction++) {
      const next = footing.exits[footing.squareOf(at)] & (1 << direction) && footing.placeAfter(at, direction);
      if (next && mayEnter(next) && !steps.has(next)) steps.set(next, taken + 1);
    }
  }
  return steps;
}

test.each([
  [12, 9, 1],
  [32, 32, 1],
  [33, 13, 1],
  [70, 45, 1],
  [40, 35, 2],
])(
  'on %i by %i squares, at span %i, floods cover just what a walk from square to square does',
  (width, height, span) => {
    const random = seeded(width + height);
    const { floods, marks } = new Router(width, height, stepCosts(false, 2, 2));
    const answers = new Set();
    const check = (question, answer, wanted) => {
      if (answer !== wanted) expect(answer, question).toBe(wanted);
      answers.add(`${question} ${Boolean(answer)}`);
    };
    for (let round = 0; round < 30; round++) {
      const footing = new Footing(flatTerrain(random, width, height), span, false);
      const places = [...footing.places].filter(Boolean);
      const [from, most, reach] = [places[random(places.length)], 1 + random(12), 1 + random(2)];
      marks.clear();
      for (const at of places) {
        if (at === from || random(3 * span * span) > 0) continue;
        marks.add(footing, at, [Mark.Blocked, Mark.Held, Mark.Threatened, Mark.Hazard][random(4)]);
      }
      const lacks = (mark) => (at) => !marks.has(at, mark);
      const solid = Mark.Blocked | (random(2) * Mark.Hazard);
      const safely = stepsFrom(footing, from, lacks(solid), lacks(Mark.Threatened));
      for (const goal of places.filter((at) => lacks(solid)(at) && distance(at, from) <= most + 1 - span))
        check('safe', floods.maySafelyEnter(footing, from, goal, most, solid), safely.get(goal) <= most);

      const walks = [...stepsFrom(footing, from, lacks(Mark.Blocked), () => true)];
      const stops = walks.filter(([at, steps]) => steps <= most && lacks(Mark.Held)(at));
      expect(floods.findStops(footing, from, most, reach)).toBe(true);
      for (const goal of places.map((at) => place(xOf(at), yOf(at), 0, 1))) {
        if (distance(from, goal) > most + reach) continue;
        const near = stops.filter(([at]) => distance(at, goal) <= reach);
        const run = random(most + 1);
        // For a large mover it may also say yes of squares to the north and west.
        if (span === 1 || near.length > 0) check('reach', floods.mayReach(goal), near.length > 0);
        check(
          'run',
          floods.mayRunAt(footing, goal, reach, run),
          near.some(([, steps]) => steps <= run),
        );
        if (span > 1) continue;
        const beside = near.filter(([at]) => distance(at, goal) <= 1);
        check(
          'sectors',
          floods.stopsRound(goal),
          beside.reduce((sectors, [at]) => sectors | sectorsHeld(at, goal), 0),
        );
      }
    }
    expect(answers.size).toBe(span === 1 ? 8 : 5);
  },
);
