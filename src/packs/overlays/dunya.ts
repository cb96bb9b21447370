import type { Pack } from '../pack.js';
import { INJURY } from './injury.js';

export const DUNYA: Pack = {
  name: 'dunya',
  summary: 'The Dünya house rules: injury, one attack a round, close formation, sundering and travel',
  includes: [INJURY],
  misfit: ({ attack }) =>
    attack.iterative.enabled
      ? undefined
      : 'trades iterative attacks for damage, and these rules have none to trade; for its wounds alone, use injury',
  rules: {
    turn: { delay: false },
    attack: { iterative: { most: 1, damage_per_two_levels: 1 }, secondary: true },
    move: { squeeze: { close_formation: true } },
    sunder: { attempt: { counter: true }, damage: { at_zero: 'degraded' } },
    travel: { pace: true },
  },
  assumed: {
    'sunder.damage.per_quality':
      'Each step of quality is worth 1 on the attack roll. There are three: apprentice, journeyman and masterwork.',
    'travel.pace.endurance_rounds': 'Where no checks are rolled, Endurance adds 4 rounds to each run.',
    'travel.pace.march_damage': 'Subdual damage from the road heals only in the night.',
    'move.squeeze.close_formation': 'Two allies of up to Medium size share one square; larger ones do not close up.',
  },
};
