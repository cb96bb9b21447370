import type { Field, Fields } from './block.js';

/** A longer line is not taken for statistics. */
export const MAX_FIELD_CHARACTERS = 1000;

const NUMBER = '(?=[:\\s]*[+-]? ?\\d)';
const WORDS = '(?=:| [a-z\\d[-]| [A-Z][a-z]+(?:$|[,;]| \\d))';
export const SIZE = /^(tiny|small|medium|large|huge|gargantuan)\b/i;
const KIND = /^(?:tiny|small|medium|large|huge|gargantuan) .*\b(?:humanoid|beast|animate|automaton|monstrosity)\b/i;

/** Each label, with what must follow it, so that a power named Speed Burst is no speed. */
const LABELS: readonly (readonly [Field, string])[] = [
  ['xp', `(?:XP|xp)${NUMBER}`],
  ['initiative', `Init(?:iative)?${NUMBER}`],
  ['senses', `Senses${WORDS}|Senses(?= Perception)`],
  [
    'senses',
    '(?=Perception:? ?[+-]|(?:Darkvision|Low-[Ll]ight [Vv]ision)(?!:)|(?:Blindsight|Tremorsense|Truesight) \\d)',
  ],
  ['hp', `(?:HP|Hp|hp|Hit [Pp]oints)${NUMBER}`],
  ['bloodied', `(?:Bloodied|Staggered)${NUMBER}`],
  ['regeneration', `Regeneration${NUMBER}`],
  ['surges', `(?:Healing Surges|Recoveries)${NUMBER}`],
  ['ac', `(?:Defen[cs]es:? )?(?:AC|Armou?r Class)${NUMBER}`],
  ['fort', `(?:Fort(?:itude)?|FORT(?:ITUDE)?)${NUMBER}`],
  ['ref', `(?:Ref(?:lex)?|REF(?:LEX)?)${NUMBER}`],
  ['will', `(?:Will|WILL)${NUMBER}`],
  ['immune', `Immun(?:e|ity|ities)${WORDS}`],
  ['resist', `Resist(?:ances?)?${WORDS}`],
  ['vulnerable', `Vulnerab(?:le|ility|ilities)${WORDS}`],
  ['saves', `Saving Throws?${NUMBER}`],
  ['speed', `Speed${NUMBER}|Speed(?=:? (?:fly|swim|burrow|teleport))`],
  ['action_points', `Action Points?${NUMBER}`],
  ['skills', 'Skills(?: \\([^()]{0,20}\\))?(?=:| [A-Z][\\w ]{2,20}[+-]| -)'],
  ['str', `(?:Abilities: )?(?:Str|STR)${NUMBER}`],
  ['con', `(?:Con|CON)${NUMBER}`],
  ['dex', `(?:Dex|DEX)${NUMBER}`],
  ['cha', `(?:Cha|CHA)${NUMBER}`],
  ['other', `(?:Int|Wis|INT|WIS)${NUMBER}|(?:Alignment|Languages?|Equipment)\\b`],
];

const ANY_LABEL = new RegExp(`(?<![\\w-])(?:${LABELS.map(([, label]) => `(${label})`).join('|')})`, 'g');
const OPENS_WITH_LABEL = new RegExp(`^${ANY_LABEL.source}`);
const CLOSING = /^(?:Alignment|Languages?|Equipment|Skills)\b|^(?:Str|Con|Dex|Int|Wis|Cha):? \d+ ?\(/i;

export function isKindLine(text: string): boolean {
  return KIND.test(text) && !text.endsWith('.');
}

export function isFieldLine(text: string): boolean {
  return text.length <= MAX_FIELD_CHARACTERS && (OPENS_WITH_LABEL.test(text) || isKindLine(text));
}

/** The lines that the published layouts put after the powers. */
export function isClosingLine(text: string): boolean {
  return CLOSING.test(text) && isFieldLine(text);
}

/** As in "AC 17 (Reflex 15 with no shield)", "Skills Heal +7, Perception +5" and "Resist attacks that target AC 5". */
function isPartOfValue(field: Field, before: string, label: Field): boolean {
  if (field !== 'other' && /\([^()]+$/.test(before)) return true;
  if (field === 'skills') return label === 'senses';
  return (
    ['resist', 'vulnerable'].includes(field) && ['ac', 'fort', 'ref', 'will'].includes(label) && /[a-z.] $/.test(before)
  );
}

/** Splits lines of statistics at their labels. A label that comes twice has its values joined. */
export function fieldsIn(lines: readonly string[]): Fields {
  const fields: Fields = {};
  const add = (field: Field, text: string): void => {
    const value = text
      .replace(/^[:\s]+/, '')
      .replace(/[^\p{L}\d)]$/u, '')
      .replace(/[\s;,-]$/, '');
    if (value !== '') fields[field] = fields[field] === undefined ? value : `${fields[field]}; ${value}`;
  };
  for (const line of lines) {
    let field: Field = isKindLine(line) ? 'kind' : 'other';
    let start = 0;
    for (const match of line.matchAll(ANY_LABEL)) {
      const before = line.slice(start, match.index);
      const next = LABELS[match.slice(1).findIndex((group) => group !== undefined)][0];
      if (isPartOfValue(field, before, next)) continue;
      add(field, before.replace(/ ?\($/, ''));
      field = next;
      start = match.index + match[0].length;
    }
    add(field, line.slice(start));
  }
  return fields;
}
