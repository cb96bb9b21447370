/**
 * JSON data with each different value kept once, which halves a reel. A node is a plain value, a list of earlier
 * nodes, or an object: the complement of the node that lists its keys, and then its values. The last is the whole.
 */
export type Packed = readonly (string | number | boolean | null | readonly number[])[];

export function pack(data: unknown): Packed {
  const indexes = new Map<string, number>();
  const add = (value: unknown): number => {
    const node = JSON.stringify(nodeOf(value));
    if (!indexes.has(node)) indexes.set(node, indexes.size);
    return indexes.get(node) ?? 0;
  };
  const nodeOf = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(add);
    if (typeof value !== 'object' || value === null) return value ?? null;
    return [~add(Object.keys(value)), ...Object.values(value).map(add)];
  };
  add(data);
  return [...indexes.keys()].map((node) => JSON.parse(node));
}

export function unpack(packed: Packed): unknown {
  const values: unknown[] = [];
  for (const node of packed) {
    if (typeof node !== 'object' || node === null) values.push(node);
    else if (node[0] < 0) {
      const keys = values[~node[0]] as string[];
      values.push(Object.fromEntries(keys.map((key, index) => [key, values[node[index + 1]]])));
    } else values.push(node.map((index) => values[index]));
  }
  return values[values.length - 1];
}
