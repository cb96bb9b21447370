import { Purpose } from '../dice/keyed.js';
import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { countDown, rollDeathSave } from '../rules/dying.js';
import { giveFirstAid, needsFirstAid } from '../rules/first-aid.js';
import { heal } from '../rules/healing.js';
import { isInPeril } from '../rules/health.js';
import {
  followsInjuryRules,
  isOnInjuryTrack,
  saveToWake,
  saveWhileCritical,
  saveWhileFair,
  saveWhileSerious,
} from '../rules/injury.js';
import { convertReserve } from '../rules/reserve.js';
import { restForADay, shakeOffSubdualForAnHour } from '../rules/rest.js';
import type { Tending } from './job.js';
import { MINUTES_PER_DAY, MINUTES_PER_HOUR } from './metrics.js';

enum Rounds {
  PerMinute = 10,
  PerHour = 600,
  PerDay = 14_400,
  /** House rules can make a state endless; a trial is called unresolved after a year, or this many saves. */
  Limit = 365 * 14_400,
  MostSaves = 10_000,
}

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
    return ((Math.min(this.clock, Rounds.Limit) + Rounds.PerMinute / 2) / Rounds.PerMinute) | 0;
  }

  begin(): void {
    this.clock = 0;
    this.saves = 0;
  }

  /** Goes on until the creature is dead or in no danger. Returns false if that never comes. */
  untilSafe(patient: Creature, tending: Tending): boolean {
    while (isInDanger(patient)) {
      if (this.clock >= Rounds.Limit || this.saves >= Rounds.MostSaves) return false;
      this.nextSave(patient, tending);
    }
    return true;
  }

  /** The same, where a healer has spells again after a day. */
  untilSpells(patient: Creature, meanwhile: Tending, spells: Tending): boolean {
    while (isInDanger(patient) && this.clock < Rounds.PerDay && this.saves < Rounds.MostSaves) {
      if (patient.health === Health.Fair) this.pass(Rounds.PerDay - this.clock);
      else this.nextSave(patient, meanwhile);
    }
    return this.untilSafe(patient, spells);
  }

  /** Waits for the creature's next save, gives it any help that has arrived, and makes the save. */
  private nextSave(patient: Creature, tending: Tending): void {
    const { fight } = this;
    const helped = this.saves++ >= tending.after;
    if (helped && tending.cure !== null && fight.rules.heal.magic.enabled) {
      heal(fight, patient, Math.max(1, fight.roll(patient, Purpose.Healing, tending.cure)), true, 'heal.magic');
      if (!isInDanger(patient)) return;
    }
    const stage = patient.health;
    this.pass(stage === Health.Fair ? Rounds.PerDay : stage === Health.Serious ? Rounds.PerHour : 1);
    const healsFirst = fight.rules.heal.natural.bed_rest_before_save;
    if (stage === Health.Fair) {
      convertReserve(fight, patient, MINUTES_PER_DAY);
      if (healsFirst) restForADay(fight, patient);
    }
    if (helped && tending.heal !== null && isTendable(fight, patient)) {
      giveFirstAid(fight, patient, fight.die(patient, Purpose.Check, 20), tending.heal);
    }
    makeSave(fight, patient);
    if (stage === Health.Fair && !healsFirst && patient.health === Health.Fair) restForADay(fight, patient);
  }

  /** Goes on, by natural means, until it has all its hit points and Constitution. Returns false if that never comes. */
  untilWhole(patient: Creature): boolean {
    const { fight } = this;
    const { natural } = fight.rules.heal;
    while (patient.hp < patient.sheet.hp || patient.con < patient.sheet.con || patient.health !== Health.Good) {
      if (this.clock >= Rounds.Limit || patient.isDead) return false;
      if (patient.health === Health.KnockedOut && this.waitToWake(patient)) continue;
      const minutes = convertReserve(fight, patient, MINUTES_PER_DAY);
      if (minutes > 0) {
        this.pass(minutes * Rounds.PerMinute);
      } else {
        this.pass(natural.full_in_hours > 0 ? natural.full_in_hours * Rounds.PerHour : Rounds.PerDay);
        restForADay(fight, patient);
      }
    }
    return true;
  }

  /** Returns false where only rest will bring it round. */
  private waitToWake(patient: Creature): boolean {
    const { fight } = this;
    const rule = fight.rules.injury.nonlethal;
    if (!followsInjuryRules(fight, patient)) {
      if (patient.subdual === 0) return false;
      this.pass(Rounds.PerHour);
      shakeOffSubdualForAnHour(fight, patient);
    } else if (patient.reserve > 0) {
      this.pass(rule.minutes_between_saves * Rounds.PerMinute);
      saveToWake(fight, patient);
    } else {
      this.pass(rule.hours_without_reserve * Rounds.PerHour);
      restForADay(fight, patient);
    }
    return true;
  }

  private pass(rounds: number): void {
    this.clock += rounds;
    if (this.fight.log !== null) this.fight.log.when = `After ${describeTime(this.clock)}`;
  }
}

export function isInDanger(creature: Creature): boolean {
  return isInPeril(creature) || isOnInjuryTrack(creature);
}

/** Out of combat, the Serious and the Fair can be tended too. */
function isTendable(fight: Fight, patient: Creature): boolean {
  return needsFirstAid(fight, patient) || (isOnInjuryTrack(patient) && fight.rules.injury.tending.enabled);
}

function makeSave(fight: Fight, patient: Creature): void {
  if (patient.health === Health.Critical) saveWhileCritical(fight, patient);
  else if (patient.health === Health.Serious) saveWhileSerious(fight, patient);
  else if (patient.health === Health.Fair) saveWhileFair(fight, patient);
  else if (patient.health !== Health.Dying) return;
  else if (fight.rules.dying.countdown.enabled) countDown(fight, patient);
  else rollDeathSave(fight, patient);
}

function describeTime(rounds: number): string {
  const minutes = Math.floor(rounds / Rounds.PerMinute);
  const parts: [number, string][] = [
    [Math.floor(minutes / MINUTES_PER_DAY), 'day'],
    [Math.floor(minutes / MINUTES_PER_HOUR) % 24, 'hour'],
    [Math.floor(minutes % MINUTES_PER_HOUR), 'minute'],
    [rounds % Rounds.PerMinute, 'round'],
  ];
  return parts
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count} ${unit}${count === 1 ? '' : 's'}`)
    .join(', ');
}
