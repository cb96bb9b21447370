import { type Footing, STEP_X, STEP_Y, Surface } from './footing.js';
import { KnownRoutes, NOT_KNOWN } from './known-routes.js';
import type { Lines } from './lines.js';
import { Mark, Marks } from './marks.js';
import { HALVES, Path } from './path.js';
import { columnOf, distance, type Place, rowOf, spanOf, xOf, yOf, zOf } from './place.js';
import { larger, signOf } from './whole.js';

enum Queue {
  /** More than any one step can add to an estimate, so the ring of buckets never laps itself. */
  LastBucket = 255,
  Empty = -1,
}

/** A square that waits in a bucket. */
enum Entry {
  Square,
  Spent,
  Next,
  Stride = 4,
}

export const NO_ROUTE = -1;
/** A budget that no route passes. */
export const ANY_DISTANCE: number = 1 << 20;

const UNREACHED = 0x3fffffff;

/** For each heading, the eight directions at three bits each, with the straightest last, which a stack then tries first. */
const TRY_ORDER: Int32Array = Int32Array.from({ length: 9 }, (_, heading) => {
  const across = (heading % 3) - 1;
  const along = Math.floor(heading / 3) - 1;
  const fit = (direction: number): number =>
    (STEP_X[direction] * across + STEP_Y[direction] * along) / Math.hypot(STEP_X[direction], STEP_Y[direction]);
  const order = [0, 1, 2, 3, 4, 5, 6, 7].sort((a, b) => fit(a) - fit(b));
  return order.reduce((packed, direction, nth) => packed | (direction << (3 * nth)), 0);
});

/** A* over one map. */
export class Router {
  /** Whether searches may go up and down cliffs. */
  mayClimb = false;
  readonly marks: Marks;
  private readonly costs: Uint8Array;
  private readonly lines: Lines | null;
  private readonly spent: Int32Array;
  private readonly cameBy: Uint8Array;
  private readonly buckets = new Int32Array(Queue.LastBucket + 1).fill(Queue.Empty);
  private readonly queue: Int32Array;
  private zero = 0;
  /** The marks that forbid stopping, in the search under way. */
  private occupied = 0;
  private readonly straight: Path;
  private readonly known = new KnownRoutes();
  private left = 0;
  private right = 0;
  private top = 0;
  private bottom = 0;

  constructor(squares: number, costs: Uint8Array, lines: Lines | null = null) {
    this.costs = costs;
    this.lines = lines;
    this.straight = new Path(squares);
    this.marks = new Marks(squares, lines);
    this.spent = new Int32Array(squares);
    this.cameBy = new Uint8Array(squares);
    this.queue = new Int32Array((squares * 8 + 1) * Entry.Stride);
  }

  stepCost(footing: Footing, into: number, direction: number): number {
    return this.costs[2 * (footing.surfaces[into] & (Surface.Difficult | Surface.Tight)) + (direction & 1)];
  }

  /**
   * Finds the cheapest way to a free square within `radius` of the goal, or to the goal's own square if `radius` is 0.
   * Squares with an `avoid` mark are never left, except the first; `solid` ones are never entered.
   * Returns the cost and fills `path`, or returns NO_ROUTE.
   */
  find(
    footing: Footing,
    from: Place,
    goal: Place,
    radius: number,
    budget: number,
    solid: number,
    avoid: number,
    path: Path,
  ): number {
    this.occupied = solid === Mark.Unseen ? 0 : Mark.Blocked | Mark.Crowded;
    this.aimAt(goal, radius, footing.span);
    if (this.remaining(from) > budget) return NO_ROUTE;
    const beeline = this.beeline(footing, from, goal, radius, solid | avoid);
    if (beeline !== NO_ROUTE) {
      path.copy(this.straight);
      return beeline;
    }
    if (!this.hasRoomAt(footing, from, goal, radius, solid)) return NO_ROUTE;
    const end = this.search(footing, from, goal, radius, budget, solid, avoid);
    if (end === NO_ROUTE) return NO_ROUTE;
    this.retrace(footing, footing.squareOf(from), end, path);
    return this.spent[end] - this.zero;
  }

