import { type Baseline, type BaselineScenario, entryOf, recordedSettings } from './baseline.js';
import { type CellMove, type ScenarioVerdict, WHOLE } from './finding.js';
import { proofFor } from './judge.js';
import { shiftRange } from './reading.js';
import { changesSince } from './settings.js';

/** The verdicts, each with how its scenario differs between two baselines. One that only the older has is added. */
export function withMoves(verdicts: readonly ScenarioVerdict[], before: Baseline, after: Baseline): ScenarioVerdict[] {
  const cells = Object.values(after.scenarios).flatMap((scenario) => Object.values(scenario.cells));
  const { fail: z } = proofFor(cells.flatMap(({ metrics }) => Object.keys(metrics)).length, 1);
  const engine = { old: before.engine, new: after.engine };
  const dropped = Object.keys(before.scenarios)
    .filter((id) => !verdicts.some(({ scenario }) => scenario === id))
    .map((scenario): ScenarioVerdict => ({ format: 1, scenario, verdict: 'pass', engine, cells: [] }));
  return [...verdicts, ...dropped].map((verdict) => {
    const [old, now] = [before, after].map(({ scenarios }) => entryOf(scenarios, verdict.scenario));
    return {
      ...verdict,
      moved: old && now ? movesIn(old, now, z) : old || now ? [lone(WHOLE, now !== undefined)] : [],
    };
  });
}

function lone(cell: string, isNew: boolean): CellMove {
  return { cell, note: isNew ? 'added to the baseline' : 'dropped from the baseline', shifts: [], changes: [] };
}

function movesIn(before: BaselineScenario, after: BaselineScenario, z: number): CellMove[] {
  return [...new Set([...Object.keys(after.cells), ...Object.keys(before.cells)])].flatMap((cell) => {
    const [old, now] = [before, after].map(({ cells }) => entryOf(cells, cell));
    if (!old || !now) return lone(cell, now !== undefined);
    const shifts = Object.entries(now.metrics).flatMap(([metric, reading]) => {
      const earlier = entryOf(old.metrics, metric);
      if (!earlier || !reading) return [];
      const { low, high } = shiftRange(metric, earlier, reading, z);
      return low > 0 || high < 0 ? { metric, old: earlier.value, new: reading.value } : [];
    });
    const changes = changesSince(recordedSettings(before, old), recordedSettings(after, now));
    return shifts.length + changes.length > 0 ? { cell, shifts, changes } : [];
  });
}
