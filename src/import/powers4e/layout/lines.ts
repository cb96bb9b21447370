/** One line of a text, without its markup. */
export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** The number of #s before a heading, and otherwise 0. */
  readonly depth: number;
  readonly isQuoted: boolean;
  /** It opens with bold text, after an icon if it has one. */
  readonly isBold: boolean;
}

/** Nothing in a stat block is longer, and the patterns that read a line are not made for more. */
export const MAX_ENTRY_CHARACTERS = 4000;

const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: ' ',
  amp: '&',
  apos: "'",
  rsquo: "'",
  quot: '"',
  ndash: '-',
  mdash: '-',
  minus: '-',
  bull: '•',
};

export function linesOf(text: string): Line[] {
  return text.split('\n').map((raw, index) => {
    const unquoted = raw.replace(/^[\s>]+/, '');
    return {
      text: plain(unquoted.replace(/^(?:#{1,6}|[*-]) /, '')),
      number: index + 1,
      depth: /^#{1,6}(?= )/.exec(unquoted)?.[0].length ?? 0,
      isQuoted: raw.trimStart().startsWith('>'),
      isBold: /^(?:(?:[^\s*]{1,2}|\*)\s+)?\*\*/.test(unquoted),
    };
  });
}

/** Takes out Markdown and HTML, and what typesetting leaves in a paste. */
export function plain(text: string): string {
  return (
    text
      .replace(/&(\w{1,6});/g, (entity, name: string) => (Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity))
      .replace(/<figcaption>[^<>]{0,300}|<\/?[a-z][^<>]{0,300}>/gi, ' ')
      .normalize('NFKC')
      .replace(/[\u2680-\u2685]/g, (die) => ` ${die.charCodeAt(0) - 0x267f} `)
      // A lone star stands for the diamond before keywords.
      .replace(/(?<=[a-z)] )\*(?= [A-Z])/g, '•')
      .replace(/[*_\\\u00ad\u200b]/g, '')
      .replace(/[\u2010-\u2015\u2212]/g, '-')
      .replace(/[‘’]/g, "'")
      .replace(/\s+/g, ' ')
      // A PDF leaves a space after a ligature: "Refl ex", "fi re".
      .replace(/(f[il]) (?=[a-z])/g, '$1')
      .replace(/ (?=[;,)])/g, '')
      .trim()
  );
}

/** Joins a wrapped line to what came before it. */
export function unwrap(before: string, after: string): string {
  if (/[a-z]-$/i.test(before) && /^[a-z]/i.test(after))
    return /^(?:will|[A-Z])/.test(after) || /\blow-$/i.test(before) ? before + after : before.slice(0, -1) + after;
  return before === '' ? after : `${before} ${after}`;
}

/** Splits at a separator, except inside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const match of text.matchAll(new RegExp(`[()]|${separator.source}`, 'g'))) {
    if (match[0] === '(') depth++;
    else if (match[0] === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      parts.push(text.slice(start, match.index));
      start = match.index + match[0].length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter((part) => part !== '');
}
