import { seedKey } from '../../engine/dice/seed.js';
import { Interruption, interruptionIn } from '../../runner/interruption.js';
import { type Runner, resuming } from '../../runner/runner.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { InputError, refuse } from '../../scenario/problem.js';
import type { Arm, Job } from '../../trials/job.js';
import { isShownIn, METRICS } from '../../trials/metrics.js';
import { changeAt } from '../cells.js';
import { factsOf } from '../facts.js';
import { keeping, Unfinished } from '../partial.js';
import type { Estimate, TacticsStyle } from '../result.js';
import { coverageOf } from '../rules/coverage.js';
import { distanceFrom, exactly, marginOf, ratio, sideOf, Z } from '../statistics/intervals.js';
import { gapBetween, Moments } from '../statistics/moments.js';
import { ratesIn, shortfallNotes, untilPrecise, type Watched } from '../statistics/precision.js';
import { notesOn, type Outcome } from '../study.js';
import { type Focus, focusOn, type Heading, headingOf, type PlayOptions, stageOf } from './focus.js';
import { headlineOf, requireMetric } from './metric.js';
import { nudgesOf, TO_HIT } from './nudges.js';
import { differClearly } from './search.js';
import { areOpposed, notesUnder, otherStyles, restyled } from './styles.js';
import { switchesOf } from './switches.js';

export interface WeightsQuestion extends Focus, PlayOptions {
  /** By default `win` for a fight, and the chief risk of any other kind. */
  readonly metric?: string;
}

/** What one change does. */
export interface Weight {
  /** A rule's id, or a statistic such as `to_hit`. */
  readonly id: string;
  /** The other house entries that went off with it, since they share a counter, a track or a table. */
  readonly with?: readonly string[];
  /** Whose statistic it is, or null for a rule. */
  readonly side: string | null;
  /** `off` for a rule, or words such as `+1 AC`. */
  readonly change: string;
  /** The metric with the change, minus the metric as written, on the same dice. */
  readonly effect: Estimate | null;
  /** The effect over that of +1 to hit for the first side. Null where that is within noise, or there is no attack. */
  readonly in_to_hit: Estimate | null;
}

export interface Ranking {
  readonly runs: number;
  /** The metric as written. */
  readonly metric: Estimate | null;
  /** The largest effect first. */
  readonly weights: readonly Weight[];
}

export interface StyledRanking extends Ranking {
  readonly style: TacticsStyle;
  /** The changes whose effect clearly points the other way under this style. */
  readonly flips: readonly Pick<Weight, 'id' | 'side'>[];
  /** The rule that clearly outweighs the weightiest one as written, if one does. */
  readonly new_leader: string | null;
}

export interface WeightsResult extends Heading, Ranking {
  readonly metric_name: string;
  readonly styles?: readonly StyledRanking[];
  readonly notes: readonly string[];
}

interface Change extends Pick<Weight, 'id' | 'with' | 'side' | 'change'> {
  readonly arm: Arm;
}

interface Weighing {
  readonly ranking: Ranking;
  readonly outcome: Outcome;
  readonly isCutShort: boolean;
  readonly notes: readonly string[];
}

/** Each traces about 200 trials, to find the rules that fire. */
const TRACES = 5;

