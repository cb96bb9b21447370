import { DAMAGE_TYPES } from '../../model/types.js';

// Powers are read in one plain wording: lower case, 4e's terms in place of Orcus's, and @ for the creature itself.

export const DICE = '\\d+(?:d\\d+(?:r\\d)?)?(?:[+-]\\d+(?:d\\d+)?)*';
const TYPE = `(?:${DAMAGE_TYPES.join('|')})`;
export const TYPES = `${TYPE}(?:(?:,? and |, )${TYPE})*`;
export const SQUARES = '(?:up to )?(\\d+)(?: squares?)?';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:vs\.?|versus) /g, 'vs '],
  [/(\d) ?([+-]) ?(?=\d)/g, '$1$2'],
  [/(^| )([+-]) (?=\d)/g, '$1$2'],
  [/\bstaggered\b/g, 'bloodied'],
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
  [/\b(?:refresh|recharge)(?:es|s)?\b/g, 'recharges'],
  [/\b(?:healing surge|recovery)\b/g, 'surge'],
  [/\bincorporeal\b/g, 'insubstantial'],
  [/\bswift\b/g, 'minor'],
  [/; see also [^.;]*/g, ''],
  [/\bsuffer(s?)\b/g, 'take$1'],
  [/\b(?:receive|get)(s?)\b/g, 'gain$1'],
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
  [/\bthe triggering (?:creature|enemy|attacker)\b|\bthe attacker\b/g, 'the target'],
  [/\byour\b/g, "@'s"],
  [/\byou are\b/g, '@ is'],
  [/\byou have\b/g, '@ has'],
  [/\byou (gain|lose|take|make|shift|hit|mark|score|spend|use)\b/g, '@ $1s'],
  [/\byou\b/g, '@'],
];

/** Words of a name that would be mistaken for something else. */
const COMMON =
  /^(?:targets?|creatures?|enemy|ally|attack|aura|of|the|end|start|encounter|grab|burst|blast|zone|power)$/;

/** Puts text into the plain wording, for the creature of this name and these tags. */
export function wordingFor(name: string, tags: readonly string[]): (text: string) => string {
  const words = name.toLowerCase().match(/[\p{L}\d'-]+/gu) ?? [];
  const runs = words.flatMap((_, from) => words.slice(from).map((_word, more) => words.slice(from, from + more + 1)));
  const names = [...runs.filter((run) => !COMMON.test(run[0])).map((run) => run.join(' ')), ...tags, 'monster']
    .sort((one, other) => other.length - one.length)
    .join('|');
  // A name stands with no article only if it is a proper one, which its capital shows.
  const proper = new RegExp(
    `(?<![\\p{L}-]|[Tt]he )(?=\\p{Lu})${name.replace(/[^\p{L}\d' -]/gu, '.')}(?![\\p{L}-])`,
    'gu',
  );
  const common = new RegExp(
    `(?:\\b(?:the|this)|(?:^|(?<=\\. |\\b(?:if|when|while) ))an?) (?:${names})(?![\\p{L}-]| tag\\b| keyword)`,
    'gu',
  );
  return (text) =>
    reworded(text.replaceAll('@', 'at').replace(proper, '@').toLowerCase().replace(common, '@')).replace(
      /@'(?!s)/g,
      "@'s",
    );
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
