import { describe, expect, test } from 'vitest';
import { answerEvents } from '../../src/engine/rules/effects/events.js';
import { fall } from '../../src/engine/rules/movement/fall.js';
import { rollInitiative } from '../../src/engine/rules/turn/initiative.js';
import { studyOf } from '../report/support.js';
import { bout, scene } from '../support/bout.js';
import { playScripted } from '../support/table.js';

// Each answer here is worked out from the rule's words alone.

const metricsOf = async (scenario) => (await studyOf({ runs: 20_000, ...scenario })).result.cells[0].metrics;

/** Within four standard errors. */
function expectNear({ value, low, high }, exact) {
  expect(Math.abs(value - exact)).toBeLessThan(high - low);
}

const HERO = { hero: true, action_points: 0, surges: 0 };
const DUMMY = { hp: 1, attacks: {} };
const blade = (keys) => ({ attacks: { blade: { bonus: 0, damage: '1d8+2', ...keys } } });
const THREE_DICE = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
const threeDiceReach = (total) => THREE_DICE.slice(total - 3).reduce((sum, ways) => sum + ways) / 216;

describe('falls', () => {
  const faller = { hero: true, hp: 500, fort: 5 };

  test.each([
    [25, 0],
    [30, 9 / 20],
    [39, 9 / 20],
    [50, 11 / 20],
  ])('fall-save-or-die: %d ft kills %d of those with Fortitude +5', async (feet, share) => {
    const { killed } = await metricsOf({ kind: 'fall', rules: ['3.5e', 'fall-save-or-die'], feet, creature: faller });
    expectNear(killed, share);
  });

  test.each([
    [19, 3, 0],
    [59, 1, 0],
    [60, 0, 0],
    [100, 0, 20],
  ])('fall-costs-surges: %d ft leaves %d of 3 surges, and deals %d', (feet, surges, damage) => {
    const { fight, who } = bout(['4e', 'fall-costs-surges'], { a: { hero: true, surges: 3 } }, { b: {} });
    expect([fall(fight, who.a, feet), who.a.surges, who.a.hp]).toEqual([damage, surges, 40 - damage]);
  });

  test('fall-stuns: one who is pushed off 20 ft loses two turns, and acts in the third', () => {
    const { fight, who, turn } = bout(['4e', 'fall-stuns'], { a: { hp: 400 } }, { b: { hp: 400 } }, {}, { Fall: 1 });
    fight.active = who.b.index;
    fall(fight, who.a, 20);
    const acts = [1, 2, 3].map(() => [turn('a').includes('a hits'), turn('b')][0]);
    expect(acts).toEqual([false, false, true]);
  });

  test('fall-stuns: 5 ft does nothing', () => {
    const { fight, who } = bout(['4e', 'fall-stuns'], { a: {} }, { b: {} });
    fall(fight, who.a, 5);
    expect(who.a.effectCount).toBe(0);
  });
});

