import fc from 'fast-check';
import { expect, test } from 'vitest';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { runStudy } from '../../src/study/study.js';
import { battlefields } from '../support/random-battlefields.js';
import { planOf } from '../support/scenario.js';
import { checkTrials } from '../support/watched-trials.js';
import { duel, refusalOf } from './support.js';

const GRID = '......\n..AB..\n......\n......\n......';
const WALL = [
  [3, 0],
  [3, 5],
];
const DOOR = { from: [3, 4], to: [3, 5] };

async function metricsOf(scenario) {
  const { result } = await runStudy(planOf({ ...scenario, runs: 30 }), INLINE_RUNNER);
  return result.cells[0].metrics;
}

test.each(['4e', '3.5e'])(
  'under %s, nothing crosses a wall or a locked door, and an open one is found',
  async (rules) => {
    const party = { wizard: { use: 'wizard' }, fighter: { use: 'fighter' }, rogue: { use: 'rogue' } };
    const foes = {
      giant: { use: 'brute', attacks: { pike: { bonus: 9, damage: 9, reach: '15 ft', push: '10 ft' } } },
      bat: { use: 'artillery', fly: '40 ft' },
      witch: { use: 'controller' },
    };
    const fight = (more) => ({
      rules,
      map: { grid: GRID, walls: [WALL], doors: { postern: { ...DOOR, locked: true } }, ...more },
      sides: { party: { creatures: party }, foes: { creatures: foes } },
    });
    expect(await metricsOf(fight({}))).toMatchObject({ draw: { value: 1 }, cost: { value: 0 } });
    expect((await metricsOf(fight({ open_doors: true }))).stalemate.value).toBe(0);
    expect((await metricsOf(fight({ doors: { postern: DOOR } }))).stalemate.value).toBe(0);
  },
);

test('two who start back to back across a wall walk round it to fight', async () => {
  const map = { grid: GRID, walls: [WALL], doors: { postern: { ...DOOR, open: true } } };
  expect((await metricsOf(duel({}, { map }))).draw.value).toBe(0);
});

test.each([
  [
    {
      walls: [
        [
          [0, 0],
          [2, 1],
        ],
      ],
    },
    /map.walls.0.1: \[0, 0\] to \[2, 1\] is a slant/,
  ],
  [
    {
      walls: [
        [
          [0, 0],
          [7, 0],
        ],
      ],
    },
    /\[7, 0\] is off the map, whose corners run from \[0, 0\] to \[6, 5\]/,
  ],
  [{ walls: WALL }, /must be a corner, as \[x, y\]/],
  [{ doors: { gate: { from: [1, 1], to: [1, 1] } } }, /doors.gate: \[1, 1\] is given twice/],
])('a wall that cannot be placed is refused: %j', (map, cause) => {
  expect(refusalOf(duel({}, { map: { grid: GRID, ...map } }))).toMatch(cause);
});

const runs = fc
  .tuple(fc.integer({ min: 7, max: 14 }), fc.nat(9), fc.integer({ min: 1, max: 8 }), fc.boolean())
  .map(([x, y, length, upright]) => [[x, y], upright ? [x, Math.min(10, y + length)] : [Math.min(15, x + length), y]]);

test.each(['4e', '3.5e'])(
  'random %s fights among walls stay legal and end',
  (base) => {
    const walled = fc.tuple(battlefields([base]), fc.array(runs, { minLength: 1, maxLength: 8 }), fc.nat());
    fc.assert(
      fc.property(walled, ([scenario, walls, number]) =>
        checkTrials({ ...scenario, map: { ...scenario.map, walls } }, number),
      ),
      { numRuns: 15, seed: 5, endOnFailure: true },
    );
  },
  120_000,
);
