import type { Data } from '../../scenario/data.js';
import { keyOf } from '../key.js';
import type { Block, Entry } from './layout/block.js';
import { faultInStatistics } from './statistics/statistics.js';
// What a block's words about other creatures come to.

export interface Kin {
  /** The creature of this name, if its block is at hand. */
  creatureNamed(name: string): Data | undefined;
  /** The same creature in another form. */
  otherForm(): Data | undefined;
  /** The tag for words such as "cave rats", if they are in some block's name. */
  kindNamed(words: string): string | undefined;
}

export const NO_KIN: Kin = { creatureNamed: () => undefined, otherForm: () => undefined, kindNamed: () => undefined };

/** How many blocks away one may have been copied from. */
const NEIGHBOURS = 6;

/** `read` gives the creature of another block. */
export function kinOf(own: Block, all: readonly Block[], read: (block: Block) => Data | undefined): Kin {
  const first = (suits: (block: Block) => boolean): Data | undefined => {
    const other = all.find((one) => one.line !== own.line && !one.isHero && suits(one));
    return other && faultInStatistics(other.fields) === undefined ? read(other) : undefined;
  };
  const stem = ({ name }: Block): string => name.replace(/ \(.*/, '');
  return {
    creatureNamed(name) {
      const variant = first(({ aliases }) => aliases?.some((alias) => alias.toLowerCase() === name) ?? false);
      // A variant is of the kind that it is named for.
      const tagged = variant && { ...variant, tags: [variant.tags ?? [], keyOf(name.split(' ')[0])].flat() };
      return first((one) => one.name.toLowerCase() === name) ?? tagged;
    },
    otherForm: () => first((one) => stem(one) === stem(own)),
    kindNamed: (words) =>
      [keyOf(words), keyOf(words).replace(/s$/, '')].find((kind) => all.some(({ name }) => isOfKind(name, kind))),
  };
}

function isOfKind(words: string, kind: string): boolean {
  return `_${words.toLowerCase().replace(/[^a-z\d]+/g, '_')}_`.includes(`_${kind}_`);
}

/** Gives each creature the tags that others ask for, where its name or its origin has them. */
export function tagKinds(creatures: readonly (readonly [Block, Data])[]): void {
  const lists = creatures.flatMap(([, creature]) => JSON.stringify(creature).match(/(?<="if_tagged":\[)[^\]]*/g) ?? []);
  const kinds = new Set(lists.flatMap((list) => list.match(/\w+/g) ?? []));
  for (const [{ name, fields }, creature] of creatures) {
    const own = [...kinds].filter((kind) => isOfKind(`${name} ${fields.kind ?? ''}`, kind));
    if (own.length > 0) Object.assign(creature, { tags: [...new Set([creature.tags ?? [], own].flat())] });
  }
}

/** An ability that was copied from a block nearby may still have that one's name in it. */
export function withOwnName(entry: Entry, own: Block, all: readonly Block[]): Entry {
  const at = all.indexOf(own);
  const lenders = all
    .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS)
    .filter(
      (one) =>
        one !== own && !isOfKind(own.name, keyOf(one.name)) && one.entries.some(({ name }) => name === entry.name),
    );
  const names = lenders.map(({ name }) => name.replace(/[^\w -]/g, '.')).join('|');
  return names === ''
    ? entry
    : { ...entry, text: entry.text.replace(new RegExp(`\\b(the) (?:${names})\\b`, 'gi'), '$1 monster') };
}
