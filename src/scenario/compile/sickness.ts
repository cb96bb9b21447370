import type { KeyPath } from '../problem.js';
import { traitSchema } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import { needRule, stagesBorne } from './afflictions.js';
import type { Context } from './context.js';

/** A stat block with the effects of the disease that it already has written into it. */
export function sickened({ rules }: Context, block: StatBlock, at: KeyPath): StatBlock {
  if (block.disease === undefined) return block;
  needRule(rules.disease.track.enabled, 'disease.track', [...at, 'disease']);
  const stages = stagesBorne(block.disease, [...at, 'disease']);
  const sum = (key: 'attack' | 'defences' | 'surges'): number => stages.reduce((total, stage) => total + stage[key], 0);
  const surges = block.surges ?? (block.hero ? rules.heal.surge.hero_surges : 0);
  const trait = { ...traitSchema.parse({}), attack: sum('attack'), defences: sum('defences') };
  return {
    ...block,
    surges: Math.max(0, surges + sum('surges')),
    conditions: [...block.conditions, ...stages.flatMap((stage) => stage.conditions)],
    traits: { ...block.traits, [block.disease.name]: trait },
  };
}
