import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { isFree } from '../../src/engine/rules/movement/space.js';
import { canAfford } from '../../src/engine/rules/turn/actions.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { arena, BOW, SWORD } from '../support/arena.js';

const legend = {
  v: { elevation: '-30 ft' },
  '^': { elevation: '30 ft' },
  i: { terrain: 'ice' },
  m: { terrain: 'mud' },
  f: { hazard: { damage: 7, type: 'fire' } },
  x: { trap: { bonus: 0, damage: 7 } },
  p: { cover: true },
  s: { concealment: 'partial' },
  t: { concealment: 'total' },
  g: { terrain: 'grate', facing: 'west' },
};

/** The hero starts on the first square and the orc on the last, unless they say otherwise. */
function field(grid, { rules = '4e', layer = {}, hero = {}, orc = {}, ours = {}, theirs = {}, ...script } = {}) {
  const sides = [
    { hero: { at: [0, 0], ...hero }, ...ours },
    { orc: { at: [grid[0].length - 1, 0], ...orc }, ...theirs },
  ];
  const t = arena([rules, layer], ...sides, { grid, legend });
  t.script({ Fall: 5, Save: 9, ...script });
  return t;
}

function pushed(grid, effect, { orc, ...rest } = {}) {
  const hero = { attacks: { sword: { ...SWORD, range: 20, hit: [effect] } } };
  const t = field(grid, { hero, orc: { at: [1, 0], ...orc }, ...rest });
  t.attack('hero', 'orc');
  return t;
}
const fate = (t, name) => [t.spot(name)[0], t.who[name].hp, t.conditions(name)];

describe('move.terrain', () => {
  test.each([
    ['.ii....', { Check: [10] }, [3, 100, []]],
    ['.ii....', { Check: 9 }, [1, 100, ['prone']]],
    ['.ii....', { Check: 9, layer: { 'move.terrain.slippery_dc': 9 } }, [3, 100, []]],
    ['.mm....', { Check: [10] }, [3, 100, []]],
    ['.mm....', { Check: 9 }, [1, 100, []]],
    ['.ff....', {}, [3, 93, []]],
    ['.x.....', { Hazard: 15 }, [1, 93, []]],
    ['.x.....', { Hazard: 14 }, [1, 100, []]],
  ])('three steps along %s with %j end in %j', (row, options, expected) => {
    const t = field([row], options);
    t.begin('hero');
    t.walk('hero', 'e e e');
    expect(fate(t, 'hero')).toEqual(expected);
  });
  test.each([
    ['conditions', { fly: 6, flight: { clumsy: 'grounded' } }],
    ['disease', { disease: { maintain: 10, improve: 15, stages: [{ defences: -4 }, {}] } }],
  ])("a trap's attack counts its victim's %s", (_, hero) => {
    const t = field(['.x.....'], { Hazard: 11, hero });
    t.begin('hero');
    t.walk('hero', 'e');
    expect(t.who.hero.hp).toBe(93);
  });
  test.each([
    [{}, [15, 15], [1, 6, 100]],
    [{}, [15, 11], [0, 3, 100]],
    [{}, [15, 10], [0, 0, 95]],
    [{ speed: 5 }, [15, 15], [0, 4, 100]],
    [{ climb: 4 }, [], [1, 6, 100]],
  ])('%j, rolling %j on a 30 ft cliff, ends with column, level and hit points %j', (hero, Check, expected) => {
    const t = field(['.^^^^^'], { hero, Check });
    t.begin('hero');
    for (const _ of [1, 2]) t.act('hero', ActionKind.Climb, { amount: 0 });
    expect([t.spot('hero')[0], t.spot('hero')[2], t.who.hero.hp]).toEqual(expected);
  });
});

describe('move.elevation', () => {
  test.each([
    [[5, 0, 5], {}, 0],
    [[6, 0, 1], {}, null],
    [[1, 0, 6], {}, null],
    [[1, 0, 6], { 'move.elevation': false }, 0],
  ])('a range of 5 against a flier at %j under %j gives %s', (at, layer, edge) => {
    const t = field(['.......'], { layer, hero: { attacks: { bow: { ...BOW, range: 5 } } }, orc: { fly: 6, at } });
    expect(t.edge('hero', 'orc')).toBe(edge);
  });
});

describe('forced.challenging', () => {
  test.each([
    ['..ii...', { Check: [10] }, [4, 94, []]],
    ['..ii...', { Check: 9 }, [4, 94, ['prone']]],
    ['..mm...', { Check: [10] }, [3, 94, []]],
    ['..mm...', { Check: 9 }, [4, 94, []]],
    ['..im...', { layer: { 'forced.challenging': false } }, [4, 94, []]],
  ])('a push of 3 along %s with %j ends in %j', (row, options, expected) =>
    expect(fate(pushed([row], { push: 3 }, options), 'orc')).toEqual(expected),
  );
});

