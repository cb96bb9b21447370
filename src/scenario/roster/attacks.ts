import { DAMAGE_TYPES } from '../../engine/rulebook/types.js';
import type { Data } from '../data.js';
import { type Cell, diceIn, distanceIn, isDate, keyFor, misread, type Row, RowFault } from './row.js';

type Draft = Record<string, unknown>;

/** What a row's attack columns come to. */
export interface Armoury {
  readonly attacks: Record<string, Data>;
  readonly thac0: number | undefined;
  /** What a bonus such as "+7/+2" implies. */
  readonly baseAttack: number | undefined;
  /** The attacks of which some effect is not played. */
  readonly partial: ReadonlySet<string>;
}

const BONUSES = String.raw`[+-] ?\d+(?: ?/ ?[+-]\d+)*`;
/** "Longsword +7 (1d8+4)", or "Bolt +6 vs Reflex; 2d4+3 force". */
const IN_ONE_CELL = new RegExp(
  String.raw`^([^\d+(]*?)[ :,]*(${BONUSES})(?: to hit| melee)?(?: vs\.? (\w+))?[ ,;:]*(?:\((.+)\)|(\d.*))?$`,
  'i',
);
const ONLY_BONUS = /^[+-]? ?\d+(?:[.,]0)?(?: ?\/ ?[+-]?\d+)*(?: vs\.? \w+)?$/i;
const ROLL = /^(?:\d+ ?\((\d*d\d[^)]*)\)|(\d*d?\d+(?:[.,]0\b)?(?: ?[+-] ?\d*d?\d+)*))(.*)$/i;
const CRITICAL = /^(?:(\d\d)(?:-20)?)?[/ ,]*(?:[x×*] ?(\d))?$/i;
const DEFENCES = ['ac', 'fortitude', 'reflex', 'will'];

export function readAttacks(row: Row, unit: string | undefined): Armoury {
  const slots = [...new Set(row.cells.map(({ column }) => column.slot))].filter((slot) => slot !== '').sort();
  const thac0 = slots.map((slot) => row.number('thac0', slot)).find((one) => one !== undefined);
  const attacks: Record<string, Data> = {};
  const partial = new Set<string>();
  let mostBonuses = 1;
  for (const slot of slots) {
    const leftOut = row.unmodelled.length;
    const { name, bonus, vs, damage } = partsOf(row, slot);
    if (damage === undefined && bonus === undefined) {
      for (const cell of row.cells) if (cell.column.slot === slot && cell.column.field !== 'thac0') row.leaveOut(cell);
      continue;
    }
    if (damage === undefined) misread(bonus as Cell, 'has no damage to go with it');
    if (bonus === undefined && thac0 === undefined) misread(damage, 'has no attack bonus or THAC0 to go with it');
    const bonuses = bonus ? bonusesIn(bonus) : [0];
    mostBonuses = Math.max(mostBonuses, bonuses.length);
    const total = bonuses[0] + (thac0 === undefined ? 0 : thac0 - (row.number('thac0', slot) ?? thac0));
    const shared = {
      ...((bonus || total !== 0) && { bonus: total }),
      ...(vs && { vs: defenceIn(vs) }),
      ...reachOf(row, slot, unit),
    };
    const stem =
      keyFor(name ?? '').replace(/^\d*$/, '') || (/\d/.test(slot) ? `attack${slot === '1' ? '' : `_${slot}`}` : slot);
    const key = Object.hasOwn(attacks, stem) ? `${stem}_${slot}` : stem;
    Object.assign(attacks, routineOf(row, slot, key, shared, damage));
    if (row.unmodelled.length > leftOut) partial.add(key);
  }
  return { attacks, thac0, partial, baseAttack: mostBonuses > 1 ? 5 * mostBonuses - 4 : undefined };
}

/** A column headed "Attack" may hold a name, a bonus, or the whole attack. */
function partsOf(row: Row, slot: string): { name?: string; bonus?: Cell; vs?: Cell; damage?: Cell } {
  const labels = row.cells.filter(({ column }) => column.field === 'attack' && column.slot === slot);
  const parts = { bonus: row.cell('bonus', slot), vs: row.cell('vs', slot), damage: row.cell('damage', slot) };
  let name: string | undefined;
  const give = (key: keyof typeof parts, cell: Cell, text: string | undefined): void => {
    if (text === undefined) return;
    if (parts[key])
      misread(
        cell,
        `may be the ${key === 'vs' ? 'defence' : key}, and so may "${parts[key].text}" under ${parts[key].column.title}`,
      );
    parts[key] = { ...cell, text };
  };
  for (const cell of labels) {
    // With a column for the bonus, "Longsword +1" is a name.
    const whole = parts.bonus || row.cell('thac0', slot) ? null : IN_ONE_CELL.exec(cell.text.slice(0, 200));
    if (ONLY_BONUS.test(cell.text)) give('bonus', cell, cell.text);
    else if (whole && labels.length === 1) {
      name = whole[1];
      give('bonus', cell, whole[2]);
      give('vs', cell, whole[3]);
      give('damage', cell, whole[4] ?? whole[5]);
    } else if (name === undefined) name = cell.text;
    else row.leaveOut(cell);
  }
  const [bonus, vs] = parts.bonus?.text.split(/ vs\.? /i) ?? [];
  if (parts.bonus && vs) give('vs', parts.bonus, vs);
  return { ...parts, name, bonus: parts.bonus && { ...parts.bonus, text: bonus } };
}

