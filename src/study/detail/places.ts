import { spanOf, xOf, yOf } from '../../engine/grid/geometry/place.js';
import type { Creature } from '../../engine/state/creature.js';

/** How often something happened on one square, over the whole sample. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly count: number;
}

export class SpotCounter {
  private readonly spots = new Map<string, Spot>();

  /** A large creature counts once, at its middle. */
  add({ body: { place } }: Creature): void {
    const inset = (spanOf(place) - 1) >> 1;
    const [x, y] = [xOf(place) + inset, yOf(place) + inset];
    const key = `${x} ${y}`;
    this.spots.set(key, { x, y, count: (this.spots.get(key)?.count ?? 0) + 1 });
  }

  /** The commonest first. */
  list(): Spot[] {
    return [...this.spots.values()].sort((one, other) => other.count - one.count);
  }
}
