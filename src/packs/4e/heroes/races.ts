import { roll, type Score, squares, type Written } from '../../pack.js';
import { ABILITIES } from '../abilities.js';
import type { Hero, Kit } from './hero.js';

export interface Race {
  /** Each is 2 higher. */
  readonly scores: readonly Score[];
  readonly defences?: { readonly fort?: number; readonly ref?: number; readonly will?: number };
  readonly speed?: number;
  readonly hasBonusFeat?: boolean;
  kit?(hero: Hero): Kit;
}

export const human = (score: Score): Race => ({
  scores: [score],
  defences: { fort: 1, ref: 1, will: 1 },
  hasBonusFeat: true,
});

export const ELF: Race = { scores: ['dex', 'wis'], speed: 7, kit: () => ABILITIES.sure_aim };

export const HALFLING: Race = { scores: ['dex', 'cha'], kit: () => ABILITIES.second_chance };

export const HIGH_ELF: Race = { scores: ['dex', 'int'], defences: { will: 1 }, kit: () => ABILITIES.fey_step };

export const FIEND_BLOODED: Race = {
  scores: ['int', 'cha'],
  kit: (hero) => ({
    resist: { fire: 5 + (hero.level >> 1) },
    traits: { scent_of_blood: { if: 'target_bloodied', attack: 1 } },
  }),
};

const breath = (hero: Hero): Written => ({
  action: 'minor',
  use: 'encounter',
  bonus: (hero.level >> 1) + hero.modifier('str') + 2 * hero.tier,
  vs: 'ref',
  damage: roll(hero.tier, 6, hero.modifier('con')),
  type: 'lightning',
  group: 'natural',
  blast: squares(3),
});

export const DRAGON_BLOODED: Race = {
  scores: ['str', 'cha'],
  kit: (hero) => ({ attacks: { breath: breath(hero) }, traits: { fury: { if: 'bloodied', attack: 1 } } }),
};
