import { Footing, Gait } from './paths/footing.js';
import { Router } from './paths/router.js';
import { Lines } from './sight/lines.js';
import { barredSide, dropHeights, type Terrain } from './terrain.js';
import { swing } from './walls.js';

const BOARDS_KEPT = 8;
const recent = new Map<string, Board>();

/** A map with the tables worked out from it. Only its doors change as a fight goes on. */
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

  /** 1 for each door that its tables take to be open. */
  private readonly opened: Int32Array;
  /** Counts the changes of doors that a set of 31 bits cannot tell apart. */
  private oddSettings = 0;

  constructor(given: Terrain, stepCosts: Uint8Array, maySqueeze: boolean) {
    const terrain = { ...given, walls: given.walls && { ...given.walls, arms: given.walls.arms.slice() } };
    this.terrain = terrain;
    this.opened = new Int32Array(terrain.walls?.doors.length ?? 0);
    this.lines = new Lines(terrain);
    this.hasBars = terrain.ground.some((ground) => barredSide(ground) >= 0);
    this.linesPastGrates = this.hasBars ? new Lines(terrain, true) : null;
    this.router = new Router(terrain.width, terrain.height, stepCosts, this.lines);
    this.hasDrops = dropHeights(terrain).length > 0;
    this.maySqueeze = maySqueeze;
  }

  /** The same board for the same map, so that its lazy tables are filled once for all the fights on it. */
  static of(terrain: Terrain, stepCosts: Uint8Array, maySqueeze: boolean): Board {
    const { width, ground, elevation, walls } = terrain;
    const key = [width, maySqueeze, stepCosts, ground, elevation, walls?.arms, JSON.stringify(walls?.doors)].join(' ');
    if (!recent.has(key) && recent.size === BOARDS_KEPT) recent.clear();
    const board = recent.get(key) ?? new Board(terrain, stepCosts, maySqueeze);
    recent.set(key, board);
    return board;
  }

  /** Each footing that is in use must then follow. */
  setDoors(opened: Int32Array): void {
    const { walls } = this.terrain;
    if (!walls) return;
    let bits = 0;
    let hasChanged = false;
    for (let index = 0; index < opened.length; index++) {
      bits |= opened[index] << Math.min(index, 31);
      if (opened[index] === this.opened[index]) continue;
      swing(walls, walls.doors[index], opened[index] === 1);
      this.opened[index] = opened[index];
      hasChanged = true;
    }
    if (!hasChanged) return;
    const doorsOpen = bits < 0 ? ~this.oddSettings++ : bits;
    this.lines.doorsOpen = doorsOpen;
    if (this.linesPastGrates !== null) this.linesPastGrates.doorsOpen = doorsOpen;
    this.router.known.doorsOpen = doorsOpen;
  }

  footing(span: number, gait: Gait = Gait.Walk): Footing {
    const footing =
      this.footings.get(4 * span + gait) ?? new Footing(this.terrain, span, this.maySqueeze, gait, this.opened);
    this.footings.set(4 * span + gait, footing);
    return footing;
  }
}
