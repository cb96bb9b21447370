import { Footing, Gait } from './footing.js';
import { Lines } from './lines.js';
import { Router } from './router.js';
import { barredSide, dropHeights, type Terrain } from './terrain.js';

const BOARDS_KEPT = 8;
const recent = new Map<string, Board>();

/** A map with the tables worked out from it. Nothing here changes as a fight goes on. */
export class Board {
  readonly terrain: Terrain;
  readonly lines: Lines;
  /** The same with grates taken as solid, on a map that has any. */
  readonly linesPastGrates: Lines | null;
  readonly hasBars: boolean;
  readonly router: Router;
  readonly hasDrops: boolean;
  private readonly maySqueeze: boolean;
  private readonly footings = new Map<number, Footing>();

  constructor(terrain: Terrain, stepCosts: Uint8Array, maySqueeze: boolean) {
    this.terrain = terrain;
    this.lines = new Lines(terrain);
    this.hasBars = terrain.ground.some((ground) => barredSide(ground) >= 0);
    this.linesPastGrates = this.hasBars ? new Lines(terrain, true) : null;
    this.router = new Router(terrain.width, terrain.height, stepCosts, this.lines);
    this.hasDrops = dropHeights(terrain).length > 0;
    this.maySqueeze = maySqueeze;
  }

  /** The same board for the same map, so that its lazy tables are filled once for all the fights on it. */
  static of(terrain: Terrain, stepCosts: Uint8Array, maySqueeze: boolean): Board {
    const key = [terrain.width, maySqueeze, stepCosts, terrain.ground, terrain.elevation, terrain.walls?.arms].join(
      ' ',
    );
    if (!recent.has(key) && recent.size === BOARDS_KEPT) recent.clear();
    const board = recent.get(key) ?? new Board(terrain, stepCosts, maySqueeze);
    recent.set(key, board);
    return board;
  }

  footing(span: number, gait: Gait = Gait.Walk): Footing {
    const footing = this.footings.get(4 * span + gait) ?? new Footing(this.terrain, span, this.maySqueeze, gait);
    this.footings.set(4 * span + gait, footing);
    return footing;
  }
}
