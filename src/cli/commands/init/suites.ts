import { existsSync } from 'node:fs';
import { PACKS } from '../../../packs/packs.js';
import type { Runner } from '../../../runner/runner.js';
import type { LayeredRules } from '../../../scenario/load/rule-layers.js';
import { refuse } from '../../../scenario/problem.js';
import { levelsOf, oppositionDrafts } from '../../../study/suite/fights.js';
import { onFittingBase, requireLayers, splitLayers, stemOfLayers } from '../../../study/suite/rule-sets.js';
import { fitDrafts, suiteText } from '../../../study/suite/suite.js';
import { relativePath } from '../../paths.js';
import { SCENARIO_FOLDER } from './workflow.js';

/** One rule set, and the scenario file that will gate it. */
export interface Gated {
  readonly file: string;
  readonly layers: readonly string[];
  readonly rules: LayeredRules;
}

/** A gate plays far more trials than `impact` does, so it has fewer fights. */
const LEVELS = 3;
/** Whole parties are dear to play, and 5 points is a shift that a table would feel. */
export const SUITE_WIDENING = 5;
/** 2% of so small a mean would take most of the trials. */
const EXPECT = { deaths: { tolerance: 0.03 } };

export function gatedSets(sets: readonly string[]): Gated[] {
  const gated = sets.map((given) => {
    const layers = splitLayers(given);
    requireLayers(layers, '--rules');
    return { file: `${SCENARIO_FOLDER}/suite-${stemOfLayers(layers)}.yaml`, layers, rules: onFittingBase(layers) };
  });
  const twice = gated.find(({ file }, nth) => gated.findIndex((one) => one.file === file) !== nth);
  if (twice) refuse({ file: twice.file }, 'would gate two rule sets; rename one of their files');
  return gated;
}

/** Its fights are close under the rules as they stand. It names their files, so that a change to one is seen. */
export async function gatedText({ layers, rules }: Gated, runner: Runner): Promise<string> {
  const { base } = rules;
  const fights = await fitDrafts(oppositionDrafts(base, levelsOf(base, LEVELS), false), rules, Infinity, runner);
  const named = layers.map((layer) =>
    !PACKS.has(layer) && existsSync(layer) ? relativePath(layer, SCENARIO_FOLDER) : layer,
  );
  const frame = {
    name: `The standard suite, under ${stemOfLayers(layers)}`,
    rules: [...new Set([base.name, ...named])],
    runs: 1000,
    expect: EXPECT,
  };
  return suiteText(fights, frame, '1');
}
