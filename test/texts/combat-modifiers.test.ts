import { describe, expect, test } from 'vitest';
import { Defence, Stat } from '../../src/engine/program/power.js';
import { SIZES } from '../../src/engine/rulebook/bulk.js';
import { MODIFIER_TYPES } from '../../src/engine/rulebook/types.js';
import { hasRoomAt, takeRoomAt } from '../../src/engine/rules/attack/outnumbering.js';
import { smashCover } from '../../src/engine/rules/attack/smash.js';
import { saveBonus } from '../../src/engine/rules/checks.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { lastingModifier } from '../../src/engine/rules/effects/stacking.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { BLADE, bout } from '../support/bout.js';

const attacks = {
  blade: BLADE,
  bow: { ...BLADE, range: '100 ft' },
  venom: { ...BLADE, vs: 'fort' },
  glare: { ...BLADE, vs: 'will' },
  burst: { ...BLADE, burst: '5 ft', range: '100 ft' },
};
const total = (modifiers) => Object.values(modifiers).reduce((sum, value) => sum + value, 0);
const edge = (a, b, attack, more) =>
  total(bout('hdd', { a: { attacks, ...a } }, { b }, more).modifiers('a', 'b', attack));
const onMap = (grid, legend = {}) => ({ map: { grid: grid.join('\n'), legend } });

describe('condition.effects', () => {
  test.each([
    ['dazzled', -1],
    ['exhausted', -5],
    ['fatigued', -2],
    ['frightened', -2],
    ['grappled', -5],
    ['panicked', -2],
    ['prone', -2],
    ['shaken', -2],
    ['sickened', -2],
    [['shaken', 'frightened', 'panicked'], -2],
    [['shaken', 'sickened'], -4],
    ['blinded', -5],
  ])('a %s attacker is at %i', (conditions, value) => expect(edge({ conditions }, {})).toBe(value));

  test.each([
    ['blinded', -5, -5, 0],
    ['cowering', -2, -2, -2],
    ['exhausted', -5, -5, -5],
    ['fatigued', -2, -2, -2],
    ['frightened', -2, -2, -2],
    ['grappled', -5, -5, 0],
    ['panicked', -2, -2, -2],
    ['pinned', -5, -5, 0],
    ['prone', -2, 2, 0],
    ['shaken', -2, -2, -2],
    ['sickened', -2, -2, -2],
  ])(
    'a %s defender has Reflex %i in melee and %i at range, and %i on the others',
    (conditions, melee, ranged, others) =>
      expect(['blade', 'bow', 'venom', 'glare'].map((attack) => 0 - edge({}, { conditions }, attack))).toEqual([
        melee,
        ranged,
        others,
        others,
      ]),
  );

  test('attack.advantage is +2', () => expect(edge({}, { conditions: 'stunned' })).toBe(2));
  test('sunder.damage: a broken weapon is -2', () => expect(edge({ weapon: { broken: true } }, {})).toBe(-2));

  test('a check to escape does not take the penalty for being grappled', () => {
    const t = bout('hdd', { a: { attacks: { claw: { ...BLADE, hit: { grab: true } } } } }, { b: {} });
    t.attack('a', 'b');
    expect(t.turn('b')).toContain('tries to escape a, and succeeds');
    expect(t.events.filter(({ roll }) => roll).map(({ roll }) => roll.total)).toEqual([7, 10]);
  });
});

