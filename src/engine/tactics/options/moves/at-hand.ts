import type { Floods } from '../../../grid/paths/floods.js';
import type { Creature } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import { Kin, Nearby } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { survey } from './survey.js';

/** With more enemies than this at hand, most are hemmed in, and it pays to look for room before weighing any. */
const CROWD = 6;

/** The enemies that a creature might get to fight after a move. Charging and closing mostly ask for the same. */
export class AtHand {
  private readonly enemies: Nearby;

  private attacker: Creature | null = null;
  private reach = 0;
  private squares = 0;
  private count = 0;
  /** In a crowd, what says where the attacker could stop. */
  stops: Floods | null = null;

  constructor(fight: Fight) {
    this.enemies = new Nearby(fight);
  }

  at(position: number): Creature {
    return this.enemies.at(position);
  }

  forget(): void {
    this.attacker = null;
  }

  /** Returns the count. */
  find(planner: Planner, attacker: Creature, reach: number, squares: number): number {
    const isKnown = attacker === this.attacker && reach === this.reach && squares === this.squares;
    if (isKnown && this.stops?.hasStops !== false) return this.count;
    this.attacker = attacker;
    this.reach = reach;
    this.squares = squares;
    this.stops = this.isCrowded(attacker) ? this.findStops(planner, attacker.body) : null;
    this.count = this.stops === null ? this.gather(attacker) : this.gatherInReach(attacker, this.stops);
    return this.count;
  }

  private gather(attacker: Creature): number {
    return this.enemies.gather(attacker, Kin.Enemies, attacker.place, (this.squares + this.reach) | 0);
  }

  private isCrowded(attacker: Creature): boolean {
    if (attacker.enemies.length <= CROWD) return false;
    return this.enemies.areMoreThan(CROWD, attacker, Kin.Enemies, attacker.place, (this.squares + this.reach) | 0);
  }

  /** @rare */
  private findStops(planner: Planner, body: Creature): Floods | null {
    const { board } = planner.fight;
    const { footing } = body;
    if (board === null || footing === null || body.airways !== null) return null;
    const { floods } = board.router;
    survey(planner, board, body, footing);
    return floods.findStops(footing, body.place, this.squares, this.reach) ? floods : null;
  }

  /** Leaves out those who are hemmed in. @rare */
  private gatherInReach(attacker: Creature, stops: Floods): number {
    const { enemies } = this;
    const count = this.gather(attacker);
    let kept = 0;
    for (let position = 0; position < count; position++) {
      enemies.moveUp(position, kept);
      kept += stops.mayReach(enemies.at(position).place) ? 1 : 0;
    }
    return kept;
  }
}
