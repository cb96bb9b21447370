import { describe, expect, test } from 'vitest';
import { arena, OPEN, SWORD, squareOf } from '../support/arena.js';

const legend = { '~': { terrain: 'difficult' }, v: { elevation: '-30 ft' } };

function shove(grid, effect, { orc = {}, others = {}, layer = {}, save = 9 } = {}) {
  const hero = { at: [0, 0], attacks: { sword: { ...SWORD, range: 20, hit: [effect] } } };
  const t = arena(['4e', layer], { hero }, { orc: { at: [1, 0], ...orc }, ...others }, { grid, legend });
  t.script({ Save: save, Fall: 5 });
  t.attack('hero', 'orc');
  return { x: squareOf(t.who.orc)[0], hp: t.who.orc.hp, conditions: t.conditions('orc') };
}

describe('forced.path', () => {
  test('a push ignores difficult ground, and provokes nothing', () =>
    expect(shove(['..~~~.'], { push: 3 })).toMatchObject({ x: 4, hp: 94 }));
  test('a wall stops it', () => expect(shove(['...#..'], { push: 3 }).x).toBe(2));
  test('a creature stops it', () =>
    expect(shove(['......'], { push: 3 }, { others: { imp: { at: [3, 0] } } }).x).toBe(2));
  test('a pull ends next to the puller', () => expect(shove(OPEN, { pull: 9 }, { orc: { at: [5, 0] } }).x).toBe(1));
  test('the restrained stay put', () =>
    expect(shove(OPEN, { push: 3 }, { orc: { conditions: ['restrained'] } }).x).toBe(1));
  test('with the rule off nobody moves', () =>
    expect(shove(OPEN, { push: 3 }, { layer: { 'forced.path': false } }).x).toBe(1));
  test('a Large creature is not forced into a gap that it would squeeze through', () => {
    expect(shove(['........', '....####'], { push: 5 }, { orc: { size: 'large' } })).toMatchObject({
      x: 2,
      conditions: [],
    });
  });
});

describe('forced.edge_save', () => {
  const cliff = ['...vvv', '...vvv'];
  test('a 10 leaves the target prone at the edge', () => {
    expect(shove(cliff, { push: 3 }, { save: 10 })).toEqual({ x: 2, hp: 94, conditions: ['prone'] });
  });
  test('a 9 sends it over', () => expect(shove(cliff, { push: 3 })).toEqual({ x: 3, hp: 79, conditions: ['prone'] }));
  test('a bonus to saves counts', () => expect(shove(cliff, { push: 3 }, { save: 8, orc: { saves: 2 } }).x).toBe(2));
  test.each([{ 'forced.edge_save.dc': 16 }, { 'forced.edge_save': false }])('under %j a 15 does not help', (layer) => {
    expect(shove(cliff, { push: 3 }, { save: 15, layer }).x).toBe(3);
  });
  test('a Large creature falls only when it is wholly over', () => {
    const orc = { size: 'large' };
    expect([shove(cliff, { push: 1 }, { orc }).hp, shove(cliff, { push: 2 }, { orc }).hp]).toEqual([94, 79]);
  });
});
