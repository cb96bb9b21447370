import * as z from 'zod';
import { CAUSE_NAMES } from '../../engine/program/condition.js';
import { Fact } from '../../engine/program/guard.js';
import { Situation } from '../../engine/program/power.js';
import { SIZES } from '../../engine/rulebook/bulk.js';
import { bounded, whole, word } from '../../engine/rulebook/setting.js';
import { DAMAGE_TYPES } from '../../engine/rulebook/types.js';
import { RANKS } from '../../packs/pack.js';
import { LIMITS } from '../limits.js';
import { textOrMap } from './parse.js';
import { distance, listOf } from './values.js';

export const FACTS = {
  melee: Situation.Melee,
  ranged: Situation.Ranged,
  area: Situation.Area,
  charge: Situation.Charge,
  opportunity: Situation.Opportunity,
  advantage: Situation.Advantage,
  flanking: Situation.Flanking,
  mounted: Fact.Mounted,
  bloodied: Fact.Bloodied,
  mount_bloodied: Fact.MountBloodied,
  target_bloodied: Situation.TargetBloodied,
  target_prone: Situation.TargetProne,
  target_beset: Situation.TargetBeset,
  flying: Fact.Flying,
  critical: Fact.Critical,
  half_fallen: Fact.HalfFallen,
  even_round: Fact.EvenRound,
  ally_adjacent: Fact.AllyAdjacent,
  dim_light: Fact.DimLight,
  hit: Fact.Hit,
  miss_effect: Fact.MissEffect,
  vs_ac: Fact.AgainstAc,
  magic: Fact.Magic,
  in_passing: Fact.Passing,
  enemy_in_reach: Fact.EnemyInReach,
  sheltered: Fact.Sheltered,
  overhead: Fact.Overhead,
  standard_left: Fact.StandardLeft,
};
export type FactName = keyof typeof FACTS;
const FACT_NAMES = Object.keys(FACTS) as [FactName, ...FactName[]];

const facts = listOf(word(...FACT_NAMES), FACT_NAMES.length);
const words = listOf(z.string().max(LIMITS.nameLength), LIMITS.conditions);
export const count: z.ZodType<number> = whole(-LIMITS.hp, LIMITS.hp);

export const ranks = listOf(word(...RANKS), RANKS.length);
const causes = listOf(word('other', ...CAUSE_NAMES.slice(1)), CAUSE_NAMES.length);
const types = listOf(word(...DAMAGE_TYPES), DAMAGE_TYPES.length);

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
  if_self_tagged: words.optional(),
  unless_self_tagged: words.optional(),
  up_to_size: word(...SIZES).optional(),
  if_rank: ranks.optional(),
  unless_rank: ranks.optional(),
  if_cause: causes.optional(),
  unless_cause: causes.optional(),
  if_type: types.optional(),
  unless_type: types.optional(),
  while: textOrMap(
    bounded(0, 1, false),
    z.strictObject({ counter: z.string(), at_least: count.optional(), at_most: count.optional() }),
  ).optional(),
};

export type GuardSpec = z.output<z.ZodObject<typeof guardShape>>;
