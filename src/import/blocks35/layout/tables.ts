import { IMPORT_LIMITS } from '../../limits.js';
import { isNone, Unreadable } from '../text/text.js';
import type { Block, Column } from './block.js';
import { columnCount, namesIn, SIZE_WORDS, shareOut, TYPES } from './columns.js';
import { FIELDS, type Field, fieldName, type Labelled, labelOf } from './labels.js';
import { isPartTitle, isTitle, type Line } from './lines.js';
import { isDescription } from './prose.js';

const TYPE_LINE = new RegExp(`^(?:[LNC][GNE]? )?(?:${SIZE_WORDS}) \\p{L}`, 'iu');
const ENDS_IN_TYPE = new RegExp(`^(.*\\S) ((?:${SIZE_WORDS}) [A-Za-z ]+(?:\\([^()]*\\))?)$`);
const IS_TYPE = new RegExp(`^(?:${SIZE_WORDS}) (?:${TYPES.source})(?: \\(.*\\))?$`, 'i');
/** The lines that one value may wrap over, and that a name may stand above its block. */
const MOST_WRAPPED = 15;
const NAMELESS = 'Creature';

/** The block of the SRD's layout that has its hit dice on this line, if there is one. Nothing before `floor` is its. */
export function tableAt(lines: readonly Line[], at: number, floor: number): Block | undefined {
  const label = labelOf(lines[at].cells[0]);
  if (label?.field !== 'hitDice' || lines[at].level > 0) return undefined;
  const first = valuesOf(lines[at], label).join(' ').trim() || (lines[at + 1]?.text ?? '');
  if (!/^[\d/ (]*d\d|^\d+ ?\(\d/i.test(first)) return undefined;
  const { rows, remarks, end } = gatherRows(lines, at, label.hasColon);
  const count = Math.min(columnCount(rows.get('hitDice') ?? []), IMPORT_LIMITS.columns + 1);
  const { start, names, types } = headOf(lines, at, floor, count);
  if (types.length > 0) rows.set('type', types);
  try {
    if (count > IMPORT_LIMITS.columns)
      throw new Unreadable(`its table is over the limit of ${IMPORT_LIMITS.columns} columns`);
    return { start, end, columns: columnsOf(names, rows, remarks), skipped: [] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { start, end, columns: [], skipped: names.map((name) => ({ name, reason: error.message })) };
  }
}

function valuesOf({ cells }: Line, { rest }: Labelled): string[] {
  const values = cells.slice(1);
  if (rest === '') return values;
  return values[0] === '' ? [rest, ...values.slice(1)] : [rest, ...values];
}

type Rows = Map<Field, string[]>;

function gatherRows(
  lines: readonly Line[],
  at: number,
  colons: boolean,
): { rows: Rows; remarks: string[]; end: number } {
  const rows: Rows = new Map();
  const remarks: string[] = [];
  let last: Field = 'hitDice';
  const newLabel = ({ cells, level }: Line): Labelled | undefined => {
    const label = level > 0 ? undefined : labelOf(cells[0]);
    const isLabel =
      label?.hasColon || (label && /^[A-Z]/.test(cells[0]) && (!colons || (label.rest === '' && cells.length > 1)));
    // A second row of attacks is the full attack, whatever its label.
    if (isLabel && label.field === 'attack' && last === 'attack') return { ...label, field: 'fullAttack' };
    return isLabel && !rows.has(label.field) ? label : undefined;
  };
  const goesOn = (from: number): boolean => {
    const ahead = lines.slice(from, from + MOST_WRAPPED);
    const stop = ahead.find((line) => line.level > 0 || isDescription(line) || isPartTitle(line) || isRow(line));
    const next = stop && newLabel(stop);
    return next !== undefined && FIELDS.indexOf(next.field) > FIELDS.indexOf(last);
  };
  const isRow = (line: Line): boolean => newLabel(line) !== undefined || labelOf(line.cells[0])?.hasColon === true;
  let end = at;
  for (; end < lines.length; end++) {
    const line = lines[end];
    const label = newLabel(line);
    const values = rows.get(last) ?? [];
    if (label) {
      last = label.field;
      rows.set(last, valuesOf(line, label));
    } else if (!goesOn(end) && !isUnfinished(values, line)) break;
    else if (/^[A-Z][A-Za-z /-]{1,30}:/.test(line.text)) remarks.push(line.text);
    else rows.set(last, continued(values, line));
  }
  return { rows, remarks, end };
}

/** The last row of a block has no label after it to show that it wraps. */
function isUnfinished(values: readonly string[], next: Line): boolean {
  const text = values.join(' ').trim();
  const isOpen = /(^|[,;]|\b(and|or|plus))$|\([^)]*$/.test(text);
  return isOpen && text.length < 1000 && next.level === 0 && !isDescription(next) && !labelOf(next.cells[0])?.hasColon;
}

function continued(values: readonly string[], { cells }: Line): string[] {
  const more = cells[0] === '' && cells.length > values.length ? cells.slice(1) : cells;
  return Array.from({ length: Math.max(values.length, more.length) }, (_, index) => {
    const [before, after] = [values[index] ?? '', more[index] ?? ''];
    return /[a-z\d]-$|\/$/.test(before) ? before + after : `${before} ${after}`.trim();
  });
}

interface Head {
  readonly start: number;
  readonly names: readonly string[];
  readonly types: string[];
}

/** Above the hit dice come the names, and then size and type, which may wrap. */
function headOf(lines: readonly Line[], at: number, floor: number, count: number): Head {
  let start = at;
  let types: string[] = [];
  const filled = (line: Line): string[] => {
    const label = labelOf(line.cells[0]);
    return (label?.field === 'type' ? valuesOf(line, label) : line.cells).filter((cell) => cell !== '');
  };
  const typeAt = [at - 1, at - 2].find((index) => index >= floor && TYPE_LINE.test(filled(lines[index])[0] ?? ''));
  if (typeAt !== undefined) {
    start = typeAt;
    types = lines
      .slice(typeAt + 1, at)
      .reduce((all, line) => continued(all, { ...line, cells: filled(line) }), filled(lines[typeAt]));
  } else if (at > floor && count === 1) {
    const both = ENDS_IN_TYPE.exec(lines[at - 1].text);
    if (both) return { start: at - 1, names: [both[1]], types: [both[2]] };
  }
  const above = start > floor ? lines[start - 1] : undefined;
  const isNames = above && above.level === 0 && (above.cells.length > 1 || (count > 1 && !above.text.endsWith('.')));
  const names = isNames ? namesIn(above.cells, count) : undefined;
  if (names && !/^(value|details?|stat\w*|description)$/i.test(names[0])) return { start: start - 1, names, types };
  const title = titleAbove(lines, isNames ? start - 1 : start);
  const numbered = Array.from({ length: count }, (_, index) => `${title} (column ${index + 1})`);
  return { start, names: count === 1 ? [title] : numbered, types };
}

/** The name that a block goes by, when it has no row of names. */
export function titleAbove(lines: readonly Line[], start: number): string {
  const above = lines
    .slice(Math.max(0, start - 20 * MOST_WRAPPED), start)
    .filter((line) => !isPartTitle(line) && !(line.level === 0 && IS_TYPE.test(line.text)));
  const last = above.at(-1);
  const title = last && isTitle(last) ? last : (above.findLast(({ level }) => level > 0) ?? above.findLast(isTitle));
  return title?.text.replace(/^Name: ?/i, '') ?? /^Name: ?(.+)/i.exec(last?.text ?? '')?.[1] ?? NAMELESS;
}

function columnsOf(names: readonly string[], rows: Rows, remarks: readonly string[]): Column[] {
  const shared = [...rows].map(([field, cells]) => ({ field, values: shareOut(field, cells, names.length) }));
  const lost = shared.filter(({ field, values }) => values === null && !isNone(rows.get(field)?.join('') ?? ''));
  return names.map((name, index) => ({
    name: name.replace(/ +/g, ' '),
    fields: Object.fromEntries(shared.map(({ field, values }) => [field, (values?.[index] ?? '').replace(/ +/g, ' ')])),
    remarks: [...remarks, ...lost.map(({ field }) => `${fieldName(field)} (the columns could not be told apart)`)],
  }));
}

/** Why a line that belongs in a block, and is in none, was not read. */
export function strayRow({ text, cells, level }: Line): string | undefined {
  const label = level > 0 ? undefined : labelOf(cells[0]);
  if (label?.hasColon && label.field === 'type' && !TYPE_LINE.test(label.rest || (cells[1] ?? '')))
    return 'is a template: it changes another creature, and has no numbers of its own';
  if (label && /^(AC|Armou?r Class) ?:? \d+.*flat-? ?footed/i.test(text))
    return 'has an armor class, but no row of hit dice such as "Hit Dice: 4d8+11 (29 hp)"';
  return undefined;
}
