import { sum } from 'simple-statistics';
import * as z from 'zod';
import { MAX_MAP_SIDE } from '../../engine/grid/geometry/place.js';
import { refuseVastJson } from '../../scenario/load/bulk.js';
import { located, refuse } from '../../scenario/problem.js';
import { parseWith } from '../../scenario/schema/parse.js';
import { longList } from '../../scenario/schema/values.js';
import { IMPORT_LIMITS } from '../limits.js';

const MOST_POINTS = 1_000_000;
/** Far enough off any map, and small enough for exact arithmetic. */
const FARTHEST = 1e9;

const COORDINATE = `must be a number of squares, within ${FARTHEST}`;
const coordinate = z.number(COORDINATE).min(-FARTHEST, COORDINATE).max(FARTHEST, COORDINATE);
const point = z.object({ x: coordinate, y: coordinate });
const orNone = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.preprocess((list) => list ?? [], longList(item));

const documentSchema = z.object({
  resolution: z.object({ map_origin: point.default({ x: 0, y: 0 }), map_size: point }),
  line_of_sight: orNone(longList(point)),
  objects_line_of_sight: orNone(longList(point)),
  portals: orNone(
    z.object({ bounds: z.tuple([point, point], 'must be two points'), closed: z.boolean().default(true) }),
  ),
  lights: orNone(z.unknown()),
});

export type Point = z.output<typeof point>;

/** A Universal VTT map, in squares from its own top left corner. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly walls: readonly (readonly Point[])[];
  readonly objects: readonly (readonly Point[])[];
  /** The format tells a window from a door only by its letting light through. */
  readonly portals: readonly { readonly ends: readonly Point[]; readonly isWindow: boolean }[];
  readonly lights: number;
}

export function readDrawing(text: string, file: string): Drawing {
  refuseVastJson(file, text, IMPORT_LIMITS.values);
  const document = located(
    () => ({ file }),
    '',
    () => parseWith(documentSchema, parseJson(text, file), []),
  );
  const { line_of_sight: walls, objects_line_of_sight: objects, portals, resolution } = document;
  const { map_origin: origin, map_size: size } = resolution;
  // The grid's lines are at whole numbers, wherever the picture starts.
  const [left, top] = [Math.floor(origin.x), Math.floor(origin.y)];
  const [width, height] = [origin.x + size.x - left, origin.y + size.y - top].map((side) => Math.ceil(side - 0.01));
  if (size.x < 1 || size.y < 1)
    refuse({ file }, `resolution.map_size: is ${size.x} by ${size.y}, which holds no square`);
  if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE)
    refuse({ file }, `is ${width} by ${height}, over the limit of ${MAX_MAP_SIDE} squares a side; export a part of it`);
  if ([...walls, ...objects].reduce((sum, line) => sum + line.length, 2 * portals.length) > MOST_POINTS)
    refuse({ file }, `is over the limit of ${MOST_POINTS} points`);
  const lines = [...walls, ...objects, ...portals.map(({ bounds }) => bounds)];
  const drawn =
    sum(lines.map((line) => lengthOf(line))) + sum(objects.map((line) => spanOf(line, 'x') * spanOf(line, 'y')));
  if (drawn > IMPORT_LIMITS.drawnSquares)
    refuse(
      { file },
      `has walls and objects that cover more than the limit of ${IMPORT_LIMITS.drawnSquares} squares, all together`,
    );
  const moved = (line: readonly Point[]): Point[] => line.map(({ x, y }) => ({ x: x - left, y: y - top }));
  return {
    width,
    height,
    walls: walls.map(moved),
    objects: objects.map(moved),
    portals: portals.map(({ bounds, closed }) => ({ ends: moved(bounds), isWindow: !closed })),
    lights: document.lights.length,
  };
}

/** In squares along the grid's lines, as far as a map could hold them. */
function lengthOf(line: readonly Point[]): number {
  const leg = (to: number, axis: keyof Point): number =>
    Math.min(Math.abs(line[to][axis] - line[to - 1][axis]), MAX_MAP_SIDE);
  return line.reduce((sum, _, to) => (to === 0 ? 0 : sum + leg(to, 'x') + leg(to, 'y')), 0);
}

function spanOf(line: readonly Point[], axis: keyof Point): number {
  const least = line.reduce((sofar, point) => Math.min(sofar, point[axis]), Infinity);
  return Math.min(
    line.reduce((sofar, point) => Math.max(sofar, point[axis] - least), 0),
    MAX_MAP_SIDE,
  );
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    return refuse(
      { file, line },
      'is not valid JSON, as a Universal VTT map is; it may have been cut short, so export it again',
    );
  }
}
