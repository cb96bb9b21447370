import { describe, expect, test } from 'vitest';
import { Condition } from '../../src/engine/program/condition.js';
import { shakeTheGround } from '../../src/engine/rules/terrain/unstable-ground.js';
import { support } from '../../src/engine/rules/turn/perform.js';
import { refusalOf } from '../scenario/support.js';
import { BLADE, bout, scene } from '../support/bout.js';
import { perilous } from '../support/cli.js';
import { armOf, planOf } from '../support/scenario.js';
import { playScripted } from '../support/table.js';

const attacks = { blade: BLADE, bow: { ...BLADE, range: ['70 yd', '140 yd', '210 yd'] } };
const inLight = (light, yards, rules = '2e', human = {}) =>
  bout(
    rules,
    { elf: { attacks, senses: 'infravision' } },
    { human: { attacks, ...human } },
    { environment: { light }, distance: `${yards} yd` },
  );
const light = (modifiers) => (modifiers['vision.penalty'] ?? 0) + (modifiers['vision.infravision'] ?? 0);
const humans = (name, yards) =>
  bout('2e', { one: { attacks } }, { other: {} }, { environment: { light: name }, distance: `${yards} yd` });

describe('vision.penalty', () => {
  test.each([
    ['clear', 0, 0, 0, 1000],
    ['dense_fog', -3, -4, 0, 10],
    ['light_fog', -1, -2, 0, 200],
    ['moderate_fog', -2, -3, 0, 50],
    ['mist', 0, -1, 0, 500],
    ['full_moon', -2, -4, 2, 50],
    ['no_moon', -3, -6, 3, 20],
    ['total_darkness', -4, -6, 3, 0],
    ['twilight', -1, -2, 1, 300],
  ])(
    '%s is %i in melee and %i a step, eased by %i, and foes are spotted at %i yards',
    (name, melee, step, eased, yards) => {
      const more = { environment: { light: name }, distance: '50 yd' };
      const elves = bout('2e', { one: { attacks, senses: 'infravision' } }, { other: { senses: 'infravision' } }, more);
      expect(['blade', 'bow'].map((attack) => light(humans(name, 50).modifiers('one', 'other', attack)))).toEqual([
        melee,
        step,
      ]);
      expect(['blade', 'bow'].map((attack) => light(elves.modifiers('one', 'other', attack)))).toEqual([
        melee + eased,
        step + eased,
      ]);
      expect(armOf(scene('2e', { one: {} }, { other: {} }, { ...more, distance: 'sight' })).program.distance).toBe(
        (yards * 3) / 5,
      );
    },
  );

  test('in dense fog, a roll that would barely have hit is a miss', () => {
    const t = humans('dense_fog', 0);
    t.dice.load({ Attack: 10 });
    t.attack('one', 'other');
    expect([t.totals(), t.who.other.hp]).toEqual([[7], 40]);
  });

  test.each([
    ['mist', 200, -3],
    ['light_fog', 150, -6],
  ])('in %s, a long bow at %i yards is at %i besides its range', (name, yards, penalty) =>
    expect(humans(name, yards).modifiers('one', 'other', 'bow')).toEqual({
      'vision.penalty': penalty,
      'attack.range': -5,
    }),
  );

  test('the blind fight as in total darkness, and the sighted gain by it', () => {
    const t = inLight('clear', 0, '2e', { conditions: 'blinded' });
    expect([light(t.modifiers('human', 'elf')), light(t.modifiers('elf', 'human'))]).toEqual([-4, 4]);
  });

  test.each([
    ['4e', { 'concealment.effects': -5 }],
    [['4e', 'darkness'], { 'vision.penalty': -3 }],
    [['3.5e', 'darkness'], { 'vision.penalty': -3 }],
    [['hdd', 'darkness'], { 'vision.penalty': -3 }],
  ])('under %j a moonless night gives %j', (rules, modifiers) =>
    expect(inLight('no_moon', 0, rules).modifiers('human', 'elf')).toEqual(modifiers),
  );

  test('with no overlay, seeing in the dark lifts the concealment of night but not of fog', () =>
    expect(['no_moon', 'dense_fog'].map((name) => inLight(name, 0, '3.5e').odds('elf', 'human').missPercent)).toEqual([
      0, 50,
    ]));

  test('a shot at an unseen target must first guess its square, and a blow need not', () => {
    const attacks = { blade: BLADE, bow: { ...BLADE, range: '100 ft' } };
    const rules = ['3.5e', { 'concealment.effects.distant_guess_percent': 40 }];
    const t = bout(rules, { a: { attacks } }, { b: {} }, { environment: { light: 'dense_fog' } });
    expect(['blade', 'bow'].map((name) => t.odds('a', 'b', name).missPercent)).toEqual([50, 80]);
  });

  test('light that the rules make nothing of is reported', () =>
    expect(planOf(scene('4e', { a: {} }, { b: {} }, { environment: { light: 'mist' } })).notes.join()).toContain(
      'environment.light does nothing',
    ));
});

describe('vision.infravision', () => {
  test('on a moonless night the man is at -3 in melee, and the elf at +3', () => {
    const t = inLight('no_moon', 0);
    expect([light(t.modifiers('human', 'elf')), light(t.modifiers('elf', 'human'))]).toEqual([-3, 3]);
  });

  test('at medium range the man is at -12, and the elf at -3', () => {
    const t = inLight('no_moon', 100);
    expect([light(t.modifiers('human', 'elf', 'bow')), light(t.modifiers('elf', 'human', 'bow'))]).toEqual([-12, -3]);
  });

  test.each([
    ['no_moon', {}, 0],
    ['dense_fog', {}, -8],
    ['dense_fog', { helps_in: 'any_gloom' }, 0],
  ])('the simple way, %s with %j leaves %i', (name, more, left) =>
    expect(
      light(
        inLight(name, 100, ['2e', { 'vision.infravision': { mode: 'simple', ...more } }]).modifiers(
          'elf',
          'human',
          'bow',
        ),
      ),
    ).toBe(left),
  );

  test.each([
    ['human', 'elf', 0.35],
    ['elf', 'human', 0.8],
  ])('in the moonless example, %s hits %s with chance %d', (attacker, target, hit) =>
    expect(
      JSON.parse(perilous(['odds', 'moonless', '--attacker', attacker, '--target', target, '--json']).stdout).hit,
    ).toBe(hit),
  );
});

