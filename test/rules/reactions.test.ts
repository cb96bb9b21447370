import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { makeAreaAttack } from '../../src/engine/rules/attack/area.js';
import { answerEvents } from '../../src/engine/rules/effects/events.js';
import { rollToEndEffects } from '../../src/engine/rules/effects/lasting.js';
import { takeStep } from '../../src/engine/rules/movement/movement.js';
import { knockProne } from '../../src/engine/rules/movement/prone.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { refusalOf } from '../scenario/support.js';
import { BLADE, bout, scene } from '../support/bout.js';
import { armOf, planOf } from '../support/scenario.js';

const FIELD = { map: { grid: Array.from({ length: 5 }, () => '.'.repeat(12)).join('\n') } };
const JAB = { bonus: 0, damage: 3, action: 'follow_up' };
const watcher = (when, trait = {}, jab = {}) => ({
  at: [3, 2],
  attacks: { jab: { ...JAB, ...jab } },
  traits: { watch: { when, within: 1, immediate: true, effects: { attack: 'jab' }, ...trait } },
});

describe('a trait that watches its enemies', () => {
  test.each([
    [4, 37],
    [5, 40],
  ])('answers one who is knocked prone at x = %i, leaving %i', (x, hp) => {
    const t = bout('4e', { a: watcher('enemy_prone') }, { b: { at: [x, 2] } }, FIELD);
    knockProne(t.fight, t.who.b);
    answerEvents(t.fight);
    // One who is out of reach does not cost it the immediate action.
    expect([t.who.b.hp, t.who.a.spentTraits]).toEqual([hp, hp < 40 ? 1 : 0]);
  });

  test('answers one who stands up', () => {
    const t = bout('4e', { a: watcher('enemy_stands') }, { b: { at: [4, 2], conditions: 'prone' } }, FIELD);
    expect(t.turn('b')).toMatch(/b stands up; a uses watch; a hits b with jab/);
  });

  test.each([
    [4, 37],
    [7, 40],
  ])('answers one who starts at x = %i only if it stays, leaving %i', (x, hp) => {
    const t = bout('4e', { a: watcher('enemy_stays') }, { b: { at: [x, 2] } }, FIELD);
    t.turn('b');
    expect(t.who.b.hp).toBe(hp);
  });

  test.each([
    [12, true],
    [2, false],
  ])('that rolls %i against a shift halts it: %s', (Attack, stays) => {
    const a = watcher('enemy_leaves', {}, { hit: { halt: true } });
    const t = bout('4e', { a }, { b: { at: [4, 2] } }, FIELD, { Attack });
    const { place } = t.who.b;
    beginTurn(t.fight, t.who.b, Action.All);
    takeStep(t.fight, t.who.b, 0);
    expect([t.who.b.place === place, t.who.b.actions & Action.Move]).toEqual([stays, 0]);
  });

  test('halts a walk, once in a round', () => {
    const a = { ...watcher('enemy_leaves', { within: 6 }, { range: 6, hit: { halt: true } }), at: [0, 2] };
    const story = bout('4e', { a }, { b: { at: [5, 2] } }, FIELD).turn('b');
    expect(story.match(/is stopped/g)).toHaveLength(1);
    expect(story.split('is stopped')[0]).not.toContain('moves from');
  });
});

test.each([
  [{ if_self: 'slowed' }, { conditions: 'slowed' }, {}, {}, true],
  [{ if_self: 'slowed' }, {}, { conditions: 'slowed' }, {}, false],
  [{ if_self: 'in_water' }, {}, {}, { underwater: true }, true],
  [{ if_target: 'in_water' }, {}, {}, {}, false],
  [{ unless_target: 'swimmer' }, {}, { swim: 4 }, {}, false],
  [{ unless_target: 'swimmer' }, { swim: 4 }, {}, {}, true],
  [{ unless_target: 'water_breather' }, {}, { aquatic: true }, {}, false],
  [{ unless_target: 'water_breather' }, {}, { swim: 4 }, {}, true],
  [{ if: 'dim_light' }, {}, {}, { light: 'twilight' }, true],
  [{ if: 'dim_light' }, {}, {}, { light: 'mist' }, false],
])('the guard %j, of %j on %j in %j, holds: %s', (guard, a, b, environment, holds) => {
  const t = bout(
    '4e',
    { a: { ...a, attacks: { blade: { ...BLADE, ...guard } } } },
    { b },
    { environment },
    { Attack: 19, Concealment: 99 },
  );
  t.attack('a', 'b');
  expect(t.who.b.hp < 40).toBe(holds);
});

