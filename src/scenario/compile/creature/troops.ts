import { sum } from 'simple-statistics';
import type { Data } from '../../data.js';
import { LIMITS } from '../../limits.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath } from '../../problem.js';
import type { CreatureSpec } from '../../schema/creature.js';
import type { EncounterSpec } from '../../schema/scenario.js';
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
  /** An ally whose worth is being measured. Like a horse, it cannot win for a party whose heroes are all down. */
  readonly isHelper?: boolean;
  /** It joins the party in a mount study, and so must not move anyone from the square that they have on foot. */
  readonly isExtra?: boolean;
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
  const [sideName, { level, level_offset: offset }] = Object.entries(spec.sides)[side];
  return Object.entries(creatures).map(([name, written]) => ({
    name,
    side,
    spec: resized(
      rules,
      resolveCreature(rules, written, { level: level ?? spec.level, offset }, [...at, name], { side, name: sideName }),
      written,
      [...at, name],
    ),
    at: [...at, name],
    mountAt: [...at, name, 'mount'],
  }));
}

export function headCount(troops: readonly Troop[]): number {
  return sum(troops.map(({ spec }) => spec.count));
}

export function refuseCrowds(troops: readonly Troop[]): void {
  let total = 0;
  for (const { spec, at } of troops) {
    total += spec.count * (spec.mount ? 2 : 1);
    if (total > LIMITS.creatures)
      fault([...at, 'count'], `takes the fight over the limit of ${LIMITS.creatures} creatures`);
  }
}
