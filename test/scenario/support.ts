import { join } from 'node:path';
import { findScenarios, loadPlan } from '../../src/scenario/load/files.js';
import { assignments } from '../../src/scenario/load/overrides.js';
import { InputError } from '../../src/scenario/problem.js';
import { scenarioJsonSchema } from '../../src/scenario/reference/json-schema.js';
import { folderWith } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

export const FALL = 'kind: fall\nrules: 4e\nfeet: 30\ncreature: { hero: true, hp: 31 }\n';
export const ORC = 'sides.orcs.creatures.orc';
export const AXE = { bonus: 5, damage: '1d12+3' };

export function duel(orc = {}, rest = {}) {
  const block = { hp: 28, ac: 15, attacks: { axe: AXE } };
  const party = { creatures: { fighter: { ...block, hero: true } } };
  return { rules: '4e', sides: { party, orcs: { creatures: { orc: { ...block, ...orc } } } }, ...rest };
}

/** The message of the InputError that some work must end in. */
export function messageOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('the input was accepted');
}

export function refusalOf(scenario, set = []) {
  return messageOf(() => planOf(scenario, set));
}

export function planAt(path, set = []) {
  return loadPlan(findScenarios(path, () => {})[0], assignments({ set }));
}

/** Plans test.yaml among these files. */
export function planIn(files) {
  return planAt(join(folderWith(files), 'test.yaml'));
}

export function sheetsOf(plan, cell = 0, variant = 0) {
  return plan.cells[cell].compile(variant).arm.program.sheets;
}

/** Every key that a scenario can have, apart from rule settings. */
export function schemaKeys() {
  const keysIn = (node) =>
    typeof node !== 'object' || node === null
      ? []
      : [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysIn)];
  const { properties, $defs } = scenarioJsonSchema();
  return [...new Set(keysIn({ properties, $defs: { ...$defs, layer: null } }))];
}
