import { hasRoll, readAttack } from './attack.js';
import { HEDGE, sentencesIn } from './effects.js';
import { readAlternatives, readChoices, readLedAttack } from './forms.js';
import { isGuarded } from './guards.js';
import { harmless, isHarmlessSentence, isIdlePower } from './harmless.js';
import { isUnlimited, type Kit, type Outcome, played, unplayed } from './kit.js';
import { isOnItsTurn, type Power, useOf } from './power.js';
import { mendedPower } from './rewordings.js';
import { readState } from './states.js';
import { stanceWhileWorking } from './suspension.js';
import { termsOf } from './terms.js';
import { readTrait } from './traits.js';
import { readStanceTrick, readTrick } from './tricks/tricks.js';
import { readUnrolled } from './unrolled.js';
import { brief } from './wording.js';
import type { Guard, Trait } from './written.js';
import { type Effect, trimmed } from './written.js';

const AS_AN_ACTION = /^@ can (.+) as a (minor|move) action\.?$/;
const RIDER_STRIKES =
  /^when @ (?:(tramples)|uses flyby attack), (?:the|its) rider can make a basic melee attack in place of (?:one of )?@'s basic melee attacks?\.?$/;
const NO_OPPORTUNITIES = /(?:^|(?<=\.) )(?:@|it) cannot make opportunity attacks\.?(?= |$)/;
const AS_IT_STARTS =
  /^(?:if @ starts its turn in this stance(?:, and it is wielding an? \w+)?|at the start of @'s next turn),/;
const STARTS_LAST = /^(.+) (at the start of) each of @'s turns(?=\.|$)/;
const IN_STANCE = /(?<=^|\. )while in this stance, | while in this stance(?=\.|$)/g;
const AS_A_STANDARD = /^(@ can make [^.]+) as a standard action\.?$/;
const ON_THE_MOVE =
  /^@ (?:may|can) make (an? [\w ]+ attack) against each enemy it moves adjacent to during its movement\.?$/;
const HALVES =
  /^@ can halve the damage it takes from (?:one |an )?attack as an immediate (?:counter|interrupt)\. it then leaves this stance\.?$/;

/** Any power or trait but an aura. */
export function readAbility(printed: Power, kit: Kit): Outcome {
  const power = mendedPower(printed, kit);
  const whole = power.sections.map(({ text }) => text).join(' ');
  const isStance = /\bstance\b/.test(power.keywords);
  if (isIdlePower(whole)) return unplayed(harmless(''));
  const trick = isStance ? readStanceTrick(power, kit) : readTrick(power, kit);
  const isTold = kit.body.spentUntilTold.includes(power.name.toLowerCase());
  if (trick) return played([...trick.left, ...(isTold ? [] : power.left.map(brief))]);
  if (/\bmount\b/.test(power.keywords)) return readForRider(whole, kit);
  const sentences = power.sections.flatMap(({ text }) => sentencesIn(text));
  if (sentences.length > 0 && sentences.every(isHarmlessSentence) && !/^(?:also )?see /.test(sentences[0]))
    return unplayed(harmless(''));
  const outcome = kit.attempt(() => (isStance ? readStance(power, kit) : readPlain(power, kit)));
  return outcome.isPlayed ? played([...outcome.left, ...power.left.map(brief)]) : outcome;
}

/** A mount's power holds only with a rider, and the one that is played lets that one strike in its place. */
function readForRider(text: string, kit: Kit): Outcome {
  const passing = Object.values(kit.attacks).flatMap(({ move }) => move?.attack ?? []);
  const [, tramples] = RIDER_STRIKES.exec(text) ?? [];
  const kinds = new Set([...passing, ...(kit.flyby ? ['in_passing'] : [])]);
  if (!RIDER_STRIKES.test(text) || [...kinds].join() !== (tramples ? 'trampling' : 'in_passing')) return unplayed();
  kit.feats.push('rider_strikes');
  return played();
}

function readPlain(power: Power, kit: Kit): Outcome {
  return (
    readState(power, kit) ??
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

/** A stance in which a trait holds, or in which it answers something. One that costs no use is taken up again each turn. */
function readStance(power: Power, kit: Kit): Outcome {
  // Only those that are taken up anew in each turn can take turns.
  const isPassing = isUnlimited(power.use) && power.action === 'minor';
  if (!isOnItsTurn(power.action) || (isPassing ? kit.hasLastingStance : kit.hasStance)) return unplayed();
  const attacks = Object.keys(kit.attacks);
  const known = Object.keys(kit.traits);
  const others = (): number =>
    kit.immune.length + kit.feats.length + kit.conditions.length + Object.keys({ ...kit.auras, ...kit.powers }).length;
  const before = others();
  const plain = power.sections.map(({ label, text }) => ({ label, text: text.replace(IN_STANCE, '') }));
  const price: Effect[] = plain.some(({ text }) => NO_OPPORTUNITIES.test(text))
    ? [{ condition: 'no_opportunities' }]
    : [];
  const sections = plain.map(({ label, text }) => ({
    label,
    text: text
      .replace(NO_OPPORTUNITIES, '')
      .trim()
      .replace(AS_IT_STARTS, 'when @ starts its turn,')
      .replace(STARTS_LAST, 'when @ starts its turn, $1'),
  }));
  const inner: Power = { ...power, action: undefined, use: {}, rechargesWhenBloodied: false, sections };
  const [, routine] = AS_A_STANDARD.exec(sections[0]?.text ?? '') ?? [];
  const [, sweep] = ON_THE_MOVE.exec(sections[0]?.text ?? '') ?? [];
  let outcome: Outcome | undefined;
  if (routine ?? sweep) {
    const text =
      routine ??
      `@ ${kit.body.fly > 0 ? 'flies' : 'moves'} up to its speed and makes ${sweep} against each enemy it passes`;
    outcome = readUnrolled({ ...inner, action: routine ? 'standard' : 'move', sections: [{ label: '', text }] }, kit);
  } else if (hasRoll(power)) outcome = readAttack({ ...inner, action: 'triggered' }, kit);
  else if (isUnlimited(power.use) && sections.length === 1 && HALVES.test(sections[0].text)) {
    const text = 'when @ is hit: @ takes half damage';
    outcome = readUnrolled({ ...inner, action: 'interrupt', sections: [{ label: '', text }] }, kit);
  } else {
    const trait = readTrick(inner, kit) ?? readStanding(inner, kit) ?? readUnrolled(inner, kit);
    // What is not understood in a stance is often its price.
    outcome = trait.left.length === 0 ? trait : undefined;
  }
  const traits = Object.entries(kit.traits).filter(([key]) => !known.includes(key));
  // Such a stance is over as its next turn starts, so what it does then follows its end.
  const late = isUnlimited(power.use) ? traits.filter(([, { when }]) => when === 'turn_start') : [];
  const after = late.flatMap(([, { effects = [] }]) => effects);
  const isPlain = late.every(([, trait]) => !isGuarded(trait)) && after.every(({ attack }) => attack === undefined);
  const granted = Object.entries(kit.attacks).filter(
    ([key, { action }]) => !attacks.includes(key) && action !== 'follow_up',
  );
  if (!outcome?.isPlayed || traits.length + granted.length === 0 || others() > before || !isPlain) return unplayed();
  const stance = kit.freeKey(power.name, 'stance');
  for (const [, one] of [...traits, ...granted]) one.in_stance = stance;
  for (const [key] of late) delete kit.traits[key];
  const until = isUnlimited(power.use) ? 'start_of_next_turn' : 'encounter';
  kit.powers[stance] = {
    ...useOf(power),
    effects: [trimmed({ stance, until, with: price, after, ...whenItHelps(traits.map(([, trait]) => trait)) })],
  };
  if (isPassing) kit.stances.push(stance);
  return played([...outcome.left, ...(power.rechargesWhenBloodied ? ['its recharge'] : [])]);
}

/** A stance is not worth taking up where none of its traits could hold. */
function whenItHelps(traits: readonly Trait[]): Guard {
  if (traits.length > 0 && traits.every(({ when }) => when === 'bloodied')) return { unless: ['bloodied'] };
  return traits.length > 0 && traits.every((trait) => trait.if?.includes('flying')) ? { if: ['flying'] } : {};
}
