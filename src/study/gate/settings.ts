import { PACKS } from '../../packs/packs.js';
import { type Data, isMap, Memo, own } from '../../scenario/data.js';
import { flatten } from '../../scenario/load/rule-settings.js';
import type { Cell } from '../../scenario/plan.js';
import { unlessRefused } from '../refusal.js';

export interface SettingChange {
  readonly setting: string;
  /** Null where it is not set. */
  readonly old: unknown;
  readonly new: unknown;
}

/** Stands for a setting of the packs that a rule file has taken away. */
const REMOVED = '(removed)';

/** Every resolved rule setting and every key of the scenario, by path. */
function allSettingsOf(cell: Cell, variant: number): Data {
  const { settings, packs } = cell.compile(variant).rules;
  const rest = { kind: cell.kind, packs: packs.map(({ name }) => name), rules: settings };
  return Object.fromEntries(leavesOf({ ...cell.written(variant), ...rest }, ''));
}

/** What a baseline keeps: the keys of the scenario, and only those rule settings that are not its packs' own. */
export function settingsOf(cell: Cell, variant: number): Data {
  const all = allSettingsOf(cell, variant);
  const catalogue = cell
    .compile(variant)
    .rules.catalogue.changes.map(({ setting, value }) => [`rules.${setting}`, value]);
  const differing = changesBetween(packSettings(all.packs), all).map((one) => [one.setting, one.new ?? REMOVED]);
  return Object.fromEntries([...differing, ...catalogue]);
}

const byPacks = new Memo<Data>();

/** Empty for packs that this release does not have, or that need a rule file between them. */
function packSettings(names: unknown): Data {
  return byPacks.get(JSON.stringify(names), () => {
    const packs = (Array.isArray(names) ? names : []).flatMap((name) => PACKS.get(String(name)) ?? []);
    return unlessRefused(() => Object.fromEntries(leavesOf({ rules: flatten(packs).settings }, ''))) ?? {};
  });
}

/** What has changed between two records of a cell. A setting that is only the packs' own is shown with their value. */
export function changesSince(before: Data, after: Data): SettingChange[] {
  const whole = (settings: Data): Data => ({ ...packSettings(settings.packs), ...withPlainDice(settings) });
  const [old, now] = [whole(before), whole(after)];
  const isKept = (setting: string): boolean => Object.hasOwn(before, setting) || Object.hasOwn(after, setting);
  // Another pack is one change, and not all the settings that come with it.
  const isSamePacks = canonical(before.packs) === canonical(after.packs);
  return changesBetween(old, now).filter(({ setting }) => isSamePacks || isKept(setting));
}

/** The first baselines list every setting, and the inner parts of each roll of dice. */
function withPlainDice(settings: Data): Data {
  const dice = Object.keys(settings).flatMap((path) => /^(.*\.)meanHundredths$/.exec(path)?.[1] ?? []);
  return Object.fromEntries(
    Object.entries(settings).flatMap(([path, value]) => {
      const owner = dice.find((prefix) => path.startsWith(prefix));
      if (owner === undefined) return [[path, plain(value)]];
      return path === `${owner}text` ? [[owner.slice(0, -1), value]] : [];
    }),
  );
}

/** Dice are given as they were written. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (!isMap(value)) return value;
  if (typeof value.meanHundredths === 'number') return value.text;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}

function leavesOf(map: Data, prefix: string): [string, unknown][] {
  return Object.entries(prefix === '' ? (plain(map) as Data) : map).flatMap(([key, value]): [string, unknown][] => {
    if (value === undefined || value === null) return [];
    const path = prefix + key;
    // A row of the table of conditions stays whole, as it is written.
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
