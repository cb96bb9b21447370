import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Kin, Nearby } from '../model/nearby.js';
import type { Mind } from './mind.js';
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
  find(mind: Mind, attacker: Creature, reach: number, squares: number): number {
    if (attacker === this.attacker && reach === this.reach && squares === this.squares) return this.count;
    this.attacker = attacker;
    this.reach = reach;
    this.squares = squares;
    this.count = this.enemies.gather(attacker, Kin.Enemies, attacker.place, squares + reach);
    if (this.count > CROWD) this.dropTheHemmedIn(mind, attacker.body);
    return this.count;
  }

  /** @rare */
  private dropTheHemmedIn(mind: Mind, body: Creature): void {
    const { board } = mind.fight;
    const { footing } = body;
    if (board === null || footing === null || body.airways !== null) return;
    const { waves } = board.router;
    survey(mind, board, body, footing);
    if (!waves.findStops(footing, body.place, this.squares)) return;
    let kept = 0;
    for (let position = 0; position < this.count; position++)
      if (waves.mayStopNear(footing, this.at(position).place, this.reach)) this.enemies.moveUp(position, kept++);
    this.count = kept;
  }
}
