import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack, StockEntry } from '../../packs/pack.js';
import { PACKS } from '../../packs/packs.js';
import { type Data, isMap, own, without } from '../../scenario/data.js';
import { isRuleOn, type LayeredRules, RuleLayering } from '../../scenario/load/rule-layers.js';
import { InputError } from '../../scenario/problem.js';
import { FILE_NAME } from '../file/read.js';
import { type Edit, withValue } from './paths.js';

export const OVERLAYS: readonly Pack[] = [...PACKS.values()].filter((pack) => !pack.stock);

const layering = new RuleLayering(() => null);

export function layersOf(scenario: Data): unknown[] {
  return scenario.rules === undefined ? [] : [scenario.rules].flat();
}

export function packOf(layer: unknown): Pack | undefined {
  return typeof layer === 'string' ? PACKS.get(layer.trim().toLowerCase()) : undefined;
}

export function baseOf(scenario: Data): Pack | undefined {
  return layersOf(scenario)
    .map(packOf)
    .find((pack) => pack?.stock);
}

/** The rule set that these layers make, or why they make none. */
export function layered(layers: readonly unknown[]): LayeredRules | string {
  try {
    return layering.layer(layers, null, () => ({ file: FILE_NAME }), []);
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].cause;
    throw error;
  }
}

export function withLayers(scenario: Data, layers: readonly unknown[]): Data {
  return withValue(scenario, ['rules'], layers.length === 1 ? layers[0] : layers);
}

function matches(written: unknown, overlay: string): boolean {
  return packOf(written)?.name === overlay;
}

export function hasLayer(scenario: Data, layer: string): boolean {
  return layersOf(scenario).some((written) => matches(written, layer));
}

/** A layer goes in straight after the packs, so that the user's own settings still win. */
export function setLayer(layer: string, isOn: boolean): Edit {
  return (scenario) => {
    if (hasLayer(scenario, layer) === isOn) return scenario;
    const others = layersOf(scenario).filter((written) => !matches(written, layer));
    return withLayers(scenario, isOn ? others.toSpliced(others.findLastIndex(packOf) + 1, 0, layer) : others);
  };
}

/** Switches are kept in a last layer that holds nothing else, and only where they differ from what is beneath. */
export function setRule(id: string, isOn: boolean): Edit {
  return (scenario) => {
    const layers = layersOf(scenario);
    const last = layers.at(-1);
    const isSwitches =
      isMap(last) &&
      Object.entries(last).every(([key, value]) => key.split('.').length === 2 && typeof value === 'boolean');
    const beneath = isSwitches ? layers.slice(0, -1) : layers;
    const rules = layered(beneath);
    const isNeeded = typeof rules === 'string' || isRuleOn(rules.settings, id) !== isOn;
    const switches = { ...(isSwitches && without(last, id)), ...(isNeeded && { [id]: isOn }) };
    return withLayers(scenario, Object.keys(switches).length === 0 ? beneath : [...beneath, switches]);
  };
}

export function stockEntryOf(base: Pack | undefined, use: unknown): StockEntry | undefined {
  return typeof use === 'string' ? (own(base?.stock, snakeCase(use)) as StockEntry | undefined) : undefined;
}
