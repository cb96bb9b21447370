import { isParted, Stops, type Walls } from '../walls.js';

export interface Solids {
  /** Whether a whole square stops the line being traced. */
  wall(x: number, y: number): boolean;
}

/**
 * Lines on a map with walls between its squares. A corner may lie on a wall, so a line is followed square by square:
 * it leaves from inside its first square and arrives inside its last. It may graze a wall's end, but not turn round it.
 */
export class WalledLines {
  private readonly walls: Walls;
  private readonly solids: Solids;
  /** What a side must stop to stop the line being traced. */
  private stops: Stops = Stops.Lines;

  constructor(walls: Walls, solids: Solids) {
    this.walls = walls;
    this.solids = solids;
  }

  /** Of the lines from one corner of a square to the four of another, how many are blocked. */
  blockedToSquare(x: number, y: number, toX: number, toY: number, fromX: number, fromY: number): number {
    // A screen hides nobody from the next square, or whoever stood inside one could never be fought.
    this.stops = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)) <= 1 ? Stops.Both : Stops.Lines;
    const sharesASide = Math.abs(toX - fromX) + Math.abs(toY - fromY) === 1;
    if (sharesASide && isParted(this.walls, fromX, fromY, toX, toY, this.stops)) return 4;
    let blocked = 0;
    for (let corner = 0; corner < 4; corner++) {
      const endX = toX + (corner & 1);
      const endY = toY + (corner >> 1);
      const isClear =
        endX !== x && endY !== y
          ? this.slants(x, y, endX, endY, fromX, fromY, toX, toY)
          : this.runs(x, y, endX, endY, fromX, fromY, toX, toY);
      if (!isClear) blocked++;
    }
    return blocked;
  }

  /** Whether a line gets from one square to another at a corner that they share. */
  private passes(x: number, y: number, nextX: number, nextY: number): boolean {
    if (x !== nextX && y !== nextY)
      return (
        (this.passes(x, y, nextX, y) && this.passes(nextX, y, nextX, nextY)) ||
        (this.passes(x, y, x, nextY) && this.passes(x, nextY, nextX, nextY))
      );
    if (this.solids.wall(nextX, nextY)) return false;
    return (x === nextX && y === nextY) || !isParted(this.walls, x, y, nextX, nextY, this.stops);
  }

  private slants(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
  ): boolean {
    const across = Math.abs(x1 - x0);
    const along = Math.abs(y1 - y0);
    const stepX = x1 > x0 ? 1 : -1;
    const stepY = y1 > y0 ? 1 : -1;
    let x = stepX > 0 ? x0 : x0 - 1;
    let y = stepY > 0 ? y0 : y0 - 1;
    if (!this.passes(fromX, fromY, x, y)) return false;
    for (let columns = 1, rows = 1; columns < across || rows < along; ) {
      const lead = columns * along - rows * across;
      const nextX = lead <= 0 ? x + stepX : x;
      const nextY = lead >= 0 ? y + stepY : y;
      if (!this.passes(x, y, nextX, nextY)) return false;
      if (lead <= 0) columns++;
      if (lead >= 0) rows++;
      x = nextX;
      y = nextY;
    }
    return this.passes(x, y, toX, toY);
  }

  /** Along a grid line, keeping to the squares on one hand or the other. */
  private runs(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
  ): boolean {
    const length = Math.abs(x1 - x0) + Math.abs(y1 - y0);
    if (length === 0) return this.passes(fromX, fromY, toX, toY);
    const stepX = Math.sign(x1 - x0);
    const stepY = Math.sign(y1 - y0);
    const asideX = -Math.abs(stepY);
    const asideY = -Math.abs(stepX);
    let x = stepX < 0 ? x0 - 1 : x0;
    let y = stepY < 0 ? y0 - 1 : y0;
    let near = this.passes(fromX, fromY, x, y);
    let far = this.passes(fromX, fromY, x + asideX, y + asideY);
    for (let step = 1; near || far; step++) {
      if (
        near !== far &&
        (near ? this.passes(x, y, x + asideX, y + asideY) : this.passes(x + asideX, y + asideY, x, y))
      ) {
        near = true;
        far = true;
      }
      if (step === length)
        return (near && this.passes(x, y, toX, toY)) || (far && this.passes(x + asideX, y + asideY, toX, toY));
      near &&= this.passes(x, y, x + stepX, y + stepY);
      far &&= this.passes(x + asideX, y + asideY, x + asideX + stepX, y + asideY + stepY);
      x += stepX;
      y += stepY;
    }
    return false;
  }
}
