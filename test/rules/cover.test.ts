import { describe, expect, test } from 'vitest';
import { arena, BOW, SWORD } from '../support/arena.js';

/** The attacker stands on H and the target on O. */
function facing(rules, grid, attack) {
  const at = (letter) => {
    const y = grid.findIndex((row) => row.includes(letter));
    return [grid[y].indexOf(letter), y];
  };
  return arena(rules, { hero: { at: at('H'), attacks: { attack } } }, { orc: { at: at('O') } }, { grid });
}
const CORNER = ['H#', '.O'];
const PILLAR = ['.....', 'H..#O', '.....'];
const SLIT = ['H..', '.#.', '.#O'];

describe('cover.melee', () => {
  test.each([
    ['4e', -2],
    ['3.5e', -4],
    [['4e', { 'cover.effects': false }], 0],
    [['4e', { 'cover.effects.attack': -3 }], -3],
  ])("under %j a wall's corner is worth %i", (rules, edge) =>
    expect(facing(rules, CORNER, SWORD).edge('hero', 'orc')).toBe(edge),
  );
  test("a line along a wall's face is clear", () =>
    expect(facing('4e', ['##', 'HO', '##'], SWORD).edge('hero', 'orc')).toBe(0));
  test('nothing gets between two walls that meet at a corner', () =>
    expect(facing('4e', ['H#', '#O'], SWORD).edge('hero', 'orc')).toBeNull());
});

describe('cover.ranged', () => {
  test.each([
    ['shooting round an adjacent corner is clear', ['H#...', '....O', '.....'], 0],
    ['a pillar gives cover', PILLAR, -2],
    ['three blocked lines give superior cover', SLIT, -5],
    ['a solid wall allows no shot', ['..#..', 'H.#.O', '..#..'], null],
  ])('%s', (_, grid, edge) => expect(facing('4e', grid, BOW).edge('hero', 'orc')).toBe(edge));

  test('by the other ruling, superior cover allows no shot, and plain cover still does', () => {
    const rules = ['4e', { 'cover.effects.superior_stops_attacks': true }];
    expect([SLIT, PILLAR].map((grid) => facing(rules, grid, BOW).edge('hero', 'orc'))).toEqual([null, -2]);
  });

  test.each([
    [false, [0, 1, 2], -2],
    [true, [0, 1, 2], -5],
    [true, [1], -2],
  ])('with creatures_superior %s, enemies on rows %j are worth %i', (superior, rows, edge) => {
    const rank = Object.fromEntries(rows.map((y) => [`guard${y}`, { at: [3, y] }]));
    const t = arena(
      ['4e', { 'cover.ranged.creatures_superior': superior }],
      { hero: { at: [0, 0], attacks: { attack: BOW } } },
      { orc: { at: [4, 2] }, ...rank },
      { grid: ['.....', '.....', '.....'] },
    );
    expect(t.edge('hero', 'orc')).toBe(edge);
  });
});

describe('cover.area', () => {
  test.each([
    [[4, 0], 15],
    [[2, 1], 13],
  ])('cover is judged from a centre at %j, not from the caster', (centre, total) => {
    const t = facing('4e', PILLAR, { ...BOW, burst: 2, spares_allies: true });
    t.begin('hero');
    t.area('hero', 'attack', 'orc', centre);
    expect(t.rolls().map((roll) => roll.total)).toEqual([total]);
  });
});

describe('cover.effects', () => {
  test.each([
    ['ref', 12],
    ['will', 10],
  ])('in 3.5e a 10 on a %s save behind cover comes to %i', (vs, total) => {
    const t = facing('3.5e', PILLAR, { save_dc: 12, vs, damage: 6, range: '50 ft' });
    t.script({ Save: 10 });
    t.attack('hero', 'orc');
    expect(t.rolls()[0].total).toBe(total);
  });
  test.each([
    ['3.5e', 0],
    ['4e', 1],
  ])('in %s, leaving from behind a corner draws %i attacks', (rules, attacks) => {
    const t = facing(rules, ['.H#', '..O'], SWORD);
    t.turn('orc');
    t.begin('hero');
    t.walk('hero', 'w');
    expect(t.rolls()).toHaveLength(attacks);
  });
});
