import { describe, expect, test } from 'vitest';
import { describePlace } from '../../src/engine/grid/geometry/place.js';
import { answerEvents } from '../../src/engine/rules/effects/events.js';
import { fall } from '../../src/engine/rules/movement/fall.js';
import { walkingSpeed } from '../../src/engine/rules/movement/movement.js';
import { duel, refusalOf } from '../scenario/support.js';
import { bout, scene } from '../support/bout.js';
import { playScripted } from '../support/table.js';

const blade = (keys) => ({ attacks: { blade: { bonus: 0, damage: '1d8+2', ...keys } } });
const trait = (own) => ({ traits: { own } });
const power = (own) => ({ powers: { own: { action: 'minor', uses: 1, ...own } } });
const YARD = { map: { grid: Array(9).fill('.'.repeat(20)).join('\n') } };
const IDLE = { attacks: {}, speed: 0 };

describe('interrupts', () => {
  test('a defence that is raised in time turns the hit, and is saved for a hit that it can turn', () => {
    const { attack, who, dice } = bout(
      '4e',
      { a: { abilities: 'force_shield' } },
      { b: {} },
      {},
      { Attack: [14, 13, 13, 14] },
    );
    const hp = [1, 2, 3, 4].map(() => [attack('b', 'a'), who.a.hp][1]);
    expect([hp, dice.script.Attack]).toEqual([[34, 34, 34, 28], []]);
  });

  test('a forced reroll squares the chance of a hit', () => {
    expect(bout('4e', { a: { abilities: 'second_chance' } }, { b: {} }).odds('b', 'a').hit).toBeCloseTo(0.55 ** 2, 9);
  });

  test('a die that is added to a failed save', () => {
    const hex = { attacks: { hex: { save_dc: 21, vs: 'will', damage: 1 } } };
    const lucky = trait({ when: 'would_fail_save', effects: { add_to_roll: '1d4' } });
    expect(bout('3.5e', { a: lucky }, { b: hex }).odds('b', 'a').hit).toBeCloseTo((10 - 2.5) / 20, 9);
  });

  test('a bodyguard takes the blow for a friend beside it, and for no other', () => {
    const guard = trait({
      when: 'ally_would_take',
      within: 1,
      effects: [{ damage: 'damage', on: 'self' }, { cancel: true }],
    });
    const { attack, who } = bout(
      '4e',
      { a: { at: [0, 0], ...guard }, near: { at: [1, 0] }, far: { at: [2, 1] } },
      { b: { at: [2, 0] } },
      YARD,
    );
    attack('b', 'near');
    attack('b', 'far');
    expect([who.a.hp, who.near.hp, who.far.hp]).toEqual([34, 40, 34]);
  });

  test('two that answer each other come to an end', () => {
    const thorns = trait({ when: 'would_take', effects: { damage: 1, on: 'attacker' } });
    const { attack, who } = bout('4e', { a: thorns }, { b: thorns });
    attack('a', 'b');
    expect([who.a.hp, who.b.hp]).toEqual([39, 33]);
  });

  test('a guard tells one cause and one type from another', () => {
    const ward = (keys) => trait({ when: 'would_take', ...keys, effects: { set_damage: 0 } });
    const { fight, attack, who } = bout(
      '4e',
      { a: ward({ if_cause: 'fall' }), c: ward({ unless_type: 'fire' }) },
      { b: blade({ type: 'fire' }) },
      {},
      { Fall: 5 },
    );
    for (const name of ['a', 'c']) {
      fall(fight, who[name], 10);
      attack('b', name);
    }
    expect([who.a.hp, who.c.hp]).toEqual([34, 34]);
  });

  test('tactics see what a blow will come to', () => {
    const attacks = { flame: { bonus: 0, damage: 12, type: 'fire' }, club: { bonus: 0, damage: 8 } };
    const foe = trait({ when: 'would_take', if_type: 'fire', effects: { set_damage: 'damage / 2' } });
    expect(bout('4e', { a: { attacks } }, { b: foe }).turn('a')).toContain('with club');
  });

  test.each([
    [trait({ when: 'hit', effects: { cancel: true } }), 'is only for a trait whose "when" is would_hit'],
    [trait({ when: 'would_take', effects: { heal: 3 } }), 'needs "on: self" or "on: attacker"'],
    [trait({ when: 'turn_start', effects: { damage: 3, on: 'attacker' } }), 'can be "attacker" only when'],
    [trait({ when: 'would_take', effects: { bypass_hp: true } }), 'needs a counter with'],
    [blade({ hit: { heal: 3, range: 5 } }), 'needs "on" to be ally'],
    [blade({ hit: { zone: { radius: 1 }, rounds: 1 } }), 'does nothing'],
    [blade({ hit: { zone: { wall: 31, solid: true }, rounds: 1 } }), 'within the limit of 5 to 150 ft'],
    [{ summons: { rat: { use: 'brute', count: 13 } } }, 'over the limit of 12 summoned'],
    [blade({ hit: { summon: 'rat', rounds: 1 } }), 'there is no creature under "summons"'],
  ])('%j is refused', (keys, cause) => expect(refusalOf(duel(keys))).toContain(cause));
});

