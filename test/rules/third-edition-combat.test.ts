import { describe, expect, test } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { ABILITIES } from '../../src/packs/3.5e/abilities.js';
import { BLADE, bout } from '../support/bout.js';
import { resultOfScenario } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

const SAVES = { fort: 0, ref: 0, will: 0 };
const plain = (creatures) =>
  Object.fromEntries(Object.entries(creatures).map(([name, one]) => [name, { ...SAVES, ...one }]));
const set = (us, them, more, script) => bout('3.5e', plain(us), plain(them), more, script);
const open = { map: { grid: Array(7).fill('.'.repeat(20)).join('\n') } };
const BOW = { ...BLADE, range: '100 ft' };

test('every ability of the catalogue compiles', () => {
  const block = {
    hp: 30,
    ac: 15,
    ...SAVES,
    con: 12,
    level: 9,
    cha: 18,
    attacks: { bite: { ...BLADE, hit: { grab: true } } },
  };
  const parts = Object.keys(ABILITIES).map((abilities) => ({
    sides: { us: { creatures: { one: { ...block, hero: true, abilities } } }, them: { creatures: { other: block } } },
  }));
  expect(parts.length).toBeGreaterThan(200);
  for (const part of parts)
    expect(planOf({ rules: '3.5e', ...open, ...part, map: { grid: 'A..B' } }).notes).toEqual([]);
});

describe('attacks', () => {
  test('concealment stops a sneak attack', () => {
    const rogue = { sneak: '10d6', attacks: { knife: { bonus: 30, damage: 1 } } };
    const mean = (concealed) =>
      set({ rogue }, { guard: { concealed, conditions: 'stunned' } }).odds('rogue', 'guard').damage;
    expect(mean('none')).toBeGreaterThan(30);
    expect(mean('partial')).toBeCloseTo(0.95 * 0.8 * 1.05, 2);
  });

  test('a shot into a melee is at -4, without Precise Shot', () => {
    const penalty = (feats) =>
      set(
        { archer: { at: [0, 3], feats, attacks: { bow: BOW } }, friend: { at: [6, 3] } },
        { ogre: { at: [5, 3] } },
        open,
      ).modifiers('archer', 'ogre')['attack.range'];
    expect([penalty([]), penalty(['precise_shot'])]).toEqual([-4, undefined]);
  });

  test('a rider whose mount has moved makes one blow', () => {
    const knight = { at: [0, 2], base_attack: 11, mount: { use: 'warhorse' } };
    const blows = (at) =>
      set(
        { knight },
        { ogre: { at, hp: 500 } },
        { map: { grid: open.map.grid.replace(/^(.{4})./gm, '$1,'), legend: { ',': { terrain: 'difficult' } } } },
      )
        .turn('knight')
        .match(/knight (hits|misses)/g);
    expect([blows([2, 2]).length, blows([8, 2]).length]).toEqual([3, 1]);
  });

  test('whoever has subdual damage equal to its hit points is staggered, and makes one blow', () => {
    const { attack, turn, who } = set(
      { boxer: { hp: 10, base_attack: 11 } },
      { thug: { hp: 90, attacks: { sap: { automatic: true, damage: 10, nonlethal: true } } } },
    );
    attack('thug', 'boxer');
    expect(who.boxer.health).toBe(Health.Staggered);
    expect(turn('boxer').match(/boxer (hits|misses)/g)).toHaveLength(1);
  });

  test('a weapon with no type is still a weapon', () => {
    const mean = (more) => set({ a: {} }, { b: more }).odds('a', 'b').damage;
    expect(mean({ immune: ['bludgeoning', 'piercing', 'slashing'] })).toBe(0);
    expect(mean({ immune: ['piercing', 'slashing'] })).toBe(mean({}));
  });

  test('Power Attack trades more against worse armour, and Cleave follows a kill', () => {
    const fighter = {
      base_attack: 5,
      abilities: ['power_attack', 'cleave'],
      attacks: { blade: { ...BLADE, bonus: 8 } },
    };
    const { modifiers, turn } = set({ fighter }, { soft: { ac: 10, hp: 3 }, hard: { ac: 20 } });
    expect([modifiers('fighter', 'soft')['turn.actions'], modifiers('fighter', 'hard')['turn.actions']]).toEqual([
      -3,
      undefined,
    ]);
    expect(turn('fighter')).toMatch(/hits soft.*fighter hits hard/);
  });

  test('a lance doubles the damage of a mounted charge', () => {
    const knight = (abilities) => ({ at: [0, 2], abilities, mount: { use: 'warhorse' } });
    const left = (abilities) => {
      const { turn, who } = set({ knight: knight(abilities) }, { ogre: { at: [16, 2] } }, open);
      turn('knight');
      return who.ogre.hp;
    };
    expect([left([]), left(['lance'])]).toEqual([34, 28]);
  });

  test.each([
    ['improved_trip', /ogre (is knocked|falls) prone/],
    ['improved_overrun', /ogre (is knocked|falls) prone/],
    ['improved_disarm', /ogre gains disarmed/],
    ['improved_grapple', /ogre gains grappled/],
  ])('%s is used where it does more than a blow', (abilities, words) => {
    const monk = { at: [3, 3], str: 30, base_attack: 4, abilities, attacks: { blade: { bonus: 0, damage: 1 } } };
    const ogre = { at: [4, 3], tags: 'giant', attacks: { club: { bonus: 20, damage: 40 } } };
    expect(set({ monk }, { ogre }, open).turn('monk')).toMatch(words);
  });

  test('a bull rush is used to put an enemy over an edge', () => {
    const map = { grid: '...v\n...v\n...v', legend: { v: { elevation: '-60 ft' } } };
    const { turn } = set(
      { hero: { at: [1, 1], str: 18, abilities: 'improved_bull_rush' } },
      { ogre: { at: [2, 1] } },
      { map },
      { Fall: 1 },
    );
    expect(turn('hero')).toMatch(/bull_rush.*ogre falls/);
  });
});

