import type { Draft, Gap } from '../draft.js';
import { energyIn } from '../text/phrases.js';
import { AMOUNT, diceOf } from '../text/text.js';

/** More than any caster's roll. */
const UNBEATABLE_RESISTANCE = 100;
const SLOWING = new RegExp(`deals ([a-z ]+) damage slows [^.]* for (${AMOUNT}) rounds`);
const MENDING = /deals ([a-z ]+) damage [^.]*heals 1 point/;
const NAMED_SPELLS = /(?<=\bAn? )(?![a-z ]*immune)[a-z ]+(?= spell )|(?<=except )[a-z ]+(?=\.)/g;

const energiesIn = (words: string): string[] => words.split(/ or | and /).flatMap((word) => energyIn(word) ?? []);

/** A golem's immunity, with the energies that slow or mend it. */
export function addMagicImmunity(draft: Draft): Gap {
  const text = draft.describe('immunity to magic');
  const [, slowing = '', rounds] = SLOWING.exec(text) ?? [];
  const [slowed, mended] = [slowing, MENDING.exec(text)?.[1] ?? ''].map(energiesIn);
  if (slowed.length > 0)
    draft.take('slowed_by_energy', 'traits', { if_type: slowed, effects: { with: { rounds: diceOf(rounds) } } });
  if (mended.length > 0) draft.take('mended_by_energy', 'traits', { if_type: mended });
  const named = (text.match(NAMED_SPELLS) ?? []).flatMap((names) => names.split(' and '));
  const feelsMissiles = /except[a-z ]* magic missile/.test(text);
  const felt = [...slowed, ...mended, ...(feelsMissiles ? ['force'] : [])];
  if (felt.length > 0) draft.take('golem_immunity', 'traits', { unless_type: felt });
  else draft.keys.spell_resistance = UNBEATABLE_RESISTANCE;
  if (text === '') return 'its exceptions; it resists every spell';
  const spells = named.filter((name) => !(feelsMissiles && name === 'magic missile'));
  return spells.length === 0 ? null : `what is special about ${spells.join(', ')}`;
}
