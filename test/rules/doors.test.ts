import { describe, expect, test } from 'vitest';
import { studyOf } from '../report/support.js';
import { bout, scene } from '../support/bout.js';

const WALL = [
  [
    [3, 0],
    [3, 3],
  ],
];
const GRID = '......\n......\n......';
const room = (door = {}) => ({
  map: { grid: GRID, walls: WALL, doors: { gate: { from: [3, 1], to: [3, 2], ...door } } },
});
const BOW = { attacks: { bow: { bonus: 0, damage: 4, range: '100 ft' } } };

describe('a closed door', () => {
  test('opens for a minor action in 4e, so the same turn has a move and an attack', () => {
    const { turn } = bout('4e', { ann: { at: [1, 1] } }, { orc: { at: [3, 1] } }, room());
    expect(turn('ann')).toMatch(/moves from \[1, 1\] to \[2, 1\].*opens the door "gate".*hits orc/);
  });

  test('opens for a move action in 3.5e, so a walk up to it leaves no attack', () => {
    const { turn } = bout('3.5e', { ann: { at: [1, 1] } }, { orc: { at: [3, 1] } }, room());
    const first = turn('ann');
    expect(first).toContain('opens the door "gate"');
    expect(first).not.toContain('hits');
    expect(turn('ann')).toContain('hits orc');
  });

  test.each([
    ['is locked', '4e', { locked: true }],
    ['is under a rule that is off', ['4e', { 'move.doors': false }], {}],
  ])('stays shut if it %s', (_, rules, door) => {
    const { turn } = bout(rules, { ann: { at: [2, 1] } }, { orc: { at: [3, 1] } }, room(door));
    expect(turn('ann')).not.toMatch(/opens|hits/);
  });

  test.each(['4e', '3.5e', '2e', 'hdd'])('is fought through in %s, in every trial', async (rules) => {
    const sides = {
      party: {
        creatures: {
          fighter: {
            use: 'fighter',
            count: 2,
            at: [
              [0, 0],
              [0, 2],
            ],
          },
        },
      },
      foes: { creatures: { orc: { use: 'brute', at: [5, 0] } } },
    };
    const [{ metrics, verdict }] = (await studyOf({ rules, runs: 400, sides, ...room() })).result.cells;
    expect([metrics.stalemate.value, metrics.round_cap.value]).toEqual([0, 0]);
    expect(verdict.grade).not.toBeNull();
  });

  test('is closed again for the next trial', async () => {
    const sure = { hp: 1, con: 'none', attacks: { blade: { automatic: true, damage: 1 } } };
    const scenario = scene(
      '3.5e',
      { ann: { ...sure, at: [0, 1], initiative: 100, speed: '5 ft' } },
      { orc: { ...sure, at: [3, 1], speed: '0 ft', attacks: {} } },
      room(),
    );
    const { rounds } = (await studyOf({ ...scenario, runs: 20 })).result.cells[0].metrics;
    // Two steps take the first round, and the door and the blow the second.
    expect(rounds.value).toBe(2);
  });
});

test('a window lets a shot through, and nobody past', () => {
  const map = { grid: GRID, windows: WALL };
  expect(
    bout('4e', { ann: { at: [0, 1], ...BOW } }, { orc: { at: [5, 1] } }, { map }).odds('ann', 'orc').hit,
  ).toBeGreaterThan(0);
  const { turn, who } = bout('4e', { ann: { at: [0, 1] } }, { orc: { at: [5, 1] } }, { map });
  expect(turn('ann') + turn('ann')).not.toMatch(/hits|to \[[345]/);
  expect(who.orc.hp).toBe(40);
});

test('a screen stops a shot, and lets anyone past', () => {
  const map = { grid: GRID, screens: WALL };
  expect(bout('4e', { ann: { at: [0, 1], ...BOW } }, { orc: { at: [5, 1] } }, { map }).odds('ann', 'orc').hit).toBe(0);
  expect(bout('4e', { ann: { at: [0, 1] } }, { orc: { at: [5, 1] } }, { map }).turn('ann')).toContain('hits orc');
});

test.each([
  [[3, 1], true],
  [[3, 2], true],
  [[3, 3], false],
])('a Large creature at an open doorway, against a target at %j: it reaches, %s', (at, reaches) => {
  const ogre = { at: [1, 1], size: 'large', speed: 0 };
  const map = {
    ...room({ open: true }).map,
    grid: `${GRID}\n${GRID}`,
    walls: [
      [
        [3, 0],
        [3, 6],
      ],
    ],
  };
  const story = bout('4e', { ogre }, { ann: { at } }, { map }).turn('ogre');
  expect(story.includes('hits ann')).toBe(reaches);
});
