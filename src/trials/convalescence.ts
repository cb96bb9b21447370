import { Purpose } from '../engine/dice/keyed.js';
import { Health } from '../engine/program/condition.js';
import { Action } from '../engine/program/power.js';
import { rollCheck } from '../engine/rules/d20.js';
import { answerEvents } from '../engine/rules/effects/events.js';
import { endTimedEffects } from '../engine/rules/effects/lasting.js';
import { isOnSlowTrack, passAnHour } from '../engine/rules/effects/tracks.js';
import { countDown, lingerUnaided, rollDeathSave } from '../engine/rules/health/dying.js';
import { giveFirstAid, needsFirstAid } from '../engine/rules/health/first-aid.js';
import { heal } from '../engine/rules/health/healing.js';
import { isInPeril, rejoin } from '../engine/rules/health/health.js';
import {
  followsInjuryRules,
  isOnInjuryTrack,
  saveToWake,
  saveWhileCritical,
  saveWhileFair,
  saveWhileSerious,
} from '../engine/rules/health/injury.js';
import { convertReserve } from '../engine/rules/health/reserve.js';
import { restForADay, shakeOffSubdualForAnHour } from '../engine/rules/health/rest.js';
import { beginTurn, endTurn } from '../engine/rules/turn/turn.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';
import type { Tending } from './job.js';
import { MINUTES_PER_DAY } from './metrics.js';
import { describeTime, inMinutes, Time } from './time.js';

/** A trial is called unresolved after this many, as it is after `Time.Limit`. */
const MOST_SAVES = 10_000;

export const UNTENDED: Tending = { heal: null, cure: null, after: 0 };

/** Follows one hurt creature through its saves by the round, the hour and the day. */
export class Convalescence {
  private readonly fight: Fight;
  private clock = 0;
  private saves = 0;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  get minutes(): number {
    return inMinutes(this.clock);
  }

  get isEndless(): boolean {
    return this.clock >= Time.Limit || this.saves >= MOST_SAVES;
  }

  begin(round = 0): void {
    this.clock = round;
    this.saves = 0;
  }

  /** Goes on until the creature is dead or in no danger. Returns false if that never comes. */
  untilSafe(patient: Creature, tending: Tending): boolean {
    const { fight } = this;
    if (fight.hasEvents) this.answerHouseRules(patient);
    while (isInDanger(patient)) {
      if (this.isEndless) return false;
      const helped = this.saves >= tending.after;
      if (helped && tending.cure !== null && fight.rules.heal.magic.enabled) {
        heal(fight, patient, Math.max(1, fight.roll(patient, Purpose.Healing, tending.cure)), true, 'heal.magic');
        if (!isInDanger(patient)) break;
      }
      this.step(patient, helped ? tending.heal : null);
    }
    if (tending.heal === null && tending.cure === null) this.leaveUnaided(patient);
    return !(fight.hasEvents && this.runTracks(patient) && isInDanger(patient)) || this.untilSafe(patient, tending);
  }

  /** Plays the hourly and daily checks of its tracks, for up to a year. Returns whether there were any. */
  runTracks(patient: Creature): boolean {
    const { fight } = this;
    let hour = 0;
    while (isOnSlowTrack(fight, patient) && !isInPeril(patient) && hour * Time.Hour < Time.Limit) {
      hour++;
      if (fight.log !== null) fight.log.when = `After ${describeTime(this.clock + hour * Time.Hour)}`;
      passAnHour(fight, patient, hour);
    }
    return hour > 0;
  }

  /** Whatever the harm has set off takes effect, and what it leaves behind runs its course, as after a fight. */
  private answerHouseRules(patient: Creature): void {
    const { fight } = this;
    answerEvents(fight);
    endTimedEffects(fight, patient);
    for (let round = 0; round < Time.Urgent && patient.effectCount > 0 && !isInPeril(patient); round++) {
      this.pass(1);
      this.playTurn(patient);
    }
    rejoin(fight, patient);
  }

  private playTurn(patient: Creature): void {
    const { fight } = this;
    beginTurn(fight, patient, Action.Free);
    endTurn(fight, patient);
    if (patient.health === Health.Dying && fight.rules.dying.countdown.enabled) countDown(fight, patient);
  }

  /** Follows a stable creature that nobody tends, until it dies or begins to mend. */
  leaveUnaided(patient: Creature): void {
    const { unaided, countdown } = this.fight.rules.dying;
    if (!unaided.enabled || !countdown.enabled || patient.health !== Health.Stable) return;
    for (let isOver = false; !isOver; isOver = lingerUnaided(this.fight, patient))
      this.pass(patient.isUp ? Time.Day : Time.Hour);
  }

