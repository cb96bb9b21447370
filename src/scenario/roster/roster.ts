import type { Data } from '../data.js';
import type { Source } from '../load/source.js';
import type { Armoury } from './attacks.js';
import type { Column } from './columns.js';
import { type Habits, readCreature } from './creature.js';
import { keyFor, Row, RowFault } from './row.js';
import { findHeader, readTables } from './table.js';

export interface Entry {
  readonly name: string;
  readonly line: number;
  readonly creature: Data;
  readonly armoury: Armoury;
  readonly notes: readonly string[];
}

/** Every row with anything in it is an entry, or is skipped. */
export interface Roster {
  readonly entries: Entry[];
  readonly skipped: { name: string; line: number; reason: string }[];
  readonly notes: string[];
}

export const TABLE_FILE = /\.(csv|tsv|tab)$/i;
const SUMMARY = /^((grand |sub-?|party )?totals?|sum|average|avg|mean):?$/i;

export function isRoster(text: string, file: string): boolean {
  return TABLE_FILE.test(file) || (!/\.(ya?ml|json)$/i.test(file) && findHeader(text) !== null);
}

/** The text has no byte-order mark, and its lines end in \n. */
export function readRoster(text: string, file: string): Roster {
  const roster: Roster = { entries: [], skipped: [], notes: [] };
  const labels = new Set<string>();
  for (const { columns, rows } of readTables(text, file)) {
    const read = rows.map(({ cells }) => new Row(columns, cells));
    const habits = habitsOf(columns, read);
    rows.forEach(({ line, cells }, index) => {
      const row = read[index];
      const name = row.cells.find(({ column }) => column.field === 'name')?.text;
      // A sheet numbers its rows before they are filled.
      if (
        name === undefined &&
        cells.length <= columns.length &&
        row.cells.every(({ column }) => column.field === 'label')
      )
        return;
      try {
        if (name === undefined || /^(yes|no|true|false)$/i.test(name)) throw new RowFault('has no name');
        if (SUMMARY.test(name)) throw new RowFault('sums up other rows, and is no creature');
        if (cells.length > columns.length)
          throw new RowFault(
            `has ${cells.length} cells under ${columns.length} headings; put quotes round a cell that holds the separator`,
          );
        roster.entries.push({ name, line, ...readCreature(row, habits), notes: row.notes });
      } catch (error) {
        if (!(error instanceof RowFault)) throw error;
        roster.skipped.push({ name: name ?? `row ${line}`, line, reason: `row ${line}: ${error.message}` });
      }
      for (const { column } of row.cells)
        if (column.field === 'label' || column.field === 'allegiance') labels.add(keyFor(column.title));
    });
  }
  if (labels.size > 0)
    roster.notes.push(`These columns give no numbers or abilities: ${[...labels].sort().join(', ')}.`);
  return roster;
}

function habitsOf(columns: readonly Column[], rows: readonly Row[]): Habits {
  const numbersUnder = (...fields: Column['field'][]): number[] =>
    rows
      .flatMap((row) => row.cells.filter(({ column }) => fields.includes(column.field) && !column.unit))
      .map(({ text }) => Number(text))
      .filter(Number.isFinite);
  const isFilled = (field: Column['field']): boolean =>
    rows.some((row) => row.cells.some(({ column }) => column.field === field));
  // No defence is as low as 7, so such numbers are bonuses to saves.
  const hasSaves = numbersUnder('fort', 'ref', 'will').some((value) => value <= 7);
  const isDescending = isFilled('thac0') || numbersUnder('ac').some((ac) => ac < 0);
  const edition = isDescending ? '2e' : hasSaves ? '3.5e' : isFilled('surges') ? '4e' : undefined;
  const speeds = numbersUnder('speed');
  const stated = columns.find(({ field }) => field === 'speed')?.unit;
  const isSquares = speeds.some((speed) => speed % 5 !== 0);
  const shown = isSquares ? 'squares' : speeds.some((speed) => speed >= 15) ? 'ft' : undefined;
  return { edition, unit: stated ?? shown ?? (edition === '3.5e' ? 'ft' : undefined) };
}

/** A roster in the shape of an included file. Any key of a creature is on its row. */
export function rosterSource(file: string, text: string): Source {
  const { entries, skipped, notes } = readRoster(text, file);
  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const key = keyFor(entry.name);
    const first = byKey.get(key) ?? entry;
    byKey.set(key, first);
    if (JSON.stringify(first.creature) !== JSON.stringify(entry.creature))
      skipped.push({
        name: entry.name,
        line: entry.line,
        reason: `row ${entry.line}: has the same name as row ${first.line}`,
      });
  }
  const each = (value: (entry: Entry) => unknown): Data =>
    Object.fromEntries([...byKey].map(([key, entry]) => [key, value(entry)]));
  return {
    file,
    data: {
      creatures: each(({ creature }) => creature),
      notes: { ...each((entry) => entry.notes), '*': notes },
      skipped,
    },
    locate: ([, key]) => ({ file, line: byKey.get(String(key))?.line }),
  };
}
