import { describe, expect, test } from 'vitest';
import { distance, xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { setCondition } from '../../src/engine/rules/effects/conditions.js';
import { archer, bow, sword, swordsman, turn } from '../support/turns.js';

const WALL = '.......#..........';
const grid = [WALL, WALL, WALL, '..................', WALL, WALL, WALL].join('\n');
const hero = (at, more) => swordsman(at, { hero: true, ...more });
const slowedIn = ({ program }) => 1 << program.conditions.findIndex((row) => row?.name === 'slowed');
const squareOf = ({ place }) => [xOf(place), yOf(place)];

describe('a hero at a doorway', () => {
  test.each([
    [40, true],
    [120, false],
  ])('stops in it to fight the last enemy, with a friend of %i hit points behind: %s', (hp, stops) => {
    const { who } = turn({ hero: hero([5, 3]), friend: hero([3, 3], { hp }) }, { orc: swordsman([8, 3]) }, { grid });
    expect(xOf(who.hero.place) === 7).toBe(stops);
  });

  test.each([
    [false, true],
    [true, false],
  ])(
    'where initiative is rolled each round (%s), leaves it to a friend who acts next round: %s',
    (each_round, leaves) => {
      const { who } = turn(
        { hero: hero([6, 3], { start_hp: 21, initiative: 0 }), friend: hero([4, 3], { initiative: 20 }) },
        { a: swordsman([7, 3], { initiative: 10 }), b: swordsman([9, 3], { initiative: 10 }) },
        {
          grid,
          rules: ['4e', { 'turn.initiative.each_round': each_round }],
          before: ({ fight }) => Object.assign(fight, { slot: 3 }),
        },
      );
      expect(squareOf(who.hero).join() !== '6,3').toBe(leaves);
    },
  );

  test('who shoots does not go into it for a sight of those who wait outside', () => {
    const { who, story } = turn(
      { hero: archer([2, 1], { hero: true }), friend: hero([6, 3]) },
      { a: swordsman([8, 0]), b: swordsman([8, 6]) },
      { grid },
    );
    expect(xOf(who.hero.place)).toBeLessThan(6);
    expect(story).toMatch(/readies bow/);
  });
});

describe('a monster in the queue at a doorway', () => {
  const burst = { ...bow, burst: 1 };
  const roomFromFriend = (attacks, more) => {
    const { who } = turn(
      { hero: swordsman([9, 3], { start_hp: 30, ...more }), first: swordsman([7, 3]), second: swordsman([8, 3]) },
      { ann: hero([6, 3]), bob: archer([1, 3], { hero: true, attacks }) },
      { grid },
    );
    expect(distance(who.hero.place, who.ann.place)).toBeLessThan(6);
    return distance(who.hero.place, who.second.place);
  };

  test('leaves the crowd once it is hurt, if an enemy has an area', () => {
    expect(roomFromFriend({ burst })).toBeGreaterThan(2);
  });

  test.each([
    ['nobody has an area', { bow }, {}],
    ['it is unhurt', { burst }, { start_hp: 40 }],
    ['it is a beast', { burst }, { int: 2 }],
  ])('keeps its place if %s', (_, attacks, more) => expect(roomFromFriend(attacks, more)).toBe(1));
});

test('a slowed monster with fliers overhead is in no queue, and walks up to the hero on the ground', () => {
  const flier = (at) => archer(at, { hero: true, fly: 8, flight: { hover: true } });
  const { who } = turn(
    { hero: swordsman([9, 3], { start_hp: 30 }) },
    {
      a: flier([9, 2, 3]),
      b: flier([9, 4, 3]),
      bob: archer([15, 3], {
        hero: true,
        attacks: { frost: { ...bow, burst: 1, effects: { condition: 'slowed', rounds: 1 } } },
      }),
    },
    { before: ({ fight, who }) => setCondition(fight, who.hero, slowedIn(fight), true) },
  );
  expect(xOf(who.hero.place)).toBe(13);
});

describe('a gap in a wall', () => {
  const ROW = '.'.repeat(18);
  const postFor = (rows) => {
    const { tactician, who } = turn(
      { hero: hero([5, 0]) },
      { a: swordsman([16, 0]), b: swordsman([17, 0]) },
      { grid: rows.join('\n') },
    );
    const { planner } = tactician;
    planner.doorway?.find(planner, who.hero);
    return planner.doorway?.post ? squareOf({ place: planner.doorway.post }) : null;
  };

  test('is held where there is no other way', () => expect(postFor([ROW, WALL, WALL, WALL])).toEqual([6, 0]));

  test('is held where the other way is long', () =>
    expect(postFor([ROW, WALL, WALL, WALL, WALL, ROW, ROW])).toEqual([6, 0]));

  test('is not held where the wall is only a pillar', () => expect(postFor([ROW, WALL, ROW, ROW])).toBeNull());
});

const SPLIT = [...Array(9).fill(WALL), '.'.repeat(18)].join('\n');
const SEALED = Array(10).fill(WALL).join('\n');

test.each([
  ['with a doorway', SPLIT],
  ['with none', SEALED],
])('a hero walks up to use its best power, though better targets stand behind a wall %s', (_, grid) => {
  const hurt = (at) => archer(at, { start_hp: 25 });
  const { story } = turn(
    { hero: hero([5, 1], { attacks: { sword, cleave: { ...sword, damage: '3d8', uses: 1 } } }) },
    {
      a: hurt([9, 1]),
      b: hurt([9, 5]),
      near: swordsman([2, 5], { hp: 400, attacks: { sword: { ...sword, damage: 2 } } }),
    },
    { grid },
  );
  expect(story).toMatch(/^hero moves[^;]*; hero hits near with cleave/);
});

test('so does a monster, though it would rather have those behind the wall', () => {
  const attacks = { sword, maul: { ...sword, damage: '3d8', uses: 1 } };
  const { story } = turn(
    { hero: swordsman([5, 3], { attacks }) },
    { a: swordsman([9, 1], { ac: 5 }), b: swordsman([9, 5], { ac: 5 }), near: swordsman([1, 7], { ac: 22 }) },
    { grid: SEALED },
  );
  expect(story).toMatch(/^hero moves[^;]*; hero \w+ near with maul/);
});