function bonusesIn(cell: Cell): number[] {
  if (!ONLY_BONUS.test(cell.text)) misread(cell, 'is not one attack bonus, such as +7');
  const bonuses = cell.text.split('/').map((text) => Number.parseInt(text.replaceAll(' ', ''), 10) || 0);
  if (bonuses.length > 4 || bonuses.some((bonus, nth) => bonus !== bonuses[0] - 5 * nth))
    misread(cell, 'is not a run of iterative attacks, each 5 lower; give each attack its own columns');
  return bonuses;
}

function defenceIn(cell: Cell): string {
  const typed = cell.text.toLowerCase().replace(/^vs\.? /, '');
  const defence = DEFENCES.find((name) => typed.length > 1 && name.startsWith(typed));
  return defence?.replace(/itude|lex/, '') ?? misread(cell, 'is not AC, Fortitude, Reflex or Will');
}

function reachOf(row: Row, slot: string, unit: string | undefined): Data {
  const reach = row.cell('reach', slot);
  const range = row.cell('range', slot);
  if (slot === 'ranged' && !range) throw new RowFault('has a ranged attack, but no Range for it');
  const own = { ...(reach && { reach: distanceIn(reach, reach.text, unit === 'yd' ? 'ft' : unit) }) };
  // Spreadsheets give a sword's range as "Melee", or as its reach.
  if (!range || /^(melee( 1)?|touch|0|1( sq\w*)?|5 ?(ft|feet|')\.?)$/i.test(range.text)) return own;
  if (range.text === '5' && (range.column.unit ?? unit)?.startsWith('f')) return own;
  const bands = range.text.replace(/^ranged /i, '').split('/');
  const last = /[a-z']+(?=\.?$)/i.exec(range.text)?.[0];
  const ends = bands.map((band) => distanceIn(range, band, last ?? unit ?? (Number(bands[0]) > 40 ? 'ft' : undefined)));
  return { range: ends.length === 1 ? ends[0] : ends };
}

/** "1d4/1d4/1d8" is three blows, each of which sets off the next. */
function routineOf(row: Row, slot: string, key: string, shared: Data, cell: Cell): Record<string, Data> {
  if (isDate(cell.text)) misread(cell, 'is not dice');
  const count = row.cell('strikes', slot);
  const rate = count && /^(\d\d?)(?:[.,]0)?(?:\/([12]))?$/.exec(count.text);
  if (count && !rate) misread(count, 'is not a number of attacks');
  const strikes = rate ? Math.floor(Number(rate[1]) / Number(rate[2] ?? 1)) : undefined;
  if (count && rate?.[2] === '2') row.leaveOut(count, `the extra attack every other round of ${count.text}`);
  const blows = cell.text.split(/ ?\/ ?(?=\d*d\d|\d+-(?!20\b)\d|\d+(?:\/|$))/i);
  if (blows.length > 1 && blows.length !== (strikes ?? Math.max(3, blows.length)))
    misread(
      cell,
      'may be several attacks or one against several sizes; give one roll, or a column Attacks that matches',
    );
  const rolls = blows.map((text) => ({ ...shared, ...damageOf(row, slot, cell, text) }));
  if (new Set(blows).size === 1) {
    const times = strikes ?? blows.length;
    return { [key]: { ...rolls[0], ...(times !== 1 && { strikes: times }) } };
  }
  const nameOf = (nth: number): string => (nth === 0 ? key : `${key}_blow_${nth + 1}`);
  return Object.fromEntries(
    rolls.map((roll, nth) => [
      nameOf(nth),
      {
        ...roll,
        ...(nth > 0 && { action: 'follow_up' }),
        ...(nth + 1 < rolls.length && { effects: [{ attack: nameOf(nth + 1) }] }),
      },
    ]),
  );
}

function damageOf(row: Row, slot: string, cell: Cell, text: string): Data {
  const [, bracketed, plain, tail = ''] = ROLL.exec(text) ?? [];
  const [, critical, rest] = /^(?:[/,] ?((?:\d\d-20)?\/?(?:[x×]\d)?)(?= |$))?(.*)$/.exec(tail) ?? [];
  if (!/^($|[ ,;(])/.test(rest) || /^[ (]*(or\b|[x×*] ?\d|\d)/i.test(rest))
    misread(cell, 'is not one roll, such as 2d6+3 or 2-9');
  const attack: Draft = { damage: diceIn(cell, bracketed ?? plain ?? text).text };
  const typeCell = row.cell('type', slot);
  const words = rest.replace(/^[ ,;]+| ?damage$/gi, '');
  for (const [source, said] of [
    [cell, words],
    [typeCell, typeCell?.text],
  ] as const) {
    const type = DAMAGE_TYPES.find((one) => one === said?.toLowerCase().replace(/^\((.*)\)$/, '$1'));
    if (type) attack.type = type;
    else if (source && said) row.leaveOut(source, said);
  }
  const critCell = row.cell('critical', slot) ?? (critical ? { ...cell, text: critical } : undefined);
  const [match, threat, multiplier] = (critCell && CRITICAL.exec(critCell.text)) ?? [];
  if (critCell && match === undefined) row.leaveOut(critCell);
  if (threat && threat !== '20') attack.threat = Number(threat);
  if (multiplier) attack.multiplier = Number(multiplier);
  return attack;
}
