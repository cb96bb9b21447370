import { Health } from '../../engine/program/condition.js';
import { Trigger } from '../../engine/program/power.js';
import { Help } from '../../engine/program/program.js';
import { markTime, markTimeForAll } from '../../engine/rules/effects/events.js';
import { isOnSlowTrack, passAnHour } from '../../engine/rules/effects/tracks.js';
import { restOffTemporaryHp } from '../../engine/rules/health/healing.js';
import { isOutOfAction } from '../../engine/rules/health/lasting-harm.js';
import { convertReserve } from '../../engine/rules/health/reserve.js';
import {
  nightHours,
  regenerate,
  restForADay,
  shakeOffSubdualForAnHour,
  spendSurgesAtRest,
} from '../../engine/rules/health/rest.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { isFirstAid } from '../../engine/tactics/options/attacks/support.js';
import { Convalescence } from '../convalescence.js';
import { canHelp } from '../cures.js';
import { describeTime, Time } from '../time.js';
import { Care, Healers } from './healers.js';
import type { Lingering } from './lingering.js';
import { Renewal, type Supplies } from './supplies.js';

/** An unlimited cure that heals nothing would otherwise never stop. */
const MOST_CURES = 1000;

class Camper {
  readonly creature: Creature;
  readonly supplies: Supplies;
  readonly convalescence: Convalescence;
  readonly tends: boolean;
  /** Its condition when its saves were last timed. */
  health = Health.Good;
  /** The round in which it next shakes off subdual damage. */
  subdualDue: number = Time.Never;
  /** Whether one of its own saves has already given it this night's natural healing. */
  hasHealed = false;

  constructor(fight: Fight, creature: Creature, supplies: Supplies) {
    this.creature = creature;
    this.supplies = supplies;
    this.convalescence = new Convalescence(fight);
    this.tends = creature.sheet.help !== Help.None && creature.sheet.supports.some(isFirstAid);
  }
}

/** Passes the time between fights: saves fall due, reserve converts, cures are cast, and rests restore what they do. */
export class Camp {
  /** Rounds since the trial began. */
  now = 0;
  private readonly fight: Fight;
  private readonly campers: readonly Camper[];
  private readonly healers: Healers;
  /** Null on a journey, which carries no effects. */
  private readonly lingering: Lingering | null;
  private nextMorning = 0;

  constructor(
    fight: Fight,
    party: readonly Creature[],
    supplies: readonly Supplies[],
    lingering: Lingering | null = null,
  ) {
    this.fight = fight;
    this.lingering = lingering;
    this.healers = new Healers(fight, party, supplies);
    this.campers = party.map((creature, index) => new Camper(fight, creature, supplies[index]));
  }

  begin(): void {
    this.now = 0;
    this.nextMorning = 0;
    for (const camper of this.campers) {
      camper.health = Health.Good;
      camper.subdualDue = Time.Never;
    }
  }

  /** Time at ease, with no sleep. */
  rest(rounds: number, fightsLeft: number): void {
    if (rounds === 0) return;
    const { rest, heal } = this.fight.rules;
    const most = Math.min(rounds, MOST_CURES);
    let casts = most - this.healers.treat(Care.Fallen, fightsLeft, most);
    this.wait(rounds);
    this.healers.treatDiseases(fightsLeft);
    const shortRests = rest.short.enabled ? (rounds / (rest.short.minutes * Time.Minute)) | 0 : 0;
    if (shortRests === 0 || !heal.surge.enabled) {
      this.healers.treat(Care.Wounded, fightsLeft, casts);
    } else {
      // The cures left from the fight go first, since the rest brings them back. A longer rest is several short ones.
      for (let nth = 0; nth < shortRests; nth++) {
        const used = this.healers.treat(Care.Wounded, fightsLeft, casts);
        casts -= used;
        for (const { creature, supplies } of this.campers) supplies.renew(creature, Renewal.Encounter);
        if (used === 0 && nth > 0) break;
      }
      this.endShortRest();
    }
    if (shortRests > 0) for (const { creature } of this.campers) restOffTemporaryHp(this.fight, creature);
    if (this.fight.hasEvents && (shortRests > 0 || !rest.short.enabled)) markTimeForAll(this.fight, Trigger.ShortRest);
    this.startClocks();
  }

  /** An extended rest. It ends no sooner than a day after the last one did. */
  sleep(): void {
    const { fight } = this;
    const rounds = Math.max(nightHours(fight) * Time.Hour, this.nextMorning - this.now);
    if (!fight.rules.rest.extended.enabled) {
      this.rest(rounds, 0);
      return;
    }
    const { natural } = fight.rules.heal;
    // The fallen come first, and then the sick, since a night mends wounds but may worsen a disease.
    this.healers.treat(Care.Fallen, 0, MOST_CURES);
    this.healers.treatDiseases(0);
    if (!natural.enabled || natural.full_in_hours === 0) this.healers.treat(Care.Everyone, 0, MOST_CURES);
    for (const camper of this.campers) camper.hasHealed = false;
    this.wait(rounds);
    this.nextMorning = this.now + Time.Day;
    for (const camper of this.campers) if (!camper.creature.isDead) this.wake(camper);
    this.healers.treat(Care.Fallen, 0, MOST_CURES);
    this.startClocks();
  }

