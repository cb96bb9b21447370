import { describe, expect, it } from 'vitest';
import { Cause, Health } from '../../src/engine/program/condition.js';
import { Blow, dealDamage } from '../../src/engine/rules/health/damage.js';
import { countDown, rollDeathSave } from '../../src/engine/rules/health/dying.js';
import { giveFirstAid } from '../../src/engine/rules/health/first-aid.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { Convalescence } from '../../src/trials/convalescence.js';
import { playScripted, table } from '../support/table.js';

const HERO = { hero: true, level: 2, hp: 31, fort: 4 };

function wounded(rules, damage, script = {}, creature = {}) {
  const { fight } = table({ kind: 'recovery', rules, creature: { ...HERO, ...creature } }, script);
  const [hero] = fight.creatures;
  const hurt = (amount, blow = Blow.Single) => dealDamage(fight, hero, amount, 0, blow, Cause.Weapon);
  hurt(damage);
  return { fight, hero, hurt };
}

describe('dying.death_saves', () => {
  it.each([
    [{}, 30, Health.Good],
    [{}, 31, Health.Dying],
    [{}, 45, Health.Dying],
    [{}, 46, Health.Dead],
    [{ dead_below_percent: 100 }, 61, Health.Dying],
    [{ dead_below_percent: 100 }, 62, Health.Dead],
    [false, 31, Health.Dead],
  ])('with %j, judges a blow of %i against 31 hit points', (death_saves, damage, health) => {
    expect(wounded(['4e', { dying: { death_saves } }], damage).hero.health).toBe(health);
  });

  it('kills anyone but a hero at 0', () => {
    expect(wounded('4e', 31, {}, { hero: false }).hero.isDead).toBe(true);
  });

  it.each([
    [{}, [9, 10, 9, 19, 9]],
    [{ failures: 1 }, [10, 9]],
    [{ dc: 15 }, [14, 15, 14, 14]],
  ])('with %j, kills on the last of %j', (death_saves, Dying) => {
    const { fight, hero } = wounded(['4e', { dying: { death_saves } }], 31, { Dying });
    for (const _ of Dying) {
      expect(hero.health).toBe(Health.Dying);
      rollDeathSave(fight, hero);
    }
    expect(hero.isDead).toBe(true);
  });

  it.each([
    [{}, 20],
    [{ recover_at: 18 }, 18],
  ])('with %j, spends a surge on %i and counts up from 0', (death_saves, Dying) => {
    const { fight, hero } = wounded(['4e', { dying: { death_saves } }], 40, { Dying });
    rollDeathSave(fight, hero);
    expect([hero.health, hero.hp, hero.surges]).toEqual([Health.Good, 7, 5]);
  });

  it('gives nothing for a 20 with no surge', () => {
    const { fight, hero } = wounded('4e', 40, { Dying: 20 }, { surges: 0 });
    rollDeathSave(fight, hero);
    expect(hero.health).toBe(Health.Dying);
  });

  it('remembers failures through a recovery', () => {
    const { fight, hero, hurt } = wounded('4e', 31, { Dying: [1, 1, 20, 1] });
    for (let save = 0; save < 3; save++) rollDeathSave(fight, hero);
    hurt(7);
    rollDeathSave(fight, hero);
    expect(hero.isDead).toBe(true);
  });
});

describe('dying.disabled', () => {
  it('holds at exactly 0, and only while switched on', () => {
    expect(wounded('3.5e', 31).hero.health).toBe(Health.Disabled);
    expect(wounded(['3.5e', { 'dying.disabled': false }], 31).hero.health).toBe(Health.Dying);
  });

  it.each([
    [{}, -1],
    [{ strain: 3 }, -3],
  ])('with %j, leaves one who attacks at %i', (disabled, hp) => {
    const fighter = { hp: 10, ac: 10, fort: 0, attacks: { axe: { bonus: 0, damage: 10 } } };
    const { lines } = playScripted(
      {
        rules: ['3.5e', { dying: { disabled } }],
        sides: {
          wolves: { creatures: { wolf: { ...fighter, initiative: 5 } } },
          orcs: { creatures: { orc: fighter } },
        },
      },
      { Initiative: 10, 'wolf.Attack': 15, 'orc.Attack': 2 },
    );
    expect(lines).toContain(`orc is at ${hp} of 10 hit points`);
  });
});

describe('dying.countdown', () => {
  it.each([
    [{}, 40, Health.Dying],
    [{}, 41, Health.Dead],
    [{ dead_at: -14 }, 44, Health.Dying],
    [{ dead_at: 0 }, 31, Health.Dead],
    [false, 32, Health.Dead],
  ])('with %j, judges a blow of %i against 31 hit points', (countdown, damage, health) => {
    expect(wounded(['3.5e', { dying: { countdown } }], damage).hero.health).toBe(health);
  });

  it.each([
    [{}, 11, -9, Health.Dying],
    [{}, 10, -8, Health.Stable],
    [{ stabilise_percent: 50 }, 50, -8, Health.Stable],
    [{ loss: 2 }, 11, -10, Health.Dead],
  ])('with %j, a roll of %i at -8 leaves %i', (countdown, Dying, hp, health) => {
    const { fight, hero } = wounded(['3.5e', { dying: { countdown } }], 39, { Dying });
    countDown(fight, hero);
    expect([hero.hp, hero.health]).toEqual([hp, health]);
  });

  it('takes no more from the stable, until a new wound', () => {
    const { fight, hero, hurt } = wounded('3.5e', 33, { Dying: [11, 10] });
    new Convalescence(fight).untilSafe(hero, { heal: null, cure: null, after: 0 });
    expect([hero.hp, hero.health]).toEqual([-3, Health.Stable]);
    hurt(1);
    expect(hero.health).toBe(Health.Dying);
  });
});

