import * as z from 'zod';
import { MAX_ELEVATION, MAX_MAP_SIDE } from '../../engine/grid/geometry/place.js';
import { SIZES } from '../../engine/rulebook/bulk.js';
import { QUALITIES } from '../../engine/rulebook/combat.js';
import { amount, flag, MAX_MODIFIER, modifier, whole, word } from '../../engine/rulebook/setting.js';
import { DAMAGE_TYPES, MODIFIER_TYPES } from '../../engine/rulebook/types.js';
import { RANKS } from '../../packs/pack.js';
import type { Data } from '../data.js';
import { LIMITS } from '../limits.js';
import type { KeyPath } from '../problem.js';
import {
  amountsByType,
  attackSchema,
  auraSchema,
  poisonSchema,
  powerSchema,
  traitSchema,
  weaponPoisonSchema,
} from './abilities.js';
import { caughtSchema } from './afflictions.js';
import { modifierShape } from './effect-kinds.js';
import { distance, listOf, named } from './values.js';

export const level: z.ZodType<number> = whole(1, LIMITS.level);
export const levelOffset: z.ZodType<number> = whole(-LIMITS.level, LIMITS.level);

export const tacticsSchema = z
  .strictObject({
    target: word('best', 'first', 'nearest', 'weakest', 'spread', 'random', 'wits'),
    hold: flag,
    style: word('careless', 'steady', 'ruthless', 'expert'),
    help: word('none', 'heal_check', 'magic'),
    dailies: whole(0, LIMITS.uses),
    riding: word('stay', 'send_in'),
    blows: word('as_written', 'subdue', 'lethal'),
    sunder: word('never', 'when_it_pays', 'always'),
    plugin: z.string(),
  })
  .partial();

const coordinate = whole(0, MAX_MAP_SIDE - 1);
const square = z.tuple([coordinate, coordinate, whole(-MAX_ELEVATION, MAX_ELEVATION).optional()], 'must be [x, y]');
const squares = z
  .preprocess((value) => (Array.isArray(value) && Array.isArray(value[0]) ? value : [value]), z.array(square))
  .meta({ oneOrMore: true });

/** The keys that choose and scale a stock creature. */
export const stockChoice = {
  use: z.string().optional(),
  level: level.optional(),
  level_offset: levelOffset.optional(),
  rank: word(...RANKS).optional(),
};

export const flightSchema = z.strictObject({
  hover: flag.default(false),
  overland: flag.default(false),
  flyby: flag.default(false),
  altitude_limit: distance.optional(),
  clumsy: word('flying', 'grounded').optional(),
});

const SKILL = `must be a bonus of at most ${MAX_MODIFIER}, "trained" or "untrained"`;
const START_HP = 'must be "full", "bloodied" or a number of hit points';

const FEATS = [
  'mounted_combat',
  'combat_reflexes',
  'uncanny_dodge',
  'evasion',
  'pounce',
  'multiattack',
  'improved_multiattack',
  'improved_sunder',
  'precise_shot',
  'blind_fight',
  'combat_casting',
  'endurance',
  'run',
  'threatening_reach',
  'ice_walk',
  'water_walk',
  'rider_strikes',
  'phasing',
  'truesight',
  'long_charge',
  'unflankable',
  'slips_to_allies',
  'sure_footed',
] as const;

const weaponSchema = z.strictObject({
  kind: word('light', 'one_handed', 'two_handed').default('one_handed'),
  hardness: whole(0, LIMITS.hp).default(10),
  hp: whole(1, LIMITS.hp).optional(),
  quality: word('apprentice', 'journeyman', 'masterwork').default('journeyman'),
  broken: flag.default(false),
});

const ruling = z.union(
  [word('favourable', 'unfavourable'), modifier],
  'must be "favourable", "unfavourable" or a modifier',
);
const circumstanceSchema = z.partialRecord(
  word('attack', 'defences', 'ac', 'fort', 'ref', 'will', 'saves', 'checks'),
  ruling,
);
const modifierSchema = z.strictObject({ ...modifierShape, bonus_type: word(...MODIFIER_TYPES) }).partial();
const words = listOf(z.string().max(LIMITS.nameLength), LIMITS.abilities);

const score = whole(0, LIMITS.score).default(10);

