import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { walkingSpeed } from '../../src/engine/rules/movement/movement.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { arena, BOW, OPEN, SWORD } from '../support/arena.js';

/** The hero's turn, with an orc that has already had one. */
function facing(rules, hero = {}, orc = {}, allies = {}, surroundings = {}) {
  const t = arena(
    rules,
    { hero: { at: [2, 2], ...hero }, ...allies },
    { orc: { at: [3, 2], ...orc } },
    { grid: OPEN, ...surroundings },
  );
  t.turn('orc');
  t.begin('hero');
  return t;
}

describe('attack.opportunity', () => {
  test.each([
    ['4e', 1],
    ['3.5e', 1],
    [['4e', { 'attack.opportunity': false }], 0],
  ])('under %j, walking round an enemy draws %i', (rules, attacks) => {
    const t = facing(rules, {}, { feats: ['combat_reflexes'], dex: 18 });
    t.walk('hero', 'n e e');
    expect(t.rolls()).toHaveLength(attacks);
  });
  test.each([
    ['4e', [], 3],
    ['3.5e', [], 1],
    ['3.5e', ['combat_reflexes'], 2],
  ])('in %s with %j and Dex 12, three who leave draw %i', (rules, feats, attacks) => {
    const t = facing(rules, {}, { feats, dex: 12 }, { bo: { at: [2, 1] }, cy: { at: [2, 3] } });
    for (const name of ['hero', 'bo', 'cy']) {
      t.begin(name);
      t.walk(name, 'w');
    }
    expect(t.rolls()).toHaveLength(attacks);
  });
  test.each([
    ['4e', Action.Standard | Action.Minor],
    ['3.5e', Action.All],
  ])('in %s a single step is safe', (rules, left) => {
    const t = facing(rules);
    t.step('hero', 'w');
    expect([t.who.hero.hp, t.who.hero.actions]).toEqual([100, left]);
  });
  test('a 5-foot step and a move rule each other out', () => {
    const t = facing('3.5e');
    t.walk('hero', 'w');
    expect(() => t.step('hero', 'w')).toThrow(/cannot step/);
    t.begin('hero');
    t.step('hero', 'w');
    expect(walkingSpeed(t.fight, t.who.hero)).toBe(0);
  });
  test('an archer who is dropped by it never shoots', () => {
    const t = facing('4e', { hp: 6, attacks: { bow: BOW } });
    t.use('hero', 'bow', 'orc');
    expect([t.who.hero.isDead, t.who.orc.hp]).toEqual([true, 100]);
  });
  test.each([
    ['4e', 100],
    ['3.5e', 94],
  ])('in %s casting, standing up and leaving long reach each leave %i hit points', (rules, hp) => {
    const caster = facing([rules, { 'attack.opportunity.concentration': false }], {
      attacks: { touch: { ...SWORD, spell: true } },
    });
    caster.use('hero', 'touch', 'orc');
    const riser = facing(rules, { conditions: ['prone'] });
    riser.act('hero', ActionKind.Stand);
    const runner = facing(rules, {}, { at: [4, 2], attacks: { pike: { ...SWORD, reach: '10 ft' } } });
    runner.walk('hero', 'w');
    expect([caster, riser, runner].map((t) => t.who.hero.hp)).toEqual([hp, hp, hp]);
  });
  test('the dazed make none', () => {
    const t = facing('4e', {}, { conditions: ['dazed'] });
    t.walk('hero', 'w');
    expect(t.rolls()).toEqual([]);
  });
});

