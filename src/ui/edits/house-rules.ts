import { snakeCase } from '../../engine/rulebook/setting.js';
import { type Data, isMap, own, without } from '../../scenario/data.js';
import { SHIPPED_RULES } from '../../scenario/load/shipped-rules.js';
import { readData } from '../file/read.js';
import { spoken } from './choices.js';
import { layersOf, packOf, withLayers } from './layers.js';
import { type Edit, mapAt, type Path, withOption, withValue } from './paths.js';

/** A rule file that ships with Perilous. Its settings are written into the scenario, which then stands alone. */
export interface HouseRule {
  readonly stem: string;
  readonly title: string;
  readonly summary: string;
  readonly layer: Data;
  readonly base: unknown;
}

export const HOUSE_RULES: readonly HouseRule[] = [...SHIPPED_RULES].map(([stem, text]) => {
  const data = readData(text) ?? {};
  return {
    stem,
    title: typeof data.name === 'string' ? data.name : spoken(stem),
    summary: (/^(#.*\r?\n)+/.exec(text)?.[0] ?? '').replace(/^#/gm, '').replace(/\s+/g, ' ').trim(),
    layer: without(data, '$schema', 'format', 'name', 'rules'),
    base: data.rules,
  };
});

interface Leaf {
  readonly path: Path;
  /** The same whether or not its keys were written with dots. */
  readonly id: string;
  readonly value: unknown;
}

function leavesOf(value: unknown, path: Path = []): Leaf[] {
  const isBranch = isMap(value) || (Array.isArray(value) && value.some(isMap));
  if (!isBranch) return [{ path, id: path.join('.'), value }];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
}

/** A number, dice, or a formula with a number in it. */
const isAmount = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'string' && /\d/.test(value));

const ruleOf = ({ id }: Leaf): string => id.split('.').slice(0, 2).join('.');

function isNameOf(rule: HouseRule, written: unknown): boolean {
  return typeof written === 'string' && snakeCase(written).replaceAll('_', '-') === rule.stem;
}

/** A rule is known by the names that it gives under `house`, or else by its words. Its numbers may be anything. */
function holds(written: unknown, rule: HouseRule): boolean {
  if (!isMap(written)) return isNameOf(rule, written);
  const [theirs, ours] = [leavesOf(written), leavesOf(rule.layer)];
  const names = Object.keys(mapAt(rule.layer, ['house']));
  if (names.length > 0) return names.every((name) => theirs.some((leaf) => ruleOf(leaf) === `house.${name}`));
  return ours.every(
    ({ id, value }) => isAmount(value) || theirs.some((leaf) => leaf.id === id && leaf.value === value),
  );
}

export function hasHouseRule(scenario: Data, rule: HouseRule): boolean {
  return layersOf(scenario).some((written) => holds(written, rule));
}

/** Whatever else its layer sets stays. */
function withoutRule(scenario: Data, rule: HouseRule): Data {
  if (!hasHouseRule(scenario, rule)) return scenario;
  const ours = leavesOf(rule.layer);
  const isOurs = (leaf: Leaf): boolean =>
    ours.some((one) => (one.path[0] === 'house' ? ruleOf(one) === ruleOf(leaf) : one.id === leaf.id));
  const layers = layersOf(scenario).flatMap((written) => {
    if (!holds(written, rule)) return [written];
    if (!isMap(written)) return [];
    const rest = leavesOf(written)
      .filter(isOurs)
      .reduce(
        (layer, { path }) => withOption(layer, [], path[0] === 'house' ? path.slice(0, 2) : path, undefined),
        written,
      );
    return Object.keys(rest).length === 0 ? [] : [rest];
  });
  return withLayers(scenario, layers);
}

/**
 * It goes in straight after the packs, so that the user's own settings still win.
 * Of two house rules that give one setting, only one could count, so each switches the other off.
 */
export function setHouseRule(rule: HouseRule, isOn: boolean): Edit {
  const settings = leavesOf(rule.layer).map(({ id }) => id);
  const rivals = HOUSE_RULES.filter(({ layer }) => leavesOf(layer).some(({ id }) => settings.includes(id)));
  return (scenario) => {
    if (!isOn) return withoutRule(scenario, rule);
    const cleared = rivals.reduce(withoutRule, scenario);
    const layers = layersOf(cleared);
    return withLayers(cleared, layers.toSpliced(layers.findLastIndex(packOf) + 1, 0, rule.layer));
  };
}

/** One number of a house rule that is on. */
export interface Dial {
  readonly label: string;
  readonly value: string;
  /** As the rule ships. */
  readonly usual: string;
  set(text: string): Edit;
}

const PLUMBING = ['house', 'effects', 'creature', 'modifiers', 'table', 'rows', 'track', 'counter'];
const DIAL_WORDS: Readonly<Record<string, string>> = { dc: 'DC', ac: 'AC', hp: 'hit points', while: 'only while' };

function withLeaf(node: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  if (Array.isArray(node)) return node.with(Number(key), withLeaf(node[Number(key)], rest, value));
  return withValue(isMap(node) ? node : {}, [key], withLeaf(own(node, key), rest, value));
}

export function dialsOf(scenario: Data, rule: HouseRule): Dial[] {
  const layers = layersOf(scenario);
  const index = layers.findLastIndex((written) => holds(written, rule));
  if (index < 0) return [];
  const layer = isMap(layers[index]) ? layers[index] : rule.layer;
  const shipped = leavesOf(rule.layer);
  const usualOf = ({ id }: Leaf): unknown => shipped.find((one) => one.id === id)?.value;
  const leaves = leavesOf(layer).filter(
    (leaf) => (isAmount(leaf.value) || isAmount(usualOf(leaf))) && shipped.some((one) => ruleOf(one) === ruleOf(leaf)),
  );
  const nameOf = ({ id }: Leaf, length: number): string =>
    id
      .split('.')
      .filter((word) => !PLUMBING.includes(word) && !/^\d+$/.test(word))
      .slice(-length)
      .map((word) => DIAL_WORDS[word] ?? word)
      .join(': ');
  return leaves.map((leaf) => {
    const isShared = leaves.some((other) => other !== leaf && nameOf(other, 1) === nameOf(leaf, 1));
    return {
      label: spoken(nameOf(leaf, isShared ? 2 : 1)),
      value: String(leaf.value),
      usual: String(usualOf(leaf) ?? leaf.value),
      set: (text) => (data) =>
        withLayers(data, layers.with(index, withLeaf(layer, leaf.path, /^[+-]?\d+$/.test(text) ? Number(text) : text))),
    };
  });
}
