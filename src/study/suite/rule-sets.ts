import { BASES, PACKS } from '../../packs/packs.js';
import { loadRules } from '../../scenario/load/files.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { InputError, refuse } from '../../scenario/problem.js';
import { unlessRefused } from '../refusal.js';
import type { RuleLayers } from '../workbench/options.js';

/** Rules on the base that they name, or else on the first base that they fit. */
export function onFittingBase(layers: readonly string[]): LayeredRules {
  try {
    return loadRules(layers);
  } catch (error) {
    for (const { name } of error instanceof InputError && layers.some(isChoosy) ? BASES.slice(1) : []) {
      const rules = unlessRefused(() => loadRules([name, ...layers]));
      if (rules) return rules;
    }
    throw error;
  }
}

function isChoosy(layer: string): boolean {
  return PACKS.get(layer.toLowerCase())?.misfit !== undefined;
}

export function requireLayers(layers: readonly string[], flag: string): void {
  if (layers.length === 0 || layers.includes(''))
    refuse({ file: flag }, 'must name packs or rule files, joined with commas, such as 3.5e,injury');
}

/** A result holds no path of one machine. */
export function nameOfLayers(layers: readonly string[]): string {
  return layers.map((layer) => layer.replace(/^(\/|[A-Za-z]:[\\/])(.*[\\/])?/, '')).join(',');
}

/** Safe as the name of a file: "injury-morale", for injury and rules/morale.yaml. */
export function stemOfLayers(layers: readonly string[]): string {
  const stems = layers.map((layer) => layer.replace(/^.*[\\/]|\.(ya?ml|json)$/gi, ''));
  return stems
    .join('-')
    .replace(/[^\p{L}\p{N}_.-]+/gu, '-')
    .slice(0, 80);
}

export function splitLayers(given: RuleLayers): string[] {
  return (typeof given === 'string' ? given.split(/,(?![^([{]*[)\]}])/) : given).map((layer) => layer.trim());
}
