import { Sectors } from '../../../grid/geometry/place.js';
import { Action, Situation } from '../../../program/power.js';

export const FLANKING = Situation.Melee | Situation.Flanking;

/** What a melee attack on one target would be worth from the squares round it. */
export class Vantage {
  /** From a square next to the attacker, and from any other; without a flank, and with one. */
  near = 0;
  nearFlank = 0;
  far = 0;
  farFlank = 0;
  /** What the squares next to the attacker cost to reach. All the others cost a move, and the price of `leaving`. */
  nearAction: Action = Action.Move;
  leaving = 0;
  /** What an attack must beat for its square to be worth a look. */
  least = 0;
  /** How far it is worth going. */
  squares = 0;
  /** The sectors round the target that have room, and those from which it would flank if they had. */
  open: Sectors = Sectors.None;
  flanks: Sectors = Sectors.None;
  /** Whether a push could land the target in danger. */
  shoves = false;
  /** Whether only a flank could better the attack that has been weighed from where the attacker stands. */
  needsFlank = false;

  get bestPlacing(): number {
    return this.flanks === Sectors.None ? Situation.Melee : FLANKING;
  }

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

  /** Of the sectors that are near and those that are far, the open ones that are worth a look. */
  sectorsToTry(near: Sectors, far: Sectors): Sectors {
    const { flanks, leaving, least } = this;
    const plain = (this.near > least ? near : 0) | (this.far - leaving > least ? far : 0);
    const flanking = (this.nearFlank > least ? near : 0) | (this.farFlank - leaving > least ? far : 0);
    return this.open & ((plain & ~flanks) | (flanking & flanks));
  }
}
