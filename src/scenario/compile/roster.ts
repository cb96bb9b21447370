import type { Data } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import type { LayeredRules } from '../rule-layers.js';
import type { CreatureSpec } from '../schema/creature.js';
import type { EncounterSpec } from '../schema/scenario.js';
import { resized } from './sizes.js';
import { resolveCreature } from './stock.js';

/** One entry of a side's `creatures`, which may stand for several. */
export interface Troop {
  readonly name: string;
  readonly side: number;
  readonly spec: CreatureSpec;
  readonly at: KeyPath;
  /** Where its mount was written. */
  readonly mountAt: KeyPath;
}

export function troopsOf(rules: LayeredRules, spec: EncounterSpec): Troop[] {
  const sides = Object.entries(spec.sides);
  if (sides.length < 2) fault(['sides'], 'needs at least two sides');
  return sides.flatMap(([name, { creatures }], side) => {
    const troops = troopsIn(rules, spec, side, creatures, ['sides', name, 'creatures']);
    if (headCount(troops) === 0) fault(['sides', name, 'creatures'], 'has nobody in it');
    return troops;
  });
}

export function troopsIn(
  rules: LayeredRules,
  spec: EncounterSpec,
  side: number,
  creatures: Readonly<Record<string, Data>>,
  at: KeyPath,
): Troop[] {
  const { level, level_offset: offset } = Object.values(spec.sides)[side];
  return Object.entries(creatures).map(([name, written]) => ({
    name,
    side,
    spec: resized(
      rules,
      resolveCreature(rules.base, written, { level: level ?? spec.level, offset }, [...at, name]),
      written,
      [...at, name],
    ),
    at: [...at, name],
    mountAt: [...at, name, 'mount'],
  }));
}

export function headCount(troops: readonly Troop[]): number {
  return troops.reduce((sum, { spec }) => sum + spec.count, 0);
}

export function refuseCrowds(troops: readonly Troop[]): void {
  let total = 0;
  for (const { spec, at } of troops) {
    total += spec.count * (spec.mount ? 2 : 1);
    if (total > LIMITS.creatures)
      fault([...at, 'count'], `takes the fight over the limit of ${LIMITS.creatures} creatures`);
  }
}
