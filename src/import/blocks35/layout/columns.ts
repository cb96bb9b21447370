import { splitOutside, Unreadable } from '../text/text.js';
import { type Field, fieldName } from './labels.js';

export const SIZE_WORDS = 'Fine|Diminutive|Tiny|Small|Medium(?:-size)?|Large|Huge|Gargantuan|Colossal';
export const TYPES =
  /aberration|animal|construct|deathless|dragon|elemental|fey|giant|magical beast|monstrous humanoid|humanoid|ooze|outsider|plant|undead|vermin/;

/** A list starts with a capital or is a dash, and a comma or a joining word would have carried it on. */
const NEXT_LIST = /(?<![,;:]|\b(?:and|or|to|plus)) (?=[A-Z][a-z]|-(?: |$))|(?<=(?:^| )-) /;
const NEXT_ATTACK = /(?<=\)|(?:^| )-|ranged touch|ranged) (?=[A-Z]|\+?\d+ [A-Za-z]|-(?: |$))(?!\d+ (?:melee|ranged))/;

/** The space before each column's value, where only spaces part the columns. */
const BOUNDARIES: Partial<Record<Field, RegExp>> = {
  type: new RegExp(` (?=(?:${SIZE_WORDS}) )`),
  hitDice: /(?<=\)) /,
  initiative: / (?=[+-]\d)/,
  speed: /(?<=[).]|armor) (?=\d|Fly|Swim|Burrow|Climb)/,
  ac: /(?<=\d|\)) (?=(?:AC )?\d+ ?\()/,
  baseAttack: / (?=[+-]\d+ ?\/)/,
  attack: NEXT_ATTACK,
  fullAttack: NEXT_ATTACK,
  space: /(?<=[).]|ft) (?=[\d/-]+ ft\.? ?\/)/,
  specialAttacks: NEXT_LIST,
  specialQualities: NEXT_LIST,
  saves: / (?=Fort)/,
  abilities: / (?=Str)/,
  skills: /(?<=\d|\)|(?:^| )-) (?=[A-Z]|-(?: |$))/,
  rating: / (?=\d)/,
};

/** Rows without which a creature fights the same, or nearly. */
const DISPENSABLE: readonly Field[] = ['skills', 'feats', 'epicFeats', 'rating'];
const FLAVOUR: readonly Field[] = ['environment', 'organization', 'treasure', 'alignment', 'advancement', 'adjustment'];

export function columnCount(hitDice: readonly string[]): number {
  return Math.max(1, hitDice.filter((cell) => cell !== '').length, hitDice.join(' ').match(/\d ?hp\)/gi)?.length ?? 0);
}

/** A row's value for each column. Null where a dispensable row cannot be shared out. */
export function shareOut(field: Field, cells: readonly string[], count: number): readonly string[] | null {
  const whole = cells.join(' ').trim();
  if (count === 1) return [whole];
  if (cells.length >= count) return cells;
  const found = [cells.join('  ').split(/ {2,}/), splitOutside(whole, BOUNDARIES[field] ?? /\t/)].find(
    (values) => values.length === count,
  );
  if (found || FLAVOUR.includes(field)) return found ?? [];
  const repeated = repeatedValue(whole, count);
  if (repeated !== undefined) return Array(count).fill(repeated);
  if (DISPENSABLE.includes(field)) return null;
  throw new Unreadable(`its ${fieldName(field)} row cannot be split into ${count} columns; put tabs between them`);
}

function repeatedValue(whole: string, count: number): string | undefined {
  const value = whole.slice(0, (whole.length + 1) / count - 1);
  return Array(count).fill(value).join(' ') === whole ? value : undefined;
}

/** Names side by side share their first word, as "Ogre Ogre, Barbarian" does, or their last. */
export function namesIn(cells: readonly string[], count: number): readonly string[] | undefined {
  const filled = cells.filter((cell) => cell !== '');
  if (filled.length >= count) return filled.slice(-count);
  const spaced = filled.join('  ').split(/ {2,}/);
  if (spaced.length === count) return spaced;
  const words = filled.join(' ').split(/ +/);
  if (words.length === count) return words;
  const bare = words.map((word) => word.replace(/,$/, ''));
  const starts = bare.flatMap((word, index) => (word === bare[0] ? [index] : []));
  const afterEnds = [0, ...bare.flatMap((word, index) => (word === bare.at(-1) ? [index + 1] : []))].slice(0, -1);
  // "Wraith Dread Wraith" has its shared word both first and last.
  const cuts = [afterEnds, starts].find((indices) => indices.length === count);
  return cuts?.map((start, index) => words.slice(start, cuts[index + 1]).join(' '));
}
