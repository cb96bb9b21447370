import {
  columnOf,
  distance,
  flatDistance,
  gap,
  type Place,
  place,
  rowOf,
  spanOf,
  xOf,
  yOf,
  zOf,
} from '../geometry/place.js';
import { Ground, type Terrain } from '../terrain.js';
import { Arm, Stops } from '../walls.js';
import { WalledLines } from './walled-lines.js';

/** An entry holds the answers for one place and a run of 16 others in a row, at four bits each, so that few lines of memory are read. */
enum Cache {
  Bits = 15,
  From = 0,
  Run = 1,
  Answers = 2,
  Stride = 4,
}

enum Answer {
  /** No answer has all its bits set. */
  Unknown = 15,
}

/** Corner-to-corner lines past walls and high ground, remembered as they are asked for. */
export class Lines {
  private readonly terrain: Terrain;
  private readonly hasWalls: boolean;
  private readonly walled: WalledLines | null;
  private readonly cache: Int32Array;
  /** Stands for which doors are open. On a map with doors, each entry of the cache holds for one such number. */
  doorsOpen = 0;
  private readonly doorsOfEntry: Int32Array;
  private readonly firstSolidBars: Ground;
  private readonly isFlat: boolean;
  private readonly summit: number;
  /** For each corner, the squares above it and to its left that are solid, or walled to the north or west. */
  private readonly solidsBefore: Int32Array;
  /** The two spaces whose lines are being traced. */
  private from: Place = 0;
  private to: Place = 0;

  constructor(terrain: Terrain, gratesAreSolid = false) {
    this.terrain = terrain;
    this.firstSolidBars = gratesAreSolid ? Ground.Grate : Ground.ArrowSlit;
    this.isFlat = terrain.elevation.every((level) => level === terrain.elevation[0]);
    this.summit = terrain.elevation.reduce((highest, level) => Math.max(highest, level));
    const { walls } = terrain;
    this.walled = walls ? new WalledLines(walls, this) : null;
    this.hasWalls =
      !!walls ||
      !this.isFlat ||
      terrain.ground.some((ground) => ground === Ground.Wall || ground >= this.firstSolidBars);
    const row = terrain.width + 1;
    const sums = new Int32Array(row * (terrain.height + 1));
    terrain.ground.forEach((ground, square) => {
      const corner = square + Math.floor(square / terrain.width) + row + 1;
      const isWalled = !!walls && (walls.arms[corner - row - 1] & (Stops.Lines * (Arm.East | Arm.South))) !== 0;
      const solid = isWalled || ground === Ground.Wall || ground >= this.firstSolidBars ? 1 : 0;
      sums[corner] = solid + sums[corner - 1] + sums[corner - row] - sums[corner - row - 1];
    });
    this.solidsBefore = sums;
    this.cache = new Int32Array(this.hasWalls ? Cache.Stride << Cache.Bits : 0);
    this.doorsOfEntry = new Int32Array(walls?.doors.length ? 1 << Cache.Bits : 0);
  }

  /** Of the four lines from the best corner of one space to the best square of another, how many are blocked. */
  fewestBlocked(from: Place, to: Place): number {
    return this.hasWalls ? this.lookUp(from, to) & 7 : 0;
  }

  /** Whether no wall bears on any attack between two spaces. */
  areOpen(from: Place, to: Place): boolean {
    return !this.hasWalls || this.lookUp(from, to) === 0;
  }

  /** Whether a wall between squares cuts two spaces off from each other, however near they are. */
  areWalledApart(from: Place, to: Place): boolean {
    return this.walled !== null && this.isOutOfReach(from, to, Math.max(1, distance(from, to)));
  }

  /** Whether walls between squares part every two squares, one of each space, that are within this reach of each other. */
  isOutOfReach(from: Place, to: Place, reach: number): boolean {
    if (this.walled === null) return false;
    if (this.fewestBlocked(from, to) === 4) return true;
    if (spanOf(from) + spanOf(to) === 2 || this.isOpenBetween(from, to)) return false;
    for (let own = 0; own < spanOf(from) ** 2; own++) {
      const near = squareIn(from, own);
      for (let other = 0; other < spanOf(to) ** 2; other++) {
        const far = squareIn(to, other);
        if (flatDistance(near, far) <= reach && this.fewestBlocked(near, far) < 4) return false;
      }
    }
    return true;
  }

  /** Whether every pair of squares, one from each space, has some corner-to-corner line blocked. */
  alwaysObstructed(from: Place, to: Place): boolean {
    return this.hasWalls && this.lookUp(from, to) >= 8;
  }

