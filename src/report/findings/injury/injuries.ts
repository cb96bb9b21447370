import type { Outcome } from '../../../study/study.js';
import { rulesLabel } from '../../rule-names.js';
import type { Reading } from '../../section.js';
import { type Case, casesOf, MOST_CASES, ofKind } from '../cases.js';
import type { Fight, Recovery } from './cells.js';
import { helpOf, levelOf, type Twinned, twinsAmong } from './cells.js';
import { fightSection } from './fights.js';
import { criticalSection, recoverySections } from './recovery.js';
import { rulingsAmong, rulingsSection } from './rulings.js';

export function readInjuries(outcomes: readonly Outcome[]): Reading {
  const rulings = rulingsAmong(outcomes);
  const reversed = new Set<Outcome>(rulings.map(({ variant }) => variant));
  const others = outcomes.filter((outcome) => !reversed.has(outcome));
  const [recoveries, fights] = [casesAmong(ofKind(others, 'recovery')), casesAmong(ofKind(others, 'encounter'))];
  const twins = [...recoveries, ...fights].flatMap(({ items }): readonly Twinned<Outcome>[] => items);
  return {
    sections: [
      ...recoveries.flatMap((one) => criticalSection(one.items, matching(one, fights), suffixOf(one, recoveries))),
      ...fights.map((one) => fightSection(one.items, matching(one, recoveries), suffixOf(one, fights))),
      ...recoveries.flatMap((one) => recoverySections(one.items, suffixOf(one, recoveries))),
      ...rulingsSection(rulings),
    ],
    covered: [
      ...twins.flatMap(({ source, ordinary, unaided }) => [source, ordinary, unaided ?? ordinary]),
      ...rulings.flatMap(({ base, variant }) => [base, variant]),
    ],
  };
}

/** Cells that differ in more than their level and their help are kept apart, and never averaged. */
function casesAmong<Item extends Recovery | Fight>(items: readonly Item[]): Case<Twinned<Item>>[] {
  return casesOf(twinsAmong(items), labelOf, (twin) => [levelOf(twin), helpOf(twin)]).slice(0, MOST_CASES);
}

/** The cells of another kind that were played under the same rules. */
function matching<Item>({ label }: Case<unknown>, cases: readonly Case<Item>[]): readonly Item[] {
  return cases.find((other) => other.label === label)?.items ?? [];
}

function labelOf({ facts, ordinary }: Twinned<Outcome>): string {
  return `${rulesLabel(facts.rules)} against ${rulesLabel(ordinary.facts.rules)}`;
}

/** A lone case needs no name. */
function suffixOf({ label }: Case<unknown>, cases: readonly Case<unknown>[]): string {
  return cases.length > 1 ? ` (${label})` : '';
}
