import type { Data } from '../../../scenario/data.js';
import type { Block, Field, Fields } from '../layout/block.js';
import { SIZE } from '../layout/fields.js';
import { splitOutsideBrackets } from '../layout/lines.js';
import { brief } from '../text/wording.js';
import { readMovement } from './movement.js';
import { immunityTags, readResistances } from './resistances.js';

/** A creature's numbers, in the order in which they are written. */
export interface Statistics {
  readonly keys: Data;
  readonly tags: readonly string[];
  readonly left: readonly string[];
  readonly notes: readonly string[];
}

const ESSENTIAL: readonly (readonly [Field, name: string, example: string])[] = [
  ['hp', 'hit points', 'HP 30'],
  ['ac', 'AC', 'AC 15'],
  ['fort', 'Fortitude', 'Fortitude 13'],
  ['ref', 'Reflex', 'Reflex 13'],
  ['will', 'Will', 'Will 13'],
];
const NUMBER = /^([+-]? ?\d{1,3}(?:,\d{3})+|[+-]? ?\d+)(?=$|[ ;,(]|\.$)[ ;,.]*(.*)$/;
const NO_REMARK = /^(?:see also [^;]*|a missed attack never damages a (?:minion|mook)\.?)?$/i;

/** Orcus's words, and 4e's own. */
const RANKS: Readonly<Record<string, string>> = { minion: 'minion|mook', elite: 'elite', solo: 'solo|boss' };
const ROLES: Readonly<Record<string, string>> = {
  artillery: 'artillery|archer',
  brute: 'brute|wrecker',
  controller: 'controller|spoiler',
  lurker: 'lurker|skulker',
  skirmisher: 'skirmisher|striker',
  soldier: 'soldier|blocker',
};
const SKILLS: Readonly<Record<string, string>> = {
  acrobatics: 'acrobatics',
  athletics: 'athletics',
  endurance: 'endurance|endure',
  heal: 'heal',
};

const SENSES: readonly (readonly [RegExp, feat: string])[] = [
  [/\b(?:truesight|trueseeing|blindsight|tremorsense \d+(?! \(|\d))/i, 'truesight'],
  [/\ball-around vision\b/i, 'unflankable'],
];

/** Why a block cannot be a creature, if it cannot. */
export function faultInStatistics(fields: Fields): string | undefined {
  const lacking = ESSENTIAL.filter(([field]) => !NUMBER.test(fields[field] ?? ''));
  if (lacking.length === 0) return undefined;
  const names = lacking.map(([field, name]) => (fields[field] ? `${name} (it has "${brief(fields[field])}")` : name));
  return `gives no number for ${names.join(', ')}; looked for the like of "${lacking.map((one) => one[2]).join(', ')}"`;
}

export function readStatistics({ fields, isHero }: Block): Statistics {
  const left: string[] = [];
  const number = (field: Field, name: string = field): number | undefined => {
    const text = fields[field];
    const match = NUMBER.exec(text ?? '');
    if (text !== undefined && !(match && NO_REMARK.test(match[2]))) left.push(brief(`${name} ${text}`));
    return match ? Number(match[1].replace(/[ ,]/g, '')) : undefined;
  };
  const score = (field: Field): number | undefined => Number(/^\d+/.exec(fields[field] ?? '')?.[0]) || undefined;
  const among = (table: typeof RANKS): string | undefined =>
    Object.keys(table).find((key) => new RegExp(`\\b(?:${table[key]})\\b`, 'i').test(fields.role ?? ''));
  const tags = tagsIn(fields.kind ?? '');
  const size = SIZE.exec(fields.kind ?? '')?.[1].toLowerCase();
  const hp = number('hp', 'HP') ?? 0;
  const bloodied = Number.parseInt(fields.bloodied?.replace(',', '') ?? '', 10);
  const notes: string[] = [];
  if (Math.abs(bloodied - hp / 2) >= 1)
    notes.push(`It is bloodied at half of its ${hp} hit points, and not at the ${bloodied} that its block gives.`);
  else if (/[a-z]/.test(fields.bloodied ?? '')) number('bloodied');
  if (fields.initiative === undefined) left.push('its initiative, which is not given');
  // Regeneration with a condition is no plain regeneration.
  const regeneration = number('regeneration');
  const movement = readMovement(
    fields.speed,
    left,
    /^(?:large|huge|gargantuan)$/.test(size ?? ''),
    tags.includes('swarm'),
  );
  const senses = SENSES.filter(([pattern]) => pattern.test(fields.senses ?? '')).map(([, feat]) => feat);
  const keys = {
    hero: isHero || undefined,
    level: number('level'),
    rank: among(RANKS),
    role: among(ROLES),
    xp: Math.floor(Number.parseFloat(fields.xp?.replaceAll(',', '') ?? '')) || undefined,
    size,
    tags: [...tags, ...immunityTags(fields)],
    hp,
    ac: number('ac'),
    fort: number('fort', 'Fortitude'),
    ref: number('ref', 'Reflex'),
    will: number('will', 'Will'),
    str: score('str'),
    con: score('con'),
    dex: score('dex'),
    initiative: number('initiative'),
    saves: /^[+-]?\d+ (?:against|vs)/.test(fields.saves ?? '') ? void number('saves') : number('saves'),
    action_points: number('action_points', 'action points'),
    surges: number('surges'),
    regeneration: /^\d+$/.test(fields.regeneration ?? '') ? regeneration : undefined,
    ...movement,
    feats: [movement.feats ?? [], senses].flat(),
    aquatic: tags.includes('aquatic') || undefined,
    ...readResistances(fields, left),
    skills: skillsIn(fields.skills ?? ''),
    senses: splitOutsideBrackets(fields.senses?.toLowerCase() ?? '', /[;,]/)
      .map((sense) => brief(sense.replace(/^perception:? ?[+-] ?\d+/, '')))
      .filter((sense) => sense !== '' && !sense.startsWith('see also')),
  };
  return { keys, tags, left, notes };
}

/** "Large natural beast (aquatic, reptile)" has two, and so has "Large Natural Beast ● Aquatic, Reptile (Evil)". */
function tagsIn(kind: string): string[] {
  const listed = /●([^()]*)/.exec(kind)?.[1] ?? /\(([^()]*)\)/.exec(kind)?.[1] ?? /, (.*)/.exec(kind)?.[1] ?? '';
  const tags = listed.toLowerCase().match(/[a-z]+(?: [a-z]+)*/g) ?? [];
  return tags.filter((tag) => !/\b(?:good|evil|unaligned|any)$/.test(tag));
}

/** Only the skills that a fight or its aftermath can call for. */
function skillsIn(text: string): Data {
  const bonuses = Object.entries(SKILLS).map(([skill, names]) => {
    const bonus = new RegExp(`\\b(?:${names}) ?([+-]\\d+)`, 'i').exec(text)?.[1];
    return [skill, Number(bonus)] as const;
  });
  return Object.fromEntries(bonuses.filter(([, bonus]) => !Number.isNaN(bonus)));
}
