import { isRuleOn, type LayeredRules, settingAt } from '../../scenario/load/rule-layers.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { narrowed } from '../cells.js';
import { coverageOf } from '../rules/coverage.js';
import { RULE_IDS } from '../rules/rule-list.js';
import { isSame } from '../sameness.js';

/** The trials of each cell that are traced: a few, and more while some rule has not acted. */
const TRACES = [10, 100];

export interface Firings {
  readonly fired: Readonly<Record<string, number>>;
  readonly traced: number;
}

/** The rules that are on in one set, and new or changed since the other. */
function changedRules({ settings: before }: LayeredRules, { settings: after }: LayeredRules): string[] {
  const ids = [...RULE_IDS, ...Object.keys(after.house).map((name) => `house.${name}`)];
  return ids.filter((id) => isRuleOn(after, id) && !isSame(settingAt(before, id), settingAt(after, id)));
}

/** How often each changed rule acts in the first trials of every cell. */
export function firingsIn(plan: Plan): Firings {
  const ids = new Set(plan.cells.flatMap((cell) => changedRules(cell.compile(0).rules, cell.compile(1).rules)));
  let firings: Firings = { fired: {}, traced: 0 };
  for (const most of ids.size > 0 ? TRACES : []) {
    const cells = plan.cells.map((cell): Cell => ({ ...narrowed(cell, 1), runs: Math.min(cell.runs, most) }));
    const counts = coverageOf(cells.map((cell) => ({ ...plan, cells: [cell] })));
    firings = {
      fired: Object.fromEntries([...ids].map((id) => [id, counts.get(id) ?? 0])),
      traced: cells.reduce((total, { runs }) => total + runs, 0),
    };
    if (!Object.values(firings.fired).includes(0) || plan.cells.every(({ runs }) => runs <= most)) break;
  }
  return firings;
}
