import type { Outcome } from '../../../study/study.js';
import { rulesLabel } from '../../rule-names.js';
import type { Reading } from '../../section.js';
import { casesOf, MOST_CASES, ofKind } from '../cases.js';
import { acrobaticsSection } from './acrobatics.js';
import { startOf } from './cells.js';
import { claimSection } from './claim.js';
import { mapsSection } from './maps.js';
import { severitySection } from './severity.js';

export function readFalls(outcomes: readonly Outcome[]): Reading {
  const cases = casesOf(
    ofKind(outcomes, 'fall'),
    ({ facts }) => rulesLabel(facts.rules),
    ({ facts: { subject, feet } }) => [subject.level, subject.name, startOf(subject), subject.acrobatics, feet],
  ).slice(0, MOST_CASES);
  const grids = cases.filter(({ items }) => items.length > 1);
  return {
    sections: [
      ...severitySection(grids),
      ...claimSection(cases),
      ...(grids.length > 0 ? mapsSection(grids) : []),
      ...acrobaticsSection(grids),
    ],
    covered: grids.flatMap(({ items }) => items),
  };
}
