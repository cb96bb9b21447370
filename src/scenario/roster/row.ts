import { DiceError, parseDice } from '../../engine/dice/expression.js';
import type { Column } from './columns.js';

/** Why one row cannot be read. The others still can. */
export class RowFault extends Error {}

export interface Cell {
  readonly text: string;
  readonly column: Column;
}

const BLANK = /^(|-+|n\/?a|none|nil)$/i;
const DATE = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|^\d{1,4}[/.-]\d\d?[/.-]\d{2,4}$/i;

function isBlank(text: string): boolean {
  return BLANK.test(text);
}

export function isDate(text: string): boolean {
  return DATE.test(text);
}

export function misread({ text, column }: Cell, cause: string): never {
  const hint = DATE.test(text) ? '; a spreadsheet seems to have made a date of it' : '';
  throw new RowFault(`"${text.slice(0, 60)}" under ${column.title} ${cause}${hint}`);
}

/** One row's cells by what they mean, and what could not be played or had to be assumed in them. */
export class Row {
  readonly cells: readonly Cell[];
  readonly unmodelled: string[] = [];
  readonly notes: string[] = [];

  constructor(columns: readonly Column[], texts: readonly string[]) {
    this.cells = columns.flatMap((column, index) =>
      isBlank(texts[index] ?? '') ? [] : [{ text: texts[index], column }],
    );
  }

  /** Two columns that mean the same must agree. */
  cell(field: Column['field'], slot = ''): Cell | undefined {
    const [first, ...others] = this.cells.filter(({ column }) => column.field === field && column.slot === slot);
    const plain = ({ text }: Cell): string => text.toLowerCase().replace(/^\+/, '');
    const rival = others.find((other) => plain(other) !== plain(first));
    if (rival) misread(first, `disagrees with "${rival.text.slice(0, 60)}" under ${rival.column.title}`);
    return first;
  }

  /** A whole number. What follows it in brackets is kept as unmodelled. */
  number(field: Column['field'], slot = ''): number | undefined {
    const cell = this.cell(field, slot);
    if (cell === undefined) return undefined;
    const text = field === 'xp' ? cell.text.replace(/(?<=\d)[,. ](?=\d{3}\b)| ?xp$/gi, '') : cell.text;
    const [, sign, digits, remark] = /^([+-]?) ?(\d{1,9})(?:[.,]0)?(?: ?[([](.*)[)\]])?$/.exec(ungrouped(text)) ?? [];
    if (digits === undefined) misread(cell, 'is not one whole number');
    const isScoreWithModifier = ['str', 'dex', 'con'].includes(field ?? '') && /^[+-]?\d+$/.test(remark);
    if (remark && !isScoreWithModifier) this.leaveOut(cell, remark);
    return Number(sign + digits) || 0;
  }

  leaveOut({ text, column }: Cell, part = text): void {
    this.unmodelled.push(column.title === '' ? part : `${column.title.toLowerCase().replace(/_/g, ' ')}: ${part}`);
  }
}

/** The mean, in hundredths, and the dice as the rest of Perilous writes them. */
export function diceIn(cell: Cell, text: string): { text: string; meanHundredths: number } {
  try {
    return parseDice(text.replace(/^(\d+)[.,]0$/, '$1'));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return misread(cell, 'is not dice, such as 2d6+3 or 2-9');
  }
}

/** 1111, for "1,111" and the like. A full stop could as well be a decimal point, so it is left to be refused. */
export function ungrouped(text: string): string {
  return text.replace(/(?<![\d.,])[1-9]\d{0,2}([,'’ \u00a0\u202f])\d{3}(?:\1\d{3})*(?![\d,])/g, (number) =>
    number.replace(/\D/g, ''),
  );
}

const DISTANCE = /^(\d{1,6})(?:[.,]0)? ?(ft|feet|foot|'|′|yds?|yards?|sq|squares?)?\.?$/i;

/** A distance with its unit, if that can be known; or else a bare number, for the rules to judge. */
export function distanceIn(cell: Cell, text: string, usual: string | undefined): string | number {
  const [, amount, written] = DISTANCE.exec(text.trim()) ?? [];
  if (amount === undefined) misread(cell, 'is not one distance, such as 30 ft or 6 squares');
  const unit = (written ?? cell.column.unit ?? usual)?.toLowerCase();
  if (unit === undefined) return Number(amount);
  return `${Number(amount)} ${unit.startsWith('s') ? 'squares' : unit.startsWith('y') ? 'yd' : 'ft'}`;
}

/** "Bear, Black" is bear_black. */
export function keyFor(name: string): string {
  return name
    .toLowerCase()
    .replaceAll("'", '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '_')
    .slice(0, 80)
    .replace(/^_|_$/g, '');
}
