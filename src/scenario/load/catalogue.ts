import * as z from 'zod';
import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack, StockEntry } from '../../packs/pack.js';
import { type Data, merged, without } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault } from '../problem.js';
import { laterMap, type Piece } from '../schema/creature.js';
import { parseWith } from '../schema/parse.js';
import { named, requireSnakeCase } from '../schema/values.js';
import { suggest } from '../suggestions.js';
import type { Change } from './rule-layers.js';

/** The abilities and the classes that a rule set names, as they were written. Each is part of a creature. */
export interface Catalogue {
  readonly abilities: Readonly<Record<string, Data>>;
  readonly classes: Readonly<Record<string, Data>>;
  /** Where files gave their keys. */
  readonly changes: readonly Change[];
}

export const CATALOGUE_KEYS: readonly string[] = ['abilities', 'classes'];

const entries = named(laterMap, LIMITS.catalogue).default({});
const catalogueSchema = z.object({ abilities: entries, classes: entries });
const levelKey = z.string().regex(/^[1-9]\d?$/, 'must be a level, such as 5');
const classSchema = z.object({ use: z.string().optional(), levels: z.record(levelKey, laterMap).default({}) });

/** Reads what the rule files have given so far. */
export function readCatalogue(written: Data, base: Pack): Omit<Catalogue, 'changes'> {
  const { abilities, classes } = parseWith(catalogueSchema, written, ['rules']);
  for (const name of Object.keys(abilities)) requireSnakeCase(name, ['rules', 'abilities', name]);
  for (const [name, entry] of Object.entries(classes)) {
    const at = ['rules', 'classes', name];
    const stock = Object.keys(base.stock ?? {});
    const { use } = parseWith(classSchema, entry, at);
    requireSnakeCase(name, at);
    if (use !== undefined && !stock.includes(snakeCase(use)))
      fault([...at, 'use'], `${base.name} has no stock "${use}"${suggest(use, stock)}`);
  }
  return { abilities, classes };
}

/** What a class has at a level: its own keys, and then those of each level that it has reached. */
export function layersOfClass(name: string, entry: Data, level: number): Piece[] {
  const at = ['rules', 'classes', name];
  const reached = Object.entries(classSchema.parse(entry).levels).filter(([from]) => Number(from) <= level);
  return [
    { written: without(entry, 'use', 'levels'), at },
    ...reached.map(([from, written]) => ({ written, at: [...at, 'levels', from] })),
  ];
}

/** The base, with these classes among its stock creatures. */
export function withClasses(base: Pack, classes: Catalogue['classes']): Pack {
  if (Object.keys(classes).length === 0) return base;
  const stock = base.stock ?? {};
  const added = Object.entries(classes).map(([name, entry]): [string, StockEntry] => {
    const under = typeof entry.use === 'string' ? stock[snakeCase(entry.use)] : undefined;
    const kind = under?.kind ?? (entry.hero === false ? 'monster' : 'hero');
    const topLevel =
      under?.topLevel ?? Math.max(...Object.values(stock).map((one) => (one.kind === kind ? one.topLevel : 1)));
    const make: StockEntry['make'] = (level, rank, build) =>
      layersOfClass(name, entry, level).reduce<Data>(
        (sofar, { written }) => laidOver(sofar, written),
        under?.make(level, rank, build) ?? { hero: true, level },
      );
    return [name, { kind, topLevel, weapons: under?.weapons, make }];
  });
  return { ...base, stock: { ...stock, ...Object.fromEntries(added) } };
}

const ADDED_TO = ['abilities', 'tags', 'feats', 'immune', 'senses', 'conditions', 'unmodelled'];

/** As `merged`, except that lists of words are added to. */
export function laidOver(under: Data, over: Data): Data {
  const lists = ADDED_TO.filter((key) => under[key] != null && over[key] != null);
  return {
    ...merged(under, over),
    ...Object.fromEntries(lists.map((key) => [key, [...new Set([under[key], over[key]].flat())]])),
  };
}
