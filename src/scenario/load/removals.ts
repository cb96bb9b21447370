import { type Data, isMap, own, valueAt } from '../data.js';
import type { Resolver } from '../include/resolver.js';
import { fault, suggest } from '../problem.js';
import {
  attackSchema,
  auraSchema,
  poisonSchema,
  powerSchema,
  traitSchema,
  weaponPoisonSchema,
} from '../schema/abilities.js';
import { caughtSchema, diseaseSchema, infectiousSchema } from '../schema/afflictions.js';
import { creatureSchema, flightSchema, mountSchema, tacticsSchema } from '../schema/creature.js';
import { anyStep, turnBack } from '../schema/day.js';
import { environment, side } from '../schema/encounter.js';
import { door, flow, groundPoison, hazard, legendEntry, map, stunt, trap } from '../schema/map.js';
import { tended } from '../schema/scenario.js';
import { pursuer } from '../schema/travel.js';

const CREATURE = String.raw`(sides\.[^.]+\.creatures\.[^.]+|extra\.[^.]+|creature)`;
const MOUNT = String.raw`(${CREATURE}\.)?mount`;
const BLOCK = `(${CREATURE}|${MOUNT})`;
const SYMBOL = 'map[.]legend[.]([^.]+|[.])';
/** A day's step and a journey's pursuer hold what a scenario does. */
const WITHIN = '(steps[.][^.]+[.]|pursuer[.])?';
const IS_BLOCK = new RegExp(`^${WITHIN}${BLOCK}$`);

/** The maps with fixed keys, by where they sit. */
const SHAPES: readonly (readonly [RegExp, readonly string[]])[] = Object.entries({
  [CREATURE]: creatureSchema,
  [MOUNT]: mountSchema,
  [`${BLOCK}[.]attacks[.][^.]+`]: attackSchema,
  [`${BLOCK}[.]attacks[.][^.]+[.]disease`]: diseaseSchema,
  [`${BLOCK}[.]flight`]: flightSchema,
  [`${BLOCK}[.]poison`]: weaponPoisonSchema,
  [`${BLOCK}[.]swallowed`]: poisonSchema,
  [`${BLOCK}[.]disease`]: caughtSchema,
  [`${BLOCK}[.]powers[.][^.]+`]: powerSchema,
  [`${BLOCK}[.]traits[.][^.]+`]: traitSchema,
  [`(${BLOCK}|sides[.][^.]+)[.]tactics`]: tacticsSchema,
  [`${BLOCK}[.]auras[.][^.]+`]: auraSchema,
  [`${BLOCK}[.]weapon`]: creatureSchema.shape.weapon.unwrap(),
  'steps[.][^.]+': anyStep,
  turn_back: turnBack,
  pursuer,
  'sides[.][^.]+': side,
  [SYMBOL]: legendEntry,
  [`${SYMBOL}[.]hazard`]: hazard,
  [`${SYMBOL}[.]trap`]: trap,
  [`${SYMBOL}[.]poison`]: groundPoison,
  [`${SYMBOL}[.]stunt`]: stunt,
  [`(${SYMBOL}[.])?disease`]: infectiousSchema,
  [`(${SYMBOL}[.](current|wind)|map[.]vehicle)`]: flow,
  'map[.]doors[.][^.]+': door,
  map,
  environment,
  tended,
}).map(([pattern, schema]) => [new RegExp(`^${WITHIN}${pattern}$`), Object.keys(schema.shape)]);

/** What a `null` may be removing. */
export interface Removable {
  readonly resolver: Resolver;
  /** The scenario before any path changed it. */
  readonly original: Data;
  readonly notes: Set<string>;
}

/**
 * Takes `null` as left out, except in creatures, where it goes on to remove what a stock block gave.
 * No schema sees a removed key, so a misspelt one is caught here.
 */
export function withoutNulls(body: Data, from: Removable): Data {
  const clean = (node: Data, path: readonly string[], inBlock: boolean): Data => {
    const keeps = inBlock || IS_BLOCK.test(path.join('.'));
    const entries = Object.entries(node).flatMap(([key, value]): [string, unknown][] => {
      if (value !== null) return [[key, isMap(value) && hasNull(value) ? clean(value, [...path, key], keeps) : value]];
      if (path.length > 0) checkRemoval(body, path, key, from);
      return keeps ? [[key, null]] : [];
    });
    return Object.fromEntries(entries);
  };
  return hasNull(body) ? clean(body, [], false) : body;
}

const nullHolders = new WeakMap<Data, boolean>();

/** Cells share most of their maps, so each is searched once. */
function hasNull(node: Data): boolean {
  const found =
    nullHolders.get(node) ?? Object.values(node).some((one) => one === null || (isMap(one) && hasNull(one)));
  nullHolders.set(node, found);
  return found;
}

function checkRemoval(
  body: Data,
  path: readonly string[],
  key: string,
  { resolver, original, notes }: Removable,
): void {
  const at = [...path, key];
  const keys = SHAPES.find(([pattern]) => pattern.test(path.join('.')))?.[1];
  if (keys && !keys.includes(key)) fault(at, `unknown key${suggest(key, keys)}`);
  if (keys || (valueAt(original, at) ?? null) !== null) return;
  const use = own(valueAt(body, path.slice(0, -1)), 'use');
  const names = typeof use === 'string' ? resolver.namesIn(use, path[path.length - 1], path.slice(0, -1)) : [];
  if (!names.includes(key)) notes.add(`Nothing is removed by ${at.join('.')}: null${suggest(key, names) || '.'}`);
}
