import { FEET_PER_MILE, roundsPerSaat } from '../../engine/rules/movement/travel.js';
import type { Fight } from '../../engine/state/fight.js';
import { ABSENT, MOST_OBSERVED, type Trial } from '../job.js';
import { MILE_SCALE, TravelMetric } from '../metrics.js';
import { CHECKPOINTS, type Journey } from './journey.js';
import { Traveller } from './traveller.js';

/** A traveller, and perhaps a pursuer, go on for the whole time. A catch is noted, and stops neither. */
export class TravelTrial implements Trial {
  readonly fight: Fight;
  private readonly journey: Journey;
  private readonly travellers: readonly Traveller[];
  private readonly unitsPerFoot: number;
  /** Rounds on the road when the pursuer drew level. */
  private caughtAt = ABSENT;

  constructor(fight: Fight, journey: Journey) {
    this.fight = fight;
    this.journey = journey;
    this.unitsPerFoot = roundsPerSaat(fight.rules.travel.pace);
    this.travellers = journey.gaits.map(
      (gait, index) => new Traveller(fight, fight.creatures[index], gait, journey.isOverland),
    );
  }

  play(trial: number, observed: Int32Array): void {
    const { journey, travellers } = this;
    this.fight.beginTrial(trial);
    this.caughtAt = ABSENT;
    for (const traveller of travellers) traveller.begin();
    for (let day = 0; day < journey.days; day++) this.playDay(day);
    const traveller = travellers[0];
    this.writeDistance(observed, TravelMetric.feet, 1, 0, 0);
    observed[TravelMetric.fatigued] = traveller.damage > 0 ? 1 : 0;
    observed[TravelMetric.slowed] = traveller.hasSlowed ? 1 : 0;
    observed[TravelMetric.collapsed] = traveller.hasCollapsed ? 1 : 0;
    observed[TravelMetric.damage] = Math.min(traveller.damage, MOST_OBSERVED);
    if (travellers.length > 1) this.observeChase(observed);
  }

  private playDay(day: number): void {
    const { journey, travellers } = this;
    for (const traveller of travellers) traveller.beginDay(day === 0);
    for (let now = 0; ; ) {
      this.stamp(day, now);
      let next = journey.rounds;
      for (const traveller of travellers) {
        if (traveller.until === now) traveller.decide(now);
        next = Math.min(next, traveller.until);
      }
      if (now === journey.rounds) return;
      if (travellers.length > 1 && this.caughtAt === ABSENT) this.watchForCatch(day, now, next);
      for (const traveller of travellers) traveller.moves += traveller.rate * (next - now);
      now = next;
    }
  }

  /** Both move at once, so the catch comes at the end of the first round that leaves no gap. */
  private watchForCatch(day: number, now: number, next: number): void {
    const quarry = this.travellers[0];
    const pursuer = this.travellers[1];
    const gap =
      this.journey.headStartFeet * this.unitsPerFoot + quarry.moves * quarry.stride - pursuer.moves * pursuer.stride;
    const gain = pursuer.rate * pursuer.stride - quarry.rate * quarry.stride;
    if (gain * (next - now) < gap) return;
    const round = now + Math.ceil(gap / gain);
    this.caughtAt = (day * this.journey.rounds + round) | 0;
    this.stamp(day, round);
    this.fight.log?.note('travel.pace', pursuer.creature, `catches ${quarry.creature.sheet.name}`);
  }

  private observeChase(observed: Int32Array): void {
    const { caughtAt, journey } = this;
    observed[TravelMetric.caught] = caughtAt === ABSENT ? 0 : 1;
    observed[TravelMetric.rounds_to_catch] = caughtAt;
    this.writeDistance(observed, TravelMetric.pursuer_feet, 0, 1, 0);
    if (caughtAt === ABSENT) this.writeDistance(observed, TravelMetric.lead_feet, 1, -1, journey.headStartFeet);
    else observed.fill(ABSENT, TravelMetric.lead_feet, TravelMetric.lead_miles + 1);
    for (let tenth = 1; tenth <= CHECKPOINTS; tenth++) {
      const isInTime = caughtAt !== ABSENT && caughtAt * CHECKPOINTS <= tenth * journey.days * journey.rounds;
      observed[TravelMetric.Count + tenth - 1] = isInTime ? 1 : 0;
    }
  }

  /** Writes a weighted sum of the two distances, in feet and then in miles. Feet that do not fit are never shown. */
  private writeDistance(observed: Int32Array, at: number, ofQuarry: number, ofPursuer: number, extra: number): void {
    const { travellers } = this;
    let units = ofQuarry * travellers[0].moves * travellers[0].stride;
    if (ofPursuer !== 0) units += ofPursuer * travellers[1].moves * travellers[1].stride;
    const feet = extra + units / this.unitsPerFoot;
    observed[at] = Math.min(Math.round(feet), MOST_OBSERVED);
    observed[at + 1] = Math.round((feet * MILE_SCALE) / FEET_PER_MILE);
  }

  private stamp(day: number, rounds: number): void {
    const { log } = this.fight;
    if (log === null) return;
    const saat = Math.floor(rounds / this.unitsPerFoot);
    const rest = rounds % this.unitsPerFoot;
    const parts = [
      ...(saat > 0 ? [`${saat} saat`] : []),
      ...(rest > 0 ? [`${rest} round${rest === 1 ? '' : 's'}`] : []),
    ];
    log.chapter = this.journey.days > 1 ? `Day ${day + 1}` : '';
    log.when = rounds === 0 ? 'Start' : `After ${parts.join(', ')}`;
  }
}
