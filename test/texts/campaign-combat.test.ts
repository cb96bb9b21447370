import { describe, expect, test } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { coupDeGrace } from '../../src/engine/rules/attack/coup-de-grace.js';
import { sunder } from '../../src/engine/rules/attack/sunder.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { bookRating } from '../../src/scenario/compile/book.js';
import { refusalOf } from '../scenario/support.js';
import { BLADE, bout, scene } from '../support/bout.js';
import { armOf, planOf } from '../support/scenario.js';
import { playScripted } from '../support/table.js';

const DUNYA = ['3.5e', 'dunya'];
const onMap = (grid, legend = {}) => ({ map: { grid: grid.join('\n'), legend } });
const FIELD = onMap(Array.from({ length: 5 }, () => '.'.repeat(16)));
const BOW = { ...BLADE, damage: '1d4', range: '100 ft' };

describe('attack.high_ground', () => {
  const step = onMap(['^.'], { '^': { elevation: '5 ft' } });
  test.each([
    ['3.5e', { 'attack.high_ground': 1 }],
    ['2e', { 'attack.high_ground': 1 }],
    ['4e', {}],
  ])('under %s it gives %j, and nothing from below', (rules, modifiers) => {
    const t = bout(rules, { a: { at: [0, 0] } }, { b: { at: [1, 0] } }, step);
    expect([t.modifiers('a', 'b'), t.modifiers('b', 'a')]).toEqual([modifiers, {}]);
  });

  test.each([
    ['medium', { 'attack.high_ground': 1 }],
    ['large', {}],
  ])('a rider has on someone %s %j', (size, modifiers) =>
    expect(bout('3.5e', { a: { mount: { use: 'warhorse' } } }, { b: { size } }).modifiers('a', 'b')).toEqual(modifiers),
  );
});

describe('condition.effects', () => {
  test.each([
    ['shaken', -2],
    ['frightened', -2],
    ['dazzled', -1],
    ['entangled', -2],
    ['prone', -4],
  ])('being %s spoils its own attacks by %i', (conditions, value) =>
    expect(bout('3.5e', { a: { conditions } }, { b: {} }).modifiers('a', 'b')).toEqual({ 'condition.effects': value }),
  );

  test('the blind, and whoever attacks the invisible, miss half the time', () =>
    expect(
      [
        bout('3.5e', { a: { conditions: 'blinded' } }, { b: {} }),
        bout('3.5e', { a: {} }, { b: { concealed: 'total' } }),
      ].map((t) => t.odds('a', 'b').hit),
    ).toEqual([0.275, 0.275]));

  test('the invisible attack at +2, against no Dexterity', () =>
    expect(bout('3.5e', { a: { concealed: 'total' } }, { b: { dex: 16 } }).modifiers('a', 'b')).toEqual({
      'concealment.effects': 5,
    }));
});

test('attack.touch ignores armour', () =>
  expect(
    bout('3.5e', { a: { attacks: { ray: { ...BLADE, touch: true } } } }, { b: { ac: 19, dex: 12 } }).modifiers(
      'a',
      'b',
    ),
  ).toEqual({ 'attack.touch': 8 }));

describe('attack.coup_de_grace', () => {
  const finish = (rules, b, script) => {
    const t = bout(rules, { a: {} }, { b: { conditions: 'helpless', ...b }, c: {} }, {}, script);
    beginTurn(t.fight, t.who.a, 7);
    coupDeGrace(t.fight, t.who.a, t.who.a.sheet.basic, t.who.b);
    return t.who.b.isDead ? 'dead' : t.who.b.hp;
  };
  test.each([
    ['3.5e', { fort: 5 }, { Save: 14, Attack: 1 }, 31],
    ['3.5e', { fort: 5 }, { Save: 13 }, 'dead'],
    [DUNYA, { fort: 5 }, { Save: 13 }, 'dead'],
    ['4e', { hp: 22 }, {}, 12],
    ['4e', { hp: 21 }, {}, 'dead'],
    ['4e', { hp: 21 }, { Attack: 2 }, 21],
    ['2e', { hp: 90 }, {}, 'dead'],
  ])('under %j, on %j with %j, it leaves %s', (rules, b, script, left) => expect(finish(rules, b, script)).toBe(left));

  test.each([
    ['steady', true],
    ['careless', false],
  ])('a %s fighter finishes the paralysed: %s', (style, does) =>
    expect(
      bout('3.5e', { a: { tactics: { style } } }, { b: { conditions: 'paralysed', fort: 0 } })
        .turn('a')
        .includes('coup de grace'),
    ).toBe(does),
  );

  test('in 3.5e it provokes', () =>
    expect(
      bout(
        '3.5e',
        { a: { at: [1, 1] } },
        { b: { at: [2, 1], conditions: 'paralysed', fort: 0 }, c: { at: [0, 1] } },
        FIELD,
      ).turn('a'),
    ).toMatch(/c gets an opportunity attack.*coup de grace/));
});