describe('cover.effects and concealment.effects', () => {
  const behind = (entry, attack) => edge({ at: [0, 0] }, { at: [3, 0] }, attack, onMap(['...x'], { x: entry }));
  test.each([
    [{ cover: true }, 'bow', -4],
    [{ concealment: 'partial' }, 'bow', -2],
    [{ concealment: 'total' }, 'bow', -5],
    [{ cover: true, concealment: 'partial' }, 'bow', -6],
    [{ concealment: 'total' }, 'burst', 0],
    [{ cover: true, concealment: 'total' }, 'glare', 0],
  ])('%j against the %s is %i', (entry, attack, value) => expect(behind(entry, attack)).toBe(value));

  test('superior cover is 8, and total cover allows no attack', () => {
    expect(edge({ at: [0, 0] }, { at: [2, 2] }, 'bow', onMap(['...', '.#.', '.#.']))).toBe(-8);
    expect(
      bout('hdd', { a: { attacks, at: [0, 0] } }, { b: { at: [2, 0] } }, onMap(['.#.'])).odds('a', 'b', 'bow').hit,
    ).toBe(0);
  });

  test.each([
    [[2, 0], 'bow', -4],
    [[2, 0], 'burst', 0],
    [[1, 0], 'bow', 0],
  ])('with a friend of the shooter at %j, the %s is at %i', (at, attack, value) =>
    expect(
      total(
        bout('hdd', { a: { attacks, at: [0, 0] }, friend: { at } }, { b: { at: [3, 0] } }, onMap(['....'])).modifiers(
          'a',
          'b',
          attack,
        ),
      ),
    ).toBe(value),
  );
});

describe('cover.destroy', () => {
  const fort = (hp, roll) =>
    bout(
      'hdd',
      { a: { at: [0, 0], attacks: { bow: { bonus: 0, damage: 10, range: '50 ft' } } } },
      { b: { at: [3, 0] } },
      onMap(['...x'], { x: { cover: true, cover_hp: hp, cover_hardness: 1 } }),
      { Attack: roll },
    );
  test.each([
    [6, 10, 37, 10],
    [6, 9, 40, 10],
    [12, 15, 40, 6],
    [6, 1, 40, 6],
  ])('cover of %i hit points, on a roll of %i, leaves its user at %i and the next 10 at %i', (hp, roll, left, next) => {
    const t = fort(hp, roll);
    beginTurn(t.fight, t.who.a, 7);
    smashCover(t.fight, t.who.a, t.who.a.sheet.attacks[0], t.who.b);
    expect(t.who.b.hp).toBe(left);
    t.dice.load({ Attack: 10 });
    t.attack('a', 'b');
    expect(t.totals()).toEqual([next]);
  });

  test('tactics smash what one blow will break, and shoot past what will stand', () =>
    expect([3, 200].map((hp) => fort(hp, 12).turn('a').includes('strikes at the cover'))).toEqual([true, false]));
});

describe('attack.flanking', () => {
  const flanks = (us, them, more, rules = 'hdd') =>
    bout(rules, { a: { ...(more && { at: [0, 0] }) }, ...us }, them, more).modifiers('a', 'b', 'blade');
  test.each([
    ['two on one', { c: {} }, { b: {} }, 2],
    ['three on two', { c: { count: 2 } }, { b: {}, d: {} }, 0],
    ['four on two', { c: { count: 3 } }, { b: {}, d: {} }, 2],
    ['with an archer', { c: { attacks: { bow: attacks.bow } } }, { b: {} }, 0],
    ...['blinded', 'dazed', 'stunned'].map((conditions) => [
      `with one ${conditions}`,
      { c: { conditions } },
      { b: {} },
      0,
    ]),
    ['with one of reach 0', { c: { attacks: { bite: { ...BLADE, reach: 0 } } } }, { b: {} }, 0],
    ['with a diminutive one', { c: { size: 'diminutive' } }, { b: {} }, 0],
  ])('%s', (_, us, them, value) => expect(total(flanks(us, them))).toBe(value));

  test('a shot gains nothing by numbers', () =>
    expect(
      bout('hdd', { a: { attacks }, c: { count: 3 } }, { b: {} }).modifiers('a', 'b', 'bow')['attack.advantage'],
    ).toBeUndefined());

  test.each([
    [[0, 1], [4, 0], 2],
    [[3, 1], [4, 0], 0],
    [[0, 1], [1, 1], 0],
  ])('on a map, with a friend at %j and another foe at %j, it is %i', (friend, foe, value) =>
    expect(total(flanks({ c: { at: friend } }, { b: { at: [1, 0] }, d: { at: foe } }, onMap(['.....', '.....'])))).toBe(
      value,
    ),
  );

  test('3.5e can borrow it', () =>
    expect(flanks({ c: {} }, { b: {} }, undefined, ['3.5e', { 'attack.flanking.by': 'numbers' }])).toEqual({
      'attack.flanking': 2,
    }));
});

