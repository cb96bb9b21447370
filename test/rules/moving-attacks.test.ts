import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { squareOf } from '../support/arena.js';
import { bout } from '../support/bout.js';

const OPEN = Array(7).fill('.'.repeat(14));
const BITE = { bonus: 0, damage: 5, basic: true };
const DUMMY = { attacks: { tap: { bonus: 0, damage: 1 } } };

/** Every attack hits. */
function field(us, them, grid = OPEN, legend = {}) {
  const dummies = Object.fromEntries(Object.entries(them).map(([name, one]) => [name, { ...DUMMY, ...one }]));
  return bout('4e', us, dummies, { map: { grid: grid.join('\n'), legend } });
}

const mover = (move, keys = {}, attack = {}) => ({
  at: [0, 3],
  speed: 6,
  attacks: { bite: BITE, rush: { bonus: 0, damage: 9, move, ...attack } },
  ...keys,
});

describe('an attack with a move', () => {
  const gauntlet = { guard: { at: [1, 3], ac: 40, attacks: { axe: { bonus: 0, damage: 2 } } }, mage: { at: [6, 3] } };

  test('shifts past a guard without provoking', () => {
    const { turn, who } = field({ cat: mover({ up_to: 6, by: 'shift' }) }, gauntlet);
    expect(turn('cat')).toContain('sets off at mage with rush');
    expect([who.mage.hp, who.cat.hp]).toEqual([31, 40]);
  });

  test('provokes if it walks', () => {
    const { turn, who } = field({ cat: mover({ up_to: 6 }, {}, { damage: 30 }) }, gauntlet);
    expect(turn('cat')).toContain('sets off at mage with rush');
    expect([who.mage.hp, who.cat.hp]).toEqual([10, 38]);
  });

  test.each(['immobilised', 'slowed', 'cannot_shift'])('does not get there while %s', (condition) => {
    const hamper = { when: 'turn_start', effects: { condition, until: 'encounter' } };
    const { turn } = field({ cat: mover({ up_to: 6, by: 'shift' }, { traits: { hamper } }) }, gauntlet);
    expect(turn('cat')).not.toContain('sets off at mage');
  });

  test('in passing draws off unharmed, and stays off', () => {
    const { turn, who } = field({ wolf: mover({ up_to: 8, attack: 'in_passing' }) }, { mage: { at: [4, 3] } });
    turn('wolf');
    expect([who.mage.hp, who.wolf.hp, distance(who.wolf.place, who.mage.place)]).toEqual([31, 40, 4]);
  });

  test('steps back before a shot, which then provokes nothing', () => {
    const archer = mover({ up_to: 3, by: 'shift' }, { at: [5, 3] }, { range: 10 });
    const { turn, who } = field({ archer }, { mage: { at: [6, 3] } });
    expect(turn('archer')).toMatch(/draws off.*hits mage with rush/);
    expect([who.mage.hp, who.archer.hp]).toEqual([31, 40]);
  });

  test('closes the distance where there is no map', () => {
    const cat = { ...mover({ up_to: 9, by: 'shift' }), at: undefined };
    const { turn } = bout('4e', { cat }, { mage: DUMMY }, { distance: 10 });
    expect(turn('cat')).toMatch(/advances 9 squares; cat hits mage with rush/);
  });
});