describe('dying.first_aid', () => {
  it.each([
    ['3.5e', {}, 14, Health.Dying],
    ['3.5e', {}, 15, Health.Stable],
    ['3.5e', { dc: 12 }, 12, Health.Stable],
    ['4e', {}, 9, Health.Dying],
    ['4e', {}, 10, Health.Good],
    ['4e', { second_wind_dc: 20 }, 15, Health.Stable],
  ])('in %s with %j, judges a check of %i', (base, first_aid, total, health) => {
    const { fight, hero } = wounded([base, { dying: { first_aid } }], 35);
    giveFirstAid(fight, hero, total - 3, 3);
    expect(hero.health).toBe(health);
  });

  it('can only stabilise a hero whose second wind is spent', () => {
    const { fight, hero, hurt } = wounded('4e', 35);
    giveFirstAid(fight, hero, 10, 0);
    hurt(7);
    giveFirstAid(fight, hero, 14, 0);
    expect(hero.health).toBe(Health.Dying);
    giveFirstAid(fight, hero, 15, 0);
    expect([hero.health, hero.surges]).toEqual([Health.Stable, 5]);
  });

  it.each([
    [1, Health.Stable],
    [4, Health.Disabled],
    [5, Health.Good],
  ])('lets a cure for %i stop the countdown at -4', (amount, health) => {
    const { fight, hero } = wounded('3.5e', 35);
    heal(fight, hero, amount, true, 'heal.magic');
    expect([hero.hp, hero.health]).toEqual([amount - 4, health]);
  });

  it('lets neither a check nor a small cure stabilise when switched off', () => {
    const rules = ['3.5e', { 'dying.first_aid': false, 'dying.countdown.loss': 5 }];
    const scenario = { kind: 'recovery', rules, creature: HERO, overflow: 6, tended: { heal: 30, cure: 1 } };
    expect(playScripted(scenario, { Dying: 50 }).metrics.dead).toBe(1);
  });
});

describe('damage.massive', () => {
  it.each([
    [{}, 49, [], false],
    [{}, 50, [11], false],
    [{}, 50, [10], true],
    [{ threshold: 30 }, 30, [10], true],
    [{ dc: 40 }, 50, [20], false],
    [{ dc: 0 }, 50, [1], true],
    [false, 50, [], false],
  ])('with %j, a blow of %i and the rolls %j at +4 kill: %s', (massive, damage, Save, dead) => {
    expect(wounded(['3.5e', { damage: { massive } }], damage, { Save }, { hp: 100 }).hero.isDead).toBe(dead);
  });

  it('ignores nonlethal damage', () => {
    const { hero, hurt } = wounded('3.5e', 0, {}, { hp: 100 });
    hurt(60, Blow.Single | Blow.Nonlethal);
    expect([hero.subdual, hero.health]).toEqual([60, Health.Good]);
  });
});

describe('damage.subdual', () => {
  it('has its own total, and knocks out once a wound takes hit points below it', () => {
    const { hero, hurt } = wounded('3.5e', 21);
    hurt(10, Blow.Nonlethal);
    expect([hero.hp, hero.health]).toEqual([10, Health.Staggered]);
    hurt(1);
    expect(hero.health).toBe(Health.KnockedOut);
  });

  it('does not disturb the stable', () => {
    const { fight, hero, hurt } = wounded('3.5e', 35);
    giveFirstAid(fight, hero, 15, 0);
    hurt(50, Blow.Nonlethal);
    expect(hero.health).toBe(Health.Stable);
  });

  it('loses 5 to a cure for 5, as the wounds do', () => {
    const { fight, hero, hurt } = wounded('3.5e', 10);
    hurt(25, Blow.Nonlethal);
    heal(fight, hero, 5, true, 'heal.magic');
    expect([hero.hp, hero.subdual, hero.health]).toEqual([26, 20, Health.Good]);
  });

  it.each([
    [{}, 3],
    [{ healed_per_level_per_hour: 2 }, 2],
  ])('with %j, lets a level 2 hero sleep off 5 too many in %i hours', (subdual, hours) => {
    const { fight, hero, hurt } = wounded(['3.5e', { damage: { subdual } }], 0);
    hurt(36, Blow.Nonlethal);
    const convalescence = new Convalescence(fight);
    expect([convalescence.untilWhole(hero), convalescence.minutes]).toEqual([true, 60 * hours]);
  });

  it('comes off hit points and knocks out at 0 when switched off', () => {
    const { hero, hurt } = wounded(['3.5e', { 'damage.subdual': false }], 0);
    hurt(60, Blow.Nonlethal);
    expect([hero.hp, hero.subdual, hero.health]).toEqual([0, 0, Health.KnockedOut]);
  });
});
