import { FEET_PER_SQUARE, MAX_ELEVATION, MAX_MAP_SIDE } from '../../../engine/grid/geometry/place.js';
import { Ground, isWall, isWalledOff, STEP_HEIGHT, type Terrain } from '../../../engine/grid/terrain.js';
import type { Field } from '../../../engine/program/field.js';
import { Memo } from '../../data.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import { COMPASS, type LegendEntry, type MapSpec } from '../../schema/map.js';
import type { Context } from '../context.js';
import { compileWalls, noteDoors } from './walls.js';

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
  /** For each character, the squares that it is on. */
  readonly squaresOf: readonly (readonly number[])[];
  /** The characters that lie at the foot of a cliff somewhere. */
  readonly belowCliffs: ReadonlySet<string>;
  readonly marks: ReadonlyMap<string, readonly number[]>;
}

/** All that `map` compiles to. */
export interface Stage {
  readonly layout: Layout;
  readonly field: Field | null;
  readonly ceiling: number;
}

/** The ground and elevation that each character stands for. */
type Symbols = ReadonlyMap<string, readonly [Ground, number]>;

const layouts = new Memo<Layout>(32);

/** Cells with the same map share one layout. */
export function compileMap(context: Context, spec: MapSpec): Layout {
  const symbols = readLegend(context, spec);
  noteDoors(context.notes, spec, context.rules.move.doors.enabled);
  const key =
    JSON.stringify([[...symbols], spec.paint, spec.walls, spec.windows, spec.screens, spec.doors, spec.open_doors]) +
    spec.grid;
  return layouts.get(key, () => readGrid(spec, symbols));
}

function readLegend(context: Context, { grid, legend, paint }: MapSpec): Symbols {
  const symbols = new Map<string, readonly [Ground, number]>([
    ['.', [Ground.Open, 0]],
    ['#', [Ground.Wall, 0]],
  ]);
  for (const [symbol, entry] of Object.entries(legend)) {
    const { elevation } = entry;
    const at = ['map', 'legend', symbol];
    if ([...symbol.trim()].length !== 1 || symbol !== symbol.trim())
      fault(at, 'a key of the legend must be one character, and not a space');
    if (!grid.includes(symbol) && !Object.hasOwn(paint, symbol))
      context.notes.add(`The legend's "${symbol}" is nowhere on the map.`);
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

/** The highest level that a creature may take up. */
export function compileCeiling(context: Context, { ceiling, legend }: MapSpec): number {
  if (!ceiling) return MAX_ELEVATION;
  const top = context.squares(ceiling, ['map', 'ceiling'], 1, MAX_ELEVATION);
  for (const [symbol, { terrain, elevation }] of Object.entries(legend)) {
    const at = ['map', 'legend', symbol, 'elevation'];
    if (elevation && terrain !== 'blocking' && context.squares(elevation, at, -MAX_ELEVATION) >= top)
      fault(at, `leaves no room under the ceiling, which is ${top * FEET_PER_SQUARE} ft above elevation 0`);
  }
  return top - 1;
}

const isMark = (symbol: string): boolean => /^[A-Z]$/.test(symbol);

/** The characters of each row with the paint on, once they are known to make a rectangle of known symbols. */
export function symbolRows({ grid, legend, paint }: MapSpec): string[][] {
  const isKnown = (symbol: string): boolean =>
    symbol === '.' || symbol === '#' || isMark(symbol) || Object.hasOwn(legend, symbol);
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
  const used = new Set<string>();
  rows.forEach((row, y) => {
    const wrong = (cause: string): never => fault(GRID, `row ${y + 1} has ${cause}`, blanks + y);
    if (row.includes(' ')) wrong('a space; write one character for each square, and "grid: |" above the rows');
    if (row.length !== width) wrong(`${row.length} squares, but the first has ${width}`);
    for (const symbol of row) {
      if (!isKnown(symbol)) wrong(`"${symbol}", which is not in the legend`);
      if (used.add(symbol).size > LIMITS.mapSymbols)
        wrong(`more different characters than the limit of ${LIMITS.mapSymbols}`);
    }
  });
  for (const [symbol, boxes] of Object.entries(paint)) {
    const at = ['map', 'paint', symbol];
    if (!isKnown(symbol)) fault(at, 'is not in the legend');
    if (used.add(symbol).size > LIMITS.mapSymbols)
      fault(at, `is over the limit of ${LIMITS.mapSymbols} different characters`);
    paintOn(rows, symbol, boxes, at);
  }
  return rows;
}

/** A side's letter moves to where it is painted. */
function paintOn(rows: string[][], symbol: string, boxes: MapSpec['paint'][string], at: KeyPath): void {
  if (isMark(symbol)) for (const [y, row] of rows.entries()) rows[y] = row.map((old) => (old === symbol ? '.' : old));
  for (const [index, box] of boxes.entries()) {
    const [x0, y0, x1 = x0, y1 = y0] = box;
    if (box[2] !== undefined && box[3] === undefined)
      fault([...at, index], 'must be a square [x, y], or a box [x, y, x, y]');
    if (Math.max(x0, x1) >= rows[0].length || Math.max(y0, y1) >= rows.length)
      fault([...at, index], `is off the map, which runs from [0, 0] to [${rows[0].length - 1}, ${rows.length - 1}]`);
    for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++)
      rows[y].fill(symbol, Math.min(x0, x1), Math.max(x0, x1) + 1);
  }
}

function readGrid(spec: MapSpec, symbols: Symbols): Layout {
  const rows = symbolRows(spec);
  const [width, height] = [rows[0].length, rows.length];
  const terrain = {
    width,
    height,
    ground: new Uint8Array(width * height),
    elevation: new Int16Array(width * height),
    walls: compileWalls(spec, width, height),
  };
  const used = new Map<string, number[]>();
  rows.flat().forEach((symbol, square) => {
    [terrain.ground[square], terrain.elevation[square]] = symbols.get(symbol) ?? [Ground.Open, 0];
    if (!used.has(symbol)) used.set(symbol, []);
    used.get(symbol)?.push(square);
  });
  const squares = new Uint8Array(width * height);
  const squaresOf = [...used.values()];
  squaresOf.forEach((own, index) => {
    for (const square of own) squares[square] = index;
  });
  const belowCliffs = [...used].filter(([, own]) => own.some((square) => isBelowCliff(terrain, square)));
  return {
    terrain,
    symbols: [...used.keys()],
    squares,
    squaresOf,
    belowCliffs: new Set(belowCliffs.map(([symbol]) => symbol)),
    marks: new Map([...used].filter(([symbol]) => isMark(symbol))),
  };
}

function isBelowCliff(terrain: Terrain, square: number): boolean {
  const { width, elevation } = terrain;
  const [x, y] = [square % width, Math.floor(square / width)];
  const towers = (across: number, along: number): boolean =>
    !isWalledOff(terrain, x, y, across, along) && elevation[along * width + across] - elevation[square] > STEP_HEIGHT;
  return !isWall(terrain, x, y) && (towers(x - 1, y) || towers(x + 1, y) || towers(x, y - 1) || towers(x, y + 1));
}