describe('a grapple', () => {
  const worm = { at: [3, 3], grapple: 20, attacks: { bite: { bonus: 20, damage: 5, hit: { grab: true } } } };
  const held = (mage) => {
    const all = set({ mage: { at: [4, 3], ...mage }, friend: { at: [2, 3] } }, { worm }, open);
    all.attack('worm', 'mage');
    return all;
  };

  test('whoever is held neither casts nor shoots', () => {
    const attacks = { bolt: { automatic: true, damage: 30, range: '50 ft', spell: true }, bow: BOW };
    expect(held({ attacks }).turn('mage')).toMatch(/^mage tries to escape worm, and fails$/);
  });

  test('one mouth holds one, and squeezes by a grapple check', () => {
    const { attack, turn, who } = held({});
    attack('worm', 'friend');
    expect(who.friend.hp).toBe(40);
    expect(turn('worm')).toMatch(/worm tries to squeeze mage, and succeeds.*mage is at 30/);
  });
});

describe('casting and moving in a melee', () => {
  const caster = (concentration) => ({
    at: [0, 0],
    speed: 0,
    skills: { concentration },
    attacks: { bolt: { automatic: true, damage: 9, range: '50 ft', spell: true, spell_level: 2 } },
  });
  const story = (concentration, Check) =>
    set({ mage: caster(concentration) }, { orc: { at: [1, 1] } }, open, { Check }).turn('mage');

  test('a practised caster casts defensively at DC 15 and the level, and may lose the spell', () => {
    expect(story(10, 7)).toMatch(/^mage tries to cast defensively, and succeeds; mage hits orc/);
    expect(story(10, 6)).toBe('mage tries to cast defensively, and fails');
  });

  test('a poor one takes the blow, and keeps the spell at DC 10, the damage and the level', () => {
    expect(story(0, 18)).toMatch(/opportunity.*keep its spell, and succeeds; mage hits orc/);
    expect(story(0, 17)).toMatch(/keep its spell, and fails$/);
  });

  test('a tumbler slips past', () => {
    const map = { grid: '......\n######' };
    const run = (skills) => {
      const all = set({ rogue: { at: [1, 0], skills, conditions: 'frightened' } }, { orc: { at: [0, 0] } }, { map });
      return all.turn('rogue');
    };
    expect(run({})).toMatch(/opportunity attack.*rogue moves/);
    expect(run({ tumble: 15 })).toMatch(/^rogue tries to tumble past, and succeeds; rogue moves/);
  });
});

