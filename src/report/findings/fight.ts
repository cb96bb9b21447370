import type { Detail } from '../../study/detail/sample.js';
import type { Outcome } from '../../study/study.js';
import type { Section } from '../section.js';
import { verdictOf } from '../verdict.js';
import { advice, changeSection } from './fight-changes.js';
import { costSection } from './fight-cost.js';
import { dangerSection } from './fight-danger.js';
import { placesSection, replaySection } from './fight-places.js';
import { powersSection, threatOf } from './fight-powers.js';
import { sideBySide } from './fight-variants.js';
import { infectionFindings } from './overview.js';

/** All that is said of one encounter, the verdict first. Without a sample there is only what every trial tallied. */
export function fightSections(outcome: Outcome, detail: Detail | null): Section[] {
  return [verdictSection([outcome], detail), ...detailSections(outcome, detail)];
}

/** For a base and its variants. */
export function verdictSection(outcomes: readonly Outcome[], detail: Detail | null): Section {
  const [base] = outcomes;
  const verdict = verdictOf(base);
  const variants = sideBySide(outcomes);
  const cued = Object.entries({
    '': [verdict.headline],
    Rating: [verdict.book],
    Why: detail ? threatOf(detail) : [],
    'To change': detail ? advice(detail) : [],
    Disease: infectionFindings([base.cell]),
    Variants: variants.findings,
  });
  return {
    title: base.cell.part ?? 'The verdict',
    verdict,
    findings: cued.flatMap(([, findings]) => findings),
    cues: cued.flatMap(([cue, findings]) => findings.map(() => cue)),
    figures: variants.figures,
  };
}

/** `flags` pick this cell for `perilous replay`. */
export function detailSections(outcome: Outcome, detail: Detail | null, flags: readonly string[] = []): Section[] {
  if (detail === null) return [dangerSection(outcome, null)];
  return [
    dangerSection(outcome, detail),
    ...changeSection(detail),
    ...placesSection(detail),
    replaySection(detail, flags),
    ...powersSection(detail),
    costSection(outcome, detail),
  ];
}
