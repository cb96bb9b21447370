import { readAttack } from '../attacks/attack.js';
import { readAlternatives, readChoices, readLedAttack, readTwoChoices } from '../attacks/choices.js';
import { readRepeated, readSequel } from '../attacks/sequels.js';
import { sentencesIn } from '../clauses/effects.js';
import { type Kit, type Outcome, played, spentTag, unplayed } from '../kit.js';
import { harmless, isHarmlessSentence, isIdlePower } from '../text/harmless.js';
import type { Power } from '../text/power.js';
import { mendedPower } from '../text/rewordings.js';
import { brief, gapped } from '../text/wording.js';
import { isForm } from './boons.js';
import { readRevival } from './revival.js';
import { readStance } from './stance.js';
import { readStanding } from './standing.js';
import { readBurrowing, readState } from './states.js';
import { readUnrolled } from './unrolled.js';

const RIDER_STRIKES = gapped(
  /^when @ (?:(tramples)|uses flyby attack), (?:the|its) rider (?:can|may) ~ attack (?:in place|instead) of ~ (?:attacks?|own)\.?$/,
);
const OF_THE_RIDER = /^(?:(?:@'s|its|the) rider|an? [\w ]+ riding) [^.]*\.?$/;

/** Any power or trait but an aura. */
export function readAbility(printed: Power, kit: Kit): Outcome {
  const power = mendedPower(printed, kit);
  const whole = power.sections.map(({ text }) => text).join(' ');
  if (isIdlePower(whole)) return unplayed(harmless(''));
  // A mount's power holds only with a rider, as one that is about the rider does anyway.
  if (/\bmount\b/.test(power.keywords) && !OF_THE_RIDER.test(whole)) return readForRider(whole, kit);
  const sentences = power.sections.flatMap(({ text }) => sentencesIn(text));
  if (sentences.length > 0 && sentences.every(isHarmlessSentence) && !/^(?:also )?see /.test(sentences[0]))
    return unplayed(harmless(''));
  const isStance = /\bstance\b/.test(power.keywords) && !isForm(whole);
  const outcome = kit.attempt(() => readBurrowing(power, kit) ?? (isStance ? readStance : readPlain)(power, kit));
  if (!outcome.isPlayed) return outcome;
  // The power that recharges it is played, or listed, by itself.
  const isTold = Object.values(kit.traits).some((one) => one.unless_self_tagged?.includes(spentTag(power.name)));
  return played([
    ...outcome.left,
    ...power.left.filter((words) => !isTold || words !== 'recharges special').map(brief),
  ]);
}

/** The one that is played lets its rider strike in its place. */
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
    readRevival(power, kit) ??
    readStanding(power, kit) ??
    readChoices(power, kit) ??
    readTwoChoices(power, kit) ??
    readRepeated(power, kit) ??
    readSequel(power, kit) ??
    readAlternatives(power, kit) ??
    readLedAttack(power, kit) ??
    readAttack(power, kit) ??
    readUnrolled(power, kit)
  );
}
