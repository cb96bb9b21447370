import type { Data } from '../../../scenario/data.js';
import { afflictionIn, isMechanical, type Save, saveIn, sentencesOf, together, UNTIL_ATTACKED } from './phrases.js';
import { AMOUNT, diceOf, numberIn } from './text.js';

/** A save, and what comes of failing it. */
export interface Threat {
  readonly save: Save;
  readonly effects: readonly Data[];
  /** The other sentences that have rules in them, and its own if that has more than was understood. */
  readonly unread: readonly string[];
}

export const FINER_DETAILS = 'details beyond its save and main effect';

const ON_FAILING = /^Those (?:within \d+ feet )?who fail(?: their saves)? (.*)/;
/** It is taken to get clear at once. */
const WHILE_NEAR = /for as long as it remains within the affected area and/;
const OF_FEAR = /paralyzed with fear|immunity to fear effects are not affected/;
/** What a charm's target adds to its save while it is being attacked. */
const THREATENED = 5;
const QUALIFIED = /\b(unless|as long as(?! the \w+ing)|until(?! \d)|except|if|HD|and (?!damage))\b/;

/** "... must succeed on a DC 12 Fortitude save or be ...", or "Turn to stone, 30 feet, Fortitude DC 15 negates". */
export function threatIn(text: string): Threat | undefined {
  const sentences = sentencesOf(text);
  const at = sentences.findIndex((sentence) => saveIn(sentence) !== undefined);
  const save = saveIn(sentences[at] ?? '');
  if (!save) return undefined;
  const stated = /(?:\bsave|\bthrow|DC \d+\)?)(?: each round[\w' ]*?)? or (.*)/.exec(sentences[at])?.[1];
  const failing = stated === undefined ? sentences.find((sentence) => ON_FAILING.test(sentence)) : undefined;
  const outcome = stated ?? ON_FAILING.exec(failing ?? '')?.[1] ?? (/negates/.test(sentences[at]) ? sentences[at] : '');
  const effects = afflictionIn(outcome);
  if (effects.length === 0) return gnawingIn(sentences.slice(at + 1), save);
  const unread = QUALIFIED.test(outcome.replace(WHILE_NEAR, '').replace(UNTIL_ATTACKED, '')) ? [sentences[at]] : [];
  for (const sentence of sentences.slice(at + 1).filter((one) => one !== failing)) {
    const further = furtherIn(sentence, effects[0]);
    effects.push(...further);
    if (further.length === 0 && isMechanical(sentence)) unread.push(sentence);
  }
  if (/charm (person|monster)/.test(outcome)) {
    const eased = { ...save, dc: save.dc - THREATENED };
    return { save: eased, effects: [{ condition: 'charmed', ends_on: eased }], unread };
  }
  // A moment's cowering goes first, so that the fearless are spared it all.
  return {
    save,
    effects: OF_FEAR.test(text) ? [{ condition: 'cowering', rounds: 1, with: effects }] : effects,
    unread,
  };
}

/** Damage in each round, until the same save is made. */
function gnawingIn([harm = '', relief = '', ...rest]: readonly string[], save: Save): Threat | undefined {
  const damage = new RegExp(`(${AMOUNT}) points of damage (?:per|each) round`).exec(harm)?.[1];
  if (!damage || !/another \w+ save each/.test(relief)) return undefined;
  return { save, effects: [{ ongoing: diceOf(damage), ends_on: save }], unread: rest.filter(isMechanical) };
}

/** What a later sentence adds, for those who have failed. */
function furtherIn(sentence: string, first: Data): Data[] {
  const second = /^In addition/.test(sentence) ? threatIn(sentence) : undefined;
  if (second) return together(second.effects, { save: second.save });
  const rounds = new RegExp(`damage continues for another (${AMOUNT}) rounds`).exec(sentence)?.[1];
  if (rounds && first.damage)
    return together([{ ongoing: first.damage, rounds: diceOf(rounds) }], { type: first.type });
  const feet = numberIn(sentence, /within (\d+) feet/);
  return together(afflictionIn(ON_FAILING.exec(sentence)?.[1] ?? ''), { within: feet && `${feet} ft` });
}