describe('modifier.circumstance', () => {
  const urn = { circumstance: { attack: 'unfavourable', ref: -2, checks: 'favourable' } };
  test('whoever carries the urn is at -2 to hit and to Reflex', () => {
    const t = bout('hdd', { a: { attacks, ...urn } }, { b: { attacks } });
    expect([t.modifiers('a', 'b'), t.modifiers('b', 'a'), t.modifiers('b', 'a', 'glare')]).toEqual([
      { 'modifier.circumstance': -2 },
      { 'modifier.circumstance': 2 },
      {},
    ]);
    expect(t.who.a.sheet.checks).toEqual([2, 2, 2, 2, 2]);
  });
});

describe('size.modifiers', () => {
  const sheet = (block) => bout('hdd', { a: block }, { b: {} }).who.a.sheet;
  const numbers = ({ attacks: [first, second], defences, hp }) => [first.bonus, second.bonus, defences[2], hp];
  test.each([
    ['fine', 6, 1],
    ['diminutive', 4, 1],
    ['tiny', 2, 2],
    ['small', 0, 4],
    ['medium', 0, 4],
    ['large', -2, 8],
    ['huge', -4, 12],
    ['gargantuan', -6, 16],
    ['colossal', -8, 20],
  ])('a %s creature has %i to melee and Reflex, and %i hit points a level', (size, shift, perLevel) => {
    const [claw, spine, ref, hp] = numbers(sheet({ use: 'artillery', level: 5 }));
    expect(numbers(sheet({ use: 'artillery', level: 5, size }))).toEqual([
      claw + shift,
      spine,
      ref + shift,
      hp + 5 * (perLevel - 4),
    ]);
  });

  const typed = { level: 3, size: 'large', attacks: { blade: BLADE, axe: { ...attacks.bow, thrown: true } } };
  test('a typed block is final', () => expect(numbers(sheet(typed))).toEqual([0, 0, 10, 40]));
  test('a number typed over a stock block is final', () =>
    expect(sheet({ use: 'brute', size: 'huge', hp: 9, ref: 3 })).toMatchObject({ hp: 9, defences: { 2: 3 } }));
  test('a change of size takes the new modifiers in place of the old', () =>
    expect(numbers(sheet({ ...typed, resize_to: 'huge' }))).toEqual([-2, -2, 8, 52]));
});

describe('size.crowding', () => {
  const MANY = 40;
  const fit = (target, ...groups) => {
    const mob = Object.fromEntries(groups.map(([size, count], index) => [`g${index}`, { size, count }]));
    const { fight, who } = bout('hdd', mob, { b: { size: target } });
    return who.b.enemies.filter((one) => {
      const fits = hasRoomAt(fight, one, who.b);
      if (fits) takeRoomAt(fight, one, who.b);
      return fits;
    }).length;
  };

  test.each([
    ['small', [MANY, 16, 8, 4, 2, 2, 2, 2, 2]],
    ['medium', [MANY, MANY, 16, 8, 4, 2, 2, 2, 2]],
    ['large', [MANY, MANY, MANY, 16, 8, 4, 2, 2, 2]],
  ])('a %s hero can be beset by %j of each size', (hero, counts) =>
    expect(SIZES.map((_, size) => fit(hero, [SIZES[size], MANY]))).toEqual(counts),
  );

  test.each([
    ['small', [2, 2, 2, 4, 8, 16, MANY, MANY, MANY]],
    ['medium', [2, 2, 2, 2, 4, 8, 16, MANY, MANY]],
    ['large', [2, 2, 2, 2, 2, 4, 8, 16, MANY]],
  ])('%s heroes can mob each size in numbers of %j', (hero, counts) =>
    expect(SIZES.map((size) => fit(size, [hero, MANY]))).toEqual(counts),
  );

  test('fifteen wyverns and two dwarves fit round a gargantuan dragon', () =>
    expect(fit('gargantuan', ['large', 15], ['medium', 5])).toBe(17));
  test('two colossal dragons can attack one fly', () => expect(fit('fine', ['colossal', 3])).toBe(2));

  test('the fifth has no blow this round, and has one in the next', () => {
    const t = bout('hdd', { a: { count: 5 } }, { b: { hp: 500 } });
    expect([1, 2, 3, 4, 5].map((n) => t.turn(`a ${n}`).includes('hits b'))).toEqual([true, true, true, true, false]);
    t.fight.round++;
    expect(t.turn('a 5')).toContain('hits b');
  });
});