describe('a trample', () => {
  const trample = (keys) =>
    mover({ up_to: 8, attack: 'trampling' }, { size: 'large', ...keys }, { up_to_size: 'medium' });

  test('strikes each enemy once, provokes, and ends in the clear', () => {
    const { turn, who } = field({ ox: trample() }, { one: { at: [3, 3] }, two: { at: [5, 3] } });
    turn('ox');
    expect([who.one.hp, who.two.hp, who.ox.hp]).toEqual([31, 31, 38]);
    expect(Math.min(distance(who.ox.place, who.one.place), distance(who.ox.place, who.two.place))).toBeGreaterThan(0);
  });

  test('spares whoever its guard rules out', () => {
    const { turn, who } = field({ ox: trample() }, { one: { at: [3, 3] }, two: { at: [5, 3], size: 'large' } });
    turn('ox');
    expect([who.one.hp, who.two.hp]).toEqual([31, 40]);
  });

  test.each([
    [['rider_strikes'], 28],
    [[], 31],
  ])('with the feats %j leaves its first victim %i', (feats, hp) => {
    const mount = { ...trample({ feats }), at: undefined, hp: 40, ac: 10, fort: 10, ref: 10, will: 10 };
    const knight = {
      at: [0, 3],
      hero: true,
      action_points: 0,
      feats: 'mounted_combat',
      attacks: { lance: { bonus: 0, damage: 12 } },
      mount,
    };
    const { turn, who } = field({ knight }, { one: { at: [3, 3] }, two: { at: [4, 3] }, three: { at: [5, 3] } });
    turn('knight');
    expect([who.one.hp, who.two.hp, who.three.hp].sort()).toEqual([hp, 31, 31]);
  });
});

describe('an area at range', () => {
  const caster = (shape) => ({ at: [0, 3], attacks: { fire: { bonus: 0, damage: 5, range: 12, ...shape } } });
  const crowd = { one: { at: [8, 1] }, two: { at: [9, 2] }, three: { at: [9, 5] } };

  test.each([
    [{ blast: 2 }, [35, 35, 40]],
    [{ wall: 3 }, [35, 35, 40]],
    [{ wall: 6 }, [35, 35, 35]],
  ])('%j leaves %j', (shape, left) => {
    const { turn, who } = field({ mage: caster(shape) }, crowd);
    turn('mage');
    expect([who.one.hp, who.two.hp, who.three.hp]).toEqual(left);
  });
});

describe('ways of moving', () => {
  const WALLED = Array(7).fill('...#..........');
  const beyond = { mage: { at: [5, 3] } };

  test.each([
    [{ feats: 'phasing' }, 34],
    [{ burrow: 4 }, 34],
    [{ burrow: 2 }, 40],
  ])('%j leaves an enemy behind a wall with %i', (keys, hp) => {
    const { turn, who } = field({ ghost: { at: [0, 3], ...keys } }, beyond, WALLED);
    turn('ghost');
    expect(who.mage.hp).toBe(hp);
  });

  test('nothing burrows across water', () => {
    const grid = Array(7).fill('..~#..........');
    const { turn, who } = field({ mole: { at: [0, 3], burrow: 6 } }, beyond, grid, { '~': { terrain: 'water' } });
    expect(turn('mole')).not.toContain('burrows from [0, 3] to [4');
    expect(who.mage.hp).toBe(40);
  });

  test.each([
    ['ice', 'ice_walk', 'balances on ice'],
    ['water', 'water_walk', 'swims'],
  ])('%s asks no check of one with %s', (terrain, feat, check) => {
    const story = (feats) =>
      field({ elk: { at: [0, 3], feats } }, beyond, Array(7).fill('..~~..........'), { '~': { terrain } }).turn('elk');
    expect(story([])).toContain(check);
    expect(story([feat])).not.toContain(check);
  });

  test.each([
    ['on foot', {}],
    ['by wing', { speed: 0, fly: 6 }],
  ])('a shooter spends a move action on a shift out of melee, %s', (_, keys) => {
    const bow = { bonus: 0, damage: 5, range: 10 };
    const archer = {
      at: [5, 3],
      attacks: { bow },
      powers: { dash: { action: 'move', effects: { shift: 3 } } },
      ...keys,
    };
    const { turn, who } = field({ archer }, { mage: { at: [6, 3] } });
    turn('archer');
    expect([squareOf(who.archer)[0], who.archer.hp, who.mage.hp]).toEqual([2, 40, 35]);
  });
});
