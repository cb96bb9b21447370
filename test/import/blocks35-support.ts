import { expect } from 'vitest';
import { importTexts } from '../../src/import/import.js';

export const importText = (text, file = 'pasted.txt') => importTexts([{ file, text }]);

export const creaturesIn = (text) =>
  Object.fromEntries(importText(text).creatures.map(({ key, creature }) => [key, creature]));

const ROWS = {
  'Hit Dice': '4d8+8 (26 hp)',
  Initiative: '+1',
  Speed: '30 ft. (6 squares)',
  'Armor Class': '15 (+1 Dex, +4 natural), touch 11, flat-footed 14',
  'Base Attack/Grapple': '+3/+6',
  Attack: 'Bite +6 melee (1d8+4)',
  'Full Attack': 'Bite +6 melee (1d8+4)',
  'Space/Reach': '5 ft./5 ft.',
  'Special Attacks': '—',
  'Special Qualities': '—',
  Saves: 'Fort +6, Ref +5, Will +2',
  Abilities: 'Str 17, Dex 13, Con 15, Int 2, Wis 12, Cha 6',
  'Challenge Rating': '2',
};

/** A pasted block with these rows changed. Null leaves one out, and `attacks` sets both rows of attacks. */
export function block({ type = 'Medium Magical Beast', attacks, ...rows } = {}, text = '') {
  const all = { ...ROWS, ...(attacks && { Attack: attacks, 'Full Attack': attacks }), ...rows };
  const lines = Object.entries(all).flatMap(([label, value]) => (value === null ? [] : [`${label}: ${value}`]));
  return ['Grue', type, ...lines, '', text].join('\n');
}

/** The one creature of such a block, with how much of each ability is played. */
export function grue(rows, text) {
  const { creatures, skipped } = importText(block(rows, text));
  expect(skipped).toEqual([]);
  const [{ creature, abilities, notes }] = creatures;
  const played = Object.fromEntries(abilities.map(({ name, played }) => [name, played]));
  return { ...creature, unmodelled: [creature.unmodelled ?? []].flat(), played, notes };
}
