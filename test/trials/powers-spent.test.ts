import { expect, test } from 'vitest';
import { studyOf } from '../report/support.js';

const blast = { automatic: true, damage: 10 };

/** The foe falls to the second blast. */
async function spentBy(hero, rules = '4e') {
  const caster = { hero: true, hp: 10, ac: 10, fort: 10, tactics: { dailies: 9 }, ...hero };
  const foe = { hp: 19, ac: 10, fort: 10, attacks: { tap: { automatic: true, damage: 1 } } };
  const sides = { party: { creatures: { caster } }, foes: { creatures: { foe } } };
  return (await studyOf({ rules, runs: 5, sides })).result.cells[0].metrics.powers_spent?.value;
}

test('it is the share of daily uses that went', async () => {
  expect(await spentBy({ attacks: { blast: { ...blast, use: 'daily', uses: 8 } } })).toBe(0.25);
});

test('a spell slot counts as its level', async () => {
  expect(await spentBy({ slots: [4, 3], attacks: { blast: { ...blast, slot: 2 } } }, '3.5e')).toBe(0.4);
});

test('what was spent before the fight is not laid to it', async () => {
  const attacks = { blast: { ...blast, use: 'daily', uses: 3 }, old: { ...blast, use: 'daily' } };
  expect(await spentBy({ attacks, spent: 'old' })).toBe(0.5);
});

test("a trait's daily uses count", async () => {
  const traits = { edge: { limit: 'day', uses: 4, when: 'fight_start', effects: { temporary_hp: 1 } } };
  expect(await spentBy({ attacks: { blast }, traits })).toBe(0.25);
});

test('a party with only encounter powers has no such metric', async () => {
  expect(await spentBy({ attacks: { blast: { ...blast, uses: 8 } } })).toBeUndefined();
});
