import { MAX_ELEVATION, MAX_MAP_SIDE } from '../../grid/place.js';
import { Ground, type Terrain } from '../../grid/terrain.js';
import { Memo } from '../data.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import { COMPASS, type LegendEntry, type MapSpec } from '../schema/map.js';
import type { Context } from './context.js';

const GROUNDS = {
  open: Ground.Open,
  difficult: Ground.Difficult,
  blocking: Ground.Wall,
  ice: Ground.Ice,
  mud: Ground.Mud,
  water: Ground.Water,
  air: Ground.Air,
  grate: Ground.Grate,
  arrow_slit: Ground.ArrowSlit,
};
const GRID: KeyPath = ['map', 'grid'];

/** A map, and the squares that its capital letters mark. */
export interface Layout {
  readonly terrain: Terrain;
  /** The characters that it uses, and for each square the index of its own. */
  readonly symbols: readonly string[];
  readonly squares: Uint8Array;
  readonly marks: ReadonlyMap<string, readonly number[]>;
}

/** The ground and elevation that each character stands for. */
type Symbols = ReadonlyMap<string, readonly [Ground, number]>;

const layouts = new Memo<Layout>(32);

/** Cells with the same map share one layout. */
export function compileMap(context: Context, spec: MapSpec): Layout {
  const symbols = readLegend(context, spec);
  return layouts.get(JSON.stringify([...symbols]) + spec.grid, () => readGrid(spec.grid, symbols));
}

function readLegend(context: Context, { grid, legend }: MapSpec): Symbols {
  const symbols = new Map<string, readonly [Ground, number]>([
    ['.', [Ground.Open, 0]],
    ['#', [Ground.Wall, 0]],
  ]);
  for (const [symbol, entry] of Object.entries(legend)) {
    const { elevation } = entry;
    const at = ['map', 'legend', symbol];
    if ([...symbol.trim()].length !== 1 || symbol !== symbol.trim())
      fault(at, 'a key of the legend must be one character, and not a space');
    if (!grid.includes(symbol)) context.notes.add(`The legend's "${symbol}" is nowhere on the map.`);
    const level = elevation ? context.squares(elevation, [...at, 'elevation'], -MAX_ELEVATION, MAX_ELEVATION) : 0;
    symbols.set(symbol, [groundOf(entry, at), level]);
  }
  return symbols;
}

function groundOf({ terrain, facing }: LegendEntry, at: KeyPath): Ground {
  const isBarred = terrain === 'grate' || terrain === 'arrow_slit';
  if (isBarred && !facing) fault([...at, 'facing'], 'is missing: name the side that the bars are on');
  if (!isBarred && facing) fault([...at, 'facing'], 'is for a grate or an arrow slit');
  return GROUNDS[terrain] + (facing ? COMPASS.indexOf(facing) / 2 : 0);
}

function readGrid(grid: string, symbols: Symbols): Layout {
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
  const used = new Map<string, number>();
  const squares = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    const wrong = (cause: string): never => fault(GRID, `row ${y + 1} has ${cause}`, blanks + y);
    if (row.includes(' ')) wrong('a space; write one character for each square, and "grid: |" above the rows');
    if (row.length !== width) wrong(`${row.length} squares, but the first has ${width}`);
    row.forEach((symbol, x) => {
      const isMark = symbol >= 'A' && symbol <= 'Z';
      const kind =
        symbols.get(symbol) ?? (isMark ? [Ground.Open, 0] : wrong(`"${symbol}", which is not in the legend`));
      [terrain.ground[y * width + x], terrain.elevation[y * width + x]] = kind;
      if (!used.has(symbol)) used.set(symbol, used.size);
      if (used.size > LIMITS.mapSymbols) wrong(`more different characters than the limit of ${LIMITS.mapSymbols}`);
      squares[y * width + x] = used.get(symbol) ?? 0;
      if (!isMark) return;
      if (!marks.has(symbol)) marks.set(symbol, []);
      marks.get(symbol)?.push(y * width + x);
    });
  });
  return { terrain, symbols: [...used.keys()], squares, marks };
}
