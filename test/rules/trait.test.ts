import { describe, expect, test } from 'vitest';
import { arena, SWORD } from '../support/arena.js';

const mark = { when: 'attack', effects: [{ condition: 'marked', until: 'encounter' }] };
const punish = { when: 'mark_ignored', immediate: true, if: ['melee'], effects: [{ attack: 'sword' }] };

describe('marks', () => {
  test('the marked are at -2 against all but the latest marker, while it is up', () => {
    const attacks = { sword: { ...SWORD, effects: mark.effects } };
    const t = arena('4e', { al: { traits: { mark } }, bo: { hp: 10, attacks } }, { orc: {} });
    t.attack('al', 'orc');
    expect([t.edge('orc', 'al'), t.edge('orc', 'bo')]).toEqual([0, -2]);
    t.attack('bo', 'orc');
    expect([t.edge('orc', 'al'), t.edge('orc', 'bo'), t.edge('orc', 'bo'), t.edge('orc', 'al')]).toEqual([-2, 0, 0, 0]);
  });
  test("a trait that only marks leaves a friend's mark alone", () => {
    const t = arena('4e', { al: { traits: { mark } }, bo: { traits: { mark } } }, { orc: {} });
    t.attack('al', 'orc');
    t.attack('bo', 'orc');
    expect([t.edge('orc', 'al'), t.edge('orc', 'bo')]).toEqual([0, -2]);
  });
  test('ignoring a mark is punished once a round, and before the attack', () => {
    const t = arena('4e', { al: { traits: { mark, punish } }, bo: { ac: 1 } }, { orc: { hp: 18 } });
    t.attack('al', 'orc');
    t.attack('orc', 'bo');
    t.attack('orc', 'bo');
    expect([t.who.orc.hp, t.who.bo.hp]).toEqual([6, 88]);
    t.begin('al');
    expect([t.wound('orc', 'bo'), t.who.orc.isDead]).toEqual([0, true]);
  });
  test('an area that includes the marker does not ignore it', () => {
    const t = arena(
      '4e',
      { al: { traits: { mark, punish } }, bo: {} },
      { orc: { attacks: { roar: { ...SWORD, burst: 1 } } } },
    );
    t.attack('al', 'orc');
    t.begin('orc');
    t.area('orc', 'roar', 'bo');
    expect(t.rolls().map((roll) => roll.total)).toEqual([15, 15, 15]);
  });
});

describe('traits', () => {
  test.each([
    ['round', [9, 6, 9]],
    ['encounter', [9, 6, 6]],
  ])('extra damage once in each %s is not spent on a miss', (limit, wounds) => {
    const t = arena('4e', { hero: { traits: { quarry: { limit, damage: '1d6' } } } }, { orc: {} });
    t.script({ Attack: [2, 10, 10, 10] });
    t.attack('hero', 'orc');
    const first = [t.wound('hero', 'orc'), t.wound('hero', 'orc')];
    t.begin('hero');
    expect([...first, t.wound('hero', 'orc')]).toEqual(wounds);
  });
  test.each([
    [51, 0],
    [50, 2],
  ])('at %i of 100 hit points, a trait for the bloodied is worth %i', (hp, bonus) => {
    const t = arena(
      '4e',
      { hero: { start_hp: hp, traits: { fury: { if: ['bloodied'], attack: 2, defences: 2 } } } },
      { orc: {} },
    );
    expect([t.edge('hero', 'orc'), 0 - t.edge('orc', 'hero')]).toEqual([bonus, bonus]);
  });
  test('a granted attack goes to the ally who hits hardest', () => {
    const hero = { attacks: { order: { automatic: true, hit: [{ ally_attacks: true }] } } };
    expect(
      arena('4e', { hero, al: {}, bo: { attacks: { axe: { ...SWORD, damage: 20 } } } }, { orc: {} }).wound(
        'hero',
        'orc',
      ),
    ).toBe(20);
  });
});
