import * as z from 'zod';
import { snakeCase } from '../../model/rulebook/setting.js';
import { type Pack, RANKS } from '../../packs/pack.js';
import { type Data, isMap, Memo, merged, own, without } from '../data.js';
import { fault, type KeyPath, suggest } from '../problem.js';
import { type CreatureSpec, creatureSchema, type MountSpec, mountSchema, stockChoice } from '../schema/creature.js';
import { parseWith } from '../schema/parse.js';

const choiceSchema = z.object(stockChoice);
const creatures = new Memo<CreatureSpec>();
const mounts = new Memo<MountSpec>();

/** The level that a scenario and a side give their stock creatures. */
export interface LevelDefaults {
  readonly level: number | undefined;
  readonly offset: number;
}

const NO_DEFAULTS: LevelDefaults = { level: undefined, offset: 0 };

/** A creature as written, laid over its stock block if it uses one, and validated. */
export function resolveCreature(base: Pack, written: Data, defaults: LevelDefaults, at: KeyPath): CreatureSpec {
  return creatures.get(JSON.stringify([base.name, written, defaults]), () => {
    const rider = parseWith(creatureSchema, withStock(base, without(written, 'mount'), defaults, at), at);
    if (written.mount === undefined || written.mount === null) return rider;
    if (!isMap(written.mount)) fault([...at, 'mount'], 'must be a map, such as { use: warhorse }');
    return { ...rider, mount: resolveMount(base, written.mount, rider.level ?? defaults.level ?? 1, [...at, 'mount']) };
  });
}

/** A stock mount keeps its own level unless it is given one, or an offset from its rider's. */
export function resolveMount(base: Pack, written: Data, riderLevel: number, at: KeyPath): MountSpec {
  const defaults = written.level_offset == null ? NO_DEFAULTS : { level: riderLevel, offset: 0 };
  return mounts.get(JSON.stringify([base.name, written, defaults]), () =>
    parseWith(mountSchema, withStock(base, written, defaults, at), at),
  );
}

const names = new Memo<string[]>();

/** The names under one key of a stock creature, such as `attacks`, at any level or rank. */
export function stockNames(base: Pack, use: string, key: string): string[] {
  return names.get(JSON.stringify([base.name, use, key]), () => {
    const entry = Object.entries(base.stock ?? {}).find(([name]) => name === snakeCase(use))?.[1];
    if (entry === undefined) return [];
    const ranks = entry.kind === 'monster' ? RANKS : (['standard'] as const);
    const blocks = ranks.flatMap((rank) => Array.from({ length: entry.topLevel }, (_, at) => entry.make(at + 1, rank)));
    return [...new Set(blocks.flatMap((block) => Object.keys(own(block, key) ?? {})))];
  });
}

function withStock(base: Pack, written: Data, defaults: LevelDefaults, at: KeyPath): Data {
  const typed = merged({}, written);
  const { use, level, level_offset: offset, rank } = parseWith(choiceSchema, typed, at);
  if (use === undefined) {
    if (offset !== undefined)
      fault([...at, 'level_offset'], 'rescales a creature, so it needs "use", or its own hp and level');
    // An imported block gives its edition, and its numbers already are those of its rank.
    if (rank !== undefined && rank !== 'minion' && typed.edition === undefined)
      fault([...at, 'rank'], 'rescales a stock monster, so it needs "use"');
    return typed;
  }
  const name = snakeCase(use);
  const stock = base.stock ?? {};
  if (!Object.hasOwn(stock, name))
    fault([...at, 'use'], `${base.name} has no stock "${use}"${suggest(name, Object.keys(stock))}`);
  const entry = stock[name];
  if (rank !== undefined && entry.kind !== 'monster')
    fault([...at, 'rank'], `is for monsters, and "${name}" is a ${entry.kind}`);
  const unshifted = level ?? (defaults.level ?? entry.ownLevel ?? 1) + defaults.offset;
  const wanted = unshifted + (offset ?? 0);
  if (wanted < 1 || wanted > entry.topLevel) {
    const key = offset === undefined ? 'level' : 'level_offset';
    fault([...at, key], `comes to level ${wanted}, but a stock ${name} has levels 1 to ${entry.topLevel}`);
  }
  return merged(entry.make(wanted, rank ?? 'standard'), { ...without(written, 'level', 'level_offset'), use: name });
}

/** The included or stock creature that a block is a copy of, if any. */
export function kindOf(block?: { readonly based_on?: string; readonly use?: string }): string | undefined {
  return block?.based_on ?? block?.use;
}
