import { expect, test } from 'vitest';
import { Footing } from '../../src/engine/grid/paths/footing.js';
import { importTexts } from '../../src/import/import.js';
import { importedYaml } from '../../src/import/output.js';
import { previewOf } from '../../src/import/uvtt/preview.js';
import { UVTT_READER } from '../../src/import/uvtt/reader.js';
import { duel, planIn, refusalOf } from '../scenario/support.js';
import { folderWith, perilous } from '../support/cli.js';
import { seeded } from '../support/random.js';
import { armOf } from '../support/scenario.js';

const line = (...points) => points.map(([x, y]) => ({ x, y }));
const loop = (...points) => line(...points, points[0]);

function imported(keys, [x, y] = [6, 4]) {
  const text = JSON.stringify({ format: 0.3, resolution: { map_size: { x, y } }, image: 'AAAA', ...keys }, null, 1);
  return importTexts([{ file: 'keep', text }], [UVTT_READER]);
}

const KEEP = {
  resolution: { map_origin: { x: 10, y: -2 }, map_size: { x: 6, y: 4 }, pixels_per_grid: 70 },
  line_of_sight: [line([13, -9], [13, -0.9]), line([13.1, -0.2], [12.9, 1.1]), line([40, 3], [44, 3])],
  portals: [
    { bounds: line([13, -0.9], [13, -0.2]), closed: true },
    { bounds: line([13, 1.6], [13, 1.9]), closed: false },
  ],
  objects_line_of_sight: [
    loop([14.1, -1.9], [15.9, -1.9], [15.9, -1.2], [14.1, -1.2]),
    loop([10.1, 1.1], [10.3, 1.1], [10.2, 1.3]),
  ],
  lights: [{}],
};

test('walls, doors and objects land on the grid, counted from the origin', () => {
  const { map, notes } = imported(KEEP);
  expect(map.grid.replace(/[AB]/g, '.')).toBe('......\n......\n......\no.....\n');
  expect(JSON.stringify([map.walls, map.windows])).toBe('[[[[3,0],[3,1]],[[3,2],[3,3]]],[[[3,3],[3,4]]]]');
  expect(JSON.stringify(map.screens.toSorted())).toBe('[[[4,0],[4,1]],[[4,1],[6,1]]]');
  expect(map.doors).toEqual({ door_1: { from: [3, 1], to: [3, 2] } });
  expect(notes.join('\n')).toMatch(/screens.*: 1.*cover \(o\): 1.*off the map.*: 1.*windows: 1.*Lights left out: 1/s);
});

test('the guessed starts lie inside the building, though there is more room outside', () => {
  const { map } = imported({ line_of_sight: [loop([2, 2], [7, 2], [7, 5], [2, 5])] }, [20, 20]);
  const starts = map.grid.split('\n').flatMap((row, y) => [...row.matchAll(/[AB]/g)].map(({ index }) => [index, y]));
  expect(starts.map(([x, y]) => x >= 2 && x < 7 && y >= 2 && y < 5)).toEqual([true, true]);
});

test('a scenario includes the map, paints it and opens its doors', () => {
  const map = {
    legend: { '^': { elevation: '10 ft' } },
    paint: {
      '^': [
        [1, 0, 0, 1],
        [5, 3],
      ],
      A: [2, 1],
      B: [3, 1],
    },
    doors: { door_1: { open: true } },
  };
  const plan = planIn({
    'test.yaml': duel({}, { include: 'keep.yaml', map }),
    'keep.yaml': importedYaml(imported(KEEP)),
  });
  expect([plan.notes, plan.cells[0].compile(0).arm.program.terrain.elevation[7]]).toEqual([[], 2]);
  expect(previewOf(plan.cells[0].written(0).map).slice(1)).toEqual([
    '   0 1 2 3 4 5',
    '        ╷',
    '0  ^ ^ .│.≀. .',
    '        ╵  ~ ~',
    '1  ^ ^ A┆B . .',
    '        ╷',
    '2  . . .│. . .',
    '        │',
    '3  o . .╎. . ^',
    '        ╵',
    'door_1: open, from [3, 1] to [3, 2]',
  ]);
});

