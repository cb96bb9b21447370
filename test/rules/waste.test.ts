import { describe, expect, test } from 'vitest';
import { applyEffects } from '../../src/engine/rules/effects/effects.js';
import { answerEvents } from '../../src/engine/rules/effects/events.js';
import { gainFrom } from '../../src/engine/rules/effects/stacking.js';
import { bout } from '../support/bout.js';

const ONCE = { limit: 'encounter' };
const A_ROUND = { on: 'self', until: 'end_of_next_turn' };
const ward = { when: 'would_be_hit', ...ONCE, effects: { modifier: { ac: 4, ref: 4 }, ...A_ROUND } };
const OPEN = { map: { grid: Array(3).fill('.'.repeat(14)).join('\n') } };

/** A blow of 5 at a defence of 10. Gives the damage taken, and the uses left. */
function struck(traits, Attack, attack = {}) {
  const orc = { attacks: { axe: { bonus: 0, damage: 5, ...attack } } };
  const set = bout('4e', { mage: { traits } }, { orc }, {}, { Attack });
  set.attack('orc', 'mage');
  const { hp, uses, sheet } = set.who.mage;
  return [40 - hp, ...sheet.reactions.map(({ pool }) => uses[pool])];
}

describe('a limited interrupt that only changes numbers', () => {
  test.each([
    ['a hit by 3 on AC', 13, {}, [0, 0]],
    ['a hit by 3 on Reflex', 13, { vs: 'ref' }, [0, 0]],
    ['a hit by 4', 14, {}, [5, 1]],
    ['a hit on Fortitude', 10, { vs: 'fort' }, [5, 1]],
    ['a natural 20', 20, { bonus: -10 }, [5, 1]],
  ])('against %s', (_, natural, attack, result) => {
    expect(struck({ ward }, natural, attack)).toEqual(result);
  });

  test.each([
    [{ add_to_roll: -2 }, 11, [0, 0]],
    [{ add_to_roll: -2 }, 12, [5, 1]],
    [{ modifier: { attack: -2 }, ...A_ROUND, on: 'attacker' }, 11, [0, 0]],
    [{ modifier: { attack: -2 }, ...A_ROUND, on: 'attacker' }, 12, [5, 1]],
    // The die shows 1, but it might have been enough.
    [{ add_to_roll: '0 - 1d6' }, 15, [5, 0]],
    [{ add_to_roll: '0 - 1d6' }, 16, [5, 1]],
  ])('%j against a roll of %i', (effects, natural, result) => {
    expect(struck({ hex: { ...ward, effects } }, natural)).toEqual(result);
  });

  test('is kept once another has turned the hit', () => {
    expect(struck({ ward, spare: ward }, 12)).toEqual([0, 0, 1]);
  });

  test('is kept while its own bonus still holds', () => {
    const set = bout('4e', { mage: { traits: { ward: { ...ward, uses: 2 } } } }, { orc: {} }, {}, { Attack: [12, 15] });
    set.attack('orc', 'mage');
    set.attack('orc', 'mage');
    expect([set.who.mage.hp, set.who.mage.uses[set.who.mage.sheet.reactions[0].pool]]).toEqual([34, 1]);
  });

  test('is spent if it does something more', () => {
    expect(struck({ ward: { ...ward, effects: [ward.effects, { damage: 1, on: 'attacker' }] } }, 19)).toEqual([5, 0]);
  });

  test.each([
    [11, [40, 0]],
    [12, [34, 1]],
  ])('shields an ally from a roll of %i', (Attack, result) => {
    const effects = { modifier: { defences: 2 }, until: 'end_of_next_turn' };
    const guard = { traits: { cover: { when: 'ally_would_be_hit', ...ONCE, effects } } };
    const { who, attack } = bout('4e', { mage: {}, guard }, { orc: {} }, {}, { Attack });
    attack('orc', 'mage');
    expect([who.mage.hp, who.guard.uses[who.guard.sheet.reactions[0].pool]]).toEqual(result);
  });

  test.each([
    [8, [34, 0]],
    [7, [40, 1]],
  ])("mends its owner's roll of %i", (Attack, result) => {
    const traits = { effort: { when: 'would_miss', ...ONCE, effects: { add_to_roll: 2 } } };
    const { who, attack } = bout('4e', { hero: { traits } }, { orc: {} }, {}, { Attack });
    attack('hero', 'orc');
    expect([who.orc.hp, who.hero.uses[who.hero.sheet.reactions[0].pool]]).toEqual(result);
  });
});