  /** Goes on, by natural means, until it has all its hit points and Constitution. Returns false if that never comes. */
  untilWhole(patient: Creature): boolean {
    const { fight } = this;
    const { natural } = fight.rules.heal;
    while (patient.hp < patient.sheet.hp || patient.con < patient.sheet.con || patient.health !== Health.Good) {
      if (this.isEndless || patient.isDead) return false;
      if (patient.health === Health.KnockedOut && this.wait(patient) !== Time.Never) {
        this.step(patient, null);
        continue;
      }
      const minutes = convertReserve(fight, patient, MINUTES_PER_DAY);
      if (minutes > 0) {
        this.pass(minutes * Time.Minute);
      } else {
        this.pass(natural.full_in_hours > 0 ? natural.full_in_hours * Time.Hour : Time.Day);
        restForADay(fight, patient);
      }
    }
    return true;
  }

  /** The round of the creature's next step, or at least `Never` if waiting will not change its condition. */
  due(patient: Creature): number {
    return this.clock + this.wait(patient);
  }

  /** Waits for the creature's next save or chance to come round, and plays it. `healBonus` is its tender's. */
  step(patient: Creature, healBonus: number | null): void {
    const { fight } = this;
    const wait = this.wait(patient);
    this.saves++;
    this.pass(wait);
    if (patient.health === Health.KnockedOut) tryToWake(fight, patient);
    else if (reserveWouldRevive(fight, patient)) convertReserve(fight, patient, 1);
    else if (patient.health === Health.Fair) spendFairDay(fight, patient, healBonus);
    else if (wait === 1 && fight.hasEvents) {
      tend(fight, patient, healBonus);
      this.playTurn(patient);
    } else makeSave(fight, patient, healBonus);
    answerEvents(fight);
  }

  private wait(patient: Creature): number {
    const { fight } = this;
    if (isInPeril(patient)) return 1;
    if (patient.health === Health.Serious) return Time.Hour;
    if (reserveWouldRevive(fight, patient)) return Time.Minute;
    if (patient.health === Health.Fair) return Time.Day;
    if (patient.health !== Health.KnockedOut) return Time.Never;
    if (patient.subdual > 0) return Time.Hour;
    const rule = fight.rules.injury.nonlethal;
    if (!rule.enabled || !followsInjuryRules(fight, patient)) return Time.Never;
    return patient.reserve > 0 ? rule.minutes_between_saves * Time.Minute : rule.hours_without_reserve * Time.Hour;
  }

  private pass(rounds: number): void {
    this.clock += rounds;
    if (this.fight.log !== null) this.fight.log.when = `After ${describeTime(this.clock)}`;
  }
}

/** Whether a minute at ease would put it back in Good condition. */
export function reserveWouldRevive(fight: Fight, patient: Creature): boolean {
  if (patient.health === Health.Good || !patient.isUp || patient.reserve === 0 || patient.hp >= patient.maxHp)
    return false;
  const { fair } = fight.rules.injury;
  return patient.health !== Health.Fair || fair.hit_points_end_disability;
}

function tryToWake(fight: Fight, patient: Creature): void {
  if (patient.subdual > 0) shakeOffSubdualForAnHour(fight, patient);
  else if (patient.reserve > 0) saveToWake(fight, patient);
  else restForADay(fight, patient);
}

function spendFairDay(fight: Fight, patient: Creature, healBonus: number | null): void {
  const healsFirst = fight.rules.heal.natural.bed_rest_before_save;
  convertReserve(fight, patient, MINUTES_PER_DAY);
  if (healsFirst) restForADay(fight, patient);
  makeSave(fight, patient, healBonus);
  if (!healsFirst && patient.health === Health.Fair) restForADay(fight, patient);
}

export function isInDanger(creature: Creature): boolean {
  return isInPeril(creature) || isOnInjuryTrack(creature);
}

/** Out of combat, the Serious and the Fair can be tended too. */
function isTendable(fight: Fight, patient: Creature): boolean {
  return needsFirstAid(fight, patient) || (isOnInjuryTrack(patient) && fight.rules.injury.tending.enabled);
}

function tend(fight: Fight, patient: Creature, healBonus: number | null): void {
  if (healBonus !== null && isTendable(fight, patient))
    giveFirstAid(fight, patient, rollCheck(fight, patient), healBonus);
}

function makeSave(fight: Fight, patient: Creature, healBonus: number | null): void {
  tend(fight, patient, healBonus);
  if (patient.health === Health.Critical) saveWhileCritical(fight, patient);
  else if (patient.health === Health.Serious) saveWhileSerious(fight, patient);
  else if (patient.health === Health.Fair) saveWhileFair(fight, patient);
  else if (patient.health !== Health.Dying) return;
  else if (fight.rules.dying.countdown.enabled) countDown(fight, patient);
  else rollDeathSave(fight, patient);
}
