import * as z from 'zod';
import { type Data, isMap, merged, own, valueAt } from '../data.js';
import { LIMITS } from '../limits.js';
import type { OpenInput } from '../load/inputs.js';
import type { Source } from '../load/source.js';
import { fault, type KeyPath, type Locator, located, type Origin, refuse } from '../problem.js';
import { includeSchema } from '../schema/include.js';
import { parseWith } from '../schema/parse.js';
import { format } from '../schema/scenario.js';
import { longList } from '../schema/values.js';

const MOST_NOTES = 10;

/** Left unread here, since reading a creature may be slow. */
const anyMap = z.custom<Data>(isMap, 'must be a map of keys and values');

const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  format: format.optional(),
  name: z.union([z.string(), z.number()]).optional(),
  include: includeSchema,
  creatures: anyMap.optional(),
  map: anyMap.optional(),
  notes: z.record(z.string(), longList(z.string())).default({}),
  skipped: longList(z.strictObject({ name: z.string(), reason: z.string(), line: z.int().optional() })).default([]),
});

/** An included file. Its `stem` tells its creatures from others of the same name. */
interface Shelf extends z.output<typeof fileSchema> {
  readonly stem: string;
  readonly source: Source;
}

/** A creature of an included file. */
export interface Listing {
  readonly name: string;
  readonly written: Data;
  readonly notes: readonly string[];
  readonly locate: Locator;
}

export interface IncludedMap {
  readonly written: Data;
  readonly locate: Locator;
}

/** Tells which creatures were used, so that a shard need not hold a whole bestiary. */
export type OnUse = (source: Source, name: string) => void;

/** All that one list of `include` brings. */
export class Library {
  readonly map: IncludedMap | null;
  private readonly shelves: Shelf[] = [];
  private readonly maps = new Map<Source, IncludedMap | null>();
  private readonly listings = new Map<string, Listing | null>();
  private readonly open: OpenInput;
  private readonly onUse: OnUse;

  /** `from` is null where a flag gave the names. */
  constructor(names: readonly string[], from: Source | null, locate: Locator, open: OpenInput, onUse: OnUse) {
    this.open = open;
    this.onUse = onUse;
    this.map = this.gather(names, from, locate, from ? [from.file] : []);
  }

  get hasCreatures(): boolean {
    return this.shelves.some(({ creatures, skipped }) => creatures !== undefined || skipped.length > 0);
  }

  names(): string[] {
    return this.shelves.flatMap(({ creatures = {} }) => Object.keys(creatures));
  }

  /** What the files' readers had to leave out. */
  notes(): string[] {
    return this.shelves.flatMap(({ stem, skipped }) => [
      ...skipped
        .slice(0, MOST_NOTES)
        .map(({ name, reason }) => `"${name}" of the included ${stem} cannot be used: ${reason}.`),
      ...(skipped.length > MOST_NOTES ? [`Nor can ${skipped.length - MOST_NOTES} more of the included ${stem}.`] : []),
    ]);
  }

  /** The creature that `use` names, as `goblin` or `bestiary/goblin`. `at` is blamed if it could be two. */
  find(use: string, at: KeyPath): Listing | null {
    if (!this.listings.has(use)) this.listings.set(use, this.search(use, at));
    return this.listings.get(use) ?? null;
  }

  private search(use: string, at: KeyPath): Listing | null {
    const slash = use.indexOf('/');
    const named = slash < 0 ? [] : this.shelves.filter(({ stem }) => loosely(stem) === loosely(use.slice(0, slash)));
    const [shelves, wanted] = named.length > 0 ? [named, use.slice(slash + 1)] : [this.shelves, use];
    const found = shelves.flatMap((shelf) => matches(shelf, wanted).map((name) => ({ shelf, name })));
    for (const { skipped, source } of shelves) {
      const broken = skipped.find(({ name }) => loosely(name) === loosely(wanted));
      if (broken) refuse({ file: source.file, line: broken.line }, `${broken.name}: ${broken.reason}`);
    }
    if (found.length === 0) return null;
    if (found.length > 1) {
      const choices = new Set(found.map(({ shelf, name }) => `${shelf.stem}/${name}`));
      const advice = choices.size === found.length ? `write ${[...choices].join(' or ')}` : 'rename one of the files';
      fault(at, `"${use}" is included ${found.length} times; ${advice}`);
    }
    const [{ shelf, name }] = found;
    const locate: Locator = (path, row) => shelf.source.locate(['creatures', name, ...path], row);
    const written = own(shelf.creatures, name);
    if (!isMap(written)) refuse(locate([]), `creatures.${name}: must be a map of keys and values`);
    const notesOn = (key: string, subject: string): string[] =>
      Object.hasOwn(shelf.notes, key) ? shelf.notes[key].map((note) => `${subject}: ${note}`) : [];
    const notes = [...notesOn('*', 'In an included file'), ...notesOn(name, name)];
    this.onUse(shelf.source, name);
    return { name, written, locate, notes };
  }