describe('attack.nonlethal', () => {
  const blow = (a, hp) => {
    const t = bout('3.5e', { a }, { b: { hp, ac: 5 } });
    t.turn('a');
    return [t.totals()[0], t.who.b.hp, t.who.b.subdual];
  };
  const fist = { attacks: { fist: { ...BLADE, group: 'unarmed' } } };
  test('a blade subdues at -4, once a blow might kill', () => {
    const a = { tactics: { blows: 'subdue' } };
    expect([blow(a, 11), blow(a, 10)]).toEqual([
      [12, 5, 0],
      [8, 10, 6],
    ]);
  });
  test('a fist subdues freely, and kills at -4', () =>
    expect([blow(fist, 40), blow({ ...fist, tactics: { blows: 'lethal' } }, 40)]).toEqual([
      [12, 40, 6],
      [8, 34, 0],
    ]));
  test('a side that subdues takes its enemy alive', () => {
    const { lines } = playScripted(
      scene('3.5e', { a: { tactics: { blows: 'subdue' } } }, { b: { hp: 20, attacks: {} } }),
      { Initiative: 10, Attack: 18, Damage: 8 },
    );
    expect(lines.filter((line) => /^b is (knocked|dying|dead|disabled)/.test(line))).toEqual(['b is knocked out']);
  });
});

describe('attack.opportunity', () => {
  const hurt = (rules, hp) =>
    bout(
      rules,
      {
        a: { at: [5, 2], hero: true, start_hp: hp, attacks: { blade: BLADE, bow: BOW } },
        friend: { at: [7, 2], hero: true, hp: 200 },
      },
      { b: { at: [6, 2], hp: 20, attacks: { pike: { ...BLADE, bonus: 8, reach: '5 ft' } } } },
      FIELD,
    );
  test('a badly hurt hero withdraws without provoking, and then shoots', () => {
    const t = hurt('3.5e', 5);
    const story = t.turn('a');
    expect([story.includes('a withdraws'), story.includes('opportunity')]).toEqual([true, false]);
    expect(t.turn('a')).toContain('with bow');
  });
  test.each([
    ['3.5e', 30],
    [['3.5e', { 'attack.opportunity.withdraw': false }], 5],
  ])('under %j at %i hit points it stands and fights', (rules, hp) =>
    expect(hurt(rules, hp).turn('a')).toContain('with blade'),
  );

  test('a 5-foot step leaves room for a full attack', () =>
    expect(bout('3.5e', { a: { at: [0, 0], base_attack: 6 } }, { b: { at: [2, 0] } }, FIELD).turn('a')).toMatch(
      /^a steps to .*full attack.*full attack/,
    ));
});

describe('turn.delay', () => {
  const opening = (rules) => {
    const scenario = scene(
      rules,
      { rogue: { at: [0, 1], sneak: '2d6' }, fighter: { at: [0, 2] } },
      { b: { at: [4, 2], feats: 'uncanny_dodge', hp: 11, attacks: {} } },
      FIELD,
    );
    const { lines } = playScripted(scenario, {
      'rogue.Initiative': 20,
      'fighter.Initiative': 10,
      'b.Initiative': 1,
      Attack: 15,
      Damage: 4,
      ExtraDamage: 1,
      Dying: 1,
      Confirm: 1,
    });
    return lines.filter((line) => / (delays|hits) /.test(line)).map((line) => line.split(' ').slice(0, 2).join(' '));
  };
  test('a rogue lets the fighter engage first', () =>
    expect(opening('3.5e')).toEqual(['rogue delays', 'fighter hits', 'rogue hits']));
  test('dunya bans it', () => expect(opening(DUNYA)[0]).toBe('rogue hits'));
});

