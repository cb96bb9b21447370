import { interruptionIn } from '../../runner/interruption.js';
import type { Runner } from '../../runner/runner.js';
import { without } from '../../scenario/data.js';
import type { Cell, Plan } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { isRate } from '../../trials/metrics.js';
import { Unfinished } from '../partial.js';
import type { Estimate, TacticsStyle } from '../result.js';
import { distanceFrom, exactly } from '../statistics/intervals.js';
import { type Precision, ratesIn, runsForEvenChance, shortfallNotes } from '../statistics/precision.js';
import { measureCell, notesOn, type Outcome, runCell } from '../study.js';
import { type Contender, requireComparable } from './compare.js';
import { type Focus, focusOn, type Heading, headingOf, type PlayOptions, stageOf } from './focus.js';
import { requireMetric } from './metric.js';
import { ruleFileOf } from './rule-file.js';
import { crossingsOf, differClearly, type Probe, type Search, type Shape, search, shapeOf } from './search.js';
import { notesUnder, otherStyles, restyled } from './styles.js';
import type { Range } from './value-range.js';
import { ValueRange } from './value-range.js';

export interface TuneQuestion extends Range, Focus, PlayOptions {
  readonly metric: string;
  /** A number, or whatever the metric comes to in the same scenario under other rules. */
  readonly target: number | Contender;
}

/** What one search found. */
export interface Tuning {
  /** The value that comes nearest the target, or null if the target is out of reach. */
  readonly value: number | null;
  /** At `nearest`, on dice that the search never saw. */
  readonly metric: Estimate | null;
  /** `met`: within noise of the target. `between`: the target lies between two steps, and this is the nearer. */
  readonly status: 'met' | 'between' | 'out_of_reach';
  /** The same as `value`, but given also when the target is out of reach. */
  readonly nearest: number;
  /** Whether the fresh dice agree with those of the search. */
  readonly confirmed: boolean;
  /** A target that was given as a number has no width. */
  readonly target: Estimate;
  readonly shape: Shape;
  /** The two neighbouring values that the target lies between, if there are any. */
  readonly bracket: readonly [number, number] | null;
  /** Every stretch of the range in which the response clearly passes the target. */
  readonly crossings: readonly (readonly [number, number])[];
  /** Every value that was tried, least first. */
  readonly curve: readonly { readonly value: number; readonly metric: Estimate }[];
}

export interface StyledTuning extends Tuning {
  readonly style: TacticsStyle;
  /** The metric under this style, at the value that was found for the tactics as written. */
  readonly at_written_value: Estimate | null;
  /** That value clearly does not serve under this style, or the target comes into or goes out of reach. */
  readonly flips: boolean;
}

export interface TuneResult extends Heading, Tuning {
  readonly vary: Range & { readonly step: number };
  readonly metric_name: string;
  /** The rules that gave the target, if any did. */
  readonly target_rules?: string;
  /** The trials of the confirmation. */
  readonly runs: number;
  /** For a path under `rules`: the whole rule set with the value in it, as the text of a file. */
  readonly rule_file: string | null;
  readonly styles?: readonly StyledTuning[];
  readonly notes: readonly string[];
}

/** A scout plays this share of a full probe's trials, but never fewer than the least. */
const SCOUT_SHARE = 0.1;
const LEAST_SCOUT = 200;

