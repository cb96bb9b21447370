import { Box } from '../geometry/box.js';
import { columnOf, distance, type Place, Places, rowOf, xOf, yOf, zOf } from '../geometry/place.js';
import { signOf } from '../geometry/whole.js';
import type { Lines } from '../sight/lines.js';
import { BitSearch, Steps } from './bit-search.js';
import { Floods } from './floods.js';
import { type Footing, STEP_X, STEP_Y, Surface } from './footing.js';
import { Mark, Marks } from './marks.js';
import { HALVES, Path } from './path.js';
import { KnownRoutes, NOT_KNOWN } from './route-cache.js';
import { Window } from './window.js';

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
  readonly bitSearch: BitSearch;
  readonly floods: Floods;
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
  readonly known: KnownRoutes = new KnownRoutes();
  /** Where the mover's top-left square has to get to. */
  private readonly end = new Box();

  constructor(width: number, height: number, costs: Uint8Array, lines: Lines | null = null) {
    const squares = width * height;
    this.costs = costs;
    this.lines = lines;
    this.straight = new Path(squares);
    this.marks = new Marks(width, height, lines);
    const window = new Window(this.marks);
    this.bitSearch = new BitSearch(window);
    this.floods = new Floods(window);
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
    this.occupied = solid === Mark.Unseen ? 0 : Mark.Taken;
    if (radius === 0) this.end.pinTo(goal);
    else this.end.surround(goal, footing.span, radius);
    if (this.remaining(from) > budget) return NO_ROUTE;
    // In a melee, most squares have no safe way to them.
    if (avoid !== 0 && radius === 0 && !this.floods.maySafelyEnter(footing, from, goal, budget >> 1, solid))
      return NO_ROUTE;
    const beeline = this.beeline(footing, from, goal, radius, solid | avoid);
    if (beeline !== NO_ROUTE) {
      path.copy(this.straight);
      return beeline;
    }
    const steps = this.bitSearch.stepsInto(footing, from, this.end, budget >> 1, solid, avoid);
    if (steps === Steps.None) return NO_ROUTE;
    if (steps !== Steps.Unsure && this.followBitSearch(footing, from, goal, radius, steps)) {
      path.copy(this.straight);
      return steps * HALVES;
    }
    if (!this.hasRoomAt(footing, from, goal, radius, solid, avoid)) return NO_ROUTE;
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
    let isOpen = true;
    for (let left = path.length, at = from; left > 0 && isOpen; left--) {
      at = footing.placeAfter(at, path.directions[path.length - left]);
      isOpen = !this.marks.has(at, left === 1 ? solid | Mark.Taken : solid);
    }
    return isOpen ? cost : this.find(footing, from, goal, radius, ANY_DISTANCE, solid, 0, path);
  }

  /** A search that must fail floods the map, so first see that there is somewhere to arrive. @rare */
  private hasRoomAt(footing: Footing, from: Place, goal: Place, radius: number, solid: number, avoid: number): boolean {
    const start = footing.squareOf(from);
    for (let y = Math.max(0, this.end.top); y <= Math.min(footing.height - 1, this.end.bottom); y++) {
      for (let x = Math.max(0, this.end.left); x <= Math.min(footing.width - 1, this.end.right); x++) {
        const square = y * footing.width + x;
        const at = footing.places[square];
        if (at === Places.Nowhere || (square !== start && this.marks.has(at, solid | this.occupied))) continue;
        if (!this.mayClimb && footing.regions[square] !== footing.regions[start]) continue;
        if (distance(at, goal) <= radius && this.hasWayIn(footing, from, x, y, solid | avoid)) return true;
      }
    }
    return false;
  }

  /** Whether the mover is at or beside a square, or else some square beside it has none of these marks. */
  private hasWayIn(footing: Footing, from: Place, x: number, y: number, barred: number): boolean {
    if (Math.abs(x - xOf(from)) <= 1 && Math.abs(y - yOf(from)) <= 1) return true;
    for (let direction = 0; direction < 8; direction++) {
      const beside = footing.placeAt(x + STEP_X[direction], y + STEP_Y[direction]);
      if (beside !== Places.Nowhere && !this.marks.has(beside, barred)) return true;
    }
    return false;
  }

  /** A lower bound on the cost still to pay. It leaves out height, which a walker cannot shorten directly. */
  private remaining(at: Place): number {
    const x = xOf(at);
    const y = yOf(at);
    const across = Math.max((this.end.left - x) | 0, (x - this.end.right) | 0);
    return Math.max(across, (this.end.top - y) | 0, (y - this.end.bottom) | 0, 0) << 1;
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
        const next = footing.beside(square, direction);
        if ((footing.exits[square] & (1 << direction)) === 0 || this.marks.has(footing.places[next], refused)) continue;
        if (this.stepCost(footing, next, direction) + this.remaining(footing.places[next]) !== left) continue;
        straight.add(direction);
        square = next;
        break;
      }
      if (attempt < 5) return NO_ROUTE;
    }
    return cost > 0 && this.hasArrived(footing.places[square], goal, radius) ? cost : NO_ROUTE;
  }

  /** Walks back down the last bit search by the straightest steps. It fails where they are not as cheap as the bit search took them to be. */
  private followBitSearch(footing: Footing, from: Place, goal: Place, radius: number, steps: number): boolean {
    const { straight } = this;
    let square = footing.squareOf(from);
    straight.length = 0;
    for (let left = steps - 1; left >= 0; left--) {
      const order = TRY_ORDER[headingOf(footing.places[square], goal)];
      let attempt = 7;
      for (; attempt >= 0; attempt--) {
        const direction = (order >> (3 * attempt)) & 7;
        const next = footing.beside(square, direction);
        if ((footing.exits[square] & (1 << direction)) === 0 || !this.bitSearch.hadCovered(footing.places[next], left))
          continue;
        if (this.stepCost(footing, next, direction) !== HALVES) continue;
        straight.add(direction);
        square = next;
        break;
      }
      if (attempt < 0) return false;
    }
    return this.hasArrived(footing.places[square], goal, radius);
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
      const isStart = square === start;
      if (
        estimate === sofar - free &&
        (isStart || !this.marks.has(here, this.occupied)) &&
        this.hasArrived(here, goal, radius)
      ) {
        for (; estimate <= dearest; estimate++) buckets[estimate & Queue.LastBucket] = Queue.Empty;
        return square;
      }
      if (!isStart && this.marks.has(here, avoid)) continue;

      const exits = footing.exits[square];
      const ways = exits | (this.mayClimb ? footing.climbs[square] : 0);
      const cheapest = (sofar + HALVES) | 0;
      for (let order = TRY_ORDER[headingOf(here, goal)], tries = 0; tries < 24; tries += 3) {
        const direction = (order >> tries) & 7;
        if ((ways & (1 << direction)) === 0) continue;
        const next = (square + strides[direction]) | 0;
        if (spent[next] <= cheapest || this.marks.has(places[next], solid)) continue;
        const climb = (exits & (1 << direction)) === 0 ? climbCost(here, places[next]) : 0;
        const cost = (sofar + this.stepCost(footing, next, direction) + climb) | 0;
        const total = (cost - free + this.remaining(places[next])) | 0;
        if (spent[next] <= cost || total > budget) continue;
        spent[next] = cost;
        this.cameBy[next] = direction;
        const slot = Math.max(total, estimate) & Queue.LastBucket;
        queue[queued | Entry.Square] = next;
        queue[queued | Entry.Spent] = cost;
        queue[queued | Entry.Next] = buckets[slot];
        buckets[slot] = queued;
        queued += Entry.Stride;
        dearest = Math.max(dearest, total);
      }
    }
    return NO_ROUTE;
  }

  /** To be within reach of a goal is no use with a wall between. */
  private hasArrived(here: Place, goal: Place, radius: number): boolean {
    if (radius === 0) return here === goal;
    const apart = distance(here, goal);
    if (apart > radius || this.lines === null) return apart <= radius;
    return (apart <= 1 || this.lines.fewestBlocked(here, goal) < 4) && !this.lines.isOutOfReach(here, goal, radius);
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
