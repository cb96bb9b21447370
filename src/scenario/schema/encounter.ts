import * as z from 'zod';
import { flag, whole, word } from '../../engine/rulebook/setting.js';
import { LIGHTS } from '../../engine/rulebook/surroundings.js';
import { LIMITS } from '../limits.js';
import { creatureAsWritten, laterMap, level, levelOffset, tacticsSchema } from './creature.js';
import { map } from './map.js';
import { distance, named } from './values.js';

export const mountAsWritten = laterMap.meta({ id: 'mount' });

const letter = z.string().regex(/^[A-Z]$/, 'must be one capital letter');

const objective = z
  .strictObject({ survive: whole(1, LIMITS.scriptedRounds), kill: z.string(), protect: z.string(), reach: letter })
  .partial();

export const side = z.strictObject({
  creatures: named(creatureAsWritten, LIMITS.creatures),
  tactics: tacticsSchema.default({}),
  start: letter.optional(),
  objective: objective.optional(),
  flees: word('hurt', 'one_down', 'half_bloodied', 'half_down').optional(),
  surrenders: word('hurt', 'one_down', 'half_bloodied', 'half_down').optional(),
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
