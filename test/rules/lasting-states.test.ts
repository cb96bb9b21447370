import { describe, expect, test } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { Action } from '../../src/engine/program/power.js';
import { tokensOf } from '../../src/study/replay/scene.js';
import { arena, OPEN } from '../support/arena.js';
import { bout } from '../support/bout.js';

const hex = (hit) => ({ automatic: true, range: '100 ft', provokes: false, hit });
const giving = (condition) => hex({ condition, rounds: 5 });
const blow = (damage, keys = {}) => ({ automatic: true, damage, ...keys });
const MAP = { map: { grid: OPEN.join('\n') } };

test('under 4e, the petrified resist 20 of all damage', () => {
  const attacks = { gaze: giving('petrified'), maul: blow(26), tap: blow(20, { type: 'fire' }) };
  const { attack, wound } = arena('4e', { hero: {} }, { eye: { attacks } });
  expect(wound('eye', 'hero', 'maul')).toBe(26);
  attack('eye', 'hero', 'gaze');
  expect([wound('eye', 'hero', 'maul'), wound('eye', 'hero', 'tap')]).toEqual([6, 0]);
});

test.each([
  ['dazed', 97],
  ['stunned', 100],
  ['petrified', 100],
])('a stance of one who is %s leaves its enemy at %i', (condition, hp) => {
  const wizard = {
    powers: { kindle: { effects: { stance: 'flame', until: 'encounter' } } },
    traits: { flame: { when: 'turn_end', in_stance: 'flame', effects: { damage: 3, on: 'enemy', range: 10 } } },
  };
  const { who, begin, use, attack, end } = arena('4e', { wizard }, { eye: { attacks: { gaze: giving(condition) } } });
  begin('wizard');
  use('wizard', 'kindle');
  attack('eye', 'wizard', 'gaze');
  end('wizard');
  expect(who.eye.hp).toBe(hp);
});

describe('a zone that harms those who enter it', () => {
  const zone = { radius: 3, when: ['enter'], effects: { damage: 7 } };
  const pulled = (x) => {
    const powers = { blaze: { effects: { zone, until: 'encounter' } } };
    const demon = { at: [0, 3], powers, attacks: { whip: hex({ pull: 2 }) } };
    const set = arena('4e', { hero: { at: [x, 3] } }, { demon }, { grid: OPEN });
    set.begin('demon');
    set.use('demon', 'blaze');
    set.attack('demon', 'hero', 'whip');
    return set;
  };

  test('harms one who is pulled in, and not one who is pulled about inside', () => {
    expect([pulled(4).who.hero.hp, pulled(3).who.hero.hp]).toEqual([93, 100]);
  });

  test('harms one who leaves and comes back', () => {
    const { who, attack, begin, end, walk } = pulled(3);
    end('demon');
    begin('hero');
    walk('hero', 'e e e');
    end('hero');
    const before = who.hero.hp;
    begin('demon');
    attack('demon', 'hero', 'whip');
    expect(before - who.hero.hp).toBe(7);
  });
});

describe('a potion', () => {
  const party = { fighter: { use: 'fighter', level: 3, at: [1, 1] }, friend: { hp: 10, hero: true, at: [0, 1] } };
  const brawl = (at) => {
    const orc = {
      at,
      attacks: { axe: { bonus: 30, damage: 12 }, dart: blow(11, { range: '100 ft', provokes: false }) },
    };
    const set = arena('3.5e', party, { orc }, { grid: OPEN });
    set.script({ Healing: 4 });
    set.turn('orc');
    return set;
  };

  test('provokes, and heals 1d8+1', () => {
    const { who, begin, use } = brawl([2, 1]);
    begin('fighter');
    use('fighter', 'potion');
    expect([who.fighter.maxHp - who.fighter.hp, who.fighter.actions & Action.Move]).toEqual([12 - 5, Action.Move]);
  });

  test('takes a full round to feed to the unconscious, from the same two', () => {
    const { who, attack, begin, use } = brawl([9, 1]);
    attack('orc', 'friend', 'dart');
    begin('fighter');
    use('fighter', 'feed_potion', 'friend');
    const { pool } = who.fighter.sheet.supports.find(({ name }) => name === 'potion');
    expect([who.friend.hp, who.fighter.actions & Action.FullRound, who.fighter.uses[pool]]).toEqual([4, 0, 1]);
  });

  test.each([
    [{ shares_with: 'none' }, /must name an earlier power/],
    [{ shares_with: 'sip', uses: 2 }, /none of its own/],
  ])('cannot be shared as %j', (keys, message) => {
    const powers = { sip: { uses: 1, effects: { heal: 1 } }, feed: { ...keys, effects: { heal: 1 } } };
    expect(() => arena('3.5e', { hero: { powers } }, { orc: {} })).toThrow(message);
  });
});