describe('effects on others', () => {
  test('a hit heals the friend who needs it most, within range', () => {
    const leader = { at: [0, 0], ...blade({ hit: { heal: 'damage', on: 'ally', range: 5 } }) };
    const us = {
      a: leader,
      hurt: { at: [0, 2], start_hp: 19 },
      worse: { at: [0, 3], start_hp: 5 },
      far: { at: [9, 0], start_hp: 1 },
    };
    const { attack, who } = bout('4e', us, { b: { at: [1, 0] } }, YARD);
    attack('a', 'b');
    expect([who.hurt.hp, who.worse.hp, who.far.hp]).toEqual([19, 11, 1]);
  });

  test('a blow carries on to a second target', () => {
    const them = { b: { at: [1, 0] }, beside: { at: [1, 1] }, behind: { at: [2, 0] } };
    const hurt = (keys) => {
      const { attack, who } = bout('4e', { a: { at: [0, 0], ...blade({ hit: { damage: 3, ...keys } }) } }, them, YARD);
      attack('a', 'b');
      return [who.b.hp, who.beside.hp, who.behind.hp];
    };
    expect([hurt({ on: 'enemy' }), hurt({ on: 'enemies', from: 'target' })]).toEqual([
      [34, 37, 40],
      [34, 37, 37],
    ]);
  });

  test('an ally that is hit or dropped is answered', () => {
    const traits = {
      avenge: { when: 'ally_struck', effects: { damage: 'damage', on: 'attacker' } },
      revive: { when: 'ally_dropped', effects: { heal: 7, on: 'ally' } },
    };
    const { fight, attack, who } = bout(
      '4e',
      { a: { traits }, c: { hero: true, start_hp: 2 }, d: { start_hp: 1 } },
      { b: {} },
    );
    attack('b', 'c');
    answerEvents(fight);
    expect([who.b.hp, who.c.hp, who.d.hp]).toEqual([34, 7, 1]);
  });

  test.each([
    [{ grant_save: 2 }, 8, 0],
    [{ grant_save: 2 }, 7, 1],
    [{ end: 'dazed' }, 1, 0],
    [{ end: 'ongoing' }, 1, 1],
  ])('tactics free a friend with %j, on a roll of %d', (effects, Save, left) => {
    const dazer = blade({ hit: { condition: 'dazed', until: 'save_ends' } });
    const { attack, turn, who } = bout(
      '4e',
      { a: power({ target: 'ally', effects }), c: {} },
      { b: dazer },
      {},
      { Save },
    );
    attack('b', 'c');
    turn('a');
    expect(who.c.effectCount).toBe(left);
  });

  test('an extra action is taken, and only one in a turn', () => {
    const { turn } = bout('4e', { a: blade({ hit: { extra_action: 'standard', on: 'self' } }) }, { b: { hp: 900 } });
    expect([turn('a'), turn('a')].map((story) => story.match(/a hits/g).length)).toEqual([2, 2]);
  });
});

describe('lasting boons', () => {
  const after = (effects, foe = {}) => {
    const set = bout('4e', { a: power({ effects }) }, { b: { hp: 900, ...foe } });
    expect(set.turn('a')).toContain('a uses own');
    return set;
  };

  test('resistance to its type alone', () => {
    const hp = (type) => {
      const { attack, who } = after({ resist: 4, type: 'fire', rounds: 2 }, blade({ type }));
      attack('b', 'a');
      return who.a.hp;
    };
    expect([hp('fire'), hp('cold')]).toEqual([38, 34]);
  });

  test('speed', () => {
    const { fight, who } = after({ modifier: { speed: '10 ft' }, rounds: 2 });
    expect(walkingSpeed(fight, who.a)).toBe(8);
  });

  test.each([
    ['concealed', 10],
    ['invisible', 7],
  ])('%s', (condition, total) => {
    const { attack, totals } = after({ condition, rounds: 2 });
    attack('b', 'a');
    expect(totals().at(-1)).toBe(total);
  });

  test('invisibility gives advantage once, if it ends on an attack', () => {
    const { attack, totals } = after({ condition: 'invisible', until: 'next_attack' });
    attack('a', 'b');
    expect(totals()).toEqual([14, 12]);
  });

  test('a grabbed archer teleports clear', () => {
    const archer = { at: [5, 4], abilities: 'fey_step', attacks: { bow: { bonus: 0, damage: 5, range: 20 } } };
    const { attack, turn, who } = bout(
      '4e',
      { a: archer },
      { b: { at: [6, 4], ...blade({ hit: { grab: true } }) } },
      YARD,
    );
    attack('b', 'a');
    const story = turn('a');
    expect([story.includes('teleports'), story.includes('opportunity'), who.a.effectCount]).toEqual([true, false, 0]);
  });
});

