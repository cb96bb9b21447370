import { describe, expect, test } from 'vitest';
import { Board } from '../../src/engine/grid/board.js';
import { Places, place } from '../../src/engine/grid/geometry/place.js';
import { Gait, STEP_X, STEP_Y } from '../../src/engine/grid/paths/footing.js';
import { Path, stepCosts } from '../../src/engine/grid/paths/path.js';
import { Lines } from '../../src/engine/grid/sight/lines.js';
import { dropHeights, isWall, roomySquares } from '../../src/engine/grid/terrain.js';
import { sidesBetween, wallRuns, wallsOf } from '../../src/engine/grid/walls.js';
import { withWalls } from '../../src/engine/grid/walls-text.js';
import { seeded } from '../support/random.js';
import { randomTerrain } from '../support/terrain.js';

const SIDE = 7;
const BOX = [0, 1].flatMap((y) => [0, 1].map((x) => [x, y]));
const SQUARES = Array.from({ length: SIDE * SIDE }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]);

function walled(random, count, wallOdds = 14) {
  const sides = Array.from({ length: count }, () => {
    const [x, y, length] = [random(SIDE), random(SIDE), 1 + random(3)];
    return sidesBetween([x, y], random(2) ? [x, Math.min(SIDE, y + length)] : [Math.min(SIDE, x + length), y]);
  });
  const kinds = ['wall', 'wall', 'door', 'open_door'];
  const walls = wallsOf(
    SIDE,
    SIDE,
    sides.flat().map((side) => ({ ...side, kind: kinds[random(4)] })),
  );
  return { ...randomTerrain(random, SIDE, wallOdds), walls };
}

const turn = ([ax, ay], [bx, by], [cx, cy]) => Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));

/** Whether the line between the centres of two squares meets a wall, by plain geometry. */
function meetsWall({ walls }, from, to) {
  const [a, b] = [from, to].map(([x, y]) => [x + 0.5, y + 0.5]);
  return walls.sides.some(({ x, y, upright, kind }) => {
    const [c, d] = [[x, y], upright ? [x, y + 1] : [x + 1, y]];
    return kind !== 'open_door' && turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b);
  });
}

const apart = ([x0, y0], [x1, y1]) => Math.abs(x1 - x0) + Math.abs(y1 - y0);
const canCross = (terrain, from, to) =>
  apart(from, to) <= 1 && !isWall(terrain, ...to) && !meetsWall(terrain, from, to);

const halfSquares = (squares) => Math.floor(squares) + Math.ceil(squares);

/** Walks a line in small steps, keeping the squares under it that its start can see into: at most two crossings a step. */
function isClear(terrain, from, [x0, y0], to, [x1, y1]) {
  const STEPS = 840;
  let lit = [from];
  let last = -1;
  for (let step = 0; step <= STEPS; step++) {
    const x = x0 * STEPS + (x1 - x0) * step;
    const y = y0 * STEPS + (y1 - y0) * step;
    // The squares under it change only on to a grid line, and off one.
    const stretch = 100 * halfSquares(x / STEPS) + halfSquares(y / STEPS);
    if (stretch === last) continue;
    last = stretch;
    const under = BOX.map(([dx, dy]) => [Math.floor((x - dx / 2) / STEPS), Math.floor((y - dy / 2) / STEPS)]);
    const leads = (one, other) =>
      apart(one, other) < 2
        ? canCross(terrain, one, other)
        : under.some((between) => canCross(terrain, one, between) && canCross(terrain, between, other));
    const sources = lit.filter((one) => under.some((square) => apart(one, square) === 0));
    lit = under.filter((square) => sources.some((one) => leads(one, square)));
  }
  return lit.some((square) => apart(square, to) === 0);
}

const cornersOf = ([x, y]) => BOX.map(([dx, dy]) => [x + dx, y + dy]);

function blockedCounts(terrain, from, to) {
  if (apart(from, to) === 1 && meetsWall(terrain, from, to)) return [4];
  return cornersOf(from).map((start) => cornersOf(to).filter((end) => !isClear(terrain, from, start, to, end)).length);
}

function roomOf(terrain, start) {
  const room = [start];
  for (const square of room)
    room.push(...SQUARES.filter((next) => canCross(terrain, square, next) && !room.includes(next)));
  return room;
}

const at = ([x, y], span = 1) => place(x, y, 0, span);