test.each(['heal', 'mass_heal'])('%s ends stunning and blindness, and not fear', (spell) => {
  const attacks = { word: hex(['stunned', 'blinded', 'shaken'].map((condition) => ({ condition, rounds: 5 }))) };
  const set = arena('3.5e', { cleric: { abilities: spell, caster_level: 17 }, hero: {} }, { demon: { attacks } });
  set.turn('hero');
  set.attack('demon', 'hero', 'word');
  set.begin('cleric');
  set.use('cleric', set.who.cleric.sheet.supports.find(({ spell }) => spell).name, 'hero');
  expect(set.conditions('hero')).toEqual(['shaken']);
  expect(set.fight.program.conditions.map(({ name }) => name)).not.toContain('dazzled');
});

describe('regenerators who are all down', () => {
  const troll = { hp: 20, regeneration: 5, regeneration_beaten_by: 'fire' };
  const torch = blow(1, { type: 'fire', if_target: 'unconscious' });
  const fates = (attacks, other = {}) => {
    const set = arena('3.5e', { hero: { attacks } }, { one: troll, two: { ...troll, ...other } });
    for (const name of ['one', 'two']) for (let count = 0; count < 4; count++) set.attack('hero', name, 'sword');
    set.turn('one');
    return [set.who.one.health, set.who.two.health];
  };
  const sword = { bonus: 30, damage: 10 };

  test('are finished off by anyone with fire', () => {
    expect(fates({ sword, torch })).toEqual([Health.Dead, Health.Dead]);
  });

  test.each([
    ['nobody has fire', { sword }, {}],
    ['the fire would run out', { sword, torch: { ...torch, uses: 1 } }, {}],
    ['one is about to wake', { sword, torch }, { hp: 36 }],
    ['they mend faster than they can be beaten', { sword, torch }, { hp: 10, regeneration: 15 }],
  ])('are left lying if %s', (_, attacks, other) => {
    expect(fates(attacks, other)[0]).toBe(Health.KnockedOut);
  });
});

test('an attack in passing is no better than a bite where its user cannot get away', () => {
  const flyby = { bonus: 0, damage: 5, move: { up_to: 10, by: 'fly', attack: 'in_passing' } };
  const serpent = { at: [5, 3], fly: 10, attacks: { bite: { bonus: 0, damage: 5, basic: true }, flyby } };
  const alone = bout('4e', { serpent }, { rogue: { at: [4, 3] } }, MAP);
  expect(alone.turn('serpent')).toMatch(/hits rogue with flyby.*draws off/);
  const beset = bout('4e', { serpent }, { rogue: { at: [4, 3] }, fighter: { at: [4, 4] } }, MAP);
  expect(beset.turn('serpent')).toMatch(/hits \w+ with bite/);
});

test('nothing is rolled for spawn until someone is slain', () => {
  const effects = { summon: 'spawn', from_the_slain: true, until: 'encounter', check: { bonus: 0, dc: 5 } };
  const wight = {
    attacks: { slam: blow(99) },
    traits: { raise: { when: 'turn_start', effects } },
    summons: { spawn: { hp: 5, ac: 10, fort: 0, ref: 0, will: 0, attacks: { slam: blow(1) } } },
  };
  const { turn, attack } = bout('3.5e', { one: { hp: 500 }, two: { hp: 500 }, prey: {} }, { wight });
  expect(turn('wight')).toMatch(/^wight hits/);
  attack('wight', 'prey');
  expect(turn('wight')).toMatch(/wight tries to use raise, and succeeds; wight summons/);
});

test('a flier that is killed simply falls', () => {
  const foes = { ghost: { at: [5, 3], fly: 10, flight: { hover: true } }, other: { at: [9, 3] } };
  const set = arena('4e', { hero: { at: [0, 3], attacks: { bow: blow(999, { range: 20 }) } } }, foes, { grid: OPEN });
  set.begin('ghost');
  set.fly('ghost', '+ +');
  set.attack('hero', 'ghost');
  expect(set.events.filter(({ rule }) => rule === 'flight.crash').map(({ text }) => text)).toEqual([
    'falls to the ground',
  ]);
  expect(set.spot('ghost')).toEqual([5, 3, 0]);
});

test('a summons is marked to be left out of a replay until it is called', () => {
  const imp = { hp: 5, ac: 10, fort: 10, ref: 10, will: 10, attacks: { claw: blow(1) } };
  const mage = { at: [0, 0], summons: { imp }, powers: { call: { effects: { summon: 'imp', until: 'encounter' } } } };
  const { fight, begin, use } = arena('4e', { mage }, { orc: { at: [9, 3] } }, { grid: OPEN });
  const unlisted = () => tokensOf(fight).filter(({ isUnsummoned }) => isUnsummoned).length;
  expect(unlisted()).toBe(1);
  begin('mage');
  use('mage', 'call');
  expect(unlisted()).toBe(0);
});