  private endShortRest(): void {
    let isAnyUp = false;
    for (const { creature } of this.campers) isAnyUp ||= !creature.isMount && creature.isUp && !isOutOfAction(creature);
    for (const { creature } of this.campers) {
      if (creature.isDead) continue;
      this.fight.log?.note('rest.short', creature, 'ends a short rest');
      if (this.fight.rules.dying.death_saves.forgotten_after === 'short_rest') creature.deathFailures = 0;
      spendSurgesAtRest(this.fight, creature, isAnyUp);
    }
  }

  private wake({ creature, supplies, hasHealed }: Camper): void {
    if (!hasHealed) restForADay(this.fight, creature);
    creature.deathFailures = 0;
    restOffTemporaryHp(this.fight, creature);
    if (!creature.isUp) return;
    this.fight.log?.note('rest.extended', creature, 'ends an extended rest');
    creature.surges = creature.sheet.surges;
    creature.actionPoints = creature.sheet.actionPoints;
    supplies.renew(creature, Renewal.Slot);
    if (this.fight.hasEvents) markTime(this.fight, creature, Trigger.LongRest);
  }

  /** Plays everyone's saves in order of time, so that nobody helps before coming round. */
  private wait(rounds: number): void {
    const { fight, campers } = this;
    // A rest starts on a whole minute, so that ten minutes of it hold ten conversions of reserve.
    this.now += (Time.Minute - (this.now % Time.Minute)) % Time.Minute;
    const end = this.now + rounds;
    for (;;) {
      this.startClocks();
      let next = campers[0];
      for (const camper of campers) if (dueOf(camper) < dueOf(next)) next = camper;
      const due = dueOf(next);
      if (this.passTracksBefore(Math.min(due, end))) continue;
      this.advanceTo(Math.max(this.now, Math.min(due, end)));
      if (due > end) return;
      if (next.subdualDue === due) {
        shakeOffSubdualForAnHour(fight, next.creature);
        next.subdualDue += Time.Hour;
      } else if (saveDue(next) === due) {
        this.save(next);
      }
      this.healers.treat(Care.Fallen, 0, MOST_CURES);
    }
  }

  /** Goes on to the next full hour, if that comes by then and someone has a check to make. Returns whether it did. */
  private passTracksBefore(round: number): boolean {
    const hour = ((this.now / Time.Hour) | 0) + 1;
    let isAnyDue = false;
    for (const { creature } of this.campers) isAnyDue ||= isOnSlowTrack(this.fight, creature);
    if (!isAnyDue || hour * Time.Hour > round) return false;
    this.advanceTo(hour * Time.Hour);
    for (const { creature } of this.campers)
      if (isOnSlowTrack(this.fight, creature)) passAnHour(this.fight, creature, hour);
    return true;
  }

  /** Whoever has changed condition waits for its next save from now. */
  private startClocks(): void {
    for (const camper of this.campers) {
      const { creature } = camper;
      if (creature.health !== camper.health) camper.convalescence.begin(this.now);
      camper.health = creature.health;
      if (creature.subdual === 0 || creature.isDead) camper.subdualDue = Time.Never;
      else if (camper.subdualDue === Time.Never) camper.subdualDue = this.now + Time.Hour;
    }
  }

  private advanceTo(round: number): void {
    const { fight } = this;
    const minutes = ((round / Time.Minute) | 0) - ((this.now / Time.Minute) | 0);
    if (fight.log !== null) fight.log.when = `After ${describeTime(round)}`;
    for (const { creature } of this.campers) {
      regenerate(fight, creature, round - this.now);
      convertReserve(fight, creature, minutes);
    }
    this.now = round;
    this.lingering?.passTime(round);
  }

  private save(camper: Camper): void {
    const { creature, convalescence } = camper;
    const sleepsItOff = creature.health === Health.KnockedOut && creature.reserve === 0;
    camper.hasHealed ||= sleepsItOff;
    let tender: number | null = null;
    for (const { creature: other, tends } of this.campers) {
      if (tends && canHelp(other) && !isOutOfAction(other) && (tender === null || other.sheet.healSkill > tender))
        tender = other.sheet.healSkill;
    }
    // The day's bed rest comes with the Fair save, and not again with the morning.
    camper.hasHealed ||= creature.health === Health.Fair && this.fight.program.bedRest;
    convalescence.step(creature, tender);
  }
}

/** Reserve and subdual damage have clocks of their own here. */
function saveDue({ creature, convalescence }: Camper): number {
  const waitsForASave = creature.isUp
    ? creature.health === Health.Fair
    : creature.health !== Health.KnockedOut || creature.subdual === 0;
  return waitsForASave && !creature.isDead ? Math.min(Time.Never, convalescence.due(creature)) : Time.Never;
}

function dueOf(camper: Camper): number {
  return Math.min(camper.subdualDue, saveDue(camper));
}
