import { expect, test } from 'vitest';
import { resultOf, resultOfScenario } from '../support/cli.js';

const only = (...sets) => [
  'mount-xp',
  '--set',
  'parts=null',
  '--set',
  'level=7',
  ...sets.flatMap((set) => ['--set', set]),
];
const STANDARD_XP = 300;

test('no mounts are worth exactly 0', () => {
  const [{ metrics }] = resultOf(only('mount=null')).cells;
  expect(metrics.xp_worth).toMatchObject({ value: 0, low: 0, high: 0 });
  expect(metrics.cost).toEqual(metrics.cost_on_foot);
});

test('an extra hero is worth about one standard monster', () => {
  const [{ metrics }] = resultOf([...only('mount=null', 'extra={ paladin: { use: paladin } }'), '--runs', '200']).cells;
  expect(metrics.xp_worth.low).toBeGreaterThan(0.6 * STANDARD_XP);
  expect(metrics.xp_worth.high).toBeLessThan(1.8 * STANDARD_XP);
});

test('the book charges only for independent mounts within two levels, and a better mount is worth more', () => {
  const { cells } = resultOf(
    only(
      'mount={ use: warhorse, actions: independent, level_offset: -3 }',
      'variants={ near: { mount.level_offset: -2 }, above: { mount.level_offset: 4 }, shared: { mount.level_offset: 4, mount.actions: shared } }',
    ),
  );
  expect(cells.map(({ metrics }) => metrics.xp_book.value)).toEqual([0, 200, 600, 0]);
  const [base, , above] = cells;
  expect(above.differences.xp_worth.low).toBeGreaterThan(0);
  expect(above.differences.xp_worth.value).toBeCloseTo(above.metrics.xp_worth.value - base.metrics.xp_worth.value, 9);
});

// With no dice in it, the answer can be worked by hand. The hero acts first and kills one goblin a round, and each
// goblin left deals 10: three goblins cost 30 of 1,000 hit points. An ally doubles both the pool and the kills, so the
// same 3% is 60 damage. Six goblins deal 40 + 20 = 60.
test('the worth is the XP at which the two costs meet', () => {
  const hero = { hp: 1000, ac: 10, initiative: 100, attacks: { smite: { automatic: true, damage: 1 } } };
  const scenario = (allyHp) => ({
    kind: 'mount',
    rules: '4e',
    runs: 10,
    sides: {
      party: { creatures: { hero } },
      goblins: {
        creatures: { goblin: { count: 3, xp: 100, hp: 1, ac: 10, attacks: { stab: { automatic: true, damage: 10 } } } },
      },
    },
    extra: { ally: { ...hero, hp: allyHp } },
  });
  expect(resultOfScenario(scenario(1000)).cells[0].metrics.xp_worth.value).toBeCloseTo(300, 1);
  // 3% of 2,500 is 75 damage, halfway from six goblins to seven, who deal 50 + 30 + 10.
  expect(resultOfScenario(scenario(1500)).cells[0].metrics.xp_worth.value).toBeCloseTo(350, 1);
});

test('where no budget matches, the worth is null and a note says so', () => {
  const harmless = { count: 2, xp: 100, hp: 1, ac: 10, attacks: { stab: { automatic: true, damage: 1 } } };
  const result = resultOfScenario({
    kind: 'mount',
    rules: '4e',
    runs: 10,
    sides: {
      party: {
        creatures: { hero: { hp: 100, ac: 10, initiative: -100, attacks: { smite: { automatic: true, damage: 1 } } } },
      },
      goblins: { creatures: { goblin: harmless } },
    },
    extra: {
      titan: { hp: 100, ac: 10, initiative: 100, attacks: { sweep: { automatic: true, damage: 1, strikes: 20 } } },
    },
  });
  expect(result.cells[0].metrics.xp_worth).toBeNull();
  expect(result.notes.join()).toMatch(/no budget on the ladder matched/);
});
