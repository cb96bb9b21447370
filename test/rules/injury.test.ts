import { describe, expect, it } from 'vitest';
import { Cause, Health } from '../../src/engine/program/condition.js';
import { changeConstitution, damageConstitution } from '../../src/engine/rules/health/constitution.js';
import { Blow, dealDamage } from '../../src/engine/rules/health/damage.js';
import { needsFirstAid } from '../../src/engine/rules/health/first-aid.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { saveWhileCritical } from '../../src/engine/rules/health/injury.js';
import { Convalescence } from '../../src/trials/convalescence.js';
import { playScripted, table } from '../support/table.js';

const HERO = { hero: true, level: 2, hp: 19, con: 14, fort: 4 };

/** Dropped with 6 to spare, so the first save is DC 13: a 9 passes, and an 8 costs 1 Con and 1 Fortitude. */
const recovery = (settings = {}, more = {}) => ({
  kind: 'recovery',
  rules: ['3.5e', 'injury', settings],
  creature: HERO,
  overflow: 6,
  ...more,
});

function patient(Dying, settings = {}, creature = {}) {
  const { fight, events } = table(recovery(settings, { creature: { ...HERO, ...creature } }), { Dying });
  const [hero] = fight.creatures;
  const hurt = (amount, blow = Blow.Single, types = 0) => dealDamage(fight, hero, amount, types, blow, Cause.Weapon);
  return { fight, hero, hurt, dcs: () => savesIn(events).map(([, dc]) => dc) };
}

const savesIn = (events) => events.filter(({ roll }) => roll).map(({ rule, roll }) => [rule.slice(7), roll.against]);

function follow(Dying, settings = {}, more = {}, dice = {}) {
  const { metrics, events } = playScripted(recovery(settings, more), { Dying, ...dice });
  return { ...metrics, saves: savesIn(events), events };
}

describe('injury.entry', () => {
  it('calls for no save while a hit point is left', () => {
    const { hero, hurt } = patient([]);
    hurt(18);
    expect([hero.hp, hero.health]).toEqual([1, Health.Good]);
  });

  it.each([
    [19, 10],
    [20, 10],
    [21, 11],
    [26, 13],
  ])('stops hit points at 0, and a blow of %i against 19 calls for DC %i', (damage, dc) => {
    const { hero, hurt, dcs } = patient([dc - 4]);
    hurt(damage);
    expect([hero.hp, hero.health, hero.con, dcs()]).toEqual([0, Health.Disabled, 14, [dc]]);
  });

  it('takes the shortfall of a failed save from Constitution, and leaves the creature Critical', () => {
    const { hero, hurt } = patient([6]);
    hurt(25);
    expect([hero.health, hero.con]).toEqual([Health.Critical, 11]);
  });

  it('takes its DC from its settings', () => {
    const { hurt, dcs } = patient([19], { 'injury.entry': { base_dc: 5, damage_per_dc: 3 } });
    hurt(19 + 10);
    expect(dcs()).toEqual([8]);
  });

  it('covers monsters, unless a ruling lets them die at 0', () => {
    const outcome = (monsters) => {
      const { hero, hurt } = patient([19], { 'injury.entry.monsters': monsters }, { hero: false });
      hurt(19);
      return hero.health;
    };
    expect([outcome(true), outcome(false)]).toEqual([Health.Disabled, Health.Dead]);
  });

  it('replaces the save against massive damage', () => {
    const { hero, hurt } = patient([], {}, { hp: 100 });
    hurt(60);
    expect([hero.hp, hero.health]).toEqual([40, Health.Good]);
  });
});

