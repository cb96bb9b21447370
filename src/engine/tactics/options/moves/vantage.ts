import { Sectors } from '../../../grid/geometry/place.js';
import { Action } from '../../../program/power.js';

/** What a melee attack on one target would be worth from the squares round it. It is reused from one target to the next. */
export class Vantage {
  /** From a square next to the attacker, and from any other; without a flank, and with one. */
  near = 0;
  nearFlank = 0;
  far = 0;
  farFlank = 0;
  /** What the squares next to the attacker cost to reach. All the others cost a move, and the price of `leaving`. */
  nearAction: Action = Action.Move;
  leaving = 0;
  /** How far it is worth going. */
  squares = 0;
  /** The sectors round the target that have room, and those from which it would flank. */
  open: Sectors = Sectors.None;
  flanks: Sectors = Sectors.None;

  /** Whether each sector is known to be one square, and a flank hangs on nothing but the sector. */
  get isRing(): boolean {
    return this.open !== Sectors.All && this.flanks !== Sectors.All;
  }

  worthFrom(isNear: boolean, isFlank: boolean): number {
    const { near, nearFlank, far, farFlank } = this;
    const nearer = isFlank ? nearFlank : near;
    const farther = isFlank ? farFlank : far;
    return isNear ? nearer : farther;
  }

  /** Of the sectors that are near and those that are far, the open ones that would beat this worth. */
  sectorsBeating(best: number, near: Sectors, far: Sectors): Sectors {
    const { flanks, leaving } = this;
    const plain = (this.near > best ? near : 0) | (this.far - leaving > best ? far : 0);
    const flanking = (this.nearFlank > best ? near : 0) | (this.farFlank - leaving > best ? far : 0);
    return this.open & ((plain & ~flanks) | (flanking & flanks));
  }
}
