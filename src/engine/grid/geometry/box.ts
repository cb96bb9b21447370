import { type Place, Sectors, spanOf, xOf, yOf } from './place.js';

/** A rectangle of the squares where a creature could have its top-left corner. It is reused from one question to the next. */
export class Box {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;

  /** Where a creature of this span is within `reach` of a goal, seen from above, and could hold one of these sectors round it. */
  surround(goal: Place, span: number, reach: number, sectors: Sectors = Sectors.All): void {
    const size = spanOf(goal);
    this.left = (xOf(goal) - span + 1 + firstLine(sectors, Sectors.West, Sectors.East, size, reach)) | 0;
    this.top = (yOf(goal) - span + 1 + firstLine(sectors, Sectors.North, Sectors.South, size, reach)) | 0;
    this.right = (xOf(goal) + size - 1 - firstLine(sectors, Sectors.East, Sectors.West, size, reach)) | 0;
    this.bottom = (yOf(goal) + size - 1 - firstLine(sectors, Sectors.South, Sectors.North, size, reach)) | 0;
  }

  /** Only the goal's own square. */
  pinTo(goal: Place): void {
    this.left = xOf(goal);
    this.right = xOf(goal);
    this.top = yOf(goal);
    this.bottom = yOf(goal);
  }

  keepWithin(from: Place, squares: number): void {
    this.left = Math.max(this.left, (xOf(from) - squares) | 0);
    this.top = Math.max(this.top, (yOf(from) - squares) | 0);
    this.right = Math.min(this.right, (xOf(from) + squares) | 0);
    this.bottom = Math.min(this.bottom, (yOf(from) + squares) | 0);
  }
}

/** The first line that some sectors take up, counted from the goal's near edge towards its far one. */
function firstLine(sectors: Sectors, near: Sectors, far: Sectors, size: number, reach: number): number {
  return (sectors & near) !== 0 ? (0 - reach) | 0 : (sectors & ~far) !== 0 ? 0 : size;
}
