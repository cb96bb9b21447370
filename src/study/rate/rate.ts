import { mapOn, type Runner } from '../../runner/runner.js';
import { LIMITS } from '../../scenario/limits.js';
import { InputError, located, refuse } from '../../scenario/problem.js';
import { FORMAT } from '../../scenario/schema/scenario.js';
import type { Estimate } from '../result.js';
import { nameOfLayers, requireLayers, splitLayers } from '../suite/rule-sets.js';
import type { RuleLayers, RunOptions } from '../workbench/options.js';
import { requireRuns } from '../workbench/options.js';
import { type Rating, type RatingOptions, rateCreature, USUAL_RUNS } from './rating.js';
import { type Monster, openBestiary } from './subjects.js';

export interface RateOptions extends Omit<RunOptions, 'set' | 'styles' | 'precision'>, Omit<RatingOptions, 'explain'> {
  /** By default, every monster of the file. */
  readonly creature?: string;
  /** The rules to rate it under, in place of the scenario's or its own edition. */
  readonly base?: RuleLayers;
}

export interface RateResult {
  readonly format: 1;
  readonly name: string;
  readonly seed: string;
  readonly runs: number;
  /** That of the only rating, or null if there are several. */
  readonly level: Estimate | null;
  /** From the furthest above its printed level to the furthest below. Those with none come last. */
  readonly ratings: readonly Rating[];
  /** The packs that they were played under. */
  readonly rules: readonly string[];
  readonly notes: readonly string[];
}

const BESTIARY_RUNS = 300;

export function gapOf({ level, printed }: Rating): number | null {
  return printed === null ? null : level.value - printed;
}

/** Reads and checks the monsters now, and returns the study to play. */
export function rateOf(
  file: string,
  options: RateOptions,
): (runner: Runner, onProgress?: (share: number) => void) => Promise<RateResult> {
  const layers = options.base === undefined ? undefined : splitLayers(options.base);
  if (layers) requireLayers(layers, '--base');
  const bestiary = openBestiary(file, layers);
  const names = options.creature === undefined ? bestiary.names : [options.creature];
  if (names.length === 0) refuse({ file }, 'has no monster to rate');
  const isLone = names.length === 1;
  const { runs = isLone ? USUAL_RUNS : BESTIARY_RUNS, seed = '1' } = options;
  requireRuns(runs);
  const take = (name: string): Monster =>
    located(
      () => ({ file }),
      '',
      () => bestiary.take(name),
    );
  if (isLone) take(names[0]);

  return async (runner, onProgress = () => {}) => {
    let done = 0;
    const attempts = await mapOn(runner, names, async (name) => {
      try {
        const { written, rules, notes } = take(name);
        const rating = await rateCreature(name, written, rules, runner, { ...options, runs, explain: isLone });
        return { rating, notes, rules: rules.packs.map((pack) => pack.name).join(' + ') };
      } catch (error) {
        // One bad monster does not spoil a bestiary.
        if (isLone || !(error instanceof InputError) || /^--(role|rank)/.test(error.problems[0].file)) throw error;
        return { error, notes: [`${name} is not rated: ${error.problems[0].cause}.`] };
      } finally {
        onProgress(++done / names.length);
      }
    });
    const ratings = attempts.flatMap(({ rating }) => rating ?? []);
    if (ratings.length === 0) throw attempts[0].error;
    const failures = attempts.flatMap(({ error, notes }) => (error ? notes : []));
    const order = (rating: Rating): number => gapOf(rating) ?? -LIMITS.level;
    return {
      format: FORMAT,
      name: `The rating of ${isLone ? names[0] : nameOfLayers([file])}`,
      seed,
      runs,
      level: isLone ? ratings[0].level : null,
      ratings: ratings.sort((one, other) => order(other) - order(one)),
      rules: [...new Set(attempts.flatMap(({ rules }) => rules ?? []))],
      notes: [...new Set([...failures, ...bestiary.notes, ...attempts.flatMap(({ notes }) => notes)])],
    };
  };
}
