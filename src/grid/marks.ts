import type { Footing } from './footing.js';
import type { Lines } from './lines.js';
import { distance, type Place, Places, spanOf, xOf, yOf, zOf } from './place.js';

/** What other creatures make of a square for the one that is moving. */
export enum Mark {
  Blocked = 1,
  /** It may pass through, but not stop. */
  Crowded = 2,
  /** Leaving it provokes an attack. */
  Threatened = 4,
  Hazard = 8,
  /** With Crowded, for a friend who is up: not even a charge ends there. */
  Held = 16,
  /** Never set on a square. As what is solid, it makes a search blind to creatures. */
  Unseen = 32,
  Taken = Blocked | Crowded,
  Any = 31,
}

/** Each 32 squares of a row have a word for each mark. */
enum Word {
  Blocked,
  Crowded,
  Threatened,
  Hazard,
  Held,
  Stride,
}

/** The marks on a map for one mover, as bits. */
export class Marks {
  /** Changes whenever they are cleared. */
  generation = 0;
  private readonly lines: Lines | null;
  private readonly rowLength: number;
  private readonly words: Int32Array;

  constructor(width: number, height: number, lines: Lines | null) {
    this.lines = lines;
    this.rowLength = Word.Stride * Math.ceil(width / 32);
    // A spare row at each end lets `add` and `from` overrun the map.
    this.words = new Int32Array(this.rowLength * (height + 2));
  }

  clear(): void {
    this.words.fill(0);
    this.generation = (this.generation + 1) | 0;
  }

  /** Whether a place's square has any of these marks. */
  has(at: Place, marks: Mark): boolean {
    return ((this.read(this.indexOf(xOf(at), yOf(at)), marks) >> xOf(at)) & 1) !== 0;
  }

  /** The same for 32 squares from one to the east. The bits beyond the map's edge mean nothing. */
  from(x: number, y: number, marks: Mark): number {
    const index = this.indexOf(x, y);
    const first = this.read(index, marks);
    return (x & 31) === 0 ? first : (first >>> x) | (this.read(index + Word.Stride, marks) << (32 - (x & 31)));
  }

  /** Gives 32 squares of a row, from a multiple of 32, all their marks but Hazard. */
  set(column: number, y: number, blocked: number, crowded: number, held: number, threatened: number): void {
    const { words } = this;
    const index = this.indexOf(column << 5, y);
    words[index] = blocked;
    words[(index + Word.Crowded) | 0] = crowded;
    words[(index + Word.Held) | 0] = held;
    words[(index + Word.Threatened) | 0] = threatened;
  }

  /** Marks every square from which the mover would be within `radius` of a place, unless a wall parts them. */
  add(footing: Footing, around: Place, radius: number, marks: Mark): void {
    const x = xOf(around);
    const index = this.indexOf(x, yOf(around));
    const isPlain = footing.isPlain && spanOf(around) === 1 && zOf(around) === 0;
    if (isPlain && radius === 0) this.write(index, 1 << x, marks);
    else if (isPlain && radius === 1 && ((x + 1) & 31) > 1) {
      const squares = 7 << (x - 1);
      this.write((index - this.rowLength) | 0, squares, marks);
      this.write(index, squares, marks);
      this.write((index + this.rowLength) | 0, squares, marks);
    } else this.addAround(footing, around, radius, marks);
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
    for (let x = left; x <= right; x++) {
      const at = footing.places[y * footing.width + x];
      if (at === Places.Nowhere || distance(at, around) > radius) continue;
      if (radius === 0 || !this.lines?.areWalledApart(around, at)) this.write(this.indexOf(x, y), 1 << x, marks);
    }
  }

  private indexOf(x: number, y: number): number {
    return (Math.imul(y + 1, this.rowLength) + Word.Stride * (x >> 5)) | 0;
  }

  private read(index: number, marks: Mark): number {
    const { words } = this;
    return (
      ((marks & Mark.Blocked) === 0 ? 0 : words[index]) |
      ((marks & Mark.Crowded) === 0 ? 0 : words[(index + Word.Crowded) | 0]) |
      ((marks & Mark.Threatened) === 0 ? 0 : words[(index + Word.Threatened) | 0]) |
      ((marks & Mark.Hazard) === 0 ? 0 : words[(index + Word.Hazard) | 0]) |
      ((marks & Mark.Held) === 0 ? 0 : words[(index + Word.Held) | 0])
    );
  }

  private write(index: number, squares: number, marks: Mark): void {
    const { words } = this;
    if ((marks & Mark.Blocked) !== 0) words[index] |= squares;
    if ((marks & Mark.Crowded) !== 0) words[(index + Word.Crowded) | 0] |= squares;
    if ((marks & Mark.Threatened) !== 0) words[(index + Word.Threatened) | 0] |= squares;
    if ((marks & Mark.Hazard) !== 0) words[(index + Word.Hazard) | 0] |= squares;
    if ((marks & Mark.Held) !== 0) words[(index + Word.Held) | 0] |= squares;
  }
}

/** The bits from one to another of the same word. */
export function columns(west: number, east: number): number {
  return (-1 << west) & ~(-2 << east);
}
