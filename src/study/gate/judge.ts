import { probit } from 'simple-statistics';
import type { Cell } from '../../scenario/plan.js';
import { isRate } from '../../trials/metrics.js';
import type { ResultCell } from '../result.js';
import type { BaselineCell } from './baseline.js';
import type { Finding, Verdict } from './finding.js';
import { marginAt, type Range, type Reading, rangeOf, readingOf, shiftRange } from './reading.js';
import { finestTolerance, isTooRare, RARE_SHARE, statedTolerance, toleranceOf } from './tolerance.js';

/** The chance of passing a metric that is truly just outside its limits. */
const WRONG_PASS = 0.01;
/** The chance of failing any metric of a suite in which all are truly inside their limits. */
const WRONG_FAIL = 0.001;

/** The standard errors by which a pass and a failure must be shown. */
export interface Proof {
  readonly pass: number;
  readonly fail: number;
}

/** Both risks are split over the looks. One failure fails a suite, so that risk is split over its questions too. */
export function proofFor(questions: number, looks: number): Proof {
  return { pass: -probit(WRONG_PASS / looks), fail: -probit(WRONG_FAIL / (2 * Math.max(1, questions) * looks)) };
}

function decide(rangeAt: (z: number) => Range, min: number, max: number, proof: Proof): Verdict {
  const [narrow, wide] = [rangeAt(proof.pass), rangeAt(proof.fail)];
  if (narrow.low >= min && narrow.high <= max) return 'pass';
  return wide.low > max || wide.high < min ? 'fail' : 'undecided';
}

/** Has one metric moved from the baseline by more than its tolerance? */
export function judgeShift(
  cell: Cell,
  metric: string,
  before: BaselineCell,
  after: ResultCell,
  proof: Proof,
  widen: number,
): Finding {
  const old = before.metrics[metric];
  const now = readingOf(metric, after.metrics[metric] ?? null);
  const facts = {
    test: 'baseline',
    metric,
    old: old?.value ?? null,
    new: now?.value ?? null,
    runs: after.runs,
  } as const;
  const missed = after.runs < before.runs ? 'undecided' : 'fail';
  if (old === undefined) return { ...facts, verdict: 'unwatched', note: 'the baseline has no such metric' };
  if (after.metrics[metric] === undefined) return { ...facts, verdict: 'fail', note: 'it is no longer measured' };
  if (old === null) {
    return now !== null && wasOftenSeen(now, after.runs, proof)
      ? { ...facts, verdict: missed, note: 'it had no value in the baseline' }
      : { ...facts, verdict: 'unwatched', note: 'it has no value in the baseline' };
  }
  if (isTooRare(cell, metric, old, before.runs))
    return { ...facts, verdict: 'unwatched', note: `only ${old.n} of the baseline's ${before.runs} trials saw it` };
  if (now === null) return { ...facts, verdict: missed, note: 'it no longer has a value' };

  const usual = toleranceOf(cell, metric, old.value, widen);
  const tolerance = statedTolerance(cell, metric) === undefined ? Math.max(usual, old.widened ?? 0) : usual;
  const verdict = decide((z) => shiftRange(metric, old, now, z), -tolerance, tolerance, proof);
  if (verdict === 'undecided' && finestTolerance(metric, old) > tolerance)
    return { ...facts, verdict, tolerance, note: 'the baseline has too few trials for this tolerance' };
  return { ...facts, verdict, tolerance, ...(tolerance > usual && { note: WIDENED }) };
}

export const WIDENED = 'the tolerance is wider than the default, which the cap on trials kept out of reach';

function wasOftenSeen({ n }: Reading, runs: number, proof: Proof): boolean {
  return n / runs - proof.fail * Math.sqrt(RARE_SHARE / runs) > RARE_SHARE;
}

/** Does one metric lie inside its band under `expect`? */
export function judgeBand(cell: Cell, metric: string, after: ResultCell, proof: Proof, widen: number): Finding {
  const { min, max } = cell.expect[metric];
  const now = readingOf(metric, after.metrics[metric] ?? null);
  const facts = { test: 'band', metric, new: now?.value ?? null, min, max, runs: after.runs } as const;
  if (now === null) return { ...facts, verdict: 'undecided', note: 'no trial gave it a value' };
  const verdict = decide((z) => rangeOf(metric, now, z), min ?? -Infinity, max ?? Infinity, proof);
  // No number of trials proves "never", so a band such as `max: 0` is held to the tolerance.
  const tolerance = toleranceOf(cell, metric, now.value, widen);
  const isOnEdge = isConstant(metric, now) && (now.value === min || now.value === max);
  if (verdict === 'undecided' && isOnEdge && marginAt(metric, now, proof.fail) <= tolerance)
    return { ...facts, verdict: 'pass', tolerance, note: 'every trial was on the edge of the band' };
  return { ...facts, verdict };
}

function isConstant(metric: string, { value, error }: Reading): boolean {
  return isRate(metric) ? value === 0 || value === 1 : error === 0;
}