describe('attack.iterative', () => {
  const round = (rules, a) => {
    const t = bout(rules, { a: { level: 11, base_attack: 11, ...a } }, { b: { hp: 200, ac: 1 } });
    t.turn('a');
    return [t.totals(), 200 - t.who.b.hp];
  };
  test.each([
    ['3.5e', { hero: true }, [12, 7, 2], 18],
    [DUNYA, { hero: true }, [12], 11],
    [DUNYA, {}, [12], 6],
    [DUNYA, { class_levels: 4 }, [12], 8],
    [DUNYA, { hero: true, attacks: { flurry: { ...BLADE, strikes: 2 } } }, [12, 12], 22],
    [
      DUNYA,
      {
        attacks: {
          blade: BLADE,
          dagger: BLADE,
          both: { routine: ['blade', { attack: 'blade', bonus: -5 }, 'dagger', { attack: 'dagger', bonus: -5 }] },
        },
      },
      [12, 12],
      12,
    ],
  ])('under %j, %j rolls %j for %i damage', (rules, a, totals, damage) =>
    expect(round(rules, a)).toEqual([totals, damage]),
  );
});

describe('attack.secondary', () => {
  test.each([
    ['3.5e', [], -5, [12, 12, 7]],
    [DUNYA, [], -5, [12, 12]],
    [DUNYA, 'multiattack', -2, [12, 12, 7]],
    [DUNYA, ['multiattack', 'improved_multiattack'], 0, [12, 12, 10]],
  ])('under %j with %j, a bite typed at %i makes the routine %j', (rules, feats, bonus, totals) => {
    const t = bout(
      rules,
      {
        a: {
          feats,
          attacks: {
            claw: BLADE,
            bite: { ...BLADE, bonus, secondary: true },
            maul: { routine: ['claw', 'claw', 'bite'] },
          },
        },
      },
      { b: {} },
    );
    t.attack('a', 'b', 'maul');
    expect(t.totals()).toEqual(totals);
  });
});

describe('move.squeeze', () => {
  const door = (rules) =>
    bout(
      rules,
      {
        a: { at: [0, 1], attacks: { blade: { ...BLADE, bonus: 12 } } },
        friend: { at: [1, 1], attacks: { blade: { ...BLADE, bonus: 12 } } },
      },
      { b: { at: [2, 1], hp: 300, attacks: { paw: { bonus: 9, damage: 1 } } } },
      onMap(['###', '...', '###']),
    );
  test('two allies share a square at -4 to attack and AC, until one falls', () => {
    const t = door(DUNYA);
    expect(t.turn('a')).toContain('squeezes in beside friend');
    t.attack('friend', 'b');
    t.attack('b', 'a');
    expect(t.totals()).toEqual([20, 20, 25]);
    t.who.friend.hp = 1;
    t.dice.load({ Dying: 1 });
    t.attack('b', 'friend');
    expect(t.who.a.conditions).toBe(0);
  });
  test('without the rule the second waits', () => expect(door('3.5e').turn('a')).not.toMatch(/squeezes|hits/));
});

