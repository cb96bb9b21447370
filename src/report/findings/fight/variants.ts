import type { Estimate, ResultCell } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { highest, lowest } from '../../collections.js';
import { unitOf, type Written, writeDifference, writeEstimate } from '../../numbers.js';
import { variantName } from '../../rule-names.js';
import type { Section } from '../../section.js';
import { METRIC_LABELS, verdictOf } from '../../verdict/card.js';
import { howOften } from '../../verdict/odds.js';
import { counted, spaced } from '../../words.js';

const MOST_ROWS = 24;

/** A row for the base and for each variant, and the variants that move the risk most. */
export function sideBySide(outcomes: readonly Outcome[]): Omit<Section, 'title'> {
  if (outcomes.length < 2) return { findings: [], figures: [] };
  const shown = outcomes.slice(0, MOST_ROWS);
  const rest = outcomes.length - shown.length;
  const rivals = outcomes.slice(1).map(({ cell }) => cell);
  const ungraded = rivals
    .filter(({ verdict }) => verdict?.grade === null && !outcomes[0].cell.verdict?.reasons.includes(verdict.reasons[0]))
    .slice(0, 1)
    .map(({ variant, verdict }) => `Warning: "${spaced(variant)}" has no grade. ${verdict?.reasons[0]}`);
  const metrics = ['any_death', 'any_down', 'win', 'rounds', 'cost'] as const;
  return {
    findings: [riskFinding(rivals), ...ungraded],
    figures: [
      {
        kind: 'table',
        title: 'The variants, side by side',
        caption: `All play the same dice. An arrow marks a change from the first row that is beyond noise.${rest > 0 ? ` The CSV has ${counted(rest, 'more variant')}.` : ''}`,
        isHeadline: true,
        head: ['', 'Verdict', ...metrics.map((metric) => METRIC_LABELS[metric])],
        rows: shown.map((outcome) => [
          variantName(outcome.cell, outcomes),
          verdictOf(outcome).label,
          ...metrics.map((metric) => entryOf(outcome.cell, metric)),
        ]),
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
