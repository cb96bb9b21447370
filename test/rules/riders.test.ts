import { describe, expect, test } from 'vitest';
import { arena, OPEN, SWORD } from '../support/arena.js';
import { bout } from '../support/bout.js';

const map = { grid: OPEN };
const hitting = (hit, more = {}) => ({ at: [5, 3], attacks: { sword: SWORD, trick: { ...SWORD, hit } }, ...more });
const pair = (ours, theirs = {}, surroundings = map) =>
  arena('4e', { a: ours }, { b: { at: [6, 3], ...theirs } }, surroundings);

describe('an aura', () => {
  const bearing = (aura) => ({ at: [5, 3], attacks: { sword: SWORD }, auras: { gloom: { radius: 2, ...aura } } });
  const rattles = { condition: 'rattled', until: 'leaves_aura' };

  test('that always holds follows whoever walks in and out', () => {
    const table = pair(bearing({ when: 'always', effects: rattles }), { at: [9, 3] });
    const after = (steps) => {
      table.begin('b');
      table.walk('b', steps);
      return table.conditions('b');
    };
    expect([after('w'), after('w'), after('e')]).toEqual([[], ['rattled'], []]);
  });

  test('ends with its bearer', () => {
    const ours = { a: { ...bearing({ when: 'always', effects: rattles }), hp: 1 }, c: { at: [0, 0] } };
    const table = arena('4e', ours, { b: { at: [6, 3] } }, map);
    table.begin('b');
    expect(table.conditions('b')).toEqual(['rattled']);
    table.script({ Attack: 19, Dying: 10 });
    table.use('b', 'sword', 'a');
    expect(table.conditions('b')).toEqual([]);
  });

  test('answers a miss, and no hit', () => {
    const table = pair(bearing({ when: 'miss', effects: { damage: 7 } }));
    table.attack('b', 'a');
    table.script({ Attack: 2 });
    table.attack('b', 'a');
    expect(table.who.b.hp).toBe(93);
  });

  test.each([
    [2, 86],
    [15, 100],
  ])('answers each of two saves of %i', (Save, hp) => {
    const hit = ['slowed', 'weakened'].map((condition) => ({ condition, until: 'save_ends' }));
    const table = pair({
      ...bearing({ when: 'failed_save', effects: { damage: 7 } }),
      attacks: { hex: { bonus: 5, hit } },
    });
    table.attack('a', 'b');
    table.script({ Save });
    table.turn('b');
    expect(table.who.b.hp).toBe(hp);
  });

  test.each([
    [bearing({ when: 'always', effects: { damage: 1 } }), 'needs "until: leaves_aura"'],
    [hitting(rattles), "only for what an aura's own effects do"],
  ])('is refused where it could not work', (creature, fault) => expect(() => pair(creature)).toThrow(fault));
});

describe('or_until', () => {
  test('wakes a sleeper who is hurt, and it is never out of the fight', () => {
    const table = pair(hitting({ condition: 'unconscious', until: 'encounter', or_until: 'damaged' }));
    table.attack('a', 'b', 'trick');
    expect([table.conditions('b'), table.who.b.isUp]).toEqual([['unconscious'], true]);
    table.attack('a', 'b');
    expect(table.conditions('b')).toEqual([]);
  });

  test.each([
    ['moves', ['rattled'], []],
    ['attacks', [], []],
  ])('%s', (or_until, afterAttacking, afterMoving) => {
    const table = pair(hitting({ condition: 'rattled', until: 'encounter', or_until }));
    table.attack('a', 'b', 'trick');
    table.begin('b');
    table.attack('b', 'a');
    expect(table.conditions('b')).toEqual(afterAttacking);
    table.step('b', 'e');
    expect(table.conditions('b')).toEqual(afterMoving);
  });
});

test('ongoing damage grows, and one save ends it', () => {
  const table = pair(hitting({ ongoing: 5, type: 'fire', grows: 3 }));
  for (let hits = 0; hits < 3; hits++) table.attack('a', 'b', 'trick');
  table.script({ Save: [15] });
  table.turn('b');
  table.turn('b');
  expect(table.who.b.hp).toBe(100 - 3 * 6 - 11);
});

test.each([
  ['.......#', 10],
  ['........', 6],
])('a push along %s deals %i', (row, damage) => {
  const table = pair(hitting({ push: 1, if_stopped: { damage: 4 } }), {}, { grid: Array(8).fill(row) });
  expect(table.wound('a', 'b', 'trick')).toBe(damage);
});

test('a condition by_me counts only for whoever gave it', () => {
  const hunter = (at) =>
    hitting(
      { condition: 'singled_out', until: 'encounter' },
      { at, traits: { prey: { advantage: true, if_target: 'singled_out_by_me' } } },
    );
  const table = arena('4e', { a: hunter([5, 3]), c: hunter([5, 4]) }, { b: { at: [6, 3] } }, map);
  table.attack('a', 'b', 'trick');
  expect([table.edge('a', 'b'), table.edge('c', 'b')]).toEqual([2, 0]);
});

