import * as z from 'zod';
import type { Dice } from '../../dice/expression.js';
import { dice, flag, modifier, whole, word } from '../../model/rulebook/setting.js';
import { DAMAGE_TYPES, MODIFIER_TYPES } from '../../model/types.js';
import { LIMITS } from '../limits.js';
import { count, type GuardSpec, guardShape } from './guard.js';
import { type Distance, distance, listOf } from './values.js';

export const damageType = word(...DAMAGE_TYPES);
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const UNTIL = [
  'save_ends',
  'start_of_next_turn',
  'end_of_next_turn',
  'start_of_target_turn',
  'end_of_target_turn',
  'encounter',
  'escape',
  'move_action',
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
  'ability_damage',
  'lose_surge',
  'trip',
  'grab',
  'shift',
  'recharge',
  'delay',
  'flee',
  'die',
  'count',
  'worsen',
  'improve',
  'roll_on',
  'plugin',
  'halt',
  'stance',
] as const;

export const saveSchema = z.strictObject({ vs: word('fort', 'ref', 'will').optional(), dc: modifier });

export const statsShape = {
  attack: modifier,
  damage: modifier,
  defences: modifier,
  ac: modifier,
  fort: modifier,
  ref: modifier,
  will: modifier,
  saves: modifier,
};
export type StatName = keyof typeof statsShape;

export interface EffectSpec extends GuardSpec {
  damage?: Dice;
  con_damage?: Dice;
  heal?: Dice;
  temporary_hp?: Dice;
  condition?: string;
  ongoing?: number;
  modifier?: Partial<Record<StatName, number>>;
  con_boost?: number;
  push?: Distance;
  pull?: Distance;
  slide?: Distance;
  attack?: string;
  ally_attacks?: true;
  ability_damage?: Dice;
  lose_surge?: number;
  trip?: number;
  grab?: true;
  shift?: Distance;
  recharge?: string;
  delay?: number;
  flee?: true;
  die?: true;
  count?: string;
  worsen?: string;
  improve?: string;
  roll_on?: string;
  plugin?: string;
  halt?: true;
  stance?: string;
  by?: number;
  ability?: 'str' | 'dex';
  bonus_type?: (typeof MODIFIER_TYPES)[number];
  save?: z.output<typeof saveSchema>;
  with?: EffectSpec[];
  on?: 'target' | 'self';
  type?: DamageType[];
  surge?: boolean;
  magical?: boolean;
  until?: (typeof UNTIL)[number];
  rounds?: number | Dice;
  after?: EffectSpec[];
  worsens_to?: EffectSpec[];
}

/** Built when first needed, since an effect holds effects, and many scenarios have none. */
export const effects: z.ZodType<EffectSpec[]> = z.lazy(() => listOf(effectSchema(), LIMITS.effectsInAList));

function effectSchema(): z.ZodType<EffectSpec> {
  return z
    .strictObject({
      damage: dice,
      con_damage: dice,
      heal: dice,
      temporary_hp: dice,
      condition: z.string(),
      ongoing: whole(1, LIMITS.hp),
      modifier: z.strictObject(statsShape).partial(),
      con_boost: whole(1, 20),
      push: distance,
      pull: distance,
      slide: distance,
      attack: z.string().min(1, 'must name an attack'),
      ally_attacks: z.literal(true),
      ability_damage: dice,
      lose_surge: whole(1, LIMITS.uses),
      trip: modifier,
      grab: z.literal(true),
      shift: distance,
      recharge: z.string(),
      delay: whole(1, 100),
      flee: z.literal(true),
      die: z.literal(true),
      count: z.string(),
      worsen: z.string(),
      improve: z.string(),
      roll_on: z.string(),
      plugin: z.string(),
      halt: z.literal(true),
      stance: z.string().max(LIMITS.nameLength),
      by: count,
      ability: word('str', 'dex'),
      bonus_type: word(...MODIFIER_TYPES),
      save: saveSchema,
      with: effects,
      ...guardShape,
      on: word('target', 'self'),
      type: listOf(damageType, DAMAGE_TYPES.length),
      surge: flag,
      magical: flag,
      until: word(...UNTIL),
      rounds: z.union(
        [
          whole(1, LIMITS.rounds),
          z
            .string()
            .regex(/d/i)
            .pipe(dice as z.ZodType<Dice, string>),
        ],
        `must be dice, or a whole number from 1 to ${LIMITS.rounds}`,
      ),
      after: effects,
      worsens_to: effects,
    })
    .partial()
    .meta({ id: 'effect' });
}
