import { expect, test } from 'vitest';
import { reportOf, studyOf } from '../report/support.js';
import { bout } from '../support/bout.js';

const GLASS = { house: { glass: { when: 'damaged', effects: { die: true } } } };
const GRAZE = ['4e', { house: { graze: { for: 'heroes', when: 'miss', effects: { damage: 3 } } } }];
const HERO = { hero: true, hp: 400, action_points: 0, attacks: { sword: { bonus: 7, damage: '1d8+4' } } };
const metricsOf = async (scenario) => (await studyOf({ runs: 50, ...scenario })).result.cells[0].metrics;

test.each([
  ['fall', { feet: 30 }],
  ['recovery', { tended: { cure: 20 } }],
])('a house rule acts in a %s', async (kind, keys) => {
  const scenario = { kind, creature: { use: 'fighter', level: 10 }, ...keys };
  expect((await metricsOf({ ...scenario, rules: '4e' })).dead.value).toBe(0);
  expect((await metricsOf({ ...scenario, rules: ['4e', GLASS] })).dead.value).toBe(1);
});

test('the safe height of a fall knows of house rules', async () => {
  const scenario = { kind: 'fall', runs: 50, creature: { use: 'fighter', level: 10 }, sweep: { feet: [10, 30] } };
  const safeFeet = async (rules) => (await reportOf({ ...scenario, rules })).study.outcomes[0].facts.safeFeet;
  expect([await safeFeet('4e'), await safeFeet(['4e', GLASS])]).toEqual([120, 0]);
});

// Half of the swings hit, one in twenty for the full 12. The other half graze for 3.
test('odds count the damage that a miss deals', () => {
  const { odds } = bout(GRAZE, { hero: HERO }, { orc: { ac: 18 } });
  expect(odds('hero', 'orc').damage).toBeCloseTo(0.45 * 8.5 + 0.05 * 12 + 0.5 * 3, 9);
});

test('no effect of a miss hurts a minion', () => {
  const { attack, who } = bout(
    GRAZE,
    { hero: HERO },
    { rat: { ac: 18, hp: 1, rank: 'minion' }, orc: { ac: 18 } },
    {},
    { Attack: 2 },
  );
  attack('hero', 'rat');
  attack('hero', 'orc');
  expect([who.rat.hp, who.orc.hp]).toEqual([1, 37]);
});
