import { SIZES } from '../../engine/rulebook/bulk.js';
import type { Data } from '../data.js';
import { type Armoury, readAttacks } from './attacks.js';
import { type Cell, diceIn, distanceIn, misread, type Row, RowFault, ungrouped } from './row.js';

/** What the rows of a table have in common, and one row alone may not show. */
export interface Habits {
  readonly edition: string | undefined;
  /** Of a distance that names none. */
  readonly unit: string | undefined;
}

const NUMBERS = ['ac', 'fort', 'ref', 'will', 'initiative', 'xp', 'surges', 'regeneration', 'count'] as const;
const HERO = /^(hero(es)?|pcs?|players?|player characters?|party)$/i;
const EDITIONS: readonly (readonly [RegExp, string])[] = [
  [/^(d&d ?)?4(e|th)?$/i, '4e'],
  [/^(d&d ?)?3[.,]5e?$/i, '3.5e'],
  [/^(ad&d|(ad&d ?)?2(e|nd)?)$/i, '2e'],
  [/^hdd$/i, 'hdd'],
];
/** An AD&D human moves at 12, and a stock one covers 6 squares. */
const RATE_PER_SQUARE = 2;

export function readCreature(row: Row, habits: Habits): { creature: Data; armoury: Armoury } {
  const edition = editionOf(row) ?? habits.edition;
  const isOld = edition === '2e';
  const armoury = readAttacks(row, isOld ? 'yd' : habits.unit);
  const { attacks, thac0, baseAttack } = armoury;
  const hitPoints = hitPointsOf(row, isOld);
  const sneak = row.cell('sneak');
  const creature = {
    edition,
    hero: isHero(row) || undefined,
    level: levelOf(row, isOld),
    size: sizeOf(row),
    ...hitPoints,
    ...Object.fromEntries(NUMBERS.map((key) => [key, row.number(key)])),
    thac0,
    save: isOld ? row.number('save') : undefined,
    ...Object.fromEntries((['str', 'dex', 'con'] as const).map((key) => [key, scoreOf(row, key)])),
    ...Object.fromEntries(
      (['speed', 'fly', 'swim', 'climb'] as const).map((key) => [key, speedOf(row, key, isOld, habits.unit)]),
    ),
    base_attack: row.number('base_attack') ?? baseAttack,
    sneak: sneak && diceIn(sneak, sneak.text.replace(/^\+/, '')).text,
    senses: sensesOf(row),
    attacks: Object.keys(attacks).length > 0 ? attacks : undefined,
  };
  if (!creature.attacks) row.notes.push('Its row gives no attack, so it makes none.');
  for (const cell of row.cells)
    if (cell.column.field === null || (cell.column.field === 'save' && !isOld)) row.leaveOut(cell);
  const unmodelled = row.unmodelled.length > 0 ? [...new Set(row.unmodelled)] : undefined;
  const entries = Object.entries({ ...creature, unmodelled }).filter(([, value]) => value !== undefined);
  return { creature: Object.fromEntries(entries), armoury };
}

function editionOf(row: Row): string | undefined {
  const cell = row.cell('edition');
  return (
    cell && (EDITIONS.find(([pattern]) => pattern.test(cell.text))?.[1] ?? misread(cell, 'is not 4e, 3.5e, 2e or hdd'))
  );
}

function isHero(row: Row): boolean {
  const cell = row.cell('hero');
  if (cell === undefined) {
    return row.cells.some(
      ({ text, column }) =>
        (column.field === 'allegiance' && HERO.test(text)) ||
        (column.field === 'name' && /^(hero|pc)/i.test(column.title)),
    );
  }
  if (/^(y|yes|true|x|1|✓|hero|pc)$/i.test(cell.text)) return true;
  return /^(n|no|false|0|monster|npc)$/i.test(cell.text) ? false : misread(cell, 'is neither yes nor no');
}

function hitPointsOf(row: Row, isOld: boolean): Data {
  const [stated, current, dice] = [row.cell('hp'), row.number('start_hp'), row.cell('hit_dice')];
  const cell = stated ?? dice;
  if (cell === undefined) throw new RowFault('has no hit points or hit dice');
  // "45 (6d10+12)" and "6d10+12 (45 hp)" both give the total.
  const [, before, after] =
    /^(\d+) ?\(\d*d\d[^)]*\)$|^\d*d\d[^(]*\((\d+)(?: ?hp)?\)$/i.exec(ungrouped(cell.text)) ?? [];
  const total = before ?? after ?? (stated && /^(\d+) ?hp$/i.exec(ungrouped(stated.text))?.[1]);
  if (/^\d+ ?\/ ?\d+$/.test(stated?.text ?? ''))
    misread(cell, 'is two numbers; put the maximum there, and the other under Current HP');
  const isRolled = !stated || /d\d/i.test(cell.text);
  const hp = total ? Number(total) : isRolled ? averageOf(row, cell, isOld) : row.number('hp');
  return { hp, start_hp: current === hp ? undefined : current };
}

