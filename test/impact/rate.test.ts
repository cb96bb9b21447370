import { expect, test } from 'vitest';
import { PACKS } from '../../src/packs/packs.js';
import { without } from '../../src/scenario/data.js';
import { answerTo, ask, unwrapped } from '../workbench/support.js';

/** A stock monster's numbers, with nothing that says what it is. */
const typed = (base, role, level, rank = 'standard') =>
  without(PACKS.get(base).stock[role].make(level, rank), 'level', 'rank', 'role', 'xp');

test.each([
  [
    '4e',
    [
      ['soldier', 3],
      ['artillery', 14],
      ['lurker', 24],
      ['brute', 8, 'solo'],
      ['controller', 6, 'elite'],
    ],
  ],
  [
    '3.5e',
    [
      ['brute', 2],
      ['controller', 7],
      ['skirmisher', 13],
    ],
  ],
  ['2e', [['soldier', 6]]],
  ['hdd', [['brute', 9]]],
])('typed stock monsters of %s get their own levels, to within one', (base, monsters) => {
  const creatures = Object.fromEntries(monsters.map((one) => [one.join(' '), typed(base, ...one)]));
  const { ratings } = answerTo(`rate all.yaml --base ${base} --runs 60`, { 'all.yaml': { creatures } });
  expect(ratings).toHaveLength(monsters.length);
  expect(ratings.filter(({ creature, level }) => Math.abs(level.value - Number(creature.split(' ')[1])) > 1)).toEqual(
    [],
  );
});

const brute = { ...typed('4e', 'brute', 5), level: 5 };
const BESTIARY = {
  'all.yaml': {
    creatures: {
      mouse: { ...brute, hp: 20 },
      ogre: { ...brute, hp: 2 * brute.hp },
      ghost: { ...brute, hp: 20, unmodelled: ['possession'] },
      blob: { hp: 9 },
      ann: { ...brute, hero: true },
    },
  },
};

test('doubled hit points raise the level, and are named as the cause', () => {
  const { level, ratings } = answerTo('rate all.yaml --creature ogre --runs 100', BESTIARY);
  expect(level.low).toBeGreaterThan(5.5);
  expect(ratings[0].causes.levels.hp).toBeCloseTo(level.value - 5, 0);
});

test('a bestiary is ranked, and what is unplayed or unplayable is told apart', () => {
  const text = unwrapped(ask('rate all.yaml --runs 60', BESTIARY).stdout);
  expect(text).toMatch(
    /most underrated: ogre \(5, plays as [\d.]+\)\. .*most overrated: mouse \(5, plays as [\d.]+\)\./,
  );
  expect(text).toMatch(/blob is not rated/);
});

test("a scenario's monster is rated at the level that it has there", () => {
  const sides = {
    party: { creatures: { a: { use: 'fighter' } } },
    foes: { level_offset: 2, creatures: { b: { use: 'soldier', count: 3 } } },
  };
  const { ratings } = answerTo('rate fight.yaml --runs 20', { 'fight.yaml': { rules: '3.5e', level: 3, sides } });
  expect(ratings).toMatchObject([{ creature: 'b', printed: 5, level: { value: 5 } }]);
});

test('one that is off the scale says so', () => {
  const god = {
    ...brute,
    hp: 90_000,
    initiative: 99,
    attacks: { doom: { automatic: true, damage: 900, burst: 15, spares_allies: true } },
  };
  const { ratings } = answerTo('rate god.yaml --runs 20', { 'god.yaml': { creatures: { god } } });
  expect(ratings[0]).toMatchObject({ beyond: 'above', level: { high: null } });
});

test.each([
  ['--creature oger', /did you mean "ogre"/],
  ['--creature ann', /is a hero/],
  ['--role bruet', /--role: .*did you mean "brute"/],
])('refuses %s', (flags, cause) => {
  expect(ask(`rate all.yaml ${flags}`, BESTIARY)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