describe('the die', () => {
  test('advantage: the higher of two, with no +2', async () => {
    const rules = ['4e', 'advantage'];
    const exposed = { ac: 16, conditions: 'exposed' };
    const { hit, critical } = bout(rules, { a: {} }, { b: exposed }).odds('a', 'b');
    expect([hit, critical]).toEqual([1 - 0.75 ** 2, expect.closeTo(1 - 0.95 ** 2, 9)]);
    expect(bout(rules, { a: {} }, { b: { ac: 16 } }).odds('a', 'b').hit).toBe(0.25);
    expectNear((await metricsOf(scene(rules, { a: HERO }, { b: { ...DUMMY, ...exposed } }))).rounds, 1 / 0.4375);
  });

  test.each([
    [12, threeDiceReach(12)],
    [40, 1 / 216],
    [-5, 215 / 216],
  ])('bell-curve: an attack on AC %d', (ac, chance) => {
    expect(bout(['4e', 'bell-curve'], { a: {} }, { b: { ac } }).odds('a', 'b').hit).toBeCloseTo(chance, 9);
  });

  test('bell-curve: an 18 is a critical hit, and saves and checks use it too', async () => {
    expect(bout(['4e', 'bell-curve'], { a: {} }, { b: {} }).odds('a', 'b').critical).toBeCloseTo(1 / 216, 9);
    const spell = { attacks: { hex: { save_dc: 14, vs: 'will', damage: 1 } } };
    const { hit } = bout(['3.5e', 'bell-curve'], { a: spell }, { b: { will: 1 } }).odds('a', 'b');
    expect(hit).toBeCloseTo(1 - threeDiceReach(13), 9);
    // Only a check of 15 takes the first 10 ft off.
    const creature = { hp: 50, skills: { tumble: 0 } };
    const { damage } = await metricsOf({ kind: 'fall', rules: ['3.5e', 'bell-curve'], feet: 10, creature });
    expectNear(damage, 3.5 * (1 - threeDiceReach(15)));
  });

  test('bell-curve: tactics see that +3 is worth more than on a d20', () => {
    const attacks = { sure: { bonus: 3, damage: 10 }, heavy: { bonus: 0, damage: 20 } };
    const choice = (rules) => bout(rules, { a: { attacks } }, { b: { ac: 15, hp: 400 } }, {}, { Attack: 4 }).turn('a');
    expect(choice('4e')).toContain('with heavy');
    expect(choice(['4e', 'bell-curve'])).toContain('with sure');
  });

  test('heroic-reroll: once in a fight', async () => {
    const rules = ['4e', 'heroic-reroll'];
    expect(bout(rules, { a: HERO }, { b: { ac: 16 } }).odds('a', 'b').hit).toBe(1 - 0.75 ** 2);
    expect(bout(rules, { a: {} }, { b: { ac: 16 } }).odds('a', 'b').hit).toBe(0.25);
    expectNear((await metricsOf(scene(rules, { a: HERO }, { b: { ...DUMMY, ac: 16 } }))).rounds, 1 + 0.75 ** 2 * 4);
  });

  test('side-initiative: the sides never mix, and a modifier is no help', async () => {
    const rules = ['4e', 'side-initiative'];
    const { fight } = bout(
      rules,
      { a: { initiative: 30 }, c: {} },
      { b: { initiative: 9 }, d: {} },
      {},
      { Initiative: 7 },
    );
    rollInitiative(fight);
    expect([...fight.order].map((key) => 1023 - (key & 1023))).toEqual([0, 1, 2, 3]);
    const killer = { hp: 1, attacks: { zap: { automatic: true, damage: 1 } } };
    expectNear((await metricsOf(scene(rules, { a: { ...killer, initiative: 30 } }, { b: killer }))).win, 0.5);
  });
});