  /** Shelves each file, and returns the one map among them. */
  private gather(names: readonly string[], from: Source | null, locate: Locator, chain: string[]): IncludedMap | null {
    let found: { name: string; map: IncludedMap } | null = null;
    for (const [index, name] of names.entries()) {
      const origin = (): Origin => locate(['include', index]);
      const source = this.open(name, from, 'include');
      if (source === null) refuse(origin(), `include: "${name}" is not a file${hintFor(name)}`);
      if (chain.includes(source.file)) refuse(origin(), `include: "${name}" includes itself`);
      if (chain.length > LIMITS.ruleFileDepth)
        refuse(origin(), `include: files include each other beyond the limit of ${LIMITS.ruleFileDepth} deep`);
      if (!this.maps.has(source)) {
        if (this.shelves.length === LIMITS.includes)
          refuse(origin(), `include: is over the limit of ${LIMITS.includes} files`);
        this.maps.set(source, this.shelve(name, source, chain));
      }
      const map = this.maps.get(source);
      if (map && found && found.map !== map)
        refuse(origin(), `include: "${found.name}" and "${name}" each have a map; give each its own part`);
      if (map) found = { name, map };
    }
    return found?.map ?? null;
  }

  private shelve(name: string, source: Source, chain: readonly string[]): IncludedMap | null {
    const locate: Locator = (path, row) => source.locate(path, row);
    if (!['creatures', 'map', 'include'].some((key) => own(source.data, key) !== undefined))
      refuse(locate([]), 'has no "creatures" or "map" to include; "perilous import" makes such a file from others');
    const file = located(locate, '', () => parseWith(fileSchema, source.data, []));
    if (Object.keys(file.creatures ?? {}).length > LIMITS.keysInAMap)
      refuse(locate(['creatures']), `creatures: is over the limit of ${LIMITS.keysInAMap} keys in one map`);
    this.shelves.push({ ...file, source, stem: name.replace(/^.*[/\\]|\.[^.]*$/g, '') });
    const under = this.gather(file.include, source, locate, [...chain, source.file]);
    return file.map ? mapOver(under, file.map, (path, row) => locate(['map', ...path], row)) : under;
  }
}

/** A map's own keys over those of the map that it includes. */
export function mapOver(under: IncludedMap | null, written: Data, locate: Locator): IncludedMap {
  if (under === null) return { written, locate };
  return {
    written: merged(under.written, written),
    locate: layeredLocator(written, locate, under.written, under.locate),
  };
}

/** Blames a key on the upper layer if that wrote it, or wrote more of the way to it. */
export function layeredLocator(over: Data, locateOver: Locator, under: Data, locateUnder: Locator): Locator {
  return (path, row) => {
    const reach = (data: Data): number =>
      path.findLastIndex((_, at) => valueAt(data, path.slice(0, at + 1)) !== undefined);
    const isOver = reach(over) === path.length - 1 || reach(over) > reach(under);
    return (isOver ? locateOver : locateUnder)(path, row);
  };
}

function matches({ creatures = {} }: Shelf, wanted: string): string[] {
  if (Object.hasOwn(creatures, wanted)) return [wanted];
  const loose = loosely(wanted);
  return loose === '' ? [] : Object.keys(creatures).filter((name) => loosely(name) === loose);
}

/** Letter case, accents, spaces and punctuation aside. */
function loosely(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function hintFor(name: string): string {
  return name.includes(',')
    ? `; write a list in brackets, as [${name}]`
    : '; it is looked for beside the file that names it';
}
