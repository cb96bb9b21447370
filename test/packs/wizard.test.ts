import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { arena } from '../support/arena.js';

describe("the stock 4e wizard's rolling flame", () => {
  function lit() {
    const hex = { automatic: true, hit: { condition: 'stunned', until: 'end_of_target_turn' } };
    const set = arena('4e', { wizard: { use: 'wizard' } }, { orc: { hp: 400, attacks: { hex } } });
    set.begin('wizard');
    set.attack('wizard', 'orc', 'rolling_flame');
    set.end('wizard');
    return set;
  }
  const burnsIn = ({ turn, who: { orc } }) => {
    const { hp } = orc;
    turn('wizard');
    return orc.hp < hp;
  };

  test('costs a minor action in each turn, and goes on burning', () => {
    const set = lit();
    expect([burnsIn(set), burnsIn(set)]).toEqual([true, true]);
    set.begin('wizard');
    expect(set.who.wizard.actions & (Action.Standard | Action.Move | Action.Minor)).toBe(Action.Standard | Action.Move);
  });

  test('goes out for good in a turn when the wizard cannot act', () => {
    const set = lit();
    set.attack('orc', 'wizard');
    expect([burnsIn(set), burnsIn(set)]).toEqual([false, false]);
  });
});
