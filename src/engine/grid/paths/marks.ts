import {
  distance,
  isGroundSquare,
  type Place,
  Places,
  type Sectors,
  spanOf,
  xOf,
  yOf,
  zOf,
} from '../geometry/place.js';
import { lowestBit } from '../geometry/whole.js';
import type { Lines } from '../sight/lines.js';
import type { Footing } from './footing.js';

/** What other creatures make of a square for the one that is moving. */
export enum Mark {
  Blocked = 1,
  /** A friend who is down. */
  Fallen = 2,
  /** Leaving it provokes an attack. */
  Threatened = 4,
  Hazard = 8,
  /** A friend who is up: not even a charge ends there. */
  Held = 16,
  /** Never set on a square. As what is solid, it makes a search blind to creatures. */
  Unseen = 32,
  /** It may pass through, but not stop. */
  Crowded = Fallen | Held,
  Taken = Blocked | Crowded,
  Any = 31,
}

/** Each 32 columns have a strip of words for each mark, a word to a row. They are in the order of the marks' bits. */
enum Strip {
  Blocked,
  Fallen,
  Threatened,
  Hazard,
  Held,
  Count,
}

/** A spare row at the top lets `add` overrun the map, and those at the bottom let rows be taken in fours. */
export const SPARE_ROWS = 5;

/** The marks on a map for one mover, as bits. */
export class Marks {
  /** Changes whenever they are cleared. */
  generation = 0;
  hasHazards = false;
  private readonly lines: Lines | null;
  private readonly stripLength: number;
  private readonly words: Int32Array;
  /** Whether a row takes more than one word. */
  private readonly isWide: boolean;

  constructor(width: number, height: number, lines: Lines | null) {
    this.lines = lines;
    this.isWide = width > 32;
    this.stripLength = height + SPARE_ROWS;
    this.words = new Int32Array(this.stripLength * Strip.Count * Math.ceil(width / 32));
  }

  clear(): void {
    this.words.fill(0);
    this.hasHazards = false;
    this.generation = (this.generation + 1) | 0;
  }

  /** Whether a place's square has any of these marks. */
  has(at: Place, marks: Mark): boolean {
    return ((this.read(this.indexOf(xOf(at), yOf(at)), marks) >> xOf(at)) & 1) !== 0;
  }

  /** The sectors round a square in which someone stands. Beside the edge of a word, it may miss some. */
  heldRound(at: Place): Sectors {
    const index = this.indexOf(xOf(at), yOf(at));
    const column = xOf(at) & 31;
    return sectorsRound(this.words, index, column) | sectorsRound(this.words, this.inStrip(Strip.Held, index), column);
  }

  /** The same for 32 squares from one to the east, which must not overrun the last word of the row. */
  from(x: number, y: number, marks: Mark): number {
    const first = this.read(this.indexOf(x, y), marks);
    return (x & 31) === 0
      ? first
      : (first >>> x) | (this.read(this.indexOf((x + 31) | 0, y), marks) << (32 - (x & 31)));
  }

  /** Copies rows of those 32 squares, from one down, without the squares that have one mark. @lanes */
  leaveOut(mark: Mark, x: number, y: number, rows: Int32Array, from: number, into: number, count: number): void {
    const { words } = this;
    const west = this.inStrip(lowestBit(mark), this.indexOf(x, y));
    const east = this.inStrip(lowestBit(mark), this.indexOf((x + 31) | 0, y));
    const rest = (0 - x) | 0;
    for (let row = 0; row < count; row++)
      rows[into + row] = rows[from + row] & ~((words[west + row] >>> x) | (words[east + row] << rest));
  }

  /** Marks every square from which the mover would overlap a place. @inline */
  add(footing: Footing, at: Place, marks: Mark): void {
    if (footing.isPlain && isGroundSquare(at)) this.write(this.indexOf(xOf(at), yOf(at)), 1 << xOf(at), marks);
    else this.addAround(footing, at, 0, marks);
  }