/** Switches off each rule that fires and nudges each statistic, all on the same dice, and ranks them by effect. */
export async function weighPlan(
  plan: Plan,
  runner: Runner,
  question: WeightsQuestion,
): Promise<{ result: WeightsResult; outcome: Outcome }> {
  const { cell, notes } = focusOn(plan, question);
  const metric = question.metric ?? headlineOf(metricsShownIn(cell));
  requireMetric(cell, metric, '--metric');
  if (!metricsShownIn(cell).includes(metric))
    refuse({ file: '--metric' }, `"${metric}" comes from a ladder of fights, and only one is weighed; try cost`);
  const others = otherStyles([cell], question);
  const weighStage = (one: Cell, stage: number): Promise<Weighing> =>
    weigh({ ...plan, cells: [one] }, runner, metric, {
      ...question,
      onProgress: stageOf(question, stage, others.styles.length + 1),
    });

  const written = await weighStage(cell, 0);
  const heading = { ...headingOf(plan, cell), metric_name: metric };
  const asWritten = { ...heading, ...written.ranking, notes: [...notes, ...written.notes] };
  if (written.isCutShort) throw new Unfinished(asWritten, `after ${written.ranking.runs} runs`);
  const styles: StyledRanking[] = [];
  for (const [index, style] of others.styles.entries()) {
    const rerun = await weighStage(restyled(cell, style), index + 1).catch(keeping(asWritten));
    if (rerun.isCutShort) keeping(asWritten)(new Interruption());
    styles.push({ style, ...rerun.ranking, ...upsetsOf(written.ranking, rerun.ranking) });
    others.notes.push(...notesUnder(style, rerun.notes, written.notes));
  }
  const result: WeightsResult = {
    ...heading,
    ...written.ranking,
    ...(question.styles && { styles }),
    notes: [...notes, ...written.notes, ...others.notes],
  };
  return { result, outcome: written.outcome };
}

function metricsShownIn(cell: Cell): string[] {
  const { arm } = cell.compile(0);
  return METRICS[arm.kind].filter((metric) => isShownIn(metric, [arm])).map(({ name }) => name);
}

async function weigh(
  plan: Plan,
  runner: Runner,
  metric: string,
  { precision, onProgress }: PlayOptions,
): Promise<Weighing> {
  const [cell] = plan.cells;
  const setup = cell.compile(0);
  const notes = [...setup.notes];
  const changes: Change[] = [...rulesOff(plan, metric, notes), ...nudgesOf(setup.arm)];
  const firstSide = setup.arm.program.sides[0].name;
  const yardstick = 1 + changes.findIndex(({ id, side }) => id === TO_HIT && side === firstSide);
  const job = jobOf(cell, [setup.arm, ...changes.map(({ arm }) => arm)], yardstick);
  const index = METRICS[setup.arm.kind].findIndex(({ name }) => name === metric);

  const watch = (moments: Moments): Watched[] => [
    ...ratesIn(moments.estimates(0)),
    ...changes.flatMap((_, at) => ratesIn({ [metric]: moments.difference(at + 1, 0, index) })),
  ];
  const source = resuming(runner);
  let [runs, done] = [cell.runs, 0];
  const gain = (share: number): void => {
    done += share;
    onProgress?.(done);
  };
  const look = async (prefix: number): Promise<Moments> => {
    runs = prefix;
    return new Moments(job, await source.run(job, prefix));
  };
  const playing = precision
    ? untilPrecise(precision, look, watch, gain)
    : runner.run(job, runs, (trials) => gain(trials / runs)).then((totals) => new Moments(job, totals));
  let isCutShort = false;
  const moments = await playing.catch((error: unknown) => {
    const sofar = interruptionIn(error);
    if (sofar.runs === 0) throw error;
    [runs, isCutShort] = [sofar.runs, true];
    return new Moments(job, sofar.totals);
  });
  const shortfalls = precision && !isCutShort ? shortfallNotes([watch(moments)], precision) : [];

  const weights = changes.map(({ arm: _, ...change }, at): Weight => {
    const effect = moments.difference(at + 1, 0, index);
    return { ...change, effect, in_to_hit: effect && inToHit(moments, index, at + 1, yardstick) };
  });
  const { params, variants } = cell;
  const measured = { params, variant: variants[0], runs, metrics: moments.estimates(0), differences: {} };
  return {
    ranking: {
      runs,
      metric: moments.estimate(0, index),
      weights: weights.toSorted((one, other) => sizeOf(other) - sizeOf(one)),
    },
    outcome: { cell: measured, facts: factsOf(setup) },
    isCutShort,
    notes: [...notes, ...shortfalls, ...notesOn([measured])],
  };
}

