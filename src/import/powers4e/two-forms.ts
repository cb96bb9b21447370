import { sentencesIn } from './clauses/effects.js';
import { addToEffects, barOnceSpent, type Kit, spending } from './kit.js';
import type { Block, Entry } from './layout/block.js';
import { MAX_ENTRY_CHARACTERS } from './layout/lines.js';

// A block that lists which of its powers each of two forms can use is two creatures.

const CHANGES = /\bchanges form \(from (\w+) to \w+/;
const FORM_FIRST = /\bin (?<form>\w+) form,? it can use (?<powers>[^.]*)/g;
const FORM_LAST = /(?:\bit can use|(?<= form) and) (?<powers>[^.]*?) in (?<form>\w+) form/g;
const FASTER = /\b(?:its )?speed increases to (\d+)/;
const BESIDE_NAMES = /\bin \w+ form\b|\bit (?:can use|has)\b|\band\b|[, ]/g;

/** Each form has uses of its own, but tags go with a change of form. */
export function shareUses({ attacks, powers, traits }: Kit): void {
  const written = JSON.stringify([attacks, powers, traits]);
  for (const [key, attack] of Object.entries(attacks)) {
    if (!attack.use || attack.uses || written.includes(`"recharge":"${key}"`)) continue;
    barOnceSpent(key, attack);
    addToEffects(attack, spending(key));
  }
}

/** The block as it starts, and the one that it changes into. Undefined if it has one form. */
export function formsOf(block: Block): readonly [Block, Block] | undefined {
  const change = block.entries.find(({ text }) => text.length < MAX_ENTRY_CHARACTERS && CHANGES.test(text));
  const text = change?.text.toLowerCase() ?? '';
  const start = CHANGES.exec(text)?.[1];
  const lists = [...text.matchAll(FORM_FIRST), ...text.matchAll(FORM_LAST)].map(({ groups = {} }) => groups);
  const without = (isOwn: (form: string) => boolean): Entry[] =>
    block.entries.filter(
      ({ name }) =>
        !lists.some(({ form, powers }) => form !== 'either' && !isOwn(form) && powers.includes(name.toLowerCase())),
    );
  const first = without((form) => form === start);
  const second = without((form) => form !== start).filter((entry) => entry !== change);
  if (first.length === block.entries.length) return undefined;
  const faster = FASTER.exec(text)?.[1];
  const speed = faster ? block.fields.speed?.replace(/^\d+/, faster) : block.fields.speed;
  return [
    { ...block, entries: first.map((entry) => (entry === change ? withoutLists(entry, block) : entry)) },
    { ...block, entries: second, fields: { ...block.fields, speed } },
  ];
}

/** A sentence that says more than which powers and what speed a form has stays, to be read or listed. */
function withoutLists(change: Entry, { entries }: Block): Entry {
  const names = entries.map(({ name }) => name.toLowerCase()).sort((one, other) => other.length - one.length);
  const saysMore = (sentence: string): boolean =>
    names
      .reduce((words, name) => words.replaceAll(name, ''), sentence.toLowerCase())
      .replace(FASTER, '')
      .replace(BESIDE_NAMES, '') !== '';
  return { ...change, text: `${sentencesIn(change.text).filter(saysMore).join('. ')}.` };
}