describe('injury.disabled', () => {
  it('adds half of each further wound to the DC, until healed above 0', () => {
    const { fight, hero, hurt, dcs } = patient(19);
    for (const damage of [23, 5, 4]) hurt(damage);
    heal(fight, hero, 1, false, 'heal.natural');
    expect(hero.health).toBe(Health.Good);
    hurt(1);
    expect(dcs()).toEqual([12, 14, 16, 10]);
  });

  it('keeps the DC where it was when switched off', () => {
    const { hurt, dcs } = patient(19, { 'injury.disabled': false });
    for (const damage of [23, 8]) hurt(damage);
    expect(dcs()).toEqual([12, 12]);
  });

  it.each([
    [false, 11],
    [true, 14],
  ])('with raised_dc_feeds_critical %s, follows DC 13 with a Critical save of DC %i', (feeds, dc) => {
    const { fight, hero, hurt, dcs } = patient([8, 12], { 'injury.disabled.raised_dc_feeds_critical': feeds });
    hurt(25);
    saveWhileCritical(fight, hero);
    expect(dcs()).toEqual([13, dc]);
  });

  it('makes a wounded Serious creature save: passing improves nothing, and failing makes it Critical', () => {
    const { fight, hero, hurt, dcs } = patient([8, 13, 19, 11]);
    hurt(25);
    saveWhileCritical(fight, hero);
    hurt(4);
    expect(hero.health).toBe(Health.Serious);
    hurt(2);
    expect([hero.health, hero.con, dcs()]).toEqual([Health.Critical, 11, [13, 11, 15, 16]]);
  });

  it('brings the Critical round on a pass under the other ruling', () => {
    const { hero, hurt } = patient([8, 19], { 'injury.disabled.pass_revives': true });
    hurt(25);
    expect(hero.health).toBe(Health.Critical);
    hurt(2);
    expect(hero.health).toBe(Health.Disabled);
  });

  it('spares the Critical that save under the other ruling', () => {
    const { hurt, dcs } = patient([8], { 'injury.disabled.damage_forces_save': false });
    for (const damage of [25, 10]) hurt(damage);
    expect(dcs()).toEqual([13]);
  });

  it.each([
    [true, [['disabled', 13]]],
    [false, []],
  ])('when enabled is %s, follows a standard action with the saves %j', (enabled, repeats) => {
    const fighter = { ac: 10, attacks: { axe: { bonus: 0, damage: 25 } } };
    const { events } = playScripted(
      {
        rules: ['3.5e', 'injury', { 'injury.disabled': enabled }],
        sides: {
          wolves: { creatures: { wolf: { ...fighter, hp: 5, con: 'none', initiative: 5 } } },
          orcs: { creatures: { orc: { ...HERO, ...fighter, hero: false } } },
        },
      },
      { Initiative: 10, Attack: 15, Dying: 9 },
    );
    expect(savesIn(events.filter(({ rule }) => rule.startsWith('injury')))).toEqual([['entry', 13], ...repeats]);
  });
});

describe('injury.critical', () => {
  it('starts at DC 11 and rises each round; a bare pass changes nothing and a pass by 5 is Serious', () => {
    const { saves, con_lost } = follow([8, 12, 13, 15, 15, 15]);
    expect(saves.slice(1, 5)).toEqual([
      ['critical', 11],
      ['critical', 12],
      ['critical', 13],
      ['serious', 13],
    ]);
    expect(con_lost).toBe(1);
  });

  it('kills when the shortfalls have used up Constitution', () => {
    // 7 short at +4, then 9 short at +0.
    expect(follow([2, 2])).toMatchObject({ dead: 1, dead_if_critical: 1, con_lost: 14, hours_to_good: null });
  });

  it.each([
    [{ first_save_counts: false }, 10],
    [{ base_dc: 6 }, 7],
    [{ dc_per_round: 3 }, 13],
  ])('with %j opens at DC %i, and leaves the entry save alone', (critical, dc) => {
    expect(follow([8, 19, 19, 19], { injury: { critical } }).saves.slice(0, 2)).toEqual([
      ['entry', 13],
      ['critical', dc],
    ]);
  });

  it('counts its rounds afresh after a return to Good', () => {
    const { fight, hero, hurt, dcs } = patient([8, 10, 10, 2, 19]);
    hurt(25);
    saveWhileCritical(fight, hero);
    saveWhileCritical(fight, hero);
    heal(fight, hero, 1, true, 'heal.magic');
    hurt(1);
    saveWhileCritical(fight, hero);
    expect(dcs()).toEqual([13, 11, 12, 10, 11]);
  });
});

