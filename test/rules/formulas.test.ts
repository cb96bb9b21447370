import { describe, expect, test } from 'vitest';
import { duel, messageOf, ORC, planIn, refusalOf, sheetsOf } from '../scenario/support.js';
import { bout, scene } from '../support/bout.js';
import { planOf } from '../support/scenario.js';

const zap = (damage, more) => ({ attacks: { zap: { automatic: true, damage, ...more } } });
const powerOf = (keys) => bout('4e', { a: { level: 7, str: 17, ...keys } }, { b: {} }).who.a.sheet.attacks[0];

test.each([
  ['2e', { save: 11, thac0: 15, ac: 5 }, 'ref', (sheet) => sheet.defences],
  ['2e', { save: 11, thac0: 15, ac: 5, dex: 12 }, 'touch_ac', (sheet) => [sheet.armourBonus]],
  ['4e', { hero: true, ac: 15 }, 'surges', (sheet) => [sheet.surges]],
])('under %s, a rule that adds 1 to a number that was left out adds to what it plays as', (base, keys, key, read) => {
  const total = (added) => {
    const rules = [base, { 'house.more': { for: 'first_side', creature: { [key]: `${key} + ${added}` } } }];
    const side = { creatures: { one: { hp: 20, ...keys } } };
    const [sheet] = sheetsOf(planOf({ rules: added === null ? base : rules, sides: { us: side, them: side } }));
    return read(sheet).reduce((sum, value) => sum + value);
  };
  expect([total(0), total(1)]).toEqual([total(null), total(null) + 1]);
});

describe('what is known on loading is worked out then', () => {
  test.each([
    ['1d8 + str_mod', '1d8+3'],
    ['min(5, level)d6', '5d6'],
    ['(level / 2)d4! - 1', '3d4!-1'],
    ['level d6', '7d6'],
    ['ceil(level / 2) * 3', '12'],
    ['round(level * 1.5)', '11'],
    ['level / 3 * 3', '7'],
    ['level % 4 + (level > 6 and str < 18)', '4'],
    ['2 * (3 + 4)', '14'],
    ['D8 + Level \u2212 1', '1d8+6'],
  ])('%s is %s', (formula, text) => {
    expect(powerOf(zap(formula)).damage).toMatchObject({ text, formula: null });
  });

  test('in numbers, scores and distances', () => {
    const keys = {
      level: 12,
      con: '10 + level / 2',
      hp: '5 * level + con',
      ...zap(1, { range: '25 + 5 * floor(level / 2) ft' }),
    };
    const { sheet } = bout('4e', { a: keys }, { b: {} }).who.a;
    expect([sheet.hp, sheet.attacks[0].range]).toEqual([76, 11]);
  });
});

