import type { Data } from '../../scenario/data.js';
import { HARMLESS, isHarmless, withoutMark } from '../../scenario/unplayed.js';
import type { Ability, Played } from '../reader.js';
import type { Column } from './layout/block.js';
import type { Found } from './layout/find.js';
import type { Entry } from './layout/prose.js';
import type { Size } from './numbers.js';
import { isNone, splitOutside } from './text/text.js';

/** An item of the special attacks or qualities. */
export interface Special {
  /** In lower case, without its numbers: "rend" for "Rend 2d6+9". */
  readonly name: string;
  /** All of it, in lower case. */
  readonly text: string;
}

/** What of an ability is not played: nothing, all of it, or what these few words say. */
export type Gap = null | typeof WHOLE | string;
export const WHOLE = '';

/** Plays a special from its text. Undefined where the text is not what it reads. */
export type Reading = (draft: Draft, text: string, special: Special) => Gap | undefined;

/** What a special adds to a blow that hits. */
export interface Rider {
  readonly hit?: readonly Data[];
  readonly disease?: Data;
  readonly gap: Gap;
}

export const UNPLAYED: Rider = { gap: WHOLE };

/** For a gap that could not change a fight. */
export function slight(gap: string): string {
  return `${gap} ${HARMLESS}`;
}

/** Several as one, which is harmless only if they all are. */
export function allOf(gaps: readonly (Gap | undefined)[]): Gap {
  const all = [...new Set(gaps)].filter((gap) => typeof gap === 'string');
  const serious = all.filter((gap) => !isHarmless(gap));
  if (serious.length > 0) return serious.includes(WHOLE) ? WHOLE : serious.join('; ');
  return all.length > 0 ? slight(all.map(withoutMark).join('; ')) : null;
}

/** As it is listed under `unmodelled`. */
export function entryOf(name: string, gap: string): string {
  return isHarmless(gap) ? `${name} (${withoutMark(gap)}) ${HARMLESS}` : `${name} (${gap})`;
}

export function specialOf(written: string): Special {
  const text = written.toLowerCase().replace(/\.$/, '');
  return { name: /^[^(]*?(?= ?\(| \+?\d|$)/.exec(text)?.[0] || text, text };
}

/** A creature as it is put together, with the account of what is played. */
export class Draft {
  readonly column: Column;
  readonly entry: Entry;
  /** The blocks of the same file. */
  readonly neighbours: readonly Found[];
  readonly size: Size;
  /** Its type and subtypes. */
  readonly tags: string[];
  readonly specials: readonly Special[];
  readonly attacks = new Map<string, Data>();
  readonly powers = new Map<string, Data>();
  readonly auras = new Map<string, Data>();
  readonly traits = new Map<string, Data>();
  /** Names from the pack's catalogue. Entries of the same name in the maps above change their details. */
  readonly taken = new Set<string>();
  /** Any other keys that its abilities give it. */
  readonly keys: Record<string, unknown> = {};
  readonly summons = new Map<string, Data>();
  readonly feats = new Set<string>();
  readonly abilities: Ability[] = [];
  readonly unmodelled = new Set<string>();
  readonly notes: string[] = [];
  /** The bonuses of weapons that the attack rows name, and that do nothing but what a special says. */
  readonly bare = new Map<string, { bonus: number; entry: string }>();
  private readonly settled = new Set<Special>();

  constructor(column: Column, entry: Entry, size: Size, tags: string[], neighbours: readonly Found[]) {
    this.neighbours = neighbours;
    this.column = column;
    this.entry = entry;
    this.size = size;
    this.tags = tags;
    this.specials = splitOutside(column.fields.specialAttacks ?? '', /[,;](?! a )/)
      // Racial traits that are in both rows count once, as a quality.
      .filter(
        (item) =>
          !isNone(item) && !(/ traits$/.test(item) && column.fields.specialQualities?.includes(item.toLowerCase())),
      )
      .concat(entry.unlisted(column))
      .map(specialOf);
  }

  describe(ability: string): string {
    return this.entry.describe(this.column, ability);
  }

  special(name: string): Special | undefined {
    return this.specials.find((special) => special.name === name);
  }

  unsettled(): Special[] {
    return this.specials.filter((special) => !this.settled.has(special));
  }

  /** Accounts for a special, once however many attacks carry it. */
  settle(special: Special, gap: Gap): void {
    if (this.settled.has(special)) return;
    this.settled.add(special);
    this.abilities.push({ name: special.name, kind: 'other', played: playedWith(gap) });
    if (gap !== null) this.unmodelled.add(gap === WHOLE ? special.text : entryOf(special.name, gap));
  }

  /** Takes over such a weapon, for the special that plays it. Returns its bonus. */
  claim(weapon: string): number | undefined {
    const found = this.bare.get(weapon);
    if (!found) return undefined;
    this.unmodelled.delete(found.entry);
    const at = this.abilities.findIndex(({ name, kind }) => name === weapon && kind === 'attack');
    this.abilities[at] = { name: weapon, kind: 'attack', played: 'in_full' };
    return found.bonus;
  }

  /** Takes an ability of the catalogue, with the details in which this creature's differs. */
  take(name: string, kind?: 'attacks' | 'powers' | 'auras' | 'traits', details: Data = {}): null {
    this.taken.add(name);
    const own = written(details);
    if (kind && Object.keys(own).length > 0) this[kind].set(name, own);
    return null;
  }

  /** Adds to what follows a hit with one of its attacks. */
  addToHit(name: string, ...effects: Data[]): void {
    const attack = this.attacks.get(name);
    if (attack) this.attacks.set(name, { ...attack, hit: [attack.hit ?? [], effects].flat() });
  }

  /** Returns the name that it is filed under. */
  addAttack(name: string, attack: Data): string {
    const plain = name
      .replace(/^\+(\d+) (.*)/, '$2 +$1')
      .replaceAll('.', '')
      .slice(0, 80);
    let key = plain;
    for (let number = 2; this.attacks.has(key); number++) key = `${plain} ${number}`;
    this.attacks.set(key, attack);
    return key;
  }
}

function playedWith(gap: Gap): Played {
  return gap === null ? 'in_full' : gap === WHOLE ? 'unmodelled' : 'in_part';
}

/** A map without the keys that say nothing. A list of one is its item, as a person would write it. */
export function written(keys: Readonly<Record<string, unknown>>): Data {
  const says = (value: unknown): boolean =>
    value !== undefined && value !== false && !(typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(
    Object.entries(keys)
      .filter(([, value]) => says(value))
      .map(([key, value]) => [key, Array.isArray(value) && value.length === 1 ? value[0] : value]),
  );
}
