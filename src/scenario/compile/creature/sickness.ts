import { fixed } from '../../../engine/dice/expression.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import { traitSchema } from '../../schema/abilities.js';
import type { CaughtSpec, DiseaseSpec } from '../../schema/afflictions.js';
import type { StatBlock } from '../../schema/creature.js';
import { surgesOf } from '../../schema/numbers.js';
import type { Context } from '../context.js';
import { ConditionTable } from '../effects/conditions.js';

/** The index of a disease in the Program. Two that are written alike are one disease. */
export function diseaseIndex(context: Context, spec: DiseaseSpec, at: KeyPath): number {
  const { name, maintain, improve, stages, fatal } = spec;
  if (improve < maintain) fault([...at, 'improve'], `is ${improve}, below the DC of ${maintain} to maintain`);
  checkConditions(context, spec, at);
  const disease = {
    name,
    maintain,
    improve,
    checks: stages.map((one) => one.checks),
    lasting: stages.map((one) => one.lasting),
    fatal,
  };
  const known = context.diseases.findIndex((other) => JSON.stringify(other) === JSON.stringify(disease));
  if (known >= 0) return known;
  if (context.diseases.length === LIMITS.diseases)
    fault(at, `one fight is over the limit of ${LIMITS.diseases} diseases`);
  return context.diseases.push(disease) - 1;
}

/** On a table of its own, so that a stage which nobody bears takes up no room in the fight's. */
function checkConditions({ rules }: Context, { stages }: DiseaseSpec, at: KeyPath): void {
  stages.forEach(({ conditions }, index) => {
    for (const name of conditions) new ConditionTable(rules).bitOf(name, [...at, 'stages', index, 'conditions']);
  });
}

/** The stages whose effects a sick creature bears: its own, and the lasting ones before it. */
function stagesBorne(disease: CaughtSpec, at: KeyPath): CaughtSpec['stages'] {
  if (disease.stage > disease.stages.length)
    fault([...at, 'stage'], `is past the last of its ${disease.stages.length} stages`);
  return disease.stages.filter(
    ({ lasting }, index) => index + 1 === disease.stage || (lasting && index < disease.stage),
  );
}

/** A stat block with the effects of the disease that it already has written into it. */
export function sickened(context: Context, block: StatBlock, at: KeyPath): StatBlock {
  const { rules } = context;
  if (block.disease === undefined || !context.plays('disease.track', [...at, 'disease'])) return block;
  checkConditions(context, block.disease, [...at, 'disease']);
  if (Object.hasOwn(block.traits, block.disease.name))
    fault([...at, 'traits', block.disease.name], "has the name of the creature's disease; rename one of them");
  const stages = stagesBorne(block.disease, [...at, 'disease']);
  const sum = (key: 'attack' | 'defences' | 'surges'): number => stages.reduce((total, stage) => total + stage[key], 0);
  const surges = surgesOf(block, rules);
  const trait = { ...traitSchema.parse({}), attack: fixed(sum('attack')), defences: fixed(sum('defences')) };
  return {
    ...block,
    surges: Math.max(0, surges + sum('surges')),
    conditions: [...block.conditions, ...stages.flatMap((stage) => stage.conditions)],
    traits: { ...block.traits, [block.disease.name]: trait },
  };
}
