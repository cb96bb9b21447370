import { HARMLESS } from '../../../scenario/unplayed.js';
import { brief, GAP } from './wording.js';

// Only what happens after a fight or outside one. Anything that is not named here is taken to matter.

const DISEASE = '[\\w@ ]{0,30}?(?:fever|plague|rot|sickness|pox|disease|affliction|lycanthropy)';

/** Clauses. A disease takes hold once the fight is over, and deafness bears only on Perception. */
export const HARMLESS_CLAUSE = `(?:(?:is|are) )?(?:deafened|exposed to ${DISEASE})|contracts ${DISEASE}(?: \\(see below\\))?|ages (?:one|\\d+(?:d\\d+)?) years?`;

const SENTENCE = new RegExp(
  `^(?:${[
    'the ag(?:e)?ing wears off [\\w ]+',
    'if [\\w ]+, (?:it|they) (?:turns? into|rises? as|becomes?) (?:@|an? [\\w ]+) after (?:its|their) next (?:long|extended) rest',
    "@ (?:can )?alters? (?:its|their|his|her) physical form to (?:appear as|take on the appearance of) [\\w ,'-]+(?: \\(see [^()]*\\))?",
    '@ can assume the (?:shape|form) of [\\w ,-]+',
    // Nothing makes it take that form.
    '(?:it|@) loses its [\\w ]+ attack in \\w+ form',
    // Water on a map is swum at the surface, or else has none.
    '[\\w@ ]+ (?:floor|bottom) of a body of water, it can [\\w ]*float to the surface',
    '@ can communicate telepathically[\\w ]*',
    // Nobody runs, hides or bluffs.
    'when @ runs, (?:it|they) gains? a \\+\\d+ bonus to [\\w ]+',
    'enemies in (?:the )?aura cannot use stealth(?: to hide(?: from [\\w@]+)?)?(?:; @ gains a \\+\\d+ bonus to insight checks[\\w ]*)?',
    '@ gains a \\+\\d+ bonus to (?:(?:bluff|diplomacy|insight|intimidate)(?:,? and |, )?)+ (?:skill )?checks',
    // Nobody sneaks up, and no fire on a map is a mundane one.
    `@ (?:is(?: \\w+)? aware of|senses) (?:all|any) creatures?${GAP} its (?:\\w+ )?\\w+`,
    `it (?:does not|cannot) (?:know|tell)${GAP} (?:location|where)${GAP}, (?:but|only)${GAP} (?:presence|there)`,
    '(?:all|any) non-?magical fires(?: in the burst)? are extinguished',
    'an? [\\w ]+ created in this way only gives \\d+ xp(?: total)?(?: for being defeated)?',
    // No map has cracks.
    `@ can${GAP} (?:squeeze|seep|slip) through an? [\\w-]+ (?:crack|gap)`,
    '(?:cracks|gaps|openings) [\\w ]*(?:do not|never) slow @(?: at all)?',
    '(?:also )?see [\\w ]+(?:, (?:above|below))?',
  ].join('|')})$`,
);

const IDLE_POWERS = [
  // A change of form after which it can do just what it could before.
  /^[^.]*\bchanges form\b[^.]*\. it can use all (?:of )?(?:its )?powers in (?:either|any) form\.?$/,
  // These only take it away from a fight, and a monster stays until its side gives up.
  /^at the start of @'s next turn, [^.]*\b(?:travels|transported) to (?:another|the \w+) plane\b/,
  /^@ teleports to (?:anywhere within|the center of) [^.\d]*\bits (?:\w+ )?(?:home|lair|ward)\./,
  // No map has webs.
  /^if a creature touches @'s web\b/,
];

export function isIdlePower(text: string): boolean {
  return IDLE_POWERS.some((pattern) => pattern.test(text));
}

export function isHarmlessSentence(words: string): boolean {
  return SENTENCE.test(words);
}

/** Short words for something left out that could not change a fight. */
export function harmless(words: string): string {
  return `${brief(words)} ${HARMLESS}`.trim();
}