test.each([
  [[6, 4], 2],
  [[6, 7], 0],
])('an ally at %j is lent %i by one who flanks', (at, edge) => {
  const ours = {
    a: { at: [5, 3], traits: { hive: { lends_advantage: 2 } } },
    c: { at: [7, 3] },
    d: { at, attacks: { dart: { ...SWORD, range: 10 } } },
  };
  expect(arena('4e', ours, { b: { at: [6, 3] } }, map).edge('d', 'b')).toBe(edge);
});

test('vs_ac tells one defence from another', () => {
  const shell = { when: 'would_take', if: 'vs_ac', effects: { set_damage: 'damage - 5' } };
  const table = pair({ at: [5, 3], attacks: { sword: SWORD, ray: { ...SWORD, vs: 'ref' } } }, { traits: { shell } });
  expect([table.wound('a', 'b', 'sword'), table.wound('a', 'b', 'ray')]).toEqual([1, 6]);
});

test.each([
  [[], 16],
  [['bloodied'], 6],
])('a wounded creature immune to %j takes %i from a bully', (immune, damage) => {
  const table = pair({ at: [5, 3], traits: { bully: { damage: 10, if: 'target_bloodied' } } }, { immune });
  table.who.b.hp = 40;
  expect(table.wound('a', 'b')).toBe(damage);
});

test('a trait recharges on its die', () => {
  const spite = { when: 'struck', limit: 'encounter', recharge: 5, effects: { damage: 1 } };
  const table = pair({ at: [5, 3] }, { traits: { spite } });
  const hurt = [4, 5, 4].map((Recharge) => {
    table.attack('a', 'b');
    table.script({ Recharge });
    table.turn('b');
    return table.who.a.hp;
  });
  expect(hurt).toEqual([99, 99, 98]);
});

test('a grab holds only as many as it says, and its holder is grabbing', () => {
  const holder = hitting({ grab: 2 }, { traits: { shield: { defences: 2, if_self: 'grabbing' } } });
  const table = arena('4e', { a: holder }, { b: { at: [6, 3] }, c: { at: [6, 4] }, d: { at: [6, 2] } }, map);
  expect(table.wound('d', 'a')).toBe(6);
  for (const name of 'bcd') table.attack('a', name, 'trick');
  expect([...'bcd'].map(table.conditions)).toEqual([['grabbed'], ['grabbed'], []]);
  expect(table.wound('d', 'a')).toBe(0);
});

test.each([
  [{}, 100],
  [{ feats: 'threatening_reach' }, 94],
  [
    {
      feats: 'threatening_reach',
      traits: { lax: { when: 'turn_start', effects: { condition: 'no_opportunities', until: 'encounter' } } },
    },
    100,
  ],
])('walking out of the reach of %j leaves %i', (keys, hp) => {
  const table = pair({ at: [5, 3], attacks: { pike: { ...SWORD, reach: 2 } }, ...keys }, { at: [7, 3] });
  table.turn('a');
  table.begin('b');
  table.walk('b', 'e');
  expect(table.who.b.hp).toBe(hp);
});

test('half_healing halves it', () => {
  const table = pair(hitting({ condition: 'half_healing', until: 'encounter' }), {
    powers: { mend: { effects: { heal: 5 } } },
  });
  table.attack('a', 'b', 'trick');
  table.begin('b');
  table.use('b', 'mend');
  expect(table.who.b.hp).toBe(96);
});

describe('tactics', () => {
  const curse = (condition) => ({ attacks: { hex: { bonus: 0, hit: { condition, until: 'encounter' } } } });
  const attacks = {
    jab: { bonus: 0, damage: 1, basic: true },
    swing: { bonus: 0, damage: 5 },
    smite: { bonus: 0, damage: 15, use: 'encounter' },
  };

  test.each([
    ['slowed', 'hits witch with smite'],
    ['at_will_only', 'hits witch with swing'],
    ['basic_only', 'hits witch with jab'],
    ['dominated', 'hits friend with swing'],
  ])('one who is %s %s', (condition, deed) => {
    const { attack, turn } = bout('4e', { hero: { attacks }, friend: {} }, { witch: curse(condition) });
    attack('witch', 'hero');
    expect(turn('hero')).toContain(deed);
  });

  test('spend a spare move on reloading, and on standing firm', () => {
    const reload = { action: 'move', effects: { recharge: 'smite' } };
    const brace = { action: 'move', effects: { modifier: { defences: 2 }, until: 'encounter', or_until: 'moves' } };
    for (const [name, power] of Object.entries({ reload, brace })) {
      const { turn } = bout('4e', { giant: { attacks, powers: { [name]: power } } }, { foe: {} });
      expect(turn('giant')).toMatch(new RegExp(`with smite.*uses ${name}`));
    }
  });

  test('a summons rises once from each that its summoner has killed', () => {
    const raise = { when: 'turn_start', effects: { summon: 'shade', from_the_slain: true, until: 'encounter' } };
    const wraith = { summons: { shade: { use: 'brute', level: 1, count: 2 } }, traits: { raise } };
    const { attack, turn } = bout('4e', { wraith }, { rat: { hp: 1 }, ox: { hp: 400 } });
    attack('wraith', 'rat');
    expect([turn('wraith'), turn('wraith')].map((story) => story.split('summons').length - 1)).toEqual([1, 0]);
  });
});