describe('damage', () => {
  test('exploding-damage: a d6 averages 4.2, in a blow and in a fall', async () => {
    const zap = { attacks: { zap: { automatic: true, damage: '1d6+1', hit: { damage: '1d4' } } } };
    const { damage } = bout(['4e', 'exploding-damage'], { a: zap }, { b: { hp: 9000 } }).odds('a', 'b');
    expect(damage).toBeCloseTo(4.2 + 1 + 10 / 3, 6);
    const rules = ['3.5e', 'exploding-damage'];
    expectNear((await metricsOf({ kind: 'fall', rules, feet: 20, creature: { hp: 900 } })).damage, 8.4);
  });

  test('armour-as-reduction: AC 18 over a touch AC of 11 is AC 15, and 3 off each blow', () => {
    const knight = { ac: 18, touch_ac: 11, damage_reduction: 5, reduction_beaten_by: 'magic' };
    const { odds } = bout(
      ['3.5e', 'armour-as-reduction', { 'attack.critical': false }],
      { a: blade({ damage: 10, counts_as: 'magic' }) },
      { b: knight },
    );
    expect(odds('a', 'b')).toMatchObject({ hit: 0.3, damage: 2.1 });
  });

  describe('vitality-and-wounds', () => {
    const pair = (damage, script) =>
      bout(
        ['3.5e', 'vitality-and-wounds'],
        { a: blade({ damage, multiplier: 3 }) },
        { b: { hero: true, hp: 20, con: 12 } },
        {},
        script,
      );

    test('it takes 20 and 12 to drop, and goes below 0 by the rest', () => {
      const { attack, who } = pair(7);
      const states = [1, 2, 3, 4, 5].map(() => [attack('a', 'b'), who.b.hp, who.b.counters[0], who.b.isUp].slice(1));
      expect(states).toEqual([
        [13, 12, true],
        [6, 12, true],
        [0, 11, true],
        [0, 4, true],
        [-3, 0, false],
      ]);
    });

    test('a critical hit goes to wounds, once over', () => {
      const { attack, who } = pair(7, { Attack: 20 });
      attack('a', 'b');
      expect([who.b.hp, who.b.counters[0], who.b.isUp]).toEqual([20, 5, true]);
      attack('a', 'b');
      expect([who.b.hp, who.b.isUp]).toEqual([-2, false]);
    });
  });

  test.each([
    [13, false],
    [14, true],
  ])('massive-damage-by-con: a blow of %d calls for a save with Con 14: %s', (damage, dies) => {
    const { attack, who } = bout(
      ['3.5e', 'massive-damage-by-con'],
      { a: blade({ damage }) },
      { b: { con: 14 } },
      {},
      { Save: 2 },
    );
    attack('a', 'b');
    expect(who.b.isDead).toBe(dies);
  });

  test('quick-fights: half the hit points, rounded up, and double of all damage', () => {
    const biter = { hp: 41, start_hp: 20, ...blade({ hit: [{ damage: 1 }, { ongoing: 5 }] }) };
    const { attack, who, turn } = bout(['4e', 'quick-fights'], { a: HERO }, { b: biter });
    expect([who.b.maxHp, who.b.hp, who.a.maxHp]).toEqual([21, 10, 40]);
    attack('b', 'a');
    expect(who.a.hp).toBe(40 - 12 - 2);
    turn('a');
    expect([who.a.hp, who.b.hp]).toEqual([40 - 14 - 10, 4]);
  });

  test.each([
    ['a plain attack', {}, {}, 0.45 * 6.5 + 0.05 * 10 + 0.5 * 6],
    ['one that deals half', { damage: 8, miss: 'half' }, {}, 0.5 * 8 + 0.5 * 4],
    ['a minion', { damage: 8 }, { rank: 'minion', hp: 1 }, 0.5 * 8],
  ])('damage-on-a-miss, at level 6: %s', (_, keys, foe, damage) => {
    const { odds } = bout(
      ['4e', 'damage-on-a-miss'],
      { a: { ...HERO, level: 6, ...blade(keys) } },
      { b: { ac: 11, ...foe } },
    );
    expect(odds('a', 'b').damage).toBeCloseTo(damage, 9);
  });

  test('two-hit-minions: two hits or one critical, and never a miss', async () => {
    const minion = { ...DUMMY, rank: 'minion', ac: 11 };
    const sides = [{ a: { ...HERO, ...blade({ miss: 'half' }) } }, { b: minion }];
    const { attack, who } = bout(['4e', 'two-hit-minions'], ...sides);
    attack('a', 'b');
    expect([who.b.isBloodied, who.b.isUp]).toEqual([true, true]);
    // Two rounds for each hit, and one first hit in ten is critical.
    expectNear((await metricsOf(scene(['4e', 'two-hit-minions'], ...sides))).rounds, 2 + 0.9 * 2);
  });

  test('splintered-shields: the hit that would drop is lost, with its effects, once', () => {
    const brute = blade({ damage: 25, hit: { push: 1, with: { ongoing: 5 } } });
    const { attack, who, modifiers, totals, events } = bout(
      ['4e', 'splintered-shields'],
      { a: { tags: 'shield' } },
      { b: brute },
    );
    expect(modifiers('b', 'a')).toEqual({});
    const hp = [1, 2, 3].map(() => [attack('b', 'a'), who.a.hp][1]);
    expect(hp).toEqual([15, 15, -10]);
    expect(totals()).toEqual([12, 12, 14]);
    expect(events.filter(({ text }) => text.startsWith('gains ongoing'))).toHaveLength(1);
  });
});

describe('over a day', () => {
  const zap = (damage) => ({ hp: 1, ac: 0, initiative: 50, attacks: { zap: { automatic: true, damage } } });
  const fightWith = (foe) => ({ sides: { foes: { creatures: { foe } } } });
  const day = (rule, creatures, steps) =>
    playScripted(
      { kind: 'day', rules: ['4e', rule], sides: { party: { creatures } }, steps },
      { Initiative: 1, Attack: 15, Damage: 1, Healing: 1, Dying: 20, Check: 10, Save: 10 },
    );
  const hero = { hero: true, hp: 20, ac: 10, action_points: 0, ...blade({}) };

  test('splintered-shields: one in a day, and another after a night', () => {
    const steps = {
      one: fightWith(zap(20)),
      nap: { rest: 'extended' },
      two: fightWith(zap(20)),
      three: fightWith(zap(20)),
    };
    const { lines, metrics } = day('splintered-shields', { hero: { ...hero, tags: 'shield', surges: 0 } }, steps);
    expect(lines.filter((line) => line.includes('cancels it'))).toHaveLength(2);
    expect(metrics.fights_won).toBe(2);
  });

  test('exhaustion-on-dropping: each drop is -1, and a night takes one away', () => {
    const { fight, who, attack, totals } = bout(
      ['4e', 'exhaustion-on-dropping'],
      { a: { hero: true, hp: 6 } },
      { b: {} },
    );
    attack('b', 'a');
    answerEvents(fight);
    expect([who.a.counters[0], totals().length]).toEqual([1, 1]);
    const fall = { fall: { feet: 40 } };
    const nap = { rest: 'short' };
    const { events } = playScripted(
      {
        kind: 'day',
        rules: ['4e', 'exhaustion-on-dropping'],
        sides: { party: { creatures: { hero: { ...hero, hp: 4, surges: 9, saves: 2 } } } },
        steps: { fall, nap, again: fall, sleep: { rest: 'extended' }, last: fightWith({ ...zap(0), attacks: {} }) },
      },
      { Initiative: 1, Attack: 15, Damage: 1, Dying: 20, Fall: 1, Check: 10 },
    );
    expect(
      events
        .filter(({ rule, creature }) => rule === 'house.exhaustion' && creature === 'hero')
        .map(({ text }) => text.at(-1)),
    ).toEqual(['1', '2', '1']);
    expect(events.findLast(({ roll }) => roll).roll.total).toBe(14);
  });
});

