import type { Pack } from '../../packs/pack.js';
import type { Runner } from '../../runner/runner.js';
import { loadRules } from '../../scenario/load/files.js';
import type { Cell } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { isRate } from '../../trials/metrics.js';
import { tellingTrial } from '../replay/telling-trial.js';
import type { Result } from '../result.js';
import { isSame } from '../sameness.js';
import { precisionOf } from '../statistics/precision.js';
import { type Outcome, runStudy } from '../study.js';
import { levelsOf, MIXED } from '../suite/fights.js';
import { USUAL_PARTY } from '../suite/opposition.js';
import { nameOfLayers, onFittingBase, requireLayers, splitLayers } from '../suite/rule-sets.js';
import { topLevel } from '../suite/stock.js';
import { VERSION } from '../version.js';
import type { RuleLayers, RunOptions } from '../workbench/options.js';
import { requireRuns } from '../workbench/options.js';
import { type Budget, budgetOf } from './budget.js';
import { type Effect, effectsOf } from './effects.js';
import { type Duel, duelsOf } from './exploits.js';
import { type Firings, firingsIn } from './fired.js';
import type { Question } from './question.js';
import { type Seating, seatingsOf } from './seats.js';
import { ownSuite, type Suite, standardSuite } from './suites.js';

export interface ImpactOptions extends Omit<RunOptions, 'set' | 'styles'> {
  /** What the rules are laid over. By default the base that they name, or else the first that they fit. */
  readonly base?: RuleLayers;
  /** A folder of scenarios, or one, in place of the standard suite. */
  readonly suite?: string;
  /** The party levels of the standard suite. By default six, from the first to the last. */
  readonly levels?: readonly number[];
}

export interface ImpactResult extends Result, Firings {
  readonly effects: readonly Effect[];
  /** Where the rules matter most, and a trial that shows it. Null unless something clearly moved. */
  readonly most: { readonly name: string; readonly metric: string; readonly trial: number | null } | null;
  /** Null where nothing clearly moved, or the suite is the user's own. */
  readonly budget: Budget | null;
  readonly duels: readonly Duel[];
  readonly seats: readonly Seating[];
}

export interface Impact {
  readonly result: ImpactResult;
  readonly outcomes: readonly Outcome[];
  readonly suite: Suite;
}

const USUAL_RUNS = 600;
const LEVELS = 6;
/** A scenario file can hold the parts of this many. */
const MOST_LEVELS = 10;
/** The share of the time that has gone once the pilot is over, and once the suite is. */
const [PILOTED, PLAYED] = [0.15, 0.7];

/** Reads and checks the rules now, and returns the study to play. */
export function impactOf(
  given: RuleLayers,
  options: ImpactOptions,
): (runner: Runner, onProgress?: (share: number) => void) => Promise<Impact> {
  const { runs = USUAL_RUNS, seed = '1', suite: folder } = options;
  requireRuns(runs);
  const precision = precisionOf(options);
  const layers = splitLayers(given);
  requireLayers(layers, 'impact');
  const under = options.base === undefined ? [onFittingBase(layers).base.name] : splitLayers(options.base);
  requireLayers(under, '--base');
  const rules = { without: loadRules(under), with: loadRules([...under, ...layers]) };
  if (options.levels && folder !== undefined)
    refuse({ file: '--levels' }, 'is for the standard suite, and not for --suite');
  const levels = levelsIn(rules.without.base, options.levels);
  const isOnOwnRules = folder !== undefined && options.base === undefined;
  const name = `The impact of ${nameOfLayers(layers)} on ${nameOfLayers(isOnOwnRules ? [folder] : under)}`;
  const added = rules.with.layers.slice(rules.without.layers.length);
  // With --precision, --runs is only a cap.
  const sizes = { runs: precision ? Math.min(runs, USUAL_RUNS) : runs, seed };
  const base = isOnOwnRules ? undefined : rules.without.layers;
  const own = folder === undefined ? null : ownSuite(name, folder, { base, added }, sizes);

  return async (runner, onProgress = () => {}) => {
    const question: Question = { ...rules, ...sizes, levels, runner };
    const suite = own ?? (await standardSuite(name, question));
    const { plan, entries, standard } = suite;
    const onShare = (share: number): void => onProgress(PILOTED + (PLAYED - PILOTED) * share);
    const { result, outcomes } = await runStudy(plan, runner, onShare, precision);
    const effects = effectsOf(
      entries.map((entry, nth) => ({ ...entry, without: result.cells[2 * nth], with: result.cells[2 * nth + 1] })),
    );
    const notes = [...result.notes];
    const isIdle = plan.cells.every((cell) => isSame(cell.compile(0).arm, cell.compile(1).arm));
    const mixed = standard?.fights.filter(({ subject }) => subject === MIXED);
    const budget = mixed && effects.some(({ clear }) => clear) ? await budgetOf(mixed, question) : null;
    const duels = standard && !isIdle ? await duelsOf(question, plan.cells[0]) : [];
    const seats = standard ? await seatingsOf(question, notes) : [];
    if (isIdle && seats.length === 0) notes.unshift('Every fight of the suite is the very same with these rules.');
    const hasReserve = [0, 1].map((variant) => plan.cells[0].compile(variant).rules.settings.reserve.convert.enabled);
    if (hasReserve[0] !== hasReserve[1])
      notes.unshift(
        'Resources count reserve points, which only one of the two rule sets has, so their shares are not like for like.',
      );
    if (!standard) notes.push('Classes, experts, budgets and homebrew are measured only on the standard suite.');
    const found = { ...firingsIn(plan), effects, most: mostOf(effects, suite), budget, duels, seats };
    onProgress(1);
    return { result: { ...result, notes, engine: VERSION, ...found }, outcomes, suite };
  };
}

function levelsIn(base: Pack, given: readonly number[] = levelsOf(base, LEVELS)): number[] {
  const top = topLevel(base, USUAL_PARTY[0]);
  if (
    given.length === 0 ||
    given.length > MOST_LEVELS ||
    given.some((one) => !Number.isInteger(one) || one < 1 || one > top)
  )
    refuse({ file: '--levels' }, `must list up to ${MOST_LEVELS} levels, each from 1 to ${top}`);
  return [...new Set(given)].sort((one, other) => one - other);
}

/** The cell with the largest clear change in a chance; or failing that, in anything, for its size. */
function mostOf(effects: readonly Effect[], { plan, entries }: Suite): ImpactResult['most'] {
  const sizeOf = ({ metric, difference, before }: Effect): number =>
    Math.abs(difference.value) / (isRate(metric) ? 1 : 1000 * (before || 1));
  const entryOf = ({ name }: Effect): number => entries.findIndex((entry) => entry.name === name);
  const clear = effects.filter((effect) => effect.of === 'cell' && effect.clear && effect.metric !== 'risk');
  const isMixed = (effect: Effect): number => Number(entries[entryOf(effect)].about === 'opposition');
  const [top] = clear.sort((one, other) => isMixed(other) - isMixed(one) || sizeOf(other) - sizeOf(one));
  if (!top) return null;
  const cell: Cell = plan.cells[entryOf(top)];
  const [before, after] = [0, 1].map((variant) => cell.compile(variant).arm);
  const trial = tellingTrial(before, after, cell.seed, top.metric, Math.sign(top.difference.value));
  return { name: top.name, metric: top.metric, trial };
}
