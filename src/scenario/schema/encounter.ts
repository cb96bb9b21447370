import * as z from 'zod';
import { flag, word } from '../../model/rulebook/setting.js';
import { LIGHTS } from '../../model/rulebook/surroundings.js';
import { LIMITS } from '../limits.js';
import { level, levelOffset, tacticsSchema } from './creature.js';
import { map } from './map.js';
import { distance, named } from './values.js';

/** A map that another schema reads, once stock creatures have been filled in. */
export const laterMap = z.record(z.string(), z.unknown());
export const creatureAsWritten = laterMap.meta({ id: 'creature' });
export const mountAsWritten = laterMap.meta({ id: 'mount' });

export const side = z.strictObject({
  creatures: named(creatureAsWritten, LIMITS.creatures),
  tactics: tacticsSchema.default({}),
  start: z
    .string()
    .regex(/^[A-Z]$/, 'must be one capital letter')
    .optional(),
  level: level.optional(),
  level_offset: levelOffset.default(0),
  surprised: flag.default(false),
});

export const environment = z.strictObject({
  indoors: flag.default(false),
  light: word(...LIGHTS).default('clear'),
  underwater: flag.default(false),
  ground: z.string().optional(),
});

export const common = { level: level.optional(), bed_rest: flag.default(false) };

export const encounterShape = {
  ...common,
  sides: named(side, LIMITS.sides),
  environment: environment.prefault({}),
  map: map.optional(),
  distance: z
    .union([word('sight'), distance], 'must be a distance, such as 30 ft, 70 yd or 6 squares, or "sight"')
    .optional(),
};
