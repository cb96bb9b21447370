import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Box } from '../../src/grid/box.js';
import { directionsTowards, STEP_X, STEP_Y, straightestStep } from '../../src/grid/footing.js';
import { KnownRoutes, NOT_KNOWN } from '../../src/grid/known-routes.js';
import { Marks } from '../../src/grid/marks.js';
import { distance, flatDistance, place, straightness } from '../../src/grid/place.js';
import { Presence } from '../../src/grid/presence.js';
import { Router } from '../../src/grid/router.js';
import { larger, magnitude, signOf, smaller } from '../../src/grid/whole.js';
import { METRICS } from '../../src/sim/metrics.js';
import { prepareTrial, rollerFor } from '../../src/sim/player.js';
import { AtHand } from '../../src/tactics/at-hand.js';
import { Dangers } from '../../src/tactics/danger.js';
import { Openings } from '../../src/tactics/openings.js';
import { planAt } from '../scenario/support.js';

const SEEDED = { seed: 1, numRuns: 300 };

test('arithmetic without branches agrees with Math', () => {
  const whole = fc.integer({ min: -(2 ** 29), max: 2 ** 29 });
  const agrees = (a, b) => {
    expect([larger(a, b), smaller(a, b), magnitude(a), signOf(a)]).toEqual([
      Math.max(a, b),
      Math.min(a, b),
      Math.abs(a),
      Math.sign(a),
    ]);
  };
  fc.assert(fc.property(whole, whole, agrees), { ...SEEDED, examples: [[0, 0]] });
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
    const presence = new Presence(new Int32Array(Presence.lengthFor(70)));
    const places = new Array(70).fill(0);
    for (const [creature, cube] of steps) {
      presence.move(creature, places[creature], placeOf(cube));
      places[creature] = placeOf(cube);
    }
    // An area may hang over the edge of the map.
    const at = placeOf({ ...where, x: 2 * where.x - 4, y: 2 * where.y - 2 });
    const found = places.map((_, creature) => (presence.near(creature >> 5, at, radius) & (1 << creature)) !== 0);
    expect(found).toEqual(places.map((one) => one !== 0 && flatDistance(one, at) <= radius));
  };
  fc.assert(fc.property(moves, cubes, fc.oneof(fc.nat(6), fc.nat(1000)), agrees), SEEDED);
});

describe('fights come out the same with every short cut taken away', () => {
  const play = (arm) => {
    const trial = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
    return Array.from({ length: 6 }, (_, index) => {
      const observed = new Int32Array(METRICS.encounter.length);
      trial.play(index, observed);
      return [...observed];
    });
  };

  test.each([
    'skirmish-grid',
    'cliff-riders',
    'cliff-road',
    'siege',
    'aerial-duel',
    'sunken-wreck',
    'ghouls',
    'barricade',
    'mobs-and-giants',
  ])('%s', (name) => {
    const { arm } = planAt(name).cells[0].compile(0);
    const quick = play(arm);
    const [findAtHand, surround] = [AtHand.prototype.find, Box.prototype.surround];
    const plain = [
      [
        Openings,
        'of',
        function (...attack) {
          return this.lookAt(this.known[0], ...attack);
        },
      ],
      [
        Dangers,
        'mayBeShovedIn',
        function () {
          return this.exist;
        },
      ],
      [Presence, 'near', () => -1],
      [Router, 'hasRoomAt', () => true],
      [
        Marks,
        'add',
        function (...mark) {
          this.addAround(...mark);
        },
      ],
      [
        AtHand,
        'find',
        function (...question) {
          this.forget();
          return findAtHand.apply(this, question);
        },
      ],
      [KnownRoutes, 'recall', () => NOT_KNOWN],
      [
        Box,
        'surround',
        function (goal, span, reach) {
          surround.call(this, goal, span, reach);
        },
      ],
    ];
    // A spy would keep the arguments of every call.
    const originals = plain.map(([owner, method]) => owner.prototype[method]);
    expect(originals.map((method) => typeof method)).toEqual(plain.map(() => 'function'));
    for (const [owner, method, slow] of plain) owner.prototype[method] = slow;
    try {
      expect(play(arm)).toEqual(quick);
    } finally {
      for (const [index, [owner, method]] of plain.entries()) owner.prototype[method] = originals[index];
    }
  });
});
