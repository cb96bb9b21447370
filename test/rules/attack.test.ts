import { describe, expect, test } from 'vitest';
import { arena, BOW, SWORD } from '../support/arena.js';

function duel(rules, attack, script, hero = {}, orc = {}) {
  const t = arena(rules, { hero: { attacks: { sword: { ...SWORD, ...attack } }, ...hero } }, { orc });
  t.script(script);
  return t;
}
const wound = (...setup) => duel(...setup).wound('hero', 'orc');

describe('attack.roll', () => {
  test('meeting the defence hits, and one less misses', () => {
    expect([10, 9].map((face) => wound('4e', {}, { Attack: face }))).toEqual([6, 0]);
  });
  test('it is rolled against the defence that it names', () =>
    expect(wound('4e', { vs: 'will' }, {}, {}, { will: 16 })).toBe(0));
  test.each([
    [true, [0, 6]],
    [false, [6, 0]],
  ])('with natural rolls %s, a 1 at +50 and a 20 at -50 deal %j', (on, wounds) => {
    const rules = ['4e', { 'attack.roll': on }];
    expect([wound(rules, { bonus: 50 }, { Attack: 1 }), wound(rules, { bonus: -50 }, { Attack: 20 })]).toEqual(wounds);
  });
  test('a save that meets the DC halves the damage', () => {
    const spell = { bonus: undefined, save_dc: 14, vs: 'ref', miss: 'half' };
    expect([11, 12].map((face) => wound('3.5e', spell, { Save: face }, {}, { ref: 2 }))).toEqual([6, 3]);
  });
  test('a miss never hurts a 4e minion', () =>
    expect(wound('4e', { miss: 'half' }, { Attack: 2 }, {}, { hp: 1, rank: 'minion' })).toBe(0));
  test('a 3.5e monster of minion rank has real hit points, and takes half on a save', () => {
    const spell = { bonus: undefined, save_dc: 14, vs: 'ref', miss: 'half' };
    expect(wound('3.5e', spell, { Save: 20 }, {}, { use: 'brute', level: 9, rank: 'minion' })).toBe(3);
  });
});

describe('attack.critical', () => {
  test('4e deals the maximum, sneak dice included, and rolls the critical dice', () => {
    expect(wound('4e', { critical_damage: '1d6' }, { Attack: 20 }, { sneak: '2d6' }, { conditions: ['dazed'] })).toBe(
      25,
    );
  });
  test('with the rule off a 20 is a plain hit', () =>
    expect(wound(['4e', { 'attack.critical': false }], {}, { Attack: 20 })).toBe(6));
  test.each([
    [19, 10, 16],
    [19, 9, 6],
    [18, 10, 6],
  ])('3.5e at 19-20/x3: %i confirmed by %i deals %i', (face, second, damage) => {
    expect(wound('3.5e', { threat: 19, multiplier: 3 }, { Attack: face, Confirm: second })).toBe(damage);
  });
  test('a threat that misses is a miss', () =>
    expect(wound('3.5e', { threat: 19, bonus: -5 }, { Attack: 19 })).toBe(0));
  test.each([
    [{}, 14],
    [{ multiply_flat: false }, 12],
    [{ multiply_extra_dice: true }, 17],
    [{ multiplier: 3 }, 19],
  ])('under %j a 3.5e critical sneak attack deals %i', (critical, damage) => {
    expect(wound(['3.5e', { attack: { critical } }], {}, { Attack: 20, Confirm: 10 }, { sneak: '1d6' })).toBe(damage);
  });
});

describe('attack.advantage', () => {
  test.each([
    [{}, 2],
    [{ 'attack.advantage.bonus': 3 }, 3],
    [{ 'attack.advantage': false }, 0],
  ])('under %j two causes give +%i in all', (layer, edge) => {
    expect(duel(['4e', layer], {}, {}, {}, { conditions: ['dazed', 'prone'] }).edge('hero', 'orc')).toBe(edge);
  });
});

describe('attack.sneak', () => {
  test('4e needs combat advantage, and allows it once a round', () => {
    expect(wound('4e', {}, {}, { sneak: '2d6' })).toBe(6);
    const t = duel('4e', {}, {}, { sneak: '2d6' }, { conditions: ['dazed'] });
    expect([t.wound('hero', 'orc'), t.wound('hero', 'orc')]).toEqual([12, 6]);
    t.begin('hero');
    expect(t.wound('hero', 'orc')).toBe(12);
  });
  test('3.5e adds it to every hit on the flat-footed', () =>
    expect(wound('3.5e', { strikes: 2 }, {}, { sneak: '2d6' })).toBe(24));
  test('it can be switched off', () =>
    expect(wound(['3.5e', { 'attack.sneak': false }], {}, {}, { sneak: '2d6' })).toBe(6));
  test.each([
    ['30 ft', 12],
    ['35 ft', 6],
  ])('a 3.5e shot from %s deals %i', (distance, damage) => {
    expect(
      arena('3.5e', { hero: { sneak: '2d6', attacks: { BOW } } }, { orc: {} }, { distance }).wound('hero', 'orc'),
    ).toBe(damage);
  });
});

describe('attack.range', () => {
  const edges = (rules, attack, feet) =>
    feet.map((far) =>
      arena(rules, { hero: { attacks: { bow: { ...BOW, ...attack } } } }, { orc: {} }, { distance: `${far} ft` }).edge(
        'hero',
        'orc',
      ),
    );
  test('4e long range is -2', () =>
    expect(edges('4e', { range: [10, 20] }, [50, 55, 100, 105])).toEqual([0, -2, -2, null]));
  test('3.5e is -2 an increment, for ten', () =>
    expect(edges('3.5e', { range: '20 ft' }, [20, 25, 200, 205])).toEqual([0, -2, -18, null]));
  test('a thrown weapon has five', () =>
    expect(edges('3.5e', { range: '20 ft', thrown: true }, [100, 105])).toEqual([-8, null]));
  test('a spell has one', () => expect(edges('3.5e', { range: '20 ft', spell: true }, [20, 25])).toEqual([0, null]));
  test('the penalty can be switched off', () =>
    expect(edges(['4e', { 'attack.range': false }], { range: [10, 20] }, [100])).toEqual([0]));
});

describe('attack.helpless', () => {
  test.each([
    [{}, SWORD, 11],
    [{}, BOW, 7],
    [{ 'attack.helpless': false }, SWORD, 2],
  ])('Dex 14 counts as 0, with 4 more in melee: %j, %j', (layer, attack, edge) => {
    expect(duel(['3.5e', layer], attack, {}, {}, { dex: 14, conditions: ['paralysed'] }).edge('hero', 'orc')).toBe(
      edge,
    );
  });
});

describe('attack.iterative', () => {
  test.each([
    [6, [15, 10]],
    [11, [15, 10, 5]],
    [25, [15, 10, 5, 0]],
  ])('base attack %i rolls %j, as a full-round action', (base, totals) => {
    const t = duel('3.5e', {}, {}, { base_attack: base });
    t.begin('hero');
    t.use('hero', 'sword (full attack)', 'orc');
    expect(t.rolls().map((roll) => roll.total)).toEqual(totals);
    expect(() => t.walk('hero', 'e')).toThrow(/no action left/);
  });
  test.each([
    [5, true],
    [11, false],
  ])('base attack %i with the rule %s has no full attack', (base, on) => {
    expect(
      duel(['3.5e', { 'attack.iterative': on }], {}, {}, { base_attack: base }).who.hero.sheet.attacks,
    ).toHaveLength(1);
  });
});
