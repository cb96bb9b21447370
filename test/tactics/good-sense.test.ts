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

describe('the helpless', () => {
  const lull = (more) => ({
    bonus: 0,
    damage: '1',
    range: '100 ft',
    use: 'daily',
    hit: { condition: 'paralysed', ...more },
  });
  const story = (effect, us, them) =>
    turn({ ...us, mage: hero([0, 0], { attacks: { sword, lull: effect } }) }, them, {
      rules: '3.5e',
      before: ({ fight, who }) => applyEffects(fight, who.mage, who.held, who.mage.sheet.attacks[1].onHit),
    }).story;
  const held = swordsman([5, 3], { hp: 20 });
  const awake = swordsman([3, 3], { hp: 12 });

  test('one who will stay so is left until the others are down', () => {
    const us = { hero: hero([4, 3]) };
    expect(story(lull({ rounds: 10 }), us, { held, awake })).toMatch(/hero hits awake/);
    expect(story(lull({ rounds: 2 }), us, { held, awake })).toMatch(/coup de grace at held/);
    expect(story(lull({ rounds: 10 }), us, { held })).toMatch(/coup de grace at held/);
  });

  test('a hireling does not wake a sleeper whom a hero could finish', () => {
    const sleep = lull({ condition: 'asleep', rounds: 10, or_until: 'damaged' });
    expect(story(sleep, { hero: hero([4, 3]) }, { held })).toMatch(/held/);
    expect(story(sleep, { hero: swordsman([4, 3]) }, { held })).not.toMatch(/held/);
  });
});

test('a hold goes on the enemy whom a friend can finish before it saves', () => {
  const hit = { condition: 'paralysed', until: 'save_ends' };
  const hold = { save_dc: 30, vs: 'will', range: '100 ft', use: 'encounter', hit };
  const story = (first, second) =>
    turn(
      {
        hero: hero([0, 3], { initiative: 9, attacks: { bow: { ...bow, range: '100 ft' }, hold } }),
        north: hero([10, 0], { initiative: first }),
        south: hero([10, 6], { initiative: second }),
      },
      { a: swordsman([11, 0], { initiative: 4 }), b: swordsman([11, 6], { initiative: 4 }) },
      { rules: '3.5e', before: ({ fight, who }) => (fight.slot = [...fight.order].indexOf(who.hero.index)) },
    ).story;
  expect(story(6, 1)).toMatch(/a fails against hold/);
  expect(story(1, 6)).toMatch(/b fails against hold/);
});

test('a healer keeps a slot for a cure, where a caster with no cure spends it', () => {
  const slot = { spell: true, spell_level: 1 };
  const kit = {
    slots: [2],
    attacks: { sword, ray: { ...slot, bonus: 5, damage: '1d8+7', range: '60 ft' } },
    powers: { cure: { ...slot, target: 'ally', effects: { heal: 30 } } },
    skills: { concentration: 30 },
  };
  const story = (hp) => turn({ hero: hero([4, 3], kit) }, { orc: swordsman([5, 3], { hp }) }, { rules: '3.5e' }).story;
  expect(story(400)).toMatch(/with sword/);
  expect(story(400)).not.toMatch(/with ray/);
  expect(
    turn({ hero: hero([4, 3], { ...kit, powers: {} }) }, { orc: swordsman([5, 3], { hp: 400 }) }, { rules: '3.5e' })
      .story,
  ).toMatch(/with ray/);
});

test('a healer in melee steps to its patient, and draws no blow', () => {
  const powers = { cure: { target: 'ally', uses: 4, effects: { heal: 20 } } };
  const { story } = turn(
    { hero: hero([4, 3], { powers }), friend: hero([6, 4], { start_hp: 3 }) },
    { ogre: swordsman([5, 3], { hp: 300 }) },
    { rules: '3.5e', before: ({ fight, who }) => setCondition(fight, who.ogre, Condition.FlatFooted, false) },
  );
  expect(story).toMatch(/^hero steps.*uses cure on friend/);
  expect(story).not.toMatch(/opportunity/);
});

test('a hero who has spent its move strikes from the ground, and does not give up its blow to stand', () => {
  const powers = { brace: { action: 'move', uses: 1, effects: { temporary_hp: 10 } } };
  const { story } = turn(
    { hero: hero([4, 3], { powers }) },
    { orc: swordsman([5, 3]) },
    { before: ({ fight, who }) => setCondition(fight, who.hero, Condition.Prone, true) },
  );
  expect(story).toMatch(/^hero uses brace; [^;]*; hero hits orc/);
});

describe('areas and crowds', () => {
  const sweep = { ...sword, damage: '1d8+4', burst: 1, use: 'encounter' };

  test('a swordsman walks in between two enemies to sweep them both', () => {
    const them = { a: swordsman([8, 2]), b: swordsman([8, 4]) };
    expect(turn({ hero: hero([4, 0], { attacks: { sword, sweep } }) }, them).story).toMatch(/catches 2 with sweep/);
  });

  test('a monster keeps its blast from one hero, and looses it on two', () => {
    const blast = { ...sword, damage: '1d8+5', burst: 1, range: 10, use: 'encounter' };
    const story = (at) =>
      turn({ hero: archer([0, 3], { attacks: { bow, blast } }) }, { a: hero([9, 3]), b: hero(at) }).story;
    expect(story([9, 4])).toMatch(/catches 2 with blast/);
    expect(story([20, 3])).not.toMatch(/blast/);
  });

  test('a monster with wits keeps apart from its friends while an enemy has an area', () => {
    const blast = { ...sword, damage: '4d8', burst: 2, range: 10 };
    const apart = (attacks) => {
      const { who } = turn(
        { hero: swordsman([7, 6]), friend: archer([6, 3]) },
        { orc: hero([8, 3]), mage: archer([23, 3], { hero: true, attacks }) },
      );
      return distance(who.hero.place, who.friend.place);
    };
    expect(apart({ bow })).toBeLessThan(3);
    expect(apart({ bow, blast })).toBe(3);
  });
});