describe('in play', () => {
  test.each([
    ['target.max_hp / 4', 10],
    ['max_hp - hp', 25],

    ['(hp / 5)d6', 10.5],
    ['2 * 1d4', 5],
    ['10 / temporary_hp', 0],
  ])('%s deals %d', (formula, mean) => {
    expect(bout('4e', { a: { start_hp: 15, ...zap(formula) } }, { b: {} }).odds('a', 'b').damage).toBeCloseTo(mean, 9);
  });

  test('the round and the count of heads', () => {
    const { attack, who, fight } = bout('4e', { a: zap('round * (allies_up + enemies_up)'), c: {} }, { b: {}, d: {} });
    fight.round = 3;
    attack('a', 'b');
    expect(who.b.hp).toBe(31);
  });

  test('a critical hit is the highest that a formula can give', () => {
    const attacks = { cut: { bonus: 0, damage: '(hp / 10)d6 + hp / 20' } };
    const { attack, who } = bout('4e', { a: { attacks } }, { b: {} }, {}, { Attack: 20 });
    attack('a', 'b');
    expect(who.b.hp).toBe(14);
  });

  test('odds follow a guard on the natural roll, and an effect that reads the damage', () => {
    const attacks = { cut: { bonus: 0, damage: 4, hit: { damage: '2 * damage', while: 'natural >= 17' } } };
    expect(bout('4e', { a: { attacks } }, { b: { ac: 11 } }).odds('a', 'b').damage).toBeCloseTo(0.5 * 4 + 0.2 * 8, 9);
  });

  test.each([
    [20, 'plain'],
    [16, 'keen'],
  ])('tactics weigh a rider that needs a natural %d', (least, chosen) => {
    const keen = { bonus: 0, damage: 5, hit: { damage: 20, while: `natural >= ${least}` } };
    const { turn } = bout(
      '4e',
      { a: { attacks: { plain: { bonus: 0, damage: 10 }, keen } } },
      { b: { ac: 11, hp: 900 } },
    );
    expect(turn('a')).toContain(`with ${chosen}`);
  });

  test('a setting can read the creature', () => {
    const rules = ['3.5e', 'dying.countdown.dead_at=-con'];
    const fate = (con) => {
      const { attack, who } = bout(rules, { a: zap(25) }, { b: { hero: true, hp: 10, con } });
      attack('a', 'b');
      return who.b.isDead;
    };
    expect([fate(15), fate(16)]).toEqual([true, false]);
  });
});

describe('a bad formula is refused', () => {
  test.each([
    [{ hp: '5 * levle' }, /hp: "5 \* levle" names "levle"; here a formula may use level, tier/],
    [{ hp: '2 * round' }, /names "round"/],
    [{ hp: '1d8 + level' }, /rolls dice, where a plain number/],
    [{ hp: 'level - 5' }, /hp: must be a whole number from 1/],
    [{ hp: '12/24' }, /hp: must be a whole number/],
    [zap('1d8/19-20'), /is not dice/],
    [zap('level / 0'), /divides by 0/],
    [zap('level + (2'), /is not a formula/],
    [zap('level ** 2'), /has the sign \*\*/],
    [zap('sqrt(level)'), /they are min, max, floor/],
    [zap('level.constructor'), /names "level.constructor"/],
    [zap('level + "1"'), /is not a formula/],
    [zap('(level * 2000)d6'), /over the limit of 1000 dice/],
    [zap(`level${' + 1'.repeat(60)}`), /at most 200 characters/],
    [
      zap(1, { hit: { damage: 'feet' } }),
      /names "feet", which this moment does not have; here a formula may use level/,
    ],
    [{ traits: { odd: { ac: '1d4 + level' } } }, /rolls dice/],
    [{ traits: { odd: { when: 'turn_start', if_cause: 'fall', effects: { heal: 1 } } } }, /asks about damage/],
  ])('%j', (keys, cause) => expect(refusalOf(duel(keys))).toMatch(cause));

  test('with the file and line of its rule', () => {
    const house = 'house:\n  luck: { counter: {} }\n  lucky:\n    for: heroes\n    attack: 2 * lukc\n';
    const message = messageOf(() =>
      planIn({ 'test.yaml': JSON.stringify(duel({}, { rules: ['4e', 'house.yaml'] })), 'house.yaml': house }),
    );
    expect(message).toMatch(/house.yaml:5: .*names "lukc".*margin, feet, luck/);
  });
});