test.each([
  [1, 0, 0],
  [2, 1, 0],
  [4, 1, 1],
  [7, 2, 1],
  [9, 2, 2],
  [30, 6, 6],
])('inherent-bonuses: at level %d, +%d to attacks and damage, and +%d to defences', (level, offence, defence) => {
  const { attack, totals, who } = bout(['4e', 'inherent-bonuses'], { a: { ...HERO, level } }, { b: { level } });
  attack('a', 'b');
  attack('b', 'a');
  expect([totals(), who.b.hp]).toEqual([[12 + offence, 12 - defence], 34 - offence]);
});

describe('neighbours of the shipped rules', () => {
  const under = (base, house, more = {}) => [base, { house, ...more }];

  test('damage beyond a kill carries on: `target.` is the one who was hit, and `each.` the one that it falls on', () => {
    const hp = (damage) => {
      const cleave = { when: 'hit', while: 'target.hp <= 0', effects: { damage, on: 'enemy' } };
      const { attack, who } = bout(under('4e', { cleave }), { a: blade({ damage: 10 }) }, { b: { hp: 3 }, c: {} });
      attack('a', 'b');
      return who.c.hp;
    };
    expect([hp('-target.hp'), hp('each.hp / 2')]).toEqual([33, 20]);
  });

  test('beating a defence by 10 is a critical hit', () => {
    const rules = under('4e', { crush: { when: 'would_hit', while: 'margin >= 10', effects: { critical: true } } });
    expect(bout(rules, { a: {} }, { b: { ac: 5 } }).odds('a', 'b')).toMatchObject({ hit: 0.8, critical: 0.3 });
  });

  test('a solo passes three failed saves, even on a natural 1', () => {
    const legendary = { when: 'would_fail_save', limit: 'day', uses: 3, effects: { cancel: true } };
    const hex = { attacks: { hex: { save_dc: 40, vs: 'will', damage: 1 } } };
    const { attack, who } = bout(under('3.5e', { legendary }), { a: hex }, { b: {} }, {}, { Save: 1 });
    expect([1, 2, 3, 4].map(() => [attack('a', 'b'), who.b.hp][1])).toEqual([40, 40, 40, 39]);
  });

  test('a die that is added to every attack', () => {
    const { odds } = bout(under('4e', { blessed: { attack: '1d4' } }), { a: {} }, { b: { ac: 15 } });
    expect(odds('a', 'b').hit).toBeCloseTo(0.3 + 2.5 / 20, 9);
  });

  test('a setting reads a counter', () => {
    const rules = under('4e', { scars: { counter: { start: 2 } } }, { 'dying.death_saves.failures': '3 - scars' });
    const scenario = { kind: 'recovery', rules, creature: { hero: true, hp: 40 } };
    expect(playScripted(scenario, { Dying: [5] }).metrics.dead).toBe(1);
  });

  test.each([
    ['short_rest', 0],
    ['long_rest', 1],
  ])('failed death saves are forgotten after a %s', (forgotten_after, deaths) => {
    const fall = { fall: { feet: 40 } };
    const creatures = { hero: { hero: true, hp: 4, surges: 9, ac: 10 } };
    const scenario = {
      kind: 'day',
      rules: ['4e', { 'dying.death_saves': { forgotten_after } }],
      sides: { party: { creatures } },
      steps: { fall, nap: { rest: 'short' }, again: fall },
    };
    expect(playScripted(scenario, { Fall: 1, Dying: [5, 5, 20, 5, 20] }).metrics.deaths).toBe(deaths);
  });
});