/** Finds the value of a path at which a metric meets a target. `outcome` is the confirmation, with all its metrics. */
export async function tunePlan(
  plan: Plan,
  runner: Runner,
  question: TuneQuestion,
): Promise<{ result: TuneResult; outcome: Outcome }> {
  const { path, low, high, unit, metric, target } = question;
  const { cell, notes } = focusOn(unswept(plan, path), question);
  const values = new ValueRange(cell, question);
  requireMetric(values.turned(cell, high), metric, '--target');
  const aim = aimOf(cell, question);
  const others = otherStyles([cell], question);
  const stages = others.styles.length + 1;

  const heading = {
    ...headingOf(plan, cell),
    vary: { path, low, high, step: values.step, ...(unit !== undefined && { unit }) },
    metric_name: metric,
  };
  const first = new Tuner(cell, values, runner, question);
  const keepCurve = (error: unknown): never => {
    interruptionIn(error);
    const sofar = { ...heading, curve: first.curveSoFar(), notes };
    throw new Unfinished(sofar, `after ${sofar.curve.length} values were tried, and gives no answer`);
  };

  const found = await first.tune(aim, stageOf(question, 0, stages)).catch(keepCurve);
  const styles: StyledTuning[] = [];
  for (const [index, style] of others.styles.entries()) {
    const tuner = new Tuner(restyled(cell, style), values, runner, question);
    const rerun = await tuner
      .tune(typeof aim === 'number' ? aim : restyled(aim, style), stageOf(question, index + 1, stages))
      .catch(keepCurve);
    const isSame = rerun.tuning.nearest === found.tuning.nearest;
    const kept = isSame ? rerun.outcome : await tuner.confirm(found.tuning.nearest).catch(keepCurve);
    const there = kept.cell.metrics[metric] ?? null;
    styles.push({ style, ...rerun.tuning, at_written_value: there, flips: flips(found.tuning, rerun.tuning, there) });
    others.notes.push(...notesUnder(style, rerun.notes, found.notes));
  }

  const { value, nearest } = found.tuning;
  const isRule = values.path[0] === 'rules' && value !== null;
  const result: TuneResult = {
    ...heading,
    ...(typeof target !== 'number' && { target_rules: target.name }),
    runs: found.outcome.cell.runs,
    ...found.tuning,
    rule_file: isRule ? ruleFileOf(values.turned(cell, nearest).compile(0).rules) : null,
    ...(question.styles && { styles }),
    notes: [...notes, ...found.notes, ...others.notes],
  };
  return { result, outcome: found.outcome };
}

/** The path that is tuned is no longer swept. */
function unswept(plan: Plan, path: string): Plan {
  const firsts = new Map(plan.cells.toReversed().map(({ part, params }) => [part, params[path]]));
  const cells = plan.cells.filter(({ part, params }) => params[path] === firsts.get(part));
  return { ...plan, cells: cells.map((cell) => ({ ...cell, params: without(cell.params, path) })) };
}

function aimOf(cell: Cell, question: TuneQuestion): number | Cell {
  const { target, metric, path } = question;
  if (typeof target === 'object') {
    const other = focusOn(unswept(target.plan, path), question).cell;
    requireComparable([cell, other], '--target');
    requireMetric(other, metric, `--target, under ${target.name}`);
    return other;
  }
  if (!Number.isFinite(target)) refuse({ file: '--target' }, 'must be a number');
  if (isRate(metric) && (target < 0 || target > 1))
    refuse({ file: '--target' }, `${metric} is a rate, from 0 to 1; write a tenth as 0.1 or 10%`);
  return target;
}

function flips(written: Tuning, rerun: Tuning, there: Estimate | null): boolean {
  if (written.value === null || rerun.value === null) return written.value !== rerun.value;
  if (there === null || rerun.metric === null || written.value === rerun.value) return written.value !== rerun.value;
  const [kept, retuned] = [there, rerun.metric].map((estimate) => distanceFrom(rerun.target.value, estimate));
  return kept.value > retuned.value && differClearly(kept, retuned);
}

/** One search on one cell. */
class Tuner {
  private readonly cell: Cell;
  private readonly values: ValueRange;
  private readonly runner: Runner;
  private readonly metric: string;
  private readonly precision: Precision | undefined;
  private readonly tried = new Map<number, Estimate>();

  constructor(cell: Cell, values: ValueRange, runner: Runner, { metric, precision }: TuneQuestion) {
    this.cell = cell;
    this.values = values;
    this.runner = runner;
    this.metric = metric;
    this.precision = precision;
  }

