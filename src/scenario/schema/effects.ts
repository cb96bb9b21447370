import * as z from 'zod';
import type { Dice } from '../../engine/dice/expression.js';
import { QUALITIES } from '../../engine/rulebook/combat.js';
import { bounded, flag, MAX_MODIFIER, whole, word } from '../../engine/rulebook/setting.js';
import { DAMAGE_TYPES, KEYWORDS, MODIFIER_TYPES } from '../../engine/rulebook/types.js';
import { LIMITS } from '../limits.js';
import { ABILITY_NAMES, type ACTION_WORDS, actionWord, EFFECT_KINDS, type EffectValues } from './effect-kinds.js';
import { type GuardSpec, guardShape } from './guard.js';
import { type Distance, distance, listOf } from './values.js';

export const damageType = word(...DAMAGE_TYPES);
export type DamageType = (typeof DAMAGE_TYPES)[number];

export type Keyword = (typeof KEYWORDS)[number];
export const keywordList = listOf(word(...KEYWORDS), KEYWORDS.length);

export const UNTIL = [
  'save_ends',
  'start_of_next_turn',
  'end_of_next_turn',
  'start_of_target_turn',
  'end_of_target_turn',
  'encounter',
  'days',
  'cured',
  'escape',
  'move_action',
  'next_attack',
  'leaves_aura',
] as const;

/** In the order of Break's bits. */
export const BREAKS = ['damaged', 'moves', 'attacks', 'healed'] as const;

/** In the order of Recipient. */
export const RECIPIENTS = [
  'target',
  'self',
  'attacker',
  'ally',
  'self_or_ally',
  'allies',
  'enemy',
  'enemies',
  'anyone',
] as const;

export const saveSchema = z.strictObject({
  vs: word('fort', 'ref', 'will').optional(),
  dc: bounded(-MAX_MODIFIER, MAX_MODIFIER, false),
});

const checked = bounded(-MAX_MODIFIER, MAX_MODIFIER, false);
export const checkSchema = z.strictObject({ bonus: checked, dc: checked.optional(), against: checked.optional() });

export interface EffectSpec extends GuardSpec, EffectValues {
  by?: Dice;
  ability?: (typeof ABILITY_NAMES)[number];
  check?: z.output<typeof checkSchema>;
  ends_on?: z.output<typeof saveSchema>;
  bonus_type?: (typeof MODIFIER_TYPES)[number];
  save?: z.output<typeof saveSchema>;
  with?: EffectSpec[];
  on?: (typeof RECIPIENTS)[number];
  range?: Distance;
  from?: 'self' | 'target';
  sustain?: keyof typeof ACTION_WORDS;
  type?: DamageType[];
  surge?: boolean;
  follow?: boolean;
  magical?: boolean;
  away?: boolean;
  room?: number;
  keywords?: Keyword[];
  drags?: boolean;
  spend?: boolean;
  chance?: number;
  hp?: Dice;
  until?: (typeof UNTIL)[number];
  or_until?: (typeof BREAKS)[number][];
  grows?: number;
  per_blow?: number;
  beaten_by?: (typeof QUALITIES)[number][];
  from_the_slain?: boolean;
  if_stopped?: EffectSpec[];
  rounds?: Dice;
  minutes?: Dice;
  hours?: Dice;
  after?: EffectSpec[];
  worsens_to?: EffectSpec[];
}

/** Built when first needed, since an effect holds effects, and many scenarios have none. */
export const effects: z.ZodType<EffectSpec[]> = z.lazy(() => listOf(effectSchema(), LIMITS.effectsInAList));

function effectSchema(): z.ZodType<EffectSpec> {
  return z
    .strictObject({
      ...Object.fromEntries(Object.entries(EFFECT_KINDS).map(([key, { value }]) => [key, value])),
      by: bounded(-LIMITS.hp, LIMITS.hp),
      ability: word(...ABILITY_NAMES),
      check: checkSchema,
      ends_on: saveSchema,
      bonus_type: word(...MODIFIER_TYPES),
      save: saveSchema,
      with: effects,
      ...guardShape,
      on: word(...RECIPIENTS),
      range: distance,
      from: word('self', 'target'),
      sustain: actionWord,
      type: listOf(damageType, DAMAGE_TYPES.length),
      surge: flag,
      follow: flag,
      magical: flag,
      away: flag,
      room: whole(1, LIMITS.creatures),
      keywords: keywordList,
      drags: flag,
      spend: flag,
      chance: whole(1, 100),
      hp: bounded(1, LIMITS.hp),
      until: word(...UNTIL),
      or_until: listOf(word(...BREAKS), BREAKS.length),
      grows: whole(1, LIMITS.hp),
      per_blow: whole(1, LIMITS.hp),
      beaten_by: listOf(word(...QUALITIES), QUALITIES.length),
      if_stopped: effects,
      from_the_slain: flag,
      rounds: bounded(1, LIMITS.rounds),
      minutes: bounded(1, LIMITS.rounds),
      hours: bounded(1, LIMITS.rounds),
      after: effects,
      worsens_to: effects,
    })
    .partial()
    .meta({ id: 'effect' });
}
