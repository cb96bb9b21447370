import { expect, test } from 'vitest';
import { bout } from '../support/bout.js';
import { playScripted } from '../support/table.js';

const BODY = { hp: 40, ac: 10, fort: 0, ref: 0, will: 0, str: 12, level: 4 };

/** The foe lands one effect on the first of two heroes, and then falls. */
function after(hit) {
  const hero = { ...BODY, hero: true, attacks: { dart: { automatic: true, damage: 50 } } };
  const curse = { when: 'fight_start', effects: { ...hit, on: 'enemies', range: '400 ft', if_tagged: 'first' } };
  const sides = {
    party: { creatures: { ann: { ...hero, tags: 'first', initiative: 10 }, bob: { ...hero, initiative: 20 } } },
    foes: { creatures: { hag: { ...BODY, attacks: { claw: { bonus: 0, damage: 1 } }, traits: { curse } } } },
  };
  const { cost, risk, any_death } = playScripted({ rules: '3.5e', sides }, { Initiative: 5, Save: 20 }).metrics;
  return [cost, risk, any_death];
}

test.each([
  [{ condition: 'blinded', until: 'encounter' }, 0, 0],
  [{ condition: 'shaken', until: 'cured' }, 0, 0],
  [{ condition: 'dazed', until: 'days' }, 0.5, 0],
  [{ condition: 'blinded', until: 'cured' }, 0.5, 1],
  [{ ability_damage: 6, ability: 'str' }, 0.25, 0],
  [{ ability_damage: 12, ability: 'str' }, 0.5, 0],
  // Half of the 30 hit points that two lost levels leave.
  [{ lose: { levels: 2 } }, 0.3125, 0],
])('%j costs %d, at a risk of %d', (hit, cost, risk) => {
  expect(after(hit)).toEqual([expect.closeTo(cost, 2), risk, 0]);
});

test.each([
  [10, 0.25],
  [60, 1],
])('%i nonlethal damage to 40 hit points costs %d', (damage, cost) => {
  const ann = { ...BODY, hero: true, attacks: { dart: { automatic: true, damage: 50 } } };
  const thug = { ...BODY, initiative: 20, attacks: { sap: { automatic: true, damage, nonlethal: true } } };
  const sides = { party: { creatures: { ann } }, foes: { creatures: { thug } } };
  const { metrics } = playScripted({ rules: '3.5e', sides }, { Initiative: 5, Save: 20 });
  expect(metrics).toMatchObject({ cost, any_death: 0 });
});

test('a save against a condition is of the kind that the condition implies', () => {
  const howl = { vs: 'will', save_dc: 12, hit: { condition: 'shaken', rounds: 2 } };
  const stare = { ...howl, hit: { condition: 'dazed', rounds: 2 } };
  const ann = { will: 0, traits: { brave: { saves: 4, against: 'fear' } } };
  const set = bout('3.5e', { ann }, { orc: { attacks: { howl, stare } } });
  set.attack('orc', 'ann', 'howl');
  set.attack('orc', 'ann', 'stare');
  expect(set.story().match(/gains \w+/g)).toEqual(['gains dazed']);
});
