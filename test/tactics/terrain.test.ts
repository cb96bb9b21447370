import { describe, expect, test } from 'vitest';
import { xOf, yOf, zOf } from '../../src/engine/grid/geometry/place.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { archer, body, bow, sword, swordsman, turn } from '../support/turns.js';

const rows = (...lines) => lines.join('\n');
const at = (creature) => [xOf(creature.place), yOf(creature.place)];
const ledge = {
  grid: rows('........', '........', '........', '........', 'vvvvvvvv'),
  legend: { v: { elevation: '-60 ft' } },
};
const shover = (place) => ({
  ...body,
  at: place,
  attacks: { sword, shove: { bonus: 5, vs: 'fort', damage: 1, push: 1 } },
});

describe('near an edge', () => {
  test('a creature with a push goes round to where it can use it', () => {
    const { story } = turn({ hero: shover([0, 3]) }, { orc: swordsman([4, 3]) }, ledge);
    expect(story).toMatch(/hero hits orc with shove.*orc goes over the edge/);
  });

  test('others keep off the edge when an enemy can push, unless careless', () => {
    const row = (them, tactics) =>
      yOf(turn({ hero: swordsman([0, 3]) }, { orc: them([4, 3]) }, { ...ledge, tactics }).who.hero.place);
    expect(row(swordsman)).toBe(3);
    expect(row(shover)).toBe(2);
    expect(row(shover, { style: 'careless' })).toBe(3);
  });

  test('whoever is at the bottom climbs back', () => {
    const { who } = turn({ hero: swordsman([4, 4], { skills: { athletics: 10 } }) }, { orc: swordsman([4, 0]) }, ledge);
    expect(zOf(who.hero.place)).toBe(-6);
  });
});

test('it walks round a fire, unless careless', () => {
  const map = {
    grid: rows('........', '..ff....', '..ff....', '..ff....'),
    legend: { f: { hazard: { damage: '2d6', type: 'fire' } } },
  };
  const walk = (style) =>
    turn({ hero: swordsman([0, 2]) }, { orc: swordsman([6, 2]) }, { ...map, tactics: { style } }).story;
  expect(walk('steady')).not.toMatch(/caught by fire/);
  expect(walk('careless')).toMatch(/caught by fire/);
});

test('an archer shoots, and then takes cover from another', () => {
  const map = { grid: rows('..............', '..T...........', '..............'), legend: { T: { cover: true } } };
  const { who, story } = turn({ hero: archer([0, 1]) }, { orc: archer([13, 1]) }, map);
  expect(story).toMatch(/^hero hits orc/);
  expect(at(who.hero)).toEqual([2, 1]);
});

describe('in the air', () => {
  test('a flying archer keeps moving, and gets out of reach', () => {
    const { who } = turn({ hero: archer([5, 3], { fly: 6 }) }, { orc: swordsman([9, 3]) });
    expect(zOf(who.hero.place)).toBeGreaterThan(1);
    expect(who.hero.flown).toBeGreaterThanOrEqual(2);
  });

  test('a flier that attacks in passing gets away unharmed', () => {
    const { who, story } = turn(
      { hero: swordsman([2, 3, 3], { fly: 10, flight: { flyby: true } }) },
      { orc: swordsman([6, 3]) },
    );
    expect(story).toMatch(/swoops on orc.*hero hits orc.*hero flies/);
    expect(who.hero.hp).toBe(40);
    expect(zOf(who.hero.place)).toBeGreaterThan(1);
  });

  test('a flier far below climbs back to the fight', () => {
    const sky = { grid: rows('vvvvvv', 'vvvvvv'), legend: { v: { terrain: 'air', elevation: '-2000 ft' } } };
    const { who } = turn({ hero: swordsman([0, 0, -100], { fly: 8 }) }, { orc: swordsman([4, 0, 0], { fly: 8 }) }, sky);
    expect(zOf(who.hero.place)).toBe(-84);
  });

  test('the grounded ready a blow for a flier that must come down, and shoot at one that need not', () => {
    const hero = swordsman([5, 3], { attacks: { sword, dart: { ...bow, damage: 1 } } });
    expect(turn({ hero }, { bat: swordsman([6, 3, 4], { fly: 8 }) }).story).toMatch(/hero readies sword/);
    expect(turn({ hero }, { bat: archer([6, 3, 4], { fly: 8 }) }).story).toMatch(/hero hits bat with dart/);
  });

  test('knocking a flier down beats a harder shot', () => {
    const hero = archer([5, 3], { attacks: { bow, bolas: { ...bow, damage: 1, hit: [{ condition: 'prone' }] } } });
    expect(turn({ hero }, { bat: archer([9, 3], { fly: 4 }) }).story).toMatch(/with bow/);
    expect(turn({ hero }, { bat: archer([9, 3, 14], { fly: 4 }) }).story).toMatch(/with bolas.*bat falls 50 ft/);
  });
});