  async tune(
    aim: number | Cell,
    onProgress: (share: number) => void,
  ): Promise<{ tuning: Tuning; outcome: Outcome; notes: string[] }> {
    const { values, precision } = this;
    const target = typeof aim === 'number' ? exactly(aim, 1) : await this.measureTarget(aim);
    const found = await search(values.last, target.value, (step) => this.probe(step), onProgress);
    if (found.nearest === undefined)
      refuse({ file: '--target' }, `no trial had a value for ${this.metric}, anywhere in the range`);
    const nearest = values.valueAt(found.nearest.position);
    const outcome = await this.confirm(nearest);
    const metric = outcome.cell.metrics[this.metric] ?? null;
    const status = statusOf(found, metric, target);
    const valuesOf = ([one, other]: readonly [Probe, Probe]): [number, number] => [
      values.valueAt(one.position),
      values.valueAt(other.position),
    ];
    const tuning: Tuning = {
      value: status === 'out_of_reach' ? null : nearest,
      metric,
      status,
      nearest,
      confirmed: metric !== null && !differClearly(metric, found.nearest.estimate),
      target,
      shape: shapeOf(found.measurements),
      bracket: found.bracket ? valuesOf(found.bracket) : null,
      crossings: crossingsOf(found.measurements, target.value).map(valuesOf),
      curve: found.measurements.map(({ position, estimate }) => ({
        value: values.valueAt(position),
        metric: estimate,
      })),
    };
    const notes = [
      ...values.turned(this.cell, nearest).compile(0).notes,
      ...(precision ? shortfallNotes([ratesIn(outcome.cell.metrics)], precision) : []),
      ...notesOn([outcome.cell]),
    ];
    onProgress(1);
    return { tuning, outcome, notes };
  }

  curveSoFar(): Tuning['curve'] {
    const inOrder = [...this.tried].sort(([one], [other]) => one - other);
    return inOrder.map(([position, metric]) => ({ value: this.values.valueAt(position), metric }));
  }

  /** The search favours a value whose dice flattered it, so the figure that is reported comes from other dice. */
  confirm(value: number): Promise<Outcome> {
    return this.inFull({ ...this.values.turned(this.cell, value), seed: `${this.cell.seed} confirm` });
  }

  private async measureTarget(cell: Cell): Promise<Estimate> {
    const { metrics } = (await this.inFull({ ...cell, seed: `${cell.seed} target` })).cell;
    return (
      metrics[this.metric] ?? refuse({ file: '--target' }, `no trial under those rules had a value for ${this.metric}`)
    );
  }

  private async probe({ position, isFull }: Omit<Probe, 'estimate'>): Promise<Probe> {
    const { precision, runner } = this;
    const cell = this.values.turned(this.cell, this.values.valueAt(position));
    const fullRuns = precision ? Math.min(precision.mostRuns, runsForEvenChance(precision.halfWidth)) : cell.runs;
    const runs = Math.max(LEAST_SCOUT, Math.ceil(fullRuns * SCOUT_SHARE));
    const isScout = !isFull && runs < fullRuns;
    const [outcome] = await (isScout ? runCell({ ...cell, runs }, runner) : measureCell(cell, runner, precision));
    const estimate = outcome.cell.metrics[this.metric] ?? null;
    if (estimate) this.tried.set(position, estimate);
    return { position, estimate, isFull: !isScout };
  }

  private async inFull(cell: Cell): Promise<Outcome> {
    return (await measureCell(cell, this.runner, this.precision))[0];
  }
}

function statusOf({ bracket }: Search, metric: Estimate | null, target: Estimate): Tuning['status'] {
  const isMet =
    metric !== null &&
    (metric.low ?? metric.value) <= (target.high ?? target.value) &&
    (metric.high ?? metric.value) >= (target.low ?? target.value);
  if (isMet) return 'met';
  return bracket ? 'between' : 'out_of_reach';
}
