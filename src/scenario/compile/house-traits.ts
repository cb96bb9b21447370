import type { RuleSet } from '../../model/rulebook/rule-set.js';
import type { TraitSpec } from '../schema/abilities.js';
import type { StatBlock } from '../schema/creature.js';
import { Arsenal } from './arsenal.js';
import { Context } from './context.js';
import { compileTraits, type WrittenTrait } from './traits.js';

/** The house rules that bear on a creature, as traits of its own. */
export function houseTraits(context: Context, block: StatBlock): WrittenTrait[] {
  // A rule that bears on nobody here is still checked.
  if (context.house.spec.rule.size > 0) checkHouseRules(context, block);
  const isFor = {
    everyone: true,
    heroes: block.hero,
    monsters: !block.hero,
    first_side: context.side === 0,
    other_sides: context.side !== 0,
  };
  return [...context.house.spec.rule].flatMap(([name, spec]) =>
    spec.enabled && isFor[spec.for] ? [asTrait(name, spec, block)] : [],
  );
}

const checkedRules = new WeakSet<RuleSet>();

function checkHouseRules({ layered, rules, house }: Context, block: StatBlock): void {
  if (checkedRules.has(rules)) return;
  for (const [name, spec] of house.spec.rule) {
    const scratch = new Context(layered, new Set());
    compileTraits(scratch, new Arsenal(scratch, block, []), [asTrait(name, spec, block)]);
  }
  checkedRules.add(rules);
}

function asTrait(name: string, spec: Omit<TraitSpec, 'for_rider'>, block: StatBlock): WrittenTrait {
  return { name, spec: { ...spec, for_rider: false }, block, at: ['rules', 'house', name], rule: `house.${name}` };
}