/** In AD&D, "4+1" is 4d8+1. */
function averageOf(row: Row, cell: Cell, isOld: boolean): number {
  const text = cell.text.replaceAll(' ', '');
  if (!isOld && !/d\d/i.test(text)) misread(cell, 'names no die; write it as 4d8+4, or give the hit points');
  const part = { '1/2': '1d4', '½': '1d4', '0.5': '1d4', '1/4': '1d2', '¼': '1d2' }[text];
  const roll = diceIn(cell, typeof part === 'string' ? part : text.replace(/^(\d+)([+-]\d+)?$/, '$1d8$2'));
  const hp = Math.max(1, Math.floor(roll.meanHundredths / 100));
  row.notes.push(`Its ${hp} hit points are the average of ${roll.text}, rounded down.`);
  return hp;
}

/** A monster's level is its challenge rating, or in AD&D its hit dice. */
function levelOf(row: Row, isOld: boolean): number | undefined {
  const rating = row.cell('rating');
  const isFraction = rating && /^(1\/\d+|[½¼⅓⅛]|0([.,]\d+)?)$/.test(rating.text);
  const dice = isOld ? Number.parseInt(row.cell('hit_dice')?.text ?? '', 10) : 0;
  const level = row.number('level');
  return level === 0 ? 1 : (level ?? (isFraction ? 1 : row.number('rating')) ?? (dice > 0 ? dice : undefined));
}

function sizeOf(row: Row): string | undefined {
  const cell = row.cell('size');
  if (cell === undefined) return undefined;
  // AD&D adds a height, as in "L (9' tall)".
  const typed = cell.text.toLowerCase().replace(/ ?\(.*\)$|\.$/, '');
  return (
    SIZES.find((size) => typed !== '' && size.startsWith(typed)) ?? misread(cell, 'is not a size, such as Medium or M')
  );
}

function scoreOf(row: Row, key: 'str' | 'dex' | 'con'): number | undefined {
  const cell = row.cell(key);
  if (cell && /^([+-]\d|0$)/.test(cell.text) && !/^\+\d\d/.test(cell.text))
    misread(cell, 'looks like a modifier, and the score is needed');
  if (key !== 'str' || !cell?.text.startsWith('18/')) return row.number(key);
  row.leaveOut(cell, `the exceptional part of ${cell.text}`);
  return 18;
}

function speedOf(
  row: Row,
  key: 'speed' | 'fly' | 'swim' | 'climb',
  isOld: boolean,
  unit: string | undefined,
): string | number | undefined {
  const cell = row.cell(key);
  if (cell === undefined) return undefined;
  // "30 ft. (6 squares), fly 60 ft." leads with the speed on foot.
  const [, first, rest] = /^([^,;(]*)(?:\(\d+ squares?\))?[ ,;]*(.*)$/.exec(cell.text) ?? [];
  if (rest) row.leaveOut(cell, rest);
  const rate = isOld && !cell.column.unit ? /^(\d\d?)["”″]?$/.exec(first.trim()) : null;
  if (rate) {
    const squares = Math.ceil(Number(rate[1]) / RATE_PER_SQUARE);
    row.notes.push(`Its ${key} rate of ${rate[1]} counts as ${squares} squares, a human's 12 being 6.`);
    return `${squares} squares`;
  }
  const amount = Number(first);
  if (key === 'speed' && !cell.column.unit && unit === 'squares' && amount >= 20)
    misread(cell, 'looks like feet, where other rows give squares; write its unit');
  return distanceIn(cell, first, unit ?? (amount >= 15 && amount % 5 === 0 ? 'ft' : undefined));
}

function sensesOf(row: Row): string[] | undefined {
  const senses = (
    row
      .cell('senses')
      ?.text.toLowerCase()
      .split(/ ?[,;] ?/) ?? []
  ).filter((sense) => !/^(|standard|normal)$/.test(sense));
  // Infravision is often cut short, and given with its range.
  const named = senses.map((sense) =>
    /^infra(vision)?\b/.test(sense) ? 'infravision' : sense.replace(/^dark ?vision\b.*/, 'darkvision'),
  );
  for (const [index, sense] of senses.entries())
    if (named[index] !== sense && /\d/.test(sense)) row.unmodelled.push(`the range of its ${named[index]} (${sense})`);
  return named.length > 0 ? named : undefined;
}
