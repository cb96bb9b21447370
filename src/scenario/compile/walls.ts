import { type Corner, type Side, sidesBetween, type WallSide, type Walls, wallsOf } from '../../grid/walls.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import type { MapSpec } from '../schema/map.js';

export type WallsSpec = Pick<MapSpec, 'walls' | 'doors' | 'open_doors'>;

/** A door takes the place of any wall that it is on. */
export function compileWalls({ walls, doors, open_doors }: WallsSpec, width: number, height: number): Walls | null {
  const lengthOf = (run: readonly Corner[]): number =>
    run.slice(1).reduce((sum, [x, y], leg) => sum + Math.abs(x - run[leg][0]) + Math.abs(y - run[leg][1]), 0);
  if (walls.reduce((sum, run) => sum + lengthOf(run), 0) > LIMITS.wallLength)
    fault(['map', 'walls'], `are over the limit of ${LIMITS.wallLength} squares in length, all together`);
  const legOf = (from: Corner, to: Corner, at: KeyPath): Side[] => {
    for (const [x, y] of [from, to]) {
      if (x > width || y > height)
        fault(at, `[${x}, ${y}] is off the map, whose corners run from [0, 0] to [${width}, ${height}]`);
    }
    const [shown, ends] = [from, to].map((corner) => `[${corner.join(', ')}]`);
    if (shown === ends) fault(at, `${shown} is given twice; a wall or door runs from one corner to another`);
    if (from[0] !== to[0] && from[1] !== to[1])
      fault(at, `${shown} to ${ends} is a slant; walls and doors follow the lines of the grid`);
    return sidesBetween(from, to);
  };
  function* sides(): Generator<WallSide> {
    for (const [index, run] of walls.entries()) {
      for (let leg = 1; leg < run.length; leg++)
        for (const side of legOf(run[leg - 1], run[leg], ['map', 'walls', index, leg])) yield { ...side, kind: 'wall' };
    }
    for (const [name, { from, to, open }] of Object.entries(doors)) {
      const kind = open || open_doors ? 'open_door' : 'door';
      for (const side of legOf(from, to, ['map', 'doors', name])) yield { ...side, kind };
    }
  }
  return wallsOf(width, height, sides());
}

export function noteDoors(notes: Set<string>, { doors, open_doors }: WallsSpec): void {
  const closed = Object.keys(doors).filter((name) => !doors[name].open);
  if (open_doors && closed.length === 0) notes.add('map.open_doors does nothing: no door is closed.');
  if (!open_doors && closed.length > 0)
    notes.add(
      'Nobody opens a door, so a closed one is a wall. Write "open: true" on it, or "open_doors: true" on the map.',
    );
}
