import { squares, type Written } from '../pack.js';

export const ABILITIES: Record<string, Written> = {
  bull_rush: {
    attacks: {
      bull_rush: {
        bonus: 'floor(level / 2) + str_mod',
        vs: 'fort',
        while: 'target.size <= size + 1',
        hit: { push: 1, follow: true },
      },
    },
  },
  toughness: { hp: 'hp + 5 * tier' },
  improved_initiative: { initiative: 'initiative + 4' },
  second_chance: {
    traits: { second_chance: { when: 'would_be_hit', limit: 'encounter', immediate: true, effects: { reroll: true } } },
  },
  sure_aim: { traits: { sure_aim: { when: 'would_miss', limit: 'encounter', effects: { reroll: true } } } },
  force_shield: {
    traits: {
      force_shield: {
        when: 'would_be_hit',
        while: 'margin < 4',
        limit: 'encounter',
        immediate: true,
        effects: { modifier: { ac: 4, ref: 4 }, on: 'self', until: 'end_of_next_turn' },
      },
    },
  },
  fey_step: { powers: { fey_step: { action: 'move', use: 'encounter', effects: { teleport: squares(5) } } } },
  shake_it_off: {
    powers: {
      shake_it_off: {
        action: 'minor',
        use: 'encounter',
        target: 'ally',
        range: squares(10),
        effects: { grant_save: 'cha_mod' },
      },
    },
  },
};
