import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, flatDistance, place, straightness } from '../../src/engine/grid/geometry/place.js';
import { Presence } from '../../src/engine/grid/geometry/presence.js';
import { bitsIn, magnitude, signOf } from '../../src/engine/grid/geometry/whole.js';
import { directionsTowards, STEP_X, STEP_Y, straightestStep } from '../../src/engine/grid/paths/footing.js';
import { nextNearest } from '../../src/engine/tactics/options/moves/nearest.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { seeded } from '../support/random.js';
import { randomCrowd } from '../support/random-crowds.js';
import { armOf } from '../support/scenario.js';

const SEEDED = { seed: 1, numRuns: 300 };

test('arithmetic without branches agrees with Math', () => {
  const whole = fc.integer({ min: -(2 ** 29), max: 2 ** 29 });
  const agrees = (a) => void expect([magnitude(a), signOf(a)]).toEqual([Math.abs(a), Math.sign(a)]);
  fc.assert(fc.property(whole, agrees), { ...SEEDED, examples: [[0]] });
});

test('bits are counted', () => {
  const agrees = (word) => void expect(bitsIn(word)).toBe((word >>> 0).toString(2).replaceAll('0', '').length);
  fc.assert(fc.property(fc.integer(), agrees), { ...SEEDED, examples: [[0], [-1]] });
});

const cubes = fc.record({ x: fc.nat(9), y: fc.nat(5), z: fc.nat(2), span: fc.integer({ min: 1, max: 3 }) });
const placeOf = ({ x, y, z, span }) => place(x, y, z, span);

test('distance is the largest gap along any axis', () => {
  const agrees = (one, other) => {
    const gaps = ['x', 'y', 'z'].flatMap((axis) => [
      one[axis] - other[axis] - other.span + 1,
      other[axis] - one[axis] - one.span + 1,
    ]);
    expect(distance(placeOf(one), placeOf(other))).toBe(Math.max(0, ...gaps));
  };
  fc.assert(fc.property(cubes, cubes, agrees), SEEDED);
});

test('the straightest step is the only one of the eight that comes nearest to the goal', () => {
  const agrees = (from, goal) => {
    const lines = [...STEP_X].map((across, way) =>
      straightness(place(from.x + across, from.y + STEP_Y[way], 0, 1), placeOf(goal)),
    );
    const best = lines.flatMap((line, way) => (line === Math.min(...lines) ? [way] : []));
    expect(straightestStep(place(from.x, from.y, 0, 1), placeOf(goal))).toBe(best.length === 1 ? best[0] : -1);
  };
  fc.assert(fc.property(cubes, cubes, agrees), SEEDED);
});

test('no step comes nearer to a goal but in one of the directions towards it', () => {
  const agrees = (from, goal) => {
    const apart = distance(placeOf(from), placeOf(goal));
    const towards = directionsTowards(placeOf(from), placeOf(goal), apart);
    for (const [way, across] of STEP_X.entries()) {
      const steps = [-1, 0, 1].map((up) => ({ ...from, x: from.x + across, y: from.y + STEP_Y[way], z: from.z + up }));
      if (steps.some((to) => distance(placeOf(to), placeOf(goal)) < apart)) expect(towards & (1 << way)).not.toBe(0);
    }
  };
  fc.assert(fc.property(cubes, cubes, agrees), SEEDED);
  expect(directionsTowards(place(0, 0, 0, 1), place(5, 1, 0, 1), 5)).toBe(0b1000_0011);
});

test('after any moves, those near a place are those that a search of everyone finds', () => {
  const moves = fc.array(fc.tuple(fc.nat(69), cubes), { maxLength: 120, size: 'max' });
  const agrees = (steps, where, radius) => {
    const presence = new Presence(70);
    const places = new Array(70).fill(0);
    for (const [creature, cube] of steps) {
      presence.move(creature, placeOf(cube));
      places[creature] = placeOf(cube);
    }
    // An area may hang over the edge of the map.
    const at = placeOf({ ...where, x: 2 * where.x - 4, y: 2 * where.y - 2 });
    const found = places.map((_, creature) => (presence.near(creature >> 5, at, radius) & (1 << creature)) !== 0);
    expect(found).toEqual(places.map((one) => one !== 0 && flatDistance(one, at) <= radius));
  };
  fc.assert(fc.property(moves, cubes, fc.oneof(fc.nat(6), fc.nat(1000)), agrees), SEEDED);
});

test('among many enemies, looking close by first finds them in the order that sorting does', () => {
  const random = seeded(7);
  let crowds = 0;
  for (let round = 0; round < 12; round++) {
    const arm = armOf(randomCrowd(random));
    const { fight, rounds } = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
    const { tactician } = rounds;
    const actor = fight.creatures[random(fight.creatures.length)];
    const found = [];
    for (
      let next = nextNearest(tactician.planner, actor, null);
      next;
      next = nextNearest(tactician.planner, actor, next)
    )
      found.push(next.index);
    const sorted = actor.enemies.toSorted((a, b) => distance(actor.place, a.place) - distance(actor.place, b.place));
    expect(found).toEqual(sorted.map(({ index }) => index));
    if (found.length > 12) crowds++;
  }
  expect(crowds).toBeGreaterThan(3);
});
