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

test('by cost, an extra hero is worth about one standard monster', () => {
  const [{ metrics }] = resultOf([...only('mount=null', 'extra={ paladin: { use: paladin } }'), '--runs', '200']).cells;
  expect(metrics.xp_worth_by_cost.low).toBeGreaterThan(0.6 * STANDARD_XP);
  expect(metrics.xp_worth_by_cost.high).toBeLessThan(1.8 * STANDARD_XP);
});

test.each([
  [3, 150],
  [9, 400],
  [21, 3200],
])('at level %i, an allied standard monster is worth about one, which is %i XP', (level, xp) => {
  const allies = ['soldier', 'artillery', 'brute', 'controller', 'skirmisher'].map(
    (role) => `a_${role}: { use: ${role} }`,
  );
  const [{ metrics }] = resultOf([
    ...only('mount=null', `level=${level}`, `extra={ ${allies} }`),
    '--runs',
    '200',
  ]).cells;
  expect(metrics.xp_worth.value / xp).toBeGreaterThan(0.75);
  expect(metrics.xp_worth.value / xp).toBeLessThan(1.25);
});

test('an ally who falls at once, having done nothing, is worth next to nothing', () => {
  const dummy = 'extra={ dummy: { use: brute, hp: 1, speed: 0 } }';
  const [{ metrics }] = resultOf([...only('mount=null', 'level=3', dummy), '--runs', '300']).cells;
  expect(Math.abs(metrics.xp_worth.value)).toBeLessThan(0.4 * 150);
});

// Like sides are even, so one more on this side is offset by exactly one more on that.
test('among monsters, an ally of the same kind is worth one of them', () => {
  const brutes = { creatures: { brute: { use: 'brute', count: 4 } } };
  const scenario = { kind: 'mount', rules: ['4e', { 'turn.initiative.die': 100 }], level: 7, runs: 4000 };
  const sides = { party: brutes, foes: { creatures: { foe: brutes.creatures.brute } } };
  const { xp_worth } = resultOfScenario({ ...scenario, sides, extra: { ally: { use: 'brute' } } }).cells[0].metrics;
  expect(xp_worth.low).toBeLessThan(STANDARD_XP);
  expect(xp_worth.high).toBeGreaterThan(STANDARD_XP);
  expect(xp_worth.high - xp_worth.low).toBeLessThan(0.2 * STANDARD_XP);
});

// The hero acts first and kills a goblin a round, so n goblins deal 10 times the sum of 1 to n - 1: four deal 60 and
// five 100. With an ally who kills one too, five deal 40, six 60, and seven 90. Wins fall from all to none halfway between.
test('the worth is the XP at which wins fall to one half', () => {
  const smite = { automatic: true, damage: 1 };
  const goblin = { count: 3, xp: 100, hp: 1, ac: 10, attacks: { stab: { automatic: true, damage: 10 } } };
  const { metrics } = resultOfScenario({
    kind: 'mount',
    rules: '4e',
    runs: 10,
    sides: {
      party: {
        creatures: {
          hero: { hero: true, action_points: 0, surges: 0, hp: 65, ac: 10, initiative: 100, attacks: { smite } },
        },
      },
      goblins: { tactics: { target: 'weakest' }, creatures: { goblin } },
    },
    extra: { ally: { hp: 9000, ac: 10, initiative: 99, attacks: { smite } } },
  }).cells[0];
  expect(metrics.xp_worth.value).toBe(650 - 450);
});

test('a fight is lost once every hero is down, whatever their horses could do', () => {
  const horse = {
    size: 'large',
    actions: 'independent',
    hp: 9000,
    ac: 10,
    attacks: { kick: { automatic: true, damage: 1 } },
  };
  const { metrics } = resultOfScenario({
    rules: '4e',
    runs: 20,
    sides: {
      party: { creatures: { hero: { hero: true, hp: 1, ac: 10, mount: horse, attacks: horse.attacks } } },
      foes: { creatures: { orc: { hp: 30, ac: 10, attacks: { stab: { automatic: true, damage: 10 } } } } },
    },
  }).cells[0];
  expect(metrics.loss.value).toBe(1);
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
test('the worth by cost is the XP at which the two costs meet', () => {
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
  expect(resultOfScenario(scenario(1000)).cells[0].metrics.xp_worth_by_cost.value).toBeCloseTo(300, 1);
  // 3% of 2,500 is 75 damage, halfway from six goblins to seven, who deal 50 + 30 + 10.
  expect(resultOfScenario(scenario(1500)).cells[0].metrics.xp_worth_by_cost.value).toBeCloseTo(350, 1);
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
  expect(result.cells[0].metrics.xp_worth_by_cost).toBeNull();
  expect(result.notes.join()).toMatch(/no budget on the ladder matched/);
});