const statBlock = {
  ...stockChoice,
  edition: z.union([z.string(), z.number()], 'must be the name of a base, such as 3.5e').optional(),
  convert: flag.optional(),
  based_on: z.string().max(LIMITS.nameLength).optional(),
  role: z.string().max(LIMITS.nameLength).optional(),
  tags: words.default([]),
  hero: flag.default(false),
  xp: whole(0, LIMITS.xp).default(0),
  hp: whole(1, LIMITS.hp),
  start_hp: z.union([word('full', 'bloodied'), whole(1, LIMITS.hp)], START_HP).default('full'),
  ac: modifier.optional(),
  fort: modifier.optional(),
  ref: modifier.optional(),
  will: modifier.optional(),
  touch_ac: modifier.optional(),
  thac0: modifier.optional(),
  save: modifier.optional(),
  grapple: modifier.optional(),
  hit_dice: whole(1, MAX_MODIFIER).optional(),
  class_levels: whole(0, LIMITS.level).optional(),
  mindless: flag.default(false),
  con: z
    .union([word('none'), whole(1, LIMITS.score)], `must be a score from 1 to ${LIMITS.score}, or "none"`)
    .optional(),
  str: score,
  dex: score,
  int: score,
  wis: score,
  cha: score,
  caster_level: whole(1, LIMITS.level).optional(),
  casting: word('int', 'wis', 'cha').optional(),
  initiative: whole(-LIMITS.initiative, LIMITS.initiative).default(0),
  size: word(...SIZES).default('medium'),
  resize_to: word(...SIZES).optional(),
  speed: distance.optional(),
  fly: distance.optional(),
  flight: flightSchema.optional(),
  swim: distance.optional(),
  climb: distance.optional(),
  burrow: distance.optional(),
  aquatic: flag.default(false),
  breathes_water: flag.default(false),
  poison: weaponPoisonSchema.optional(),
  swallowed: poisonSchema.optional(),
  disease: caughtSchema.optional(),
  senses: listOf(z.string(), LIMITS.abilities).default([]),
  skills: named(z.union([word('trained', 'untrained'), modifier], SKILL), LIMITS.abilities).default({}),
  feats: listOf(word(...FEATS), FEATS.length).default([]),
  conditions: listOf(z.string(), LIMITS.conditions).default([]),
  surges: whole(0, LIMITS.uses).optional(),
  action_points: whole(0, 9).optional(),
  saves: modifier.default(0),
  base_attack: whole(0, MAX_MODIFIER).default(0),
  sneak: amount.optional(),
  slots: z.array(whole(0, LIMITS.uses)).max(9).default([]),
  regeneration: whole(0, LIMITS.hp).default(0),
  regeneration_beaten_by: listOf(
    word('nothing', ...new Set([...DAMAGE_TYPES, ...QUALITIES])),
    LIMITS.abilities,
  ).default([]),
  resist: amountsByType.default({}),
  vulnerable: z.partialRecord(word(...DAMAGE_TYPES, 'area'), whole(0, LIMITS.hp)).default({}),
  damage_percent: z.partialRecord(word(...DAMAGE_TYPES, 'all', 'aimed', 'area'), whole(0, 1000)).default({}),
  immune: words.default([]),
  armour: whole(0, LIMITS.hp).default(0),
  damage_reduction: whole(0, LIMITS.hp).default(0),
  reduction_beaten_by: listOf(word(...QUALITIES), QUALITIES.length).default([]),
  reduction_needs_all: flag.default(false),
  spell_resistance: whole(0, MAX_MODIFIER).default(0),
  concealed: word('none', 'partial', 'total').default('none'),
  light: distance.optional(),
  weapon: weaponSchema.optional(),
  circumstance: circumstanceSchema.default({}),
  modifiers: named(modifierSchema, LIMITS.abilities).default({}),
  spent: words.default([]),
  auras: named(auraSchema, LIMITS.abilities).default({}),
  subterranean: flag.default(false),
  abilities: words.default([]),
  attacks: named(attackSchema, LIMITS.abilities).default({}),
  powers: named(powerSchema, LIMITS.abilities).default({}),
  traits: named(traitSchema, LIMITS.abilities).default({}),
  unmodelled: listOf(z.string(), LIMITS.abilities).default([]),
  tactics: tacticsSchema.default({}),
};

/** A map that another schema reads, once stock creatures have been filled in. */
export const laterMap = z.record(z.string(), z.unknown());
export const creatureAsWritten = laterMap.meta({ id: 'creature' });

/** In the order of Cue, from its second. */
export const CUES = ['door_opened', 'hurt', 'one_down', 'half_bloodied', 'half_down', 'all_down'] as const;

export const mountSchema = z.strictObject({
  ...statBlock,
  size: word(...SIZES).default('large'),
  actions: word('shared', 'independent').optional(),
  saddle: flag.default(true),
  mounted: flag.default(true),
});

export const creatureSchema = z.strictObject({
  ...statBlock,
  count: whole(0, LIMITS.creatures).default(1),
  at: squares.optional(),
  arrives: z
    .union([whole(1, LIMITS.scriptedRounds), word(...CUES)], `must be a round, or one of ${CUES.join(', ')}`)
    .optional(),
  mount: mountSchema.optional(),
  copies: whole(1, LIMITS.summons).optional(),
  summons: named(creatureAsWritten, LIMITS.summons).default({}),
});

/** Part of a creature, and the key that it stands under in the rules. */
export interface Piece {
  readonly written: Data;
  readonly at: KeyPath;
}

/** What a creature has once its class, its abilities and the house rules have been laid over it. */
interface Makings {
  /** A rule may give a minion more than one hit point. */
  readonly isMinion?: boolean;
  readonly changedBy?: readonly string[];
  readonly layers?: readonly Piece[];
}

export type MountSpec = z.output<typeof mountSchema> & Makings;
export type CreatureSpec = z.output<typeof creatureSchema> & Makings;
export type StatBlock = Pick<CreatureSpec, keyof typeof statBlock> & Partial<Pick<CreatureSpec, 'summons'>> & Makings;
export type TacticsSpec = z.output<typeof tacticsSchema>;
