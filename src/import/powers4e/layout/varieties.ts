import { sentencesIn } from '../clauses/effects.js';
import type { Block, Entry } from './block.js';
import type { Line } from './lines.js';

const A_SELECTION = /^No \w+ has (?:access to )?all (?:of )?(?:the |these )?powers\b/;
const A_LIST = /^([\w -]{1,40}): (.+)$/;

type Chosen = Pick<Block, 'entries' | 'notes'>;

/** A block may hold the powers of several varieties, which no one creature has. It is read as the first of them. */
export function oneVariety(name: string, entries: readonly Entry[], opening: readonly Line[]): Chosen {
  return listedAbove(entries, opening) ?? namedInBrackets(name, entries) ?? { entries };
}

function chosen(variety: string, entries: readonly Entry[]): Chosen {
  const note = `Its book gives each variety only some of its powers. It is the first, the ${variety.toLowerCase()}. For another, put that one first and import it again.`;
  return { entries, notes: [note] };
}

/** "Hill Troll: Claw, rend and roar." A power that no variety lists belongs to them all. */
function listedAbove(entries: readonly Entry[], opening: readonly Line[]): Chosen | undefined {
  const start = opening.findIndex(({ text }) => A_SELECTION.test(text));
  if (start < 0) return undefined;
  const varieties = opening.slice(start).flatMap(({ text, isQuoted }) => {
    const [, name, words] = (!isQuoted && A_LIST.exec(text)) || [];
    const [list = '', ...remarks] = sentencesIn(words ?? '');
    const names = list.toLowerCase().split(/,? and |, /);
    const own = entries.filter((entry) => names.includes(entry.name.toLowerCase()));
    return own.length > 0 ? [{ name, own, remarks }] : [];
  });
  if (varieties.length === 0) return { entries: [...entries, remark('Varieties', opening[start].text)] };
  const [{ name, own, remarks }] = varieties;
  const kept = entries.filter((entry) => own.includes(entry) || !varieties.some((one) => one.own.includes(entry)));
  return chosen(name, [...kept, ...remarks.map((text) => remark(name, text))]);
}

/** As a trait, it is either played or listed. */
function remark(name: string, text: string): Entry {
  return { name, usage: '', keywords: '', text };
}

/** "Roar (Hill Troll)" and "Roar (Cave Troll)", in the block of a troll. */
function namedInBrackets(name: string, entries: readonly Entry[]): Chosen | undefined {
  const kind = name.toLowerCase().split(' ').at(-1);
  const varietyOf = (entry: Entry): string | undefined => {
    const [, words, last] = /\((.+ (\w+))\)$/.exec(entry.name.toLowerCase()) ?? [];
    return last === kind ? words : undefined;
  };
  const [first, ...others] = new Set(entries.flatMap((entry) => varietyOf(entry) ?? []));
  const kept = entries.filter((entry) => (varietyOf(entry) ?? first) === first);
  return others.length > 0 ? chosen(first, kept) : undefined;
}