test('a stance costs its action, and its trait waits for it', () => {
  const a = {
    attacks: { jab: JAB },
    powers: { bristle: { action: 'minor', effects: { stance: 'bristling', until: 'start_of_next_turn' } } },
    traits: { spines: { when: 'struck', in_stance: 'bristling', effects: { attack: 'jab' } } },
  };
  const t = bout('4e', { a }, { b: {} });
  t.attack('b', 'a');
  expect(t.who.b.hp).toBe(40);
  expect(t.turn('a').match(/uses bristle/g)).toHaveLength(1);
  t.attack('b', 'a');
  expect(t.who.b.hp).toBe(37);
});

test('a second stance ends the first', () => {
  const enter = (stance) => ({ ...BLADE, effects: { stance, until: 'encounter' } });
  const a = { attacks: { high: enter('high'), low: enter('low') }, traits: { aim: { in_stance: 'high', attack: 5 } } };
  const t = bout('4e', { a }, { b: {} });
  for (const attack of ['high', 'low', 'low']) t.attack('a', 'b', attack);
  expect([t.totals(), t.who.a.effectCount]).toEqual([[12, 17, 12], 1]);
});

test('a net holds until a move action is spent on it', () => {
  const t = bout(
    '4e',
    { a: { attacks: { net: { bonus: 0, hit: { condition: 'slowed', until: 'move_action' } } } } },
    { b: {} },
  );
  t.attack('a', 'b');
  beginTurn(t.fight, t.who.b, Action.Standard);
  expect(t.who.b.effectCount).toBe(1);
  expect(t.turn('b')).toMatch(/b hits a with blade.*b loses slowed/);
});

test.each([
  [1, [34]],
  [2, [34, 34]],
  [4, [34, 34, 34, 40]],
])('a spread routine of three among %i enemies leaves %j', (count, left) => {
  const a = {
    attacks: { sweep: { routine: ['blade', 'blade', 'blade'], spread: true }, blade: BLADE },
    tactics: { target: 'best' },
  };
  const t = bout('4e', { a }, { b: { count } });
  t.attack('a', count === 1 ? 'b' : 'b 1');
  expect([t.who.a.enemies.map(({ hp }) => hp), t.fight.caughtCount]).toEqual([left, 0]);
});

test.each([
  [{ use: 'encounter' }, [], 'rush'],
  [{ use: 'encounter' }, ['rush'], 'blade'],
  [{ if_self: 'in_water' }, [], 'blade'],
])('a charge attack with %j, and %j spent, gives a charge with %s', (more, spent, name) => {
  const a = { at: [0, 0], spent, attacks: { blade: BLADE, rush: { bonus: 0, damage: 20, charge: true, ...more } } };
  const t = bout('4e', { a }, { b: { at: [9, 0] } }, FIELD);
  expect(t.turn('a')).toMatch(new RegExp(`charges b.*hits b with ${name}`));
  expect([...t.who.a.uses].filter((uses) => uses > 0)).toEqual([]);
});

test('an area that sets off another still strikes all that it caught', () => {
  const a = {
    at: [2, 2],
    attacks: { nova: { bonus: 0, damage: 1, burst: 5 }, spit: { ...JAB, burst: 1 } },
    traits: { spite: { when: 'hit', immediate: true, effects: { attack: 'spit' } } },
  };
  const t = bout('4e', { a }, { b: { at: [6, 2] }, c: { at: [6, 3] }, d: { at: [3, 2] }, e: { at: [1, 2] } }, FIELD);
  makeAreaAttack(t.fight, t.who.a, t.who.a.sheet.attacks[0], t.who.a.place, t.who.b);
  expect(t.who.a.enemies.map(({ hp }) => hp)).toEqual([39, 39, 36, 36]);
});

test('an effect that renews one from an earlier fight ends on its own terms', () => {
  const dazing = (until) => ({ bonus: 0, hit: [{ condition: 'dazed', until }] });
  const t = bout('4e', { a: { attacks: { old: dazing('encounter'), fresh: dazing('save_ends') } } }, { b: {} });
  const [old, fresh] = t.who.a.sheet.attacks.map(({ onHit }) => onHit[0]);
  fresh.carriedId = old.id;
  t.attack('a', 'b', 'old');
  t.attack('a', 'b', 'fresh');
  expect(t.who.b.effectCount).toBe(1);
  rollToEndEffects(t.fight, t.who.b);
  expect(t.who.b.effectCount).toBe(0);
});

