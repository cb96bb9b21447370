import { describe, expect, test } from 'vitest';
import { distance } from '../../src/engine/grid/geometry/place.js';
import { Condition } from '../../src/engine/program/condition.js';
import { setCondition } from '../../src/engine/rules/effects/conditions.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { coupWorth } from '../../src/engine/tactics/options/attacks/finishing.js';
import { hasWaitedInVain } from '../../src/engine/tactics/policies/giving-up.js';
import { archer, bow, sword, swordsman, turn } from '../support/turns.js';

const hero = (at, more) => swordsman(at, { hero: true, ...more });

describe('what is not spent in vain', () => {
  const minion = (at) => swordsman(at, { rank: 'minion', hp: 1, attacks: { sword: { ...sword, damage: '12' } } });

  test('an action point goes on the chief, though a minion is in range too', () => {
    const { story } = turn(
      { hero: archer([0, 3], { hero: true, action_points: 1 }) },
      { first: minion([12, 1]), second: minion([12, 5]), chief: swordsman([14, 3], { hp: 200 }) },
    );
    expect(story).toMatch(/hits first.*action point; hero hits chief/);
  });

  test('a blast is kept from a lone minion, whatever else it does, and loosed on two', () => {
    const cheer = { modifier: { attack: 2 }, on: 'allies', range: 10, until: 'encounter' };
    const blast = { bonus: 5, vs: 'ref', damage: '1d6', blast: 3, use: 'encounter', effects: cheer };
    const story = (more) =>
      turn(
        { hero: hero([4, 3], { attacks: { sword, blast } }), friend: hero([0, 0]) },
        { rat: minion([5, 3]), chief: swordsman([23, 3], { hp: 90 }), ...more },
      ).story;
    expect(story({})).not.toMatch(/blast/);
    expect(story({ other: minion([6, 3]) })).toMatch(/catches 2 with blast/);
  });

  describe.each([
    ['a close blast', { blast: 3 }, {}],
    ['a blast at range', { blast: 3, range: 10 }, {}],
    ['a blast with no map', { blast: 1 }, { grid: null }],
  ])('%s', (_, shape, setting) => {
    const story = (damage, near) => {
      const at = (square) => (setting.grid === null ? undefined : square);
      const blast = { bonus: 10, vs: 'ref', damage, type: 'fire', use: 'encounter', ...shape };
      const us = { hero: hero(at([4, 3]), { attacks: { sword: { ...sword, damage: '4', bonus: -2 }, blast } }) };
      const chief = swordsman(at([23, 3]), { hp: 900, immune: ['fire'] });
      return turn(us, { near: { ...near, at: at([5, 3]) }, chief }, setting).story;
    };

    test('is kept from a lone minion, but finishes a wounded enemy', () => {
      expect(story('2', minion())).not.toMatch(/blast/);
      expect(story('2', swordsman([], { start_hp: 1 }))).toMatch(/with blast/);
    });

    test('is kept while nearly all of its damage would be wasted', () => {
      expect(story('4', swordsman([], { hp: 2 }))).toMatch(/with blast/);
      expect(story('300', swordsman([], { hp: 2 }))).not.toMatch(/blast/);
    });
  });

  test('what an area does for its user counts once, however many it catches', () => {
    const them = { a: swordsman([5, 2]), b: swordsman([5, 3]), c: swordsman([5, 4]), d: swordsman([3, 3]) };
    const story = (temporary_hp) => {
      const burst = { bonus: 5, vs: 'ref', damage: '1', burst: 1, effects: { temporary_hp, on: 'self' } };
      return turn({ hero: hero([4, 3], { attacks: { sword: { ...sword, damage: '3d8+4' }, burst } }) }, them).story;
    };
    expect(story(8)).toMatch(/^hero hits . with sword/);
    expect(story(80)).toMatch(/^hero catches 4 with burst/);
  });

  test('an arrow is not spent on one whom a fire will drop before it acts', () => {
    const torch = { ...sword, damage: '1', hit: { ongoing: 5, until: 'save_ends' } };
    const story = (start_hp) =>
      turn(
        { hero: archer([0, 3], { hero: true, attacks: { bow, torch } }) },
        { burning: swordsman([12, 1], { start_hp }), whole: swordsman([12, 5]) },
        { before: ({ fight, who }) => applyEffects(fight, who.hero, who.burning, who.hero.sheet.attacks[1].onHit) },
      ).story;
    expect(story(6)).toMatch(/hero hits burning/);
    expect(story(5)).toMatch(/hero hits whole/);
  });
});

