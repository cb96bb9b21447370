/** A point where grid lines meet. Square [x, y] has corner [x, y] at its top left. */
export type Corner = readonly [x: number, y: number];

/** One side of a square: from a corner down if it is upright, or else to the right. */
export interface Side {
  readonly x: number;
  readonly y: number;
  readonly upright: boolean;
}

export interface WallSide extends Side {
  readonly kind: keyof typeof STOPS;
  /** For a closed door: the same for each side of one door. */
  readonly name?: string;
}

/** What a side stops. Each is what its Arms are multiplied by. */
export enum Stops {
  Walking = 1,
  Lines = 16,
  Both = 17,
}

const STOPS = {
  wall: Stops.Both,
  door: Stops.Both,
  locked_door: Stops.Both,
  open_door: 0,
  window: Stops.Walking,
  screen: Stops.Lines,
} as const;

/** A closed door that can be opened: a straight run of sides from its first. */
export interface Door extends Side {
  readonly length: number;
  readonly name: string;
}

/** The walls that leave a corner. */
export enum Arm {
  East = 1,
  South = 2,
  West = 4,
  North = 8,
}

/** The walls and doors between a map's squares. They have no thickness, and any height. */
export interface Walls {
  readonly sides: readonly WallSide[];
  readonly doors: readonly Door[];
  /** For each corner, row by row, the Arms that stop walking, and above them those that stop lines. */
  readonly arms: Uint8Array;
  /** Corners in a row. */
  readonly stride: number;
}

/** Where two are on one side, the later wins. */
export function wallsOf(width: number, height: number, given: Iterable<WallSide>): Walls | null {
  const stride = width + 1;
  const bySide = new Map<number, WallSide>();
  for (const side of given) bySide.set(2 * (side.y * stride + side.x) + Number(side.upright), side);
  const sides = [...bySide.values()];
  const arms = new Uint8Array(stride * (height + 1));
  const doors: Door[] = [];
  for (const { x, y, upright, kind, name = '' } of sides.toSorted((one, other) => one.x - other.x || one.y - other.y)) {
    const corner = y * stride + x;
    arms[corner] |= STOPS[kind] * (upright ? Arm.South : Arm.East);
    arms[corner + (upright ? stride : 1)] |= STOPS[kind] * (upright ? Arm.North : Arm.West);
    if (kind !== 'door') continue;
    const isBefore = (door: Door): boolean =>
      door.name === name && door.upright === upright && sideAlong(door, door.length, stride) === corner;
    const index = doors.findLastIndex(isBefore);
    if (index < 0) doors.push({ x, y, upright, length: 1, name });
    else doors[index] = { ...doors[index], length: doors[index].length + 1 };
  }
  return sides.length === 0 ? null : { sides, doors, arms, stride };
}

/** The corner at which a door's nth side begins. */
function sideAlong({ x, y, upright }: Door, nth: number, stride: number): number {
  return upright ? (y + nth) * stride + x : y * stride + x + nth;
}

export function swing({ arms, stride }: Walls, door: Door, isOpen: boolean): void {
  const first = Stops.Both * (door.upright ? Arm.South : Arm.East);
  const last = Stops.Both * (door.upright ? Arm.North : Arm.West);
  for (let nth = 0; nth < door.length; nth++) {
    const from = sideAlong(door, nth, stride);
    const to = sideAlong(door, nth + 1, stride);
    arms[from] = isOpen ? arms[from] & ~first : arms[from] | first;
    arms[to] = isOpen ? arms[to] & ~last : arms[to] | last;
  }
}

/** Whether the side that two squares share stops all of these. */
export function isParted(
  { arms, stride }: Walls,
  x: number,
  y: number,
  otherX: number,
  otherY: number,
  stops: Stops = Stops.Walking,
): boolean {
  const wanted = Math.imul(stops, x === otherX ? Arm.East : Arm.South);
  return (arms[Math.max(y, otherY) * stride + Math.max(x, otherX)] & wanted) === wanted;
}

/** Whether any wall runs through the inside of a box of squares. */
export function isDivided(walls: Walls, left: number, top: number, width: number, height: number): boolean {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if ((x > left && isParted(walls, x - 1, y, x, y)) || (y > top && isParted(walls, x, y - 1, x, y))) return true;
    }
  }
  return false;
}

/** The sides along one level or upright leg. */
export function sidesBetween([x0, y0]: Corner, [x1, y1]: Corner): Side[] {
  const upright = x0 === x1;
  const [x, y] = [Math.min(x0, x1), Math.min(y0, y1)];
  return Array.from({ length: Math.abs(x1 - x0) + Math.abs(y1 - y0) }, (_, step) =>
    upright ? { x, y: y + step, upright } : { x: x + step, y, upright },
  );
}

/** Joins sides into straight runs, each from one end to the other. */
export function wallRuns(sides: readonly Side[]): [Corner, Corner][] {
  const runs: [Corner, Corner][] = [];
  for (const upright of [false, true]) {
    const inLine = sides
      .filter((side) => side.upright === upright)
      .sort((one, other) => (upright ? one.x - other.x || one.y - other.y : one.y - other.y || one.x - other.x));
    let run: [Corner, Corner] | undefined;
    for (const { x, y } of inLine) {
      const end: Corner = upright ? [x, y + 1] : [x + 1, y];
      const reaches = ([endX, endY]: Corner): boolean => run?.[1][0] === endX && run[1][1] === endY;
      if (run && (reaches([x, y]) || reaches(end))) run[1] = end;
      else {
        run = [[x, y], end];
        runs.push(run);
      }
    }
  }
  return runs;
}
