import type { Pack } from '../pack.js';

/** Injury conditions and reserve points, in place of a base's own dying. */
export const INJURY: Pack = {
  name: 'injury',
  summary: 'Injury conditions and reserve points, in place of dying',
  rules: {
    dying: { death_saves: false, disabled: false, countdown: false, first_aid: false },
    damage: { subdual: false, massive: false },
    heal: { natural: { enabled: true, full_in_hours: 0 } },
    injury: {
      entry: true,
      disabled: true,
      critical: true,
      serious: true,
      fair: true,
      saves: true,
      tending: true,
      magic: true,
      constitution: true,
      nonlethal: true,
    },
    reserve: { convert: true, overflow: true },
  },
  assumed: {
    'injury.constitution.enabled': 'Constitution loss leaves a creature at least 1 maximum hit point a level.',
    'injury.nonlethal.enabled':
      'Nonlethal damage at 0 hit points adds half of itself to the DC of its save, but not to later saves against dying.',
  },
};
