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
    if (mine.length !== theirs.length) return false;
    for (let index = 0; index < mine.length; index++) if (!same(mine[index], theirs[index])) return false;
    return true;
  };
  return same(one, other);
}

function entriesOf(value: object): ArrayLike<unknown> {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as ArrayLike<unknown>;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>);
  return [...Object.keys(value), ...Object.values(value)];
}
