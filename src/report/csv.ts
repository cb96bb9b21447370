import { stringify } from 'csv-stringify/sync';
import type { Facts } from '../study/facts.js';
import type { Estimate, MaybeEstimate, Result, ResultCell } from '../study/result.js';
import type { Outcome } from '../study/study.js';
import { distinct } from './collections.js';
import { scaled } from './numbers.js';
import { valueText } from './words.js';

type Field = string | number | null;

const MOUNT_COLUMNS = [
  ...['mount_name', 'mount_level', 'mount_actions', 'party_level', 'standard_xp'],
  ...['monsters_worth', 'monsters_worth_by_cost'].flatMap(columnsOf),
  'monsters_book',
];

/** A row for each cell and variant. A field that does not apply is empty. */
export function csvOf(
  { cells: asWritten, styles = [], partial }: Result & { readonly partial?: true },
  outcomes: readonly Outcome[] = [],
): string {
  const batches = [{ style: 'as written', cells: asWritten }, ...styles];
  const cells = batches.flatMap((batch) => batch.cells);
  // A swept `runs` already has its column.
  const paths = distinct(cells.flatMap(({ params }) => Object.keys(params))).filter((path) => path !== 'runs');
  const metrics = distinct(cells.flatMap((cell) => Object.keys(cell.metrics)));
  const header = [
    'part',
    ...paths,
    'variant',
    'runs',
    ...metrics.flatMap((name) => [name, `${name}_diff`].flatMap(columnsOf)),
  ];
  const rows = cells.map((cell): Field[] => [
    cell.part ?? null,
    ...paths.map((path) => fieldOf(cell.params[path])),
    cell.variant,
    cell.runs,
    ...metrics.flatMap((name) => [...fieldsOf(cell.metrics[name]), ...fieldsOf(cell.differences[name])]),
  ]);
  const mounts = outcomes.some(({ facts }) => facts.kind === 'mount');
  const table: Field[][] = mounts
    ? [
        [...header, ...MOUNT_COLUMNS],
        ...rows.map((row, index) => [...row, ...mountFields(cells[index], outcomes[index % outcomes.length].facts)]),
      ]
    : [header, ...rows];
  if (partial) return csvTable(table.map((row, index) => [...row, index === 0 ? 'partial' : 'true']));
  if (styles.length === 0) return csvTable(table);
  const lastColumn = ['style', ...batches.flatMap((batch) => batch.cells.map(() => batch.style))];
  return csvTable(table.map((row, index) => [...row, lastColumn[index]]));
}

/** What a mount cell was about, and its worths as the charts draw them. */
function mountFields({ metrics }: ResultCell, facts: Facts): Field[] {
  if (facts.kind !== 'mount') return MOUNT_COLUMNS.map(() => null);
  const { mount, partyLevel, standardXp } = facts;
  const inMonsters = (estimate: Estimate | null): Field[] =>
    fieldsOf(estimate && standardXp > 0 ? scaled(estimate, 1 / standardXp) : null);
  return [
    ...(mount ? [mount.name, mount.level, mount.shared ? 'shared' : 'independent'] : [null, null, null]),
    partyLevel,
    standardXp,
    ...[metrics.xp_worth, metrics.xp_worth_by_cost].flatMap(inMonsters),
    inMonsters(metrics.xp_book)[0],
  ];
}

/** Any rows, with their text made safe for a spreadsheet. */
export function csvTable(rows: readonly (readonly Field[])[]): string {
  // Without a byte-order mark, Excel misreads all but ASCII. With one, some scripts misread the first heading.
  const bom = rows.some((row) => row.some((field) => typeof field === 'string' && /\P{ASCII}/u.test(field)));
  return stringify([...rows], { bom, cast: { string: asText }, quoted_match: /[\r;\t]/ });
}

function fieldOf(value: unknown): Field {
  if (value === undefined) return null;
  return typeof value === 'number' ? value : valueText(value);
}

export function columnsOf(name: string): string[] {
  return [name, `${name}_low`, `${name}_high`];
}

export function fieldsOf(estimate: MaybeEstimate): Field[] {
  return estimate ? [estimate.value, estimate.low, estimate.high] : [null, null, null];
}

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Dates, times, powers of ten, and numbers that would lose their leading zeros. */
const CONVERTED = new RegExp(
  `^\\s*(\\d{1,4}( ?[-/:] ?\\d{1,4}){1,2}|\\d\\d?(\\.\\d{1,4}){2}|(\\d\\d?[- /])?${MONTH}[- /]?\\d{1,4}|\\d\\d?[- /]?${MONTH}|\\d\\d? ?[ap]m|[\\d.]+e[+-]?\\d+|0\\d+)\\s*$`,
  'i',
);

/** A spreadsheet runs text that starts like a formula, and turns 2-9 into a date, unless an apostrophe comes first. */
function asText(text: string): string {
  const isNumber = /^[+-]?(0|[1-9]\d*)(\.\d+)?$/.test(text);
  return !isNumber && (FORMULA.test(text) || CONVERTED.test(text)) ? `'${text}` : text;
}
