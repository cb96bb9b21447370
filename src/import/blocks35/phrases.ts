import type { Data } from '../../scenario/data.js';
import { written } from './draft.js';
import { AMOUNT, COUNT, countOf, diceOf } from './text.js';

export interface Save {
  readonly vs: string;
  readonly dc: number;
}

const SAVE_NAME = '(Fort|Ref|Will)(?:itude|lex)?';
const SAVE = new RegExp(
  String.raw`DC (\d+) ${SAVE_NAME}|${SAVE_NAME}(?: save| saving throw)?(?: half| negates)?,? \(?DC (\d+)`,
  'i',
);

export function saveIn(text: string): Save | undefined {
  const match = SAVE.exec(text);
  return match ? { vs: (match[2] ?? match[3]).toLowerCase(), dc: Number(match[1] ?? match[4]) } : undefined;
}

const ENERGIES: readonly (readonly [RegExp, string])[] = [
  [/\b(acid|acidic|corrosive)\b/, 'acid'],
  [/\b(cold|frost)\b/, 'cold'],
  [/\b(electricity|electrical|lightning|shock)\b/, 'electricity'],
  [/\b(fire|heat)\b/, 'fire'],
  [/\bsonics?\b/, 'sonic'],
  [/\bforce\b/, 'force'],
  [/\bnegative energy\b/, 'negative'],
  [/\bpositive energy\b/, 'positive'],
];

export function energyIn(text: string): string | undefined {
  return ENERGIES.find(([pattern]) => pattern.test(text.toLowerCase()))?.[1];
}

const ABILITY = 'Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?';
const ABILITY_DAMAGE = new RegExp(String.raw`(${AMOUNT}) (?:points? of )?(?:temporary )?(${ABILITY})\b`, 'gi');

/** Null if some of it is to a score that no creature here has: Intelligence, Wisdom or Charisma. */
export function abilityDamageIn(text: string): Data[] | null {
  const effects: Data[] = [];
  for (const [, amount, name] of text.matchAll(ABILITY_DAMAGE)) {
    const ability = name.slice(0, 3).toLowerCase();
    if (ability === 'con') effects.push({ con_damage: diceOf(amount) });
    else if (ability === 'str' || ability === 'dex') effects.push({ ability_damage: diceOf(amount), ability });
    else return null;
  }
  return effects;
}

const CONDITIONS: readonly (readonly [RegExp, string])[] = [
  [/paraly[sz]/, 'paralysed'],
  [/to stone|petrif/, 'petrified'],
  [/\bslow(ed)?\b/, 'slowed'],
  [/sleep/, 'asleep'],
  [/\bblind(ed|ness)\b/, 'blinded'],
  ...'stunned dazed dazzled nauseated sickened shaken frightened panicked cowering fatigued exhausted unconscious'
    .split(' ')
    .map((name): [RegExp, string] => [new RegExp(`\\b${name}\\b`), name]),
];
const ENDLESS = ['petrified', 'fatigued', 'exhausted'];
const DURATION = new RegExp(String.raw`\bfor (?:another )?(${AMOUNT}|${COUNT}) (round|minute|hour|day|week)`);
const ROUNDS_IN_A_MINUTE = 10;

/** Anything longer than a minute outlasts a fight. */
export function durationIn(text: string): Data | undefined {
  const [, amount, unit] = DURATION.exec(text) ?? [];
  if (amount === undefined) return /permanently/.test(text) ? { until: 'encounter' } : undefined;
  const length = countOf(amount) || diceOf(amount);
  if (unit === 'round') return { rounds: length };
  return unit === 'minute' && length === 1 ? { rounds: ROUNDS_IN_A_MINUTE } : { until: 'encounter' };
}

/** The effects that a few words name, such as "be paralyzed for 1d4 rounds". None if they are not understood. */
export function afflictionIn(words: string): Data[] {
  const text = words.toLowerCase();
  if (/^(instantly )?(death|die)\b/.test(text)) return [{ die: true }];
  const sapping = abilityDamageIn(text);
  if (sapping?.length !== 0) return sapping ?? [];
  const damage = new RegExp(`^take (${AMOUNT}) points of ([a-z]+ )?damage`).exec(text);
  if (damage) return [written({ damage: diceOf(damage[1]), type: energyIn(damage[2] ?? '') })];
  const fear = /as though by (?:a )?fear(?: spell)? \(caster level (\d+)/.exec(text);
  if (fear) return [{ condition: 'panicked', rounds: Number(fear[1]) }];
  const [first] = CONDITIONS.map(([pattern, name]) => ({ name, at: text.search(pattern) }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at);
  const duration = first && (durationIn(text) ?? (ENDLESS.includes(first.name) ? { until: 'encounter' } : undefined));
  return duration ? [{ condition: first.name, ...duration }] : [];
}

/** Effects that one roll of a save decides together. */
export function together([first, ...others]: readonly Data[], keys: Data): Data[] {
  return first ? [written({ ...first, ...written(keys), with: others })] : [];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]) +(?=[A-Z])/).filter((sentence) => !ROUTINE.test(sentence));
}

/** Sentences that change nothing in one fight. */
const ROUTINE = /^The (save|check) DCs? (is|are) |(cannot be affected again|is immune to the same).* for 24 hours\.$/;

export interface Threat {
  readonly save: Save;
  readonly effects: readonly Data[];
  /** Whether the text says more than this. */
  readonly hasMore: boolean;
}

/** "... must succeed on a DC 12 Fortitude save or be ...", or "Turn to stone, 30 feet, Fortitude DC 15 negates". */
export function threatIn(text: string): Threat | undefined {
  const save = saveIn(text);
  const sentences = sentencesOf(text);
  const at = sentences.findIndex((sentence) => saveIn(sentence) !== undefined);
  if (!save || at < 0) return undefined;
  const sentence = sentences[at];
  const outcome =
    /(?:\bsave|\bthrow|DC \d+\)?) or (.*)/.exec(sentence)?.[1] ?? (/negates/.test(sentence) ? sentence : '');
  const effects = afflictionIn(outcome);
  const isQualified = /\b(unless|as long as|until|except|if|HD|fear spell|by fear|and)\b/.test(outcome);
  return effects.length > 0 ? { save, effects, hasMore: isQualified || at < sentences.length - 1 } : undefined;
}

export const FINER_DETAILS = 'details beyond its save and main effect';
