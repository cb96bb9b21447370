import { termsOf } from '../attacks/terms.js';
import { HEDGE, sentencesIn } from '../clauses/effects.js';
import { isGuarded } from '../clauses/guards.js';
import { type Kit, type Outcome, played, unplayed } from '../kit.js';
import { harmless, isHarmlessSentence } from '../text/harmless.js';
import { type Power, withText } from '../text/power.js';
import { brief } from '../text/wording.js';
import { readAura } from './aura.js';
import { stanceWhileWorking } from './suspension.js';
import { readTrait } from './traits.js';
import { readUnrolled } from './unrolled.js';

const AS_AN_ACTION = /^@ can (.+) as a (minor|move) action\.?$/;
const NEARBY = /^(allies|enemies) within (\d+) squares(?: of @)? (.+)$/;

/** A trait, sentence by sentence. Tried first, as "if it is bloodied" is a state here and an event elsewhere. */
export function readStanding(power: Power, kit: Kit): Outcome | undefined {
  const { name, action, use, sections } = power;
  const { guard, trigger, unknown } = termsOf(power);
  if (action !== undefined || Object.keys(use).length + unknown.length > 0 || trigger || sections.length !== 1)
    return undefined;
  const { text } = sections[0];
  const [, words, cost] = AS_AN_ACTION.exec(text) ?? [];
  if (cost === 'minor' || cost === 'move')
    return readUnrolled({ ...withText(power, `@ can ${words}`), action: cost }, kit);
  const readSentence = (sentence: string, index: number): Outcome => {
    const [, who, radius, rest] = (!isGuarded(guard) && NEARBY.exec(sentence)) || [];
    if (who) return readAura(name, Number(radius), `${who} in the aura ${rest}`, kit);
    const standing = readTrait(name, sentence, guard, kit);
    // A later "if" may go on from the sentence before it.
    if (standing.isPlayed || !/^(?:at the (?:start|end)|when|whenever) /.test(sentence) || index === 0) return standing;
    return kit.attempt(() => readUnrolled(withText(power, sentence), kit));
  };
  const outcome = kit.attempt(() => {
    const left: string[] = [];
    const known = Object.keys(kit.traits);
    for (const [index, sentence] of sentencesIn(text).entries()) {
      const own = Object.keys(kit.traits).filter((key) => !known.includes(key));
      const stance = own.length > 0 ? stanceWhileWorking(name, sentence, kit) : undefined;
      if (stance) for (const key of own) kit.traits[key].in_stance = stance;
      const one = stance
        ? played()
        : isHarmlessSentence(sentence)
          ? played([harmless(sentence)])
          : readSentence(sentence, index);
      // A later sentence that is not understood may limit the first.
      if (!one.isPlayed && (index === 0 || HEDGE.test(sentence) || /\b(?:until|loses)\b/.test(sentence)))
        return unplayed();
      left.push(...(one.isPlayed ? one.left : [brief(sentence)]));
    }
    return text === '' ? unplayed() : played(left);
  });
  return outcome.isPlayed ? outcome : undefined;
}
