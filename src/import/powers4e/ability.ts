import { hasRoll, readAttack } from './attack.js';
import { HEDGE, sentencesIn } from './effects.js';
import { readAlternatives, readChoices, readLedAttack } from './forms.js';
import { harmless, isHarmlessSentence } from './harmless.js';
import { isUnlimited, type Kit, type Outcome, played, unplayed } from './kit.js';
import { isOnItsTurn, type Power, useOf } from './power.js';
import { stanceWhileWorking } from './suspension.js';
import { termsOf } from './terms.js';
import { readTrait } from './traits.js';
import { readUnrolled } from './unrolled.js';
import { brief } from './wording.js';

const AS_AN_ACTION = /^@ can (.+) as a (minor|move) action\.?$/;
const IN_STANCE = /^while in this stance, | while in this stance(?=\.|$)/g;
const HALVES =
  /^@ can halve the damage it takes from (?:one |an )?attack as an immediate (?:counter|interrupt)\. it then leaves this stance\.?$/;

/** Any power or trait but an aura. */
export function readAbility(power: Power, kit: Kit): Outcome {
  // A mount's power holds only with a rider.
  if (/\bmount\b/.test(power.keywords)) return unplayed();
  const sentences = power.sections.flatMap(({ text }) => sentencesIn(text));
  if (sentences.length > 0 && sentences.every(isHarmlessSentence) && !/^(?:also )?see /.test(sentences[0]))
    return unplayed(harmless(''));
  const outcome = kit.attempt(() =>
    /\bstance\b/.test(power.keywords) ? readStance(power, kit) : readPlain(power, kit),
  );
  return outcome.isPlayed ? played([...outcome.left, ...power.left.map(brief)]) : outcome;
}

function readPlain(power: Power, kit: Kit): Outcome {
  return (
    readStanding(power, kit) ??
    readChoices(power, kit) ??
    readAlternatives(power, kit) ??
    readLedAttack(power, kit) ??
    readAttack(power, kit) ??
    readUnrolled(power, kit)
  );
}

/** A trait, sentence by sentence. Tried first, as "if it is bloodied" is a state here and an event elsewhere. */
function readStanding(power: Power, kit: Kit): Outcome | undefined {
  const { name, action, use, sections } = power;
  const { guard, trigger, unknown } = termsOf(power);
  if (action !== undefined || Object.keys(use).length + unknown.length > 0 || trigger || sections.length !== 1)
    return undefined;
  const { text } = sections[0];
  const [, deed, cost] = AS_AN_ACTION.exec(text) ?? [];
  if (cost === 'minor' || cost === 'move')
    return readUnrolled({ ...power, action: cost, sections: [{ label: '', text: `@ can ${deed}` }] }, kit);
  const readSentence = (sentence: string, index: number): Outcome => {
    const standing = readTrait(name, sentence, guard, kit);
    // A later "if" may go on from the sentence before it.
    if (standing.isPlayed || !/^(?:at the (?:start|end)|when|whenever) /.test(sentence) || index === 0) return standing;
    return kit.attempt(() => readUnrolled({ ...power, sections: [{ label: '', text: sentence }] }, kit));
  };
  const outcome = kit.attempt(() => {
    const left: string[] = [];
    const known = Object.keys(kit.traits);
    for (const [index, sentence] of sentencesIn(text).entries()) {
      const own = Object.keys(kit.traits).filter((key) => !known.includes(key));
      const stance = own.length > 0 ? stanceWhileWorking(name, sentence, kit) : undefined;
      if (stance) for (const key of own) kit.traits[key].in_stance = stance;
      const one = stance ? played() : readSentence(sentence, index);
      // A later sentence that is not understood may limit the first.
      if (!one.isPlayed && (index === 0 || HEDGE.test(sentence) || /\b(?:until|loses)\b/.test(sentence)))
        return unplayed();
      left.push(...(one.isPlayed ? one.left : [brief(sentence)]));
    }
    return text === '' ? unplayed() : played(left);
  });
  return outcome.isPlayed ? outcome : undefined;
}

/** A stance in which a trait holds, or in which it answers something. One that costs no use is taken up again each turn. */
function readStance(power: Power, kit: Kit): Outcome {
  const isTaken = Object.values(kit.traits).some(({ effects }) => effects?.some(({ stance }) => stance));
  if (!isOnItsTurn(power.action) || isTaken) return unplayed();
  const known = Object.keys(kit.traits);
  const others = (): number => kit.immune.length + Object.keys({ ...kit.auras, ...kit.powers }).length;
  const before = others();
  const sections = power.sections.map(({ label, text }) => ({ label, text: text.replace(IN_STANCE, '') }));
  const inner: Power = { ...power, action: undefined, use: {}, rechargesWhenBloodied: false, sections };
  let outcome: Outcome | undefined;
  if (hasRoll(power)) outcome = readAttack({ ...inner, action: 'triggered' }, kit);
  else if (isUnlimited(power.use) && sections.length === 1 && HALVES.test(sections[0].text)) {
    const text = 'when @ is hit: @ takes half damage';
    outcome = readUnrolled({ ...inner, action: 'interrupt', sections: [{ label: '', text }] }, kit);
  } else {
    const trait = readStanding(inner, kit) ?? readUnrolled(inner, kit);
    // What is not understood in a stance is often its price.
    outcome = trait.left.length === 0 ? trait : undefined;
  }
  const traits = Object.entries(kit.traits).filter(([key]) => !known.includes(key));
  // The stance is over before its next turn starts.
  const isLate = isUnlimited(power.use) && traits.some(([, { when }]) => when === 'turn_start');
  if (!outcome?.isPlayed || traits.length === 0 || others() > before || isLate) return unplayed();
  const stance = kit.freeKey(power.name, 'stance');
  for (const [, trait] of traits) trait.in_stance = stance;
  const until = isUnlimited(power.use) ? 'start_of_next_turn' : 'encounter';
  kit.powers[stance] = { ...useOf(power), effects: [{ stance, until }] };
  return played([...outcome.left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}
