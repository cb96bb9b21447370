import { PACKS } from '../packs/packs.js';
import { compileSetup } from '../scenario/compile/setup.js';
import type { Data } from '../scenario/data.js';
import { RuleLayering } from '../scenario/load/rule-layers.js';
import { KeyFaults } from '../scenario/problem.js';

const TARGET = { hp: 1, ac: 10, fort: 10, ref: 10, will: 10 };
const layering = new RuleLayering(() => null);

/** Why a scenario would refuse this creature, if it would. One with no edition need only suit some base. */
export function faultInCreature(creature: Data): string | undefined {
  const bases = [...PACKS.values()].filter((pack) => pack.stock).map((pack) => pack.name);
  const suited = bases.filter((base) => base === creature.edition);
  let first: string | undefined;
  for (const base of suited.length > 0 ? suited : bases) {
    const cause = faultUnder(base, creature);
    if (cause === undefined) return undefined;
    first ??= cause;
  }
  return first;
}

function faultUnder(base: string, creature: Data): string | undefined {
  const rules = layering.layer(base, null, () => ({ file: base }), []);
  const sides = { one: { creatures: { creature } }, other: { creatures: { target: TARGET } } };
  try {
    compileSetup('encounter', { sides }, rules, new Set());
    return undefined;
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    return error.message.replaceAll('sides.one.creatures.creature.', '').replaceAll('\n', '; ');
  }
}