describe.each(['critical', 'serious', 'fair'])('injury.%s', (stage) => {
  const stages = ({ saves }) => saves.map(([rule]) => rule);

  it('is passed without a roll when switched off', () => {
    const expected = ['entry', 'critical', 'serious', 'fair'].filter((other) => other !== stage);
    expect(stages(follow([8, 19, 19], { [`injury.${stage}`]: false }))).toEqual(expected);
  });

  it('improves on the margin that improve_by asks for', () => {
    const dice = [8, ...['critical', 'serious', 'fair'].map((other) => (other === stage ? 10 : 13))];
    expect(follow(dice, { [`injury.${stage}.improve_by`]: 2 }).hours_to_good).toBe(25);
  });
});

describe('injury.serious', () => {
  it('saves by the hour until it passes by 5', () => {
    expect(follow([8, 13, 8, 12, 13, 13]).hours_to_good).toBe(3 + 24);
  });

  it.each([
    [false, 12],
    [true, 13],
  ])('with relapse_adds_round %s, relapses from DC 11 to DC %i at no cost in Con', (adds, dc) => {
    const { saves, con_lost } = follow([8, 13, 2, 19, 19, 19], { 'injury.serious.relapse_adds_round': adds });
    expect([saves[3], con_lost]).toEqual([['critical', dc], 1]);
  });
});

describe('injury.fair', () => {
  it('saves by the day at the same DC, whatever the reserve has restored, and a failure is Serious', () => {
    const { saves, hours_to_good } = follow([8, 13, 13, 12, 7, 13, 13]);
    expect(saves.slice(3)).toEqual([
      ['fair', 11],
      ['fair', 11],
      ['serious', 11],
      ['fair', 11],
    ]);
    expect(hours_to_good).toBe(1 + 48 + 1 + 24);
  });

  it('ends with the first reserve point under the other ruling', () => {
    expect(follow([8, 13, 13], { 'injury.fair.hit_points_end_disability': true }).hours_to_good).toBe(61 / 60);
  });
});

describe('injury.saves', () => {
  it.each([
    [true, 2],
    [false, 4],
  ])('with con_lowers_fort %s, saves at +%i once Con 14 has fallen to 10', (lowers, bonus) => {
    const { events } = follow([5, 19, 19, 19], { 'injury.saves.con_lowers_fort': lowers });
    expect(events.find(({ rule, roll }) => roll && rule === 'injury.critical').roll.total).toBe(19 + bonus);
  });

  it.each([
    [{}, 1, 30, Health.Critical, 13],
    [{}, 20, -15, Health.Disabled, 14],
    [{ natural_rolls: false }, 1, 30, Health.Disabled, 14],
    [{ natural_rolls: false }, 20, -15, Health.Critical, 9],
    [false, 1, 30, Health.Disabled, 14],
  ])('with %j, judges a natural %i at a bonus of %i', (saves, natural, fort, health, con) => {
    const { hero, hurt } = patient([natural], { injury: { saves } }, { fort });
    hurt(19);
    expect([hero.health, hero.con]).toEqual([health, con]);
  });

  it.each([
    [{}, 5],
    [{ defence_less: 8 }, 7],
  ])('with %j turns a Fortitude defence of 15 into +%i, even when unconscious', (saves, bonus) => {
    const more = { rules: ['4e', 'injury', { injury: { saves } }], creature: { ...HERO, con: 15, fort: 15 } };
    const { events } = follow([12 - bonus, 19, 19, 19], {}, more);
    expect(events.filter(({ roll }) => roll).map(({ roll }) => roll.total - roll.natural)).toEqual(
      Array(4).fill(bonus),
    );
  });
});

