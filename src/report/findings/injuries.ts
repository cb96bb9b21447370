import type { Outcome } from '../../study/study.js';
import type { Reading } from '../section.js';
import { type Case, casesOf, MOST_CASES, ofKind, rulesLabel } from './cases.js';
import { helpOf, type Twinned, twinsAmong } from './injury-cells.js';
import { fightSection } from './injury-fights.js';
import { recoverySections } from './injury-recovery.js';
import { rulingsAmong, rulingsSection } from './injury-rulings.js';

export function readInjuries(outcomes: readonly Outcome[]): Reading {
  const rulings = rulingsAmong(outcomes);
  const reversed = new Set<Outcome>(rulings.map(({ variant }) => variant));
  const others = outcomes.filter((outcome) => !reversed.has(outcome));
  const recoveries = casesOf(twinsAmong(ofKind(others, 'recovery')), labelOf, (twin) => {
    const { subject, overflow } = twin.facts;
    return [subject.level, subject.name, overflow, helpOf(twin)];
  }).slice(0, MOST_CASES);
  const fights = casesOf(twinsAmong(ofKind(others, 'encounter')), labelOf, ({ facts }) => [
    facts.partyLevel,
    facts.help,
  ]).slice(0, MOST_CASES);
  const twins = [...recoveries, ...fights].flatMap(({ items }): readonly Twinned<Outcome>[] => items);
  return {
    sections: [
      ...recoveries.flatMap((one) => recoverySections(one.items, suffixOf(one, recoveries))),
      ...fights.map((one) => fightSection(one.items, suffixOf(one, fights))),
      ...rulingsSection(rulings),
    ],
    covered: [
      ...twins.flatMap(({ source, ordinary }) => [source, ordinary]),
      ...rulings.flatMap(({ base, variant }) => [base, variant]),
    ],
  };
}

function labelOf({ facts, ordinary }: Twinned<Outcome>): string {
  return `${rulesLabel(facts.rules)} against ${rulesLabel(ordinary.facts.rules)}`;
}

/** A lone case needs no name. */
function suffixOf({ label }: Case<unknown>, cases: readonly Case<unknown>[]): string {
  return cases.length > 1 ? ` (${label})` : '';
}
