import { isScalar, type Scalar } from 'yaml';

// YAML that seldom means what its writer meant.

const DEBRIS: readonly (readonly [RegExp, string])[] = [
  [/^ *```/, 'remove the ``` lines that came with it from Markdown'],
  [/^ *\/[/*]/, 'a comment starts with #, not with // or /*'],
  [/:\u00a0/, 'it has no-break spaces, as text copied from a web page does; use ordinary spaces'],
];

/** What pasting left on the line of a syntax error, if anything. The parser's own words would not name it. */
export function debrisIn(text: string, offset: number): string | undefined {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const [line] = text.slice(start).split('\n', 1);
  return DEBRIS.find(([pattern]) => pattern.test(line))?.[1];
}

export function faultInScalar({ value, source = '' }: Scalar): string | undefined {
  if (value === null && source === '') return 'has no value here';
  if (typeof value === 'object' && value !== null) return 'holds a tagged value; write plain text or a number';
  if (typeof value !== 'number') return undefined;
  if (!Number.isFinite(value)) return `${source.slice(0, 60)} is not a finite number`;
  if (/^[+-]?0[\dxo]/.test(source))
    return `${source.slice(0, 60)} starts with a zero; write a plain number with no commas, or put text in quotes`;
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return `${source.slice(0, 60)} is too large to be read exactly`;
  return undefined;
}

export function faultInEntry(key: string, value: unknown): string | undefined {
  // As in "{ range: 20, 40 }" and "{ bonus:6 }".
  if (value === null) {
    return /^[+-]?\d/.test(key)
      ? `"${key}" has no key; a comma ends a value, so write a list as [20, 40] and a number as 1000`
      : `"${key}" has no value; write a colon and a space after a key, and a list in [brackets]`;
  }
  if (!isScalar(value)) return undefined;
  if (key === 'grid' && value.type === 'PLAIN' && (value.commentBefore || value.comment))
    return 'write "grid: |" above the rows, or else a "#" starts a comment';
  if (value.value === null && value.source === '')
    return `"${key}" has no value; give it one, indent what belongs under it, or write null to remove it`;
  return undefined;
}

/** A seed or a name is text, so `seed: 007` must match `--seed 007`. */
export function isNumberAsText(key: string, value: unknown): value is Scalar<number> {
  return (key === 'seed' || key === 'name') && isScalar(value) && typeof value.value === 'number' && !value.anchor;
}
