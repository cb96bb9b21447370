import { stringify } from 'yaml';
import { assignments } from '../../src/scenario/load/overrides.js';
import { Source } from '../../src/scenario/load/source.js';
import { planScenario } from '../../src/scenario/plan.js';

/** Plans a scenario given as YAML text or as an object, as if it were the file test.yaml. */
export function planOf(scenario, set = []) {
  const text = typeof scenario === 'string' ? scenario : stringify(scenario, { aliasDuplicateObjects: false });
  return planScenario(new Source('test.yaml', text), 'test', assignments({ set }), () => null);
}

export function armOf(scenario) {
  return planOf(scenario).cells[0].compile(0).arm;
}
