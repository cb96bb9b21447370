import { describe, expect, test } from 'vitest';
import { THIRD } from '../../src/packs/3.5e/pack.js';
import { FOURTH } from '../../src/packs/4e/pack.js';

const fourth = (name, level, rank = 'standard') => FOURTH.stock[name].make(level, rank);
const third = (name, level) => THIRD.stock[name].make(level, 'standard');
const firstAttack = (block) => Object.values(block.attacks)[0];

describe('4e heroes', () => {
  test.each([
    ['cleric', 12, 5, 7],
    ['fighter', 15, 6, 9],
    ['paladin', 15, 6, 10],
    ['ranger', 12, 5, 6],
    ['rogue', 12, 5, 6],
    ['warlock', 12, 5, 6],
    ['warlord', 12, 5, 7],
    ['wizard', 10, 4, 6],
  ])(
    'a %s has %i hit points and its Con, %i more a level, and %i surges and its Con modifier',
    (name, first, step, surges) => {
      for (const level of [1, 11, 30]) {
        const hero = fourth(name, level);
        expect([hero.hp, hero.surges]).toEqual([
          first + hero.con + step * (level - 1),
          surges + Math.floor(hero.con / 2) - 5,
        ]);
      }
    },
  );
  test("a fighter's AC is plate, a heavy shield, half its level, enhancement, masterwork and a paragon feat", () => {
    expect([1, 6, 11, 26, 30].map((level) => fourth('fighter', level).ac)).toEqual([20, 24, 29, 43, 48]);
  });
});

describe('4e monsters', () => {
  test.each([
    [1, 100, 25],
    [2, 125, 31],
    [3, 150, 38],
    [10, 500, 125],
    [14, 1000, 250],
    [22, 4150, 1038],
    [30, 19000, 4750],
    [40, 111000, 27750],
  ])('level %i is worth %i XP, or %i as a minion', (level, xp, minion) => {
    expect(['minion', 'standard', 'elite', 'solo'].map((rank) => fourth('brute', level, rank).xp)).toEqual([
      minion,
      xp,
      2 * xp,
      5 * xp,
    ]);
  });
  test.each([
    ['skirmisher', 8, 14, 5],
    ['brute', 10, 12, 3],
    ['soldier', 8, 16, 7],
    ['lurker', 6, 14, 5],
    ['controller', 8, 14, 5],
    ['artillery', 6, 12, 7],
  ])('a %s has %i hit points a level, AC %i and attack +%i over its level', (role, step, ac, attack) => {
    for (const level of [1, 15, 30]) {
      const monster = fourth(role, level);
      expect(monster).toMatchObject({
        hp: monster.con + step * (level + 1),
        ac: level + ac,
        fort: level + 12,
        ref: level + 12,
        will: level + 12,
      });
      expect(firstAttack(monster).bonus).toBe(level + attack);
    }
  });
  test('ranks scale hit points, saves and action points', () => {
    const hp = (level) => fourth('brute', level).hp;
    expect(fourth('brute', 8, 'minion').hp).toBe(1);
    expect(fourth('brute', 8, 'elite')).toMatchObject({ hp: 2 * hp(8), ac: 22, saves: 2, action_points: 1 });
    expect(fourth('brute', 10, 'solo')).toMatchObject({ hp: 4 * hp(10), saves: 5, action_points: 2 });
    expect(fourth('brute', 11, 'solo').hp).toBe(5 * hp(11));
  });
  test('a level 8 brute deals the high damage of its band', () =>
    expect(firstAttack(fourth('brute', 8)).damage).toBe('2d8+5'));
});

describe('mounts at their own level', () => {
  test.each([
    ['riding_horse', '1 100 36 14/15/13/10 10 4 1d6+4'],
    ['warhorse', '3 150 58 17/16/14/14 8 6 1d6+5'],
    ['dire_wolf', '5 200 67 19/18/17/16 8 10 2d8+4'],
    ['hippogriff', '5 200 64 19/18/17/15 4 10 2d6+6'],
    ['drake', '5 200 77 17/18/15/16 8 10 2d10+5'],
    ['dire_boar', '6 250 85 17/21/17/16 8 11 2d10+4'],
    ['griffon', '7 300 98 19/21/19/17 6 12 2d6+10'],
    ['wyvern', '10 500 106 24/24/22/20 4 15 2d8+9'],
    ['giant_spider', '10 500 130 22/21/20/18 6 13 1d8+5'],
    ['celestial_steed', '10 500 111 26/24/22/21 8 16 1d8+6'],
    ['nightmare', '13 800 138 27/26/25/24 10 18 2d8+7'],
    ['frost_griffon', '20 2800 186 34/34/32/31 5 25 3d8+9'],
  ])('the 4e %s has level, XP, hit points, defences, speed and attack %s', (name, line) => {
    const mount = fourth(name, FOURTH.stock[name].ownLevel);
    const { bonus, damage } = firstAttack(mount);
    const defences = [mount.ac, mount.fort, mount.ref, mount.will].join('/');
    expect([mount.level, mount.xp, mount.hp, defences, Number.parseInt(mount.speed, 10), bonus, damage].join(' ')).toBe(
      line,
    );
  });
  test('the 3.5e warhorse is a heavy one', () => {
    expect(third('warhorse', 2)).toMatchObject({
      hp: 30,
      ac: 14,
      fort: 7,
      ref: 5,
      will: 2,
      speed: '50 ft',
      attacks: { hoof: { bonus: 6, damage: '1d6+4' } },
    });
  });
});

describe('3.5e heroes', () => {
  test.each([
    ['barbarian', 12, 20],
    ['fighter', 10, 20],
    ['cleric', 8, 15],
    ['rogue', 6, 15],
    ['wizard', 4, 10],
  ])('a %s has a full d%i at first level, and base attack %i at 20th', (name, die, attack) => {
    const hero = third(name, 1);
    expect([hero.hp, third(name, 20).base_attack]).toEqual([die + Math.floor(hero.con / 2) - 5, attack]);
  });
  test("a rogue's weapons are all sized for a Medium creature", () => {
    expect(third('rogue', 1).attacks).toMatchObject({ rapier: { damage: '1d6+1' }, shortbow: { damage: '1d6' } });
  });
  test('cures add the caster level, up to their caps', () => {
    const { powers } = third('cleric', 17);
    expect(
      ['light', 'moderate', 'serious', 'great', 'full'].map((name) => powers[`${name}_cure`].effects[0].heal),
    ).toEqual([
      '1d8 + min(caster_level, 5)',
      '2d8 + min(caster_level, 10)',
      '3d8 + min(caster_level, 15)',
      '4d8 + min(caster_level, 20)',
      '10 * min(15, caster_level)',
    ]);
  });
});