describe.each([
  ['a burst', { attack: 'gaze' }],
  ['a blow', { attack: 'bite' }],
  ['one attack of several', { one_of: [{ attack: 'gaze' }, { attack: 'bite' }] }],
])('a limited answer with %s', (_, effects) => {
  test.each([
    [1, [35, 0]],
    [9, [40, 1]],
  ])('to a shot from %i squares', (x, result) => {
    const attacks = { bite: { bonus: 0, damage: 5 }, gaze: { bonus: 0, damage: 5, burst: 2 } };
    const eye = { at: [0, 1], attacks, traits: { lash: { when: 'struck', ...ONCE, immediate: true, effects } } };
    const archer = { at: [x, 1], attacks: { bow: { bonus: 0, damage: 1, range: 20 } } };
    const { who, attack, fight } = bout('4e', { archer }, { eye }, OPEN, { Hazard: 1 });
    attack('archer', 'eye');
    answerEvents(fight);
    expect([who.archer.hp, who.eye.uses[who.eye.sheet.reactions[0].pool]]).toEqual(result);
  });
});

describe('a typed bonus to all defences, and one to a single defence', () => {
  const typed = (modifier, bonus_type) => ({ modifier, bonus_type, on: 'self', until: 'encounter' });

  /** The mage has the first, and could answer a hit with the second. */
  function warded(held, offered, Attack = 10) {
    const traits = { ward: { ...ward, effects: offered } };
    const orc = { attacks: { axe: { bonus: 0, damage: 5 }, net: { bonus: 0, damage: 5, vs: 'ref' } } };
    const set = bout('4e', { mage: { traits, powers: { guard: { effects: held } } } }, { orc }, {}, { Attack });
    const { mage } = set.who;
    applyEffects(set.fight, mage, mage, mage.sheet.supports.find(({ name }) => name === 'guard').effects);
    return { ...set, mage, trait: mage.sheet.reactions[0] };
  }

  test.each([
    [{ defences: 2 }, 'shield', { ac: 3 }, 1],
    [{ defences: 4 }, 'shield', { ac: 3 }, 0],
    [{ defences: 2 }, 'shield', { will: 3 }, 1],
    [{ ac: 2 }, 'shield', { defences: 3 }, 1],
    [{ will: 2 }, 'shield', { defences: 3 }, 3],
    [{ ac: 2 }, 'shield', { ref: 3 }, 3],
    [{ defences: 2 }, 'shield', { attack: 3 }, 3],
    [{ defences: 2 }, 'enhancement', { ac: 3 }, 3],
    [{ defences: -2 }, 'shield', { ac: 3 }, 3],
  ])('beside %j of the type %s, a shield bonus of %j gains %i', (held, type, offered, gain) => {
    const { fight, mage, trait } = warded(typed(held, type), typed(offered, 'shield'));
    expect(gainFrom(fight, mage, trait.effects[0], 3)).toBe(gain);
  });

  test.each([
    [{ defences: 2 }, { ac: 3 }, 'axe', 12, [0, 0]],
    [{ defences: 2 }, { ac: 3 }, 'axe', 13, [5, 1]],
    [{ ref: 2 }, { defences: 3 }, 'net', 13, [5, 1]],
    [{ ac: 2 }, { defences: 3 }, 'net', 12, [0, 0]],
  ])('beside %j, an interrupt of %j against the %s at %i', (held, offered, weapon, natural, result) => {
    const { attack, mage, trait } = warded(typed(held, 'shield'), typed(offered, 'shield'), natural);
    attack('orc', 'mage', weapon);
    expect([40 - mage.hp, mage.uses[trait.pool]]).toEqual(result);
  });
});
