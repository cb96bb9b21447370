import { atLevel, distance, type Place, Places, spanOf, xOf, yOf, zOf } from '../../../engine/grid/geometry/place.js';
import { Footing, Surface } from '../../../engine/grid/paths/footing.js';
import { STEP_HEIGHT, type Terrain } from '../../../engine/grid/terrain.js';
import { fault, type KeyPath } from '../../problem.js';
import { Front } from './front.js';

interface Occupant {
  readonly at: Place;
  readonly name: string;
}

/** A search for room. A taken place is never freed, so the next creature carries on where the last one stopped. */
interface Search {
  readonly spots: Iterator<Place>;
  /** The cramped places passed on the way, nearest first. */
  readonly tight: Place[];
}

/** Where some creatures are to stand. */
export interface StartArea {
  readonly squares: readonly number[];
  /** How many they are. */
  readonly room: number;
  readonly front: Front;
}

const footings = new WeakMap<Terrain, Map<string, Footing>>();

/** Finds starting places, one creature at a time. */
export class Deployment {
  private readonly terrain: Terrain;
  private readonly maySqueeze: boolean;
  /** By square. Creatures at different heights can share one. */
  private readonly occupants = new Map<number, Occupant[]>();
  private readonly searches = new Map<StartArea, Map<number, Search>>();

  constructor(terrain: Terrain, maySqueeze: boolean) {
    this.terrain = terrain;
    this.maySqueeze = maySqueeze;
  }

  facing(enemySquares: readonly number[]): Front {
    return new Front(this.terrain, this.footing(1), enemySquares);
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

  /** The first free place of a start area, with room to spare if there is any. */
  near(name: string, span: number, area: StartArea, at: KeyPath): Place {
    const { surfaces } = this.footing(span);
    const bySpan = this.searches.get(area) ?? new Map<number, Search>();
    const search = bySpan.get(span) ?? { spots: this.spotsOf(area, span), tight: [] };
    this.searches.set(area, bySpan.set(span, search));
    for (let step = search.spots.next(); !step.done; step = search.spots.next()) {
      const spot = step.value;
      if ((surfaces[this.squareUnder(spot, 0)] & Surface.Tight) !== 0) search.tight.push(spot);
      else if (!this.occupantOf(spot)) return this.take(name, spot);
    }
    for (let spot = search.tight.shift(); spot !== undefined; spot = search.tight.shift())
      if (!this.occupantOf(spot)) return this.take(name, spot);
    return fault(at, `there is no room on the map for ${name}`);
  }

  /** A large creature may cover its square with any part of itself, and keeps the rest as far back as it can. */
  private *spotsOf(area: StartArea, span: number): Generator<Place> {
    const footing = this.footing(span);
    const { width, elevation } = this.terrain;
    for (const square of this.squaresOf(area)) {
      const spots = Array.from({ length: span ** 2 }, (_, nth) =>
        footing.placeAt((square % width) - (nth % span), Math.floor(square / width) - Math.floor(nth / span)),
      ).filter((spot) => spot !== Places.Nowhere && Math.abs(zOf(spot) - elevation[square]) <= STEP_HEIGHT);
      yield* area.front.rearFirst(spots);
    }
  }

  /** The marked squares, and as many round them as are needed, from the front back. Then the rest, nearest first. */
  private *squaresOf({ squares, room, front }: StartArea): Generator<number> {
    const { exits, strides } = this.footing(1);
    const reached = new Set(squares);
    const further = (ring: readonly number[]): number[] => {
      const next: number[] = [];
      for (const square of ring) {
        for (let direction = 0; direction < 8; direction++) {
          const beside = square + strides[direction];
          if ((exits[square] & (1 << direction)) === 0 || reached.has(beside)) continue;
          reached.add(beside);
          next.push(beside);
        }
      }
      return front.closestFirst(next, squares);
    };
    const first = [...squares];
    let ring = further(squares);
    for (; first.length + ring.length < room && ring.length > 0; ring = further(ring)) first.push(...ring);
    const needed = Math.max(0, room - first.length);
    yield* front.frontFirst([...first, ...ring.slice(0, needed)]);
    yield* ring.slice(needed);
    for (ring = further(ring); ring.length > 0; ring = further(ring)) yield* ring;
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
