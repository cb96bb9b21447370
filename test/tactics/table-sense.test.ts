import { describe, expect, test } from 'vitest';
import { distance, xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { resultOfScenario } from '../support/cli.js';
import { playScripted } from '../support/table.js';
import { archer, body, bow, sword, swordsman, turn } from '../support/turns.js';

const hero = (at, more) => swordsman(at, { hero: true, ...more });
const sides = (party, foes) => ({ party: { creatures: party }, foes: { creatures: foes } });

describe('nothing is wasted', () => {
  test('a burst that blinds is kept off a friend, though it deals no damage', () => {
    const dust = { automatic: true, burst: 1, hit: { condition: 'blinded', until: 'encounter' } };
    const story = (more) =>
      turn(
        {
          hero: { ...body, hero: true, speed: 0, at: [0, 0], attacks: { dust: { ...dust, ...more } } },
          friend: hero([1, 0]),
        },
        { orc: swordsman([1, 1]) },
      ).story;
    expect(story({ spares_allies: true })).toMatch(/orc gains blinded/);
    expect(story({})).not.toMatch(/blinded/);
  });

  test('a wound that bleeds is not spent on one whom the blow itself will drop', () => {
    const attacks = { sword, vein: { ...sword, use: 'encounter', hit: { ongoing: 10, until: 'save_ends' } } };
    const story = (start_hp) =>
      turn({ hero: hero([4, 3], { attacks }) }, { orc: swordsman([5, 3], { start_hp }), far: swordsman([23, 0]) })
        .story;
    expect(story(40)).toMatch(/with vein/);
    expect(story(2)).toMatch(/with sword/);
  });

  test('a boon that a friend has given is not given again', () => {
    const powers = {
      glory: { target: 'allies', range: 5, effects: { modifier: { defences: 8 }, until: 'encounter' } },
    };
    const us = { hero: hero([4, 3], { powers }), friend: hero([4, 4], { powers: { ...powers }, ac: 16 }) };
    const before = ({ fight, who }) => applyEffects(fight, who.friend, who.hero, who.friend.sheet.supports[0].effects);
    const both = (set) =>
      before(set) ?? applyEffects(set.fight, set.who.friend, set.who.friend, set.who.friend.sheet.supports[0].effects);
    expect(turn(us, { orc: swordsman([5, 3]) }).story).toMatch(/uses glory/);
    expect(turn(us, { orc: swordsman([5, 3]) }, { before: both }).story).not.toMatch(/uses glory/);
  });

  test('a cleric turns the undead, however feeble', () => {
    const zombie = (at) =>
      swordsman(at, { tags: 'undead', hit_dice: 4, attacks: { slam: { bonus: 0, damage: '1d4' } } });
    const { story } = turn(
      { hero: { use: 'cleric', level: 7, at: [0, 3] } },
      { a: zombie([6, 2]), b: zombie([6, 3]), c: zombie([6, 4]) },
      { rules: '3.5e' },
    );
    expect(story).toMatch(/catches 3 with turn_undead/);
  });

  test('a sleeper is left to sleep while another is awake', () => {
    const lull = {
      automatic: true,
      range: 20,
      uses: 1,
      hit: { condition: 'unconscious', until: 'encounter', or_until: 'damaged' },
    };
    const { story } = turn(
      { hero: archer([0, 3], { hero: true }), friend: hero([0, 0], { attacks: { lull } }) },
      { asleep: swordsman([9, 3], { start_hp: 30 }), awake: swordsman([9, 5]) },
      { before: ({ fight, who }) => applyEffects(fight, who.friend, who.asleep, who.friend.sheet.attacks[0].onHit) },
    );
    expect(story).toMatch(/hero hits awake/);
  });

  test('a dazed hero does not give its one action to a trifle', () => {
    const powers = { dodge: { action: 'minor', use: 'encounter', effects: { modifier: { ac: 1 }, rounds: 1 } } };
    const story = (conditions) =>
      turn({ hero: hero([4, 3], { powers, conditions }) }, { orc: swordsman([5, 3]) }).story;
    expect(story([])).toMatch(/uses dodge.*hits orc/);
    expect(story(['dazed'])).toMatch(/^hero hits orc/);
  });

  test('first aid comes before a blow where it would bring a second wind', () => {
    const story = (surges) =>
      turn(
        { hero: hero([4, 3], { skills: { heal: 8 } }), friend: hero([3, 3], { surges }) },
        { orc: swordsman([5, 3], { hp: 400 }) },
        { before: ({ fight, who }) => loseHitPoints(fight, who.friend, 41) },
      ).story;
    expect(story(5)).toMatch(/urged to a second wind/);
    expect(story(0)).toMatch(/hits orc/);
  });

  test('the disabled do not strain themselves for a friend who is up', () => {
    const powers = { cure: { target: 'ally', range: '30 ft', effects: { heal: 20 } } };
    const { story } = turn(
      { hero: hero([0, 3], { powers, start_hp: 1, conditions: [] }), friend: hero([2, 3], { start_hp: 5 }) },
      { orc: swordsman([3, 3]) },
      { rules: '3.5e', before: ({ fight, who }) => loseHitPoints(fight, who.hero, 1) },
    );
    expect(story).toMatch(/uses cure/);
    expect(story).not.toMatch(/on friend/);
  });
});

describe('where a turn ends', () => {
  test('a fast flier does not overshoot those whom it would breathe on', () => {
    const breath = { bonus: 5, vs: 'ref', damage: '4d6', cone: 5, recharge: 5 };
    const dragon = swordsman([20, 3], { fly: 30, attacks: { sword, breath } });
    const { story } = turn({ hero: dragon }, { a: archer([10, 2]), b: archer([10, 3]), c: archer([10, 4]) });
    expect(story).toMatch(/catches 3 with breath/);
  });

  test('a monster that has cast from afar does not then walk up to be hit', () => {
    const hex = { ...bow, damage: '3d8', use: 'encounter' };
    const { who, story } = turn({ hero: swordsman([0, 3], { attacks: { sword, hex } }) }, { ann: swordsman([5, 3]) });
    expect(story).toMatch(/with hex/);
    expect(distance(who.hero.place, who.ann.place)).toBe(5);
  });

  test('a hero does not charge alone at enemies who are coming anyway', () => {
    const { who } = turn(
      { hero: hero([0, 3]), friend: archer([0, 4]) },
      { a: swordsman([10, 3]), b: swordsman([10, 4]) },
    );
    expect(xOf(who.hero.place)).toBe(0);
  });

  test('nor does it where the map has a narrow place off to one side', () => {
    const open = '.'.repeat(24);
    const grid = [`.#${open.slice(2)}`, open, open, open, open].join('\n');
    const orcs = { a: swordsman([10, 3]), b: swordsman([10, 4]) };
    expect(xOf(turn({ hero: hero([0, 3]), friend: archer([0, 4]) }, orcs, { grid }).who.hero.place)).toBe(0);
  });

  test('a monster steps over a fallen friend in a doorway', () => {
    const wall = '.......#........';
    const { story } = turn(
      { hero: swordsman([8, 1]), friend: swordsman([7, 1]) },
      { ann: swordsman([6, 1]) },
      {
        grid: [wall, '................', wall].join('\n'),
        rules: '3.5e',
        before: ({ fight, who }) => loseHitPoints(fight, who.friend, 42),
      },
    );
    expect(story).toMatch(/hits ann/);
  });

  test('a shooter backs off only to where it still has its shot', () => {
    const attacks = { bow: { ...bow, range: [6, 12] } };
    const { who } = turn({ hero: archer([8, 3], { attacks }) }, { orc: swordsman([12, 3]) });
    expect(distance(who.hero.place, who.orc.place)).toBeLessThanOrEqual(6);
  });

  test.each([
    [40, true],
    [15, false],
  ])('at a doorway, a friend with %i hit points is let through: %s', (start_hp, leaves) => {
    const wall = '.......#........';
    const grid = [wall, wall, wall, '................', wall, wall, wall].join('\n');
    const { who } = turn(
      { hero: hero([6, 3], { start_hp: 21, initiative: 20 }), friend: hero([4, 3], { start_hp, initiative: 10 }) },
      { a: swordsman([7, 3]), b: swordsman([9, 3]) },
      { grid },
    );
    expect(xOf(who.hero.place) !== 6 || yOf(who.hero.place) !== 3).toBe(leaves);
  });
});

test('the one at a door delays until just before its relief, so that no enemy slips in between', () => {
  const wall = '.......#........';
  const { lines } = playScripted(
    {
      rules: '4e',
      map: { grid: [wall, wall, wall, '................', wall, wall, wall].join('\n') },
      sides: sides(
        { ann: hero([6, 3], { start_hp: 21, initiative: 20 }), bob: hero([4, 3], { initiative: 0 }) },
        { orc: swordsman([7, 3], { initiative: 10, hp: 12 }), imp: swordsman([9, 3], { initiative: 10, hp: 3 }) },
      ),
    },
    { Initiative: 10, Attack: 12, Damage: 1, Healing: 1 },
  );
  expect(lines.join('; ')).toMatch(/^[^[]*ann delays.*ann steps.*bob moves from \[4, 3\] to \[6, 3\]/);
});

test('monsters who cannot get at a flier run, and do not stand to be shot', () => {
  const flier = { ...body, hero: true, fly: 8, flight: { hover: true }, at: [0, 3, 4], attacks: { bow } };
  const roundsWith = (more) =>
    resultOfScenario({
      rules: '4e',
      runs: 30,
      map: { grid: Array(7).fill('.'.repeat(16)).join('\n') },
      sides: sides({ flier }, { orc: { ...body, count: 4, at: [12, 3], attacks: { sword }, ...more } }),
    }).cells[0].metrics;
  const [orcs, zombies] = [roundsWith({}), roundsWith({ mindless: true })];
  expect([orcs.win.value, zombies.win.value]).toEqual([1, 1]);
  expect(orcs.rounds.high).toBeLessThan(zombies.rounds.low / 2);
});

test('a flier does not come down among the enemy to heal', () => {
  const powers = { touch: { target: 'ally', effects: { heal: 10 } } };
  const storyWith = (orcAt) =>
    turn(
      {
        hero: archer([4, 3, 3], { hero: true, fly: 8, flight: { hover: true }, powers }),
        friend: hero([6, 3], { surges: 0 }),
      },
      { a: swordsman([orcAt, 2]), b: swordsman([orcAt, 4]) },
      { before: ({ fight, who }) => loseHitPoints(fight, who.friend, 41) },
    ).story;
  expect(storyWith(23)).toMatch(/uses touch on friend/);
  expect(storyWith(7)).not.toMatch(/on friend/);
});
