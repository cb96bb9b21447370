import { History } from '../engine/program/condition.js';
import { Trigger } from '../engine/program/power.js';
import { Nobody } from '../engine/program/program.js';
import { lastPoolOf } from '../engine/rules/effects/counters.js';
import { raise } from '../engine/rules/effects/events.js';
import { loseHitPoints } from '../engine/rules/health/damage.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';
import { Convalescence } from './convalescence.js';
import { ABSENT, MOST_OBSERVED, type Tending, type Trial } from './job.js';
import { RecoveryMetric } from './metrics.js';

/** One creature is dropped by a blow with damage to spare, and followed until it is dead or whole. */
export class RecoveryTrial implements Trial {
  readonly fight: Fight;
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
    this.follow(trial, this.fight.creatures[0], this.overflow, observed);
  }

  /** After a fight has been played. The blow is dealt again, to the same creature alone and unhurt. */
  followFirstDropped(trial: number, observed: Int32Array): void {
    const { fight } = this;
    if (fight.log !== null) fight.log.when = 'The first to drop, followed alone';
    if (fight.firstDropped === Nobody.Index) observed.fill(ABSENT);
    else this.follow(trial, fight.creatures[fight.firstDropped], fight.firstExcess, observed);
  }

  private follow(trial: number, creature: Creature, overflow: number, observed: Int32Array): void {
    const { fight, convalescence } = this;
    fight.beginTrial(trial);
    convalescence.begin();

    if (!creature.isBloodied) raise(fight, creature, Trigger.Bloodied);
    loseHitPoints(fight, creature, creature.hp + lastPoolOf(fight, creature) + overflow);
    raise(fight, creature, Trigger.Damaged);
    observed[RecoveryMetric.overflow] = Math.min(overflow, MOST_OBSERVED);
    const settled = convalescence.untilSafe(creature, this.tending);
    const critical = (creature.history & History.Critical) !== 0;
    const dead = creature.isDead ? 1 : 0;
    const lived = settled && dead === 0;
    observed[RecoveryMetric.dead] = dead;
    observed[RecoveryMetric.unresolved] = settled ? 0 : 1;
    observed[RecoveryMetric.critical] = critical ? 1 : 0;
    observed[RecoveryMetric.dead_if_critical] = critical ? dead : ABSENT;
    observed[RecoveryMetric.con_lost] = creature.conLost;
    observed[RecoveryMetric.con_lost_if_alive] = critical && lived ? creature.conLost : ABSENT;
    observed[RecoveryMetric.hours_to_good] = critical && lived ? convalescence.minutes : ABSENT;
    observed[RecoveryMetric.days_to_full] =
      lived && convalescence.untilWhole(creature) ? convalescence.minutes : ABSENT;
  }
}
