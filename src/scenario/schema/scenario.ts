import * as z from 'zod';
import { dice, modifier, whole, word } from '../../engine/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { infectiousSchema } from './afflictions.js';
import { creatureAsWritten, laterMap, level } from './creature.js';
import { daySchema } from './day.js';
import { common, encounterShape, mountAsWritten } from './encounter.js';
import { includeSchema } from './include.js';
import { travelSchema } from './travel.js';
import { distance, listOf, named } from './values.js';

export const FORMAT = 1;
export const KINDS = ['encounter', 'fall', 'recovery', 'mount', 'disease', 'travel', 'day'] as const;
export type Kind = (typeof KINDS)[number];

/** Roughly the microseconds that one trial takes with no map. */
export const EFFORT: Record<Kind, number> = {
  fall: 1,
  recovery: 1,
  disease: 1,
  travel: 2,
  encounter: 20,
  day: 200,
  mount: 200,
};

export const format = z.literal(FORMAT, {
  error: (issue) => `this release reads format ${FORMAT}, not ${JSON.stringify(issue.input)}`,
});

const band = z
  .strictObject({ min: z.number(), max: z.number(), tolerance: z.number().positive('must be above 0') })
  .partial();

/** The keys that say how a scenario is run, and not what happens in it. */
export const frameShape = {
  /** Points an editor at the JSON Schema. */
  $schema: z.string().optional(),
  format: format.default(FORMAT),
  name: z
    .union([z.string().max(200), z.number()], 'must be text of at most 200 characters')
    .transform(String)
    .refine((name) => name.trim() !== '', 'cannot be empty')
    .optional(),
  kind: word(...KINDS).default('encounter'),
  runs: whole(1, LIMITS.runs).optional(),
  seed: z
    .union([z.string().max(200), z.number()], 'must be a number, or text of at most 200 characters')
    .transform(String)
    .default('1'),
  rules: z.unknown().optional(),
  include: includeSchema,
  sweep: laterMap.default({}),
  variants: named(laterMap.nullable(), LIMITS.variants).default({}),
  expect: z.record(z.string(), band).default({}),
};

export const tended = z.strictObject({ heal: modifier, cure: dice, after: whole(0, LIMITS.rounds) }).partial();

export const SCENARIO_SCHEMAS = {
  encounter: z.strictObject(encounterShape),
  fall: z.strictObject({ ...common, creature: creatureAsWritten, feet: distance }),
  recovery: z.strictObject({
    ...common,
    creature: creatureAsWritten.optional(),
    overflow: whole(0, LIMITS.hp).optional(),
    dropped_in: z.strictObject(encounterShape).omit({ level: true, bed_rest: true }).optional(),
    tended: tended.default({}),
  }),
  disease: z.strictObject({
    level: level.optional(),
    creature: creatureAsWritten,
    disease: infectiousSchema,
    exposed_days: whole(1, LIMITS.rounds).optional(),
    tended: z.strictObject({ heal: modifier }).optional(),
  }),
  mount: z.strictObject({
    ...encounterShape,
    mount: mountAsWritten.optional(),
    riders: listOf(z.string(), LIMITS.creatures).optional(),
    extra: named(creatureAsWritten, LIMITS.creatures).default({}),
  }),
  travel: travelSchema,
  day: daySchema,
};

export type EncounterSpec = z.output<typeof SCENARIO_SCHEMAS.encounter>;
export type MountStudySpec = z.output<typeof SCENARIO_SCHEMAS.mount>;