describe('lines past walls between squares', () => {
  test('agree with walking each line', () => {
    const random = seeded(41);
    const seen = new Set();
    for (let map = 0; map < 40; map++) {
      const terrain = walled(random, 3 + random(10));
      const lines = new Lines(terrain);
      const open = SQUARES.filter((square) => !isWall(terrain, ...square));
      for (let pair = 0; pair < 20; pair++) {
        const [from, to] = [0, 1].map(() => open[random(open.length)]);
        const counts = blockedCounts(terrain, from, to);
        const where = `map ${map}: ${from} to ${to}`;
        expect(lines.fewestBlocked(at(from), at(to)), where).toBe(Math.min(...counts));
        if (from !== to) expect(lines.alwaysObstructed(at(from), at(to)), where).toBe(counts.some(Boolean));
        seen.add(Math.min(...counts));
      }
    }
    expect(seen.size).toBe(5);
  });

  test('never leave a sealed room, and are the same both ways', () => {
    const random = seeded(42);
    let sealed = 0;
    for (let map = 0; map < 60; map++) {
      const terrain = walled(random, 25);
      const lines = new Lines(terrain);
      const open = SQUARES.filter((square) => !isWall(terrain, ...square));
      const from = open[random(open.length)];
      const room = roomOf(terrain, from);
      const isCut = (one, other) => lines.fewestBlocked(at(one), at(other)) === 4;
      expect(open.filter((to) => isCut(from, to) !== isCut(to, from))).toEqual([]);
      expect(open.filter((to) => !room.includes(to) && !isCut(from, to))).toEqual([]);
      sealed += open.length - room.length;
    }
    expect(sealed).toBeGreaterThan(100);
  });

  test.each([false, true])('leave wall squares and high ground as they were (hills: %s)', (hilly) => {
    const random = seeded(43);
    for (let map = 0; map < 40; map++) {
      const plain = randomTerrain(random, SIDE, 5, hilly);
      const rim = wallsOf(SIDE, SIDE, [{ x: 0, y: 0, upright: true, kind: 'wall' }]);
      const places = SQUARES.filter((square) => !isWall(plain, ...square)).map(([x, y]) =>
        place(x, y, plain.elevation[y * SIDE + x], 1),
      );
      const from = places[random(places.length)];
      const counts = (lines) => places.map((to) => lines.fewestBlocked(from, to));
      expect(counts(new Lines({ ...plain, walls: rim })), `map ${map}`).toEqual(counts(new Lines(plain)));
    }
  });
});

test.each([Gait.Walk, Gait.Fly])(
  'a creature fits and steps only where no wall runs through its way (gait %i)',
  (gait) => {
    const random = seeded(44);
    for (let map = 0; map < 12; map++) {
      const terrain = walled(random, 7, 25);
      const isWhole = (squares) =>
        squares.every(
          (one) =>
            !isWall(terrain, ...one) && squares.every((two) => apart(one, two) !== 1 || canCross(terrain, one, two)),
        );
      for (const span of [1, 2]) {
        const footing = new Board(terrain, stepCosts(false, 2, 2), false).footing(span, gait);
        const spaceAt = (x, y) => (span === 1 ? [[x, y]] : cornersOf([x, y]));
        const exitsOf = ([x, y]) =>
          [...STEP_X].reduce((bits, dx, way) => {
            const swept = [0, dx].flatMap((across) =>
              [0, STEP_Y[way]].flatMap((along) => spaceAt(x + across, y + along)),
            );
            return bits | (isWhole(swept) ? 1 << way : 0);
          }, 0);
        expect([...footing.places].map((one) => one !== Places.Nowhere)).toEqual(
          SQUARES.map((one) => isWhole(spaceAt(...one))),
        );
        expect([...footing.exits]).toEqual(SQUARES.map(exitsOf));
      }
    }
  },
);

describe('a wall down the middle, with a doorway at the bottom', () => {
  const open = { width: 6, height: 5, ground: new Uint8Array(30), elevation: new Int16Array(30) };
  const sides = sidesBetween([3, 0], [3, 5]).map((side) => ({ ...side, kind: side.y === 4 ? 'open_door' : 'wall' }));
  const terrain = { ...open, walls: wallsOf(6, 5, sides) };
  const costOf = (span, maySqueeze) => {
    const board = new Board(terrain, stepCosts(false, 2, 2), maySqueeze);
    return board.router.find(board.footing(span), at([3 - span, 0], span), at([3, 0]), 1, 1000, 0, 0, new Path(30));
  };

  test('is walked round, however near the goal is', () => expect(costOf(1, false)).toBe(2 * (4 + 1 + 3)));
  test('lets a Large creature through only by squeezing', () => {
    expect(costOf(2, false)).toBe(-1);
    expect(costOf(2, true)).toBeGreaterThan(0);
  });
  test('makes two small rooms of a big one, and fences a ledge', () => {
    expect([open, terrain].map((map) => roomySquares(map, 4).includes(1))).toEqual([true, false]);
    const elevation = open.elevation.map((_, square) => (square % 6 < 3 ? 0 : 4));
    const shut = wallsOf(
      6,
      5,
      sides.map((side) => ({ ...side, kind: 'door' })),
    );
    expect([terrain.walls, shut].map((walls) => dropHeights({ ...open, elevation, walls }))).toEqual([[4], []]);
  });
});

test('sides join into runs, and are drawn between the squares', () => {
  const sides = [...sidesBetween([0, 1], [2, 1]), ...sidesBetween([1, 2], [1, 0])];
  expect(JSON.stringify(wallRuns([...sides, sides[0]]))).toBe('[[[0,1],[2,1]],[[1,0],[1,2]]]');
  const kinds = ['wall', 'open_door', 'door', 'wall'];
  const walls = wallsOf(
    2,
    2,
    sides.map((side, index) => ({ ...side, kind: kinds[index] })),
  );
  expect(withWalls(['ab', 'cd'], walls)).toEqual(['  ╷', ' a║b', '╶─┤┄', ' c│d', '  ╵']);
});
