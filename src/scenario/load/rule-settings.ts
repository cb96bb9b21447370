import { withNames } from '../../engine/rulebook/formulas.js';
import { type RuleSet, ruleSetSchema } from '../../engine/rulebook/rule-set.js';
import type { Pack } from '../../packs/pack.js';
import { type Data, isMap, keepingNulls, merged, own, RESERVED_KEY, valueAt } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault, located, suggest } from '../problem.js';
import { countersOf } from '../schema/house.js';
import { parseWith } from '../schema/parse.js';
import { requireSnakeCase } from '../schema/values.js';
import { CATALOGUE_KEYS, readCatalogue, withClasses } from './catalogue.js';
import type { Change, Layer, LayeredRules } from './rule-layers.js';

const TABLE = ['condition', 'effects', 'table'];

/** One setting of a layer, with its dotted keys and its switch written out. */
interface Leaf {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** Lays each layer over those before it. */
export function flatten(layers: readonly Layer[]): Omit<LayeredRules, 'id'> {
  const packs = layers.filter((layer): layer is Pack => 'name' in layer);
  const base = baseOf(packs);
  const changes = new Map<string, Change>();
  const notes: string[] = [];
  const named: Change[] = [];
  let written: Data = {};
  let catalogue = readCatalogue(written, base);
  let data: Data = {};
  let settings: RuleSet | undefined;
  for (const layer of layers) {
    if ('name' in layer) {
      const misfit = layer.misfit?.(settings ?? checked(data, base));
      if (misfit) fault(['rules'], `${layer.name} ${misfit}`);
      const given = settingsOf(layer);
      data = merged(data, given);
      settings = undefined;
      for (const setting of changes.keys()) {
        if (valueAt(given, setting.split('.')) === undefined) continue;
        changes.delete(setting);
        notes.push(`The setting ${setting} does nothing, because the pack ${layer.name} comes later and replaces it.`);
      }
      continue;
    }
    // Each layer is checked as it lands, so that a fault is blamed on the layer that brought it.
    settings = located(layer.locate, '', () => {
      const all = leavesOf(layer.settings);
      const [entries, leaves] = [true, false].map((wanted) =>
        all.filter(({ path }) => CATALOGUE_KEYS.includes(path[0]) === wanted),
      );
      for (const leaf of leaves) checkNull(leaf, data);
      data = merged(data, nested(leaves));
      for (const leaf of all) {
        const { path, value } = leaf;
        const setting = path.join('.');
        const change = { setting, value, title: layer.title, origin: () => layer.locate(['rules', ...path]) };
        if (CATALOGUE_KEYS.includes(path[0])) named.push(change);
        else if (!isMap(value)) changes.set(setting, change);
      }
      written = keepingNulls(written, nested(entries));
      catalogue = readCatalogue(written, base);
      return checked(data, base);
    });
  }
  settings ??= checked(data, base);
  const displaced = displacedRules(settings, changes);
  if (displaced.length > 0) {
    notes.push(
      `These rules borrow another way of dying, so ${displaced.join(' and ')} of ${base.name} ${displaced.length > 1 ? 'are' : 'is'} off.`,
    );
    settings = checked(
      merged(data, nested(displaced.map((id) => ({ path: [...id.split('.'), 'enabled'], value: false })))),
      base,
    );
  }
  refuseRivalRules(settings);
  if (settings.dying.unaided.enabled && !settings.dying.countdown.enabled)
    notes.push('The rule dying.unaided does nothing, because dying.countdown is off.');
  const abilities = Object.assign({}, ...packs.map((pack) => pack.abilities), catalogue.abilities);
  return {
    settings,
    base: withClasses(base, catalogue.classes),
    packs,
    layers,
    notes,
    changes: [...changes.values()],
    catalogue: { ...catalogue, abilities, changes: named },
  };
}

const packSettings = new WeakMap<Pack, Data>();

/** What a pack sets, with its switches written out. */
export function settingsOf(pack: Pack): Data {
  const settings = packSettings.get(pack) ?? nested(leavesOf(pack.rules));
  packSettings.set(pack, settings);
  return settings;
}

export function conditionsOf(pack: Pack): string[] {
  return Object.keys(valueAt(settingsOf(pack), TABLE) ?? {});
}

function baseOf(packs: readonly Pack[]): Pack {
  const [base, second] = packs.filter((pack) => pack.stock);
  if (base === undefined)
    fault(
      ['rules'],
      'needs a base, such as 4e or 3.5e; to change one setting by path, write rules.FAMILY.RULE.SETTING',
    );
  if (second !== undefined)
    fault(['rules'], `has two bases, ${base.name} and ${second.name}, whose numbers mean different things`);
  if (packs[0] !== base) fault(['rules'], `must name its base, ${base.name}, before the overlay ${packs[0].name}`);
  return base;
}

function leavesOf(settings: Data): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (node: Data, above: readonly string[]): void => {
    for (const [key, value] of Object.entries(node)) {
      const path = [...above, ...key.split('.')];
      if (path.includes(RESERVED_KEY) || path.length > LIMITS.nesting)
        fault(['rules', ...above, key], 'is not a setting');
      if (isMap(value) && Object.keys(value).length > 0) visit(value, path);
      else leaves.push({ path: path.length === 2 && typeof value === 'boolean' ? [...path, 'enabled'] : path, value });
      if (leaves.length > LIMITS.settingsInALayer)
        fault(['rules', ...path], `takes one layer over the limit of ${LIMITS.settingsInALayer} settings`);
    }
  };
  visit(settings, []);
  return leaves;
}

