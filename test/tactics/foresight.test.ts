import { describe, expect, test } from 'vitest';
import { zOf } from '../../src/engine/grid/geometry/place.js';
import { Condition } from '../../src/engine/program/condition.js';
import { setCondition } from '../../src/engine/rules/effects/conditions.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { archer, body, bow, OPEN, sword, swordsman, turn } from '../support/turns.js';

const hero = (at, more) => swordsman(at, { hero: true, ...more });
const shooter = (at, more) => archer(at, { hero: true, ...more });
/** What it does first, before any action point. */
const opening = ({ story }) => story.split('action point')[0];

describe('a limited area', () => {
  const burst = { ...bow, damage: '1d8+5', range: 20, burst: 1, use: 'encounter' };

  test('is no longer kept by a monster once only one enemy stands', () => {
    const story = (before) =>
      turn(
        { hero: archer([0, 3], { attacks: { bow, burst } }) },
        { ann: hero([12, 0]), bob: hero([12, 6]) },
        { before },
      ).story;
    expect(story(() => {})).toMatch(/^hero hits \w+ with bow/);
    expect(story(({ fight, who }) => loseHitPoints(fight, who.bob, 100))).toMatch(/hits ann with burst/);
  });

  test('is kept by a hero for several enemies, while a long fight lies ahead', () => {
    const story = (them) => opening(turn({ hero: shooter([0, 3], { attacks: { bow, burst } }) }, them));
    const orc = (at) => swordsman(at, { hp: 100 });
    expect(story({ a: orc([12, 0]), b: orc([12, 6]), c: orc([18, 3]) })).not.toMatch(/burst/);
    expect(story({ a: orc([12, 0]), b: orc([12, 1]), c: orc([18, 3]) })).toMatch(/burst/);
    expect(story({ a: orc([12, 0]) })).toMatch(/burst/);
  });

  test('is carried into range of a crowd, though a bow would reach from here', () => {
    const attacks = { bow, burst: { ...burst, range: 5 } };
    const crowd = { a: archer([9, 2]), b: archer([9, 3]), c: archer([9, 4]) };
    expect(opening(turn({ hero: shooter([0, 3], { attacks }) }, crowd))).toMatch(/^hero moves.*catches 3/);
  });
});

describe('a boon', () => {
  test('that wards for one round waits until its user is under attack', () => {
    const powers = { dodge: { action: 'minor', use: 'encounter', effects: { modifier: { ac: 4 }, rounds: 1 } } };
    const story = (before) => turn({ hero: shooter([0, 3], { powers }) }, { orc: archer([15, 3]) }, { before }).story;
    expect(story(() => {})).not.toMatch(/dodge/);
    expect(story(({ who }) => Object.assign(who.orc, { lastTarget: who.hero.index }))).toMatch(/uses dodge/);
  });

  test('that takes a turn is not cast with the last enemy nearly dead', () => {
    const powers = { vigour: { use: 'encounter', effects: { temporary_hp: 60 } } };
    const story = (start_hp) =>
      opening(
        turn(
          { hero: hero([4, 3], { powers }), friend: hero([4, 2], { attacks: { axe: { bonus: 12, damage: 30 } } }) },
          { orc: swordsman([5, 3], { hp: 200, start_hp }) },
        ),
      );
    expect(story(200)).toMatch(/^hero uses vigour/);
    expect(story(25)).toMatch(/^hero hits orc/);
  });
});

describe('what a hit sets off', () => {
  test("a penalty to defences is worth the friends' blows that it lets through", () => {
    const attacks = {
      heavy: { ...sword, damage: '1d8+6' },
      expose: { ...sword, hit: { modifier: { defences: -2 }, rounds: 1 } },
    };
    const story = (at) =>
      opening(
        turn(
          { hero: hero([4, 3], { attacks }), friend: hero(at, { attacks: { axe: { bonus: 12, damage: 60 } } }) },
          { orc: swordsman([5, 3], { hp: 200 }) },
        ),
      );
    expect(story([5, 4])).toMatch(/with expose/);
    expect(story([20, 0])).toMatch(/with heavy/);
  });

  test('what a save ends is worth less against one who saves well', () => {
    const attacks = { heavy: { ...sword, damage: '1d8+9' }, bleed: { ...sword, hit: { ongoing: 5 } } };
    const story = (saves) =>
      opening(turn({ hero: hero([4, 3], { attacks }) }, { orc: swordsman([5, 3], { hp: 200, saves }) }));
    expect(story(0)).toMatch(/with bleed/);
    expect(story(5)).toMatch(/with heavy/);
  });

  test('a stance that is sustained counts for more than two rounds of a long fight', () => {
    const flame = { ...bow, damage: '1d4', use: 'encounter', effects: { stance: 'flame', sustain: 'minor' } };
    const traits = { burn: { when: 'turn_end', in_stance: 'flame', effects: { damage: 2, on: 'enemy', range: 20 } } };
    const attacks = { bow: { ...bow, damage: '1d8+9' }, flame };
    const story = (hp) =>
      opening(turn({ hero: shooter([0, 3], { attacks, traits }) }, { orc: archer([15, 3], { hp }) }));
    expect(story(400)).toMatch(/with flame/);
    expect(story(30)).toMatch(/with bow/);
  });
});

