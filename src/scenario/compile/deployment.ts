import { Footing, Surface } from '../../grid/footing.js';
import { atLevel, distance, type Place, Places, spanOf, xOf, yOf, zOf } from '../../grid/place.js';
import { STEP_HEIGHT, type Terrain } from '../../grid/terrain.js';
import { fault, type KeyPath } from '../problem.js';

interface Occupant {
  readonly at: Place;
  readonly name: string;
}

/** A search for room. A taken place is never freed, so the next creature carries on where the last one stopped. */
interface Search {
  readonly squares: Iterator<number>;
  /** The cramped places passed on the way, nearest first. */
  readonly tight: Place[];
  nextTight: number;
}

const footings = new WeakMap<Terrain, Map<string, Footing>>();

/** Finds starting places, one creature at a time. */
export class Deployment {
  private readonly terrain: Terrain;
  private readonly maySqueeze: boolean;
  /** By square. Creatures at different heights can share one. */
  private readonly occupants = new Map<number, Occupant[]>();
  private readonly searches = new Map<readonly number[], Map<number, Search>>();

  constructor(terrain: Terrain, maySqueeze: boolean) {
    this.terrain = terrain;
    this.maySqueeze = maySqueeze;
  }

  /** `ceiling` is how high the creature can start, or null if only on the ground. */
  exactly(
    name: string,
    span: number,
    ceiling: number | null,
    [x, y, z]: readonly (number | undefined)[],
    at: KeyPath,
  ): Place {
    const { width, height } = this.terrain;
    if (x === undefined || y === undefined || x >= width || y >= height) {
      fault(at, `[${x}, ${y}] is off the map, which runs from [0, 0] to [${width - 1}, ${height - 1}]`);
    }
    const ground = this.footing(span).placeAt(x, y);
    if (ground === Places.Nowhere) fault(at, `${name} does not fit at [${x}, ${y}]: a wall is in the way`);
    const spot = atLevel(ground, z ?? zOf(ground));
    if (zOf(spot) < zOf(ground)) fault(at, `[${x}, ${y}, ${z}] is below the ground, which is at ${zOf(ground)} there`);
    if (spot !== ground && ceiling === null) {
      fault(at, `[${x}, ${y}, ${z}] is off the ground, which is at ${zOf(ground)} there, and ${name} cannot fly`);
    }
    if (spot !== ground && zOf(spot) + span - 1 > (ceiling ?? 0))
      fault(at, `[${x}, ${y}, ${z}] puts ${name} above the ceiling; the highest level is ${ceiling}`);
    const other = this.occupantOf(spot);
    if (other) fault(at, `[${x}, ${y}] is already taken by ${other.name}`);
    return this.take(name, spot);
  }

  /** The first free place on or near these squares, with room to spare if there is any. */
  near(name: string, span: number, squares: readonly number[], at: KeyPath): Place {
    const footing = this.footing(span);
    const search = this.searchFrom(squares, span);
    for (let step = search.squares.next(); !step.done; step = search.squares.next()) {
      const square = step.value;
      const spot = footing.places[square];
      if (spot === Places.Nowhere || Math.abs(zOf(spot) - this.terrain.elevation[square]) > STEP_HEIGHT) continue;
      if ((footing.surfaces[square] & Surface.Tight) !== 0) search.tight.push(spot);
      else if (!this.occupantOf(spot)) return this.take(name, spot);
    }
    while (search.nextTight < search.tight.length) {
      const spot = search.tight[search.nextTight++];
      if (!this.occupantOf(spot)) return this.take(name, spot);
    }
    return fault(at, `there is no room on the map for ${name}`);
  }

  private searchFrom(squares: readonly number[], span: number): Search {
    const bySpan = this.searches.get(squares) ?? new Map<number, Search>();
    const search = bySpan.get(span) ?? { squares: this.spreadFrom(squares), tight: [], nextTight: 0 };
    this.searches.set(squares, bySpan.set(span, search));
    return search;
  }

  /** The squares themselves, then those that can be walked to, nearest first, and alike from each end of the map. */
  private *spreadFrom(squares: readonly number[]): Generator<number> {
    const { exits, strides } = this.footing(1);
    const { width, height } = this.terrain;
    const isEast = 2 * (squares[0] % width) >= width;
    const isSouth = 2 * Math.floor(squares[0] / width) >= height;
    const directions = [0, 2, 4, 6, 1, 3, 5, 7]
      .map((direction) => (isEast ? 12 - direction : direction) % 8)
      .map((direction) => (isSouth ? 8 - direction : direction) % 8);
    const reached = new Set(squares);
    for (const square of reached) {
      yield square;
      for (const direction of directions) {
        if ((exits[square] & (1 << direction)) !== 0) reached.add(square + strides[direction]);
      }
    }
  }

  private occupantOf(spot: Place): Occupant | undefined {
    for (let index = 0; index < spanOf(spot) ** 2; index++) {
      const other = this.occupants.get(this.squareUnder(spot, index))?.find(({ at }) => distance(at, spot) === 0);
      if (other) return other;
    }
    return undefined;
  }

  private take(name: string, at: Place): Place {
    for (let index = 0; index < spanOf(at) ** 2; index++) {
      const square = this.squareUnder(at, index);
      this.occupants.set(square, [...(this.occupants.get(square) ?? []), { at, name }]);
    }
    return at;
  }

  private squareUnder(at: Place, index: number): number {
    return (yOf(at) + Math.floor(index / spanOf(at))) * this.terrain.width + xOf(at) + (index % spanOf(at));
  }

  private footing(span: number): Footing {
    const known = footings.get(this.terrain) ?? new Map<string, Footing>();
    const key = `${span} ${this.maySqueeze}`;
    const footing = known.get(key) ?? new Footing(this.terrain, span, this.maySqueeze);
    footings.set(this.terrain, known.set(key, footing));
    return footing;
  }
}
