import { Health } from '../../engine/program/condition.js';
import { Action, Pool, type Power } from '../../engine/program/power.js';
import { Help, isPrincipal } from '../../engine/program/program.js';
import { applyEffects } from '../../engine/rules/effects/effects.js';
import { needsFirstAid } from '../../engine/rules/health/first-aid.js';
import { isInPeril } from '../../engine/rules/health/health.js';
import { convertReserve } from '../../engine/rules/health/reserve.js';
import { hasUsesOf, spendUse } from '../../engine/rules/turn/actions.js';
import { beginTurn, endRound, endTurn } from '../../engine/rules/turn/turn.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { isFirstAid } from '../../engine/tactics/options/attacks/support.js';
import { Convalescence, isInDanger, reserveWouldRevive } from '../convalescence.js';
import { canHelp, healsAnAlly, wouldCure, wouldRestoreGood } from '../cures.js';
import { describeTime, inMinutes, Time } from '../time.js';

const SHORT_REST = 5 * Time.Minute;

/** One of the first side's riders and walkers, as both helper and patient. */
class Member {
  readonly creature: Creature;
  readonly convalescence: Convalescence;
  /** The healing powers that its tactics let it use on the fallen. */
  readonly cures: readonly Power[];
  readonly firstAid: Power | null;
  /** How often some of its cures come back. */
  readonly restRounds: number;
  hasActed = false;

  constructor(fight: Fight, creature: Creature) {
    const { help, supports } = creature.sheet;
    this.creature = creature;
    this.convalescence = new Convalescence(fight);
    this.cures = help === Help.Magic ? supports.filter(healsAnAlly) : [];
    this.firstAid = help === Help.None ? null : (supports.find(isFirstAid) ?? null);
    const isSoonBack = this.cures.some((power) => !power.daily && wouldRestoreGood(fight, power));
    // Short rests belong to the rule of surges. Without it, every cure waits for the next day.
    this.restRounds = fight.rules.heal.surge.enabled && isSoonBack ? SHORT_REST : Time.Day;
  }
}

/**
 * What becomes of the first side once the fight is over. Its enemies neither finish off nor tend the fallen, so the
 * beaten have only the help of those among them who come round.
 */
export class Aftermath {
  /** The longest that a survivor took to get back to Good condition, in minutes. */
  longestRecovery = 0;
  private readonly fight: Fight;
  private readonly party: readonly Member[];
  /** Only one Heal check can stand in for a save, so the best hands go first. */
  private readonly bySkill: readonly Member[];
  /** Rounds since the fight ended. */
  private now = 0;

  constructor(fight: Fight) {
    this.fight = fight;
    this.party = fight.creatures[0].allies
      .filter(({ sheet }) => isPrincipal(sheet))
      .map((one) => new Member(fight, one));
    this.bySkill = this.party.toSorted((one, other) => other.creature.sheet.healSkill - one.creature.sheet.healSkill);
  }

  /** Returns false if someone's fate is never settled. */
  play(): boolean {
    const isSettled = this.playUntilSafe();
    if (this.fight.program.house.tracks.length === 0) return isSettled;
    let hasRun = false;
    for (const { creature, convalescence } of this.party) hasRun = convalescence.runTracks(creature) || hasRun;
    const { longestRecovery } = this;
    const isStillSettled = !hasRun || this.playUntilSafe();
    this.longestRecovery = longestRecovery;
    return isSettled && isStillSettled;
  }

  private playUntilSafe(): boolean {
    this.playUrgentRounds();
    if (this.fight.rules.dying.unaided.enabled && !this.isAnyTending()) this.leaveUnaided();
    return !this.isAnyInDanger() || this.nurse();
  }

  private isAnyTending(): boolean {
    for (const { creature } of this.party) if (canHelp(creature) && creature.sheet.help !== Help.None) return true;
    return false;
  }

  private leaveUnaided(): void {
    for (const { creature, convalescence } of this.party) {
      convalescence.begin(this.now);
      convalescence.leaveUnaided(creature);
    }
  }

  /** Only the rounds in which someone is worsening or under an effect. Returns how many there were. */
  playUrgentRounds(): number {
    this.longestRecovery = 0;
    this.now = 0;
    if (this.fight.log !== null) this.fight.log.when = 'Aftermath';
    while (this.now < Time.Urgent && this.isUrgent()) this.playRound();
    return this.now;
  }

  private isUrgent(): boolean {
    for (const { creature } of this.party) if (isInPeril(creature) || creature.effectCount > 0) return true;
    return false;
  }

  private isAnyInDanger(): boolean {
    for (const { creature } of this.party) if (isInDanger(creature)) return true;
    return false;
  }

