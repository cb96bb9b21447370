import { RUINED_WEAPON, UNHEALING } from '../../../packs/3.5e/monster-abilities.js';
import type { Data } from '../../../scenario/data.js';
import { written } from '../draft.js';
import { AMOUNT, COUNT, countOf, diceOf, numberIn } from './text.js';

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

export function abilityDamageIn(text: string): Data[] {
  return [...text.matchAll(ABILITY_DAMAGE)].map(([, amount, name]) => {
    const ability = name.slice(0, 3).toLowerCase();
    return ability === 'con' ? { con_damage: diceOf(amount) } : { ability_damage: diceOf(amount), ability };
  });
}

const CONDITIONS: readonly (readonly [RegExp, string])[] = [
  [/paraly[sz]|hold (monster|person)/, 'paralysed'],
  [/by (a )?fear\b/, 'panicked'],
  [/irresistible dance/, 'stunned'],
  [/to stone|petrif/, 'petrified'],
  [/\bslow(ed)?\b/, 'slowed'],
  [/sleep/, 'asleep'],
  [/lose consciousness/, 'unconscious'],
  [/\bconfus|insanity/, 'confused'],
  [/\bdominat/, 'dominated'],
  [/\b(charm|captivat|hypnoti|fascinat|entranc)/, 'charmed'],
  [/\bblind(ed|ness)\b/, 'blinded'],
  ...'stunned dazed dazzled nauseated sickened shaken frightened panicked cowering fatigued exhausted unconscious'
    .split(' ')
    .map((name): [RegExp, string] => [new RegExp(`\\b${name}\\b`), name]),
];
const ENDLESS = ['petrified', 'fatigued', 'exhausted', 'charmed', 'dominated', 'unconscious'];
const DURATION = new RegExp(
  String.raw`\b(?:for|until|lasts|duration of) (?:another )?(${AMOUNT}|${COUNT}) (round|minute|hour|day|week)`,
);
export const ROUNDS_IN_A_MINUTE = 10;
export const UNTIL_ATTACKED = /or until the [\w ]+ attacks them/;

/** Anything longer than a minute outlasts a fight. */
export function durationIn(text: string): Data | undefined {
  const [, amount, unit] = DURATION.exec(text) ?? [];
  if (amount === undefined && /as long as the \w+ing continues/.test(text)) return { sustain: 'standard' };
  if (amount === undefined) return /permanently/.test(text) ? { until: 'cured' } : undefined;
  const length = countOf(amount) || diceOf(amount);
  if (unit === 'round') return { rounds: length };
  if (unit === 'hour') return { hours: length };
  if (unit === 'day' || unit === 'week') return { until: 'days' };
  return unit === 'minute' && length === 1 ? { rounds: ROUNDS_IN_A_MINUTE } : { until: 'encounter' };
}

/** The effects that a few words name, such as "be paralyzed for 1d4 rounds". None if they are not understood. */
export function afflictionIn(words: string): Data[] {
  const text = words.toLowerCase();
  if (/^(instantly )?(death|die)\b/.test(text)) return [{ die: true }];
  if (/^be unable to heal/.test(text)) return [UNHEALING];
  if (/^shatter\b/.test(text)) return [RUINED_WEAPON];
  const sapping = abilityDamageIn(text);
  if (sapping.length > 0) return sapping;
  const damage = new RegExp(`^take (?:an extra )?(${AMOUNT}) points of ([a-z]+ )?damage`).exec(text);
  if (damage) return [written({ damage: diceOf(damage[1]), type: energyIn(damage[2] ?? '') })];
  const penalty = /^take a (-\d) penalty on (?:all )?attack( and damage)?/.exec(text);
  if (penalty) {
    const modifier = written({ attack: Number(penalty[1]), damage: penalty[2] && Number(penalty[1]) });
    return [{ modifier, ...(durationIn(text) ?? { until: 'encounter' }) }];
  }
  const [first] = CONDITIONS.map(([pattern, name]) => ({ name, at: text.search(pattern) }))
    .filter(({ at }) => at >= 0)
    .sort((one, other) => one.at - other.at);
  if (!first) return [];
  const rounds = numberIn(text, /caster level (\d+)/);
  const duration = durationIn(text) ?? (ENDLESS.includes(first.name) ? { until: 'encounter' } : rounds && { rounds });
  const or_until = UNTIL_ATTACKED.test(text) || first.name === 'asleep' ? 'damaged' : undefined;
  return duration ? [written({ condition: first.name, ...duration, or_until })] : [];
}

/** Effects that one roll of a save decides together. */
export function together([first, ...others]: readonly Data[], keys: Data): Data[] {
  return first ? [written({ ...first, ...written(keys), with: [first.with ?? [], others].flat() })] : [];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]) +(?=[A-Z])/).filter((sentence) => /save or /.test(sentence) || !ROUTINE.test(sentence));
}

/** Whether it has a number to roll or add, or names a save or a state. */
export function isMechanical(sentence: string): boolean {
  return (
    /\dd\d|DC \d|[+-]\d|points of|\b(saves?|saving throws?|checks?|dies|automatically)\b/.test(sentence) ||
    CONDITIONS.some(([pattern]) => pattern.test(sentence))
  );
}

/** Whether it takes minutes or more to tell, or happens only to the dead or away from a fight. */
export function isAftermath(text: string): boolean {
  return /does not help the \w+ in combat|feed on the corpse|requires 1 minute|transform over the next [\w+]+ minutes|transformation [^.]* within 24 hours|suffocates in \w+ minutes|sound attracts nearby creatures|^Anyone targeting [\w ]+ with a thought detection/.test(
    text,
  );
}

/** Sentences that change nothing in one fight. */
const ROUTINE =
  /^(The|These|All) (save|check) DCs? [\w ]*(is|are) |^The effect's caster level|^To determine|^The control is also broken|^This ability is the equivalent|(cannot be affected|immune to (the same|that)).* 24 hours\.$|^This (ability )?is an? [\w -]+ effect\.$|^(Other \w+|Creatures with immunity|\w+ are immune|Elves)\b.*(immun|not affected|unaffected)|can (suppress|resume)|have immunity to|^Even elves|cannot reduce|every 24 hours|neutralize poison|remove (curse|disease)|is susceptible to the|especially devastating to plant|to become a \+\d \w+ as a free action|can automatically engulf/;
