import type { Pack } from '../pack.js';

export const UNSTABLE_GROUND: Pack = {
  name: 'unstable_ground',
  summary: 'Dexterity checks to stay upright in earthquakes and on deck',
  rules: {
    ground: {
      unstable: {
        enabled: true,
        table: {
          burrowing_monster: 0,
          minor_tremor: 'none',
          major_tremor: 3,
          minor_earthquake: 0,
          major_earthquake: -6,
          slightly_rolling_deck: 'none',
          rolling_deck: 3,
          storm_tossed_deck: -3,
        },
      },
    },
  },
  assumed: {
    'ground.unstable.enabled': 'A mount makes the check for its rider. Fliers, swimmers and climbers make none.',
  },
};
