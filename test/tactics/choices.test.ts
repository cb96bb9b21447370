import { describe, expect, test } from 'vitest';
import { distance, xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { archer, body, bow, sword, swordsman, turn } from '../support/turns.js';

describe('in melee', () => {
  test('it moves up and attacks', () => {
    expect(turn({ hero: swordsman([0, 3]) }, { orc: swordsman([2, 3]) }).story).toMatch(
      /hero (steps|moves).*hero hits orc/,
    );
  });

  test('it moves and then charges what a move alone would not reach, leaving room for the run-up', () => {
    expect(turn({ hero: swordsman([0, 3]) }, { orc: swordsman([8, 3]) }).story).toMatch(
      /hero moves.*hero charges orc.*hero hits orc/,
    );
  });

  test('it steps into a flank', () => {
    const { who } = turn({ hero: swordsman([4, 2]), friend: swordsman([6, 3]) }, { orc: swordsman([5, 3]) });
    expect([xOf(who.hero.place), yOf(who.hero.place)]).toEqual([4, 3]);
  });

  test('one who cannot flank does not move for a flank', () => {
    const hero = swordsman([4, 2], { conditions: ['blinded'] });
    const { story } = turn({ hero, friend: swordsman([6, 3]) }, { orc: swordsman([5, 3]) });
    expect(story).toMatch(/hero (hits|misses) orc/);
    expect(story).not.toMatch(/hero (steps|moves)/);
  });

  test("it goes round an enemy's reach to get at another", () => {
    const { story } = turn(
      { hero: swordsman([2, 3]) },
      { mage: archer([8, 3]), guard: swordsman([5, 3]) },
      { tactics: { target: 'first' } },
    );
    expect(story).toMatch(/hero hits mage/);
    expect(story).not.toMatch(/opportunity/);
  });

  test('it finishes the nearly dead, without spending a power on them', () => {
    const attacks = { sword, smash: { ...sword, damage: '3d8+2', use: 'encounter' } };
    const fresh = { orc: swordsman([1, 3]) };
    expect(turn({ hero: swordsman([0, 3], { attacks }) }, fresh).story).toMatch(/hits orc with smash/);
    const hurt = { ...fresh, runt: swordsman([1, 2], { start_hp: 2 }) };
    expect(turn({ hero: swordsman([0, 3], { attacks, hero: true }) }, hurt).story).toMatch(/hits runt with sword/);
  });

  test('it keeps its last daily power until an easy fight goes badly', () => {
    const orc = swordsman([1, 3], { hp: 30, attacks: { sword: { ...sword, damage: '1d4' } } });
    const hero = (more) =>
      swordsman([0, 3], {
        hero: true,
        surges: 0,
        attacks: { sword, doom: { ...sword, damage: '4d8', use: 'daily' } },
        ...more,
      });
    expect(turn({ hero: hero() }, { orc }).story).not.toMatch(/doom/);
    expect(turn({ hero: hero({ start_hp: 'bloodied' }) }, { orc }).story).toMatch(/doom/);
  });

  test('a sneak attacker shoots until a sturdier friend has made contact', () => {
    const hero = swordsman([0, 3], { sneak: '2d6', attacks: { sword, dart: { ...bow, damage: '1d4' } } });
    expect(turn({ hero, friend: swordsman([0, 0]) }, { orc: swordsman([5, 3]) }).story).toMatch(/with dart/);
    expect(turn({ hero, friend: swordsman([6, 3]) }, { orc: swordsman([5, 3]) }).story).toMatch(/sneak damage/);
  });
});

describe('at range', () => {
  test('it steps out of reach before it shoots', () => {
    const { story } = turn({ hero: archer([3, 3]) }, { orc: swordsman([4, 3]) });
    expect(story).toMatch(/^hero steps.*hero hits orc/);
    expect(story).not.toMatch(/opportunity/);
  });

  test('it backs away after shooting', () => {
    const { who } = turn({ hero: archer([8, 3]) }, { orc: swordsman([12, 3]) });
    expect(distance(who.hero.place, who.orc.place)).toBeGreaterThan(6);
  });

  test('it comes round a wall for a shot', () => {
    const grid = ['........', '........', '........', '...#....', '...#....', '...#....', '...#....'].join('\n');
    expect(turn({ hero: archer([2, 5]) }, { orc: archer([4, 5]) }, { grid }).story).toMatch(
      /hero moves.*hero (hits|misses) orc/,
    );
  });

  test('it lays a burst on two enemies, and off the friend beside them', () => {
    const hero = {
      ...body,
      at: [0, 3],
      attacks: { fire: { bonus: 5, vs: 'ref', damage: '1d6', range: 10, burst: 1 } },
    };
    const { who } = turn({ hero, friend: swordsman([7, 3]) }, { one: swordsman([8, 3]), two: swordsman([8, 4]) });
    expect([who.friend.hp, who.one.hp, who.two.hp]).toEqual([40, 39, 39]);
  });
});

describe('with friends hurt', () => {
  const word = { action: 'minor', use: 'encounter', target: 'ally', range: 5, effects: [{ heal: '1d6', surge: true }] };
  const orc = { orc: swordsman([20, 3]) };
  const drop = ({ fight, who }) => loseHitPoints(fight, who.friend, 45);

  test('it heals the bloodied, and not the scratched', () => {
    const party = (start_hp) => ({
      hero: swordsman([0, 3], { powers: { word } }),
      friend: swordsman([2, 3], { hero: true, start_hp }),
    });
    expect(turn(party(35), orc).who.friend.hp).toBe(35);
    expect(turn(party(15), orc).who.friend.hp).toBe(26);
  });

  test('it crosses to the dying and tends them, unless its side gives no help', () => {
    const party = { hero: swordsman([0, 3], { hero: true }), friend: swordsman([5, 0], { hero: true }) };
    expect(turn(party, orc, { before: drop }).who.friend.isUp).toBe(true);
    expect(turn(party, orc, { before: drop, tactics: { help: 'none' } }).who.friend.isUp).toBe(false);
  });
});

describe('targeting', () => {
  const them = { big: swordsman([5, 2]), near: swordsman([1, 3]), frail: swordsman([6, 4], { start_hp: 30 }) };

  test.each([
    ['first', 'big'],
    ['nearest', 'near'],
    ['weakest', 'frail'],
  ])('%s picks %s', (target, name) => {
    expect(turn({ hero: archer([0, 0]) }, them, { tactics: { target } }).story).toMatch(`hero hits ${name}`);
  });

  test('a rider is a better target than a weak mount', () => {
    const knight = swordsman([1, 3], { hero: true, hp: 80, mount: { use: 'riding_horse' } });
    expect(turn({ hero: swordsman([0, 3]) }, { knight }).story).toMatch(/hero hits knight with/);
  });
});

describe('with a mount', () => {
  const far = { orc: swordsman([23, 3]) };

  test('it mounts when there is nothing yet to attack', () => {
    const hero = swordsman([0, 3], { hero: true, mount: { use: 'warhorse', mounted: false } });
    expect(turn({ hero }, far).who.hero.mount).not.toBeNull();
  });

  test('told to send an independent mount in, it dismounts', () => {
    const hero = swordsman([0, 3], { hero: true, mount: { use: 'warhorse', actions: 'independent' } });
    expect(turn({ hero }, far).who.hero.mount).not.toBeNull();
    expect(turn({ hero }, far, { tactics: { riding: 'send_in' } }).who.hero.mount).toBeNull();
  });
});

test.each([
  [39, false],
  [12, true],
])('a surge is spent on a friend with %i of 40 hit points, whatever comes with it: %s', (start_hp, isSpent) => {
  const word = {
    action: 'minor',
    uses: 2,
    target: 'ally',
    range: 5,
    effects: [{ heal: 1, surge: true }, { temporary_hp: 5 }],
  };
  const { story } = turn(
    {
      hero: swordsman([4, 3], { hero: true, powers: { word } }),
      friend: swordsman([4, 4], { hero: true, surges: 5, start_hp }),
    },
    { orc: swordsman([5, 4]) },
  );
  expect(/hero uses word/.test(story)).toBe(isSpent);
});

test.each([
  [0, 'first'],
  [20, 'second'],
])('where a condition gives the first of two enemies resistance %i, a hero strikes the %s', (resist, struck) => {
  const { story } = turn(
    { hero: swordsman([4, 3], { hero: true }) },
    { first: swordsman([5, 3], { conditions: 'stony' }), second: swordsman([5, 4]) },
    { rules: ['4e', { 'condition.effects.table.stony': { resist } }] },
  );
  expect(story).toContain(`hero hits ${struck}`);
});