describe('what only the dice can take past a limit', () => {
  const numbered = (count, make) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}`, make(index)]));

  test('seventy lasting effects all take hold', () => {
    const hit = Array.from({ length: 10 }, () => ({ modifier: { saves: -1 }, until: 'encounter' }));
    const t = bout('4e', { a: { attacks: numbered(7, () => ({ bonus: 0, hit })) } }, { b: {} });
    for (let index = 0; index < 7; index++) t.attack('a', 'b', `n${index}`);
    expect(t.who.b.effectCount).toBe(70);

    const crowd = [{ a: { attacks: numbered(7, () => ({ bonus: 0, hit })) } }, { b: {}, c: { count: 998 } }];
    const full = bout('4e', ...crowd);
    for (let index = 0; index < 7; index++) full.attack('a', 'b', `n${index}`);
    expect([full.who.b.effectCount, full.story().match(/at the limit of 64/g).length]).toEqual([64, 6]);
    expect(planOf(scene('4e', ...crowd)).notes.join()).toContain('a limit of 64 lasting effects');
  });

  test('a chain of limited traits stops 16 deep, and says so', () => {
    const a = {
      attacks: { blade: BLADE, jab: { ...JAB, damage: 1 } },
      traits: numbered(20, () => ({ when: 'hit', limit: 'round', effects: { attack: 'jab' } })),
    };
    const t = bout('4e', { a }, { b: {} });
    t.attack('a', 'b');
    expect([t.totals().length, t.fight.triggerDepth]).toEqual([17, 0]);
    expect(t.story()).toContain('at the limit of a chain');
    expect(planOf(scene('4e', { a }, { b: {} })).notes.join()).toContain('over the limit of 16 deep');
  });

  test('a ring of marks that branches at every step ends', () => {
    const marker = {
      attacks: {
        mark: { automatic: true, hit: { condition: 'marked', until: 'encounter' } },
        tap: { ...JAB, damage: 0 },
      },
      traits: { punish: { when: 'mark_ignored', effects: Array(10).fill({ attack: 'tap' }) } },
    };
    const sides = [
      { a: marker, c: marker },
      { b: marker, d: marker },
    ];
    const t = bout('4e', ...sides);
    for (const [from, to] of ['ab', 'bc', 'cd']) t.attack(from, to, 'mark');
    t.fight.log = null;
    t.attack('d', 'a', 'mark');
    t.attack('b', 'c', 'tap');
    expect([t.fight.chained, t.fight.triggerDepth]).toEqual([1000, 0]);
    expect(planOf(scene('4e', ...sides)).notes.join()).toContain('over the limit of 16 deep');
  });

  test.each([
    [{}, 100_000],
    [{ damage_percent: { all: 1000, aimed: 1000, fire: 1000 } }, 3],
  ])('damage on %j, times %i, kills and never wraps round', (b, start) => {
    const house = { fury: { counter: { start } }, rage: { for: 'first_side', damage: 40_000, per: 'fury' } };
    const t = bout(
      ['4e', { house }],
      { a: { attacks: { blade: { ...BLADE, type: 'fire' } } } },
      { b: { ...b, hp: 100_000 } },
    );
    t.turn('a');
    expect(t.who.b.isDead).toBe(true);
  });
});

describe('what loading can see', () => {
  const again = { attack: 'blade' };
  test.each([
    [{ push: 1, with: again }, {}],
    [{ grab: true, with: again }, {}],
    [{ roll_on: 'luck' }, { luck: { table: { roll: '1d2', rows: { '1-2': { ally_attacks: true } } } } }],
  ])('an endless chain through %j is refused', (hit, house) => {
    const a = { count: 2, attacks: { blade: { ...BLADE, hit } } };
    expect(refusalOf(scene(['4e', { house }], { a }, { b: {} }))).toContain('could set itself off for ever');
  });

  test("a trait that a mount lends is followed through the mount's attacks, of which the rider has fewer", () => {
    const a = { level: 10, feats: ['mounted_combat'], attacks: { blade: BLADE }, mount: { use: 'giant_spider' } };
    const [rider, spider] = armOf(scene('4e', { a }, { b: {} })).program.sheets;
    expect(rider.reactions.map(({ name }) => name)).toEqual(['strike_together']);
    expect([rider.attacks.length, spider.attacks.length]).toEqual([1, 2]);
  });

  test('tables that multiply are refused', () => {
    const table = (effects) => ({ table: { roll: '1d2', rows: { '1-2': effects } } });
    const house = Object.fromEntries(
      Array.from({ length: 30 }, (_, index) => [
        `t${index}`,
        table(index === 0 ? { damage: 0 } : Array(10).fill({ roll_on: `t${index - 1}` })),
      ]),
    );
    expect(refusalOf(scene(['4e', { house }], { a: {} }, { b: {} }))).toMatch(/house\.t4.*limit of 10000 effects/);
  });
});
