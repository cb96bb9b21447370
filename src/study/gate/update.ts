import { mapOn } from '../../runner/runner.js';
import type { Data } from '../../scenario/data.js';
import { own } from '../../scenario/data.js';
import type { Cell } from '../../scenario/plan.js';
import type { ResultCell } from '../result.js';
import type { Baseline, BaselineCell, BaselineScenario, Recorded } from './baseline.js';
import type { Gate } from './check.js';
import { type CellVerdict, type Finding, type ScenarioVerdict, worstOf } from './finding.js';
import { WIDENED } from './judge.js';
import { type Reading, readingOf } from './reading.js';
import { canonical, changesBetween, settingsOf } from './settings.js';
import { cellRunFor, defaultCap, labelOf, type Subject } from './subject.js';
import { finestTolerance, isTooRare, mayWiden, toleranceOf } from './tolerance.js';

const FIRST_RUNS = 1000;
const GROWTH = 1.3;

/** One metric as a baseline would keep it, and whether that will serve. */
interface Entry {
  readonly metric: string;
  readonly recorded: Recorded | null;
  readonly finding: Finding;
  readonly wantsMore: boolean;
}

interface Measured {
  readonly label: string;
  readonly runs: number;
  readonly entries: readonly Entry[];
  readonly settings: Data;
}

/** Plays each cell until it is sharp enough for its tolerances. The verdicts say where the cap came first. */
export async function measureBaseline(
  subjects: readonly Subject[],
  gate: Gate,
): Promise<{ baseline: Baseline; verdicts: ScenarioVerdict[] }> {
  const scenarios: [string, BaselineScenario][] = [];
  const verdicts: ScenarioVerdict[] = [];
  for (const subject of subjects) {
    const measured = (await mapOn(gate.runner, subject.plan.cells, (cell) => measureCell(subject, cell, gate))).flat();
    const cells = measured.map(verdictOn);
    scenarios.push([subject.id, scenarioOf(measured)]);
    verdicts.push({
      format: 1,
      scenario: subject.id,
      verdict: worstOf(cells),
      engine: { old: null, new: gate.engine },
      cells,
    });
  }
  const { engine, widen = 1 } = gate;
  return {
    baseline: { format: 1, engine, ...(widen > 1 && { widen }), scenarios: Object.fromEntries(scenarios) },
    verdicts,
  };
}

async function measureCell(subject: Subject, cell: Cell, gate: Gate): Promise<Measured[]> {
  const sample = cellRunFor(subject, cell, gate.runner);
  const { widen = 1 } = gate;
  const cap = gate.cap ?? Math.max(Math.min(FIRST_RUNS, defaultCap(cell)), Math.ceil(defaultCap(cell) / widen ** 2));
  for (let runs = Math.min(cap, FIRST_RUNS); ; runs = Math.min(cap, Number((runs * GROWTH).toPrecision(2)))) {
    const played = await sample(runs);
    const entries = played.map((one) => Object.keys(one.metrics).map((metric) => entryFor(cell, metric, one, widen)));
    if (runs < cap && !subject.finished && entries.flat().some(({ wantsMore }) => wantsMore)) continue;
    gate.onCell?.();
    return played.map((one, variant) => ({
      label: labelOf(cell, one.variant),
      runs: one.runs,
      entries: entries[variant],
      settings: settingsOf(cell, variant),
    }));
  }
}

function entryFor(cell: Cell, metric: string, { metrics, runs }: ResultCell, widen: number): Entry {
  const exact = readingOf(metric, metrics[metric]);
  const reading = exact && rounded(exact);
  const facts = { test: 'baseline', metric, new: reading?.value ?? null, runs } as const;
  if (reading === null || isTooRare(cell, metric, reading, runs)) {
    const note = `only ${reading?.n ?? 0} of ${runs} trials saw it`;
    return { metric, recorded: reading, finding: { ...facts, verdict: 'unwatched', note }, wantsMore: false };
  }
  const tolerance = toleranceOf(cell, metric, reading.value, widen);
  const finest = finestTolerance(metric, reading);
  if (finest <= tolerance)
    return { metric, recorded: reading, finding: { ...facts, verdict: 'pass', tolerance }, wantsMore: false };
  // The factor makes two digits round upwards.
  const widened = Number((finest * 1.05).toPrecision(2));
  if (Number.isFinite(widened) && mayWiden(cell, metric, reading, runs)) {
    const finding: Finding = { ...facts, verdict: 'pass', tolerance: widened, note: WIDENED };
    return { metric, recorded: { ...reading, widened }, finding, wantsMore: true };
  }
  const note = `too few trials for this tolerance${Number.isFinite(widened) ? `; they would serve ${widened}` : ''}`;
  return { metric, recorded: reading, finding: { ...facts, verdict: 'undecided', tolerance, note }, wantsMore: true };
}

function rounded({ value, n, error }: Reading): Reading {
  return {
    value: Number(value.toPrecision(7)),
    n,
    ...(error !== undefined && { error: Number(error.toPrecision(3)) }),
  };
}

function verdictOn({ label, entries }: Measured): CellVerdict {
  const findings = entries.map(({ finding }) => finding);
  return { cell: label, verdict: worstOf(findings), findings, changes: [] };
}

/** The settings that all cells share stand for the scenario, and each keeps only the rest. */
function scenarioOf(measured: readonly Measured[]): BaselineScenario {
  const isShared = ([path, value]: [string, unknown]): boolean =>
    measured.every(({ settings }) => canonical(own(settings, path)) === canonical(value));
  const shared = Object.fromEntries(Object.entries(measured[0].settings).filter(isShared));
  const cells = measured.map(({ label, runs, entries, settings }): [string, BaselineCell] => [
    label,
    {
      runs,
      metrics: Object.fromEntries(entries.map(({ metric, recorded }) => [metric, recorded])),
      settings: Object.fromEntries(changesBetween(shared, settings).map((change) => [change.setting, change.new])),
    },
  ]);
  return { cells: Object.fromEntries(cells), settings: shared };
}
