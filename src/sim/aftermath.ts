import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Aim, Operation, type Power } from '../model/power.js';
import { Help } from '../model/program.js';
import { hasUsesOf, spendUse } from '../rules/actions.js';
import { isInPeril } from '../rules/health.js';
import { support } from '../rules/perform.js';
import { beginTurn, endRound, endTurn } from '../rules/turn.js';
import type { Mind } from '../tactics/mind.js';
import { isFirstAid, mayHelp } from '../tactics/support.js';
import { Convalescence, isInDanger, UNTENDED } from './convalescence.js';
import type { Tending } from './job.js';

/** Whoever is still worsening after this many rounds goes on alone, with the longer saves. */
const MOST_ROUNDS = 100;

/** What becomes of the first side once the fight is over. The beaten are left where they lie, untended. */
export class Aftermath {
  /** The longest that a survivor took to get back to Good condition, in minutes. */
  longestRecovery = 0;
  private readonly fight: Fight;
  private readonly mind: Mind;
  private readonly side: readonly Creature[];
  private readonly convalescence: Convalescence;
  /** What each creature can do for a patient by the hour, and once its spells are back the next day. */
  private readonly bedside: readonly Tending[];
  private readonly nextDay: readonly Tending[];

  constructor(fight: Fight, mind: Mind) {
    this.fight = fight;
    this.mind = mind;
    this.side = fight.creatures[0].allies;
    this.convalescence = new Convalescence(fight);
    this.bedside = this.side.map(({ sheet }) => ({
      heal: sheet.help !== Help.None && sheet.supports.some(isFirstAid) ? sheet.healSkill : null,
      cure: null,
      after: 0,
    }));
    this.nextDay = this.side.map(({ sheet }, index) => {
      const effects = sheet.supports.filter((power) => power.aim === Aim.Ally).flatMap((power) => power.effects);
      const cure = effects.find((effect) => effect.operation === Operation.Heal && effect.magical);
      return { heal: this.bedside[index].heal, cure: sheet.help === Help.Magic && cure ? cure.dice : null, after: 0 };
    });
  }

  /** Returns false if someone's fate is never settled. */
  play(): boolean {
    const { fight, side } = this;
    this.longestRecovery = 0;
    if (fight.log !== null) fight.log.when = 'Aftermath';
    for (let round = 0; round < MOST_ROUNDS && this.isUrgent(round); round++) {
      for (const creature of side) if (creature.health === Health.Good) this.help(creature);
      for (const creature of side) {
        if (creature.sheet.isMount) continue;
        beginTurn(fight, creature, Action.Free);
        endTurn(fight, creature);
      }
      endRound(fight, side);
    }
    let settled = true;
    for (const patient of side)
      if (!patient.sheet.isMount && isInDanger(patient) && !this.nurse(patient)) settled = false;
    return settled;
  }

  /** The first round is for anyone in danger, since a spell that is left cures them at once. */
  private isUrgent(round: number): boolean {
    for (const creature of this.side) {
      if (creature.sheet.isMount) continue;
      if (isInPeril(creature) || creature.effectCount > 0 || (round < this.side.length && isInDanger(creature)))
        return true;
    }
    return false;
  }

  /** A helper takes the first patient whom it can heal, or else the first whom it can tend. */
  private help(helper: Creature): void {
    for (let pass = 0; pass < 2; pass++) {
      for (const patient of this.side) {
        if (patient.sheet.isMount || !isInDanger(patient)) continue;
        const power = this.remedy(helper, patient, pass === 1);
        if (power === null) continue;
        spendUse(helper, power);
        support(this.fight, helper, power, patient);
        return;
      }
    }
  }

  private remedy(helper: Creature, patient: Creature, firstAid: boolean): Power | null {
    if (firstAid && this.betterHealersCanCope(helper)) return null;
    for (const power of helper.sheet.supports) {
      if (power.aim !== Aim.Ally || isFirstAid(power) !== firstAid || !hasUsesOf(helper, power)) continue;
      if (mayHelp(this.mind, helper, power, patient)) return power;
    }
    return null;
  }

  /** Only one Heal check can stand in for a Critical save, so it is left to the best hands. */
  private betterHealersCanCope(helper: Creature): boolean {
    let unattended = 0;
    for (const creature of this.side) {
      if (creature.sheet.isMount) continue;
      if (creature.health === Health.Dying) return false;
      if (creature.health === Health.Critical) unattended++;
      else if (creature.health === Health.Good && creature.sheet.healSkill > helper.sheet.healSkill) unattended--;
    }
    return unattended <= 0;
  }

  private nurse(patient: Creature): boolean {
    const { convalescence } = this;
    let care = UNTENDED;
    let spells = UNTENDED;
    for (let index = 0; index < this.side.length; index++) {
      if (this.side[index].health !== Health.Good) continue;
      const { heal } = this.bedside[index];
      if (heal !== null && (care.heal === null || heal > care.heal)) care = this.bedside[index];
      if (this.nextDay[index].cure !== null) spells = this.nextDay[index];
    }
    convalescence.begin();
    const settled =
      spells === UNTENDED ? convalescence.untilSafe(patient, care) : convalescence.untilSpells(patient, care, spells);
    if (settled && !patient.isDead) this.longestRecovery = Math.max(this.longestRecovery, convalescence.minutes);
    return settled;
  }
}
