import {
  type Corner,
  type Side,
  sidesBetween,
  type WallSide,
  type Walls,
  wallsOf,
} from '../../../engine/grid/walls.js';
import { LIMITS } from '../../limits.js';
import { fault, type KeyPath } from '../../problem.js';
import type { MapSpec } from '../../schema/map.js';

export type WallsSpec = Pick<MapSpec, 'walls' | 'windows' | 'screens' | 'doors' | 'open_doors'>;

/** Where two are on one side, the later takes it, and a door takes it from them all. */
const RUNS = { screens: 'screen', walls: 'wall', windows: 'window' } as const;

export function compileWalls(spec: WallsSpec, width: number, height: number): Walls | null {
  const { doors, open_doors } = spec;
  const keys = Object.keys(RUNS) as (keyof typeof RUNS)[];
  const lengthOf = (run: readonly Corner[]): number =>
    run.slice(1).reduce((sum, [x, y], leg) => sum + Math.abs(x - run[leg][0]) + Math.abs(y - run[leg][1]), 0);
  const tooLong = keys.find((key) => spec[key].reduce((sum, run) => sum + lengthOf(run), 0) > LIMITS.wallLength);
  if (tooLong) fault(['map', tooLong], `are over the limit of ${LIMITS.wallLength} squares in length, all together`);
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
    for (const key of keys) {
      for (const [index, run] of spec[key].entries()) {
        for (let leg = 1; leg < run.length; leg++)
          for (const side of legOf(run[leg - 1], run[leg], ['map', key, index, leg]))
            yield { ...side, kind: RUNS[key] };
      }
    }
    for (const [name, { from, to, open, locked }] of Object.entries(doors)) {
      if (open && locked) fault(['map', 'doors', name, 'locked'], 'cannot be true of a door that stands open');
      const kind = open || open_doors ? 'open_door' : locked ? 'locked_door' : 'door';
      for (const side of legOf(from, to, ['map', 'doors', name])) yield { ...side, kind, name };
    }
  }
  return wallsOf(width, height, sides());
}

export function noteDoors(notes: Set<string>, { doors, open_doors }: WallsSpec, canBeOpened: boolean): void {
  const closed = Object.values(doors).filter(({ open }) => !open);
  if (open_doors && closed.length === 0) notes.add('map.open_doors does nothing: no door is closed.');
  if (open_doors) return;
  if (closed.some(({ locked }) => locked))
    notes.add('Nobody picks a lock or breaks a door down, so a locked door is a wall.');
  if (!canBeOpened && closed.length > 0) notes.add('The rule move.doors is off, so a closed door is a wall.');
}
