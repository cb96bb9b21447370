import { isPhysical } from '../compile/creature/attacks.js';
import type { KeyPath } from '../problem.js';
import { type AttackSpec, isArea, type PoisonSpec } from '../schema/abilities.js';
import type { DiseaseSpec } from '../schema/afflictions.js';
import type { EncounterSpec } from '../schema/scenario.js';
import type { Entrant } from './audit.js';
import { noteUnused } from './keys.js';

// Notes on the keys of poisons and diseases that do nothing where they stand.

export function lintOnset(
  notes: Set<string>,
  onset: Pick<PoisonSpec, 'bonus' | 'vs'> | undefined,
  usual: PoisonSpec['vs'],
  at: KeyPath,
): void {
  if (onset && onset.bonus === undefined && onset.vs !== usual)
    noteUnused(notes, [...at, 'vs'], 'with no "bonus" it never misses');
}

/** For a disease that nobody bears in a fight, where only the checks along its track are played. */
export function lintStages(notes: Set<string>, { stages }: DiseaseSpec, at: KeyPath, reason: string): void {
  stages.forEach(({ attack, defences, surges, conditions, checks }, index) => {
    const note = (key: string, why: string): void => noteUnused(notes, [...at, 'stages', index, key], why);
    for (const [key, value] of Object.entries({ attack, defences, surges, conditions: conditions.length }))
      if (value !== 0) note(key, reason);
    if (checks !== 0 && index === stages.length - 1) note('checks', 'no check is made in the final state');
  });
}

export function lintAfflictions(notes: Set<string>, { map }: EncounterSpec, entrants: readonly Entrant[]): void {
  // One disease is often written once, for both its carrier and its victims.
  const borne = new Set(entrants.map(({ block }) => block.disease?.name));
  const noteCaught = (disease: DiseaseSpec | undefined, at: KeyPath): void => {
    if (disease && !borne.has(disease.name)) lintStages(notes, disease, at, 'the disease sets in after the fight');
  };
  for (const [symbol, { disease }] of Object.entries(map?.legend ?? {}))
    noteCaught(disease, ['map', 'legend', symbol, 'disease']);
  for (const entrant of entrants) {
    lintPoisons(notes, entrant);
    for (const [name, attack] of Object.entries(entrant.block.attacks)) {
      const at = [...entrant.at, 'attacks', name, 'disease'];
      if (attack.disease && entrant.side === 0 && !catchesFriends(attack))
        noteUnused(notes, at, "only the first side's diseases are followed");
      else noteCaught(attack.disease, at);
    }
  }
}

function catchesFriends(attack: AttackSpec): boolean {
  return isArea(attack) && !attack.spares_allies;
}

function lintPoisons(notes: Set<string>, { block: { poison, swallowed, attacks }, at }: Entrant): void {
  lintOnset(notes, swallowed, 'fort', [...at, 'swallowed']);
  lintOnset(notes, poison, 'fort', [...at, 'poison']);
  if (poison?.doses === 0 && !poison.applied)
    noteUnused(notes, [...at, 'poison'], 'it has no doses, and is not "applied"');
  if (poison && !Object.values(attacks).some((attack) => attack.damage && isPhysical(attack)))
    noteUnused(notes, [...at, 'poison'], 'the creature has no weapon that deals physical damage');
}
