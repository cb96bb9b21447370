import { describe, expect, it } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { Stat } from '../../src/engine/program/power.js';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { lastingModifier } from '../../src/engine/rules/effects/stacking.js';
import { damageConstitution } from '../../src/engine/rules/health/constitution.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { restForADay } from '../../src/engine/rules/health/rest.js';
import { support } from '../../src/engine/rules/turn/perform.js';
import { playScripted, table } from '../support/table.js';

const HERO = { hero: true, level: 3, hp: 31, con: 15, fort: 4 };

function wounded(rules, damage, creature = {}, more = {}) {
  const sides = {
    party: { creatures: { hero: { ...HERO, ...creature } } },
    foes: { creatures: { foe: { hp: 1, con: 'none', fort: 0 } } },
  };
  const { fight, who } = table({ rules, sides, ...more });
  loseHitPoints(fight, who.hero, damage);
  const cast = () => applyEffects(fight, who.hero, who.hero, who.hero.sheet.supports[0].effects);
  return { fight, hero: who.hero, cast };
}

describe('heal.surge', () => {
  it.each([
    [{}, [18, 5, 2]],
    [{ percent_of_hp: 50, hero_surges: 2, second_wind_defences: 4 }, [26, 1, 4]],
  ])('with %j, a second wind leaves hit points, surges and a guard of %j', (surge, expected) => {
    const { fight, hero } = wounded(['4e', { heal: { surge } }], 20);
    support(fight, hero, hero.sheet.secondWind, hero);
    expect([hero.hp, hero.surges, lastingModifier(fight, hero, Stat.Defences, 0)]).toEqual(expected);
  });

  it('gives no surges or second wind when switched off', () => {
    const { hero } = wounded(['4e', { 'heal.surge': false }], 0, { surges: 9 });
    expect([hero.surges, hero.sheet.secondWind]).toEqual([0, null]);
  });

  it.each([
    [1, 40, 10],
    [0, 40, 1],
    [0, 20, 11],
  ])('with %i surges and %i damage, a leader’s surge and 3 leave %i hit points', (surges, damage, hp) => {
    const powers = { word: { target: 'ally', effects: [{ heal: 3, surge: true }] } };
    const { hero, cast } = wounded('4e', damage, { surges, powers });
    cast();
    expect([hero.hp, hero.health]).toEqual([hp, Health.Good]);
  });
});

describe('heal.magic', () => {
  const powers = { cure: { target: 'ally', effects: [{ heal: 8 }] } };

  it.each([
    [true, 10, 29],
    [true, 3, 31],
    [false, 10, 21],
  ])('when enabled is %s, a cure for 8 after %i damage leaves %i of 31', (magic, damage, hp) => {
    const { hero, cast } = wounded(['3.5e', { heal: { magic } }], damage, { powers });
    cast();
    expect(hero.hp).toBe(hp);
  });

  it('does not raise the dead', () => {
    const { fight, hero } = wounded('3.5e', 41);
    heal(fight, hero, 30, true, 'heal.magic');
    expect([hero.hp, hero.isDead]).toEqual([-10, true]);
  });
});

describe('heal.natural', () => {
  // From Con 15, losing 4 costs 6 hit points; regaining 1, 2 or 3 gives back 3, 3 or 6.
  it.each([
    [{}, false, 12, 3 + 3],
    [{}, true, 13, 3 + 6],
    [{ hp_per_level: 2, con_per_night: 0 }, false, 11, 6],
    [{ bed_rest_factor: 3 }, true, 14, 6 + 9],
    [false, true, 11, 0],
  ])('with %j and bed rest %s, a day brings Con 11 to %i and adds %i hit points', (natural, bed_rest, con, gain) => {
    const { fight, hero } = wounded(['3.5e', 'injury', { heal: { natural } }], 20, {}, { bed_rest });
    damageConstitution(fight, hero, 4);
    restForADay(fight, hero);
    expect([hero.con, hero.hp]).toEqual([con, 5 + gain]);
  });

  it.each([
    ['Fair', true, 12, 3 + 3],
    ['Fair', false, 11, 0],
    ['Serious', true, 11, 0],
  ])('in %s condition with bed rest %s, brings Con 11 to %i and adds %i', (condition, bed_rest, con, gain) => {
    const { fight, hero } = wounded(['3.5e', 'injury'], 20, {}, { bed_rest });
    damageConstitution(fight, hero, 4);
    hero.health = Health[condition];
    restForADay(fight, hero);
    expect([hero.con, hero.hp, hero.health]).toEqual([con, 5 + gain, Health[condition]]);
  });

  it.each([
    [true, 25],
    [false, 49],
  ])('with bed_rest_before_save %s, a point of Con from bed rest makes it %i hours to Good', (first, hours) => {
    const rules = ['3.5e', 'injury', { 'heal.natural.bed_rest_before_save': first }];
    const scenario = { kind: 'recovery', rules, creature: { ...HERO, con: 14 }, bed_rest: true };
    expect(playScripted(scenario, { Dying: [5, 13, 13, 12, 12] }).metrics.hours_to_good).toBe(hours);
  });

  it.each([
    ['3.5e', 12],
    ['4e', 0.25],
    [['4e', { 'heal.natural.full_in_hours': 12 }], 0.5],
    [['3.5e', { 'heal.natural': false }], null],
  ])('under %j, takes a tended hero from -5 to whole in %s days', (rules, days) => {
    const scenario = { kind: 'recovery', rules, creature: HERO, overflow: 5, tended: { heal: 20 } };
    expect(playScripted(scenario, { Check: 10 }).metrics.days_to_full).toBe(days);
  });
});
