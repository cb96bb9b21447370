import { plainSigns } from '../text/text.js';
import { type NumberedText, withoutHtml } from './html.js';
import { rowsRunTogether } from './labels.js';
import { laterRowsIn } from './run-together.js';

/** A line of text or a row of a table, whatever marked it up. */
export interface Line {
  /** One, unless it is a row. Runs of spaces are kept, as two, since they may part columns. */
  readonly cells: readonly string[];
  /** The cells together, singly spaced. */
  readonly text: string;
  readonly number: number;
  /** From 1 to 6 for a marked heading, else 0. */
  readonly level: number;
  readonly followsGap: boolean;
}

/** No value or description is this long; wrapping a line here bounds the time that any pattern takes. */
const LONGEST_LINE = 5000;
const PIECE = new RegExp(`.{1,${LONGEST_LINE}}(?: |$)|.{1,${LONGEST_LINE}}`, 'gs');

export function linesOf(source: string): Line[] {
  const lines: Line[] = [];
  let followsGap = true;
  for (const { text: marked, number } of withoutHtml(source).flatMap(inPieces)) {
    const raw = plainSigns(marked).replace(/^ *(?:> *)*(?:[-*•] +(?=[*_A-Z]))?/, '');
    const underlined = lines.at(-1);
    if (/^(={3,}|-{3,}) *$/.test(raw) && underlined && !followsGap && isTitle(underlined))
      lines[lines.length - 1] = { ...underlined, level: raw.startsWith('=') ? 1 : 2 };
    if (/^[\s|:=*_-]*$/.test(raw) && raw.trim().length !== 1) {
      followsGap ||= !raw.includes('|');
      continue;
    }
    const level = /^(#{1,6}) /.exec(raw)?.[1].length ?? 0;
    for (const row of rowsRunTogether(withoutMarkdown(raw.slice(level))).flatMap(laterRowsIn)) {
      const cells = cellsOf(row);
      lines.push({ cells, text: cells.join(' ').replace(/ +/g, ' ').trim(), number, level, followsGap });
      followsGap = false;
    }
  }
  return lines;
}

function inPieces(line: NumberedText): NumberedText[] {
  if (line.text.length <= LONGEST_LINE) return [line];
  return Array.from(line.text.matchAll(PIECE), ([text]) => ({ text, number: line.number }));
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/(?<=[a-z])_(?=\d)/g, ' ')
    .replace(/[\\*_`†‡]/g, '');
}

function cellsOf(row: string): string[] {
  const isPiped = row.trimStart().startsWith('|') || row.includes(' | ');
  const cells = isPiped
    ? row
        .trim()
        .replace(/^\||\|$/g, '')
        .split('|')
    : row.split('\t');
  return cells.map((cell) => cell.trim().replace(/ {2,}/g, '  '));
}

/** A heading, or a line of plain text that could be one. */
export function isTitle({ text, level }: Line): boolean {
  const isShort = text.length <= 70 && /^[\p{Lu}\d][^:;]*[\p{L}\d)]$/u.test(text) && !text.includes('. ');
  return level > 0 || (isShort && !/[+-]\d/.test(text) && (text.match(/ \p{Ll}{4}/gu) ?? []).length <= 2);
}

/** A heading that says what part of an entry follows, and names nobody. */
export function isPartTitle({ text }: Line): boolean {
  return /^(combat|tactics\b.*|strateg.*|description|stat(istic)?s?( block)?|(special )?abilities|ecology)$/i.test(
    text,
  );
}
