import * as z from 'zod';
import { QUALITIES } from '../../engine/rulebook/combat.js';
import { amount, bounded, flag, MAX_MODIFIER, modifier, whole, word } from '../../engine/rulebook/setting.js';
import { DAMAGE_TYPES } from '../../engine/rulebook/types.js';
import { LIMITS } from '../limits.js';
import { diseaseSchema, onsetShape } from './afflictions.js';
import { damageType, effects, keywordList } from './effects.js';
import { guardShape } from './guard.js';
import { RULE_LIMITS } from './rule-limits.js';
import { distance, listOf } from './values.js';

export const amountsByType = z.partialRecord(word(...DAMAGE_TYPES, 'all'), whole(0, LIMITS.hp));

/** How often an attack or power can be used, and what that takes. */
const usage = {
  use: word('at_will', 'encounter', 'daily', 'recharge').optional(),
  uses: whole(1, LIMITS.uses).optional(),
  recharge: whole(2, 6).optional(),
  cooldown: amount.optional(),
  slot: whole(1, 9).optional(),
  spell: flag.default(false),
  spell_level: whole(0, 9).optional(),
};

const routineEntry = z.union(
  [z.string(), z.strictObject({ attack: z.string(), bonus: modifier.optional(), damage: amount.optional() })],
  'must be the name of an attack, or a map with "attack"',
);

/** In the order of Pace, and of Timing. */
export const PACES = ['walk', 'shift', 'fly'] as const;
export const TIMINGS = ['last', 'in_passing', 'trampling'] as const;

const moveSchema = z.strictObject({
  up_to: distance,
  by: word(...PACES).default('walk'),
  attack: word(...TIMINGS, 'each_in_reach').default('last'),
});

export const attackSchema = z.strictObject({
  bonus: modifier.optional(),
  vs: word('ac', 'fort', 'ref', 'will').default('ac'),
  save_dc: modifier.optional(),
  automatic: flag.default(false),
  damage: amount.optional(),
  type: listOf(damageType, DAMAGE_TYPES.length).default([]),
  group: z.string().optional(),
  range: listOf(distance, 20).optional(),
  increments: whole(1, 20).optional(),
  min_range: distance.optional(),
  thrown: flag.default(false),
  reach: distance.optional(),
  burst: distance.optional(),
  blast: distance.optional(),
  line: distance.optional(),
  cone: distance.optional(),
  wall: distance.optional(),
  move: moveSchema.optional(),
  spares_allies: flag.default(false),
  push: distance.optional(),
  strikes: whole(1, LIMITS.strikes).default(1),
  iterative: flag.default(true),
  miss: word('none', 'half').default('none'),
  threat: whole(2, 20).default(20),
  multiplier: whole(1, 10).optional(),
  critical_damage: amount.optional(),
  nonlethal: flag.default(false),
  basic: flag.default(false),
  action: word('standard', 'move', 'minor', 'free', 'full_round', 'follow_up').optional(),
  ...usage,
  hit: effects.default([]),
  effects: effects.default([]),
  on_miss: effects.default([]),
  disease: diseaseSchema.optional(),
  damage_if: z.strictObject({ damage: amount, ...guardShape }).optional(),
  touch: flag.default(false),
  advantage: flag.default(false),
  keywords: keywordList.optional(),
  provokes: flag.optional(),
  shares_with: z.string().optional(),
  secondary: flag.default(false),
  charge: flag.default(false),
  counts_as: listOf(word(...QUALITIES), QUALITIES.length).default([]),
  routine: listOf(routineEntry, RULE_LIMITS.routineStrikes).optional(),
  spread: flag.default(false),
  rend: z.strictObject({ hits: z.string(), damage: amount }).optional(),
  all_hit: effects.default([]),
  ...guardShape,
});

export const poisonShape = { name: z.string().max(LIMITS.nameLength).default('poison'), ...onsetShape, hit: effects };
export const poisonSchema = z.strictObject(poisonShape);
export const weaponPoisonSchema = z.strictObject({
  ...poisonShape,
  doses: whole(0, LIMITS.uses).default(1),
  applied: flag.default(false),
});

export const powerSchema = z.strictObject({
  target: word('self', 'ally', 'allies').default('self'),
  range: distance.optional(),
  action: word('standard', 'move', 'minor', 'free', 'full_round').default('standard'),
  provokes: flag.optional(),
  shares_with: z.string().optional(),
  ...usage,
  effects: effects.default([]),
});

export const auraSchema = z.strictObject({
  radius: distance.optional(),
  affects: word('enemies', 'allies', 'all').default('enemies'),
  when: word('start_of_turn', 'end_of_turn', 'always', 'miss', 'failed_save', 'healed', 'dies').default(
    'start_of_turn',
  ),
  once: flag.default(false),
  effects: effects.default([]),
});

/** In the order of Trigger. */
export const TRIGGER_NAMES = [
  'always',
  'attack',
  'hit',
  'mark_ignored',
  'miss',
  'kill',
  'turn_start',
  'turn_end',
  'round_start',
  'round_end',
  'fight_start',
  'struck',
  'missed',
  'damaged',
  'bloodied',
  'dropped',
  'ally_dropped',
  'ally_struck',
  'enemy_prone',
  'enemy_stands',
  'enemy_stays',
  'enemy_leaves',
  'enemy_shifts',
  'would_miss',
  'would_hit',
  'would_be_hit',
  'ally_would_be_hit',
  'would_fail_save',
  'would_deal',
  'would_take',
  'ally_would_take',
  'fall',
  'fight_end',
  'short_rest',
  'long_rest',
  'moved',
] as const;

/** With those that only a track's check may wait for. */
export const MOMENT_NAMES: readonly string[] = [...TRIGGER_NAMES, 'hour', 'day'];

const standing = bounded(-MAX_MODIFIER, MAX_MODIFIER, false).optional();
const twice = word('better', 'worse').optional();

export const traitSchema = z.strictObject({
  when: word(...TRIGGER_NAMES).default('always'),
  ...guardShape,
  limit: word('round', 'encounter', 'day').optional(),
  uses: whole(0, LIMITS.uses).optional(),
  recharge: whole(2, 6).optional(),
  immediate: flag.default(false),
  for_rider: flag.default(false),
  min_level: whole(1, LIMITS.level).optional(),
  attack: bounded(-MAX_MODIFIER, MAX_MODIFIER).optional(),
  damage: amount.optional(),
  defences: standing,
  ac: standing,
  fort: standing,
  ref: standing,
  will: standing,
  saves: standing,
  attack_roll: twice,
  save_roll: twice,
  enemy_roll: twice,
  per: z.string().optional(),
  against: keywordList.optional(),
  advantage: flag.optional(),
  lends_advantage: distance.optional(),
  resist: amountsByType.optional(),
  effects: effects.optional(),
});

export type AttackSpec = z.output<typeof attackSchema>;
export function isArea({ burst, blast, line, cone, wall }: AttackSpec): boolean {
  return Boolean(burst || blast || line || cone || wall);
}

export type PoisonSpec = z.output<typeof poisonSchema>;
export type PowerSpec = z.output<typeof powerSchema>;
export type TraitSpec = z.output<typeof traitSchema>;
export type Usage = Pick<AttackSpec, keyof typeof usage | 'action' | 'routine'>;
