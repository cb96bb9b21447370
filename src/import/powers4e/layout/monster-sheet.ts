import { CsvError, parse } from 'csv-parse/sync';
import { refuse } from '../../../scenario/problem.js';
import type { Skipped } from '../../reader.js';
import type { Block, Entry, Field, Fields, Found, Icon } from './block.js';
import { powerOpenedBy } from './entries.js';
import { linesOf, plain } from './lines.js';

type Row = (column: string) => string;

const HEADER = /([,;\t])[" ]{0,5}Power 1 - Name[" ]{0,5}\1/i;
const HEADING_ROW = /^(?:Sub-)?Chapter$/i;

const COLUMNS: Readonly<Partial<Record<Field, string>>> = {
  level: 'level',
  kind: 'size',
  xp: 'xp',
  initiative: 'initiative',
  senses: 'senses',
  hp: 'hp',
  bloodied: 'staggered',
  ac: 'ac',
  fort: 'fort',
  ref: 'ref',
  will: 'will',
  immune: 'immunity to',
  resist: 'resistance to',
  vulnerable: 'vulnerability to',
  saves: 'saving throws',
  speed: 'spd',
  action_points: 'action points',
  skills: 'skills',
  str: 'str',
  con: 'con',
  dex: 'dex',
  cha: 'cha',
};

const ICONS: ReadonlyMap<string, Icon> = new Map([
  ['basic melee', 'basic melee'],
  ['melee', 'melee'],
  ['basic ranged', 'basic ranged'],
  ['ranged', 'ranged'],
  ['near', 'close'],
  ['close', 'close'],
  ['far', 'area'],
  ['area', 'area'],
]);

/** The sheet of the Orcus workbook that has a monster in each row, and eleven columns for each power. */
export function isMonsterSheet(text: string): boolean {
  return HEADER.test(text.slice(0, 10_000));
}

export function findRows(text: string, file: string): Found {
  const rows = rowsOf(text, file);
  const start = rows.findIndex(({ cells }) => cells.some((cell) => /^power 1 - name$/i.test(cell.trim())));
  const columns = new Map(rows[start]?.cells.map((cell, index) => [plain(cell).toLowerCase(), index]));
  const blocks: Block[] = [];
  const skipped: Skipped[] = [];
  for (const { cells, line } of rows.slice(start + 1)) {
    const raw: Row = (column) => cells[columns.get(column) ?? -1] ?? '';
    const row: Row = (column) => plain(raw(column)).replace(/^([+-]?\d+)\.0+$/, '$1');
    const name = row('name');
    if (row('hp') === '' && (HEADING_ROW.test(name) || cells.every((cell) => cell.trim() === ''))) continue;
    if (name === '' || HEADING_ROW.test(name) || /^totals?$/i.test(name))
      skipped.push({ name: `the row at line ${line}`, line, reason: 'has statistics, but no name of its own' });
    else blocks.push({ name, line, isHero: false, fields: fieldsOf(row), entries: entriesOf(row, raw) });
  }
  return { blocks, skipped };
}

function rowsOf(text: string, file: string): { cells: string[]; line: number }[] {
  const rows: { cells: string[]; line: number }[] = [];
  let line = 1;
  const keep = (cells: string[], { lines }: { readonly lines: number }): null => {
    rows.push({ cells, line });
    line = lines + 1;
    return null;
  };
  try {
    parse(text, {
      delimiter: HEADER.exec(text)?.[1],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    refuse({ file, line }, `is not whole CSV: ${error.message}`);
  }
  return rows;
}

function fieldsOf(row: Row): Fields {
  const fields: Fields = {};
  for (const [field, column] of Object.entries(COLUMNS)) if (row(column) !== '') fields[field as Field] = row(column);
  if (fields.hp && row('hp extras') !== '') fields.hp += `; ${row('hp extras')}`;
  return { ...fields, role: `${row('rank')} ${row('role')}`, kind: `${row('size')} ${row('type')} (${row('tag')})` };
}

function entriesOf(row: Row, raw: Row): Entry[] {
  const entries = linesOf(raw('aura'))
    .filter(({ text }) => text !== '')
    .map((line): Entry => powerOpenedBy(line, '') ?? { name: 'Aura', usage: '', keywords: '', text: line.text });
  // Ten in the workbook, with gaps.
  for (let number = 1; number <= 50; number++) {
    const cell: Row = (column) => row(`power ${number} - ${column}`);
    const roll = cell('attack bonus') && `+${cell('attack bonus').replace('+', '')} vs ${cell('defense')}`;
    // The workbook's formulas leave a 0 in some empty cells.
    const rider = /^0?$/.test(cell('rider')) ? '' : `(${cell('rider')})`;
    const parts = [cell('range'), `${roll.replace('+-', '-')} ${rider}`.trim(), cell('effect')];
    const secondary = cell('secondary attack').replace(/^(?!Secondary Attack)(?=.)/, 'Secondary Attack: ');
    const text = `${parts.filter((part) => part !== '').join('; ')} ${secondary}`.trim();
    if (cell('name') === '' && text === '') continue;
    // A name in the column for the icon means that the rest are out of their columns too.
    if (cell('type') !== '' && !ICONS.has(cell('type').toLowerCase()))
      entries.push({ name: cell('type'), usage: '', keywords: '', text: '' });
    else
      entries.push({
        name: cell('name') || `Power ${number}`,
        icon: ICONS.get(cell('type').toLowerCase()),
        usage: [cell('action'), cell('frequency')].filter((part) => part !== '').join(', '),
        keywords: cell('tags'),
        text,
      });
  }
  return entries;
}
