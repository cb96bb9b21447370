import { describe, expect, test } from 'vitest';
import { place, xOf, yOf, zOf } from '../../src/engine/grid/geometry/place.js';
import { Footing, STEP_X, STEP_Y } from '../../src/engine/grid/paths/footing.js';
import { Path, VERTICAL } from '../../src/engine/grid/paths/path.js';
import { crosses, liesBetween } from '../../src/engine/grid/sight/crossing.js';
import { Lines } from '../../src/engine/grid/sight/lines.js';
import { Ground, isWall } from '../../src/engine/grid/terrain.js';
import { screenCover } from '../../src/engine/rules/attack/cover.js';
import { planFreePath } from '../../src/engine/rules/movement/airways.js';
import { settleAt } from '../../src/engine/rules/movement/space.js';
import { arena } from '../support/arena.js';
import { seeded } from '../support/random.js';
import { randomTerrain } from '../support/terrain.js';

const SIDE = 8;
const squaresOf = ([x, y, span]) =>
  Array.from({ length: span ** 2 }, (_, n) => [x + (n % span), y + Math.floor(n / span)]);
const cornersOf = ([x, y]) => squaresOf([x, y, 2]);
const placeOf = ([x, y, span]) => place(x, y, 0, span);

/** Walks the line in small steps, looking for a point strictly inside the space. */
function entersSpace([x0, y0], [x1, y1], [left, top, span]) {
  for (let step = 0.5; step < 256; step++) {
    const [x, y] = [x0 + ((x1 - x0) * step) / 256, y0 + ((y1 - y0) * step) / 256];
    if (x > left && x < left + span && y > top && y < top + span) return true;
  }
  return false;
}

describe('creatures in the way', () => {
  test('a line crosses a space when walking it says so', () => {
    const random = seeded(41);
    let crossings = 0;
    for (let nth = 0; nth < 2000; nth++) {
      const [from, to, space] = [0, 1, 2].map(() => [random(SIDE), random(SIDE), 1 + random(3)]);
      if (from[0] === to[0] && from[1] === to[1]) continue;
      const expected = entersSpace(from, to, space);
      expect(crosses(from[0], from[1], to[0], to[1], placeOf(space)), `${from} ${to} ${space}`).toBe(expected);
      crossings += Number(expected);
    }
    expect(crossings).toBeGreaterThan(200);
  });

  test('a target is screened when no corner has four clear lines to one of its squares', () => {
    const random = seeded(42);
    const theirs = { ogre: { size: 'large' }, orc: {}, imp: {}, troll: { size: 'large' } };
    const grid = Array(SIDE + 1)
      .fill('.'.repeat(SIDE + 1))
      .with(0, 'A.......B');
    const { fight, who } = arena('4e', { hero: {} }, theirs, { grid });
    let screened = 0;
    for (let nth = 0; nth < 600; nth++) {
      const order = [who.hero, ...(nth % 2 ? [who.orc, who.ogre] : [who.ogre, who.orc]), who.imp, who.troll];
      const spaces = order.map(({ sheet }) => [random(SIDE), random(SIDE), sheet.span]);
      const taken = spaces.flatMap(squaresOf).map(String);
      const [from, to, ...others] = spaces;
      const touches = squaresOf(to).some(([x, y]) => Math.abs(x - from[0]) < 2 && Math.abs(y - from[1]) < 2);
      if (new Set(taken).size < taken.length || touches) continue;
      for (const [index, one] of order.entries()) settleAt(fight, one, placeOf(spaces[index]));
      const isClear = (start, square) =>
        cornersOf(square).every((end) => others.every((other) => !entersSpace(start, end, other)));
      const expected = !cornersOf(from).some((start) => squaresOf(to).some((square) => isClear(start, square)));
      expect(screenCover(fight, who.hero, who.hero.place, order[1]) !== 0, spaces.join(' ')).toBe(expected);
      screened += Number(expected);
    }
    expect(screened).toBeGreaterThan(30);
  });

  test('a shot at a flier passes over those on the ground', () => {
    const [archer, orc] = [place(0, 0, 0, 1), place(3, 0, 0, 1)];
    expect([0, 6].map((level) => liesBetween(archer, place(6, 0, level, 1), orc))).toEqual([true, false]);
  });
});