describe('ground.unstable', () => {
  const falls = (ground, roll, rules = '2e') => {
    const { fight, who } = bout(
      rules,
      { sailor: { dex: 13 } },
      { other: {} },
      { environment: { ground } },
      { Check: roll },
    );
    if (fight.program.tremor !== null) shakeTheGround(fight, fight.program.tremor);
    return (who.sailor.conditions & Condition.Prone) !== 0;
  };

  test.each([
    ['burrowing_monster', 13],
    ['major_tremor', 16],
    ['minor_earthquake', 13],
    ['major_earthquake', 7],
    ['rolling_deck', 16],
    ['Storm-tossed deck', 10],
  ])('with Dexterity 13, %s needs %i or less', (ground, most) =>
    expect([falls(ground, most), falls(ground, most + 1)]).toEqual([false, true]),
  );

  test.each(['minor_tremor', 'slightly_rolling_deck'])('%s needs no check', (ground) =>
    expect(falls(ground, 20)).toBe(false),
  );

  test.each([[['4e', 'unstable_ground']], [['3.5e', 'injury', 'unstable_ground']]])('it works under %j', (rules) =>
    expect(falls('storm_tossed_deck', 11, rules)).toBe(true),
  );

  test('the check comes as each round begins', () => {
    const { lines } = playScripted(
      scene('2e', { a: { hp: 12 } }, { b: { hp: 12 } }, { environment: { ground: 'rolling_deck' } }),
      { Initiative: 5, Check: 1, Attack: 15, Damage: 4 },
    );
    expect(lines.filter((line) => line.startsWith('a rolls 1, and needs 13'))).toHaveLength(2);
  });

  test.each([
    ['4e', 'rolling_deck', 'needs the overlay unstable_ground'],
    ['2e', 'roling_deck', 'did you mean "rolling_deck"'],
  ])('under %s, ground %s is refused', (rules, ground, message) =>
    expect(refusalOf(scene(rules, { a: {} }, { b: {} }, { environment: { ground } }))).toContain(message),
  );
});

describe('the 2e base', () => {
  test.each([
    [20, 10, 0, 0.55],
    [15, 3, 0, 0.45],
    [15, -2, 1, 0.25],
    [20, -10, 0, 0.05],
    [1, 10, 0, 0.95],
  ])('attack.roll: THAC0 %i against AC %i with %i to hit is %d', (thac0, ac, bonus, hit) =>
    expect(
      bout('2e', { a: { thac0, attacks: { blade: { ...BLADE, bonus } } } }, { b: { ac } }).odds('a', 'b'),
    ).toMatchObject({ hit, critical: 0 }),
  );

  test('a save of 14 is made on 14 or more', () =>
    expect(
      bout(
        '2e',
        { a: { attacks: { hex: { save_dc: 15, vs: 'will', damage: 4 } } } },
        { b: { will: null, save: 14 } },
      ).odds('a', 'b').hit,
    ).toBe(0.65));

  test('turn.initiative is rolled again each round', () => {
    const { lines } = playScripted(scene('2e', { a: { hp: 12 } }, { b: { hp: 12 } }), {
      'a.Initiative': [9, 1],
      'b.Initiative': [2, 8],
      Attack: 15,
      Damage: 4,
    });
    expect(lines.filter((line) => line.includes(' hits ')).map((line) => line[0])).toEqual(['a', 'b', 'b']);
  });

  test.each([
    [{}, 'b is dead'],
    [{ 'dying.countdown': true }, 'b is dying'],
  ])('dying.countdown: with %j, at 0 hit points %s', (more, line) => {
    const t = bout(['2e', more], { a: {} }, { b: { hp: 6, hero: true } });
    t.attack('a', 'b');
    expect(t.story()).toContain(line);
  });

  test("at death's door a cure gives 1 hit point", () => {
    const t = bout(
      ['2e', { 'dying.countdown': true }],
      { a: {} },
      { b: { hp: 4, hero: true }, priest: { powers: { cure: { target: 'ally', uses: 1, effects: { heal: 9 } } } } },
    );
    t.attack('a', 'b');
    support(t.fight, t.who.priest, t.who.priest.sheet.supports[0], t.who.b);
    expect([t.who.b.hp, t.who.b.isUp]).toEqual([1, true]);
  });

  test.each([
    ['2e', { thac0: null }, 'thac0: is missing'],
    ['3.5e', { thac0: 15 }, 'is for descending armour class'],
  ])('under %s, %j is refused', (rules, block, message) =>
    expect(refusalOf(scene(rules, { a: block }, { b: {} }))).toContain(message),
  );

  test.each([
    ['fighter', [20, 16, 11, 1]],
    ['cleric', [20, 18, 14, 8]],
    ['rogue', [20, 18, 16, 11]],
    ['wizard', [20, 19, 17, 14]],
  ])('a stock %s has THAC0 %j at levels 1, 5, 10 and 20', async (use, thac0s) => {
    const { HEROES } = await import('../../src/packs/2e/heroes.js');
    expect([1, 5, 10, 20].map((level) => HEROES[use].make(level, 'standard').thac0)).toEqual(thac0s);
  });
});
