import { type Side, sidesBetween, wallRuns } from '../../grid/walls.js';
import { type Data, own, valueAt } from '../../scenario/data.js';
import { door, map } from '../../scenario/schema/map.js';
import { type Edit, mapAt, withOption, withValue } from './paths.js';

const keyOf = ({ x, y, upright }: Side): string => `${x} ${y} ${upright}`;

function wallSides(scenario: Data): Side[] {
  const runs = map.shape.walls.safeParse(valueAt(scenario, ['map', 'walls'])).data ?? [];
  return runs.flatMap((run) => run.slice(1).flatMap((corner, leg) => sidesBetween(run[leg], corner)));
}

function doorSides(scenario: Data): [name: string, sides: Side[]][] {
  return Object.entries(mapAt(scenario, ['map', 'doors'])).map(([name, written]) => {
    const { data } = door.safeParse(written);
    return [name, data ? sidesBetween(data.from, data.to) : []];
  });
}

function withWalls(scenario: Data, sides: readonly Side[]): Data {
  return withValue(scenario, ['map', 'walls'], sides.length === 0 ? undefined : wallRuns(sides));
}

/** Builds walls along these sides of squares, or takes them away if the first has one already. */
export function toggleWalls(sides: readonly Side[]): Edit {
  return (scenario) => {
    const old = wallSides(scenario);
    const drawn = new Map(sides.map((side) => [keyOf(side), side]));
    const isErasing = old.some((side) => keyOf(side) === keyOf(sides[0]));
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
      return set(name, own(doors[name], 'open') ? undefined : { ...mapAt(doors, [name]), open: true });
    let number = 1;
    while (own(doors, `door ${number}`)) number++;
    const { x, y, upright } = side;
    return set(`door ${number}`, { from: [x, y], to: upright ? [x, y + 1] : [x + 1, y] });
  };
}

export function withWallsInside(scenario: Data, width: number, height: number): Data {
  const isInside = ({ x, y, upright }: Side): boolean =>
    upright ? x <= width && y < height : x < width && y <= height;
  const sides = wallSides(scenario);
  return doorSides(scenario)
    .filter(([, own]) => !own.every(isInside))
    .reduce(
      (data, [name]) => withOption(data, ['map'], ['doors', name], undefined),
      sides.every(isInside) ? scenario : withWalls(scenario, sides.filter(isInside)),
    );
}
