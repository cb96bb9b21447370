import { describe, expect, test } from 'vitest';
import { bout, scene } from '../support/bout.js';
import { playScripted } from '../support/table.js';

const sum = (modifiers) => Object.values(modifiers).reduce((total, value) => total + value, 0);
const edge = (rules, attacker, target, more) =>
  sum(bout(rules, { a: attacker }, { b: target }, more).modifiers('a', 'b'));

describe('modifier.stacking', () => {
  test.each([
    ['enhancement', 1, 2, -2],
    ['enhancement', 2, 2, -2],
    ['enhancement', 3, 2, -3],
    ['deflection', 1, 2, -3],
  ])('a %s bonus of %i to all defences, and an enhancement of %i to Reflex, give %i', (bonus_type, all, ref, total) => {
    const modifiers = { ring: { defences: all, bonus_type }, cloak: { ref, bonus_type: 'enhancement' } };
    expect(edge('hdd', {}, { modifiers })).toBe(total);
  });
});

describe('dying.countdown', () => {
  test.each([
    [6, 'disabled'],
    [4, 'dying'],
  ])('a blow of 6 on %i hit points leaves the living %s, and destroys what has no Constitution', (hp, state) => {
    const after = (con) => {
      const { attack, story } = bout('3.5e', { a: {} }, { b: { hp, con } });
      attack('a', 'b');
      return story();
    };
    expect(after(10)).toContain(`b is ${state}`);
    expect(after('none')).toContain('b is dead');
  });
});

describe('attack.helpless', () => {
  const burn = (conditions, Save) => {
    const fire = { save_dc: 15, vs: 'ref', damage: 8, miss: 'half', range: '50 ft' };
    const rogue = { dex: 18, ref: 8, feats: 'evasion', conditions };
    const { attack, events, who } = bout('3.5e', { a: { attacks: { fire } } }, { b: rogue }, {}, { Save });
    attack('a', 'b');
    return [events.find(({ roll }) => roll).roll.total - Save, 40 - who.b.hp];
  };

  test('Dexterity 0 counts in a Reflex save, and the helpless cannot evade', () =>
    expect([burn([], 10), burn('paralysed', 10), burn('paralysed', 19)]).toEqual([
      [8, 0],
      [-1, 8],
      [-1, 4],
    ]));

  test.each([
    ['2e', 'paralysed', 5],
    ['2e', 'asleep', 5],
    ['2e', 'stunned', 0],
    ['3.5e', 'paralysed', 0],
  ])('in %s, an attack that would roll a 1 on one who is %s deals %i', (rules, conditions, damage) => {
    const attacks = { sword: { bonus: 0, damage: 5 } };
    const { attack, who } = bout(rules, { a: { attacks } }, { b: { conditions } }, {}, { Attack: 1 });
    attack('a', 'b');
    expect(40 - who.b.hp).toBe(damage);
  });
});

describe('concealment.effects', () => {
  const dark = { environment: { light: 'total_darkness' } };
  const sees = { senses: 'darkvision' };

  test.each([
    ['3.5e', 5],
    ['4e', 2],
    ['hdd', 2],
  ])('in %s, whoever sees in the dark is invisible to one who does not, and gains %i', (rules, gain) =>
    expect([edge(rules, sees, { dex: 16 }, dark), edge(rules, sees, { dex: 16, ...sees }, dark)]).toEqual([gain, 0]),
  );

  test('under the table of darkness, an invisible target is no worse than total darkness or blindness', () => {
    const unseen = { concealed: 'total' };
    const edges = [edge('2e', {}, unseen), edge('2e', {}, unseen, dark), edge('2e', { conditions: 'blinded' }, unseen)];
    expect(edges).toEqual([-4, -4, -4]);
  });
});

test.each(['asleep', 'surprised'])('attack.sneak: a 2e thief backstabs the %s', (conditions) => {
  const { attack, story } = bout('2e', { a: { sneak: '2d6' } }, { b: { conditions } });
  attack('a', 'b');
  expect(story()).toContain('adds 2 sneak damage');
});

test('ground.unstable: a surprise round has its check too', () => {
  const fight = scene('2e', { a: {} }, { b: { hp: 1 } }, { environment: { ground: 'rolling_deck' } });
  fight.sides.them.surprised = true;
  const { events } = playScripted(fight, { Initiative: 5, Check: 1, Attack: 19, Damage: 4 });
  const checks = events.filter(({ rule }) => rule === 'ground.unstable');
  expect(checks.map(({ when, creature }) => `${when}: ${creature}`)).toEqual([
    'Surprise round: a',
    'Surprise round: b',
  ]);
});

describe('stock creatures have the scores that overlays and grabs call on', () => {
  const sheet = (rules, block) => bout(rules, { a: block }, { b: {} }).who.a.sheet;

  test.each(['4e', '3.5e', '2e', 'hdd'])('in %s a rogue is nimbler than a fighter, who is stronger', (rules) => {
    const [rogue, fighter] = ['rogue', 'fighter'].map((use) => sheet(rules, { use }));
    expect(rogue.dex).toBeGreaterThan(fighter.dex);
    expect(fighter.str).toBeGreaterThan(rogue.str);
  });

  test.each([1, 10, 20])('a 3.5e brute of level %i grapples no worse than a cleric', (level) =>
    expect(sheet('3.5e', { use: 'brute', level }).grapple).toBeGreaterThanOrEqual(
      sheet('3.5e', { use: 'cleric', level }).grapple,
    ),
  );
});
