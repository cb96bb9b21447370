import * as z from 'zod';
import { MAX_MAP_SIDE } from '../../engine/grid/geometry/place.js';
import { dice, flag, modifier, whole, word } from '../../engine/rulebook/setting.js';
import { DAMAGE_TYPES } from '../../engine/rulebook/types.js';
import { LIMITS } from '../limits.js';
import { poisonShape } from './abilities.js';
import { infectiousSchema, onsetShape } from './afflictions.js';
import { level } from './creature.js';
import { damageType, effects } from './effects.js';
import { distance, listOf, longList, named } from './values.js';

/** Clockwise from east, as the grid counts directions. */
export const COMPASS = ['east', 'southeast', 'south', 'southwest', 'west', 'northwest', 'north', 'northeast'] as const;
export const DIFFICULTIES = ['easy', 'moderate', 'hard'] as const;
export const DAMAGE_COLUMNS = [
  'normal_low',
  'normal_medium',
  'normal_high',
  'limited_low',
  'limited_medium',
  'limited_high',
] as const;
/** In the order of Skill. */
export const CHECK_NAMES = ['acrobatics', 'athletics', 'endurance', 'str', 'dex'] as const;

const dc = z.union([word(...DIFFICULTIES), modifier], 'must be a number, or easy, moderate or hard');
const damage = z.union(
  [word(...DAMAGE_COLUMNS), dice],
  'must be dice, or a column such as "normal high" or "limited low"',
);
const label = z.string().max(LIMITS.nameLength);

const harmShape = {
  damage: damage.optional(),
  type: listOf(damageType, DAMAGE_TYPES.length).default([]),
  hit: effects.default([]),
};

const hazardShape = {
  name: label.optional(),
  ...onsetShape,
  vs: word('ac', 'fort', 'ref', 'will').default('ref'),
  ...harmShape,
};
export const flow = z.strictObject({ towards: word(...COMPASS), speed: distance });

export const hazard = z.strictObject({ ...hazardShape, fills_air: flag.default(false) });
export const trap = z.strictObject(hazardShape);
export const groundPoison = z.strictObject({ ...poisonShape, vector: word('contact', 'inhaled', 'trap') });

export const stunt = z.strictObject({
  name: label.default('a stunt'),
  check: word(...CHECK_NAMES).default('acrobatics'),
  dc: dc.default('moderate'),
  range: distance.optional(),
  swings: flag.default(false),
  ability: word(...CHECK_NAMES).optional(),
  vs: word('ac', 'fort', 'ref', 'will').optional(),
  opposed_by: word(...CHECK_NAMES).optional(),
  ...harmShape,
  uses: whole(1, LIMITS.uses).default(LIMITS.uses),
});

export const legendEntry = z.strictObject({
  terrain: word('open', 'difficult', 'blocking', 'ice', 'mud', 'water', 'air', 'grate', 'arrow_slit').default('open'),
  elevation: distance.optional(),
  facing: word('east', 'south', 'west', 'north').optional(),
  level: level.optional(),
  dc: dc.optional(),
  climb_dc: dc.optional(),
  cover: flag.default(false),
  cover_hp: whole(1, LIMITS.hp).optional(),
  cover_hardness: whole(0, LIMITS.hp).optional(),
  concealment: word('none', 'partial', 'total').default('none'),
  current: flow.optional(),
  wind: flow.optional(),
  rough_air: flag.optional(),
  hazard: hazard.optional(),
  trap: trap.optional(),
  poison: groundPoison.optional(),
  disease: infectiousSchema.optional(),
  known_to: listOf(z.string(), LIMITS.sides).default([]),
  stunt: stunt.optional(),
});

const line = whole(0, MAX_MAP_SIDE);
const corner = z.tuple([line, line], 'must be a corner, as [x, y]');
const wall = longList(
  corner,
  z.array(corner, 'must be a list of corners, as [[3, 0], [3, 4]]').min(2).max(LIMITS.wallCorners),
);
const walls = longList(wall, z.array(wall).max(LIMITS.walls)).default([]);
export const door = z.strictObject({
  from: corner,
  to: corner,
  open: flag.default(false),
  locked: flag.default(false),
});

const box = z.tuple([line, line, line.optional(), line.optional()], 'must be a square [x, y], or a box [x, y, x, y]');
const boxes = z
  .preprocess(
    (value) => (Array.isArray(value) && Array.isArray(value[0]) ? value.slice(0, LIMITS.paintedBoxes + 1) : [value]),
    z.array(box).max(LIMITS.paintedBoxes),
  )
  .meta({ oneOrMore: true });

export const map = z.strictObject({
  grid: z.string(),
  legend: z.record(z.string(), legendEntry).default({}),
  paint: z.record(z.string(), boxes).default({}),
  walls,
  windows: walls,
  screens: walls,
  doors: named(door, LIMITS.doors).default({}),
  open_doors: flag.default(false),
  ceiling: distance.optional(),
  vehicle: flow.optional(),
});

export type MapSpec = z.output<typeof map>;
export type LegendEntry = z.output<typeof legendEntry>;
export type StuntSpec = z.output<typeof stunt>;
export type HarmSpec = Pick<z.output<typeof trap>, keyof typeof harmShape>;