  /** Whether walls leave all four lines clear from one corner of a square in `from` to a square in `to`. */
  isClear(from: Place, to: Place, fromX: number, fromY: number, corner: number, toX: number, toY: number): boolean {
    if (
      !this.hasWalls ||
      (spanOf(from) + spanOf(to) === 2 && !this.alwaysObstructed(from, to)) ||
      this.isOpenBetween(from, to)
    )
      return true;
    this.from = from;
    this.to = to;
    return this.blockedToSquare(fromX + (corner & 1), fromY + (corner >> 1), toX, toY, fromX, fromY) === 0;
  }

  /** Whether two spaces are over all the ground, with nothing solid in the box round them. That spares tracing any line. */
  private isOpenBetween(from: Place, to: Place): boolean {
    const { width, height } = this.terrain;
    const left = Math.min(xOf(from), xOf(to));
    const top = Math.min(yOf(from), yOf(to));
    const right = Math.max(xOf(from) + spanOf(from), xOf(to) + spanOf(to));
    const bottom = Math.max(yOf(from) + spanOf(from), yOf(to) + spanOf(to));
    if (left < 0 || top < 0 || right > width || bottom > height) return false;
    if (Math.min(zOf(from), zOf(to)) < this.summit) return false;
    const { solidsBefore: sums } = this;
    const row = width + 1;
    return sums[bottom * row + right] - sums[top * row + right] === sums[bottom * row + left] - sums[top * row + left];
  }

  private lookUp(from: Place, to: Place): number {
    const run = to >> 4;
    const slot = this.entryFor(from, to) << 2;
    const { cache } = this;
    const answer = (cache[slot | Cache.Answers | ((to >> 3) & 1)] >> (to << 2)) & Answer.Unknown;
    const isKnown = cache[slot | Cache.From] === from && cache[slot | Cache.Run] === run && answer !== Answer.Unknown;
    return isKnown && this.isForTheseDoors(slot) ? answer : this.learn(slot, from, to);
  }

  /** Entries for one size and height lie in the map's own order, which keeps a fight's few together in the processor's cache. */
  private entryFor(from: Place, to: Place): number {
    const { width, height } = this.terrain;
    const square = (Math.imul(rowOf(from), width) + columnOf(from)) | 0;
    const row = (Math.imul(square, height) + rowOf(to)) | 0;
    const layer = Math.imul((from >> 16) ^ (to & ~0xffff), 0x580bdbc5) >>> (32 - Cache.Bits);
    return (Math.imul(row, (width + 15) >> 4) + (columnOf(to) >> 4) + layer) & ((1 << Cache.Bits) - 1);
  }

  private isForTheseDoors(slot: number): boolean {
    return this.doorsOfEntry.length === 0 || this.doorsOfEntry[slot >> 2] === this.doorsOpen;
  }

  /** @rare */
  private learn(slot: number, from: Place, to: Place): number {
    const { cache } = this;
    if (cache[slot | Cache.From] !== from || cache[slot | Cache.Run] !== to >> 4 || !this.isForTheseDoors(slot)) {
      if (this.doorsOfEntry.length > 0) this.doorsOfEntry[slot >> 2] = this.doorsOpen;
      cache[slot | Cache.From] = from;
      cache[slot | Cache.Run] = to >> 4;
      cache[slot | Cache.Answers] = -1;
      cache[slot | Cache.Answers | 1] = -1;
    }
    const answer = this.isOpenBetween(from, to) ? 0 : this.trace(from, to);
    cache[slot | Cache.Answers | ((to >> 3) & 1)] ^= (answer ^ Answer.Unknown) << (to << 2);
    return answer;
  }

  private trace(from: Place, to: Place): number {
    this.from = from;
    this.to = to;
    let fewest = 4;
    for (let fromSquare = 0; fromSquare < spanOf(from) ** 2; fromSquare++) {
      const fromX = xOf(from) + (fromSquare % spanOf(from));
      const fromY = yOf(from) + ((fromSquare / spanOf(from)) | 0);
      for (let toSquare = 0; toSquare < spanOf(to) ** 2; toSquare++) {
        const toX = xOf(to) + (toSquare % spanOf(to));
        const toY = yOf(to) + ((toSquare / spanOf(to)) | 0);
        if (fromX === toX && fromY === toY) return 0;
        let total = 0;
        for (let corner = 0; corner < 4; corner++) {
          const blocked = this.blockedToSquare(fromX + (corner & 1), fromY + (corner >> 1), toX, toY, fromX, fromY);
          fewest = Math.min(fewest, blocked);
          total += blocked;
        }
        if (total === 0) return 0;
      }
    }
    return fewest | 8;
  }