describe('injury.tending', () => {
  const tended = { tended: { heal: 6 } };

  it('counts the better of the check and the save, at every save after the first', () => {
    const result = follow([8, 2, 13, 2], {}, tended, { Check: [10, 1, 10] });
    expect(result).toMatchObject({ con_lost: 1, hours_to_good: 25 });
  });

  it('counts only the check under the other ruling', () => {
    const result = follow([8], { 'injury.tending.roll_both': false }, tended, { Check: [2, 19, 19, 19] });
    expect(result.con_lost).toBe(1 + 3);
  });

  it('waits for a tender who arrives late', () => {
    const result = follow([8, 6, 2, 2, 2], {}, { tended: { heal: 6, after: 1 } }, { Check: 19 });
    expect(result.con_lost).toBe(1 + 2);
  });

  it('rolls no check when switched off', () => {
    expect(follow([2, 2], { 'injury.tending': false }, tended).dead).toBe(1);
  });

  it('is only for the Critical in combat', () => {
    const { fight, hero, hurt } = patient([8, 13]);
    hurt(25);
    expect(needsFirstAid(fight, hero)).toBe(true);
    saveWhileCritical(fight, hero);
    expect(needsFirstAid(fight, hero)).toBe(false);
  });
});

describe('injury.magic', () => {
  it.each([
    ['one magical point restores Good, but no Con', {}, true, Health.Good],
    ['other healing improves nothing', {}, false, Health.Critical],
    ['switched off, magic improves nothing', { 'injury.magic': false }, true, Health.Critical],
  ])('%s', (_, settings, magical, health) => {
    const { fight, hero, hurt } = patient([5], settings);
    hurt(25);
    heal(fight, hero, 1, magical, 'heal.magic');
    expect([hero.health, hero.hp, hero.con]).toEqual([health, 1, 10]);
  });
});

describe('injury.constitution', () => {
  const veteran = { level: 6, hp: 50 };
  const pools = ({ hp, maxHp, reserve }) => [hp, maxHp, reserve];

  it('costs 12 hit points, reserve and maximum when Con 14 falls to 10 at level 6', () => {
    const { fight, hero, hurt } = patient([], {}, veteran);
    hurt(10);
    damageConstitution(fight, hero, 4);
    expect(pools(hero)).toEqual([28, 38, 38]);
  });

  it('adds to all three when the score rises', () => {
    const { fight, hero } = patient([], {}, veteran);
    changeConstitution(fight, hero, 4);
    expect(pools(hero)).toEqual([62, 62, 62]);
  });

  it('calls for the save, at the lowered bonus, when the loss takes the last hit point', () => {
    const { fight, hero, hurt, dcs } = patient([11], {}, veteran);
    hurt(46);
    damageConstitution(fight, hero, 4);
    expect([dcs(), hero.health, hero.con]).toEqual([[14], Health.Critical, 9]);
  });

  it('lowers only the maximum of a creature at 0, and never below 1 a level', () => {
    const { fight, hero, hurt, dcs } = patient([19], {}, { level: 6, hp: 20 });
    hurt(20);
    damageConstitution(fight, hero, 10);
    expect([pools(hero), hero.health, dcs()]).toEqual([[0, 6, 6], Health.Disabled, [10]]);
  });

  it('moves no hit points when switched off, though Con 0 still kills', () => {
    const { fight, hero } = patient([], { 'injury.constitution': false }, veteran);
    damageConstitution(fight, hero, 13);
    expect(pools(hero)).toEqual([50, 50, 50]);
    damageConstitution(fight, hero, 1);
    expect(hero.isDead).toBe(true);
  });

  it('lets a skeleton with no score fight on, with no reserve, until it is destroyed at 0', () => {
    const { fight, hero, hurt } = patient([], {}, { con: 'none' });
    damageConstitution(fight, hero, 5);
    hurt(18);
    expect([hero.health, hero.reserve]).toEqual([Health.Good, 0]);
    hurt(1);
    expect(hero.isDead).toBe(true);
  });

  it('gives the skeleton its save under the other ruling', () => {
    const { hero, hurt } = patient([19], { 'injury.constitution.no_score_destroyed': false }, { con: 'none' });
    hurt(19);
    expect(hero.health).toBe(Health.Disabled);
  });
});

