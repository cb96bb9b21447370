import { describe, expect, test } from 'vitest';
import { limitedSpeed } from '../../src/engine/rules/effects/conditions.js';
import { arena, BOW, SWORD } from '../support/arena.js';

describe('condition.effects', () => {
  const attacks = { sword: SWORD, bow: BOW };
  const under = (rules, conditions) => {
    const t = arena(rules, { hero: { attacks, conditions, dex: 14 } }, { orc: { attacks } });
    t.begin('hero');
    return t;
  };
  test.each([
    ['4e', ['prone'], [-2, -2, 2, -2]],
    ['4e', ['blinded'], [-5, -5, 2, 2]],
    ['4e', ['restrained'], [-2, -2, 2, 2]],
    ['3.5e', ['prone'], [-4, 0, 4, -4]],
    ['3.5e', ['dazzled'], [-1, -1, 0, 0]],
    ['3.5e', ['entangled'], [-2, -4, 2, 2]],
    ['3.5e', ['stunned'], [0, 0, 4, 4]],
    ['3.5e', ['shaken', 'frightened'], [-2, -2, 0, 0]],
    ['3.5e', ['shaken', 'sickened'], [-4, -4, 0, 0]],
    [
      ['3.5e', { 'condition.effects.worst_of_ladder_only': false }],
      ['shaken', 'frightened'],
      [-4, -4, 0, 0],
    ],
    [['4e', { 'condition.effects': false }], ['prone'], [0, 0, 0, 0]],
  ])('under %j, %j changes its own blows and shots, and those against it, by %j', (rules, conditions, edges) => {
    const t = under(rules, conditions);
    const both = (one, other) => ['sword', 'bow'].map((name) => t.edge(one, other, name));
    expect([...both('hero', 'orc'), ...both('orc', 'hero')]).toEqual(edges);
  });
  test.each([
    ['4e', 'slowed', 2],
    ['4e', 'immobilized', 0],
    ['3.5e', 'exhausted', 3],
  ])('in %s the %s have speed %i', (rules, name, speed) => {
    const t = under(rules, [name]);
    expect(limitedSpeed(t.fight, t.who.hero, t.who.hero.sheet.speed)).toBe(speed);
  });
  test.each([
    ['dazed', 94],
    ['stunned', 100],
  ])('the %s run out of actions early', (name, hp) => {
    const t = under('4e', [name]);
    expect(() => {
      t.use('hero', 'sword', 'orc');
      t.walk('hero', 'e');
    }).toThrow(/no action left/);
    expect(t.who.orc.hp).toBe(hp);
  });
  test('in 4e the unconscious are at -5 and grant combat advantage, whatever their Dexterity', () => {
    expect(under('4e', ['unconscious']).edge('orc', 'hero')).toBe(7);
  });
  test('the weakened deal half of everything but ongoing damage', () => {
    const sword = { ...SWORD, hit: [{ damage: 10 }, { ongoing: 5 }] };
    const t = arena('4e', { hero: { conditions: ['weakened'], attacks: { sword } } }, { orc: {} });
    expect(t.wound('hero', 'orc')).toBe(8);
    t.begin('orc');
    expect(t.who.orc.hp).toBe(87);
  });
});

describe('condition.duration', () => {
  /** The orc's conditions after the hero's hit: at the end of that turn, then at each edge of each turn. */
  function course(effect, saves, layer = {}) {
    const hero = { attacks: { sword: { ...SWORD, hit: [{ condition: 'slowed', ...effect }] } } };
    const t = arena(['4e', layer], { hero }, { orc: {} });
    t.script({ Save: saves });
    t.begin('hero');
    t.attack('hero', 'orc');
    const edges = ['end hero', 'begin orc', 'end orc', 'begin hero'];
    return [...edges, ...edges, ...edges]
      .map((edge) => {
        const [which, name] = edge.split(' ');
        t[which](name);
        return t.conditions('orc')[0]?.[0] ?? '-';
      })
      .join('');
  }
  const weakened = (until) => [{ condition: 'weakened', until }];
  test.each([
    [{ until: 'end_of_target_turn' }, [], 'ss----------'],
    [{ until: 'start_of_next_turn' }, [], 'sss---------'],
    [{ until: 'end_of_next_turn' }, [], 'ssss--------'],
    [{ rounds: 2 }, [], 'sssssss-----'],
    [{ until: 'encounter' }, [], 'ssssssssssss'],
    [{ until: 'save_ends' }, [9, 10], 'ssssss------'],
    [{ until: 'save_ends', after: weakened('save_ends') }, [10, 10], 'sswwww------'],
    [{ until: 'save_ends', worsens_to: weakened('save_ends') }, [9, 10], 'sswwww------'],
    [{ until: 'save_ends', after: weakened('end_of_target_turn') }, [10], 'sswwww------'],
    [{ until: 'end_of_next_turn', after: weakened('end_of_next_turn') }, [], 'sssswwww----'],
  ])('%j with saves %j runs %s', (effect, saves, expected) => expect(course(effect, saves)).toBe(expected));
  test('the DC is a setting', () =>
    expect(course({ until: 'save_ends' }, [11, 12], { 'condition.duration.save_dc': 12 })).toBe('ssssss------'));
  test('with the rule off nothing lasts', () =>
    expect(course({ until: 'encounter' }, [], { 'condition.duration': false })).toBe('-'.repeat(12)));
  test('an effect does not stack with itself', () => {
    const sword = { ...SWORD, hit: [{ modifier: { ac: -2 }, until: 'encounter' }] };
    const t = arena('4e', { hero: { attacks: { sword } } }, { orc: {} });
    expect([0, 1, 2].map(() => t.edge('hero', 'orc'))).toEqual([0, 2, 2]);
  });
});