  /** Marks an enemy's squares as blocked, and those in its reach as threatened, unless a wall parts them. @inline */
  addEnemy(footing: Footing, at: Place, reach: number): void {
    if (reach !== 1 || !footing.isPlain || !isGroundSquare(at)) {
      this.add(footing, at, Mark.Blocked);
      if (reach > 0) this.addAround(footing, at, reach, Mark.Threatened);
      return;
    }
    const x = xOf(at);
    const index = this.indexOf(x, yOf(at));
    const own = 1 << x;
    this.write(index, own, Mark.Blocked);
    this.writeThree(index, (own << 1) | own | (own >>> 1), Mark.Threatened);
    // At the edge of a word, one column is in the next.
    if (!this.isWide || ((x + 1) & 31) > 1) return;
    const beside = own === 1 ? x - 1 : x + 1;
    if (beside >= 0 && beside < footing.width)
      this.writeThree(this.indexOf(beside, yOf(at)), 1 << beside, Mark.Threatened);
  }

  /** @inline */
  private writeThree(index: number, squares: number, marks: Mark): void {
    this.write((index - 1) | 0, squares, marks);
    this.write(index, squares, marks);
    this.write((index + 1) | 0, squares, marks);
  }

  /** @rare */
  private addAround(footing: Footing, around: Place, radius: number, marks: Mark): void {
    const before = (radius + footing.span - 1) | 0;
    const after = (radius + spanOf(around) - 1) | 0;
    const left = Math.max(0, (xOf(around) - before) | 0);
    const right = Math.min(footing.width - 1, (xOf(around) + after) | 0);
    const bottom = Math.min(footing.height - 1, (yOf(around) + after) | 0);
    const isOneRun = !footing.uneven && !footing.isWalled && zOf(around) === 0 && left >> 5 === right >> 5;
    for (let y = Math.max(0, (yOf(around) - before) | 0); y <= bottom; y++) {
      if (isOneRun) this.write(this.indexOf(left, y), columns(left, right), marks);
      else this.addEach(footing, around, radius, marks, y, left, right);
    }
  }

  private addEach(
    footing: Footing,
    around: Place,
    radius: number,
    marks: Mark,
    y: number,
    left: number,
    right: number,
  ): void {
    for (let x = left, squares = 0; x <= right; x++) {
      const at = footing.places[y * footing.width + x];
      const isNear = at !== Places.Nowhere && distance(at, around) <= radius;
      if (isNear && (radius === 0 || !this.lines?.areWalledApart(around, at))) squares |= 1 << x;
      if (squares === 0 || (x < right && (x & 31) < 31)) continue;
      this.write(this.indexOf(x, y), squares, marks);
      squares = 0;
    }
  }

  private indexOf(x: number, y: number): number {
    return this.inStrip(this.isWide ? Math.imul(Strip.Count, x >> 5) : 0, (y + 1) | 0);
  }

  private inStrip(strip: Strip, index: number): number {
    return (index + Math.imul(strip, this.stripLength)) | 0;
  }

  private read(index: number, marks: Mark): number {
    const { words } = this;
    return (
      ((marks & Mark.Blocked) === 0 ? 0 : words[index]) |
      ((marks & Mark.Fallen) === 0 ? 0 : words[this.inStrip(Strip.Fallen, index)]) |
      ((marks & Mark.Threatened) === 0 ? 0 : words[this.inStrip(Strip.Threatened, index)]) |
      ((marks & Mark.Hazard) === 0 ? 0 : words[this.inStrip(Strip.Hazard, index)]) |
      ((marks & Mark.Held) === 0 ? 0 : words[this.inStrip(Strip.Held, index)])
    );
  }

  private write(index: number, squares: number, marks: Mark): void {
    const { words } = this;
    if ((marks & Mark.Blocked) !== 0) words[index] |= squares;
    if ((marks & Mark.Fallen) !== 0) words[this.inStrip(Strip.Fallen, index)] |= squares;
    if ((marks & Mark.Threatened) !== 0) words[this.inStrip(Strip.Threatened, index)] |= squares;
    if ((marks & Mark.Held) !== 0) words[this.inStrip(Strip.Held, index)] |= squares;
    if ((marks & Mark.Hazard) === 0) return;
    words[this.inStrip(Strip.Hazard, index)] |= squares;
    this.hasHazards = true;
  }
}

/** The bits from one to another of the same word. */
export function columns(west: number, east: number): number {
  return (-1 << west) & ~(-2 << east);
}

/** The sectors round one bit of one of some rows that have their bits set. */
export function sectorsRound(rows: Int32Array, row: number, x: number): Sectors {
  return threeAt(rows[(row - 1) | 0], x) | (threeAt(rows[row], x) << 3) | (threeAt(rows[(row + 1) | 0], x) << 6);
}

function threeAt(squares: number, x: number): number {
  return x === 0 ? (squares << 1) & 7 : (squares >>> (x - 1)) & 7;
}