/** A rule that cannot be switched off alone is left out, with a note. */
function rulesOff(plan: Plan, metric: string, notes: string[]): Change[] {
  const [cell] = plan.cells;
  const traces = Array.from({ length: TRACES }, (_, trace) => ({
    ...plan,
    cells: [{ ...cell, seed: trace === 0 ? cell.seed : `${cell.seed} trace ${trace}` }],
  }));
  const fired = [...coverageOf(traces)].flatMap(([id, count]) => (count > 0 ? id : []));
  return switchesOf(fired, cell.compile(0).rules.settings).flatMap(([id, ...others]): Change[] => {
    try {
      const off = cell.changed(
        [id, ...others].map((one) => changeAt(['rules', ...one.split('.')], false, `with ${id} off`)),
      );
      if (metricsShownIn(off).includes(metric))
        return [{ id, ...(others.length > 0 && { with: others }), side: null, change: 'off', arm: off.compile(0).arm }];
      notes.push(`The rule ${id} is not weighed: without it there is no ${metric}.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(
        `The rule ${id} is not weighed, because the scenario cannot do without it: ${error.problems[0].cause}.`,
      );
    }
    return [];
  });
}

/** Every arm is paired with the base, and with the yardstick if there is one, which 0 says there is not. */
function jobOf({ seed }: Cell, arms: readonly Arm[], yardstick: number): Job {
  const pairs = [...arms.keys()].slice(1).flatMap((arm) => {
    const partners = yardstick === 0 || arm === yardstick ? [0] : [0, yardstick];
    return partners.map((partner) => [partner, arm] as const);
  });
  return { seed: seedKey(seed), arms, pairs };
}

function inToHit(moments: Moments, metric: number, arm: number, yardstick: number): Estimate | null {
  const [own, unit] = [arm, yardstick].map((one) => moments.difference(one, 0, metric));
  if (own === null || unit === null || marginOf(unit) >= Math.abs(unit.value)) return null;
  if (arm === yardstick) return exactly(1, unit.n);
  if (marginOf(own) === 0) return own;
  const [top, bottom] = [gapBetween(arm, 0), gapBetween(yardstick, 0)];
  // Where few trials differed the sample's variance is too small, and the effect's own interval knows better.
  const topVariance = Math.max(moments.variance(top, metric), (marginOf(own) / Z) ** 2);
  const covariance = moments.covarianceOf(top, bottom, metric);
  return ratio([own.value, unit.value], [topVariance, moments.variance(bottom, metric)], covariance, own.n);
}

function sizeOf({ effect }: Weight): number {
  return Math.abs(effect?.value ?? 0);
}

export function sameWeightIn({ weights }: Ranking, { id, side }: Pick<Weight, 'id' | 'side'>): Weight | undefined {
  return weights.find((one) => one.id === id && one.side === side);
}

/** What a rerun under another style overturns. */
export function upsetsOf(written: Ranking, rerun: Ranking): Pick<StyledRanking, 'flips' | 'new_leader'> {
  const flips = written.weights
    .filter((weight) => areOpposed(weight.effect, sameWeightIn(rerun, weight)?.effect))
    .map(({ id, side }) => ({ id, side }));
  const [before, now] = [written, rerun].map(({ weights }) => weights.find(({ side }) => side === null));
  if (!before?.effect || !now?.effect || sideOf(before.effect) === 0) return { flips, new_leader: null };
  // A rule that no longer fires has no weight.
  const fallen = sameWeightIn(rerun, before)?.effect ?? exactly(0, rerun.runs);
  const isOvertaken = differClearly(distanceFrom(0, now.effect), distanceFrom(0, fallen));
  return { flips, new_leader: isOvertaken ? now.id : null };
}
