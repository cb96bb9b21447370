import * as z from 'zod';
import { family, flag, modifier, rule, whole, word } from './setting.js';

export const SIZES = [
  'fine',
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
] as const;

const bySize = (item: z.ZodType<number>): z.ZodArray<z.ZodType<number>> => z.array(item).length(SIZES.length);

export const size = family({
  modifiers: rule(
    'Size moves melee and thrown attacks, Reflex and hit points, for stock creatures and changes of size.',
    {
      attack: bySize(modifier).default([6, 4, 2, 0, 0, -2, -4, -6, -8]),
      reflex: bySize(modifier).default([6, 4, 2, 0, 0, -2, -4, -6, -8]),
      hp_per_level: bySize(whole(0, 1000)).default([1, 1, 2, 4, 4, 8, 12, 16, 20]),
    },
  ),
  crowding: rule('Only so many can attack one creature in a round: twice as many for each size smaller.', {
    same_size: whole(1, 100).default(4),
    fewest: whole(1, 100).default(2),
    unlimited_below: whole(1, 9).default(3),
  }),
});

export const sunder = family({
  attempt: rule('Opposed attack rolls to strike a weapon. It provokes, without Improved Sunder.', {
    provokes: flag.default(true),
    two_handed: modifier.default(4),
    light: modifier.default(-4),
    per_size: modifier.default(4),
    improved: modifier.default(4),
    counter: flag.default(false),
  }),
  damage: rule('A weapon at 0 hit points is destroyed, or broken, or a step worse and losing its hardness.', {
    at_zero: word('destroyed', 'broken', 'degraded').default('destroyed'),
    broken: modifier.default(-2),
    per_quality: modifier.default(-1),
    improvised: modifier.default(-4),
    destroyed_damage_percent: whole(0, 100).default(50),
    excess_eats_hardness: flag.default(true),
  }),
});
