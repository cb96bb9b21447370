import * as z from 'zod';
import { flag, word } from '../../engine/rulebook/setting.js';
import { FEET_PER_MILE } from '../../engine/rules/movement/travel.js';
import { creatureAsWritten, level } from './creature.js';
import { duration } from './day-duration.js';
import { distance } from './values.js';

/** In the order of Pace. */
export const PACES = ['walk', 'hustle', 'run'] as const;

export const TRAVEL_LIMITS = { days: 100, saatInADay: 24, miles: 10_000 } as const;

const time = duration('round', 'a time, such as 10 rounds, 3 dakika, 2 saat or 1 day');

const gaitShape = {
  creature: creatureAsWritten,
  pace: word(...PACES).optional(),
  encumbered: flag.default(false),
  push_on: flag.optional(),
  march: time.optional(),
};

export const pursuer = z.strictObject(gaitShape);

function milesInFeet(written: unknown): unknown {
  const miles = typeof written === 'string' && /^(\d{1,6}(?:\.\d{1,6})?)\s*(?:mi\.?|miles?)$/i.exec(written.trim());
  return miles ? `${Math.round(Number(miles[1]) * FEET_PER_MILE)} ft` : written;
}

export const travelSchema = z.strictObject({
  level: level.optional(),
  ...gaitShape,
  time,
  pursuer: pursuer.optional(),
  head_start: z.preprocess(milesInFeet, distance).optional(),
});

export type GaitSpec = z.output<typeof pursuer>;
export type TravelSpec = z.output<typeof travelSchema>;
