import * as z from 'zod';
import { SIZES } from '../../model/rulebook/bulk.js';
import { whole, word } from '../../model/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { distance, listOf } from './values.js';

const SITUATION_NAMES = [
  'melee',
  'ranged',
  'area',
  'charge',
  'opportunity',
  'advantage',
  'flanking',
  'mounted',
  'bloodied',
  'mount_bloodied',
  'target_bloodied',
  'target_prone',
  'target_beset',
  'flying',
] as const;

/** In the order of their bits. */
export const FACT_NAMES = [
  ...SITUATION_NAMES,
  'critical',
  'half_fallen',
  'even_round',
  'ally_adjacent',
  'dim_light',
] as const;

const facts = listOf(word(...FACT_NAMES), FACT_NAMES.length);
const words = listOf(z.string().max(LIMITS.nameLength), LIMITS.conditions);
export const count: z.ZodType<number> = whole(-LIMITS.hp, LIMITS.hp);

/** The keys that say when an attack, a trait or an effect applies. */
export const guardShape = {
  if: facts.optional(),
  unless: facts.optional(),
  if_target: words.optional(),
  unless_target: words.optional(),
  if_self: words.optional(),
  in_stance: z.string().max(LIMITS.nameLength).optional(),
  within: distance.optional(),
  if_tagged: words.optional(),
  unless_tagged: words.optional(),
  up_to_size: word(...SIZES).optional(),
  while: z.strictObject({ counter: z.string(), at_least: count.optional(), at_most: count.optional() }).optional(),
};

export type GuardSpec = z.output<z.ZodObject<typeof guardShape>>;
