import type { Data } from '../../scenario/data.js';
import type { Card } from './assemble.js';
import type { Wielding } from './weapons.js';

const ONCE_A_ROUND = /^\+(\d+d\d+(?:\+\d+)?) to damage once per round \((.+)\)$/;
const BONUS = /^([+-]\d+(?:d\d+)?) (?:to )?(attack|damage)(?: rolls?)? ((?:against|while|when|if) .*?)(?: - .*)?$/;
/** Strikers' extra damage that asks only for a chosen enemy. */
const QUARRY = /^(?:Hunter's Quarry|Warlock's Curse)$/;

interface Conditions {
  readonly keys: Data;
  readonly cards: readonly Card[];
  readonly missing: readonly string[];
}

/** The bonuses that are stored beside its attacks' totals, as traits. A trait bears on every attack. */
export function conditionsOf(wielded: readonly Wielding[]): Conditions {
  const keys: Record<string, string> = {};
  const cards: Card[] = [];
  const missing: string[] = [];
  const damaging = wielded.filter(({ dice }) => dice);
  const add = (name: string, text: string, left: string[]): void => {
    cards.push({ entry: { name, usage: '', keywords: '', text }, missing: left });
  };
  for (const written of new Set(wielded.flatMap(({ conditions }) => conditions))) {
    const line = written.replace(/\.$/, '');
    const isGeneral = damaging.every(({ conditions }) => conditions.includes(written));
    const [, dice, source] = ONCE_A_ROUND.exec(line) ?? [];
    const [, amount, roll, when] = BONUS.exec(line) ?? [];
    const excess = isGeneral ? [] : ['that some of its attacks do not get it'];
    if (source === 'Sneak Attack') {
      keys.sneak ??= dice;
      missing.push(...excess.map((words) => `part of ${source} (${words})`));
    } else if (QUARRY.test(source ?? ''))
      add(source, `Once per round, it deals ${dice} extra damage.`, [
        'choosing the enemy, which takes a minor action',
        ...excess,
      ]);
    else if (amount !== undefined && (isGeneral || /\bcharg/.test(when))) {
      const gain = roll === 'damage' ? `It deals ${amount} damage` : `It gains a ${amount} bonus to attack rolls`;
      add(line, `${gain} ${when.replace('you charge', 'it charges')}.`, []);
    } else missing.push(line);
  }
  return { keys, cards, missing };
}
