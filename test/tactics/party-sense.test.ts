import { describe, expect, test } from 'vitest';
import { distance, place } from '../../src/engine/grid/geometry/place.js';
import { Condition } from '../../src/engine/program/condition.js';
import { Action } from '../../src/engine/program/power.js';
import { setCondition } from '../../src/engine/rules/effects/conditions.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { layZone, zoneHarmAt } from '../../src/engine/rules/effects/zones.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { beginTurn, endTurn } from '../../src/engine/rules/turn/turn.js';
import { RoundBit } from '../../src/engine/state/creature.js';
import { archer, bow, sword, swordsman, turn } from '../support/turns.js';

const hero = (at, more) => swordsman(at, { hero: true, ...more });
const alert = ({ fight, who }) => setCondition(fight, who.orc, Condition.FlatFooted, false);

describe('whom heroes go for', () => {
  test('one who is a little hurt, though another is a little easier to hit', () => {
    const story = (start_hp) =>
      turn(
        { hero: archer([0, 3], { hero: true }) },
        { easy: swordsman([12, 1], { ac: 12 }), hurt: swordsman([12, 5], { start_hp }) },
      ).story;
    expect(story(40)).toMatch(/hero hits easy/);
    expect(story(35)).toMatch(/hero hits hurt/);
  });

  test('one whose attack is an area, before its like who has one target', () => {
    const ray = { bonus: 5, vs: 'ref', damage: '1d8+3', range: 10 };
    const { story } = turn(
      { hero: archer([0, 3], { hero: true }) },
      {
        plain: archer([12, 1], { attacks: { ray } }),
        blaster: archer([12, 5], { attacks: { ray: { ...ray, burst: 1 } } }),
      },
    );
    expect(story).toMatch(/hero hits blaster/);
  });

  test('two arrows that together would drop an enemy beat one that might', () => {
    const attacks = { heavy: { ...bow, damage: '1d4+9' }, twin: { ...bow, damage: '1d4+4', strikes: 2 } };
    const { story } = turn(
      { hero: archer([0, 3], { hero: true, attacks }) },
      { orc: swordsman([12, 3], { start_hp: 12 }) },
    );
    // An action point buys a second attack, so only the first shows the choice.
    expect(story).toMatch(/^hero hits orc with twin/);
  });
});

describe('what is not worth a blow', () => {
  test('a marked archer does not shift away from one who would punish that, unless it has used its answer', () => {
    const traits = {
      cut: {
        when: 'enemy_shifts',
        if_target: 'marked_by_me',
        within: 1,
        immediate: true,
        effects: { attack: 'sword' },
      },
    };
    const attacks = { sword: { ...sword, damage: '2d8+9', hit: { condition: 'marked', until: 'encounter' } } };
    const story = (spent) =>
      turn(
        { hero: archer([4, 3], { attacks: { bow, knife: { ...sword, damage: '1d4' } } }) },
        { guard: swordsman([5, 3], { attacks, traits }) },
        {
          before: ({ fight, who }) => {
            applyEffects(fight, who.guard, who.hero, who.guard.sheet.attacks[0].onHit);
            who.guard.spentTraits = spent;
          },
        },
      ).story;
    expect(story(0)).toMatch(/^hero hits guard with knife/);
    expect(story(RoundBit.Immediate)).toMatch(/^hero steps.*with bow/);
  });

  test('one who would be cut down for standing up fights from the ground', () => {
    const story = (start_hp) =>
      turn(
        { hero: hero([4, 3], { start_hp, conditions: ['prone'] }) },
        { orc: swordsman([5, 3]) },
        { rules: '3.5e', before: alert },
      ).story;
    expect(story(40)).toMatch(/stands up/);
    expect(story(4)).toMatch(/^hero (hits|misses) orc/);
  });

  test('the disabled step clear before they drink', () => {
    const powers = { potion: { provokes: true, uses: 1, effects: { heal: 20 } } };
    const { story } = turn(
      { hero: hero([4, 3], { powers, start_hp: 1 }), friend: hero([0, 0]) },
      { orc: swordsman([5, 3]) },
      { rules: '3.5e', before: (set) => alert(set) ?? loseHitPoints(set.fight, set.who.hero, 1) },
    );
    expect(story).toMatch(/^hero steps.*uses potion/);
    expect(story).not.toMatch(/opportunity/);
  });

  test('a stock hero does not give its turn to pouring a potion into a friend who is awake', () => {
    const story = (lost) =>
      turn(
        { hero: { use: 'fighter', level: 10, at: [0, 3] }, friend: hero([1, 3]) },
        { orc: swordsman([20, 3], { hp: 400 }) },
        { rules: '3.5e', before: ({ fight, who }) => loseHitPoints(fight, who.friend, lost) },
      ).story;
    expect(story(38)).not.toMatch(/potion/);
    expect(story(46)).toMatch(/feed_potion on friend/);
  });

  test('a second wind waits while a friend could still rouse it', () => {
    const story = (others) =>
      turn({ hero: hero([4, 3], { surges: 5, start_hp: 4 }), ...others }, { orc: swordsman([5, 3], { hp: 200 }) })
        .story;
    expect(story({})).toMatch(/uses second wind/);
    expect(story({ friend: hero([3, 3]) })).toMatch(/^hero hits orc(?!.*second wind)/);
  });
});

