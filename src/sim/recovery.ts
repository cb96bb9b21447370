import { History } from '../model/condition.js';
import type { Fight } from '../model/fight.js';
import { loseHitPoints } from '../rules/damage.js';
import { Convalescence } from './convalescence.js';
import { ABSENT, type Tending, type Trial } from './job.js';
import { RecoveryMetric } from './metrics.js';

/** One creature is dropped by a blow with damage to spare, and followed until it is dead or whole. */
export class RecoveryTrial implements Trial {
  private readonly fight: Fight;
  private readonly overflow: number;
  private readonly tending: Tending;
  private readonly convalescence: Convalescence;

  constructor(fight: Fight, overflow: number, tending: Tending) {
    this.fight = fight;
    this.overflow = overflow;
    this.tending = tending;
    this.convalescence = new Convalescence(fight);
  }

  play(trial: number, observed: Int32Array): void {
    const { fight, convalescence } = this;
    const creature = fight.creatures[0];
    fight.beginTrial(trial);
    convalescence.begin();
    loseHitPoints(fight, creature, creature.hp + this.overflow);
    const settled = convalescence.untilSafe(creature, this.tending);
    const critical = (creature.history & History.Critical) !== 0;
    const dead = creature.isDead ? 1 : 0;
    const lived = settled && dead === 0;
    observed[RecoveryMetric.Dead] = dead;
    observed[RecoveryMetric.Unresolved] = settled ? 0 : 1;
    observed[RecoveryMetric.Critical] = critical ? 1 : 0;
    observed[RecoveryMetric.DeadIfCritical] = critical ? dead : ABSENT;
    observed[RecoveryMetric.ConLost] = creature.conLost;
    observed[RecoveryMetric.ConLostIfAlive] = critical && lived ? creature.conLost : ABSENT;
    observed[RecoveryMetric.HoursToGood] = critical && lived ? convalescence.minutes : ABSENT;
    observed[RecoveryMetric.DaysToFull] = lived && convalescence.untilWhole(creature) ? convalescence.minutes : ABSENT;
  }
}
