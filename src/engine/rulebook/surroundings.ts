import * as z from 'zod';
import { family, modifier, rule, whole, word } from './setting.js';

export const LIGHTS = [
  'clear',
  'dense_fog',
  'moderate_fog',
  'light_fog',
  'mist',
  'full_moon',
  'no_moon',
  'total_darkness',
  'twilight',
] as const;
export type Light = (typeof LIGHTS)[number];

const gloom = z.strictObject({
  melee: modifier.default(0),
  per_step: modifier.default(0),
  infravision: modifier.default(0),
  sight_yards: whole(0, 30_000).default(0),
});

export const vision = family({
  penalty: rule('Poor light is a penalty in melee, and another for each step of range, in place of concealment.', {
    table: z.partialRecord(word(...LIGHTS), gloom).default({}),
    most_steps: whole(1, 20).default(3),
    blind_as: word(...LIGHTS).default('total_darkness'),
  }),
  infravision: rule(
    'Infravision cancels the dark; or it eases it, and the better-sighted gain what the worse-sighted lose.',
    {
      mode: word('simple', 'complex').default('complex'),
      helps_in: word('darkness', 'any_gloom').default('darkness'),
      yards: whole(0, 30_000).default(20),
    },
  ),
});

export const ground = family({
  unstable: rule('As each round begins, a d20 over Dexterity and the adjustment of the ground is a fall.', {
    table: z.record(z.string(), z.union([word('none'), modifier], 'must be an adjustment, or "none"')).default({}),
  }),
});
