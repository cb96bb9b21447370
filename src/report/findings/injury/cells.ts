import type { Estimate } from '../../../study/result.js';
import type { Outcome } from '../../../study/study.js';
import { groupsOf, highest } from '../../collections.js';
import { isBase } from '../../estimates.js';
import { signed } from '../../numbers.js';
import { counted } from '../../words.js';
import { minus, negated } from '../arithmetic.js';
import type { OutcomeOf } from '../cases.js';

export type Recovery = OutcomeOf<'recovery'>;
export type Fight = OutcomeOf<'encounter'>;

/** A cell under the injury rules, with the same thing under its base's ordinary dying. */
export type Twinned<Item extends Outcome> = Item & {
  readonly source: Item;
  readonly ordinary: Item;
  /** Ordinary dying again, where the stable are not safe unless they are tended. */
  readonly unaided?: Item;
};

export type Twin = Twinned<Recovery> | Twinned<Fight>;

export function levelOf({ facts }: Recovery | Fight): number {
  return facts.kind === 'recovery' ? facts.subject.level : facts.partyLevel;
}

function isUnaided({ facts }: Outcome): boolean {
  return facts.rules.settings.dying.unaided.enabled;
}

/** What a cell's own rules for the dying are called. */
export function dyingWords(outcome: Outcome): string {
  if (isInjured(outcome)) return 'injury rules';
  return isUnaided(outcome) ? 'ordinary dying, the untended still sink' : 'ordinary dying';
}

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
    return same.filter(isInjured).map((item) => {
      const ordinary = highest(ordinaries, (one) => likeness(item, one));
      const unaided = isUnaided(ordinary) ? undefined : ordinaries.find(isUnaided);
      return { ...item, source: item, ordinary, unaided };
    });
  });
}

function likeness(one: Outcome, other: Outcome): number {
  const sameChanges = JSON.stringify(one.facts.rules.changes) === JSON.stringify(other.facts.rules.changes);
  return 4 * Number(one.cell.part === other.cell.part) + 2 * Number(sameChanges) + Number(isBase(other.cell));
}

/** Injury minus ordinary dying: paired trial by trial where one is a variant of the other. */
export function injuryShift({ cell }: Outcome, ordinary: Outcome, metric: string): Estimate | null {
  const other = ordinary.cell;
  const isOneCell = cell.part === other.part && JSON.stringify(cell.params) === JSON.stringify(other.params);
  if (isOneCell && isBase(other)) return cell.differences[metric] ?? null;
  return isOneCell && isBase(cell)
    ? negated(other.differences[metric])
    : minus(cell.metrics[metric], other.metrics[metric]);
}

const FIGHT_HELP = { none: 'no help', heal_check: 'Heal checks', magic: 'healing magic' };

/** The most that is done for the fallen, in terms that a lone hero and a whole fight share. */
export function helpKindOf({ facts }: Recovery | Fight): keyof typeof FIGHT_HELP {
  if (facts.kind === 'encounter') return facts.help;
  return facts.tending.cure !== null ? 'magic' : facts.tending.heal !== null ? 'heal_check' : 'none';
}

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