test('an assassin poisons its blade first, unless an enemy is already on it', () => {
  const hero = swordsman([0, 3], { poison: { bonus: 8, hit: [{ ongoing: 5, type: 'poison' }] } });
  expect(turn({ hero }, { orc: swordsman([5, 3]) }).story).toMatch(/hero poisons its weapon/);
  expect(turn({ hero }, { orc: swordsman([1, 3]) }).story).toMatch(/^hero hits orc/);
});

test('a stunt is tried only when it beats an attack', () => {
  const map = (damage) => ({
    grid: rows('....', '.t..', '....'),
    legend: { t: { stunt: { name: 'the table', dc: 5, range: 2, damage } } },
  });
  const fight = (damage) => turn({ hero: swordsman([0, 1]) }, { orc: swordsman([1, 0]) }, map(damage)).story;
  expect(fight('4d8')).toMatch(/hero tries the table/);
  expect(fight('1')).toMatch(/^hero hits orc with sword/);
});

test('nobody wastes a condition on a target that has it', () => {
  const hero = swordsman([0, 3], {
    attacks: { sword, stun: { ...sword, damage: '1d8', hit: [{ condition: 'stunned', until: 'save_ends' }] } },
  });
  expect(turn({ hero }, { orc: swordsman([1, 3]) }).story).toMatch(/with stun/);
  expect(turn({ hero }, { orc: swordsman([1, 3], { conditions: ['stunned'] }) }).story).toMatch(/with sword/);
});

test('only the ruthless finish the dying, where a blow would do it and a friend could get them up', () => {
  const powers = { cure: { target: 'ally', effects: { heal: 10 } } };
  const them = { fallen: swordsman([1, 3], { hero: true }), friend: swordsman([0, 4], { powers }) };
  const before = ({ fight, who }) => loseHitPoints(fight, who.fallen, 56);
  expect(turn({ hero: swordsman([0, 3]) }, them, { before }).story).toMatch(/hero hits friend/);
  expect(turn({ hero: swordsman([0, 3]) }, them, { before, tactics: { style: 'ruthless' } }).story).toMatch(
    /hero hits fallen/,
  );
});

test('a side that spreads its attacks gives each member an enemy of its own', () => {
  const them = { one: swordsman([9, 2]), two: swordsman([9, 4]) };
  const tactics = { target: 'spread' };
  expect(turn({ hero: archer([0, 2]), friend: archer([0, 4]) }, them, { tactics }).story).toMatch(/hero hits one/);
  expect(turn({ friend: archer([0, 4]), hero: archer([0, 2]) }, them, { tactics }).story).toMatch(/hero hits two/);
});

test('a guard holds its post', () => {
  const { who } = turn({ hero: swordsman([0, 3]) }, { orc: swordsman([20, 3]) }, { tactics: { hold: true } });
  expect(at(who.hero)).toEqual([0, 3]);
});
