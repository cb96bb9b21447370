import type { Outcome } from '../../study/study.js';
import type { Reading } from '../section.js';
import { casesOf, MOST_CASES, ofKind, rulesLabel } from './cases.js';
import { acrobaticsSection } from './fall-acrobatics.js';
import { startOf } from './fall-cells.js';
import { claimSection } from './fall-claim.js';
import { mapsSection } from './fall-maps.js';
import { severitySection } from './fall-severity.js';

export function readFalls(outcomes: readonly Outcome[]): Reading {
  const cases = casesOf(
    ofKind(outcomes, 'fall'),
    ({ facts }) => rulesLabel(facts.rules),
    ({ facts: { subject, feet } }) => [subject.level, subject.name, startOf(subject), subject.acrobatics, feet],
  ).slice(0, MOST_CASES);
  const grids = cases.filter(({ items }) => items.length > 1);
  return {
    sections: [
      ...claimSection(cases),
      ...severitySection(grids),
      ...(grids.length > 0 ? mapsSection(grids) : []),
      ...acrobaticsSection(grids),
    ],
    covered: grids.flatMap(({ items }) => items),
  };
}
