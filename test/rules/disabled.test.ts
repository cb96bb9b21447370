import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { chargeSquares } from '../../src/engine/rules/attack/charge.js';
import { loseHitPoints } from '../../src/engine/rules/health/damage.js';
import { walkingSpeed } from '../../src/engine/rules/movement/movement.js';
import { readyAttack } from '../../src/engine/rules/turn/ready.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { table } from '../support/table.js';
import { OPEN, swordsman, turn } from '../support/turns.js';

const rules = '3.5e';

describe('the disabled', () => {
  test('move at half speed', () => {
    const { story } = turn(
      { hero: swordsman([0, 3]) },
      { orc: swordsman([20, 3]) },
      { rules, before: ({ fight, who }) => loseHitPoints(fight, who.hero, 40) },
    );
    expect(story).toBe('hero moves from [0, 3] to [3, 3]');
  });

  test('strain their wounds with a readied blow', () => {
    const { who, story } = turn(
      { hero: swordsman([0, 3]) },
      { orc: swordsman([5, 3]) },
      {
        rules,
        before: ({ fight, who: { orc } }) => {
          beginTurn(fight, orc, Action.All);
          readyAttack(fight, orc, orc.sheet.basic);
          loseHitPoints(fight, orc, 40);
        },
      },
    );
    expect(story).toMatch(/orc springs its readied sword.*orc strains its wounds/);
    expect(who.orc.isUp).toBe(false);
  });

  test('carry no rider into a charge', () => {
    const creatures = { hero: swordsman([0, 3], { mount: { use: 'warhorse' } }) };
    const sides = { us: { creatures }, them: { creatures: { orc: swordsman([9, 3]) } } };
    const { fight, who } = table({ rules, map: { grid: OPEN }, sides });
    const { hero } = who;
    beginTurn(fight, hero, Action.All);
    expect(chargeSquares(fight, hero)).toBe(20);
    loseHitPoints(fight, hero.mount, hero.mount.hp);
    expect([walkingSpeed(fight, hero.mount), chargeSquares(fight, hero)]).toEqual([5, 0]);
  });
});