test('with no map, a hero in the melee keeps its sword unless its bow is far better', () => {
  const story = (damage) =>
    opening(
      turn(
        { hero: { ...body, hero: true, attacks: { sword: { bonus: 0, damage: 20 }, bow: { ...bow, damage } } } },
        { orc: { ...body, hp: 200, attacks: { sword } } },
        { grid: null },
      ),
    );
  expect(story(12)).toMatch(/with sword/);
  const keen = { ...bow, damage: 1, hit: { die: true } };
  const dart = turn(
    { hero: { ...body, hero: true, attacks: { sword, keen } } },
    { orc: { ...body, hp: 200, attacks: { sword } } },
    { grid: null },
  );
  expect(opening(dart)).toMatch(/with keen/);
});

test('no blow is readied for one who will strike from beyond its reach', () => {
  const story = (reach) =>
    turn(
      { hero: hero([2, 3], { attacks: { sword, dart: { ...bow, damage: 2 } } }), friend: shooter([0, 3]) },
      { ogre: swordsman([13, 3], { attacks: { club: { ...sword, reach } } }) },
    ).story;
  expect(story(1)).toMatch(/readies sword/);
  expect(story(2)).not.toMatch(/readies sword/);
});

test('a hero does not cleave into a sleeper whom the blow would only wake', () => {
  const lull = { automatic: true, range: '100 ft', hit: { condition: 'unconscious', rounds: 10, or_until: 'damaged' } };
  const story = (isAsleep) =>
    turn(
      {
        hero: hero([4, 3], { abilities: ['cleave'], attacks: { sword: { ...sword, damage: 20 } } }),
        friend: hero([0, 0], { attacks: { lull } }),
      },
      { weak: swordsman([5, 3], { start_hp: 1 }), other: swordsman([5, 4], { hp: 100 }) },
      {
        rules: ['3.5e', { 'attack.coup_de_grace': false }],
        before: ({ fight, who }) => {
          setCondition(fight, who.hero, Condition.FlatFooted, false);
          if (isAsleep) applyEffects(fight, who.friend, who.other, who.friend.sheet.attacks[0].onHit);
        },
      },
    ).story;
  expect(story(false)).toMatch(/hits weak.*hits other/);
  expect(story(true)).toMatch(/hits weak/);
  expect(story(true)).not.toMatch(/hits other/);
});

describe('a shooter who moves up for a better shot', () => {
  const attacks = { bow: { ...bow, damage: 1 }, ray: { ...bow, damage: '1d8+5', range: 10 } };
  const orcs = () => ({ a: swordsman([21, 2]), b: swordsman([21, 4]) });

  test('does not ride ahead to where enemies could charge it, who could reach nobody else', () => {
    const rider = shooter([3, 3], { attacks, mount: { use: 'warhorse' } });
    expect(turn({ hero: rider, friend: hero([3, 0]) }, orcs()).story).not.toMatch(/with ray/);
    // With a friend out in front, they have someone to charge anyway.
    expect(turn({ hero: rider, friend: hero([13, 0]) }, orcs()).story).toMatch(/with ray/);
  });

  test('climbs out of reach on the way, if its mount flies', () => {
    const rider = shooter([3, 3], { attacks, mount: { use: 'hippogriff' } });
    const { story, who } = turn({ hero: rider, friend: hero([3, 0]) }, orcs());
    expect(story).toMatch(/flies.*with ray/);
    expect(zOf(who.hero.place)).toBeGreaterThan(1);
  });
});

test('a defender does not mark a friend whom its blast catches', () => {
  const traits = { challenge: { when: 'attack', effects: { condition: 'marked', rounds: 1 } } };
  const attacks = { roar: { bonus: 5, damage: 4, burst: 1 } };
  const crowd = { a: swordsman([5, 2]), b: swordsman([5, 3]), c: swordsman([5, 4]), d: swordsman([3, 2]) };
  const { story } = turn({ hero: hero([4, 3], { attacks, traits }), friend: hero([3, 3]) }, crowd);
  expect(story).toMatch(/hits friend with roar/);
  expect(story).toMatch(/a gains marked/);
  expect(story).not.toMatch(/friend gains marked/);
});

test.each([
  [20, true],
  [10, false],
])('a hero shelters behind a pillar in column 8 from a shooter in column %i: %s', (column, shelters) => {
  const grid = OPEN.split('\n').with(3, '........#'.padEnd(24, '.')).join('\n');
  const { story } = turn(
    { hero: shooter([6, 0]) },
    {
      imp: swordsman([0, 6], { hp: 1 }),
      orc: archer([column, 3], { hp: 400, attacks: { bow: { ...bow, damage: 30 } } }),
    },
    { grid },
  );
  expect(story).toMatch(/^hero hits imp/);
  expect(/hero moves from \[6, 0\] to \[7, 3\]/.test(story), story).toBe(shelters);
});
