import { sum } from 'simple-statistics';
import { mapOn, type Runner } from '../../runner/runner.js';
import { metricNames } from '../../scenario/expectations.js';
import type { Cell } from '../../scenario/plan.js';
import type { ResultCell } from '../result.js';
import { type Baseline, type BaselineCell, type BaselineScenario, entryOf, recordedSettings } from './baseline.js';
import { type CellVerdict, type Finding, type ScenarioVerdict, WHOLE, worstOf } from './finding.js';
import { judgeBand, judgeShift, type Proof, proofFor } from './judge.js';
import { changesSince, settingsOf } from './settings.js';
import { cellRunFor, defaultCap, labelOf, type Subject } from './subject.js';
import { witnessTrial } from './witness.js';

export interface Gate {
  readonly runner: Runner;
  readonly engine: string;
  /** The most trials for a cell, in place of the default. */
  readonly cap?: number;
  /** Multiplies every tolerance. */
  readonly widen?: number;
  readonly onCell?: () => void;
  readonly onVerdict?: (verdict: ScenarioVerdict) => void;
  replayOf?(subject: Subject, cell: Cell, variant: string, trial: number): string;
}

/** A check starts at the baseline's trials over this, and may go on to the baseline's trials times this. */
export const REACH = 4;
const FIRST_BAND_LOOK = 2000;

/** Holds scenarios against their bands and, if there is one, the baseline. */
export async function checkSuite(
  subjects: readonly Subject[],
  baseline: Baseline | null,
  gate: Gate,
): Promise<ScenarioVerdict[]> {
  const questions = countQuestions(subjects, baseline);
  const verdictOn = (scenario: string, cells: readonly CellVerdict[]): ScenarioVerdict => ({
    format: 1,
    scenario,
    verdict: worstOf(cells),
    engine: { old: baseline?.engine ?? null, new: gate.engine },
    cells,
  });
  const verdicts: ScenarioVerdict[] = [];
  for (const subject of subjects) {
    const before = entryOf(baseline?.scenarios, subject.id);
    const byCell = await mapOn(gate.runner, subject.plan.cells, (cell) =>
      checkCell(subject, cell, before, questions, gate),
    );
    const cells = byCell.flat();
    const judged = verdictOn(subject.id, [...unmatchedCells(subject, cells, before, baseline !== null), ...cells]);
    const verdict = subject.doubt === undefined ? judged : doubted(judged, subject.doubt);
    verdicts.push(verdict);
    gate.onVerdict?.(verdict);
  }
  const vanished = Object.keys(baseline?.scenarios ?? {}).filter(
    (id) => !subjects.some((subject) => subject.id === id),
  );
  return [
    ...verdicts,
    ...vanished.map((id) => verdictOn(id, [unmatched(WHOLE, 'vanished: only the baseline has this scenario')])),
  ];
}

function unmatched(cell: string, note: string): CellVerdict {
  return { cell, verdict: 'fail', findings: [{ test: 'baseline', metric: null, verdict: 'fail', note }], changes: [] };
}

/** Its numbers are shown as they were judged, but decide nothing. */
function doubted(verdict: ScenarioVerdict, note: string): ScenarioVerdict {
  const finding: Finding = { test: 'baseline', metric: null, verdict: 'undecided', note };
  const doubt: CellVerdict = { cell: WHOLE, verdict: 'undecided', findings: [finding], changes: [] };
  return { ...verdict, verdict: 'undecided', cells: [doubt, ...verdict.cells] };
}

function unmatchedCells(
  { plan }: Subject,
  cells: readonly CellVerdict[],
  before: BaselineScenario | undefined,
  hasBaseline: boolean,
): CellVerdict[] {
  if (before === undefined) {
    if (hasBaseline) return [unmatched(WHOLE, 'new: the baseline does not have this scenario')];
    return plan.cells.some(hasBands)
      ? []
      : [unmatched(WHOLE, 'new: it has no band under "expect", and there is no baseline')];
  }
  const labels = new Set(cells.map(({ cell }) => cell));
  return Object.keys(before.cells)
    .filter((label) => !labels.has(label))
    .map((label) => unmatched(label, 'vanished: only the baseline has this cell'));
}

/** A band that a part inherits may be meant for another kind. */
function bandedMetrics({ expect, kind }: Cell): string[] {
  return metricNames(kind).filter((metric) => (expect[metric]?.min ?? expect[metric]?.max) !== undefined);
}

