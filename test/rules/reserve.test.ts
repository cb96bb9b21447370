import { describe, expect, it } from 'vitest';
import { Health } from '../../src/engine/program/condition.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { convertReserve } from '../../src/engine/rules/health/reserve.js';
import { playScripted, table } from '../support/table.js';

const scenario = (reserve) => ({
  kind: 'recovery',
  rules: ['3.5e', 'injury', { reserve }],
  creature: { hero: true, level: 2, hp: 20, con: 14, fort: 4 },
});

function wounded(reserve, damage) {
  const { fight } = table(scenario(reserve));
  loseHitPoints(fight, fight.creatures[0], damage);
  return { fight, hero: fight.creatures[0] };
}

describe('reserve.convert', () => {
  it.each([
    [{}, 5, [13, 15]],
    [{}, 60, [20, 8]],
    [{ per_minute: 2 }, 5, [18, 10]],
    [{ percent_of_hp: 50 }, 60, [18, 0]],
    [false, 60, [8, 0]],
  ])('with %j, %i minutes at 8 of 20 leave hit points and reserve of %j', (convert, minutes, pools) => {
    const { fight, hero } = wounded({ convert }, 12);
    convertReserve(fight, hero, minutes);
    expect([hero.hp, hero.reserve]).toEqual(pools);
  });

  it.each([
    ['Fair', 9],
    ['Serious', 8],
    ['Critical', 8],
    ['KnockedOut', 8],
  ])('leaves a creature that is %s as it is, with %i hit points after a minute at 8', (condition, hp) => {
    const { fight, hero } = wounded({}, 12);
    hero.health = Health[condition];
    convertReserve(fight, hero, 1);
    expect([hero.hp, hero.health]).toEqual([hp, Health[condition]]);
  });

  it('makes the disabled whole in 20 minutes, where rest alone takes 10 days', () => {
    const days = (convert) => playScripted(scenario({ convert }), { Dying: 19 }).metrics.days_to_full;
    expect([days(true), days(false)]).toEqual([20 / 1440, 10]);
  });
});

describe('reserve.overflow', () => {
  it.each([
    [true, 7, 15],
    [true, 50, 20],
    [false, 7, 10],
  ])('when enabled is %s, healing of %i at 18 of 20 brings a reserve of 10 to %i', (overflow, amount, reserve) => {
    const { fight, hero } = wounded({ overflow }, 12);
    convertReserve(fight, hero, 10);
    heal(fight, hero, amount, true, 'heal.magic');
    expect([hero.hp, hero.reserve]).toEqual([20, reserve]);
  });
});
