import { z } from 'zod';
import type { Dice } from '../../dice/expression.js';
import { DAMAGE_TYPES } from '../../model/rulebook/combat.js';
import { dice, flag, modifier, whole, word } from '../../model/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { diseaseSchema, onsetShape } from './afflictions.js';
import { type Distance, distance, listOf } from './values.js';

export const damageType = word(...DAMAGE_TYPES);
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const amountsByType = z.partialRecord(word(...DAMAGE_TYPES, 'all'), whole(0, LIMITS.hp));

export const UNTIL = [
  'save_ends',
  'start_of_next_turn',
  'end_of_next_turn',
  'end_of_target_turn',
  'encounter',
] as const;

/** An effect names exactly one of these. */
export const OPERATION_KEYS = [
  'damage',
  'con_damage',
  'heal',
  'temporary_hp',
  'condition',
  'ongoing',
  'modifier',
  'con_boost',
  'push',
  'pull',
  'slide',
  'attack',
  'ally_attacks',
] as const;

export interface EffectSpec {
  damage?: Dice;
  con_damage?: Dice;
  heal?: Dice;
  temporary_hp?: Dice;
  condition?: string;
  ongoing?: number;
  modifier?: Partial<Record<'attack' | 'damage' | 'defences' | 'ac' | 'saves', number>>;
  con_boost?: number;
  push?: Distance;
  pull?: Distance;
  slide?: Distance;
  attack?: string;
  ally_attacks?: true;
  on?: 'target' | 'self';
  type?: DamageType[];
  surge?: boolean;
  magical?: boolean;
  until?: (typeof UNTIL)[number];
  rounds?: number;
  after?: EffectSpec[];
  worsens_to?: EffectSpec[];
}

export const effects: z.ZodType<EffectSpec[]> = z.lazy(() => effectList);

const effect = z
  .strictObject({
    damage: dice,
    con_damage: dice,
    heal: dice,
    temporary_hp: dice,
    condition: z.string(),
    ongoing: whole(1, LIMITS.hp),
    modifier: z
      .strictObject({ attack: modifier, damage: modifier, defences: modifier, ac: modifier, saves: modifier })
      .partial(),
    con_boost: whole(1, 20),
    push: distance,
    pull: distance,
    slide: distance,
    attack: z.string().min(1, 'must name an attack'),
    ally_attacks: z.literal(true),
    on: word('target', 'self'),
    type: listOf(damageType, DAMAGE_TYPES.length),
    surge: flag,
    magical: flag,
    until: word(...UNTIL),
    rounds: whole(1, LIMITS.rounds),
    after: effects,
    worsens_to: effects,
  })
  .partial()
  .meta({ id: 'effect' });

const effectList = listOf(effect, LIMITS.effectsInAList);

/** How often an attack or power can be used, and what that takes. */
const usage = {
  use: word('at_will', 'encounter', 'daily', 'recharge').optional(),
  uses: whole(1, LIMITS.uses).optional(),
  recharge: whole(2, 6).optional(),
  slot: whole(1, 9).optional(),
  spell: flag.default(false),
};

export const attackSchema = z.strictObject({
  bonus: modifier.optional(),
  vs: word('ac', 'fort', 'ref', 'will').default('ac'),
  save_dc: modifier.optional(),
  automatic: flag.default(false),
  damage: dice.optional(),
  type: listOf(damageType, DAMAGE_TYPES.length).default([]),
  group: z.string().optional(),
  range: listOf(distance, 20).optional(),
  thrown: flag.default(false),
  reach: distance.optional(),
  burst: distance.optional(),
  blast: distance.optional(),
  spares_allies: flag.default(false),
  push: distance.optional(),
  strikes: whole(1, LIMITS.strikes).default(1),
  iterative: flag.default(true),
  miss: word('none', 'half').default('none'),
  threat: whole(2, 20).default(20),
  multiplier: whole(1, 10).optional(),
  critical_damage: dice.optional(),
  nonlethal: flag.default(false),
  basic: flag.default(false),
  action: word('standard', 'move', 'minor', 'free', 'full_round', 'follow_up').default('standard'),
  ...usage,
  hit: effects.default([]),
  effects: effects.default([]),
  disease: diseaseSchema.optional(),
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
  ...usage,
  effects,
});

export const SITUATION_NAMES = [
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

export const traitSchema = z.strictObject({
  when: word('always', 'attack', 'hit', 'mark_ignored').default('always'),
  if: listOf(word(...SITUATION_NAMES), SITUATION_NAMES.length).default([]),
  limit: word('round', 'encounter').optional(),
  immediate: flag.default(false),
  for_rider: flag.default(false),
  min_level: whole(1, LIMITS.level).optional(),
  attack: modifier.optional(),
  damage: dice.optional(),
  defences: modifier.optional(),
  advantage: flag.optional(),
  resist: amountsByType.optional(),
  effects: effects.optional(),
});

export type AttackSpec = z.output<typeof attackSchema>;
export type PoisonSpec = z.output<typeof poisonSchema>;
export type PowerSpec = z.output<typeof powerSchema>;
export type TraitSpec = z.output<typeof traitSchema>;
export type Usage = Pick<AttackSpec, keyof typeof usage | 'action'>;
