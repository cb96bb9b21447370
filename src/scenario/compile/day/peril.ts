import { MAX_TOTAL } from '../../../engine/dice/expression.js';
import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import { fallRolls } from '../../../engine/rules/movement/fall.js';
import type { PerilStep } from '../../../trials/day/itinerary.js';
import { LIMITS } from '../../limits.js';
import { lintOnset } from '../../lint/afflictions.js';
import { auditHazards } from '../../lint/audit.js';
import { noteUnused } from '../../lint/keys.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import type { PerilSpec } from '../../schema/day.js';
import { legendEntry } from '../../schema/map.js';
import type { Distance } from '../../schema/values.js';
import type { Context } from '../context.js';
import { visibleHazard } from '../map/hazards.js';
import { bySheet, type Party } from './party.js';

export const PERILS = ['fall', 'hazard', 'poison', 'disease'] as const;

/** A fall's height, and the most that its dice can roll. */
export function measureFall(rules: RuleSet, written: Distance, at: KeyPath): { feet: number; most: number } {
  const feet = written.amount * (written.feetPerUnit ?? 1);
  if (feet < 0 || feet > LIMITS.feet) fault(at, `must be within the limit of 0 to ${LIMITS.feet} ft, not ${feet}`);
  const most = fallRolls(rules.fall.damage, feet) * rules.fall.damage.dice.max;
  if (most > MAX_TOTAL) fault(at, `could deal ${most} damage, over the limit of ${MAX_TOTAL}`);
  return { feet, most };
}

/** `context` is the camp's. */
export function compilePeril(
  context: Context,
  party: Party,
  name: string,
  spec: PerilSpec,
  fightsLeft: number,
): PerilStep {
  const at = ['steps', name];
  const names = party.troops.map((troop) => troop.name);
  for (const one of spec.who ?? [])
    if (!names.includes(one)) fault([...at, 'who'], `the party has no "${one}"${suggest(one, names)}`);
  const troops = party.troops.filter((troop) => (spec.who ?? names).includes(troop.name));
  const exposed = bySheet(party.troops, (troop, isMount) => !isMount && troops.includes(troop)).flatMap(
    (isExposed, index) => (isExposed ? [index] : []),
  );
  if (spec.level !== undefined && !isImprovised(spec))
    noteUnused(context.notes, [...at, 'level'], 'no damage column is named');
  lintOnset(context.notes, spec.hazard, 'ref', [...at, 'hazard']);
  for (const key of ['poison', 'disease'] as const) lintOnset(context.notes, spec[key], 'fort', [...at, key]);
  const entry = {
    ...legendEntry.parse({}),
    hazard: spec.hazard && { ...spec.hazard, fills_air: false },
    poison: spec.poison && { ...spec.poison, vector: 'contact' as const },
    disease: spec.disease,
  };
  auditHazards(
    troops.map((troop) => ({ name: troop.name, side: 0, block: troop.spec, at: troop.at })),
    { [name]: entry },
  );
  const level = spec.level ?? party.camp.level ?? party.troops[0].spec.level ?? 1;
  const hazard = visibleHazard({ context, entry, at, level, squares: [] });
  const feet = spec.fall ? measureFall(context.rules, spec.fall.feet, [...at, 'fall', 'feet']).feet : 0;
  return { type: 'peril', name, fightsLeft, hazard, feet, exposed, victims: spec.victims ?? exposed.length };
}

export function isImprovised({ hazard }: PerilSpec): boolean {
  return typeof hazard?.damage === 'string';
}
