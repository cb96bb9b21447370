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
  /** A move in three dimensions: by wing, or under water. */
  Fly,
  Flyby,
  /** Pulling out of a long fall. */
  Halt,
  Climb,
  Ready,
  Stunt,
  Escape,
  /** Ends an effect that lasts until a move action is spent on it. */
  ShakeOff,
  CoupDeGrace,
  Sunder,
  /** An attack on the cover that a target is behind. */
  Smash,
  Withdraw,
  /** Squeezing into an ally's square. */
  CloseRanks,
}

/** One thing that tactics want done. There is one of these in a fight, filled in again for each deed. */
export class Intent {
  deed: Deed = Deed.Nothing;
  actor: Creature;
  target: Creature;
  /** Null for a deed that makes no attack and uses no power. */
  power: Power | null = null;
  /** An area's place, or where a stunt lands. */
  area: Place = Places.Nowhere;
  /** The direction of a step or a climb, the squares of an advance, or the index of a stunt. */
  amount = 0;
  readonly path: Path;

  constructor(anyone: Creature, longestPath: number) {
    this.actor = anyone;
    this.target = anyone;
    this.path = new Path(longestPath);
  }
}