describe('where heroes close to', () => {
  test('away from a friend, when an enemy has a burst', () => {
    const ray = { bonus: 5, vs: 'ref', damage: '2d8+6', range: 10 };
    const apart = (more) => {
      const { who } = turn(
        {
          hero: hero([4, 3], { attacks: { sword, smite: { ...sword, damage: '3d8', use: 'encounter' } } }),
          friend: archer([5, 3], { hero: true }),
        },
        { orc: swordsman([8, 3]), mage: archer([22, 3], { attacks: { ray: { ...ray, ...more } } }) },
      );
      return distance(who.hero.place, who.friend.place);
    };
    expect([apart({}), apart({ burst: 1 })]).toEqual([2, 3]);
  });

  // In the first rounds even the unhurt let a swordsman come to them.
  test.each([0, 5])("at death's door in round %i, to an archer but not to a swordsman", (round) => {
    const javelin = { ...bow, damage: '1d8+1' };
    const story = (foe) =>
      turn(
        { hero: hero([4, 3], { start_hp: 4, surges: 0, attacks: { sword, javelin } }) },
        { foe },
        { before: ({ fight }) => Object.assign(fight, { round }) },
      ).story;
    expect(story(archer([8, 3]))).toMatch(/^hero charges foe.*with sword/);
    expect(story(swordsman([8, 3]))).toMatch(/^hero hits foe with javelin(?!.*moves)/);
  });
});

describe('a harmful zone', () => {
  const cloud = {
    automatic: true,
    burst: 1,
    range: 20,
    effects: { zone: { radius: 1, effects: { damage: 10 } }, until: 'encounter' },
  };
  const layOn = (victim) => (set) => {
    set.fight.aim = set.who[victim].place;
    applyEffects(set.fight, set.who.mage, set.who[victim], set.who.mage.sheet.attacks[0].effects);
  };

  test('is left by one who is in the middle of it', () => {
    const { fight, who, story } = turn(
      { hero: archer([4, 3]) },
      { mage: archer([20, 3], { attacks: { cloud } }) },
      { before: layOn('hero') },
    );
    expect(story).toMatch(/takes 10 damage/);
    expect(zoneHarmAt(fight, who.hero, who.hero.place)).toBe(0);
  });

  describe('that lies between a swordsman and its enemy', () => {
    const approach = (grid) =>
      turn(
        { hero: swordsman([0, 1]) },
        { mage: archer([6, 1], { attacks: { cloud } }) },
        {
          grid: grid.join('\n'),
          before: ({ fight, who: { mage } }) =>
            layZone(fight, mage, mage, mage.sheet.attacks[0].effects[0], place(3, 1, 0, 1)),
        },
      ).story;

    test('is walked through when that is the only way', () => {
      expect(approach(['########', '........', '########'])).toMatch(/takes 10 damage.*hero hits mage/);
    });

    test('is walked round when there is room', () => {
      const story = approach(Array(5).fill('........'));
      expect(story).toMatch(/hero moves/);
      expect(story).not.toMatch(/takes 10 damage/);
    });
  });

  test('is edged out of by one who is held in melee there', () => {
    const foes = { mage: archer([20, 3], { attacks: { cloud } }), guard: swordsman([5, 3], { hp: 400 }) };
    const { story } = turn({ hero: swordsman([4, 3]) }, foes, { before: layOn('hero') });
    expect(story).toMatch(/hits guard.*hero steps/);
    expect(story).not.toMatch(/opportunity/);
  });
});

