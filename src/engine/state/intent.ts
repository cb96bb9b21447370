import { type Place, Places } from '../grid/geometry/place.js';
import { Path } from '../grid/paths/path.js';
import type { Power } from '../program/power.js';
import type { Creature } from './creature.js';

export enum ActionKind {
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
  SqueezeIn,
  OpenDoor,
  /** An attack with a move of its own: along `path`, which is through air or water if `way` is 1. */
  MoveAndAttack,
  /** Phasing or burrowing, straight to `area`. */
  PassThrough,
}

/** One thing that a creature could do. Tactics have a few of these, and fill them in again for each decision. */
export class Intent {
  kind: ActionKind = ActionKind.Nothing;
  /** What tactics make of it, in hundredths of a hit point. */
  worth = 0;
  actor: Creature;
  target: Creature;
  /** Null for an action that makes no attack and uses no power. */
  power: Power | null = null;
  /** An area's place, or where a stunt lands. */
  area: Place = Places.Nowhere;
  /** The direction of a step or a climb, the squares of an advance, or the index of a stunt or a door. */
  amount = 0;
  /** Tells one way of moving from another. */
  way = 0;
  readonly path: Path;

  constructor(anyone: Creature, longestPath: number) {
    this.actor = anyone;
    this.target = anyone;
    this.path = new Path(longestPath);
  }
}
