import type { Burdens } from '../../../trials/day/itinerary.js';
import { fault, type KeyPath } from '../../problem.js';
import type { DiseaseSpec } from '../../schema/afflictions.js';
import type { MapSpec } from '../../schema/map.js';
import type { Context } from '../context.js';
import { diseaseIndex, stageModifiers } from '../creature/sickness.js';
import type { Troop } from '../creature/troops.js';

export interface WrittenDisease {
  readonly spec: DiseaseSpec;
  readonly at: KeyPath;
}

/** Those that these creatures have or spread, and those of the ground. */
export function diseasesIn(troops: readonly Troop[], map: MapSpec | undefined): WrittenDisease[] {
  const blocks = troops.flatMap(({ spec, at, mountAt }) => [
    { block: spec, at },
    ...(spec.mount ? [{ block: spec.mount, at: mountAt }] : []),
  ]);
  const found = [
    ...blocks.flatMap(({ block, at }) => [
      { spec: block.disease, at: [...at, 'disease'] },
      ...Object.entries(block.attacks).map(([name, { disease }]) => ({
        spec: disease,
        at: [...at, 'attacks', name, 'disease'],
      })),
    ]),
    ...Object.entries(map?.legend ?? {}).map(([symbol, { disease }]) => ({
      spec: disease,
      at: ['map', 'legend', symbol, 'disease'],
    })),
  ];
  return found.flatMap(({ spec, at }) => (spec ? [{ spec, at }] : []));
}

/** Enters every disease of the day in a fresh context, so that each has one index in all the day's Programs. */
export function enterDiseases(context: Context, diseases: readonly WrittenDisease[]): Burdens['stages'] {
  const entered: WrittenDisease[] = [];
  for (const disease of diseases) {
    const index = diseaseIndex(context, disease.spec, disease.at);
    entered[index] ??= disease;
    if (JSON.stringify(entered[index].spec.stages) !== JSON.stringify(disease.spec.stages))
      fault([...disease.at, 'stages'], `differ from those of ${entered[index].at.join('.')}, which has the same name`);
  }
  const stages = entered.map(({ spec, at }) =>
    spec.stages.map((stage, index) => ({
      effects: stageModifiers(context, `${spec.name}, stage ${index + 1}`, [stage]),
      conditions: stage.conditions.reduce((bits, name) => bits | context.conditions.bitOf(name, at), 0),
      surges: stage.surges,
    })),
  );
  // A score may have been lost in another step.
  if (Object.hasOwn(context.rules.condition.effects.table, 'helpless')) context.conditions.bitOf('helpless', []);
  return stages;
}
