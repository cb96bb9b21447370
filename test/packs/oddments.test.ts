import { expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { bout } from '../support/bout.js';

const fighter = { use: 'fighter', level: 3 };
const against = (foe, friends = {}) =>
  bout('3.5e', { fighter, ...friends }, { foe: { hp: 200, ...foe } }, {}, { Damage: 2 });

test('against a swarm, a hero throws its flasks and then swings its torch', () => {
  const set = against({ tags: 'swarm', abilities: 'swarm', immune: ['slashing', 'piercing', 'bludgeoning'] });
  const used = [1, 2, 3].map(() => /hits foe with (\w+)/.exec(set.turn('fighter'))?.[1]);
  expect(used).toEqual(['alchemists_fire', 'alchemists_fire', 'swung_torch']);
});

test('against the incorporeal, it oils its weapon', () => {
  const set = against({ tags: 'incorporeal', abilities: 'incorporeal' });
  expect(set.turn('fighter')).toMatch(/gains the tag oiled/);
  expect(set.turn('fighter')).toMatch(/hits foe with oiled_longsword/);
  expect(set.who.foe.hp).toBeLessThan(200);
});

test('against an ooze that its sword cannot hurt, it takes a club', () => {
  expect(against({ tags: 'ooze', immune: ['slashing', 'piercing'] }).turn('fighter')).toMatch(/with club/);
});

test('a sleeper wakes at a wound, or when a friend shakes it', () => {
  const friends = { brute: { will: -20, attacks: { axe: { bonus: 20, damage: 30 } } } };
  const set = against({ abilities: 'sleep' }, friends);
  set.attack('foe', 'brute', 'sleep');
  expect(set.turn('fighter')).toMatch(/uses wake on brute; brute loses asleep/);
  set.attack('foe', 'brute', 'sleep');
  set.attack('foe', 'brute', 'blade');
  expect(set.story().match(/brute loses asleep/g)).toHaveLength(2);
});

test('what a fight has no use for is kept from tactics', () => {
  const { attacks, supports } = against({}, { wizard: { use: 'wizard', level: 3 } }).who.fighter.sheet;
  expect([...attacks, ...supports].filter(({ action }) => action === Action.Never).map(({ name }) => name)).toEqual([
    'swung_torch',
    'alchemists_fire',
    'club',
    'oil_of_magic_weapon',
    'oiled_longsword',
    'wake',
  ]);
});
