import { expect, test } from 'vitest';
import { FOURTH } from '../../src/packs/4e/pack.js';
import { bookRating } from '../../src/scenario/compile/book.js';
import { resultOfScenario } from '../support/cli.js';
import { armOf } from '../support/scenario.js';

test('what an enemy summons leaves the book its rating', () => {
  const powers = { call: { use: 'encounter', effects: { summon: 'wolf', until: 'encounter' } } };
  const orc = { use: 'brute', count: 4, summons: { wolf: { use: 'skirmisher' } }, powers };
  const sides = { party: { creatures: { ann: { use: 'fighter', count: 4 } } }, foes: { creatures: { orc } } };
  expect(bookRating(FOURTH, armOf({ rules: '4e', level: 3, sides }).program)).toMatchObject({ enemyXp: 600, level: 3 });
});

test('a bystander does not thin out the cost to the heroes', () => {
  const ann = {
    hero: true,
    hp: 40,
    start_hp: 30,
    surges: 0,
    ac: 10,
    attacks: { dart: { automatic: true, damage: 5 } },
  };
  const sides = {
    party: { creatures: { ann, ox: { hp: 1000, ac: 10 } } },
    foes: { creatures: { rat: { hp: 1, ac: 10 } } },
  };
  expect(resultOfScenario({ rules: '4e', runs: 10, sides }).cells[0].metrics.cost.value).toBe(0.25);
});
