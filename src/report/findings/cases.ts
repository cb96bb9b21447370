import type { Facts } from '../../study/facts.js';
import type { ResultCell } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { groupsOf } from '../collections.js';
import { pathName, valueWords } from '../words.js';

export type OutcomeOf<Kind extends Facts['kind']> = Outcome & { readonly facts: Extract<Facts, { kind: Kind }> };

export function ofKind<Kind extends Facts['kind']>(outcomes: readonly Outcome[], kind: Kind): OutcomeOf<Kind>[] {
  return outcomes.filter((outcome): outcome is OutcomeOf<Kind> => outcome.facts.kind === kind);
}

/** Cells that can share a chart: no two of them lie on the same spot of it. */
export interface Case<Item> {
  readonly label: string;
  readonly items: readonly Item[];
}

/** More cases than this are left to the general summary and the CSV. */
export const MOST_CASES = 6;

/**
 * Groups cells by `labelOf`, and then by whatever else the file varied that `spotOf` does not see. Parts and variants
 * that only fill in different spots stay together.
 */
export function casesOf<Item extends Outcome>(
  items: readonly Item[],
  labelOf: (item: Item) => string,
  spotOf: (item: Item) => unknown,
): Case<Item>[] {
  const spots = new Map(items.map((item) => [item, JSON.stringify(spotOf(item))]));
  const untangle = (label: string, group: readonly Item[]): Case<Item>[] => {
    const bySpot = groupsOf(group, (item) => spots.get(item));
    const trait = firstConflict(bySpot);
    if (trait === null) return [{ label, items: bySpot.map(([first]) => first) }];
    return groupsOf(group, ({ cell }) => trait(cell)).flatMap((part) =>
      untangle(`${label}, ${trait(part[0].cell)}`, part),
    );
  };
  return groupsOf(items, labelOf).flatMap((group) => untangle(labelOf(group[0]), group));
}

type Trait = (cell: ResultCell) => string;

/** What tells apart the first two cells that share a spot and have different results. */
function firstConflict(bySpot: readonly (readonly Outcome[])[]): Trait | null {
  for (const [{ cell }, ...rivals] of bySpot) {
    for (const { cell: rival } of rivals) {
      if (JSON.stringify(cell.metrics) === JSON.stringify(rival.metrics)) continue;
      const trait = traitsOf(cell).find((one) => one(cell) !== one(rival));
      if (trait) return trait;
    }
  }
  return null;
}

function traitsOf({ params }: ResultCell): Trait[] {
  const swept =
    (path: string): Trait =>
    (cell) =>
      `${pathName(path, Object.keys(params))} ${path in cell.params ? valueWords(cell.params[path]) : 'not swept'}`;
  return [({ part }) => `part ${part}`, ...Object.keys(params).map(swept), ({ variant }) => `variant ${variant}`];
}
