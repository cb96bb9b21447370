import { type Data, isMap, own } from '../../scenario/data.js';
import type { Cell } from '../../scenario/plan.js';

export interface SettingChange {
  readonly setting: string;
  /** Null where it is not set. */
  readonly old: unknown;
  readonly new: unknown;
}

/** Every resolved rule setting and every key of the scenario, by path. */
export function settingsOf(cell: Cell, variant: number): Data {
  const { settings, packs } = cell.compile(variant).rules;
  const rest = { kind: cell.kind, packs: packs.map(({ name }) => name), rules: settings };
  return Object.fromEntries(leavesOf({ ...cell.written(variant), ...rest }, ''));
}

function leavesOf(map: Data, prefix: string): [string, unknown][] {
  return Object.entries(map).flatMap(([key, value]): [string, unknown][] => {
    if (value === undefined || value === null) return [];
    const path = prefix + key;
    // A row of the table of conditions stays whole, or the table would be most of a baseline.
    const isLeaf = !isMap(value) || prefix === 'rules.condition.effects.table.';
    return isLeaf ? [[path, value]] : leavesOf(value, `${path}.`);
  });
}

export function changesBetween(before: Data, after: Data): SettingChange[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .sort()
    .map((setting) => ({ setting, old: own(before, setting) ?? null, new: own(after, setting) ?? null }))
    .filter((change) => canonical(change.old) !== canonical(change.new));
}

/** JSON in which the order of keys plays no part. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    isMap(inner) ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1))) : inner,
  );
}
