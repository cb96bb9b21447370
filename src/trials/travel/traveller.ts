import { Purpose } from '../../engine/dice/keyed.js';
import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import { Health, Limit } from '../../engine/program/condition.js';
import { isLimited, limitedSpeed } from '../../engine/rules/effects/conditions.js';
import { answerEvents } from '../../engine/rules/effects/events.js';
import { isOnSlowTrack, passAnHour } from '../../engine/rules/effects/tracks.js';
import { convertReserve } from '../../engine/rules/health/reserve.js';
import {
  checkConstitution,
  feetPerSaat,
  hustleDamage,
  type PaceRule,
  roundsPerSaat,
  tire,
} from '../../engine/rules/movement/travel.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { Camp } from '../day/camp.js';
import { Supplies } from '../day/supplies.js';
import { Time } from '../time.js';
import { type Gait, Pace } from './journey.js';

/** One creature on the road. It keeps one rate of movement until the round `until`, and then decides again. */
export class Traveller {
  readonly creature: Creature;
  /** How far one move takes it, in feet times the rounds of a saat, which keeps every distance a whole number. */
  readonly stride: number;
  /** Its moves in each round now, and in all so far. */
  rate = 0;
  moves = 0;
  until = 0;
  damage = 0;
  hasSlowed = false;
  hasCollapsed = false;
  private readonly fight: Fight;
  private readonly rule: PaceRule;
  private readonly gait: Gait;
  private readonly camp: Camp;
  private readonly saat: number;
  /** With no Constitution score, nothing tires it. */
  private readonly tires: boolean;
  private pace = Pace.Walk;
  private isFatigued = false;
  private saatHustled = 0;
  private isRunning = false;
  /** The round in which its run or its breather ends. */
  private phaseEnd = 0;
  private checksMade = 0;

  constructor(fight: Fight, creature: Creature, gait: Gait, isOverland: boolean) {
    this.fight = fight;
    this.creature = creature;
    this.gait = gait;
    this.rule = fight.rules.travel.pace;
    this.saat = roundsPerSaat(this.rule);
    this.tires = creature.sheet.con > 0;
    const feet = limitedSpeed(fight, creature, creature.sheet.speed) * FEET_PER_SQUARE;
    this.stride = feetPerSaat(this.rule, feet, isOverland);
    this.camp = new Camp(fight, [creature], [new Supplies(creature.sheet, 0)]);
  }

  begin(): void {
    this.moves = 0;
    this.damage = 0;
    this.hasSlowed = false;
    this.hasCollapsed = false;
    this.camp.begin();
  }

  beginDay(isFirst: boolean): void {
    if (!isFirst) {
      this.camp.now += this.gait.rounds;
      this.camp.sleep();
    }
    // The conditions that forbid a charge forbid running too.
    this.isFatigued = isLimited(this.creature, Limit.NoCharge);
    this.saatHustled = 0;
    this.isRunning = false;
    this.phaseEnd = 0;
    this.rate = 0;
    this.until = 0;
  }

  /** At the round `until`. */
  decide(now: number): void {
    const { gait, saat } = this;
    const startsASaat = now % saat === 0;
    if (startsASaat && now > 0) this.endSaat(now / saat);
    if (startsASaat && now > 0 && isOnSlowTrack(this.fight, this.creature))
      passAnHour(this.fight, this.creature, now === gait.rounds ? 24 : 1);
    this.hasCollapsed ||= this.creature.health !== Health.Good;
    if (now === gait.rounds || this.creature.health !== Health.Good) {
      this.rate = 0;
      this.until = Time.Never;
      return;
    }
    if (startsASaat) this.choosePace(now);
    this.until = Math.min(gait.rounds, now - (now % saat) + saat);
    if (this.pace !== Pace.Run) {
      this.rate = this.pace === Pace.Hustle ? this.rule.hustle_speeds : 1;
      return;
    }
    if (now >= this.phaseEnd) this.nextPhase(now);
    this.rate = this.isRunning ? gait.runSpeeds : 1;
    this.until = Math.min(this.until, this.phaseEnd);
  }

  /** The fatigued cannot run, and nobody starts a saat of hustling that is sure to drop it. */
  private choosePace(now: number): void {
    const { creature, gait } = this;
    const cost = this.tires && now + this.saat <= gait.rounds ? hustleDamage(this.rule, this.saatHustled + 1) : 0;
    const isSpent = cost > 0 && cost >= creature.hp - creature.subdual;
    const pace = isSpent ? Pace.Walk : this.isFatigued && gait.pace === Pace.Run ? Pace.Hustle : gait.pace;
    if (pace !== Pace.Run && (now === 0 || pace !== this.pace))
      this.fight.log?.note('travel.pace', creature, pace === Pace.Walk ? 'walks' : 'hustles');
    this.hasSlowed ||= pace !== gait.pace;
    this.pace = pace;
  }

  private nextPhase(now: number): void {
    const { fight, creature, gait, rule } = this;
    if (!this.isRunning) {
      const steady = gait.hasEndurance && !gait.pushes ? rule.endurance_rounds : 0;
      this.isRunning = true;
      this.checksMade = 0;
      this.phaseEnd = this.tires ? now + creature.con + steady : Time.Never;
      fight.log?.note('travel.pace', creature, `runs at ${gait.runSpeeds} times its speed`);
      return;
    }
    const dc = rule.run_dc + this.checksMade++ * rule.run_dc_step;
    if (gait.pushes && checkConstitution(fight, creature, gait.hasEndurance, dc, 'run on')) {
      this.phaseEnd = now + 1;
      return;
    }
    this.isRunning = false;
    this.phaseEnd = now + rule.breather_rounds;
    fight.log?.note('travel.pace', creature, 'walks, to get its breath back');
  }

  private endSaat(nth: number): void {
    const { fight, creature, gait, rule } = this;
    if (!this.tires) return;
    if (this.pace === Pace.Walk) convertReserve(fight, creature, (this.saat / Time.Minute) | 0);
    else this.suffer(hustleDamage(rule, ++this.saatHustled), 'hustling');
    if (nth <= rule.saat_per_day || creature.health !== Health.Good) return;
    const dc = rule.march_dc + (nth - rule.saat_per_day - 1) * rule.march_dc_step;
    if (gait.isRidden || !checkConstitution(fight, creature, gait.hasEndurance, dc, 'march on'))
      this.suffer(fight.roll(creature, Purpose.Hazard, rule.march_damage), 'a forced march');
  }

  private suffer(amount: number, cause: string): void {
    const taken = tire(this.fight, this.creature, amount, this.gait.isRidden, cause);
    answerEvents(this.fight);
    this.damage += taken;
    this.isFatigued ||= taken > 0;
  }
}
