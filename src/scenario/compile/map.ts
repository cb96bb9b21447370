import { Footing, Surface } from '../../grid/footing.js';
import { distance, MAX_ELEVATION, MAX_MAP_SIDE, type Place, Places, zOf } from '../../grid/place.js';
import { Ground, STEP_HEIGHT, type Terrain } from '../../grid/terrain.js';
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

export function compileMap(context: Context, { grid, legend }: MapSpec): Field {
  const lines = grid.trimEnd().split('\n');
  const rows = lines.map((line) => [...line.trim()]);
  const [width, height] = [rows[0].length, rows.length];
  if (width === 0) fault(GRID, 'starts with an empty row', 0);
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
    fault(GRID, `is ${width} by ${height}, over the limit of ${MAX_MAP_SIDE} squares a side`);
  }
  const kinds = new Map<string, readonly [Ground, number]>([
    ['.', [Ground.Open, 0]],
    ['#', [Ground.Wall, 0]],
  ]);
  for (const [symbol, { terrain, elevation }] of Object.entries(legend)) {
    const at = ['map', 'legend', symbol];
    if ([...symbol].length !== 1) fault(at, 'a key of the legend must be one character');
    if (!grid.includes(symbol)) context.notes.add(`The legend's "${symbol}" is nowhere on the map.`);
    const level = elevation ? context.squares(elevation, [...at, 'elevation'], -MAX_ELEVATION, MAX_ELEVATION) : 0;
    kinds.set(symbol, [GROUNDS[terrain], level]);
  }

  const terrain = { width, height, ground: new Uint8Array(width * height), elevation: new Int16Array(width * height) };
  const marks = new Map<string, number[]>();
  rows.forEach((row, y) => {
    if (row.length !== width) fault(GRID, `row ${y + 1} has ${row.length} squares, but the first has ${width}`, y);
    row.forEach((symbol, x) => {
      const isMark = symbol >= 'A' && symbol <= 'Z';
      const kind =
        kinds.get(symbol) ??
        (isMark ? [Ground.Open, 0] : fault(GRID, `row ${y + 1} has "${symbol}", which is not in the legend`, y));
      [terrain.ground[y * width + x], terrain.elevation[y * width + x]] = kind;
      if (isMark)
        marks
          .set(symbol, marks.get(symbol) ?? [])
          .get(symbol)
          ?.push(y * width + x);
    });
  });
  return { terrain, marks };
}

/** Finds starting places, one creature at a time. */
export class Deployment {
  private readonly terrain: Terrain;
  private readonly maySqueeze: boolean;
  private readonly footings = new Map<number, Footing>();
  private readonly taken: { readonly at: Place; readonly name: string }[] = [];

  constructor(terrain: Terrain, maySqueeze: boolean) {
    this.terrain = terrain;
    this.maySqueeze = maySqueeze;
  }

  exactly(name: string, span: number, [x, y, z]: readonly (number | undefined)[], at: KeyPath): Place {
    const { width, height } = this.terrain;
    if (x === undefined || y === undefined || x >= width || y >= height) {
      fault(at, `[${x}, ${y}] is off the map, which runs from [0, 0] to [${width - 1}, ${height - 1}]`);
    }
    const spot = this.footing(span).placeAt(x, y);
    if (spot === Places.Nowhere) fault(at, `${name} does not fit at [${x}, ${y}]: a wall is in the way`);
    if (z !== undefined && z !== zOf(spot)) {
      fault(at, `[${x}, ${y}, ${z}] is off the ground, which is at ${zOf(spot)} there; flight is not played`);
    }
    const other = this.taken.find((one) => distance(one.at, spot) === 0);
    if (other) fault(at, `[${x}, ${y}] is already taken by ${other.name}`);
    return this.take(name, spot);
  }

  /** The first free place on or near these squares, with room to spare if there is any. */
  near(name: string, span: number, squares: readonly number[], at: KeyPath): Place {
    const footing = this.footing(span);
    let tight: Place = Places.Nowhere;
    for (const square of this.spreadFrom(squares)) {
      const spot = footing.places[square];
      if (spot === Places.Nowhere || Math.abs(zOf(spot) - this.terrain.elevation[square]) > STEP_HEIGHT) continue;
      if (this.taken.some((one) => distance(one.at, spot) === 0)) continue;
      if ((footing.surfaces[square] & Surface.Tight) === 0) return this.take(name, spot);
      if (tight === Places.Nowhere) tight = spot;
    }
    if (tight === Places.Nowhere) fault(at, `there is no room on the map for ${name}`);
    return this.take(name, tight);
  }

  /** The squares themselves, then those that can be walked to, nearest first. */
  private *spreadFrom(squares: readonly number[]): Generator<number> {
    const { exits, strides } = this.footing(1);
    const reached = new Set(squares);
    for (const square of reached) {
      yield square;
      for (const direction of [0, 2, 4, 6, 1, 3, 5, 7]) {
        if ((exits[square] & (1 << direction)) !== 0) reached.add(square + strides[direction]);
      }
    }
  }

  private take(name: string, at: Place): Place {
    this.taken.push({ at, name });
    return at;
  }

  private footing(span: number): Footing {
    const footing = this.footings.get(span) ?? new Footing(this.terrain, span, this.maySqueeze);
    this.footings.set(span, footing);
    return footing;
  }
}