describe('forced.edge_save', () => {
  test('the square of an orc that catches itself is not free for the fighter to follow into', () => {
    const free = [9, 10].map((Save) => {
      const { fight, who } = pushed(['..v'], { push: 1 }, { Save });
      return isFree(fight, who.hero, who.hero.footing.placeAt(1, 0));
    });
    expect(free).toEqual([true, false]);
  });
  test.each([
    [9, [2, 87, []]],
    [10, [1, 94, ['prone']]],
  ])('a save of %i before a fire ends in %j', (Save, expected) =>
    expect(fate(pushed(['..f'], { push: 1 }, { Save }), 'orc')).toEqual(expected),
  );
  test('a slide can go sideways over an edge', () =>
    expect(pushed(['....', '.v..'], { slide: 1 }).spot('orc')).toEqual([1, 1, -6]));
});

describe('forced.large', () => {
  test.each([
    [{}, false],
    [{ 'forced.large': false }, true],
  ])('left over an edge under %j, that it keeps both of its actions is %s', (layer, keeps) => {
    const t = pushed(['...vv', '...vv'], { push: 1 }, { layer, orc: { size: 'large' } });
    t.begin('orc');
    expect([canAfford(t.who.orc, Action.FullRound), t.spot('orc')[0]]).toEqual([keeps, keeps ? 2 : 1]);
  });
});

describe('forced.carry_over', () => {
  const layer = { 'forced.carry_over': true };
  test.each([
    [3, layer, [4, 94, []]],
    [2, layer, [2, 79, ['prone']]],
    [3, {}, [2, 79, ['prone']]],
  ])("a titan's push of %i at a pit 2 wide under %j ends in %j", (push, layer, expected) =>
    expect(fate(pushed(['..vv..'], { push }, { layer }), 'orc')).toEqual(expected),
  );
  test('a pull never throws its victim past the puller', () => {
    const hero = { at: [1, 0], attacks: { hook: { ...SWORD, range: 20, hit: [{ pull: 5 }] } } };
    const t = field(['..v.'], { layer, hero });
    t.attack('hero', 'orc');
    expect(t.spot('orc')[0]).toBe(2);
  });
});

describe('cover.ranged', () => {
  const between = { other: { at: [2, 0] } };
  const hero = { attacks: { BOW } };
  test.each([
    ['4e', 'theirs', {}, -2],
    ['4e', 'ours', {}, 0],
    ['3.5e', 'ours', {}, -4],
    ['4e', 'theirs', { 'cover.ranged.creatures': 'none' }, 0],
  ])('in %s one of %s in the way under %j is worth %i', (rules, side, layer, edge) =>
    expect(field(['.....'], { rules, layer, hero, [side]: between }).edge('hero', 'orc')).toBe(edge),
  );
  test('the cover goes when the creature does', () => {
    const t = field(['.....', '.....', '.....'], { hero, theirs: between });
    const before = t.edge('hero', 'orc');
    t.begin('other');
    t.walk('other', 's s');
    expect([before, t.edge('hero', 'orc')]).toEqual([-2, 0]);
  });
});

describe('cover.features', () => {
  test.each([
    ['.p', SWORD, {}, -2],
    ['...p', BOW, {}, -2],
    ['.g', SWORD, {}, -5],
    ['...g', BOW, {}, -5],
    ['...g', BOW, { 'cover.features': false }, 0],
  ])('at the end of %s, against %j under %j, cover is worth %i', (row, blow, layer, edge) =>
    expect(field([row], { layer, hero: { attacks: { blow } } }).edge('hero', 'orc')).toBe(edge),
  );
});

describe('concealment.effects', () => {
  test.each([
    ['.s', {}, -2],
    ['.t', {}, -5],
    ['s.', {}, 0],
    ['.t', { 'concealment.effects': false }, 0],
  ])('in 4e an attack along %s under %j is at %i', (row, layer, edge) =>
    expect(field([row], { layer }).edge('hero', 'orc')).toBe(edge),
  );
  test.each([
    ['.s', 20, 0],
    ['.s', 21, 6],
    ['.t', 50, 0],
    ['.t', 51, 6],
  ])('in 3.5e a hit along %s with a percentile of %i deals %i', (row, Concealment, damage) =>
    expect(field([row], { rules: '3.5e', Concealment }).wound('hero', 'orc')).toBe(damage),
  );
  test('an area ignores it', () => {
    const t = field(['....t'], { hero: { attacks: { bomb: { ...BOW, burst: 1 } } } });
    t.begin('hero');
    t.area('hero', 'bomb', 'orc', [3, 0]);
    expect(t.rolls().map((roll) => roll.total)).toEqual([15]);
  });
});