describe('rules that change creatures', () => {
  const CAST = { knight: { use: 'fighter' }, mage: { use: 'wizard', tags: 'Elf' } };
  const FOES = { boss: { use: 'brute', rank: 'solo' }, rat: { use: 'skirmisher', rank: 'minion' } };

  test.each([
    ['heroes', ['knight', 'mage']],
    [{ side: 'them' }, ['boss', 'rat']],
    [{ side: 'first', tag: 'elf' }, ['mage']],
    [{ rank: ['solo', 'elite'] }, ['boss']],
    [{ class: ['fighter', 'brute'], hero: false }, ['boss']],
  ])('for %j', (chosen, names) => {
    const plan = planOf(
      scene(['4e', { house: { fast: { for: chosen, creature: { initiative: 'initiative + 100' } } } }], CAST, FOES),
    );
    expect(
      sheetsOf(plan)
        .filter(({ initiative }) => initiative > 90)
        .map(({ name }) => name),
    ).toEqual(names);
  });

  test('each reads what the one before has left', () => {
    const house = { one: { creature: { hp: 'hp + 10' } }, two: { creature: { hp: 'hp * 2', ac: 'ac + hp / 10' } } };
    const { sheet } = bout(['4e', { house }], { a: {} }, { b: {} }).who.a;
    expect([sheet.hp, sheet.defences[0]]).toEqual([100, 15]);
  });

  test('an added power is used', () => {
    const creature = { powers: { breather: { action: 'minor', uses: 1, effects: { heal: 'level + 5' } } } };
    expect(bout(['4e', { house: { gift: { creature } } }], { a: { start_hp: 5 } }, { b: {} }).turn('a')).toContain(
      'healed by 6',
    );
  });

  test.each([
    [{ hpp: 3 }, /house.odd.creature.hpp: unknown key/],
    [{ level: 3 }, /cannot be changed/],
  ])('%j is refused, though nobody is chosen', (creature, cause) => {
    expect(refusalOf(duel({}, { rules: ['4e', { house: { odd: { for: { tag: 'none' }, creature } } }] }))).toMatch(
      cause,
    );
  });
});

describe('catalogues', () => {
  const RULES = `
rules: 4e
abilities:
  gaze: { tags: watcher, attacks: { gaze: { automatic: true, damage: level } } }
  broken:
    attacks:
      hex: { automatic: true, hit: { condition: dazzed, rounds: 1 } }
classes:
  monk:
    wis: 14 + level / 4
    hp: 20 + 5 * level
    ac: 12 + wis_mod
    attacks: { fist: { bonus: level, damage: (tier)d6 } }
    levels:
      5: { abilities: [gaze, toughness] }
      11: { attacks: { fist: null } }
`;
  const planWith = (orc, more) =>
    planIn({
      'test.yaml': JSON.stringify(duel({}, { rules: 'house.yaml', ...more }), null, 1).replace(
        '"creatures": {',
        `"creatures": { "it": ${JSON.stringify(orc)},`,
      ),
      'house.yaml': RULES,
    });

  test('a class follows a sweep of levels', () => {
    const plan = planWith({ use: 'monk' }, { sweep: { level: [1, 8, 11] } });
    const seen = [0, 1, 2]
      .map((cell) => sheetsOf(plan, cell)[0])
      .map(({ hero, hp, defences, attacks }) => [
        hero,
        hp,
        defences[0],
        attacks.map(({ damage }) => damage.text).sort(),
      ]);
    expect(seen).toEqual([
      [true, 25, 14, ['1d6']],
      [true, 65, 15, ['1d6', '8']],
      [true, 85, 15, ['11']],
    ]);
    expect(plan.notes.join()).not.toMatch(/leaves it\b/);
  });

  test("a creature's own keys win over an ability's", () => {
    const [sheet] = sheetsOf(
      planWith({ hp: 9, ac: 9, tags: 'big', abilities: 'Gaze', attacks: { gaze: { damage: 3 } } }),
    );
    expect([sheet.tags, sheet.attacks[0].damage.text]).toEqual([['watcher', 'big'], '3']);
  });

  test('a fault is blamed on the ability that has it', () => {
    expect(messageOf(() => planWith({ hp: 9, ac: 9, abilities: 'broken' }))).toMatch(
      /house.yaml:7: .*no condition "dazzed"/,
    );
    expect(refusalOf(duel({ abilities: 'toughnes' }))).toMatch(
      `${ORC}.abilities: these rules have no ability "toughnes"; did you mean "toughness"?`,
    );
  });
});
