import type { Detail } from '../../../study/detail/sample.js';
import type { Outcome } from '../../../study/study.js';
import { ofTheBase } from '../../rule-names.js';
import type { Section } from '../../section.js';
import { verdictOf } from '../../verdict/card.js';
import { infectionFindings } from '../overview.js';
import { advice, changeSection } from './changes.js';
import { costSection } from './cost.js';
import { dangerSection } from './danger.js';
import { placesSection, replaySection } from './places.js';
import { powersSection, threatOf } from './powers.js';
import { stylesSection } from './styles.js';
import { sideBySide } from './variants.js';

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
    '': [ofTheBase(outcomes)(verdict.headline)],
    Caveat: verdict.reasons,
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

/** `replay` is the command that replays this cell, all but the trial. */
export function detailSections(outcome: Outcome, detail: Detail | null, replay?: string): Section[] {
  if (detail === null) return [dangerSection(outcome, null)];
  return [
    dangerSection(outcome, detail),
    ...changeSection(detail),
    ...stylesSection(detail),
    ...placesSection(detail),
    replaySection(detail, replay),
    ...powersSection(detail),
    costSection(outcome, detail),
  ];
}