  private playRound(): void {
    // This runs too seldom to be optimised, and until then `for of` allocates.
    const { fight, party, bySkill } = this;
    for (let index = 0; index < party.length; index++) party[index].hasActed = this.cure(party[index]);
    for (let index = 0; index < bySkill.length; index++) if (!bySkill[index].hasActed) this.tend(bySkill[index]);
    const minuteEnds = ++this.now % Time.Minute === 0;
    for (let index = 0; index < party.length; index++) {
      const { creature } = party[index];
      beginTurn(fight, creature, Action.Free);
      endTurn(fight, creature);
      if (minuteEnds && reserveWouldRevive(fight, creature)) convertReserve(fight, creature, 1);
    }
    endRound(fight, fight.creatures[0].allies);
  }

  /** Plays everyone's hourly and daily saves in order of time, so that nobody helps before coming round. */
  private nurse(): boolean {
    const { fight, party } = this;
    for (const { convalescence } of party) convalescence.begin(this.now);
    for (;;) {
      for (const helper of party) for (let casts = party.length; casts > 0 && this.cure(helper); ) casts--;
      if (!this.isAnyInDanger()) return true;
      let next = party[0];
      for (const member of party) if (dueOf(member) < dueOf(next)) next = member;
      if (next.convalescence.isEndless) return false;
      const rested = this.nextRest();
      this.now = Math.min(rested, dueOf(next));
      if (this.now === rested) {
        if (fight.log !== null) fight.log.when = `After ${describeTime(rested)}`;
        for (const helper of party) if (canHelp(helper.creature)) regainCures(helper, rested);
        continue;
      }
      const wasInDanger = isInDanger(next.creature);
      next.convalescence.step(next.creature, this.bestHealBonus());
      if (wasInDanger) this.noteIfRecovered(next.creature);
    }
  }

  /** The round in which someone next has cures again. */
  private nextRest(): number {
    let soonest: number = Time.Never;
    for (const { creature, cures, restRounds } of this.party) {
      if (cures.length === 0 || !canHelp(creature)) continue;
      soonest = Math.min(soonest, this.now - (this.now % restRounds) + restRounds);
    }
    return soonest;
  }

  private bestHealBonus(): number | null {
    for (const { creature, firstAid } of this.bySkill) {
      if (firstAid !== null && canHelp(creature)) return creature.sheet.healSkill;
    }
    return null;
  }

  /** Returns whether it cured anyone. In haste, a disabled healer cures itself: the one safe standard action. */
  private cure({ creature: helper, cures }: Member): boolean {
    if (cures.length === 0 || !helper.isUp || helper.health === Health.Fair) return false;
    const neediest = this.neediest();
    if (neediest === null || !(canHelp(helper) || isInPeril(neediest))) return false;
    const patient = canHelp(helper) ? neediest : helper;
    for (const power of cures) {
      if (!hasUsesOf(helper, power) || !wouldCure(this.fight, helper, power, patient)) continue;
      this.use(helper, power, patient);
      if (patient !== helper) this.noteIfRecovered(patient);
      return true;
    }
    return false;
  }

  /** The worst off of those in danger, and among equals the first in the file. */
  private neediest(): Creature | null {
    let worst: Creature | null = null;
    for (let index = 0; index < this.party.length; index++) {
      const { creature } = this.party[index];
      if (isInDanger(creature) && (worst === null || creature.health > worst.health)) worst = creature;
    }
    return worst;
  }

  private tend({ creature: helper, firstAid }: Member): void {
    if (firstAid === null || !canHelp(helper)) return;
    for (let index = 0; index < this.party.length; index++) {
      const patient = this.party[index].creature;
      if (!needsFirstAid(this.fight, patient)) continue;
      this.use(helper, firstAid, patient);
      return;
    }
  }

  /** However the fight ended, anyone can now walk to anyone. */
  private use(helper: Creature, power: Power, patient: Creature): void {
    spendUse(helper, power);
    this.fight.log?.note('turn.actions', helper, `uses ${power.name} on ${patient.sheet.name}`);
    applyEffects(this.fight, helper, patient, power.effects);
  }

  private noteIfRecovered(patient: Creature): void {
    if (!patient.isDead && !isInDanger(patient)) this.longestRecovery = inMinutes(this.now);
  }
}

function dueOf({ creature, convalescence }: Member): number {
  return convalescence.due(creature);
}

function regainCures({ creature, cures, restRounds }: Member, round: number): void {
  if (round % restRounds !== 0) return;
  for (const { pool, daily } of cures) {
    if (pool !== Pool.Unlimited && (!daily || round % Time.Day === 0)) creature.uses[pool] = creature.sheet.pools[pool];
  }
}
