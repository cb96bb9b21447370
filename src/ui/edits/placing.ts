import { FEET_PER_SQUARE, type Place, xOf, yOf } from '../../engine/grid/geometry/place.js';
import { Context } from '../../scenario/compile/context.js';
import { spanOfSize } from '../../scenario/compile/creature/sheet.js';
import { Deployment } from '../../scenario/compile/map/deployment.js';
import { compileCeiling, compileMap } from '../../scenario/compile/map/map.js';
import { type Data, valueAt } from '../../scenario/data.js';
import { map } from '../../scenario/schema/map.js';
import { parseWith } from '../../scenario/schema/parse.js';
import { unlessRefused } from '../../study/refusal.js';
import { isSame } from '../file/read.js';
import { blocksOf } from './blocks.js';
import { feetOf, legendOf, OPEN, rowsOf, type Square } from './ground.js';
import { layered, layersOf } from './layers.js';
import { type Edit, mapAt } from './paths.js';
import { pathOf, setSquares, squaresOf, type TroopId, troopKey, troopsIn } from './troops.js';

export interface Placed extends TroopId {
  readonly copy: number;
  readonly x: number;
  readonly y: number;
}

function groundAt(scenario: Data, [x, y]: Square): number {
  return feetOf(valueAt(legendOf(scenario), [rowsOf(scenario)?.[y]?.[x] ?? OPEN, 'elevation'])) / FEET_PER_SQUARE;
}

/** A file lists the squares of an entry's copies together, so those of one entry are all given or none is. */
function placing(pieces: readonly Placed[], id: TroopId, to: (piece: Placed, old: unknown) => unknown): Edit {
  return (scenario) => {
    const before = squaresOf(mapAt(scenario, pathOf(id)));
    const own = pieces.filter((piece) => troopKey(piece) === troopKey(id));
    const squares = own.map((piece) => to(piece, before[piece.copy]) ?? before[piece.copy] ?? [piece.x, piece.y]);
    return setSquares(id, squares)(scenario);
  };
}

/** A flier keeps its height, unless the ground is higher there. */
export function movePiece(pieces: readonly Placed[], moved: Placed, to: Square): Edit {
  return (scenario) =>
    placing(pieces, moved, (piece, old) => {
      if (piece !== moved) return undefined;
      const height = Array.isArray(old) ? old[2] : undefined;
      return typeof height === 'number' && height > groundAt(scenario, to) ? [...to, height] : [...to];
    })(scenario);
}

export function setAloft(pieces: readonly Placed[], id: TroopId, feet: number): Edit {
  return (scenario) =>
    placing(pieces, id, ({ x, y }) =>
      feet === 0 ? [x, y] : [x, y, groundAt(scenario, [x, y]) + Math.round(feet / FEET_PER_SQUARE)],
    )(scenario);
}

/** After a change, whoever no longer fits where they were put takes the nearest room. `changed` gives way first. */
export function withRoom(scenario: Data, changed?: TroopId): Data {
  const rules = layered(layersOf(scenario));
  const placed = troopsIn(scenario).filter(({ written }) => written.at !== undefined);
  if (typeof rules === 'string' || scenario.map === undefined || placed.length === 0) return scenario;
  const isChanged = (id: TroopId): number => Number(changed !== undefined && troopKey(id) === troopKey(changed));
  const refitted = unlessRefused(() => {
    const context = new Context(rules, new Set());
    const spec = parseWith(map, scenario.map, ['map']);
    const { terrain } = compileMap(context, spec);
    const ceiling = compileCeiling(context, spec);
    const deployment = new Deployment(terrain, rules.settings.move.squeeze.enabled);
    const blocks = blocksOf(scenario, rules);
    const isUnderwater = valueAt(scenario, ['environment', 'underwater']) === true;
    const fits = placed
      .toSorted((one, other) => isChanged(one) - isChanged(other))
      .flatMap((troop) => {
        const block = blocks[troopKey(troop)];
        if (!block?.at || block.count === 0) return [];
        const body = block.mount?.mounted ? block.mount : block;
        const [span, top] = [spanOfSize(body.size), body.fly || isUnderwater ? ceiling : null];
        const take = (square: readonly (number | undefined)[]): Place | undefined =>
          unlessRefused(() => deployment.exactly(troop.name, span, top, square, []));
        const isMisfit = block.at.map((square, copy) => copy < block.count && take(square) === undefined);
        return [{ troop, span, squares: block.at, isMisfit, take }];
      });
    return fits.reduce((data, { troop, span, squares, isMisfit, take }) => {
      const mended = squares.map(([x, y], copy) => {
        if (!isMisfit[copy] || x >= terrain.width || y >= terrain.height) return squaresOf(troop.written)[copy];
        const area = { squares: [y * terrain.width + x], room: 1, front: deployment.facing([]) };
        const place = take([x, y]) ?? deployment.near(troop.name, span, area, []);
        return [xOf(place), yOf(place)];
      });
      return isSame(mended, squaresOf(troop.written)) ? data : setSquares(troop, mended)(data);
    }, scenario);
  });
  return refitted ?? scenario;
}
