import { MAX_ELEVATION, MAX_MAP_SIDE } from '../../grid/place.js';
import { Ground, type Terrain } from '../../grid/terrain.js';
import { Memo } from '../data.js';
import { fault, type KeyPath } from '../problem.js';
import type { MapSpec } from '../schema/scenario.js';
import type { Context } from './context.js';

const GROUNDS = { open: Ground.Open, difficult: Ground.Difficult, blocking: Ground.Wall };
const GRID: KeyPath = ['map', 'grid'];

/** A map, and the squares that its capital letters mark. */
export interface Field {
  readonly terrain: Terrain;
  readonly marks: ReadonlyMap<string, readonly number[]>;
}

/** The ground and elevation that each character stands for. */
type Symbols = ReadonlyMap<string, readonly [Ground, number]>;

const fields = new Memo<Field>(32);

/** Cells with the same map share one field. */
export function compileMap(context: Context, spec: MapSpec): Field {
  const symbols = readLegend(context, spec);
  return fields.get(JSON.stringify([...symbols]) + spec.grid, () => readGrid(spec.grid, symbols));
}

function readLegend(context: Context, { grid, legend }: MapSpec): Symbols {
  const symbols = new Map<string, readonly [Ground, number]>([
    ['.', [Ground.Open, 0]],
    ['#', [Ground.Wall, 0]],
  ]);
  for (const [symbol, { terrain, elevation }] of Object.entries(legend)) {
    const at = ['map', 'legend', symbol];
    if ([...symbol.trim()].length !== 1 || symbol !== symbol.trim())
      fault(at, 'a key of the legend must be one character, and not a space');
    if (!grid.includes(symbol)) context.notes.add(`The legend's "${symbol}" is nowhere on the map.`);
    const level = elevation ? context.squares(elevation, [...at, 'elevation'], -MAX_ELEVATION, MAX_ELEVATION) : 0;
    symbols.set(symbol, [GROUNDS[terrain], level]);
  }
  return symbols;
}

function readGrid(grid: string, symbols: Symbols): Field {
  const lines = grid.trimEnd().split('\n');
  const blanks = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  const rows = lines.slice(blanks).map((line) => [...line.trim()]);
  const [width, height] = [rows[0].length, rows.length];
  if (width === 0) fault(GRID, 'has no rows');
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
    fault(GRID, `is ${width} by ${height}, over the limit of ${MAX_MAP_SIDE} squares a side`);
  }
  const terrain = { width, height, ground: new Uint8Array(width * height), elevation: new Int16Array(width * height) };
  const marks = new Map<string, number[]>();
  rows.forEach((row, y) => {
    const wrong = (cause: string): never => fault(GRID, `row ${y + 1} has ${cause}`, blanks + y);
    if (row.includes(' ')) wrong('a space; write one character for each square, and "grid: |" above the rows');
    if (row.length !== width) wrong(`${row.length} squares, but the first has ${width}`);
    row.forEach((symbol, x) => {
      const isMark = symbol >= 'A' && symbol <= 'Z';
      const kind =
        symbols.get(symbol) ?? (isMark ? [Ground.Open, 0] : wrong(`"${symbol}", which is not in the legend`));
      [terrain.ground[y * width + x], terrain.elevation[y * width + x]] = kind;
      if (!isMark) return;
      if (!marks.has(symbol)) marks.set(symbol, []);
      marks.get(symbol)?.push(y * width + x);
    });
  });
  return { terrain, marks };
}
