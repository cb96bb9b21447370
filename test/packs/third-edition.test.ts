import { describe, expect, test } from 'vitest';
import { arena } from '../support/arena.js';

/** How many of its own turns, from the one in which it uses the power, begin or go on under it. */
function turnsUnder({ begin, end, use, who }, name, power, isOn) {
  begin(name);
  use(name, power);
  let turns = 0;
  for (; turns < 50 && isOn(who[name]); turns++) {
    end(name);
    begin(name);
  }
  return turns;
}

describe('what lasts some rounds', () => {
  test.each([
    [1, 16, 8, ['fatigued']],
    [1, 10, 5, ['fatigued']],
    [11, 16, 9, ['fatigued']],
    [17, 16, 9, []],
  ])('the rage of a barbarian of level %i and Con %i lasts %i rounds, and leaves %j', (level, con, rounds, left) => {
    const set = arena('3.5e', { ann: { use: 'barbarian', level, con } }, { orc: {} });
    const { ann } = set.who;
    expect(turnsUnder(set, 'ann', 'rage', () => ann.con > ann.sheet.con)).toBe(rounds);
    expect([set.conditions('ann').filter((name) => name !== 'flat-footed'), ann.hp]).toEqual([left, ann.sheet.hp]);
  });

  test.each(['haste', 'rage_spell'])('%s lasts a round for each caster level, and tires nobody', (spell) => {
    const set = arena('3.5e', { ann: { level: 9, caster_level: 6, abilities: [spell] } }, { orc: {} });
    expect(turnsUnder(set, 'ann', spell, ({ effectCount }) => effectCount > 0)).toBe(6);
    expect(set.conditions('ann')).not.toContain('fatigued');
  });
});