describe('modifier.stacking', () => {
  const sum = (list, more = {}, rules = 'hdd') => {
    const modifiers = Object.fromEntries(list.map(([ref, bonus_type], index) => [`m${index}`, { ref, bonus_type }]));
    const { fight, who } = bout(rules, { a: { modifiers, ...more } }, { b: {} });
    return lastingModifier(fight, who.a, Stat.Reflex, 0);
  };
  test.each(MODIFIER_TYPES)('two %s bonuses give the higher', (type) =>
    expect(
      sum([
        [2, type],
        [4, type],
      ]),
    ).toBe(4),
  );
  test('a song and a dirge cancel', () =>
    expect(
      sum([
        [2, 'morale'],
        [-2, 'morale'],
      ]),
    ).toBe(0));
  test('different types and untyped bonuses add up', () =>
    expect(sum([[2, 'armour'], [3, 'natural_armour'], [1], [1]])).toBe(7));
  test('a bonus to all saves overlaps with one of its type to a single save', () => {
    const modifiers = { cloak: { saves: 2, bonus_type: 'morale' }, song: { will: 3, bonus_type: 'morale' } };
    const { fight, who } = bout('3.5e', { a: { modifiers, will: 0, ref: 0 } }, { b: {} });
    expect([Defence.Will, Defence.Reflex].map((save) => saveBonus(fight, who.a, save))).toEqual([3, 2]);
  });
  test('only the worst penalty of a type counts, by a ruling', () => {
    const dirges = [
      [-1, 'morale'],
      [-3, 'morale'],
    ];
    expect([sum(dirges), sum(dirges, {}, ['hdd', { 'modifier.stacking.worst_penalty_only': false }])]).toEqual([
      -3, -4,
    ]);
  });
  test('the mindless get no morale bonus', () =>
    expect(
      sum(
        [
          [2, 'morale'],
          [1, 'racial'],
        ],
        { mindless: true },
      ),
    ).toBe(1));

  test('an untyped bonus does not add to itself, from whatever source', () => {
    const giver = {
      powers: {
        boon: {
          action: 'minor',
          uses: 1,
          target: 'allies',
          range: '50 ft',
          effects: { modifier: { attack: 1 }, until: 'encounter' },
        },
      },
    };
    const t = bout('hdd', { a: {}, c: giver, d: { ...giver, hp: 41 } }, { b: { hp: 500 } });
    const { a, c, d } = t.who;
    for (const one of [c, d]) applyEffects(t.fight, one, a, one.sheet.supports[0].effects);
    expect(a.effectCount).toBe(2);
    expect(lastingModifier(t.fight, t.who.a, Stat.Attack, 0)).toBe(1);
  });
});

describe('damage.armour', () => {
  test.each([
    [{ ac: 4 }, {}, 38],
    [{ ac: 9 }, {}, 40],
    [{ ac: 4 }, { type: 'fire' }, 34],
    [{ ac: 1, modifiers: { hide: { ac: 2, bonus_type: 'natural_armour' } } }, {}, 37],
  ])('%j against a blow of 6 with %j leaves %i', (b, blow, hp) => {
    const t = bout('hdd', { a: { attacks: { blade: { ...BLADE, ...blow } } } }, { b });
    t.attack('a', 'b');
    expect(t.who.b.hp).toBe(hp);
  });

  test.each([[{ modifier: { ac: -3 }, rounds: 5 }], [{ lose: { ac: 3 } }]])('%j leaves 1 of its 4', (hit) => {
    const t = bout('hdd', { a: { attacks: { blade: { ...BLADE, hit } } } }, { b: { ac: 4 } });
    t.attack('a', 'b');
    t.attack('a', 'b');
    expect(t.who.b.hp).toBe(40 - 2 - 5);
  });
});
