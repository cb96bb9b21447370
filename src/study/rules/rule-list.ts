import { ruleSetSchema } from '../../engine/rulebook/rule-set.js';
import { type Data, isMap, valueAt } from '../../scenario/data.js';
import { type LayeredRules, settingAt } from '../../scenario/load/rule-layers.js';
import { settingsOf } from '../../scenario/load/rule-settings.js';
import type { Origin } from '../../scenario/problem.js';

export const RULE_IDS: readonly string[] = Object.entries(ruleSetSchema.parse({})).flatMap(([family, rules]) =>
  Object.keys(rules).map((rule) => `${family}.${rule}`),
);

export interface Setting {
  /** Its path within the rule. */
  readonly key: string;
  readonly value: unknown;
  /** A pack's name, the place in a file or a flag, or null for a default. */
  readonly setBy: string | Origin | null;
}

/** One rule's settings, `enabled` first. */
export function settingsOfRule(rules: LayeredRules, id: string): Setting[] {
  return leavesOf((settingAt(rules.settings, id) ?? {}) as Data, []).map(([key, value]) => ({
    key,
    value,
    setBy: setterOf(rules, `${id}.${key}`),
  }));
}

/** Dice are given as they were written, and a row of a table is one setting. */
function leavesOf(settings: Data, above: readonly string[]): [string, unknown][] {
  return Object.entries(settings).flatMap(([key, value]): [string, unknown][] => {
    const path = [...above, key];
    if (isMap(value) && above.length === 0 && typeof value.text === 'string') return [[key, value.text]];
    return isMap(value) && above.length === 0 ? leavesOf(value, path) : [[path.join('.'), value]];
  });
}

function setterOf({ changes, packs }: LayeredRules, path: string): Setting['setBy'] {
  const change = changes.findLast(({ setting }) => setting === path || setting.startsWith(`${path}.`));
  if (change) return change.origin();
  return packs.findLast((pack) => valueAt(settingsOf(pack), path.split('.')) !== undefined)?.name ?? null;
}
