import { type Side, sidesBetween, wallRuns } from '../../engine/grid/walls.js';
import { type Data, own, valueAt, without } from '../../scenario/data.js';
import { door, map } from '../../scenario/schema/map.js';
import { type Edit, mapAt, withOption, withValue } from './paths.js';

const keyOf = ({ x, y, upright }: Side): string => `${x} ${y} ${upright}`;

const RUNS = ['walls', 'windows', 'screens'] as const;

function wallSides(scenario: Data, key: (typeof RUNS)[number] = 'walls'): Side[] {
  const runs = map.shape.walls.safeParse(valueAt(scenario, ['map', key])).data ?? [];
  return runs.flatMap((run) => run.slice(1).flatMap((corner, leg) => sidesBetween(run[leg], corner)));
}

function doorSides(scenario: Data): [name: string, sides: Side[]][] {
  return Object.entries(mapAt(scenario, ['map', 'doors'])).map(([name, written]) => {
    const { data } = door.safeParse(written);
    return [name, data ? sidesBetween(data.from, data.to) : []];
  });
}

function withWalls(scenario: Data, sides: readonly Side[], key: (typeof RUNS)[number] = 'walls'): Data {
  return withValue(scenario, ['map', key], sides.length === 0 ? undefined : wallRuns(sides));
}

/** Builds walls along these sides of squares, or takes them away if all of them have one already. */
export function toggleWalls(sides: readonly Side[]): Edit {
  return (scenario) => {
    const old = wallSides(scenario);
    const drawn = new Map(sides.map((side) => [keyOf(side), side]));
    const standing = new Set(old.map(keyOf));
    const isErasing = sides.every((side) => standing.has(keyOf(side)));
    return withWalls(scenario, [
      ...old.filter((side) => !drawn.has(keyOf(side))),
      ...(isErasing ? [] : drawn.values()),
    ]);
  };
}

/** From no door to a closed one, to an open one, and back to none. */
export function cycleDoor(side: Side): Edit {
  return (scenario) => {
    const doors = mapAt(scenario, ['map', 'doors']);
    const set = (name: string, value: unknown): Data => withOption(scenario, ['map'], ['doors', name], value);
    const [name] = doorSides(scenario).find(([, sides]) => sides.some((one) => keyOf(one) === keyOf(side))) ?? [];
    if (name !== undefined)
      return set(
        name,
        own(doors[name], 'open') ? undefined : { ...without(mapAt(doors, [name]), 'locked'), open: true },
      );
    let number = 1;
    while (own(doors, `door ${number}`)) number++;
    const { x, y, upright } = side;
    return set(`door ${number}`, { from: [x, y], to: upright ? [x, y + 1] : [x + 1, y] });
  };
}

export const DOOR_STATES = ['closed', 'open', 'locked', 'removed'] as const;

export function doorStateOf(written: unknown): string {
  const { data } = door.safeParse(written);
  return data?.open ? 'open' : data?.locked ? 'locked' : 'closed';
}

export function setDoor(name: string, state: string): Edit {
  return (scenario) => {
    const plain = without(mapAt(scenario, ['map', 'doors', name]), 'open', 'locked');
    const written = state === 'closed' ? plain : { ...plain, [state]: true };
    return withOption(scenario, ['map'], ['doors', name], state === 'removed' ? undefined : written);
  };
}

export function withWallsInside(scenario: Data, width: number, height: number): Data {
  const isInside = ({ x, y, upright }: Side): boolean =>
    upright ? x <= width && y < height : x < width && y <= height;
  const trimmed = RUNS.reduce((data, key) => {
    const sides = wallSides(data, key);
    return sides.every(isInside) ? data : withWalls(data, sides.filter(isInside), key);
  }, scenario);
  return doorSides(scenario)
    .filter(([, own]) => !own.every(isInside))
    .reduce((data, [name]) => withOption(data, ['map'], ['doors', name], undefined), trimmed);
}
