import { DAMAGE_TYPES } from '../../../engine/rulebook/types.js';

// Powers are read in one plain wording: lower case, 4e's terms in place of Orcus's, and @ for the creature itself.

export const DICE = '\\d+(?:d\\d+(?:r\\d)?)?(?:[+-]\\d+(?:d\\d+)?)*';
const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
export const TYPES = `${TYPE}(?:(?:,? and |, )${TYPE})*`;
export const ANY_TYPES = `${TYPE}(?:(?:,? or |, )${TYPE})*`;
export const SQUARES = '(?:up to )?(\\d+)(?: squares?)?';
export const NO_HP = '0 hit points(?: or (?:below|lower|fewer|less))?';
/** The name of an attack or a creature. */
export const NAME = "([\\w' &-]+?)";

/** Up to eight words that add nothing. It stops short of a number or a new clause, which might. */
export const GAP = "(?: (?!(?:and|but|unless)\\b)[a-z@'-]+){0,8}?";

/** A pattern of the telling words alone, with " ~" wherever a `GAP` may come. */
export const gapped = ({ source }: RegExp): RegExp => new RegExp(source.replaceAll(' ~', GAP));

/** For what has no range but the fight itself. */
export const FAR = 40;
/** No grab is kept up from farther off. */
export const LONGEST_HOLD = 10;

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:vs\.?|versus) /g, 'vs '],
  [/(\d) ?([+-]) ?(?=\d)/g, '$1$2'],
  [/(^| )([+-]) (?=\d)/g, '$1$2'],
  [/\bstaggered\b/g, 'bloodied'],
  [
    /(^|[.,;] |\b(?:and|if) )target (?=(?:already )?(?:slowed|dazed|stunned|weakened|blinded|immobil))/g,
    '$1the target is ',
  ],
  [/\bre-roll/g, 'reroll'],
  [/(?<=\b(?:gains?|gets?|and) )(\+\d+) (?=(?:ac|fortitude|reflex|will)\b)/g, 'a $1 bonus to '],
  [/\bwould be hit\b/g, 'is hit'],
  [/\b(?:you|@) miss with an attack or fail a\b/g, '@ misses with an attack or when @ fails a'],
  [/(@ misses with an attack) or (fails a saving throw)/g, '$1 or when @ $2'],
  [
    /^@ can reroll an attack roll\. it must use the second roll, even if it(?:'s| is) lower/g,
    'when @ misses: @ rerolls the attack',
  ],
  [
    /, including by a critical hit| \(either by this attack, or already bloodied\)|, whether or not it is (?:refreshed|recharged)/g,
    '',
  ],
  [/(is (\w+) \(save ends\)), unless it is already \2/g, '$1'],
  [/(?<=marked )until @ (?:is reduced|drops) to 0 hit points(?: or below)?/g, 'until the end of the encounter'],
  [/(?<=marked )until @'s next turn/g, "until the start of @'s next turn"],
  [/\b(\w+) (and [^.]*)\. it remains \1 (until [^.]*)/g, '$1 $3 $2'],
  [/\battacks rolls\b/g, 'attack rolls'],
  [/\bthat end up adjacent\b/g, 'adjacent'],
  [/\bairborne\b/g, 'flying'],
  [/\b(?:he|she) (?=\w+s\b|can\b)/g, 'it '],
  [/\bthis creature\b/g, '@'],
  [
    /\b(?:a |an )?(?:additional |extra )?([+-]\d+) (?:to|on) (?=attack|damage|all defen|defen|ac\b|saving|speed)(?<=\b(?:gains?|gets?|has|takes?|and) [^.]{0,20})/g,
    'a $1 bonus to ',
  ],
  [/\bimmobil(?:e|ized)\b/g, 'immobilised'],
  [/\bgrappl(ed|ing)\b/g, 'grabb$1'],
  [/\bgrapple(s?)\b/g, 'grab$1'],
  [/\bshunted\b/g, 'slid'],
  [/\bshunt(s?)\b/g, 'slide$1'],
  [/\bpersistent\b/g, 'ongoing'],
  [/\b(\d+) ongoing\b/g, 'ongoing $1'],
  [/\bnear (?:arc|blast)\b/g, 'close blast'],
  [/\bnear burst\b/g, 'close burst'],
  [/\bfar (burst|wall|arc)\b/g, 'area $1'],
  [/\bnear and far attacks\b/g, 'close and area attacks'],
  [/\bweakness (?=\d)/g, 'vulnerable '],
  [/\b(?:refresh|recharge)(?:es|s)?\b/g, 'recharges'],
  [/\b(?:healing surge|recovery)\b/g, 'surge'],
  // The light never changes in a fight.
  [
    /^(@ becomes invisible)\. this effect ends when @ is (?:exposed to|in) bright light/g,
    'if @ is not in bright light, $1 until the end of the encounter',
  ],
  [/\bno recoveries\b/g, 'no surges'],
  [/\b(shifts \d+ squares?) \(usually [^()]*\)/g, '$1'],
  [/\bincorporeal\b/g, 'insubstantial'],
  [/\bswift\b/g, 'minor'],
  [/; see also [^.;]*/g, ''],
  [/\bsuffer(s?)\b/g, 'take$1'],
  [/\b(?:receive|get)(s?)\b(?! up\b(?! to))/g, 'gain$1'],
  [/\bbeginning of\b/g, 'start of'],
  [/\bbegin(s?)\b/g, 'start$1'],
  [/\bbeginning\b/g, 'starting'],
  [/\bcontrolled\b/g, 'dominated'],
  [/\bdefense(s?)\b/g, 'defence$1'],
  [/\bhp\b/g, 'hit points'],
  [/\b(?:an? )?(?:additional|extra) (?=\d)/g, 'extra '],
  [/\b(?:power|racial|ancestry|feat|item|shield) (bonus|penalty)\b/g, '$1'],
  [/\b(melee|ranged) basic\b/g, 'basic $1'],
  [/\b(?:a|1) (?:square|space)\b(?! (?:of|adjacent|within|that))/g, '1 square'],
  [
    /\bthe triggering (?:creature|enemy|attacker)\b|\bthe attacker\b|\bthat enemy\b(?= takes| is )|\bthe (?:creature|enemy) that (?:attacked|hit|missed) (?:@|it|you)(?!\w)/g,
    'the target',
  ],
  [/\byour\b/g, "@'s"],
  [/\byou are\b/g, '@ is'],
  [/\byou have\b/g, '@ has'],
  [/\byou (gain|lose|take|make|shift|hit|mark|score|spend|use|fail|teleport|reroll)\b/g, '@ $1s'],
  [/\byou\b/g, '@'],
];

/** Words of a name that would be mistaken for something else. */
const COMMON =
  /^(?:targets?|creatures?|enemy|ally|attack|aura|of|the|end|start|encounter|grab|burst|blast|zone|power)$/;

/** Puts text into the plain wording, for the creature of this name and these tags. */
export function wordingFor(name: string, tags: readonly string[]): (text: string) => string {
  const words = name.toLowerCase().match(/[\p{L}\d'-]+/gu) ?? [];
  const runs = words.flatMap((_, from) => words.slice(from).map((_word, more) => words.slice(from, from + more + 1)));
  // A block may drop a letter from its own name.
  const slips =
    words.length === 1 && words[0].length > 6
      ? [...words[0]].map((_, at) => words[0].slice(0, at) + words[0].slice(at + 1))
      : [];
  const names = [
    ...slips,
    ...runs.filter((run) => !COMMON.test(run[0])).map((run) => run.join(' ')),
    ...tags,
    'monster',
  ]
    .sort((one, other) => other.length - one.length)
    .join('|');
  // A name stands with no article only if it is a proper one, which its capital shows.
  const proper = new RegExp(
    `(?<![\\p{L}-]|[Tt]he )(?=\\p{Lu})${name.replace(/[^\p{L}\d' -]/gu, '.')}(?![\\p{L}-])`,
    'gu',
  );
  const common = new RegExp(
    `(?:\\b(?:the|this)|(?:^|(?<=\\. |\\b(?:if|when|while) ))an?) (?:${names})(?![\\p{L}-]| tag\\b| keyword| [a-z]+ power\\b)`,
    'gu',
  );
  // A block may get its own name slightly wrong.
  const misnamed = new RegExp(`^the [a-z]+ ${words.at(-1) ?? 'monster'}(?= makes )`, 'u');
  const plural = new RegExp(`^(?:${names})s (gain|take|deal)\\b`, 'u');
  return (text) =>
    reworded(
      text
        .replaceAll('@', 'at')
        .replace(proper, '@')
        .toLowerCase()
        .replace(common, '@')
        .replace(misnamed, '@')
        .replace(plural, '@ $1s'),
    ).replace(/@'(?!s)/g, "@'s");
}

/** Lower-case text in 4e's terms. */
export function reworded(text: string): string {
  const counted = text.replace(/\b[a-z]+(?= squares?\b)/g, (word) => String(countOf(word) ?? word));
  return SYNONYMS.reduce((words, [pattern, term]) => words.replace(pattern, term), counted);
}

export function countOf(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) + 1 : undefined;
}

export function typesIn(text = ''): string[] {
  return text.match(new RegExp(TYPE, 'g')) ?? [];
}

const BRIEF_LENGTH = 80;

/** The first words of a clause, for a person to know it by. */
export function brief(text: string): string {
  const words = text
    .replaceAll("@'s", 'its')
    .replaceAll('@', 'it')
    .replace(/\bac\b/g, 'AC')
    .replace(/^[\s,;]+(?:and )?|[\s,;.]$/g, '')
    .replaceAll(';', ',');
  return words.length <= BRIEF_LENGTH ? words : `${words.slice(0, BRIEF_LENGTH).replace(/[ ,]+\S*$/, '')}…`;
}
