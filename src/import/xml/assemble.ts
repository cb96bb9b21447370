import { type Data, isMap } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { isHarmless } from '../../scenario/unplayed.js';
import { IMPORT_LIMITS, withinLimit } from '../limits.js';
import { creatureOf } from '../powers4e/creature.js';
import { plainKey } from '../powers4e/kit.js';
import type { Entry, Fields } from '../powers4e/layout/block.js';
import { faultInStatistics } from '../powers4e/statistics/statistics.js';
import type { Ability, ReadCreature } from '../reader.js';
import type { Node } from './document.js';

/** A power or trait in a stat block's words, for the readers of those. */
export interface Card {
  readonly entry: Entry;
  /** What the words leave out. */
  readonly missing?: readonly string[];
  /** Keys of its attack that a stat block has no words for. */
  readonly keys?: Data;
}

/** A power of which the file says too little for any of it to be played. */
export interface Unplayed {
  readonly name: string;
  readonly kind: Ability['kind'];
  readonly why: string;
}

export interface Draft {
  readonly name: string;
  readonly isHero: boolean;
  readonly fields: Fields;
  /** Keys of the creature that a stat block has no words for. */
  readonly keys?: Data;
  readonly powers: readonly (Card | Unplayed)[];
  /** What else is not played. */
  readonly missing: readonly string[];
  readonly notes: readonly string[];
}

export function isCard(power: Card | Unplayed): power is Card {
  return 'entry' in power;
}

/** Before any is read, which is the slow part. */
export function refuseManyPowers(powers: readonly unknown[], holder: Node): void {
  if (powers.length > IMPORT_LIMITS.xmlPowers)
    holder.refuse(`has ${powers.length} powers and traits, over the limit of ${IMPORT_LIMITS.xmlPowers}`);
}

export function assemble(root: Node, draft: Draft): ReadCreature {
  const { name, isHero, fields, powers, notes } = draft;
  const { line } = root;
  if (name.length > LIMITS.nameLength) root.refuse(`has a name over the limit of ${LIMITS.nameLength} characters`);
  refuseManyPowers(powers, root);
  const fault = faultInStatistics(fields);
  if (fault !== undefined) root.refuse(fault);
  const cards = powers.filter(isCard);
  const unplayed = powers.filter((power): power is Unplayed => !isCard(power));
  // A hero's powers say "you", and a name such as Will would be taken for one of their words.
  const read = creatureOf({
    name: isHero ? 'Hero' : name,
    line,
    isHero,
    fields,
    entries: cards.map(({ entry }) => entry),
  });
  const { unmodelled: left, ...creature } = read.creature;
  const unmodelled: string[] = Array.isArray(left) ? [...left] : [];
  const abilities = read.abilities.map((ability): Ability => {
    const { missing = [], keys } = cards.find(({ entry }) => entry.name === ability.name) ?? {};
    if (ability.played === 'unmodelled') return ability;
    const key = plainKey(ability.name);
    const attack = isMap(creature.attacks) ? creature.attacks[key] : undefined;
    if (isMap(attack)) Object.assign(attack, keys);
    if (missing.length === 0) return ability;
    addParts(unmodelled, ability.name, missing);
    return { ...ability, played: 'in_part' };
  });
  unmodelled.push(...unplayed.map((power) => `${power.name} (${power.why})`), ...new Set(draft.missing));
  return {
    name,
    line,
    creature: { ...creature, ...draft.keys, ...(unmodelled.length > 0 && { unmodelled: withinLimit(unmodelled) }) },
    abilities: [...abilities, ...unplayed.map(({ name, kind }): Ability => ({ name, kind, played: 'unmodelled' }))],
    notes: [...new Set([...notes, ...(read.notes ?? [])])],
  };
}

/** One line for each power, whoever found its parts missing. */
function addParts(unmodelled: string[], name: string, parts: readonly string[]): void {
  const opening = `part of ${name} (`;
  const at = unmodelled.findIndex((line) => line.startsWith(opening) && !isHarmless(line));
  const words = [...new Set(parts)].join(' / ');
  if (at < 0) unmodelled.push(`${opening}${words})`);
  else unmodelled[at] = `${unmodelled[at].slice(0, -1)} / ${words})`;
}

/** "Label: Text.", or nothing if there is no text. */
export function labelled(label: string, text: string): string {
  return text === '' ? '' : `${label}: ${text.replace(/[.;]$/, '')}.`;
}

export function joined(parts: readonly (string | undefined)[], separator = ' '): string {
  return parts.filter(Boolean).join(separator);
}
