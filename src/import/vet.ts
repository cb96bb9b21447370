import { BASES } from '../packs/packs.js';
import { faultsInCreature } from '../scenario/compile/setup.js';
import type { Data } from '../scenario/data.js';
import { RuleLayering } from '../scenario/load/rule-layers.js';
import { describeFault } from '../scenario/problem.js';

const layering = new RuleLayering(() => null);

/** Why a scenario would refuse this creature, if it would. One with no edition need only suit some base. */
export function faultInCreature(creature: Data): string | undefined {
  const suited = BASES.filter(({ name }) => name === creature.edition);
  let first: string | undefined;
  for (const { name } of suited.length > 0 ? suited : BASES) {
    const rules = layering.layer(name, null, () => ({ file: name }), []);
    const faults = faultsInCreature(rules, creature);
    if (faults.length === 0) return undefined;
    first ??= faults.map(describeFault).join('; ');
  }
  return first;
}
