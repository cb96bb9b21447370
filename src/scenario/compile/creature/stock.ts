import * as z from 'zod';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { type Pack, RANKS } from '../../../packs/pack.js';
import { type Data, isMap, Memo, merged, own, without } from '../../data.js';
import { layersOfClass } from '../../load/catalogue.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import { type CreatureSpec, creatureSchema, type MountSpec, mountSchema, stockChoice } from '../../schema/creature.js';
import { parseWith } from '../../schema/parse.js';
import { type Allegiance, checkPieces, FIRST_SIDE, withChanges } from './changes.js';
import { outfitted } from './outfit.js';

const choiceSchema = z.object(stockChoice);
const usual = new Memo<StatBlock>();
const byRules = new WeakMap<LayeredRules, Memo<StatBlock>>();

/** The level that a scenario and a side give their stock creatures. */
export interface LevelDefaults {
  readonly level: number | undefined;
  readonly offset: number;
}

const NO_DEFAULTS: LevelDefaults = { level: undefined, offset: 0 };

/** A creature as written, laid over its stock block if it uses one, changed by the rules, and validated. */
export function resolveCreature(
  rules: LayeredRules,
  written: Data,
  defaults: LevelDefaults,
  at: KeyPath,
  allegiance = FIRST_SIDE,
): CreatureSpec {
  const rider = resolve(
    rules,
    creatureSchema,
    written.mount === undefined ? written : without(written, 'mount'),
    defaults,
    at,
    allegiance,
  );
  if (written.mount === undefined || written.mount === null) return rider;
  if (!isMap(written.mount)) fault([...at, 'mount'], 'must be a map, such as { use: warhorse }');
  return {
    ...rider,
    mount: resolveMount(rules, written.mount, rider.level ?? defaults.level ?? 1, [...at, 'mount'], allegiance),
  };
}

/** A stock mount keeps its own level unless it is given one, or an offset from its rider's. */
export function resolveMount(
  rules: LayeredRules,
  written: Data,
  riderLevel: number,
  at: KeyPath,
  allegiance = FIRST_SIDE,
): MountSpec {
  const defaults = written.level_offset == null ? NO_DEFAULTS : { level: riderLevel, offset: 0 };
  return resolve(rules, mountSchema, written, defaults, at, allegiance);
}

function resolve<Block extends StatBlock>(
  rules: LayeredRules,
  schema: z.ZodType<Block>,
  written: Data,
  defaults: LevelDefaults,
  at: KeyPath,
  allegiance: Allegiance,
): Block {
  const { base, catalogue, settings, packs } = rules;
  const isPlain = catalogue.changes.length + Object.keys(settings.house).length === 0;
  const memo = isPlain ? usual : (byRules.get(rules) ?? new Memo<StatBlock>());
  if (!isPlain) byRules.set(rules, memo);
  const key = JSON.stringify([
    packs.map(({ name }) => name),
    Object.is(schema, mountSchema),
    written,
    defaults,
    isPlain || [allegiance, at],
  ]);
  return memo.get(key, () => {
    checkPieces(rules);
    const whole = withStock(base, written, defaults, at);
    const entry = typeof whole.use === 'string' ? own(catalogue.classes, whole.use) : undefined;
    const under = isMap(entry) ? layersOfClass(String(whole.use), entry, Number(whole.level)) : [];
    return withChanges(rules, schema, whole, under, { written, at }, allegiance);
  }) as Block;
}

const names = new WeakMap<Pack, Memo<string[]>>();

/** The names under one key of a stock creature, such as `attacks`, at any level or rank. */
export function stockNames(base: Pack, use: string, key: string): string[] {
  const memo = names.get(base) ?? new Memo<string[]>();
  names.set(base, memo);
  return memo.get(JSON.stringify([use, key]), () => {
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
  const { block, changes } =
    entry.kind === 'hero'
      ? outfitted(entry, wanted, written, at)
      : { block: entry.make(wanted, rank ?? 'standard'), changes: written };
  const abilities =
    block.abilities && written.abilities ? { abilities: [block.abilities, written.abilities].flat() } : {};
  return merged(block, { ...without(changes, 'level', 'level_offset'), ...abilities, use: name });
}

/** The included or stock creature that a block is a copy of, if any. */
export function kindOf(block?: { readonly based_on?: string; readonly use?: string }): string | undefined {
  return block?.based_on ?? block?.use;
}
