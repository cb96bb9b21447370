import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refusalOf } from '../scenario/support.js';
import { folderWith, perilous, resultOfScenario } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

const body = { ac: 18, fort: 15, ref: 15, will: 15 };
const sword = { bonus: 7, damage: '1d8+4' };
const EXPERT = { expert: { 'sides.party.tactics.style': 'expert' } };

/** A duel that the hero nearly always loses with his sword. */
function duel(house, more = {}, rest = {}) {
  const hero = { ...body, hero: true, hp: 50, action_points: 0, ...more, attacks: { sword, ...more.attacks } };
  const ogre = { ...body, hp: 120, attacks: { axe: sword } };
  const sides = { party: { creatures: { hero } }, foes: { creatures: { ogre } } };
  return { rules: ['4e', { house }], runs: 60, sides, ...rest };
}

const dart = { attacks: { dart: { bonus: 12, damage: 1, range: 5 } } };
const onDart = (effects) => ({ for: 'heroes', when: 'hit', if: 'ranged', effects });

describe('the expert finds a broken rule that steady play does not', () => {
  test.each([
    [
      'a table',
      {
        darts: onDart({ roll_on: 'woe' }),
        woe: { table: { roll: '1d2', rows: { 1: { damage: 1 }, 2: { die: true } } } },
      },
      dart,
      /opens with the dart/,
    ],
    [
      'a track',
      {
        darts: onDart({ worsen: 'venom' }),
        venom: { track: { states: { well: {}, ill: {}, dead: { effects: { die: true } } } } },
      },
      dart,
      /opens with the dart/,
    ],
    [
      'a counter',
      {
        holes: { counter: {} },
        darts: onDart({ count: 'holes' }),
        leak: { for: 'monsters', when: 'turn_start', effects: { damage: '12 * holes' } },
      },
      dart,
      /opens with the dart/,
    ],
    [
      'a power that comes back',
      {},
      {
        attacks: {
          ruin: { bonus: 12, damage: 45, use: 'encounter' },
          feint: { bonus: 0, damage: 1, effects: { recharge: 'ruin' } },
        },
      },
      /uses the feint/,
    ],
    [
      'an interrupt',
      { shell: { for: 'heroes', when: 'would_take', if_self: 'slowed', effects: { cancel: true } } },
      {
        attacks: {
          crouch: {
            bonus: 7,
            damage: '1d6+3',
            effects: { condition: 'slowed', until: 'end_of_next_turn', on: 'self' },
          },
        },
      },
      /opens with the crouch/,
    ],
  ])('%s', (_, house, more, words) => {
    const { cells, notes } = resultOfScenario(duel(house, more, { variants: EXPERT }));
    expect(cells[0].metrics.win.value).toBeLessThan(0.35);
    expect(cells[1].metrics.win.value).toBeGreaterThan(0.75);
    expect(notes[0]).toMatch(words);
  });
});

test('with nothing to find it gains nothing, and says so: it cannot see the dice to come', () => {
  const scenario = duel({}, { hp: 110, surges: 0, attacks: { twin: sword } }, { variants: EXPERT, runs: 100 });
  const { cells, notes } = resultOfScenario(scenario);
  expect(cells[1].differences.win.low).toBeLessThanOrEqual(0);
  expect(cells[1].differences.win.high).toBeGreaterThanOrEqual(0);
  expect(notes[0]).toMatch(/showed no habit of its own/);
});

const skirmish = (party, foes) => ({
  rules: '3.5e',
  level: 2,
  map: { grid: 'A.....B\nA.....B' },
  sides: {
    party: { tactics: party, creatures: { fighter: { use: 'fighter' }, wizard: { use: 'wizard' } } },
    foes: { tactics: foes, creatures: { brute: { use: 'brute', level: 1, count: 2 } } },
  },
});

test('on either side, it gives the same bytes on any number of workers', () => {
  const scenario = { ...skirmish({ style: 'expert' }, { style: 'expert' }), runs: 12 };
  const [one, three] = ['1', '3'].map((workers) => JSON.stringify(resultOfScenario(scenario, ['--workers', workers])));
  expect(three).toBe(one);
});

test('a fight with an expert runs 200 times unless told otherwise, and is refused past 40 creatures', () => {
  expect(planOf(skirmish({}, {})).cells[0].runs).toBe(10_000);
  expect(planOf(skirmish({}, { style: 'expert' })).cells[0].runs).toBe(200);
  expect(planOf(skirmish({}, {}), ['sides.party.tactics.style=expert']).cells[0].runs).toBe(200);
  const { map: _, ...mob } = skirmish({ style: 'expert' }, {});
  expect(refusalOf(mob, ['sides.foes.creatures.brute.count=39'])).toMatch(/41 creatures, over the limit of 40/);
});

test('a report shows the risk under careless, written and hard play', () => {
  const folder = folderWith({ 'test.yaml': { ...skirmish({}, {}), runs: 300 } });
  expect(perilous(['run', 'test.yaml', '--out', '.'], folder).status).toBe(0);
  expect(readFileSync(join(folder, 'test.html'), 'utf8')).toMatch(
    /How much does play matter\?.*If the players are careless.*As it is written.*If the enemies pick off the hurt/s,
  );
});
