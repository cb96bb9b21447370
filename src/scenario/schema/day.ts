import * as z from 'zod';
import { share, whole } from '../../engine/rulebook/setting.js';
import { MOST_STEPS } from '../../trials/day/itinerary.js';
import { LIMITS } from '../limits.js';
import { poisonSchema } from './abilities.js';
import { infectiousSchema } from './afflictions.js';
import { laterMap, level } from './creature.js';
import { duration } from './day-duration.js';
import { common, encounterShape, side } from './encounter.js';
import { trap } from './map.js';
import { distance, listOf, named } from './values.js';

export const LONGEST_REST_DAYS = 30;

export const restStep = z.strictObject({
  rest: duration('minute', 'short, extended or a time, such as 10 minutes or 2 hours', ['short', 'extended']),
});

export const perilStep = z
  .strictObject({
    fall: z.strictObject({ feet: distance }),
    hazard: trap,
    poison: poisonSchema,
    disease: infectiousSchema,
    level,
    who: listOf(z.string(), LIMITS.creatures),
    victims: whole(0, LIMITS.creatures),
  })
  .partial();

/** Every key that a step can have. A step is read by the schema of its own type. */
export const anyStep = z.strictObject({ ...encounterShape, ...restStep.shape, ...perilStep.shape }).partial();

export const turnBack = z.strictObject({ hp_left: share, fallen: whole(1, LIMITS.creatures) }).partial();

export const daySchema = z.strictObject({
  ...common,
  sides: named(side, LIMITS.sides),
  steps: named(laterMap.meta({ id: 'step' }), MOST_STEPS),
  rest_between: duration('minute', 'short or a time, such as 10 minutes or 2 hours', ['short']).optional(),
  turn_back: turnBack.default({}),
});

export type DaySpec = z.output<typeof daySchema>;
export type PerilSpec = z.output<typeof perilStep>;