describe('compulsions', () => {
  test('the frightened fight only when cornered, and the panicked not even then', () => {
    const story = (conditions) =>
      set({ hero: { at: [0, 0], conditions } }, { orc: { at: [1, 0] } }, { map: { grid: '..' } }).turn('hero');
    expect([story('frightened'), story('panicked')]).toEqual([expect.stringMatching(/hero hits orc/), '']);
  });

  test('the dominated turn on a friend', () => {
    expect(set({ hero: { conditions: 'dominated' }, friend: {} }, { orc: {} }).turn('hero')).toMatch(
      /^hero hits friend/,
    );
  });

  test.each([
    [2, /keeps its wits; hero hits orc/],
    [5, /babbles$/],
    [7, /runs$/],
    [8, /nearest; hero hits friend/],
  ])('the confused, on a %d', (Check, words) => {
    const all = set(
      { hero: { at: [0, 0], speed: 0, conditions: 'confused', attacks: { bow: BOW } }, friend: { at: [2, 0] } },
      { orc: { at: [6, 6] } },
      open,
      { Check },
    );
    expect(all.turn('hero')).toMatch(words);
  });

  test('a cleric turns the undead, and destroys those of half its level', () => {
    const undead = (hit_dice) => ({ tags: 'undead', con: 'none', hit_dice });
    const { turn, who } = set(
      { cleric: { level: 4, abilities: 'turn_undead' } },
      { weak: undead(2), even: undead(4), strong: undead(5) },
    );
    const story = turn('cleric');
    expect([who.weak.isDead, who.even.isDead]).toEqual([true, false]);
    expect([/even gains panicked/.test(story), /strong gains/.test(story)]).toEqual([true, false]);
  });
});

describe('drains', () => {
  test('a negative level costs 5 hit points, 1 to hit and the best spell; as many as the hit dice kill', () => {
    const { attack, who, totals } = set(
      { hero: { level: 2, slots: [1, 1] } },
      { wight: { abilities: 'energy_drain' } },
    );
    attack('wight', 'hero');
    expect([who.hero.hp, who.hero.maxHp, [...who.hero.uses.slice(0, 2)]]).toEqual([29, 35, [1, 0]]);
    attack('hero', 'wight');
    expect(totals().at(-1)).toBe(12 - 1);
    attack('wight', 'hero');
    expect(who.hero.isDead).toBe(true);
  });

  test.each(['str', 'dex', 'int', 'wis', 'cha'])('at 0 %s it is helpless, and may die of that', (ability) => {
    const health = (more) => {
      const touch = { automatic: true, hit: { ability_damage: 10, ability, ...more } };
      const { attack, who } = set({ hero: {} }, { ghost: { attacks: { touch } } });
      attack('ghost', 'hero');
      return who.hero.health;
    };
    expect([health({}), health({ after: { die: true } })]).toEqual([Health.Helpless, Health.Dead]);
  });
});

test('a troll needs fire or acid, and a stock party knows it', () => {
  const troll = {
    hp: 63,
    con: 23,
    ac: 16,
    fort: 11,
    ref: 4,
    will: 3,
    regeneration: 5,
    regeneration_beaten_by: ['fire', 'acid'],
    attacks: { claw: { bonus: 9, damage: '1d6+6' } },
  };
  const { cells } = resultOfScenario({
    rules: '3.5e',
    runs: 50,
    sides: {
      party: { creatures: { fighter: { use: 'fighter', level: 7, count: 4 } } },
      foes: { creatures: { troll } },
    },
    variants: { 'no fire': { 'sides.party.creatures.fighter.attacks.torch': null } },
  });
  expect(cells.map(({ metrics }) => metrics.win.value)).toEqual([1, 0]);
});

describe('under 4e too', () => {
  const grid = Array(5).fill('.'.repeat(14)).join('\n');

  test('a pusher may follow', () => {
    const attacks = { shove: { automatic: true, damage: 1, hit: { push: 1, follow: true } } };
    const { attack, story } = bout('4e', { hero: { at: [1, 2], attacks } }, { orc: { at: [2, 2] } }, { map: { grid } });
    attack('hero', 'orc');
    expect(story()).toMatch(/hero follows to \[2, 2\]/);
  });

  test("a rider's close burst catches the mount", () => {
    const attacks = { nova: { automatic: true, damage: 30, burst: 2 } };
    const us = { hero: { at: [1, 1], attacks, tactics: { style: 'careless' }, mount: { use: 'warhorse' } } };
    expect(bout('4e', us, { orc: { at: [3, 2] } }, { map: { grid } }).turn('hero')).toMatch(
      /hits hero's warhorse with nova/,
    );
  });

  test('rough air slows a flier', () => {
    const bird = { at: [0, 2], speed: 0, fly: 6, flight: { hover: true } };
    const story = (rough_air) =>
      bout(
        '4e',
        { bird },
        { orc: { at: [11, 2] } },
        { map: { grid: grid.replaceAll('.', ','), legend: { ',': { rough_air } } } },
      ).turn('bird');
    expect([story(false), story(true)].map((one) => /bird hits orc/.test(one))).toEqual([true, false]);
  });
});
