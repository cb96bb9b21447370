/** Whether two pieces of plain data, such as two Programs, hold the same values throughout. */
export function isSame(one: unknown, other: unknown): boolean {
  const matched = new Map<object, object>();
  const same = (left: unknown, right: unknown): boolean => {
    if (left === right || Object.is(left, right)) return true;
    if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) return false;
    // Copies of a creature share their tables, which need comparing only once.
    if (matched.get(left) === right) return true;
    matched.set(left, right);
    const [mine, theirs] = [entriesOf(left), entriesOf(right)];
    return mine.length === theirs.length && mine.every((entry, index) => same(entry, theirs[index]));
  };
  return same(one, other);
}

function entriesOf(value: object): unknown[] {
  return Symbol.iterator in value ? Array.from(value as Iterable<unknown>) : Object.entries(value).flat();
}
