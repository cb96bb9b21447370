import { expect } from 'vitest';
import { importTexts } from '../../src/import/import.js';

export const head = (name) => `${name} Level 3 Brute
Medium natural humanoid
Initiative +1
HP 50; Bloodied 25
AC 15; Fortitude 17, Reflex 13, Will 13
Resist 5 all
Speed 6, fly 8
m Club (standard; at-will)
+6 vs. AC; 10 damage.
r Stone (standard; at-will)
Ranged 10; +6 vs. AC; 5 damage.
`;

/** An ogre with one more power, in a file that also holds a grub. */
export function read(power, text = head('Cave Ogre')) {
  const { creatures, skipped, notes } = importTexts([
    { file: 'ogre', text: `${text}${power}\n\n${head('Marsh Grub')}` },
  ]);
  expect(skipped).toEqual([]);
  return { ...creatures[0].creature, notes: [notes, creatures[0].notes].flat().join(), grub: creatures[1].creature };
}

/** What is not played, and could change a fight. */
export const gapsOf = ({ unmodelled = [] }) => unmodelled.filter((entry) => !entry.endsWith('(harmless)'));

export function whole(power, text) {
  const ogre = read(power, text);
  expect(gapsOf(ogre)).toEqual([]);
  return ogre;
}

export const use = (usage, words) => `Trick (${usage})\n${words}`;
export const stance = (words) => `Trick (minor; at-will) ✦ Stance\n${words}`;
export const trait = (words) => `Trick\n${words}`;
export const hit = (words) => `M ${use('standard; at-will', `+6 vs. AC; 5 damage, and ${words}`)}`;
export const aura = (words) => `Trick aura 2; ${words}`;
