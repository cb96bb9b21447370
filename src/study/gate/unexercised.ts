import { isRuleOn } from '../../scenario/load/rule-layers.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { changeAt, narrowed } from '../cells.js';
import { unlessRefused } from '../refusal.js';
import { coverageOf } from '../rules/coverage.js';
import { RULE_IDS } from '../rules/rule-list.js';
import type { ScenarioVerdict } from './finding.js';
import { labelOf, type Subject } from './subject.js';

/** The verdicts, each with its changed rules that act in no cell where they changed. A pass says nothing of those. */
export function withUnexercised(verdicts: readonly ScenarioVerdict[], subjects: readonly Subject[]): ScenarioVerdict[] {
  const changed = verdicts.map((verdict) => {
    const { plan } = subjects.find(({ id }) => id === verdict.scenario) ?? {};
    return plan ? changedIn(verdict, plan) : [];
  });
  const acting = new Set(changed.flat().flatMap(({ ids, hasMoved }) => (hasMoved && ids.length === 1 ? ids : [])));
  for (const { ids, plan, cell } of changed.flat())
    for (const id of actingIn(
      plan,
      cell,
      ids.filter((one) => !acting.has(one)),
    ))
      acting.add(id);
  return verdicts.map((verdict, nth) => {
    const unexercised = [...new Set(changed[nth].flatMap(({ ids }) => ids))].filter((id) => !acting.has(id));
    return unexercised.length > 0 ? { ...verdict, unexercised } : verdict;
  });
}

interface Changed {
  readonly plan: Plan;
  readonly cell: Cell;
  readonly ids: readonly string[];
  readonly hasMoved: boolean;
}

function changedIn({ cells, moved = [] }: ScenarioVerdict, plan: Plan): Changed[] {
  return plan.cells.flatMap((cell) =>
    cell.variants.map((name, variant) => {
      const told = [...cells, ...moved].filter((one) => one.cell === labelOf(cell, name));
      const settings = told.flatMap(({ changes }) => changes.map(({ setting }) => setting));
      const ids = settings.flatMap((setting) => /^rules\.([^.]+\.[^.]+)/.exec(setting)?.[1] ?? []);
      const isShifted = told.some((one) => ('shifts' in one ? one.shifts.length > 0 : one.verdict === 'fail'));
      const hasMoved = isShifted && ids.length === settings.length;
      return { plan, cell: narrowed(cell, variant), ids: [...new Set(ids)], hasMoved };
    }),
  );
}

/** A rule that is now off is tried switched on. One that cannot be, as when it is gone, is taken to have acted. */
function actingIn(plan: Plan, cell: Cell, ids: readonly string[]): string[] {
  if (ids.length === 0) return [];
  const { settings, catalogue } = cell.compile(0).rules;
  const firedIn = (one: Cell): Map<string, number> => coverageOf([{ ...plan, cells: [one] }]);
  const fired = firedIn(cell);
  return ids.filter((id) => {
    const [family, name] = id.split('.');
    if (family === 'classes' || family === 'abilities') {
      const users = [cell.written(0), settings.house, Object.values(catalogue.classes)];
      return JSON.stringify(users).includes(JSON.stringify(name));
    }
    if (isRuleOn(settings, id)) return (fired.get(id) ?? 0) > 0;
    if (!RULE_IDS.includes(id) && !Object.hasOwn(settings.house, name)) return true;
    const firedWhenOn = unlessRefused(() => firedIn(cell.changed([changeAt(['rules', family, name], true, id)])));
    return firedWhenOn === undefined || (firedWhenOn.get(id) ?? 0) > 0;
  });
}
