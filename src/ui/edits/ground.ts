import { FEET_PER_SQUARE, MAX_MAP_SIDE } from '../../engine/grid/geometry/place.js';
import { symbolRows } from '../../scenario/compile/map/map.js';
import { type Data, own, valueAt, without } from '../../scenario/data.js';
import { map } from '../../scenario/schema/map.js';
import { distance } from '../../scenario/schema/values.js';
import { unlessRefused } from '../../study/refusal.js';
import { isSame } from '../file/read.js';
import { type Edit, hasCases, mapAt, withOption, withValue } from './paths.js';
import { pathOf, sidesOf, squaresOf, troopsIn } from './troops.js';

import { withWallsInside } from './walls.js';

export const OPEN = '.';
export const WALL = '#';
const SPARE_SYMBOLS = 'abcdefghijklmnopqrstuvwxyz*+=%&$@!?/<>()àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþαβγδεζηθικλμνξπρστυφχψω';

export type Square = readonly [x: number, y: number];
export type Rows = readonly (readonly string[])[];

/** What a stroke leaves. A brush with an entry takes another symbol if the legend gives its own another meaning. */
export interface Brush {
  readonly symbol: string;
  readonly entry?: Data;
}

/** The rows with the map's `paint` on them, if it has any that the engine takes. */
function paintedRows(scenario: Data): Rows | undefined {
  const spec = valueAt(scenario, ['map', 'paint']) === undefined ? undefined : map.safeParse(scenario.map).data;
  return spec && unlessRefused(() => symbolRows(spec));
}

/** Null where there is no map, or it is not a rectangle within the limits. */
export function rowsOf(scenario: Data): Rows | null {
  const painted = paintedRows(scenario);
  if (painted) return painted;
  const grid = valueAt(scenario, ['map', 'grid']);
  if (typeof grid !== 'string') return null;
  const rows = grid
    .trim()
    .split('\n')
    .map((line) => [...line.trim()]);
  const width = rows[0].length;
  const isSound = width > 0 && Math.max(width, rows.length) <= MAX_MAP_SIDE;
  return isSound && rows.every((row) => row.length === width) ? rows : null;
}

export function legendOf(scenario: Data): Data {
  return mapAt(scenario, ['map', 'legend']);
}

export function feetOf(written: unknown): number {
  const { data } = distance.safeParse(written);
  return data ? data.amount * (data.feetPerUnit ?? FEET_PER_SQUARE) : 0;
}

/** The letter at which each side starts. */
export function marksOf(scenario: Data): string[] {
  return sidesOf(scenario).map((side, index) =>
    String(valueAt(scenario, ['sides', side, 'start']) ?? String.fromCharCode('A'.charCodeAt(0) + index)),
  );
}

/** The rows have the paint in them, which would otherwise cover them again. */
function withRows(scenario: Data, rows: Rows): Data {
  const bare = paintedRows(scenario) ? withValue(scenario, ['map', 'paint'], undefined) : scenario;
  return withValue(bare, ['map', 'grid'], rows.map((row) => `${row.join('')}\n`).join(''));
}

function symbolFor({ symbol, entry }: Brush, legend: Data): string | undefined {
  if (entry === undefined) return symbol;
  const known = Object.keys(legend).find((key) => !/[A-Z]/.test(key) && isSame(legend[key], entry));
  return known ?? [symbol, ...SPARE_SYMBOLS].find((spare) => own(legend, spare) === undefined);
}

/** A side's last starting square cannot be painted over. `isStock` says which legend entries a brush can make again. */
export function paint(squares: readonly Square[], brush: Brush, isStock: (entry: Data) => boolean): Edit {
  return (scenario) => {
    const rows = rowsOf(scenario)?.map((row) => [...row]);
    const legend = legendOf(scenario);
    const symbol = symbolFor(brush, legend);
    if (rows === undefined || symbol === undefined) return scenario;
    const marks = marksOf(scenario);
    const isLastMark = (old: string): boolean =>
      marks.includes(old) && rows.flat().filter((one) => one === old).length === 1;
    const covered = new Set<string>();
    for (const [x, y] of squares) {
      if (rows[y]?.[x] === undefined || isLastMark(rows[y][x])) continue;
      covered.add(rows[y][x]);
      rows[y][x] = symbol;
    }
    if (covered.size === 0) return scenario;
    const used = new Set(rows.flat());
    const mayBeNamed = hasCases(scenario);
    const spent = [...covered].filter(
      (old) => !mayBeNamed && !used.has(old) && own(legend, old) && isStock(mapAt(legend, [old])),
    );
    const entries = { ...without(legend, ...spent), ...(brush.entry && { [symbol]: brush.entry }) };
    const isEmpty = Object.keys(entries).length === 0;
    return withValue(withRows(scenario, rows), ['map', 'legend'], isEmpty ? undefined : entries);
  };
}

function unplaced(scenario: Data, isLost: (square: unknown) => boolean): Data {
  return troopsIn(scenario)
    .filter(({ written }) => squaresOf(written).some(isLost))
    .reduce((data, troop) => withValue(data, [...pathOf(troop), 'at'], undefined), scenario);
}

/** Gives each side a starting square, if it has none, as near its own end of the map as there is open ground. */
function withMarks(scenario: Data): Data {
  const rows = rowsOf(scenario)?.map((row) => [...row]);
  if (rows === undefined) return scenario;
  const open = rows.flatMap((row, y) => row.flatMap((symbol, x): Square[] => (symbol === OPEN ? [[x, y]] : [])));
  for (const [side, mark] of marksOf(scenario).entries()) {
    if (rows.some((row) => row.includes(mark))) continue;
    const gap = ([x, y]: Square): number => Math.hypot(x - (side % 2) * rows[0].length, y - rows.length / 2);
    const nearest = open.sort((one, other) => gap(one) - gap(other)).shift();
    if (nearest) rows[nearest[1]][nearest[0]] = mark;
  }
  return withRows(scenario, rows);
}

/** Grows or cuts the map at its right and bottom. Whoever is cut off goes back to their side's start. */
export function resize(width: number, height: number): Edit {
  return (scenario) => {
    const old = rowsOf(scenario) ?? [];
    const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => old[y]?.[x] ?? OPEN));
    const isCutOff = (square: unknown): boolean => Array.isArray(square) && (square[0] >= width || square[1] >= height);
    return withMarks(unplaced(withWallsInside(withRows(scenario, rows), width, height), isCutOff));
  };
}

/** Another map, or none. Everyone goes back to their side's start. */
export function setMap(chosen: Data | undefined): Edit {
  return (scenario) => {
    const cleared = sidesOf(scenario).reduce(
      (data, side) => withValue(data, ['sides', side, 'start'], undefined),
      unplaced(scenario, () => true),
    );
    return withMarks(withValue(chosen ? without(cleared, 'distance') : cleared, ['map'], chosen));
  };
}

/** Every square of one symbol moves to another height. */
export function setElevation(symbol: string, feet: number): Edit {
  return (scenario) => withValue(scenario, ['map', 'legend', symbol, 'elevation'], `${feet} ft`);
}

export function setSurrounding(key: string, value: unknown): Edit {
  return (scenario) => withOption(scenario, [], ['environment', key], value);
}