  /** As `find`, at any distance, and as if nobody were on the map. */
  findOnEmptyMap(footing: Footing, from: Place, goal: Place, radius: number, path: Path): number {
    const terms = (radius << 7) | (footing.kind << 1) | (this.mayClimb ? 1 : 0);
    const recalled = this.known.recall(from, goal, terms, path);
    if (recalled !== NOT_KNOWN) return recalled;
    path.length = 0;
    const cost = this.find(footing, from, goal, radius, ANY_DISTANCE, Mark.Unseen, 0, path);
    this.known.keep(from, goal, terms, path, cost);
    return cost;
  }

  /** As `find`, at any distance. Mostly nobody stands on the way that would be best if the map were empty. */
  findFar(footing: Footing, from: Place, goal: Place, radius: number, solid: number, path: Path): number {
    const cost = this.findOnEmptyMap(footing, from, goal, radius, path);
    if (cost === NO_ROUTE) return NO_ROUTE;
    let met = 0;
    let last = 0;
    for (let step = 0, square = footing.squareOf(from); step < path.length; step++) {
      square += footing.strides[path.directions[step]];
      last = this.marks.at(square);
      met |= last;
    }
    const isOpen = ((met & solid) | (last & (Mark.Blocked | Mark.Crowded))) === 0;
    return isOpen ? cost : this.find(footing, from, goal, radius, ANY_DISTANCE, solid, 0, path);
  }

  /** A search that must fail floods the map, so first see that there is somewhere to arrive. */
  private hasRoomAt(footing: Footing, from: Place, goal: Place, radius: number, solid: number): boolean {
    const start = footing.squareOf(from);
    for (let y = Math.max(0, this.top); y <= Math.min(footing.height - 1, this.bottom); y++) {
      for (let x = Math.max(0, this.left); x <= Math.min(footing.width - 1, this.right); x++) {
        const square = y * footing.width + x;
        if (square !== start && (this.marks.at(square) & (solid | this.occupied)) !== 0) continue;
        if (!this.mayClimb && footing.regions[square] !== footing.regions[start]) continue;
        if (distance(footing.places[square], goal) <= radius) return true;
      }
    }
    return false;
  }

  /** Sets the box that the mover's top-left square has to get into. */
  private aimAt(goal: Place, radius: number, span: number): void {
    const before = radius === 0 ? 0 : radius + span - 1;
    const after = radius === 0 ? 0 : radius + spanOf(goal) - 1;
    this.left = xOf(goal) - before;
    this.right = xOf(goal) + after;
    this.top = yOf(goal) - before;
    this.bottom = yOf(goal) + after;
  }

  /** A lower bound on the cost still to pay. It leaves out height, which a walker cannot shorten directly. */
  private remaining(at: Place): number {
    const x = xOf(at);
    const y = yOf(at);
    const across = larger((this.left - x) | 0, (x - this.right) | 0);
    return larger(larger(across, larger((this.top - y) | 0, (y - this.bottom) | 0)), 0) << 1;
  }

  /** On open ground most routes cost no more than the lower bound, and can be walked without a search. */
  private beeline(footing: Footing, from: Place, goal: Place, radius: number, barred: number): number {
    const { straight } = this;
    const cost = this.remaining(from);
    let square = footing.squareOf(from);
    straight.length = 0;
    for (let left = cost; left > 0; left -= HALVES) {
      const order = TRY_ORDER[headingOf(footing.places[square], goal)];
      const refused = left === HALVES ? (barred & ~Mark.Threatened) | this.occupied : barred;
      let attempt = 7;
      for (; attempt >= 5; attempt--) {
        const direction = (order >> (3 * attempt)) & 7;
        const next = square + footing.strides[direction];
        if ((footing.exits[square] & (1 << direction)) === 0 || (this.marks.at(next) & refused) !== 0) continue;
        if (this.stepCost(footing, next, direction) + this.remaining(footing.places[next]) !== left) continue;
        straight.add(direction);
        square = next;
        break;
      }
      if (attempt < 5) return NO_ROUTE;
    }
    return cost > 0 && this.hasArrived(footing.places[square], goal, radius) ? cost : NO_ROUTE;
  }