describe('attack.flanking', () => {
  test.each([
    ['4e', { at: [4, 2] }, 2],
    ['3.5e', { at: [4, 2] }, 2],
    ['4e', { at: [4, 3] }, 0],
    ['4e', { at: [4, 2], conditions: ['dazed'] }, 0],
    ['3.5e', { at: [4, 2], attacks: { bow: BOW } }, 0],
    [['4e', { 'attack.flanking': false }], { at: [4, 2] }, 0],
  ])('under %j an ally %j is worth %i', (rules, ally, edge) =>
    expect(facing(rules, {}, {}, { ally }).edge('hero', 'orc')).toBe(edge),
  );
  test('a shot gains nothing', () =>
    expect(
      facing('3.5e', { attacks: { BOW }, feats: 'precise_shot' }, {}, { ally: { at: [4, 2] } }).edge('hero', 'orc'),
    ).toBe(0));
  test('it opens a 3.5e target to sneak attacks', () => {
    expect(
      [
        [4, 2],
        [4, 3],
      ].map((at) => facing('3.5e', { sneak: '1d6' }, {}, { ally: { at } }).wound('hero', 'orc')),
    ).toEqual([9, 6]);
  });
  test('with no map there is none', () =>
    expect(arena('4e', { hero: {}, ally: {} }, { orc: {} }).edge('hero', 'orc')).toBe(0));
});

describe('attack.charge', () => {
  test.each([
    ['4e', 9, 16, 0],
    ['3.5e', 15, 17, 2],
  ])('in %s it reaches column %i, makes one attack and ends the turn', (rules, x, total, exposed) => {
    const t = facing(rules, { attacks: { sword: { ...SWORD, strikes: 2 } } }, { at: [x, 2] });
    t.charge('hero', 'orc');
    expect([t.rolls().map((roll) => roll.total), t.who.hero.actions]).toEqual([[total], Action.Free]);
    expect(t.edge('orc', 'hero')).toBe(exposed);
    t.begin('hero');
    expect(t.edge('orc', 'hero')).toBe(0);
  });
  test.each([
    ['4e', 4],
    ['4e', 10],
    ['3.5e', 16],
    [['4e', { 'attack.charge': false }], 7],
  ])('under %j column %i cannot be charged', (rules, x) => {
    expect(() => facing(rules, {}, { at: [x, 2] }).charge('hero', 'orc')).toThrow(/cannot charge/);
  });
  test('difficult ground rules it out in 3.5e alone', () => {
    const rough = { grid: Array(5).fill('....~....'), legend: { '~': { terrain: 'difficult' } } };
    expect(() => facing('3.5e', {}, { at: [7, 2] }, {}, rough).charge('hero', 'orc')).toThrow(/cannot charge/);
    const t = facing('4e', {}, { at: [7, 2] }, {}, rough);
    t.charge('hero', 'orc');
    expect(t.who.orc.hp).toBe(94);
  });
});

describe('attack.area', () => {
  const fire = (layer, parts, area) => {
    const hero = { at: [0, 2], attacks: { fire: { ...SWORD, ...parts } } };
    const foes = { a: { at: [2, 2] }, b: { at: [3, 3] }, c: { at: [4, 2] } };
    const t = arena(['4e', layer], { hero, ally: { at: [2, 1] } }, foes, { grid: OPEN });
    t.script({ Damage: [4] });
    t.begin('hero');
    t.area('hero', 'fire', 'b', area);
    return t.fight.creatures.filter((creature) => creature.hp === 94).map((creature) => creature.sheet.name);
  };
  const burst = { burst: 1, range: 10 };
  test('a burst rolls damage once, for friend and foe', () =>
    expect(fire({}, burst, [2, 2])).toEqual(['ally', 'a', 'b']));
  test('some spare allies', () => expect(fire({}, { ...burst, spares_allies: true }, [2, 2])).toEqual(['a', 'b']));
  test('a close burst spares its user', () => expect(fire({}, { burst: 2 }, [0, 2])).toEqual(['ally', 'a']));
  test('a blast fills its square', () => expect(fire({}, { blast: 3 }, [1, 2, 3])).toEqual(['a', 'b']));
  test('with the rule off it strikes its target alone', () =>
    expect(fire({ 'attack.area': false }, burst, [2, 2])).toEqual(['b']));
  test.each([
    [{}, 3],
    [{ 'attack.area.caught_percent_of_side': 100 }, 5],
    [{ 'attack.area': false }, 1],
  ])('with no map, under %j a burst 2 catches %i', (layer, caught) => {
    const t = arena(['4e', layer], { hero: { attacks: { fire: { ...BOW, burst: 2 } } } }, { orc: { count: 6 } });
    t.begin('hero');
    t.area('hero', 'fire', 'orc 2');
    expect(t.rolls()).toHaveLength(caught);
  });
});