describe('areas', () => {
  const THEM = {
    near: { at: [2, 4] },
    far: { at: [6, 4] },
    beyond: { at: [7, 4] },
    aside: { at: [4, 6] },
    wide: { at: [1, 0] },
  };

  test.each([
    ['line', ['near', 'far']],
    ['cone', ['near', 'far', 'aside']],
  ])('a %s is aimed to catch most', (shape, caught) => {
    const { turn, who } = bout(
      '4e',
      { a: { at: [0, 4], speed: 0, attacks: { ray: { automatic: true, damage: 5, [shape]: 6 } } } },
      THEM,
      YARD,
    );
    turn('a');
    expect(Object.keys(THEM).filter((name) => who[name].hp < 40)).toEqual(caught);
  });

  const caster = (effects) => ({
    at: [0, 4],
    speed: 0,
    attacks: { spell: { automatic: true, range: 15, uses: 1, effects } },
  });
  const FIRE = { zone: { radius: 1, effects: { damage: 5 } } };

  test('a zone burns whoever starts a turn in it, for as long as it lasts', () => {
    const { turn, who } = bout(
      '4e',
      { a: caster({ ...FIRE, rounds: 2 }) },
      { b: { at: [15, 4], ...IDLE }, c: { at: [17, 4], ...IDLE } },
      YARD,
    );
    for (let round = 0; round < 4; round++) for (const name of 'abc') turn(name);
    expect([who.b.hp, who.c.hp]).toEqual([30, 40]);
  });

  test('a sustained zone ends when its caster cannot pay', () => {
    const stunner = {
      at: [9, 4],
      speed: 0,
      attacks: {
        stun: { automatic: true, range: 15, action: 'follow_up', hit: { condition: 'stunned', until: 'encounter' } },
      },
    };
    const { turn, attack, fight } = bout('4e', { a: caster({ ...FIRE, sustain: 'minor' }) }, { b: stunner }, YARD);
    turn('a');
    expect([turn('a').includes('sustains'), fight.zoneCount]).toEqual([true, 1]);
    attack('b', 'a');
    turn('a');
    expect(fight.zoneCount).toBe(0);
  });

  test('tactics walk round a zone', () => {
    const { turn, who } = bout(
      '4e',
      { a: caster({ ...FIRE, until: 'encounter' }) },
      { post: { at: [5, 4], ...IDLE, hp: 9 }, b: { at: [9, 4], immune: [], hp: 900, resist: { all: 1 } } },
      YARD,
    );
    turn('a');
    const hp = who.b.hp;
    for (let round = 0; round < 3; round++) turn('b');
    expect([who.a.hp < 40, hp - who.b.hp <= 4]).toEqual([true, true]);
  });

  test('a solid wall stops shots and steps', () => {
    const wall = caster({ zone: { wall: 9, solid: true }, until: 'encounter' });
    const raider = { at: [9, 4], attacks: { ...blade({}).attacks, bow: { bonus: 0, damage: 1, range: 20 } } };
    const { turn, who } = bout('4e', { a: wall }, { b: raider }, YARD);
    expect(turn('a')).toContain('over 1 by 9 squares from [8, 0]');
    for (let round = 0; round < 4; round++) turn('b');
    expect([who.a.hp, describePlace(who.b.place)]).toEqual([40, expect.stringMatching(/^\[(9|1\d),/)]);
  });
});

describe('whole fights', () => {
  const DICE = { Initiative: 1, Attack: 15, Damage: 4, Dying: 10, Save: 1, Check: 1 };
  const summoner = (rounds) => ({
    hero: true,
    level: 5,
    action_points: 0,
    attacks: {},
    initiative: 9,
    summons: { wolf: { hp: 10, ac: 10, attacks: { bite: { automatic: true, damage: '2 * level' } } } },
    powers: { call: { uses: 1, effects: { summon: 'wolf', rounds } } },
  });

  test.each([{}, YARD])('a summoned creature acts at once, and for as long as it lasts', (map) => {
    const at = (square) => (map.map ? { at: square } : {});
    const play = (rounds) =>
      playScripted(
        scene('4e', { a: { ...summoner(rounds), ...at([0, 0]) } }, { b: { ...IDLE, hp: 30, ...at([4, 0]) } }, map),
        DICE,
      ).metrics;
    expect(play(3)).toMatchObject({ win: 1, rounds: 3, deaths: 0, cost: 0 });
    expect(play(2)).toMatchObject({ win: 0, stalemate: 1 });
  });

  test('a summoned creature does not hold the field', () => {
    const killer = { tactics: { target: 'first' }, attacks: { zap: { automatic: true, damage: 45 } } };
    expect(playScripted(scene('4e', { a: summoner(9) }, { b: killer }), DICE).metrics).toMatchObject({
      loss: 1,
      rounds: 1,
    });
  });

  const worm = { hp: 900, ...blade({ damage: 1, hit: { swallow: 10, with: { ongoing: 5, type: 'acid' } } }) };

  test('the swallowed are digested, out of reach, until they cut their way out', () => {
    const healer = { at: [0, 1], ...IDLE, ...power({ target: 'ally', range: 9, effects: { heal: 5 } }) };
    const { attack, turn, who } = bout(
      '4e',
      { a: { at: [0, 0], start_hp: 20 }, c: healer },
      { b: { at: [1, 0], ...worm }, d: { at: [1, 1] } },
      YARD,
    );
    attack('b', 'a');
    attack('d', 'a');
    turn('c');
    turn('a');
    expect([who.a.hp, who.a.inside > 0, who.b.hp]).toEqual([14, true, 894]);
    turn('a');
    expect([who.a.hp, who.a.inside, who.a.effectCount, who.a.place === who.b.place]).toEqual([9, 0, 0, false]);
  });

  test('and die there if their side loses', () => {
    const { metrics } = playScripted(scene('4e', { a: { hero: true, attacks: {}, surges: 0 } }, { b: worm }), {
      ...DICE,
      Dying: 15,
    });
    expect(metrics).toMatchObject({ loss: 1, deaths: 1 });
  });

  test('a loss lasts into the next fight, until it is restored', () => {
    const wight = {
      hp: 1,
      ac: 0,
      initiative: 50,
      attacks: { touch: { automatic: true, hit: { lose: { max_hp: 5, attack: 1 } } } },
    };
    const fight = { sides: { foes: { creatures: { wight } } } };
    const { events, lines } = playScripted(
      {
        kind: 'day',
        rules: ['4e', { house: { mend: { when: 'long_rest', effects: { restore: 1 } } } }],
        sides: { party: { creatures: { a: { hero: true, hp: 20, ac: 10, action_points: 0, ...blade({}) } } } },
        steps: { one: fight, two: fight, night: { rest: 'extended' }, three: fight },
      },
      DICE,
    );
    expect(events.filter(({ roll }) => roll).map(({ roll }) => roll.total)).toEqual([14, 13, 13]);
    expect(lines).toContain('a begins with 10 of 11 hit points');
  });

  test.each([
    ['hour', 'After 2 hours'],
    ['day', 'After 2 days'],
  ])('a track is checked each %s after a fall', (when, time) => {
    const states = { well: {}, hurt: {}, worse: {}, dead: { effects: { die: true } } };
    const house = {
      rot: { track: { states, check: { when, dc: 10 } } },
      gash: { when: 'fall', effects: { worsen: 'rot' } },
    };
    const fallen = (Save) =>
      playScripted(
        { kind: 'fall', rules: ['4e', { house }], feet: 10, creature: { hero: true, hp: 40 } },
        { Fall: 1, Save },
      );
    expect([fallen(9).metrics.dead, fallen(9).events.at(-1).when, fallen(15).metrics.dead]).toEqual([1, time, 0]);
  });
});

test.each([
  ['poison', 0],
  ['fear', 1],
])('a granted save against poison counts a bonus against %s', (against, left) => {
  const stinger = blade({ hit: { condition: 'dazed', until: 'save_ends', keywords: 'poison' } });
  const { attack, turn, who } = bout(
    '4e',
    { a: power({ target: 'ally', effects: { grant_save: 0 } }), c: { traits: { stout: { saves: 5, against } } } },
    { b: stinger },
    {},
    { Save: 6 },
  );
  attack('b', 'c');
  turn('a');
  expect(who.c.effectCount).toBe(left);
});

test('a recharge gives back one use, and takes none away', () => {
  const attacks = {
    big: { automatic: true, damage: 1, uses: 3 },
    load: { automatic: true, effects: { recharge: 'big' } },
  };
  const { attack, who } = bout('4e', { a: { attacks } }, { b: {} });
  const left = [3, 1].map((uses) => {
    who.a.uses[0] = uses;
    attack('a', 'b', 'load');
    return who.a.uses[0];
  });
  expect(left).toEqual([3, 2]);
});