  private blockedToSquare(x: number, y: number, toX: number, toY: number, fromX: number, fromY: number): number {
    if (this.walled !== null) return this.walled.blockedToSquare(x, y, toX, toY, fromX, fromY);
    let blocked = 0;
    for (let corner = 0; corner < 4; corner++) {
      const endX = toX + (corner & 1);
      const endY = toY + (corner >> 1);
      const sealed =
        this.leavesThroughSeam(x, y, fromX, fromY, endX, endY) || this.leavesThroughSeam(endX, endY, toX, toY, x, y);
      if (sealed || this.isBlocked(x, y, endX, endY)) blocked++;
    }
    return blocked;
  }

  /** A square's corner may be the very point where two walls meet diagonally; no line gets out that way. */
  private leavesThroughSeam(x: number, y: number, squareX: number, squareY: number, toX: number, toY: number): boolean {
    const outX = x === squareX ? -1 : 1;
    const outY = y === squareY ? -1 : 1;
    if ((toX - x) * outX < 0 || (toY - y) * outY < 0) return false;
    return this.wall(squareX + outX, squareY) && this.wall(squareX, squareY + outY);
  }

  /** A line between two corners is blocked inside a wall, or in the seam between two. */
  private isBlocked(x0: number, y0: number, x1: number, y1: number): boolean {
    const across = Math.abs(x1 - x0);
    const along = Math.abs(y1 - y0);
    if (along === 0) return this.runsInSeam(Math.min(x0, x1), y0, 1, 0, across);
    if (across === 0) return this.runsInSeam(x0, Math.min(y0, y1), 0, 1, along);
    const stepX = x1 > x0 ? 1 : -1;
    const stepY = y1 > y0 ? 1 : -1;
    let x = stepX > 0 ? x0 : x0 - 1;
    let y = stepY > 0 ? y0 : y0 - 1;
    for (let columns = 1, rows = 1; !this.wall(x, y); ) {
      if (columns === across && rows === along) return false;
      const lead = (Math.imul(columns, along) - Math.imul(rows, across)) | 0;
      if (lead === 0 && this.wall(x + stepX, y) && this.wall(x, y + stepY)) return true;
      if (lead <= 0) {
        x += stepX;
        columns++;
      }
      if (lead >= 0) {
        y += stepY;
        rows++;
      }
    }
    return true;
  }

  private runsInSeam(x: number, y: number, stepX: number, stepY: number, length: number): boolean {
    let nearBefore = false;
    let farBefore = false;
    for (let step = 0; step < length; step++) {
      const near = this.wall(x + step * stepX, y + step * stepY);
      const far = this.wall(x + step * stepX - stepY, y + step * stepY - stepX);
      if ((near && (far || farBefore)) || (far && nearBefore)) return true;
      nearBefore = near;
      farBefore = far;
    }
    return false;
  }

  private lowerTop(): number {
    return Math.min(zOf(this.from) + spanOf(this.from), zOf(this.to) + spanOf(this.to));
  }

  /** Past the map's edge counts as wall, so a wall that reaches the edge leaves no gap. */
  wall(x: number, y: number): boolean {
    const { width, height, ground, elevation } = this.terrain;
    if (x < 0 || y < 0 || x >= width || y >= height) return true;
    const square = (Math.imul(y, width) + x) | 0;
    if (ground[square] === Ground.Wall) return true;
    if (ground[square] < this.firstSolidBars && (this.isFlat || elevation[square] <= this.lowerTop())) return false;
    // Nobody's own square is in the way: that is how an archer sees out of a slit.
    const gone = flatGap(x, y, this.from);
    const toGo = flatGap(x, y, this.to);
    if (gone === 0 || toGo === 0) return false;
    // Ground blocks where it stands above the line between the tops of the two spaces.
    const sightLine = (zOf(this.from) + spanOf(this.from)) * toGo + (zOf(this.to) + spanOf(this.to)) * gone;
    return ground[square] >= this.firstSolidBars || elevation[square] * (gone + toGo) > sightLine;
  }
}

/** The nth square of a space, at the height of its top. */
function squareIn(at: Place, nth: number): Place {
  const span = spanOf(at);
  return place(xOf(at) + (nth % span), yOf(at) + ((nth / span) | 0), zOf(at) + span - 1, 1);
}

function flatGap(x: number, y: number, at: Place): number {
  return Math.max(gap(x, 1, xOf(at), spanOf(at)), gap(y, 1, yOf(at), spanOf(at)));
}
