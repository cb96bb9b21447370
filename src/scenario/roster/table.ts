// This build of the parser needs nothing of Node's, so the page can read rosters too.

import { CsvError, parse } from 'csv-parse/sync';
import { sum } from 'simple-statistics';
import { LIMITS } from '../limits.js';
import { refuse } from '../problem.js';
import { type Column, columnsOf, headerScore } from './columns.js';

export interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: Line[];
}

const DELIMITERS = [',', ';', '\t'];
/** A title may stand above the header. */
const HEADER_WITHIN = 30;

const TOO_MANY_ROWS = `is over the limit of ${LIMITS.keysInAMap} rows`;

/** The delimiter that makes the best header, and the line that it is on, from 0. */
export function findHeader(text: string): { delimiter: string; index: number } | null {
  const lines = text.slice(0, 200_000).split('\n', HEADER_WITHIN);
  for (const [index, line] of lines.entries()) {
    const [best] = DELIMITERS.map((delimiter) => {
      // A wrapped heading goes on in the next lines.
      const whole =
        lines
          .slice(index)
          .join('\n')
          .match(/^(?:"[^"]*"|[^\n])*/)?.[0] ?? line;
      return { delimiter, index, score: headerScore(columnsOf(whole.split(delimiter, 500).map(tidyCell))) };
    }).sort((one, other) => other.score - one.score);
    if (best.score > 0) return best;
  }
  return null;
}

/** One table for each header in the text, without the empty rows. */
export function readTables(text: string, file: string): Table[] {
  const header = findHeader(text);
  if (header === null)
    refuse(
      { file },
      `has no header in its first ${HEADER_WITHIN} lines: a roster needs columns such as Name, HP and AC`,
    );
  const written = text.split('\n');
  const long = written.findIndex(({ length }) => length > LIMITS.rosterLine);
  if (long >= 0) refuse({ file, line: long + 1 }, `is over the limit of ${LIMITS.rosterLine} characters in a line`);
  const lines = linesOf(written.slice(header.index).join('\n'), header.delimiter, header.index, file);
  const tables: Table[] = [];
  for (const { line, cells } of lines) {
    const filled = cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
    if (filled.length > LIMITS.rosterColumns)
      refuse(
        { file, line },
        `has ${filled.length} columns, over the limit of ${LIMITS.rosterColumns} for a roster; "perilous import" reads some wider sheets`,
      );
    const columns = tables.length === 0 || !cells.some((cell) => /^\d+$/.test(cell)) ? columnsOf(filled) : [];
    if (tables.length === 0 || headerScore(columns) > 0) tables.push({ columns, rows: [] });
    else tables[tables.length - 1].rows.push({ line, cells: filled });
  }
  if (sum(tables.map(({ rows }) => rows.length)) > LIMITS.keysInAMap) refuse({ file }, TOO_MANY_ROWS);
  return tables;
}

function linesOf(text: string, delimiter: string, above: number, file: string): Line[] {
  const lines: Line[] = [];
  let line = above + 1;
  try {
    const on_record = (cells: string[], info: { lines: number }): null => {
      const tidy = cells.map((cell) => cell && tidyCell(cell));
      if (tidy.some((cell) => cell !== '')) lines.push({ line, cells: tidy });
      // Each row may have a header of its own.
      if (lines.length > 2 * LIMITS.keysInAMap) refuse({ file }, TOO_MANY_ROWS);
      line = above + info.lines + 1;
      return null;
    };
    const padded = text.replaceAll(new RegExp(`(^|${delimiter}) +"`, 'gm'), '$1"');
    parse(padded, { delimiter, record_delimiter: '\n', relax_column_count: true, relax_quotes: true, on_record });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse(
      { file, line },
      error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'has a quotation mark that is never closed' : error.message,
    );
  }
  return lines;
}

/** Without what spreadsheets and word processors add: odd spaces and dashes, quotes, and the marks that keep "+7" as text. */
function tidyCell(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^=?["“](.*)["”]$/, '$1')
    .replace(/^['=](?=[+\-\d])/, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/^[+-]?\d(\.\d+)?e\+\d\d$/i, (number) => String(Number(number)))
    .replace(/[‘’]/g, "'")
    .normalize('NFC')
    .trim();
}