export function hasBands(cell: Cell): boolean {
  return bandedMetrics(cell).length > 0;
}

function countQuestions(subjects: readonly Subject[], baseline: Baseline | null): number {
  const stored = Object.values(baseline?.scenarios ?? {}).flatMap(({ cells }) => Object.values(cells));
  const cells = subjects.flatMap(({ plan }) => plan.cells);
  return (
    sum(stored.map(({ metrics }) => Object.keys(metrics).length)) +
    sum(cells.map((cell) => cell.variants.length * bandedMetrics(cell).length))
  );
}

/** The numbers of trials at which a cell is judged. They are fixed beforehand, so that the risks can be split. */
function looksAt(cell: Cell, stored: readonly (BaselineCell | undefined)[], cap: number | undefined): number[] {
  const baselineRuns = Math.max(...stored.map((one) => one?.runs ?? 0));
  if (baselineRuns === 0 && !hasBands(cell)) return [];
  const last = cap ?? Math.max(REACH * baselineRuns, hasBands(cell) ? defaultCap(cell) : 0);
  const looks: number[] = [];
  for (let runs = Math.ceil(baselineRuns / REACH) || FIRST_BAND_LOOK; runs < last; runs *= 2) looks.push(runs);
  return [...looks, last];
}

async function checkCell(
  subject: Subject,
  cell: Cell,
  before: BaselineScenario | undefined,
  questions: number,
  gate: Gate,
): Promise<CellVerdict[]> {
  const labels = cell.variants.map((variant) => labelOf(cell, variant));
  const stored = labels.map((label) => entryOf(before?.cells, label));
  const looks = subject.finished ? [cell.runs] : looksAt(cell, stored, gate.cap);
  const proof = proofFor(questions, Math.max(1, looks.length));
  const sample = cellRunFor(subject, cell, gate.runner);
  let findings: Finding[][] = labels.map(() => []);
  for (const runs of looks) {
    const played = await sample(runs);
    findings = findings.map((earlier, variant) =>
      settle(earlier, judgeVariant(cell, stored[variant], played, variant, proof, gate.widen ?? 1)),
    );
    if (!findings.flat().some(({ verdict }) => verdict === 'undecided')) break;
  }
  gate.onCell?.();
  return labels.map((label, variant) => {
    const old = stored[variant];
    const isNew = before !== undefined && old === undefined;
    const all = [
      ...(isNew ? unmatched(label, 'new: the baseline does not have this cell').findings : []),
      ...findings[variant],
    ];
    const verdict = worstOf(all);
    const changes = old ? changesSince(recordedSettings(before, old), settingsOf(cell, variant)) : [];
    // A finished run may have had other dice than the scenario's.
    const played = { ...cell, seed: subject.seed ?? cell.seed };
    const replay =
      verdict === 'pass'
        ? undefined
        : gate.replayOf?.(subject, cell, cell.variants[variant], witnessTrial(played, variant, all, changes));
    return { cell: label, verdict, findings: all, changes, replay };
  });
}

/** What one look has shown stands. Every look asks the same questions, in the same order. */
function settle(earlier: readonly Finding[], latest: readonly Finding[]): Finding[] {
  return latest.map((finding, index) =>
    ['pass', 'fail'].includes(earlier[index]?.verdict) ? earlier[index] : finding,
  );
}

function judgeVariant(
  cell: Cell,
  old: BaselineCell | undefined,
  played: readonly ResultCell[],
  variant: number,
  proof: Proof,
  widen: number,
): Finding[] {
  const after = played[variant];
  const metrics = old ? [...new Set([...Object.keys(after.metrics), ...Object.keys(old.metrics)])] : [];
  const isForAnotherVariant = (metric: string): boolean =>
    !(metric in after.metrics) && played.some((other) => metric in other.metrics);
  return [
    ...metrics.flatMap((metric) => (old ? judgeShift(cell, metric, old, after, proof, widen) : [])),
    ...bandedMetrics(cell).map(
      (metric): Finding =>
        isForAnotherVariant(metric)
          ? { test: 'band', metric, verdict: 'unwatched', note: 'this variant does not measure it' }
          : judgeBand(cell, metric, after, proof, widen),
    ),
  ];
}
