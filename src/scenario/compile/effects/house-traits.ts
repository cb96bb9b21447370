import { withNames } from '../../../engine/rulebook/formulas.js';
import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import type { TraitSpec } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import { countersOf, HOUSE_SCHEMAS } from '../../schema/house.js';
import { numbersOf } from '../../schema/numbers.js';
import { parseWith } from '../../schema/parse.js';
import { Context } from '../context.js';
import { Arsenal } from '../creature/arsenal.js';
import { isChosen } from '../creature/changes.js';
import { inHouse } from './house.js';
import { compileTraits, type WrittenTrait } from './traits.js';

/** The house rules that bear on a creature, as traits of its own. */
export function houseTraits(context: Context, block: StatBlock): WrittenTrait[] {
  // A rule that bears on nobody here is still checked.
  if (context.house.spec.rule.size > 0) checkHouseRules(context, block);
  const { layered, rules } = context;
  return [...context.house.spec.rule].flatMap(([name, { enabled, for: chosen }]) => {
    if (!enabled || !isChosen(chosen, block, context.allegiance)) return [];
    // It is read again, so that its formulas are worked out for this creature.
    const read = (): RuleSpec => parseWith(HOUSE_SCHEMAS.rule, rules.house[name], ['rules', 'house', name]);
    return [
      asTrait(
        name,
        inHouse(layered, () => withNames({ numbers: numbersOf(block), counters: countersOf(rules) }, read)),
        block,
      ),
    ];
  });
}

type RuleSpec = Omit<TraitSpec, 'for_rider'>;

const checkedRules = new WeakSet<RuleSet>();

function checkHouseRules({ layered, rules, house }: Context, block: StatBlock): void {
  if (checkedRules.has(rules)) return;
  for (const [name, spec] of house.spec.rule) {
    const scratch = new Context(layered, new Set());
    compileTraits(scratch, new Arsenal(scratch, block, []), [asTrait(name, spec, block)]);
  }
  checkedRules.add(rules);
}

function asTrait(name: string, spec: RuleSpec, block: StatBlock): WrittenTrait {
  return { name, spec: { ...spec, for_rider: false }, block, at: ['rules', 'house', name], rule: `house.${name}` };
}