describe('high ground', () => {
  test('it blocks as a wall does for those below it, and not at all for those above', () => {
    const random = seeded(43);
    const seen = new Set();
    for (let map = 0; map < 10; map++) {
      const walled = randomTerrain(random, SIDE, 5);
      const elevation = Int16Array.from(walled.ground, (ground) => (ground === Ground.Wall ? 4 : 0));
      const [walls, hills] = [walled, { ...walled, ground: new Uint8Array(SIDE * SIDE), elevation }].map(
        (one) => new Lines(one),
      );
      for (let pair = 0; pair < 60; pair++) {
        const ends = [0, 1].map(() => [random(SIDE), random(SIDE)]);
        if (ends.some(([x, y]) => isWall(walled, x, y))) continue;
        const at = (level) => ends.map(([x, y]) => place(x, y, level, 1));
        const expected = walls.fewestBlocked(...at(0));
        expect([hills.fewestBlocked(...at(0)), hills.fewestBlocked(...at(4))], ends.join(' ')).toEqual([expected, 0]);
        seen.add(expected);
      }
    }
    expect(seen.size).toBe(5);
  });
});

describe('straight steps', () => {
  test('walks, drops and climbs follow from the two squares and their bars', () => {
    const random = seeded(44);
    const seen = new Set();
    for (let map = 0; map < 10; map++) {
      const terrain = randomTerrain(random, SIDE, 8, true);
      for (let nth = 0; nth < 6; nth++) terrain.ground[random(SIDE * SIDE)] = Ground.Grate + random(8);
      const { exits, drops, climbs } = new Footing(terrain, 1, true);
      const hasBars = (square, side) => [Ground.Grate, Ground.ArrowSlit].includes(terrain.ground[square] - (side % 4));
      for (const [x, y] of squaresOf([0, 0, SIDE])) {
        for (const [side, [dx, dy]] of [
          [1, 0],
          [0, 1],
          [-1, 0],
          [0, -1],
        ].entries()) {
          const [here, there] = [y * SIDE + x, (y + dy) * SIDE + x + dx];
          const shut =
            isWall(terrain, x, y) || isWall(terrain, x + dx, y + dy) || hasBars(here, side) || hasBars(there, side + 2);
          const rise = terrain.elevation[there] - terrain.elevation[here];
          const expected = [Math.abs(rise) < 2, rise < -1, Math.abs(rise) > 1].map((holds) => holds && !shut);
          expect([exits, drops, climbs].map((bits) => (bits[here] & (1 << (2 * side))) !== 0)).toEqual(expected);
          seen.add(String(expected));
        }
      }
    }
    expect(seen.size).toBe(4);
  });
});

describe('paths through the air', () => {
  test('they stay above the ground, and over level ground are as short as the distance', () => {
    const random = seeded(45);
    const path = new Path(SIDE * SIDE);
    for (let map = 0; map < 8; map++) {
      const heights = Array.from({ length: SIDE }, () =>
        Array.from({ length: SIDE }, () => (map % 2 && random(3) === 0 ? 5 : 0)),
      );
      const grid = heights.map((row) => row.map((height) => (height ? '^' : '.')).join(''));
      const surroundings = { grid, legend: { '^': { elevation: 5 } } };
      const { fight, who } = arena(
        '4e',
        { bird: { fly: 6, at: [0, 0] } },
        { far: { fly: 6, at: [1, 1, 99] } },
        surroundings,
      );
      for (let pair = 0; pair < 30; pair++) {
        const [from, to] = [0, 1]
          .map(() => [random(SIDE), random(SIDE)])
          .map(([x, y]) => [x, y, heights[y][x] + random(6)]);
        settleAt(fight, who.bird, place(...from, 1));
        expect(planFreePath(fight, who.bird, place(...to, 1), 60, 0, path), `${from} to ${to}`).toBe(true);
        let [x, y, z] = from;
        for (let step = 0; step < path.length; step++) {
          const direction = path.directions[step];
          if (direction !== VERTICAL) [x, y] = [x + STEP_X[direction], y + STEP_Y[direction]];
          z += path.rises[step];
          expect(z).toBeGreaterThanOrEqual(heights[y][x]);
        }
        expect([x, y, z, xOf(path.end), yOf(path.end), zOf(path.end)]).toEqual([...to, ...to]);
        if (map % 2 === 0) expect(path.length).toBe(Math.max(...from.map((value, axis) => Math.abs(value - to[axis]))));
      }
    }
  });
});
