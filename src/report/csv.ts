import { stringify } from 'csv-stringify/sync';
import type { Estimate, Result } from '../study/result.js';
import { distinct } from './collections.js';
import { valueText } from './words.js';

type Field = string | number | null;

const SUFFIXES = ['', '_low', '_high', '_diff', '_diff_low', '_diff_high'];

/** A row for each cell and variant. A field that does not apply is empty. */
export function csvOf({ cells: asWritten, styles = [], partial }: Result & { readonly partial?: true }): string {
  const batches = [{ style: 'as written', cells: asWritten }, ...styles];
  const cells = batches.flatMap((batch) => batch.cells);
  // A swept `runs` already has its column.
  const paths = distinct(cells.flatMap(({ params }) => Object.keys(params))).filter((path) => path !== 'runs');
  const metrics = distinct(cells.flatMap((cell) => Object.keys(cell.metrics)));
  const header = ['part', ...paths, 'variant', 'runs', ...metrics.flatMap((name) => SUFFIXES.map((end) => name + end))];
  const rows = cells.map((cell): Field[] => [
    cell.part ?? null,
    ...paths.map((path) => fieldOf(cell.params[path])),
    cell.variant,
    cell.runs,
    ...metrics.flatMap((name) => [...fieldsOf(cell.metrics[name]), ...fieldsOf(cell.differences[name])]),
  ]);
  const table: Field[][] = [header, ...rows];
  if (partial) return csvTable(table.map((row, index) => [...row, index === 0 ? 'partial' : 'true']));
  if (styles.length === 0) return csvTable(table);
  const lastColumn = ['style', ...batches.flatMap((batch) => batch.cells.map(() => batch.style))];
  return csvTable(table.map((row, index) => [...row, lastColumn[index]]));
}

/** Any rows, with their text made safe for a spreadsheet. */
export function csvTable(rows: readonly (readonly Field[])[]): string {
  return stringify([...rows], { cast: { string: withoutFormula }, quoted_match: /[\r;\t]/ });
}

function fieldOf(value: unknown): Field {
  if (value === undefined) return null;
  return typeof value === 'number' ? value : valueText(value);
}

function fieldsOf(estimate: Estimate | null | undefined): Field[] {
  return estimate ? [estimate.value, estimate.low, estimate.high] : [null, null, null];
}

/** A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
function withoutFormula(text: string): string {
  const isNumber = /^[+-]?\d+(\.\d+)?$/.test(text);
  return !isNumber && /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(text) ? `'${text}` : text;
}
