import { describe, expect, it } from 'vitest';
import { Condition, Health } from '../../src/engine/program/condition.js';
import { has } from '../../src/engine/rules/effects/conditions.js';
import { fall } from '../../src/engine/rules/movement/fall.js';
import { playScripted, table } from '../support/table.js';

const HERO = { hero: true, level: 2, hp: 200, con: 14, fort: 4 };

function dropped(rules, feet, script, creature = {}) {
  const { fight } = table({ kind: 'fall', rules, feet, creature: { ...HERO, ...creature } }, script);
  const [hero] = fight.creatures;
  return { taken: fall(fight, hero, feet), hero, prone: has(hero, Condition.Prone) };
}

describe('fall.damage', () => {
  it.each([
    ['4e', {}, 9, 0],
    ['4e', {}, 39, 6],
    ['4e', {}, 900, 100],
    ['3.5e', {}, 900, 40],
    ['4e', { dice: '2d4+1' }, 30, 15],
    ['4e', { per_feet: 5 }, 30, 12],
    ['4e', { curve: 'cumulative' }, 40, 20],
    ['4e', { curve: 'cumulative', cap: 7 }, 40, 14],
    ['4e', { harms: 'percent_of_hp' }, 30, 12],
    ['4e', false, 30, 0],
  ])('in %s with %j, %i ft on rolls of 2 deals %i', (base, damage, feet, expected) => {
    const { taken, hero, prone } = dropped([base, { fall: { damage } }], feet, { Fall: 2 });
    expect([taken, hero.hp, prone]).toEqual([expected, 200 - expected, expected > 0]);
  });

  it('can leave the creature on its feet', () => {
    expect(dropped(['4e', { 'fall.damage.prone': false }], 30, { Fall: 2 }).prone).toBe(false);
  });

  it('can harm Constitution instead, and kill by it', () => {
    const rules = ['3.5e', { 'fall.damage.harms': 'con' }];
    expect(dropped(rules, 20, { Fall: 2 }).hero).toMatchObject({ con: 10, hp: 196, isDead: false });
    expect(dropped(rules, 70, { Fall: 2 }).hero.isDead).toBe(true);
  });

  it.each([true, false])('calls for the save against massive damage when that ruling is %s', (falls) => {
    expect(dropped(['3.5e', { 'damage.massive.falls': falls }], 100, { Fall: 5, Save: 2 }).hero.isDead).toBe(falls);
  });

  it.each([
    [15, [], [0, 0, 0, 0]],
    [16, [], [1, 0, 0, 0]],
    [31, [9, 20], [1, 1, 0, 0]],
    [45, [9, 9, 9], [1, 1, 0, 1]],
    [46, [], [1, 1, 1, 1]],
  ])('reports %i damage of 31 and the saves %j as bloodied, down, killed and dead: %j', (damage, Dying, flags) => {
    const rules = ['4e', { 'fall.damage.dice': damage }];
    const { metrics } = playScripted({ kind: 'fall', rules, feet: 10, creature: { hero: true, hp: 31 } }, { Dying });
    expect([metrics.damage, metrics.bloodied, metrics.down, metrics.killed, metrics.dead]).toEqual([damage, ...flags]);
  });

  it('never reports more than a million damage, however its dice explode', () => {
    const scenario = { kind: 'fall', rules: ['4e', { 'fall.damage.dice': '1d1000!' }], feet: 200, creature: HERO };
    expect(playScripted(scenario, { Fall: 1000 }).metrics.damage).toBe(1_000_000);
  });
});

describe('fall.acrobatics', () => {
  it.each([
    [{}, { acrobatics: 5 }, 30, 8],
    [{}, { acrobatics: 5 }, 10, 0],
    [{}, { acrobatics: -20 }, 30, 15],
    [{}, {}, 30, 15],
    [{ skills: ['athletics'] }, { athletics: 5 }, 30, 8],
    [false, { acrobatics: 5 }, 30, 15],
  ])('in 4e with %j and the skills %j, a roll of 10 leaves %i ft at %i damage', (acrobatics, skills, feet, damage) => {
    const { taken, prone } = dropped(['4e', { fall: { acrobatics } }], feet, { Fall: 5, Check: 10 }, { skills });
    expect([taken, prone]).toEqual([damage, damage > 0]);
  });

  it.each([
    [{}, 9, 40, [20, 0]],
    [{}, 10, 40, [10, 5]],
    [{}, 10, 20, [0, 5]],
    [{}, 10, 10, [0, 0]],
    [{ dc: 16 }, 10, 40, [20, 0]],
    [{ feet_ignored: 20, feet_nonlethal: 0 }, 10, 40, [10, 0]],
    [{ mode: 'half_check' }, 10, 40, [13, 0]],
  ])('in 3.5e with %j, a roll of %i at +5 leaves %i ft at lethal and subdual %j', (acrobatics, Check, feet, harm) => {
    const { hero } = dropped(['3.5e', { fall: { acrobatics } }], feet, { Fall: 5, Check }, { skills: { tumble: 5 } });
    expect([200 - hero.hp, hero.subdual]).toEqual(harm);
  });

  it('never lets the nonlethal die cost Constitution under the injury rules', () => {
    const script = { Fall: 6, Check: 10, Dying: 2 };
    const { hero } = dropped(['3.5e', 'injury'], 40, script, { hp: 13, skills: { tumble: 5 } });
    expect([hero.health, hero.con]).toEqual([Health.KnockedOut, 14]);
  });
});
