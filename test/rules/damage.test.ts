import { describe, expect, test } from 'vitest';
import { arena, SWORD } from '../support/arena.js';

const duel = (rules, attack, orc = {}) =>
  arena(rules, { hero: { attacks: { sword: { ...SWORD, ...attack } } } }, { orc });

describe('damage.resistance', () => {
  test.each([
    ['mixed types meet the lowest resistance', ['fire', 'cold'], { resist: { fire: 10, cold: 5 } }, 5],
    ['one unresisted type lets it all through', ['fire', 'cold'], { resist: { fire: 10 } }, 10],
    ['resistance never heals', ['fire'], { resist: { fire: 30 }, start_hp: 50 }, 0],
    ['resistances do not add up', ['fire'], { resist: { fire: 3, all: 4 } }, 6],
    ['vulnerability adds', ['fire'], { vulnerable: { fire: 5 } }, 15],
    ['immunity stops everything', ['fire'], { immune: ['fire'] }, 0],
    ['immunity to one of two types stops nothing', ['fire', 'cold'], { immune: ['fire'] }, 10],
    ['damage reduction stops weapons', ['slashing'], { damage_reduction: 4 }, 6],
    ['damage reduction lets energy through', ['fire'], { damage_reduction: 4 }, 10],
  ])('%s', (_, type, orc, damage) => expect(duel('4e', { damage: 10, type }, orc).wound('hero', 'orc')).toBe(damage));
  test('with the rule off nothing resists', () => {
    expect(duel(['4e', { 'damage.resistance': false }], {}, { resist: { all: 5 } }).wound('hero', 'orc')).toBe(6);
  });
  test.each([
    ['3.5e', 0, 1],
    ['3.5e', 1, 0],
    ['4e', 0, 0],
  ])('in %s, 1d2-4 against reduction %i deals %i', (rules, reduction, damage) => {
    const t = duel(rules, { damage: '1d2-4' }, { damage_reduction: reduction, start_hp: 50 });
    t.script({ Damage: 1 });
    expect(t.wound('hero', 'orc')).toBe(damage);
  });
});

describe('damage.ongoing', () => {
  const fire = (ongoing) => ({ ongoing, type: 'fire' });
  test.each([
    ['it comes at the start of the turn', [fire(5)], {}, {}, 5],
    ['only the worst of a type counts', [fire(5), fire(10), fire(10)], {}, {}, 10],
    ['different types add up', [fire(5), { ongoing: 3, type: 'acid' }], {}, {}, 8],
    ['resistance applies', [fire(5)], { resist: { fire: 5 } }, {}, 0],
    ['regeneration heals up to the maximum', [], { regeneration: 10 }, {}, -6],
    ['the rule can be switched off', [fire(5)], {}, { 'damage.ongoing': false }, 0],
  ])('%s', (_, hit, orc, layer, lost) => {
    const t = duel(['4e', layer], { hit }, orc);
    t.attack('hero', 'orc');
    t.begin('orc');
    expect(94 - t.who.orc.hp).toBe(lost);
  });
});

describe('damage.temporary_hp', () => {
  const powers = { ward: { action: 'minor', effects: [{ temporary_hp: 4 }] }, cure: { effects: [{ heal: 50 }] } };
  test.each([
    [true, 2],
    [false, 6],
  ])('with the rule %s they go first, do not stack and are not healed back', (on, lost) => {
    const t = duel(['4e', { 'damage.temporary_hp': on }], {}, { powers });
    t.begin('orc');
    t.use('orc', 'ward');
    t.use('orc', 'ward');
    expect(t.wound('hero', 'orc')).toBe(lost);
    t.use('orc', 'cure');
    expect([t.who.orc.hp, t.who.orc.temporaryHp]).toEqual([100, 0]);
  });
});