describe('care of friends', () => {
  test('a large cure comes before its patient is bloodied, if none of it would be lost', () => {
    const story = (start_hp) =>
      turn(
        {
          hero: hero([4, 3], {
            attacks: { sword: { ...sword, damage: '1' } },
            powers: { cure: { target: 'ally', uses: 4, effects: { heal: 15 } } },
          }),
          friend: hero([4, 4], { start_hp }),
        },
        { ogre: swordsman([5, 4], { hp: 300, attacks: { sword: { bonus: 12, damage: '3d8+8' } } }) },
        { rules: '3.5e' },
      ).story;
    expect(story(24)).toMatch(/uses cure on friend/);
    expect(story(32)).not.toMatch(/cure/);
  });

  test('the disabled do not drop for the sake of a boon', () => {
    const powers = { haste: { uses: 1, effects: { modifier: { attack: 4, ac: 4 }, until: 'encounter' } } };
    const story = (lost) =>
      turn(
        { hero: hero([4, 3], { powers, start_hp: 1 }), friend: hero([0, 0]) },
        { orc: swordsman([22, 3], { hp: 300 }) },
        { rules: '3.5e', before: ({ fight, who }) => loseHitPoints(fight, who.hero, lost) },
      ).story;
    expect(story(0)).toMatch(/uses haste/);
    expect(story(1)).not.toMatch(/haste/);
  });

  test('one whose first aid has failed stays by the dying, and does not set off for a far enemy', () => {
    const { story } = turn(
      { hero: hero([4, 3]), friend: hero([3, 3]) },
      { sniper: archer([23, 3], { attacks: { bow: { ...bow, range: '100 ft' } } }) },
      { rules: '3.5e', before: ({ fight, who }) => loseHitPoints(fight, who.friend, 48) },
    );
    expect(story).toMatch(/first aid.*fails/);
    expect(story).not.toMatch(/hero moves/);
  });

  test('one who is badly hurt steps back behind a sturdy friend, and one who is fit stays', () => {
    const apart = (start_hp) => {
      const { who } = turn(
        { hero: hero([4, 3], { start_hp, surges: 0 }), friend: hero([4, 4]) },
        { ogre: swordsman([5, 3], { hp: 300, attacks: { sword: { bonus: 12, damage: '3d8+8' } } }) },
      );
      return distance(who.hero.place, who.ogre.place);
    };
    expect([apart(40), apart(8)]).toEqual([1, 2]);
  });

  test('the bloodied do not run through blows to plug a door', () => {
    const grid = ['.......#....', '.......#....', '............', '.......#....', '.......#....'].join('\n');
    const story = (start_hp) =>
      turn(
        { hero: hero([3, 2], { start_hp, surges: 0 }) },
        { inside: swordsman([2, 2]), a: swordsman([11, 1]), b: swordsman([11, 3]) },
        { grid, before: ({ fight, who }) => setCondition(fight, who.inside, Condition.FlatFooted, false) },
      ).story;
    expect(story(40)).toMatch(/opportunity.*to \[6, 2\]/);
    expect(story(18)).not.toMatch(/opportunity/);
  });
});

test('a rider gives a coup de grace, and its horse does not', () => {
  const { fight, who, tactician } = turn(
    { hero: hero([0, 0], { mount: { use: 'warhorse' } }) },
    { orc: swordsman([22, 3]) },
    { rules: '3.5e' },
  );
  setCondition(fight, who.orc, Condition.Paralysed, true);
  expect(coupWorth(tactician.planner, who.hero, who.orc)).toBeGreaterThan(0);
  expect(coupWorth(tactician.planner, who.hero.mount, who.orc)).toBe(0);
});

test('a monster that cannot strike back runs after three rounds, once it has lost a quarter of its hit points', () => {
  const { fight, who } = turn({ hero: archer([0, 3], { hero: true }) }, { orc: swordsman([12, 3]) });
  const runs = (round, hp) => {
    fight.round = fight.lastHarmRound = who.orc.attackedRound + round;
    who.orc.hp = hp;
    return hasWaitedInVain(fight, who.orc);
  };
  expect([runs(3, 30), runs(4, 31), runs(4, 30)]).toEqual([false, false, true]);
});