  /** Returns the square where the cheapest way ends, or NO_ROUTE. */
  private search(
    footing: Footing,
    from: Place,
    goal: Place,
    radius: number,
    budget: number,
    solid: number,
    avoid: number,
  ): number {
    const { spent, buckets, queue } = this;
    const { places, strides } = footing;
    const free = this.forgetCosts();
    const start = footing.squareOf(from);
    let estimate = this.remaining(from);
    let dearest = estimate;
    let queued = Entry.Stride;
    spent[start] = free;
    queue[Entry.Square] = start;
    queue[Entry.Spent] = free;
    queue[Entry.Next] = Queue.Empty;
    buckets[estimate & Queue.LastBucket] = 0;

    while (estimate <= dearest) {
      const entry = buckets[estimate & Queue.LastBucket];
      if (entry === Queue.Empty) {
        estimate++;
        continue;
      }
      buckets[estimate & Queue.LastBucket] = queue[entry | Entry.Next];
      const square = queue[entry | Entry.Square];
      const sofar = spent[square];
      if (sofar !== queue[entry | Entry.Spent]) continue;
      const here = places[square];
      const marks = square === start ? 0 : this.marks.at(square);
      if (estimate === sofar - free && (marks & this.occupied) === 0 && this.hasArrived(here, goal, radius)) {
        for (; estimate <= dearest; estimate++) buckets[estimate & Queue.LastBucket] = Queue.Empty;
        return square;
      }
      if ((marks & avoid) !== 0) continue;

      const exits = footing.exits[square];
      const ways = exits | (this.mayClimb ? footing.climbs[square] : 0);
      const cheapest = (sofar + HALVES) | 0;
      for (let order = TRY_ORDER[headingOf(here, goal)], tries = 0; tries < 24; tries += 3) {
        const direction = (order >> tries) & 7;
        if ((ways & (1 << direction)) === 0) continue;
        const next = (square + strides[direction]) | 0;
        if (spent[next] <= cheapest || (this.marks.at(next) & solid) !== 0) continue;
        const climb = (exits & (1 << direction)) === 0 ? climbCost(here, places[next]) : 0;
        const cost = (sofar + this.stepCost(footing, next, direction) + climb) | 0;
        const total = (cost - free + this.remaining(places[next])) | 0;
        if (spent[next] <= cost || total > budget) continue;
        spent[next] = cost;
        this.cameBy[next] = direction;
        const slot = larger(total, estimate) & Queue.LastBucket;
        queue[queued | Entry.Square] = next;
        queue[queued | Entry.Spent] = cost;
        queue[queued | Entry.Next] = buckets[slot];
        buckets[slot] = queued;
        queued += Entry.Stride;
        dearest = larger(dearest, total);
      }
    }
    return NO_ROUTE;
  }

  /** To be within reach of a goal is no use with a wall between. */
  private hasArrived(here: Place, goal: Place, radius: number): boolean {
    if (radius === 0) return here === goal;
    const apart = distance(here, goal);
    if (apart > radius || this.lines === null) return apart <= radius;
    return apart > 1 ? this.lines.fewestBlocked(here, goal) < 4 : !this.lines.areWalledApart(here, goal);
  }

  /** Costs count up from a lower zero in each search, so whatever an earlier one left looks dearer than any route. */
  private forgetCosts(): number {
    this.zero -= 2 * ANY_DISTANCE;
    if (this.zero < 0) {
      this.spent.fill(UNREACHED);
      this.zero = UNREACHED - 2 * ANY_DISTANCE;
    }
    return this.zero;
  }

  private retrace(footing: Footing, start: number, end: number, path: Path): void {
    let steps = 0;
    for (let square = end; square !== start; square -= footing.strides[this.cameBy[square]]) steps++;
    path.length = steps;
    for (let square = end; square !== start; square -= footing.strides[this.cameBy[square]]) {
      path.directions[--steps] = this.cameBy[square];
    }
  }
}

/** Half speed, and no more than the queue's ring allows. */
function climbCost(from: Place, to: Place): number {
  return Math.min(160, 2 * HALVES * Math.abs(zOf(to) - zOf(from)));
}

function headingOf(here: Place, goal: Place): number {
  return (signOf(rowOf(goal) - rowOf(here)) * 3 + signOf(columnOf(goal) - columnOf(here)) + 4) | 0;
}