function nested(leaves: readonly Leaf[]): Data {
  const root: Record<string, unknown> = {};
  for (const { path, value } of leaves) {
    let node = root;
    path.forEach((key, depth) => {
      const isBranch = depth < path.length - 1 || isMap(value);
      const earlier = own(node, key);
      if (earlier !== undefined && !(isBranch && isMap(earlier))) fault(['rules', ...path], 'is given twice');
      node[key] = earlier ?? (isBranch ? {} : value);
      node = node[key] as Record<string, unknown>;
    });
  }
  return root;
}

/** A removed setting would fall back to another edition's number, so only a condition can be removed. */
function checkNull({ path, value }: Leaf, data: Data): void {
  if (value !== null) return;
  const at = ['rules', ...path];
  if (path.slice(0, -1).join('.') !== TABLE.join('.'))
    fault(at, 'cannot be null; give a value, or false to switch a rule off');
  const names = Object.keys(valueAt(data, TABLE) ?? {});
  const name = path[TABLE.length];
  if (!names.includes(name)) fault(at, `there is no such condition to remove${suggest(name, names)}`);
}

function checked(data: Data, base: Pack): RuleSet {
  if (Object.keys(valueAt(data, TABLE) ?? {}).length > LIMITS.conditionRows)
    fault(['rules', ...TABLE], `is over the limit of ${LIMITS.conditionRows} conditions`);
  const counters = countersOf({ house: isMap(data.house) ? data.house : {} });
  const settings = withNames({ numbers: {}, counters }, () => parseWith(ruleSetSchema, data, ['rules']));
  const { table } = settings.condition.effects;
  const names = [...new Set([...conditionsOf(base), ...Object.keys(table)])];
  for (const [name, { supersedes }] of Object.entries(table)) {
    const at = ['rules', ...TABLE, name];
    requireSnakeCase(name, at);
    for (const milder of supersedes) {
      if (milder === name) fault([...at, 'supersedes'], 'cannot name the condition itself');
      if (!names.includes(milder))
        fault([...at, 'supersedes'], `there is no condition "${milder}"${suggest(milder, names)}`);
    }
  }
  for (const skill of settings.fall.acrobatics.skills)
    requireSnakeCase(skill, ['rules', 'fall', 'acrobatics', 'skills']);
  return settings;
}

/** A way of dying that a file switches on takes the place of the base's own, unless the file asks for that too. */
function displacedRules({ dying }: RuleSet, changes: ReadonlyMap<string, Change>): string[] {
  const isAskedFor = (id: string): boolean => changes.get(`${id}.enabled`)?.value === true;
  if (
    !dying.death_saves.enabled ||
    !dying.countdown.enabled ||
    isAskedFor('dying.death_saves') === isAskedFor('dying.countdown')
  )
    return [];
  if (isAskedFor('dying.countdown')) return ['dying.death_saves'];
  return dying.disabled.enabled && !isAskedFor('dying.disabled')
    ? ['dying.countdown', 'dying.disabled']
    : ['dying.countdown'];
}

function refuseRivalRules({ dying, injury, attack, damage, check }: RuleSet): void {
  if (attack.roll.usual_defence === 'ref' && !check.defences.enabled)
    fault(['rules'], 'aim weapons at Reflex, which here is a save bonus and no defence');
  if (damage.armour.enabled && attack.roll.usual_defence === 'ac')
    fault(['rules'], 'damage.armour takes AC off damage, but here AC is the defence that weapons must reach');
  const systems = {
    'dying.death_saves': dying.death_saves,
    'dying.countdown': dying.countdown,
    'injury.entry': injury.entry,
  };
  const [one, other] = Object.entries(systems).flatMap(([id, rule]) => (rule.enabled ? [id] : []));
  if (other !== undefined)
    fault(['rules'], `${one} and ${other} both decide what happens at 0 hit points; switch one off`);
}
