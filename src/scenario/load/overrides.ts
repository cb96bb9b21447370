import { type Data, isMap, own, RESERVED_KEY, valueAt } from '../data.js';
import { LIMITS } from '../limits.js';
import { type KeyPath, type Locator, type Origin, refuse, suggest } from '../problem.js';
import { Source } from './source.js';

/** A value for one path, from a sweep, a variant or `--set`. */
export interface Override {
  readonly path: readonly string[];
  readonly value: unknown;
  /** Finds a key inside the value. */
  readonly locate: Locator;
}

export function splitPath(text: string, origin: () => Origin): string[] {
  const path = text.trim().split('.');
  if (path.length > LIMITS.nesting) refuse(origin(), `a path is over the limit of ${LIMITS.nesting} keys`);
  if (path.some((key) => key === '' || key === RESERVED_KEY)) refuse(origin(), `"${text}" is not a path of keys`);
  return path;
}

export interface Assignments {
  readonly runs?: number;
  readonly seed?: string;
  readonly set?: readonly string[];
}

/** What the options `--set`, `--runs` and `--seed` come to. */
export function assignments({ set = [], ...rest }: Assignments): Override[] {
  if (set.length > LIMITS.assignments)
    refuse({ file: '--set' }, `is given more than the limit of ${LIMITS.assignments} times`);
  const named = (['runs', 'seed'] as const).filter((key) => rest[key] !== undefined);
  return [
    ...set.map((text) => parseAssignment(text, { file: `--set ${text.slice(0, 100)}` })),
    ...named.map((key) => ({ path: [key], value: rest[key], locate: () => ({ file: `--${key}` }) })),
  ];
}

/** Reads `PATH=VALUE`, where the value is YAML, unless it is a seed or a name. */
export function parseAssignment(text: string, origin: Origin): Override {
  const split = text.indexOf('=');
  if (split < 1 || text.slice(split + 1).trim() === '') refuse(origin, 'must be PATH=VALUE');
  const [key, written] = [text.slice(0, split).trim(), text.slice(split + 1)];
  const value = key === 'seed' || key === 'name' ? written : new Source(origin.file, written, false).data;
  return { path: splitPath(key, () => origin), value, locate: () => origin };
}

/** The maps whose keys name things that must already exist, unless the whole thing is being given. */
const NAMED_MAP =
  /^(parts|(parts\.[^.]+\.)?(sides|sides\.[^.]+\.creatures|map\.legend|map\.doors|extra|steps|steps\.[^.]+\.(sides|map\.legend|map\.doors)))$/;

/** A copy of the data with one path set. It shares whatever it does not change. */
export function withOverride(data: Data, { path, value, locate }: Override): Data {
  const set = (node: unknown, depth: number): unknown => {
    if (depth === path.length) return value;
    const key = path[depth];
    const wrong = (cause: string): never => refuse(locate([]), `${path.join('.')}: ${cause}`);
    if (Array.isArray(node)) {
      if (!/^\d+$/.test(key) || Number(key) >= node.length) wrong(`"${key}" is not a position in that list, from 0`);
      return node.with(Number(key), set(node[Number(key)], depth + 1));
    }
    if (node !== undefined && node !== null && !isMap(node)) wrong(`"${path[depth - 1]}" holds no keys`);
    const map: Data = isMap(node) ? node : {};
    const isWhole = depth === path.length - 1 && isMap(value);
    if (own(map, key) === undefined && !isWhole && NAMED_MAP.test(path.slice(0, depth).join('.'))) {
      wrong(`"${path[depth - 1]}" has no "${key}"${suggest(key, Object.keys(map))}`);
    }
    return { ...map, [key]: set(own(map, key), depth + 1) };
  };
  return set(data, 0) as Data;
}

/** A path lands after any path that holds it, which would otherwise wipe it out. */
export function outermostFirst(overrides: readonly Override[]): Override[] {
  return overrides.toSorted((one, other) => one.path.length - other.path.length);
}

export function startsWith(path: KeyPath, prefix: KeyPath): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => String(key) === String(path[index]));
}

/** Blames a key on the last override that wrote it, or that brought it into being. */
export function locatorWith(overrides: readonly Override[], original: Data, fallback: Locator): Locator {
  return (path, row) => {
    const isNew = valueAt(original, path) === undefined;
    const culprit = overrides.findLast((one) => startsWith(path, one.path) || (isNew && startsWith(one.path, path)));
    return culprit ? culprit.locate(path.slice(culprit.path.length), row) : fallback(path, row);
  };
}