test.each([
  [{ x: [0, 0] }, /map.paint.x: is not in the legend/],
  [{ '#': [0, 0, 2, 0] }, /is off the map/],
  [{ '#': [0, 0, 1] }, /must be a square/],
])('bad paint is refused: %j', (paint, cause) => {
  expect(refusalOf(duel({}, { map: { grid: 'AB', paint } }))).toMatch(cause);
});

test('no step leads out of a closed room, whatever its angles, and every other step is kept', () => {
  const random = seeded(7);
  for (let room = 0; room < 40; room++) {
    // Half squares put many points and lines right through the squares' centres.
    const corners = Array.from({ length: 3 }, () => [random(33) / 2 - 2, random(33) / 2 - 2]);
    const sideOf = ([x, y]) =>
      corners.map(([ax, ay], at) => {
        const [bx, by] = corners[(at + 1) % 3];
        return Math.sign((bx - ax) * (y + 0.5 - ay) - (by - ay) * (x + 0.5 - ax));
      });
    const { map } = imported({ line_of_sight: [loop(...corners)] }, [12, 12]);
    const { exits, strides } = new Footing(armOf(duel({}, { map })).program.terrain, 1, false);
    const sides = Array.from({ length: 144 }, (_, square) => sideOf([square % 12, Math.floor(square / 12)]));
    const isInside = (square) => new Set(sides[square]).size === 1;
    const reached = new Set(
      sides.map((_, square) => square).filter((square) => isInside(square) && sides[square][0] !== 0),
    );
    for (const square of reached) {
      if (isInside(square) && square % 12 < 11 && isInside(square + 1)) expect(exits[square] & 1, `${corners}`).toBe(1);
      for (let way = 0; way < 8; way++) if (exits[square] & (1 << way)) reached.add(square + strides[way]);
    }
    expect(
      [...reached].filter((square) => sides[square].includes(1) && sides[square].includes(-1)),
      `${corners}`,
    ).toEqual([]);
  }
});

test('a map with a large picture and no geometry is open ground', () => {
  const { map } = imported({ image: 'A'.repeat(20_000_000), line_of_sight: null });
  expect(Object.keys(map)).toEqual(['grid']);
  expect(map.grid).toMatch(/A.*B|B.*A/s);
});

test.each([
  [{ resolution: { map_size: { x: 201, y: 3 } } }, /over the limit of 200 squares/],
  [{ resolution: { map_size: { x: 0, y: 3 } } }, /holds no square/],
  [{ line_of_sight: [[{ x: 1 }]] }, /line_of_sight.0.0.y/],
  [{ portals: [{ bounds: [] }] }, /portals.0.bounds/],
])('a faulty map is skipped with its cause: %j', (keys, cause) => {
  expect(imported(keys)).toMatchObject({ map: undefined, skipped: [{ reason: expect.stringMatching(cause) }] });
});

test('a file that was cut short says so', () => {
  const { skipped } = importTexts([{ file: 'a.dd2vtt', text: '{\n"image": "AA' }], [UVTT_READER]);
  expect(skipped[0].reason).toMatch(/cut short/);
});

test('the command imports a map, and previews it alone or in a scenario', () => {
  const scenario = duel({}, { include: 'keep.yaml', map: { paint: { '#': [0, 0] } } });
  const folder = folderWith({ 'keep.dd2vtt': KEEP, 'test.yaml': scenario });
  const run = (...args) => perilous(args, folder).stdout;
  expect(run('import', 'keep.dd2vtt', '--out', 'keep.yaml')).toContain(run('preview', 'keep.yaml'));
  expect(run('preview', 'test.yaml')).toMatch(/^6 by 4 squares.*\n0 {2}# /s);
}, 60_000);
