import { expect, test } from 'vitest';
import { playScripted } from '../support/table.js';

const DICE = { Initiative: 10, Attack: 2, Save: 1, Recharge: 1, Damage: 1, ExtraDamage: 1, Healing: 1 };

test.each([
  ['cleric', 'mending_prayer'],
  ['warlord', 'rallying_shout'],
])('the 4e %s uses %s once in a round', (use, word) => {
  const sides = {
    party: { creatures: { leader: { use }, friend: { use: 'rogue', count: 2, start_hp: 3 } } },
    foes: { creatures: { foe: { use: 'brute', hp: 500 } } },
  };
  const { events } = playScripted({ rules: '4e', sides }, DICE);
  const rounds = events.filter(({ text }) => text.startsWith(`uses ${word}`)).map(({ when }) => when);
  expect(rounds).toEqual(['Round 1', 'Round 2']);
});
