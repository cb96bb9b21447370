import { ConditionTable } from '../compile/effects/conditions.js';
import { faultsInCreature } from '../compile/setup.js';
import { type Data, isMap, own, without } from '../data.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { type Fault, KeyFaults } from '../problem.js';
import { ABILITIES, changingParts } from './numbers.js';

/** A converted creature without what these rules cannot play, all of which is added to its `unmodelled`. */
export function salvaged(rules: LayeredRules, block: Data): Data {
  const lost = new Set<string>();
  let kept = changingParts(block, (map, _, ability) => {
    if (typeof map.condition !== 'string' || hasCondition(rules, map.condition)) return map;
    lost.add(`${map.condition} from ${ability}`);
    return undefined;
  });
  for (let fault = firstFault(rules, kept); fault !== undefined; fault = firstFault(rules, kept)) {
    const [key, name] = fault.path.map(String);
    const holder = kept[key];
    if (key === 'immune') {
      const list = [holder].flat();
      const index = Number(name ?? 0);
      if (list[index] === undefined) break;
      lost.add(`immunity to ${list[index]}`);
      kept = { ...kept, immune: list.toSpliced(index, 1) };
    } else if (
      ABILITIES.includes(key) &&
      isMap(holder) &&
      own(holder, name) !== undefined &&
      !fault.path.includes('for_rider')
    ) {
      lost.add(name);
      kept = { ...kept, [key]: without(holder, name) };
    } else break;
  }
  if (lost.size === 0) return kept;
  const listed = `what ${rules.base.name} has no rule for (${[...lost].join(', ')})`;
  return { ...kept, unmodelled: [...[block.unmodelled ?? []].flat(), listed] };
}

function firstFault(rules: LayeredRules, block: Data): Fault | undefined {
  return faultsInCreature(rules, without(block, 'count', 'at', 'mount', 'actions', 'saddle', 'mounted'))[0];
}

function hasCondition({ settings }: LayeredRules, name: string): boolean {
  try {
    new ConditionTable(settings).bitOf(name, []);
    return true;
  } catch (error) {
    if (error instanceof KeyFaults) return false;
    throw error;
  }
}
