import type { Place } from '../../../grid/geometry/place.js';
import { flatDistance, Places, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { type Footing, STEP_X, STEP_Y } from '../../../grid/paths/footing.js';
import { STEP_HEIGHT } from '../../../grid/terrain.js';
import type { Door } from '../../../grid/walls.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';

/** Whether a straight step out of a square crosses a door. */
function isAcross({ x, y, upright, length }: Door, fromX: number, fromY: number, direction: number): boolean {
  if (upright !== (STEP_Y[direction] === 0)) return false;
  if (upright) return Math.max(fromX, fromX + STEP_X[direction]) === x && fromY >= y && fromY < y + length;
  return Math.max(fromY, fromY + STEP_Y[direction]) === y && fromX >= x && fromX < x + length;
}

/** The first closed door on the shortest way to the nearest enemy, for those who can open doors. */
export class DoorFinder {
  /** The square in front of the door last found. */
  threshold = 0;
  private readonly doors: readonly Door[];
  private readonly footing: Footing;
  /** For each square, a bit for each direction that leads through a door. */
  private readonly doorways: Uint8Array;
  /** For each square reached, the first door on the way to it, or -1; and the square in front of that. */
  private readonly firstDoor: Int32Array;
  private readonly thresholds: Int32Array;

  constructor(footing: Footing, doors: readonly Door[]) {
    const { width, height } = footing;
    this.doors = doors;
    this.footing = footing;
    this.doorways = new Uint8Array(width * height);
    this.firstDoor = new Int32Array(width * height);
    this.thresholds = new Int32Array(width * height);
    for (const { x, y, upright, length } of doors) {
      for (let nth = 0; nth < length; nth++) {
        const [afterX, afterY, forwards] = upright ? [x, y + nth, 0] : [x + nth, y, 2];
        const after = footing.placeAt(afterX, afterY);
        const before = footing.placeAt(afterX - STEP_X[forwards], afterY - STEP_Y[forwards]);
        if (after === Places.Nowhere || before === Places.Nowhere || Math.abs(zOf(after) - zOf(before)) > STEP_HEIGHT)
          continue;
        this.doorways[footing.squareOf(before)] |= 1 << forwards;
        this.doorways[footing.squareOf(after)] |= 1 << (forwards + 4);
      }
    }
  }

  /** Returns the door's index, or -1 if the shortest way has none or there is no way. */
  find(planner: Planner, actor: Creature): number {
    const { footing, firstDoor, thresholds } = this;
    const { queue, visited, fight } = planner;
    const stamp = planner.newVisit();
    footing.followDoors(fight.opened);
    queue[0] = footing.squareOf(actor.place);
    visited[queue[0]] = stamp;
    firstDoor[queue[0]] = -1;
    for (let head = 0, tail = 1; head < tail; head++) {
      const square = queue[head];
      if (holdsTarget(planner, actor, footing.places[square])) {
        this.threshold = thresholds[square];
        return firstDoor[square];
      }
      for (let direction = 0; direction < 8; direction++) {
        const isOpen = (footing.exits[square] & (1 << direction)) !== 0;
        const next = footing.beside(square, direction);
        if ((!isOpen && (this.doorways[square] & (1 << direction)) === 0) || visited[next] === stamp) continue;
        const isFirst = !isOpen && firstDoor[square] < 0;
        visited[next] = stamp;
        firstDoor[next] = isFirst ? this.doorAcross(footing.places[square], direction) : firstDoor[square];
        thresholds[next] = isFirst ? square : thresholds[square];
        queue[tail++] = next;
      }
    }
    return -1;
  }

  placeOfThreshold(): Place {
    return this.footing.places[this.threshold];
  }

  private doorAcross(from: Place, direction: number): number {
    for (let index = 0; index < this.doors.length; index++)
      if (isAcross(this.doors[index], xOf(from), yOf(from), direction)) return index;
    return -1;
  }
}

function holdsTarget(planner: Planner, actor: Creature, at: Place): boolean {
  for (const enemy of actor.enemies)
    if (enemy.isUp && planner.isTarget(enemy) && flatDistance(at, enemy.place) === 0) return true;
  return false;
}
