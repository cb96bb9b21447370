import type { Kit } from '../kit.js';
import { type Power, withText } from './power.js';
import { DICE, FAR, gapped } from './wording.js';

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
  [/the target's weapon is (?:ripped|knocked|torn|wrenched) (?:from|out of|away)\b[^.]*/, 'the target is disarmed'],
  [gapped(/\b(?:the )?target (?:is lowered|sinks|floats|drifts) ~ (?:ground|floor),? and\b/), 'the target'],
  [/ \(maximum ongoing (\d\d) damage\)/, '', 'grows with no limit'],
  [
    gapped(/@ (?:may|can) move (up to its speed|\d+ squares)(?: either)? before or after ~ attack(?:ing|s)?\b/),
    '@ moves $1 before the attack',
  ],
  [/\ball allies in line of sight of @/, `all allies within ${FAR} squares`],
  [/^(?:all )?(?:allies|allied creatures) in the (?:encounter|fight|battle)\b/, `allies within ${FAR} squares`],
  [
    /\b(?:if|when) @ is (?:killed|slain), (?:all )?(?:allies|allied creatures)\b(?! within| adjacent| in )/,
    `when @ dies, all allies within ${FAR} squares`,
  ],
  [gapped(/\b(?:when|if) (?:it|they|@) charges?, ~ (?:automatically|always) hits/), '@ automatically hits on a charge'],
  [/\ball attacks @ makes score\b/, '@ scores'],
  [/^@ cannot be (knocked prone) or (subject to \w+ movement)/, '@ cannot be $1. @ cannot be $2'],
  [/ and (a \+\d+ bonus to bluff\b)/, '. @ gains $1'],
  [gapped(/(?<=when @ moves)(?: \([a-z ]*willing[a-z ]*\))?, (?:at the end of ~ move(?:ment)?|afterwards?),? /), ', '],
  [/(?<=@ shifts [^.]*) in a straight line(?=\. @ makes)/, '', 'need not go in a straight line'],
  [gapped(/ @ ~ (?:each|any|no) (?:target|enemy|creature) (?:only |more than )?once\.?$/), ''],
  [
    /(?<=becomes an? [\w-]+ zone)(?=\. )/,
    ' until the end of the encounter',
    'gives its zone no duration, so it lasts until the next is laid',
  ],
  [
    gapped(
      /^(?:choose|pick) two (?:enemies|targets|creatures)(?:\.|,? and) ~ basic attack (?:against|on) (?:each|both)(?: one| of them)?/,
    ),
    '@ makes two basic attacks, each against a different target',
  ],
  [
    gapped(/(?<= attacks)( as a standard action)?\. each ~ different (?:target|enemy|creature)/),
    ', each against a different target$1',
  ],
  [
    gapped(
      /(?:^|(?<=: ))(?:@ )?(fly|flies|moves|shifts) ((?:up to )?(?:its speed|@'s speed|\d+ squares))(?:, with phasing)?\. (?:@ )?makes? (an? [\w ]+ attack) against (?:all|each|every) (?:creatures?|enemy|enemies) ~ (?:through|(?:reach|adjacent to) during [\w@' ]+)/,
    ),
    '@ $1 $2 and makes $3 against each enemy it passes',
  ],

  // Sentences that go on from the one before.
  [/(?<=zone of difficult terrain[^.]*)\. (?:this|the zone|it) lasts(?= until)/, ''],
  [/(?<=passive \w+)\. (?:on a success(?:ful check)?|if (?:it|the check) succeeds), /, ', and on a success, '],
  [/(?<=(?:places|positions) with [\w ]+)\. (?=@ becomes|the attack (?:hits|targets))/, ' and '],
  [
    gapped(
      /(?<=@ (?:jumps|leaps) \d+ squares[^.]*)(\..*)? (?:(?<=\. )movement ~|this movement|its jumping) (?:never provokes|does not provoke|doesn't provoke) opportunity attacks\.?$/,
    ),
    ' without provoking opportunity attacks$1',
  ],
  [/(?<=if [\w@ ]+ creatures[\w ]*, )they are all /, 'each grabbed creature is '],
  [/, (?:making it|so it is)(?: all but| nearly| almost)? impossible to surprise/, '. @ cannot be surprised'],

  // What the engine does in any case.
  [gapped(/\. the target (?:can|may) (?:then|still) ~ attack if ~ (?:able|can)(?: to(?: do so)?)?(?=\.|$)/), ''],
  [gapped(/\. ~ ally ~ 0 hit points ~,? ~ unconscious after ~ attack(?:ing|s)?\b/), ''],
  [gapped(/(?<=charge[^.]*)\.(?: if so,)? ~ this stance,? and ~ turn(?: ends)?(?=\.|$)/), ''],
  [gapped(/\. ~ area ~ attacks ~,? (?:although|though|but) ~ resistance ~(?=\.|$)/), ''],
  [/\. @ (?:acts on|shares|uses) its rider's initiative(?: count)?/, ''],
  [gapped(/\. @ (?:leaves|trails) a tether ~(?=\.|$)/), ''],

  // An ability as its trigger and its effect.
  [/^@ starts (?:an|each|the) encounter with /, 'at the start of the encounter, @ gains '],
  [/^while (?:@ is )?bloodied, (?=(?:it|@) loses its resist)/, 'when @ is first bloodied, '],
  [
    gapped(
      /^(?:keep track of|track|count|add up) ~ damage @ (?:does|deals)(?:, including ~)?\. (?:if|once|when) ~ (?:exceeds|passes) (\d+), (?:that [\w ]+?(?= is )|it|@)/,
    ),
    'when @ has dealt more than $1 damage, @',
  ],
  [gapped(/\bwater ~ same (?:body of water|pool|lake|river) as @/), 'the aura'],
  [
    gapped(/\b(?:creatures|those) taking (ongoing \w+ damage) (?:no longer|stop|cease) ~(?=\.|$)/),
    'each creature in the burst stops taking $1',
  ],
  [
    gapped(
      /\b(?:any|all) (?:ongoing|lasting) (?:powers|effects) ~ (\w+) (?:tag|keyword) ends?(?: immediately| at once)?/,
    ),
    '$1 zones in the burst end',
  ],
  [
    gapped(/(?:^(?:choose|pick) ~ enemy ~\. )?@ (?:moves|shifts) to any ~ square ~ to (?:that|an adjacent) enemy/),
    '@ shifts 2 squares',
  ],

  // Choices that it makes once and for all.
  [gapped(/,? or as a free action(?: (?:during|on) ~ turn)?(?=:)/), '', 'is used only as an answer'],
  [/^an adjacent creature(?= [^.]*\bheals )/, 'an adjacent ally', 'is for its allies'],
  [
    /^(?:@ )?moves? each grabbed creature to an? (?:unoccupied )?(?:space|square) within (?:its )?reach/,
    'each grabbed creature is pulled adjacent to @',
    'draws its victims in',
  ],
  [
    gapped(/^ranged [\d/]+ \([^()]*\bcover\); (@ ignores cover) ~ (?:that|this) (?:source|square)/),
    '$1',
    'makes up for ordinary cover from any source',
  ],
  [
    gapped(
      /@ (?:announces|names|declares) ~ (?:must not|may not|cannot) (?:do|take)\. an? \w+ ~ (\(save ends\))\. if the target (?:does (?:that|so|it)|disobeys) ~,/,
    ),
    'the target is placed under ban $1. if a creature under ban attacks @,',
    'forbids the target to attack it',
  ],
  [
    gapped(/(?<=truesight), except ~ holds? (?:its|their) breath[\w@ ]*(?:\. [a-z ]*\b(?:nose|mouth)\b[\w ,]+)?/),
    '',
    'is truesight, since no hero thinks to hold its breath',
  ],
  [
    gapped(
      /^(?:as long as|so long as) @ (?:holds|carries) an? \w+, (?:it|they)( [^.]+)(?:\. @ is blind ~ (?:without|not holding) ~(?=\.|$))?/,
    ),
    '@$1',
    'always holds',
  ],
];

/** What a block leaves the DM to choose. */
export const CHOSEN_TYPE = 'fire';

export function mendedText(text: string, kit: Kit): string {
  let words = text;
  for (const [pattern, plain, assumed] of REWORDINGS) {
    if (assumed && pattern.test(words)) kit.assumed.add(assumed);
    words = words.replace(pattern, plain);
  }
  if (words.includes('[energy]')) kit.assumed.add(`leaves its type of damage to the DM, so it has ${CHOSEN_TYPE}`);
  return words.replaceAll('[energy]', CHOSEN_TYPE);
}

export function mendedPower(power: Power, kit: Kit): Power {
  const sections = power.sections.map(({ label, text }) => ({ label, text: mendedText(text, kit) }));
  return withLikelyTrigger(withTrigger(withRoll({ ...power, sections }, kit), kit), kit);
}

/** All that an interrupt says, the same with the trigger that a DM would give it, and a note of that. */
const UNTRIGGERED: readonly (readonly [RegExp, string, string])[] = [
  [
    /^(?:@ )?shifts? ([2-9]|\d\d)(?: squares)?\.?$/,
    'when @ is hit by a melee attack: the attack misses, and @ shifts $1 squares away',
    'takes it away from a melee attack that would hit',
  ],
  [/^@ takes a move action\.?$/, 'when @ starts its turn; no enemy is in reach: $&', 'is used to close with an enemy'],
];

function withLikelyTrigger(power: Power, kit: Kit): Power {
  if (power.action !== 'interrupt' || power.terms.length > 0 || power.sections.length !== 1) return power;
  const { text } = power.sections[0];
  const [pattern, plain = '', note] = UNTRIGGERED.find(([words]) => words.test(text)) ?? [];
  if (!pattern) return power;
  kit.assumed.add(`gives no trigger, so it ${note}`);
  return { ...withText(power, text.replace(pattern, plain)), action: 'reaction' };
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
