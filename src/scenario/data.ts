/** A map as a file gives it, before any schema has seen it. */
export type Data = Readonly<Record<string, unknown>>;

/** The one key that would reach an object's prototype. */
export const RESERVED_KEY = '__proto__';

export function isMap(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function own(map: unknown, key: string): unknown {
  return isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function valueAt(data: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce<unknown>((node, key) => (Array.isArray(node) ? node[Number(key)] : own(node, String(key))), data);
}

/** Lays one map over another: maps merge by key, `null` removes a key, and anything else replaces. */
export function merged(under: unknown, over: Data): Data {
  const result: Record<string, unknown> = isMap(under) ? { ...under } : {};
  for (const [key, value] of Object.entries(over)) {
    if (value === null) delete result[key];
    else result[key] = isMap(value) ? merged(own(result, key), value) : value;
  }
  return result;
}

/** As `merged`, but a `null` stays, to remove what a stock block gives later. */
export function keepingNulls(under: unknown, over: Data): Data {
  const result: Record<string, unknown> = isMap(under) ? { ...under } : {};
  for (const [key, value] of Object.entries(over))
    result[key] = isMap(value) ? keepingNulls(own(result, key), value) : value;
  return result;
}

export function without(map: Data, ...keys: string[]): Data {
  return Object.fromEntries(Object.entries(map).filter(([key]) => !keys.includes(key)));
}

/** Remembers results by a text key, and forgets them all when there are too many. */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity = 2000) {
    this.capacity = capacity;
  }

  get(key: string, make: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    if (this.values.size >= this.capacity) this.values.clear();
    const value = make();
    this.values.set(key, value);
    return value;
  }
}
