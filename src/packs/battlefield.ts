import type { RuleLayer } from '../engine/rulebook/rule-set.js';

/** The rules of ground, water and air, with their default numbers. Each base switches them on. */
export const BATTLEFIELD = {
  water: { attacks: true, aquatic: true, swim: true, current: true },
  flight: {
    move: true,
    minimum: true,
    crash: true,
    high_altitude: true,
    altitude_limit: true,
    clumsy: true,
    hover: true,
    overland: true,
  },
  vehicle: { reference: true },
  disease: { infection: true, track: true },
  poison: { vector: true, weapon: true },
} satisfies RuleLayer;

/** The rules of riding that every base has. */
export const MOUNTED = {
  mounting: true,
  independent: true,
  targeting: true,
  forced: true,
  charge: true,
  confined: true,
  prone: true,
} satisfies RuleLayer['mount'];

export const BATTLEFIELD_ASSUMED: Readonly<Record<string, string>> = {
  'move.terrain.slippery_dc': 'Ice calls for Acrobatics, or a fall prone; mud for Athletics, or the move ends.',
  'water.attacks.enabled': 'A creature swimming at the surface has the same penalties as one below it.',
  'vehicle.reference.enabled':
    'A flier left behind the edge of the map waits there, and makes up the rest from its next moves.',
};
