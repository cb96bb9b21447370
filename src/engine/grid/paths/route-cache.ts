import type { Place } from '../geometry/place.js';
import type { Path } from './path.js';

enum Entry {
  From,
  Goal,
  Terms,
  DoorsOpen,
  Cost,
  Length,
  Steps,
  /** In words. */
  Stride = 16,
}

enum Table {
  Bits = 13,
  /** Eight steps to a word. */
  LongestRoute = 80,
}

export const NOT_KNOWN = -2;

/** Routes over one map with nobody on it, which are the same in every fight. A new one takes the place of an old. */
export class KnownRoutes {
  /** Stands for which doors are open. */
  doorsOpen = 0;
  private readonly entries = new Int32Array(Entry.Stride << Table.Bits);

  /** Fills the path and returns its cost, or returns NOT_KNOWN. `terms` stands for all else that the route depends on. */
  recall(from: Place, goal: Place, terms: number, path: Path): number {
    const { entries } = this;
    const slot = slotOf(from, goal ^ (this.doorsOpen << 24), terms);
    if (
      entries[slot + Entry.From] !== from ||
      entries[slot + Entry.Goal] !== goal ||
      entries[slot + Entry.Terms] !== terms ||
      entries[slot + Entry.DoorsOpen] !== this.doorsOpen
    )
      return NOT_KNOWN;
    const { directions } = path;
    const length = entries[slot + Entry.Length];
    for (let step = 0; step < length; step++)
      directions[step] = (entries[slot + Entry.Steps + (step >> 3)] >> (step << 2)) & 7;
    path.length = length;
    return entries[slot + Entry.Cost];
  }

  keep(from: Place, goal: Place, terms: number, path: Path, cost: number): void {
    if (path.length > Table.LongestRoute) return;
    const { entries } = this;
    const slot = slotOf(from, goal ^ (this.doorsOpen << 24), terms);
    entries[slot + Entry.From] = from;
    entries[slot + Entry.Goal] = goal;
    entries[slot + Entry.Terms] = terms;
    entries[slot + Entry.DoorsOpen] = this.doorsOpen;
    entries[slot + Entry.Cost] = cost;
    entries[slot + Entry.Length] = path.length;
    for (let step = 0; step < path.length; step++) {
      const word = slot + Entry.Steps + (step >> 3);
      entries[word] = ((step & 7) === 0 ? 0 : entries[word]) | (path.directions[step] << (step << 2));
    }
  }
}

function slotOf(from: Place, goal: Place, terms: number): number {
  const mixed = Math.imul(Math.imul(from ^ (terms << 16), 0x2c1b3c6d) ^ goal, 0x297a2d39);
  return (mixed >>> (32 - Table.Bits)) * Entry.Stride;
}
