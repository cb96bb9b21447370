import { lastPoolOf } from '../engine/rules/effects/counters.js';
import { answerEvents } from '../engine/rules/effects/events.js';
import { fall } from '../engine/rules/movement/fall.js';
import type { Fight } from '../engine/state/fight.js';
import { Convalescence, UNTENDED } from './convalescence.js';
import { MOST_OBSERVED, type Trial } from './job.js';
import { FallMetric } from './metrics.js';

/** One creature falls, and is left where it lands. */
export class FallTrial implements Trial {
  readonly fight: Fight;
  private readonly feet: number;
  private readonly convalescence: Convalescence;

  constructor(fight: Fight, feet: number) {
    this.fight = fight;
    this.feet = feet;
    this.convalescence = new Convalescence(fight);
  }

  play(trial: number, observed: Int32Array): void {
    const creature = this.fight.creatures[0];
    this.fight.beginTrial(trial);
    observed[FallMetric.damage] = Math.min(fall(this.fight, creature, this.feet), MOST_OBSERVED);
    answerEvents(this.fight);
    const down = creature.hp + lastPoolOf(this.fight, creature) <= 0 || !creature.isUp;
    observed[FallMetric.bloodied] = down || creature.isBloodied ? 1 : 0;
    observed[FallMetric.down] = down ? 1 : 0;
    observed[FallMetric.killed] = creature.isDead ? 1 : 0;
    this.convalescence.begin();
    observed[FallMetric.unresolved] = this.convalescence.untilSafe(creature, UNTENDED) ? 0 : 1;
    observed[FallMetric.dead] = creature.isDead ? 1 : 0;
  }
}
