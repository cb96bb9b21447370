import { Path } from '../grid/path.js';
import { type Place, Places } from '../grid/place.js';
import type { Creature } from './creature.js';
import type { Power } from './power.js';

export enum Deed {
  Nothing,
  UsePower,
  Charge,
  Move,
  Step,
  /** With no map. */
  Advance,
  Stand,
  Mount,
  Dismount,
  ActionPoint,
}

/** One thing that tactics want done. There is one of these in a fight, filled in again for each deed. */
export class Intent {
  deed: Deed = Deed.Nothing;
  actor: Creature;
  target: Creature;
  /** Null for every deed but using a power and charging. */
  power: Power | null = null;
  area: Place = Places.Nowhere;
  /** A step's direction, or the squares of an advance. */
  amount = 0;
  readonly path: Path;

  constructor(anyone: Creature, longestPath: number) {
    this.actor = anyone;
    this.target = anyone;
    this.path = new Path(longestPath);
  }
}
