import { describe, expect, test } from 'vitest';
import { arena, OPEN, squareOf } from '../support/arena.js';

function walker(rules, grid, hero = {}, others = {}) {
  const wide = [...grid.map((row) => row.padEnd(24, '.')), '#'.repeat(24), '.'.repeat(24)];
  const legend = { '~': { terrain: 'difficult' }, '^': { elevation: '10 ft' } };
  const t = arena(
    rules,
    { hero: { at: [0, 0], ...hero } },
    { orc: { at: [23, wide.length - 1] }, ...others },
    { grid: wide, legend },
  );
  t.begin('hero');
  return t;
}

/** The most steps that one move allows in a direction. */
function furthest(direction, ...setup) {
  for (let steps = 1; ; steps++) {
    const t = walker(...setup);
    try {
      t.walk('hero', Array(steps).fill(direction).join(' '));
    } catch (error) {
      expect(error.message).toMatch(/cannot move that way/);
      return steps - 1;
    }
  }
}

describe('move.terrain', () => {
  test.each([
    ['4e', 6],
    ['3.5e', 4],
    [['3.5e', { 'move.terrain': false }], 6],
  ])('under %j a speed of 6 covers %i diagonals', (rules, steps) => {
    expect(furthest('se', rules, OPEN)).toBe(steps);
  });
  test.each([
    [{}, 3],
    [{ 'move.terrain.difficult_cost': 3 }, 2],
    [{ 'move.terrain': false }, 6],
  ])('under %j it covers %i difficult squares', (layer, steps) => {
    expect(furthest('e', ['4e', layer], ['.~~~~~~~~'])).toBe(steps);
  });
  test('walls, their corners and tall ledges block the way', () => {
    expect([furthest('e', '4e', ['..#']), furthest('se', '4e', ['.#', '..']), furthest('e', '4e', ['..^'])]).toEqual([
      1, 0, 1,
    ]);
  });
  test('nobody walks through an enemy', () => {
    const t = walker('4e', ['.'], {}, { imp: { at: [2, 0] } });
    t.walk('hero', 'e e e');
    expect(squareOf(t.who.hero)).toEqual([1, 0]);
  });
  test('a step that provokes nothing cannot enter difficult ground', () => {
    expect(() => walker('4e', ['.~']).step('hero', 'e')).toThrow(/cannot step/);
  });
});

describe('move.squeeze', () => {
  const passage = ['..', `..${'#'.repeat(22)}`];
  test.each([
    [{}, 3],
    [{ 'move.squeeze.cost': 3 }, 2],
    [{ 'move.squeeze': false }, 0],
  ])('under %j a Large creature gets %i squares into a passage', (layer, steps) => {
    expect(furthest('e', ['4e', layer], passage, { size: 'large' })).toBe(steps);
  });
  test('a Huge creature does not fit it', () => {
    expect(furthest('e', '4e', ['...', '...#', '...#'], { size: 'huge' })).toBe(1);
  });
  test.each([
    ['4e', -5, 2],
    ['3.5e', -4, 4],
  ])('in %s it attacks at %i and is attacked at +%i', (rules, own, theirs) => {
    const t = walker(rules, passage, { size: 'large', at: [4, 0] }, { imp: { at: [5, 0] } });
    expect([t.edge('hero', 'imp'), t.edge('imp', 'hero')]).toEqual([own, theirs]);
  });
});