test('ability damage is cured once the score is nearly gone, and not for a point or two', () => {
  const powers = { mend: { target: 'ally', uses: 1, effects: { end: 'ability_damage' } } };
  const story = (lost) =>
    turn(
      { hero: hero([4, 3], { powers }), friend: hero([3, 3], { str: 14 }) },
      { orc: swordsman([5, 3], { hp: 200 }) },
      { rules: '3.5e', before: ({ who }) => who.friend.drained.fill(lost, 0, 1) },
    ).story;
  expect(story(2)).not.toMatch(/mend/);
  expect(story(12)).toMatch(/uses mend on friend/);
});

test('one who runs up behind a file of its friends stops beside them', () => {
  const file = Object.fromEntries([2, 3, 4, 5, 6].map((x) => [`friend${x}`, swordsman([x + 6, 3])]));
  const { who } = turn({ hero: swordsman([0, 3]), ...file }, { orc: swordsman([23, 3]) });
  expect(distance(who.hero.place, who.orc.place)).toBe(11);
});

test('with no map, a zone harms one who can move once, and one who cannot in every turn', () => {
  const cloud = {
    automatic: true,
    range: 20,
    effects: { zone: { radius: 1, effects: { damage: 10 } }, until: 'encounter' },
  };
  const hpAfterThreeTurns = (speed) => {
    const { fight, who } = turn(
      { hero: swordsman(undefined, { speed }) },
      { mage: archer(undefined, { hp: 400, attacks: { cloud } }) },
      {
        grid: null,
        before: (set) => applyEffects(set.fight, set.who.mage, set.who.hero, set.who.mage.sheet.attacks[0].effects),
      },
    );
    for (let turns = 1; turns < 3; turns++) {
      endTurn(fight, who.hero);
      beginTurn(fight, who.hero, Action.All);
    }
    return who.hero.hp;
  };
  expect([hpAfterThreeTurns(6), hpAfterThreeTurns(0)]).toEqual([30, 10]);
});

test('a cure that would not see a friend through one blow is not worth an attack', () => {
  const maul = { bonus: 9, damage: '2d8+9' };
  const story = (heal) =>
    turn(
      {
        hero: hero([4, 3], { powers: { touch: { target: 'ally', effects: { heal } } } }),
        friend: hero([3, 3], { start_hp: 4, attacks: { maul } }),
        other: hero([0, 0]),
        another: hero([0, 6]),
      },
      { orc: swordsman([5, 3], { hp: 400, attacks: { maul } }) },
    ).story;
  expect(story(4)).not.toMatch(/touch/);
  expect(story(30)).toMatch(/uses touch on friend/);
});

test('Constitution damage that a rage hides is still worth curing', () => {
  const powers = { mend: { target: 'ally', uses: 1, effects: { end: 'ability_damage' } } };
  const rage = { effects: [{ con_boost: 8, until: 'encounter' }, { con_damage: 8 }] };
  const { story } = turn(
    { hero: hero([4, 3], { powers }), friend: hero([3, 3], { con: 10, powers: { rage } }) },
    { orc: swordsman([5, 3], { hp: 200 }) },
    {
      rules: '3.5e',
      before: ({ fight, who: { friend } }) =>
        applyEffects(fight, friend, friend, friend.sheet.supports.find(({ name }) => name === 'rage').effects),
    },
  );
  expect(story).toMatch(/uses mend on friend/);
});
