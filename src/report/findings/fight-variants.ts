import type { Estimate, ResultCell } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { highest, lowest } from '../collections.js';
import { sideOf, unitOf, type Written, writeDifference, writeEstimate } from '../numbers.js';
import { howOften } from '../odds-words.js';
import type { Section } from '../section.js';
import { METRIC_LABELS, verdictOf } from '../verdict.js';
import { counted } from '../words.js';

const MOST_COLUMNS = 8;

/** A column for the base and for each variant, and the variants that move the risk most. */
export function sideBySide(outcomes: readonly Outcome[]): Omit<Section, 'title'> {
  if (outcomes.length < 2) return { findings: [], figures: [] };
  const shown = outcomes.slice(0, MOST_COLUMNS);
  const rest = outcomes.length - shown.length;
  const rows = Object.entries(METRIC_LABELS).map(([metric, label]) => [
    label,
    ...shown.map(({ cell }) => entryOf(cell, metric)),
  ]);
  return {
    findings: [riskFinding(outcomes.slice(1).map(({ cell }) => cell))],
    figures: [
      {
        kind: 'table',
        title: 'The variants, side by side',
        caption: `All play the same dice. An arrow marks a change from the base that is beyond noise.${rest > 0 ? ` The CSV has ${counted(rest, 'more variant')}.` : ''}`,
        head: ['', ...shown.map(({ cell }) => cell.variant)],
        rows: [['Verdict', ...shown.map((outcome) => verdictOf(outcome).label)], ...rows],
      },
    ],
  };
}

function entryOf({ metrics, differences }: ResultCell, metric: string): Written {
  const shift = differences[metric];
  const written = writeEstimate(metrics[metric], unitOf(metric));
  if (!shift || sideOf(shift) === 0) return written;
  return { ...written, note: `${shift.value > 0 ? '▲' : '▼'} ${writeDifference(shift, unitOf(metric)).value}` };
}

function riskFinding(cells: readonly ResultCell[]): string {
  const shifted = cells.flatMap(({ variant, metrics: { any_death: risk }, differences: { any_death: shift } }) =>
    risk && shift && sideOf(shift) !== 0 ? [{ variant, risk, shift }] : [],
  );
  if (shifted.length === 0) return 'No variant clearly changes the chance of a death.';
  const size = ({ shift }: { shift: Estimate }): number => shift.value;
  const [safest, worst] = [lowest(shifted, size), highest(shifted, size)];
  const clauses = [
    ...(size(safest) < 0 ? [`"${safest.variant}" is the safest, with a death in ${howOften(safest.risk)}`] : []),
    ...(size(worst) > 0 ? [`"${worst.variant}" is the deadliest, with a death in ${howOften(worst.risk)}`] : []),
  ];
  return `Of the variants, ${clauses.join('; ')}.`;
}
