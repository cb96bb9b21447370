import { columnOf, gap, type Place, rowOf, spanOf, xOf, yOf, zOf } from '../geometry/place.js';
import { magnitude } from '../geometry/whole.js';

/** Whether a line between two corners passes through the inside of a space, seen from above. */
export function crosses(x0: number, y0: number, x1: number, y1: number, space: Place): boolean {
  const left = xOf(space);
  const top = yOf(space);
  const side = spanOf(space);
  if (Math.max(x0, x1) <= left || Math.min(x0, x1) >= left + side) return false;
  if (Math.max(y0, y1) <= top || Math.min(y0, y1) >= top + side) return false;
  // The line must have corners of the space on both sides of it.
  const across = (x1 - x0) | 0;
  const along = (y1 - y0) | 0;
  const centre = (Math.imul(across, 2 * (top - y0) + side) - Math.imul(along, 2 * (left - x0) + side)) | 0;
  return magnitude(centre) < Math.imul(side, magnitude(across) + magnitude(along));
}

/** Whether a space reaches into the band that two others sweep out, however far that is carried on. It works in half squares. */
function isNearLine(from: Place, to: Place, space: Place): boolean {
  const across = 2 * (columnOf(to) - columnOf(from)) + spanOf(to) - spanOf(from);
  const along = 2 * (rowOf(to) - rowOf(from)) + spanOf(to) - spanOf(from);
  const x = 2 * (columnOf(space) - columnOf(from)) + spanOf(space) - spanOf(from);
  const y = 2 * (rowOf(space) - rowOf(from)) + spanOf(space) - spanOf(from);
  const width = Math.max(spanOf(from), spanOf(to)) + spanOf(space);
  return magnitude(across * y - along * x) < Math.max(1, width * (magnitude(across) + magnitude(along)));
}

/** Whether a space could be in the way between two others: near the line between them, and at its height. */
export function liesBetween(from: Place, to: Place, space: Place): boolean {
  if (!isNearLine(from, to, space)) return false;
  const left = Math.min(xOf(from), xOf(to));
  const top = Math.min(yOf(from), yOf(to));
  const width = Math.max(xOf(from) + spanOf(from), xOf(to) + spanOf(to)) - left;
  const depth = Math.max(yOf(from) + spanOf(from), yOf(to) + spanOf(to)) - top;
  if (gap(left, width, xOf(space), spanOf(space)) > 0 || gap(top, depth, yOf(space), spanOf(space)) > 0) return false;
  const gone = Math.max(magnitude(xOf(space) - xOf(from)), magnitude(yOf(space) - yOf(from)));
  const toGo = Math.max(magnitude(xOf(space) - xOf(to)), magnitude(yOf(space) - yOf(to)));
  if (gone + toGo === 0) return false;
  // The line between the centres, in half squares.
  const level = (2 * zOf(from) + spanOf(from)) * toGo + (2 * zOf(to) + spanOf(to)) * gone;
  return level >= 2 * zOf(space) * (gone + toGo) && level <= 2 * (zOf(space) + spanOf(space)) * (gone + toGo);
}