describe('injury.nonlethal', () => {
  function minutesToWake({ fight, hero }) {
    const convalescence = new Convalescence(fight);
    while (!hero.isUp) convalescence.step(hero, null);
    return convalescence.minutes;
  }

  it('comes off real hit points, and a pass at 0 is staggered', () => {
    const { hero, hurt, dcs } = patient([9]);
    hurt(10, Blow.Nonlethal);
    expect([hero.hp, hero.subdual]).toEqual([9, 0]);
    hurt(15, Blow.Nonlethal);
    expect([hero.health, dcs()]).toEqual([Health.Staggered, [13]]);
  });

  it.each([
    ['shortfall', 16],
    ['damage', 0],
  ])('knocks out on a failure, and drains the reserve by the %s and not Con', (drain, reserve) => {
    const { hero, hurt } = patient([6], { 'injury.nonlethal.drain': drain });
    hurt(25, Blow.Nonlethal);
    expect([hero.health, hero.reserve, hero.con]).toEqual([Health.KnockedOut, reserve, 14]);
  });

  it('does not raise the DC of a disabled creature’s later saves against dying', () => {
    const { hero, hurt, dcs } = patient(19);
    hurt(19);
    hurt(8, Blow.Nonlethal);
    hurt(2);
    expect([hero.health, dcs()]).toEqual([Health.Disabled, [10, 14, 11]]);
  });

  it.each([
    [{}, 20],
    [{ minutes_between_saves: 3 }, 6],
  ])('with %j, repeats the failed save and wakes staggered on the second, after %i minutes', (nonlethal, minutes) => {
    const subject = patient([6, 8, 9], { injury: { nonlethal } });
    subject.hurt(25, Blow.Nonlethal);
    expect(minutesToWake(subject)).toBe(minutes);
    expect([subject.hero.health, subject.hero.hp, subject.dcs()]).toEqual([Health.Staggered, 0, [13, 13, 13]]);
  });

  it.each([
    [{}, 8],
    [{ hours_without_reserve: 2 }, 2],
  ])('with %j and no reserve, stays out for %i hours', (nonlethal, hours) => {
    const subject = patient([2], { injury: { nonlethal } });
    subject.hurt(60, Blow.Nonlethal);
    expect([minutesToWake(subject), subject.hero.hp]).toEqual([60 * hours, 2]);
  });

  it.each([
    [{}, 11],
    [{ exposure_types: ['acid'] }, 14],
  ])('with %j and both pools empty, ignores a fist, and 3 cold leaves Con %i', (nonlethal, con) => {
    const cold = 1 << 2;
    const { hero, hurt } = patient([2], { injury: { nonlethal } });
    hurt(60, Blow.Nonlethal);
    hurt(5, Blow.Nonlethal);
    hurt(3, Blow.Nonlethal, cold);
    expect(hero.con).toBe(con);
  });

  it('knocks out at 0 with no save when switched off, or when subdual damage is kept instead', () => {
    const plain = patient([], { 'injury.nonlethal': false });
    plain.hurt(25, Blow.Nonlethal);
    const subdual = patient([19], { 'injury.nonlethal': false, 'damage.subdual': true });
    subdual.hurt(19);
    subdual.hurt(1, Blow.Nonlethal);
    expect([plain.hero.health, subdual.hero.health]).toEqual([Health.KnockedOut, Health.KnockedOut]);
  });
});
