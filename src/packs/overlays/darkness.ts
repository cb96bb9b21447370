import type { Pack, Written } from '../pack.js';

function gloom(melee: number, perStep: number, infravision: number, yards: number): Written {
  return { melee, per_step: perStep, infravision, sight_yards: yards };
}

export const DARKNESS: Pack = {
  name: 'darkness',
  summary: 'Penalties for fog and darkness that grow with range, and infravision',
  rules: {
    vision: {
      penalty: {
        enabled: true,
        table: {
          clear: gloom(0, 0, 0, 1000),
          dense_fog: gloom(-3, -4, 0, 10),
          moderate_fog: gloom(-2, -3, 0, 50),
          light_fog: gloom(-1, -2, 0, 200),
          mist: gloom(0, -1, 0, 500),
          full_moon: gloom(-2, -4, 2, 50),
          no_moon: gloom(-3, -6, 3, 20),
          total_darkness: gloom(-4, -6, 3, 0),
          twilight: gloom(-1, -2, 1, 300),
        },
      },
      infravision: true,
    },
  },
  assumed: {
    'vision.penalty.most_steps': 'A weapon with more than three bands of range takes the penalty at most three times.',
    'vision.infravision.yards':
      'Infravision spots an enemy at 20 yards. In aiming it helps at any range, as in the examples.',
  },
};
