import type { Fight } from '../model/fight.js';
import { fall } from '../rules/fall.js';
import { Convalescence, UNTENDED } from './convalescence.js';
import { MOST_OBSERVED, type Trial } from './job.js';
import { FallMetric } from './metrics.js';

/** One creature falls, and is left where it lands. */
export class FallTrial implements Trial {
  private readonly fight: Fight;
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
    observed[FallMetric.Damage] = Math.min(fall(this.fight, creature, this.feet), MOST_OBSERVED);
    const down = creature.hp <= 0 || !creature.isUp;
    observed[FallMetric.Bloodied] = down || creature.isBloodied ? 1 : 0;
    observed[FallMetric.Down] = down ? 1 : 0;
    observed[FallMetric.Killed] = creature.isDead ? 1 : 0;
    this.convalescence.begin();
    observed[FallMetric.Unresolved] = this.convalescence.untilSafe(creature, UNTENDED) ? 0 : 1;
    observed[FallMetric.Dead] = creature.isDead ? 1 : 0;
  }
}
