import { sum } from 'simple-statistics';
import { fixed } from '../../../engine/dice/expression.js';
import { Duration, type Effect, Operation, Stat } from '../../../engine/program/power.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import type { CaughtSpec, DiseaseSpec } from '../../schema/afflictions.js';
import type { StatBlock } from '../../schema/creature.js';
import { surgesOf } from '../../schema/numbers.js';
import type { Context } from '../context.js';
import { ConditionTable } from '../effects/conditions.js';
import { addEffect } from '../effects/effects.js';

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
    symptoms: 0,
  };
  const { diseases, conditions } = context;
  let index = diseases.findIndex((other) => JSON.stringify({ ...other, symptoms: 0 }) === JSON.stringify(disease));
  if (index < 0) index = diseases.push(disease) - 1;
  if (index === LIMITS.diseases) fault(at, `one fight is over the limit of ${LIMITS.diseases} diseases`);
  for (const symptom of stages.flatMap((one) => one.conditions))
    conditions.watch(symptom, (bit) => {
      diseases[index].symptoms |= bit;
    });
  return index;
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

/** A stat block with the conditions and the lost surges of the disease that it already has written into it. */
export function sickened(context: Context, block: StatBlock, at: KeyPath): StatBlock {
  if (block.disease === undefined || !context.plays('disease.track', [...at, 'disease'])) return block;
  checkConditions(context, block.disease, [...at, 'disease']);
  const stages = stagesBorne(block.disease, [...at, 'disease']);
  return {
    ...block,
    surges: Math.max(0, surgesOf(block, context.rules) + sum(stages.map(({ surges }) => surges))),
    conditions: [...block.conditions, ...stages.flatMap((stage) => stage.conditions)],
  };
}

/** The modifiers of the disease that it already has. */
export function sicknessModifiers(context: Context, { disease }: StatBlock, at: KeyPath): Effect[] {
  if (disease === undefined || !context.rules.disease.track.enabled) return [];
  return stageModifiers(context, disease.name, stagesBorne(disease, [...at, 'disease']));
}

/** A cure knows them by their rule. */
export function stageModifiers(context: Context, label: string, stages: DiseaseSpec['stages']): Effect[] {
  return [
    { stat: Stat.Attack, amount: fixed(sum(stages.map(({ attack }) => attack))) },
    { stat: Stat.Defences, amount: fixed(sum(stages.map(({ defences }) => defences))) },
  ]
    .filter(({ amount }) => amount.flat !== 0)
    .map((parts) =>
      addEffect(context, label, Operation.Modifier, { ...parts, rule: 'disease.track', duration: Duration.Encounter }),
    );
}
