import { type Place, spanOf, xOf, yOf } from '../../../engine/grid/geometry/place.js';
import type { Footing } from '../../../engine/grid/paths/footing.js';
import { Ground, type Terrain } from '../../../engine/grid/terrain.js';

type Point = readonly [x: number, y: number];

/** Orders squares by how they lie towards an enemy. The compass only parts squares that lie alike, so a turned map starts the same. */
export class Front {
  private readonly terrain: Terrain;
  private readonly footing: Footing;
  /** The middles of the enemy, of the map and of its features. Each settles what those before it leave tied. */
  private readonly landmarks: readonly Point[];
  /** Steps from the enemy. The search goes only as far as it is asked to. */
  private readonly steps: Map<number, number>;
  private readonly frontier: Iterator<[number, number]>;

  constructor(terrain: Terrain, footing: Footing, enemySquares: readonly number[]) {
    this.terrain = terrain;
    this.footing = footing;
    this.steps = new Map(enemySquares.map((square) => [square, 0]));
    this.frontier = this.steps.entries();
    const { width, height, ground, elevation, walls } = terrain;
    const features = [...ground.keys()].filter((square) => ground[square] !== Ground.Open || elevation[square] !== 0);
    const thinWalls = (walls?.sides ?? []).map(({ x, y, upright }): Point => (upright ? [x - 0.5, y] : [x, y - 0.5]));
    this.landmarks = [
      middleOf(enemySquares.map((square) => this.pointOf(square))),
      [(width - 1) / 2, (height - 1) / 2],
      middleOf([...features.map((square) => this.pointOf(square)), ...thinWalls]),
    ];
  }

  frontFirst(squares: readonly number[]): number[] {
    return sortedBy(squares, (square) => [
      this.stepsTo(square),
      ...bearings(this.pointOf(square), this.landmarks),
      square,
    ]);
  }

  /** For squares round a side's own: the nearest to their middle first, so that a larger side forms no wider or deeper. */
  closestFirst(ring: readonly number[], own: readonly number[]): number[] {
    const [x, y] = middleOf(own.map((square) => this.pointOf(square)));
    return sortedBy(ring, (square) => [...bearings(this.pointOf(square), [[x, y], ...this.landmarks]), square]);
  }

  rearFirst(spots: readonly Place[]): Place[] {
    const middle = (spot: Place): Point => [xOf(spot) + (spanOf(spot) - 1) / 2, yOf(spot) + (spanOf(spot) - 1) / 2];
    return sortedBy(spots, (spot) => bearings(middle(spot), this.landmarks).map((far) => -far));
  }

  private stepsTo(goal: number): number {
    const { exits, strides } = this.footing;
    while (!this.steps.has(goal)) {
      const next = this.frontier.next();
      if (next.done) return Number.MAX_SAFE_INTEGER;
      const [square, steps] = next.value;
      for (let direction = 0; direction < 8; direction++) {
        const beside = square + strides[direction];
        if ((exits[square] & (1 << direction)) !== 0 && !this.steps.has(beside)) this.steps.set(beside, steps + 1);
      }
    }
    return this.steps.get(goal) ?? 0;
  }

  private pointOf(square: number): Point {
    return [square % this.terrain.width, Math.floor(square / this.terrain.width)];
  }
}

/** Rounded, so that sums taken in another order still tie. */
function bearings([x, y]: Point, landmarks: readonly Point[]): number[] {
  return landmarks.map(([otherX, otherY]) => Math.round(1e4 * Math.hypot(x - otherX, y - otherY)));
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** By the first key that differs. The distance to the middle of nothing is NaN, and ties. */
function sortedBy<Item>(items: readonly Item[], keysOf: (item: Item) => readonly number[]): Item[] {
  if (items.length < 2) return [...items];
  return items
    .map((item) => ({ item, keys: keysOf(item) }))
    .sort((one, other) => one.keys.reduce((gap, key, index) => gap || key - other.keys[index] || 0, 0))
    .map(({ item }) => item);
}
