import { KEYWORDS } from '../../../engine/rulebook/types.js';
import type { Draft, Reading } from '../draft.js';
import { numberIn, wordsOf } from '../text/text.js';

// Bonuses to saves against one kind of thing.

function keywordIn(words: string): string | undefined {
  const last = wordsOf(words).at(-1)?.replace(/s$/, '');
  return KEYWORDS.find((keyword) => keyword.replace(/s$/, '') === last);
}

/** "Fort +6 (+10 against poison)". */
export function addSaveAsides(draft: Draft): void {
  const asides = /(?:(Fort|Ref|Will)\w* ([+-]\d+)\W*?)?\(([^()]+)\)/g;
  for (const [, save, usual, aside] of (draft.column.fields.saves ?? '').matchAll(asides)) {
    const total = numberIn(aside, /^([+-]\d+) (?:against|vs\.?) \w+$/);
    const against = keywordIn(aside);
    if (!save || total === undefined || !against) draft.unmodelled.add(`a save of ${aside}`);
    else draft.traits.set(`${save} against ${against}`, { [save.toLowerCase()]: total - Number(usual), against });
  }
}

/** "Resistance to Charm: It has a +2 racial bonus on saves against all charm effects." */
export const addSaveBonus: Reading = (draft, text, { name }) => {
  const saves = numberIn(text, /\+(\d+) (?:\w+ )?bonus on (?:all )?sav/);
  const against = keywordIn(name);
  if (!saves || !against || /DC \d/.test(text)) return undefined;
  draft.traits.set(name, { saves, against });
  return null;
};
