import { describe, expect, test } from 'vitest';
import { refusalOf } from '../scenario/support.js';
import { resultOfScenario } from '../support/cli.js';

/** It always hits for this much, and acts in order of `initiative`. */
const sure = (hp, damage, initiative, more = {}) => ({
  hp,
  ac: 10,
  initiative,
  attacks: damage > 0 ? { blow: { automatic: true, damage } } : {},
  ...more,
});
const hero = (hp, damage, more) => sure(hp, damage, 100, { hero: true, surges: 0, action_points: 0, ...more });
const fight = (party, foes, { ours, theirs, ...rest } = {}) => ({
  rules: '4e',
  runs: 20,
  sides: { party: { creatures: party, ...ours }, foes: { creatures: foes, ...theirs } },
  ...rest,
});
const outcome = (scenario) => {
  const { metrics } = resultOfScenario(scenario, ['--workers', '1']).cells[0];
  return Object.fromEntries(['win', 'loss', 'rounds', 'deaths'].map((name) => [name, metrics[name].value]));
};

describe('an arrival', () => {
  test('enters as its round begins and acts in it, and its side is not beaten before', () => {
    const foes = { first: sure(10, 1, 0), late: sure(10, 50, 200, { arrives: 9 }) };
    expect(outcome(fight({ hero: hero(10, 10) }, foes))).toMatchObject({ loss: 1, rounds: 9 });
    expect(outcome(fight({ hero: hero(90, 10) }, foes))).toMatchObject({ win: 1, rounds: 9 });
  });

  test('may wait for half of its side to be down', () => {
    const foes = { guard: sure(10, 1, 0, { count: 4 }), chief: sure(10, 200, 200, { arrives: 'half_down' }) };
    expect(outcome(fight({ hero: hero(100, 10) }, foes))).toMatchObject({ loss: 1, rounds: 3 });
  });

  test('brings its mount, and takes the next square if its own is held', () => {
    const rider = { use: 'soldier', arrives: 2, at: [1, 0], mount: { use: 'warhorse' } };
    const map = { grid: 'A.....B\n.......\n.......' };
    const { win, loss } = outcome(fight({ hero: { use: 'fighter' } }, { first: { use: 'brute' }, rider }, { map }));
    expect(win + loss).toBe(1);
  });
});

describe('an objective', () => {
  const ogre = sure(1000, 10, 0);

  test.each([
    [51, { win: 1, rounds: 5 }],
    [50, { loss: 1, rounds: 5 }],
  ])('to survive five rounds, with %d hit points', (hp, expected) => {
    expect(outcome(fight({ hero: hero(hp, 1) }, { ogre }, { ours: { objective: { survive: 5 } } }))).toMatchObject(
      expected,
    );
  });

  test('to kill is won when that one falls, and the party goes for it', () => {
    const foes = { ogre, ritualist: sure(30, 1, 0) };
    const ours = { objective: { kill: 'ritualist' } };
    expect(outcome(fight({ hero: hero(100, 10) }, foes, { ours }))).toMatchObject({ win: 1, rounds: 3 });
  });

  test('to protect is lost when the captive dies, and the enemy goes for it', () => {
    const party = { hero: hero(500, 10), captive: sure(20, 0, 0) };
    const ours = { objective: { protect: 'captive' } };
    expect(outcome(fight(party, { ogre }, { ours }))).toEqual({ win: 0, loss: 1, rounds: 2, deaths: 0 });
    expect(outcome(fight(party, { ogre: sure(20, 10, 0) }, { ours }))).toMatchObject({ win: 1, rounds: 2 });
  });

  test('to reach is won by running', () => {
    const map = { grid: `A${'.'.repeat(19)}X\nA${'.'.repeat(19)}X\n${'.'.repeat(10)}B${'.'.repeat(10)}` };
    const party = { hero: hero(100, 1, { count: 2 }) };
    expect(outcome(fight(party, { ogre }, { map, ours: { objective: { reach: 'X' } } }))).toMatchObject({
      win: 1,
      rounds: 2,
    });
  });

  test.each([
    [{ kill: 'oger' }, /no "oger" among its enemies.*ogre/],
    [{ protect: 'ogre' }, /no "ogre" among the first side/],
    [{ reach: 'X' }, /objective.reach: needs a map/],
    [{ survive: 2, kill: 'ogre' }, /exactly one/],
  ])('%j is refused', (objective, message) => {
    expect(refusalOf(fight({ hero: hero(9, 1) }, { ogre }, { ours: { objective } }))).toMatch(message);
  });
});

describe('giving up', () => {
  test('monsters who surrender at half lose there and then', () => {
    const foes = { orc: sure(10, 1, 0, { count: 4 }) };
    expect(outcome(fight({ hero: hero(100, 10) }, foes))).toMatchObject({ win: 1, rounds: 4 });
    expect(outcome(fight({ hero: hero(100, 10) }, foes, { theirs: { surrenders: 'half_down' } }))).toMatchObject({
      win: 1,
      rounds: 2,
    });
  });

  test.each([[undefined], [{ grid: `${'.'.repeat(9)}\n....AB...\n${'.'.repeat(9)}` }]])(
    'a party that runs loses, and lives',
    (map) => {
      const party = { hero: hero(100, 1) };
      const foes = { ogre: sure(1000, 30, 0, { tactics: { style: 'ruthless' }, speed: 2 }) };
      expect(outcome(fight(party, foes, { map }))).toMatchObject({ loss: 1, deaths: 1 });
      expect(outcome(fight(party, foes, { map, ours: { flees: 'hurt' } }))).toMatchObject({ loss: 1, deaths: 0 });
    },
  );
});
