import type { Estimate } from '../../study/result.js';
import type { Outcome } from '../../study/study.js';
import { groupsOf, highest } from '../collections.js';
import { isBase } from '../estimates.js';
import { signed } from '../numbers.js';
import { counted } from '../words.js';
import { minus, negated } from './arithmetic.js';
import type { OutcomeOf } from './cases.js';

export type Recovery = OutcomeOf<'recovery'>;
export type Fight = OutcomeOf<'encounter'>;

/** A cell under the injury rules, with the same thing under its base's ordinary dying. */
export type Twinned<Item extends Outcome> = Item & { readonly source: Item; readonly ordinary: Item };

export function isInjured({ facts }: Outcome): boolean {
  return facts.rules.settings.injury.entry.enabled;
}

/** Everything known about a cell but its rules, and anything else that the caller sets aside. */
export function situationOf({ facts }: Outcome, aside: object = {}): string {
  return JSON.stringify({ ...facts, rules: facts.rules.base.name, book: null, drops: null, ...aside });
}

export function twinsAmong<Item extends Outcome>(items: readonly Item[]): Twinned<Item>[] {
  const keyOf = (item: Item): string =>
    situationOf(item) +
    JSON.stringify(Object.entries(item.cell.params).filter(([path]) => path.split('.')[0] !== 'rules'));
  return groupsOf(items, keyOf).flatMap((same) => {
    const ordinaries = same.filter((item) => !isInjured(item));
    if (ordinaries.length === 0) return [];
    return same
      .filter(isInjured)
      .map((item) => ({ ...item, source: item, ordinary: highest(ordinaries, (one) => likeness(item, one)) }));
  });
}

function likeness(one: Outcome, other: Outcome): number {
  const sameChanges = JSON.stringify(one.facts.rules.changes) === JSON.stringify(other.facts.rules.changes);
  return 4 * Number(one.cell.part === other.cell.part) + 2 * Number(sameChanges) + Number(isBase(other.cell));
}

/** Injury minus ordinary dying: paired trial by trial where one is a variant of the other. */
export function injuryShift({ cell, ordinary }: Twinned<Outcome>, metric: string): Estimate | null {
  const other = ordinary.cell;
  const isOneCell = cell.part === other.part && JSON.stringify(cell.params) === JSON.stringify(other.params);
  if (isOneCell && isBase(other)) return cell.differences[metric] ?? null;
  return isOneCell && isBase(cell)
    ? negated(other.differences[metric])
    : minus(cell.metrics[metric], other.metrics[metric]);
}

const FIGHT_HELP = { none: 'no help', heal_check: 'Heal checks', magic: 'healing magic' };

/** Reads after "with". */
export function helpOf({ facts }: Recovery | Fight): string {
  if (facts.kind === 'encounter') return FIGHT_HELP[facts.help];
  const { heal, cure, after } = facts.tending;
  const helps = [
    ...(heal === null ? [] : [`a Heal check at ${signed(String(heal))}`]),
    ...(cure === null ? [] : [`a ${cure.text} cure`]),
  ];
  const delay = after > 0 ? ` after ${counted(after, 'save')}` : '';
  if (helps.length === 0) return facts.bedRest ? 'only bed rest' : 'no help';
  return `${helps.join(' and ')}${delay}${facts.bedRest ? ', and bed rest' : ''}`;
}
