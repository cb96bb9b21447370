import type { Kit } from './kit.js';
import type { Power } from './power.js';
import { DICE, FAR } from './wording.js';

// Long ways of saying what the reader knows in other words, and the gaps that a DM would fill.

/** The words, their plain form, and what is assumed in that. */
const REWORDINGS: readonly (readonly [RegExp, string, string?])[] = [
  [/\b(\w+) \1 damage\b/, '$1 damage'],
  [/ \(until disturbed or save ends[^()]*\)/, ' (save ends, or until it takes damage)'],
  [
    / until (?:roused|woken|awakened)\b/,
    ' (save ends, or until it takes damage)',
    'ends with a saving throw, in place of a friend who rouses the sleeper',
  ],
  [
    / until (?:it|they) (?:spends?|uses?|takes?) a minor action\b[^.]*/,
    " until the start of the target's next turn, and the target loses a minor action",
  ],
  [/the target's weapon is (?:ripped|knocked|torn) from its (?:grasp|hands?)[^.]*/, 'the target is disarmed'],
  [/\b(?:the )?target is lowered safely to the ground, and\b/, 'the target'],
  [/ \(maximum ongoing (\d\d) damage\)/, '', 'grows with no limit'],
  [
    /@ (?:may|can) move (up to its speed|\d+ squares) before or after making this attack/,
    '@ moves $1 before the attack',
  ],
  [/\ball allies in line of sight of @/, `all allies within ${FAR} squares`],
  [/^all allied creatures in the encounter\b/, `allies within ${FAR} squares`],
  [/\bif @ is killed, all allied creatures\b/, `when @ dies, all allies within ${FAR} squares`],
  [/\bwhen (?:it charges|they charge), (?:its|their) attack automatically hits/, '@ automatically hits on a charge'],
  [/\ball attacks @ makes score\b/, '@ scores'],
  [/^@ cannot be (knocked prone) or (subject to \w+ movement)/, '@ cannot be $1. @ cannot be $2'],
  [/ and (a \+\d+ bonus to bluff\b)/, '. @ gains $1'],
  [/(?<=when @ moves)(?: \(willingly or unwillingly\))?, at the end of the move /, ', '],
  [/(?<=@ shifts [^.]*) in a straight line(?=\. @ makes)/, '', 'need not go in a straight line'],
  [/ @ can only attack each target once\.?$/, ''],
  [
    /(?<=becomes an? [\w-]+ zone)(?=\. )/,
    ' until the end of the encounter',
    'gives its zone no duration, so it lasts until the next is laid',
  ],
  [
    /^choose two enemies\. make a basic attack against each one/,
    '@ makes two basic attacks, each against a different target',
  ],
  [
    /(?<= attacks)( as a standard action)?\. each attack must be against a different target/,
    ', each against a different target$1',
  ],
  [
    /(?:^|(?<=: ))(?:@ )?(fly|flies|moves|shifts) ((?:up to )?(?:its speed|@'s speed|\d+ squares))(?:, with phasing)?\. (?:@ )?makes? (an? [\w ]+ attack) against (?:all creatures moved through|each enemy (?:in reach|(?:@|it) moves? adjacent to) during [\w@' ]+)/,
    '@ $1 $2 and makes $3 against each enemy it passes',
  ],
];

/** What a block leaves the DM to choose. */
export const CHOSEN_TYPE = 'fire';

export function mendedPower(power: Power, kit: Kit): Power {
  const sections = power.sections.map(({ label, text }) => {
    let words = text;
    for (const [pattern, plain, assumed] of REWORDINGS) {
      if (assumed && pattern.test(words)) kit.assumed.add(assumed);
      words = words.replace(pattern, plain);
    }
    if (words.includes('[energy]')) kit.assumed.add(`leaves its type of damage to the DM, so it has ${CHOSEN_TYPE}`);
    return { label, text: words.replaceAll('[energy]', CHOSEN_TYPE) };
  });
  return withTrigger(withRoll({ ...power, sections }, kit), kit);
}

/** A blow that has a secondary attack, but no roll of its own, has that of the basic attack. */
function withRoll(power: Power, kit: Kit): Power {
  const [first, second, ...rest] = power.sections;
  const { bonus, vs = 'ac' } = kit.attacks[kit.attackNamed('basic') ?? ''] ?? {};
  const [, range, damage] = new RegExp(`^((?:reach \\d+; )?)(${DICE} damage\\.?)$`).exec(first?.text ?? '') ?? [];
  if (damage === undefined || bonus === undefined || bonus < 0 || second?.label !== 'secondary attack') return power;
  kit.assumed.add('gives no attack roll, so it has that of the basic attack');
  return { ...power, sections: [{ ...first, text: `${range}+${bonus} vs ${vs}; ${damage}` }, second, ...rest] };
}

/** "Bloodied 49; see also shadow burst" says what sets off a reaction that names no trigger. */
function withTrigger(power: Power, kit: Kit): Power {
  const isNamed =
    kit.body.whenBloodied.endsWith(`see also ${power.name.toLowerCase()}`) && power.use.use === 'encounter';
  const hasOwn =
    power.terms.length > 0 ||
    power.sections.some(({ label, text }) => label === 'trigger' || /\b(?:when|if|bloodied)\b/.test(text));
  if (power.action !== 'reaction' || !isNamed || hasOwn) return power;
  kit.assumed.add('gives no trigger, so it comes when it is first bloodied');
  return { ...power, terms: ['when first bloodied'] };
}