describe('sunder.attempt and sunder.damage', () => {
  const smith = (damage, more) => ({
    weapon: {},
    feats: 'improved_sunder',
    attacks: { blade: { bonus: 0, damage } },
    ...more,
  });
  const strike = (t, mine = 15, theirs = 10) => {
    t.dice.load({ 'a.Check': mine, 'b.Check': theirs });
    beginTurn(t.fight, t.who.a, 7);
    sunder(t.fight, t.who.a, t.who.b);
    return t;
  };
  const answer = (t) => {
    t.events.length = 0;
    const before = t.who.a.hp;
    t.attack('b', 'a');
    return [t.totals()[0] - 12, before - t.who.a.hp];
  };

  test.each([
    [{}, {}, 7],
    [{ weapon: { kind: 'two_handed' } }, {}, 3],
    [{}, { weapon: { kind: 'light' } }, 3],
    [{ size: 'large' }, {}, 3],
    [{ feats: [] }, {}, 11],
  ])('%j against %j needs %i to beat a 10', (a, b, needed) =>
    expect(
      [needed - 1, needed].map(
        (roll) => strike(bout('3.5e', { a: smith(12, a) }, { b: { weapon: {}, ...b } }), roll).who.b.weaponDamage,
      ),
    ).toEqual([0, 2]),
  );

  test('it provokes without Improved Sunder', () =>
    expect(
      [[], 'improved_sunder'].map(
        (feats) => strike(bout('3.5e', { a: smith(12, { feats }) }, { b: { weapon: {} } })).who.a.hp,
      ),
    ).toEqual([34, 40]));

  test.each([
    [DUNYA, 4],
    ['3.5e', 0],
  ])('under %j a failure lets the defender deal %i, freely and once', (rules, damage) => {
    const t = strike(bout(rules, { a: smith(12) }, { b: smith(14, { feats: [] }) }), 1, 20);
    expect([t.who.a.weaponDamage, t.who.a.hp]).toEqual([damage, 40]);
  });

  test('a failed counter is not countered', () =>
    expect(
      strike(bout(DUNYA, { a: smith(12) }, { b: smith(14, { feats: [] }) }), [1, 20], [20, 1])
        .story()
        .match(/tries to sunder/g),
    ).toHaveLength(2));

  test.each([
    ['3.5e', 'journeyman', 14, [0, 6]],
    ['3.5e', 'journeyman', 15, [-4, 3]],
    ['hdd', 'journeyman', 90, [-2, 6]],
    [DUNYA, 'masterwork', 15, [-1, 6]],
    [DUNYA, 'apprentice', 15, [-4, 6]],
    [DUNYA, 'masterwork', 25, [-4, 3]],
  ])('under %j, %s work that takes %i is at %j', (rules, quality, damage, after) =>
    expect(
      answer(
        strike(
          bout(rules, { a: smith(damage, { ac: rules === 'hdd' ? 0 : 1, ref: 1 }) }, { b: { weapon: { quality } } }),
        ),
      ),
    ).toEqual(after),
  );

  test('after 0 hit points each blow eats hardness, so the next bites deeper', () => {
    const t = bout(DUNYA, { a: smith(12) }, { b: { weapon: { hp: 2 } } });
    expect([1, 2, 3, 4].map(() => strike(t).who.b.weaponDamage)).toEqual([2, 4, 8, 12]);
    expect(t.story()).toContain('is destroyed');
  });

  test.each([
    [{ hp: 200 }, true],
    [{ hp: 15 }, false],
    [{ hp: 200, weapon: { hardness: 30 } }, false],
  ])('against %j, tactics sunder: %s', (b, does) =>
    expect(
      bout('3.5e', { a: smith(16, { ac: 5 }) }, { b: smith(30, b) })
        .turn('a')
        .includes('tries to sunder'),
    ).toBe(does),
  );
});

describe('mixing packs', () => {
  const drop = (rules) => {
    const t = bout(rules, { a: {} }, { b: { hp: 6, hero: true } }, {}, { Dying: 2 });
    t.attack('a', 'b');
    return [t.who.b.health, t.turn('b').includes('death save')];
  };
  test("3.5e can borrow 4e's death saves, and says what gave way", () => {
    const rules = ['3.5e', { 'dying.death_saves': true }];
    expect([drop('3.5e'), drop(rules)]).toEqual([
      [Health.Disabled, false],
      [Health.Dying, true],
    ]);
    expect(planOf(scene(rules, { a: {} }, { b: {} })).notes.join()).toContain(
      'dying.countdown and dying.disabled of 3.5e are off',
    );
  });

  test.each([
    [['4e', 'dunya'], 'none to trade'],
    [['2e', 'hdd'], 'two bases'],
    [['3.5e', 'injury', { 'dying.death_saves': true }], 'both decide what happens at 0'],
    [['4e', { 'damage.armour': true }], 'here AC is the defence'],
    [['3.5e', { 'attack.roll.usual_defence': 'ref' }], 'a save bonus and no defence'],
  ])('%j is refused', (rules, reason) => expect(refusalOf(scene(rules, { a: {} }, { b: {} }))).toContain(reason));
});

test.each([
  [4, 1, 4, 'standard'],
  [4, 2, 6, 'hard'],
  [4, 8, 10, 'overwhelming'],
  [1, 2, 2, 'easy'],
])(
  'in 3.5e, rating %i times %i is encounter level %i: %s for four of level 4',
  async (level, count, rated, difficulty) => {
    const { THIRD } = await import('../../src/packs/3.5e/pack.js');
    const { program } = armOf(
      scene('3.5e', { a: { use: 'fighter', level: 4, count: 4 } }, { b: { use: 'brute', level, count } }),
    );
    expect(bookRating(THIRD, program)).toMatchObject({ level: rated, difficulty });
  },
);
