import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { type ConditionRow, Limit } from '../../engine/program/condition.js';
import { Situation } from '../../engine/program/power.js';
import type { Gloom, Program } from '../../engine/program/program.js';
import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Light } from '../../engine/rulebook/surroundings.js';
import { noteUnused, off } from '../lint/keys.js';
import { fault, suggest } from '../problem.js';
import type { StatBlock } from '../schema/creature.js';
import type { EncounterSpec } from '../schema/scenario.js';
import type { Context } from './context.js';

const DARKNESS: readonly Light[] = ['full_moon', 'no_moon', 'total_darkness', 'twilight'];
export const DARK_SENSES: readonly string[] = ['infravision', 'darkvision'];
const CLEAR: Gloom = { melee: 0, perStep: 0, infravision: 0 };

export function seesInDarkness({ senses, feats }: StatBlock): boolean {
  return feats.includes('truesight') || senses.some((sense) => DARK_SENSES.includes(snakeCase(sense)));
}

/** The concealment that the light gives everyone from this creature, where there is no table of penalties. */
export function murkFor({ rules, light }: Context, block: StatBlock): number {
  const { enabled, dim_lights, dark_lights } = rules.concealment.effects;
  if (!enabled || rules.vision.penalty.enabled || (DARKNESS.includes(light) && seesInDarkness(block))) return 0;
  return dark_lights.includes(light) ? Situation.Unseen : dim_lights.includes(light) ? Situation.Concealed : 0;
}

function gloomOf({ vision }: RuleSet, light: Light): Gloom {
  const row = vision.penalty.table[light];
  return row ? { melee: row.melee, perStep: row.per_step, infravision: row.infravision } : CLEAR;
}

export function visibilityOf(
  { rules, light }: Context,
  conditions: readonly ConditionRow[],
): Pick<Program, 'gloom' | 'blindness' | 'isDim'> {
  const matters = light !== 'clear' || conditions.some(({ limits }) => (limits & Limit.Blind) !== 0);
  const { enabled, blind_as } = rules.vision.penalty;
  return {
    gloom: enabled && matters ? gloomOf(rules, light) : null,
    blindness: gloomOf(rules, blind_as),
    isDim: DARKNESS.includes(light),
  };
}

export function lintLight({ rules, light, notes }: Context): void {
  const { enabled, dim_lights, dark_lights } = rules.concealment.effects;
  const conceals = enabled && [...dim_lights, ...dark_lights].includes(light);
  if (light === 'clear' || (rules.vision.penalty.enabled ? rules.vision.penalty.table[light] : conceals)) return;
  noteUnused(notes, ['environment', 'light'], `these rules make nothing of ${light}; the overlay darkness does`);
}

/** In squares. With `sight`, as far as the keenest eyes on the field can spot an enemy. */
export function openingDistance(context: Context, { distance }: EncounterSpec, blocks: readonly StatBlock[]): number {
  if (distance !== 'sight') return distance ? context.squares(distance, ['distance']) : 0;
  const { penalty, infravision } = context.rules.vision;
  const row =
    penalty.table[context.light] ?? fault(['distance'], 'can be "sight" only with the table of the overlay darkness');
  const isHelped = infravision.enabled && row.infravision > 0 && blocks.some(seesInDarkness);
  return Math.floor((3 * Math.max(row.sight_yards, isHelped ? infravision.yards : 0)) / FEET_PER_SQUARE);
}

export function tremorOf({ rules, notes }: Context, ground: string | undefined): number | null {
  const { enabled, table } = rules.ground.unstable;
  const at = ['environment', 'ground'];
  if (ground === undefined) return null;
  const name = snakeCase(ground);
  if (Object.keys(table).length === 0) fault(at, 'needs the overlay unstable_ground among the rules');
  if (!Object.hasOwn(table, name)) fault(at, `there is no ground "${ground}"${suggest(name, Object.keys(table))}`);
  if (!enabled) noteUnused(notes, at, off('ground.unstable'));
  const adjustment = table[name];
  return enabled && adjustment !== 'none' ? adjustment : null;
}
