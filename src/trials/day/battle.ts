import { Health } from '../../engine/program/condition.js';
import { setCondition } from '../../engine/rules/effects/conditions.js';
import { endTimedEffects } from '../../engine/rules/effects/lasting.js';
import { constitutionBoost } from '../../engine/rules/health/ability-damage.js';
import { changeConstitution } from '../../engine/rules/health/constitution.js';
import { rejoin, setHealth } from '../../engine/rules/health/health.js';
import { isOutOfAction, noteLastingHarm, retireIfMaimed } from '../../engine/rules/health/lasting-harm.js';
import { setUp } from '../../engine/rules/turn/set-up.js';
import type { Creature } from '../../engine/state/creature.js';
import { Fight } from '../../engine/state/fight.js';
import { Aftermath } from '../encounter/aftermath.js';
import { EncounterTrial } from '../encounter/encounter.js';
import { METRICS } from '../metrics.js';
import { bearLostAbilities, carry, tellState } from './carry.js';
import { dealDice } from './dice.js';
import type { FightStep } from './itinerary.js';
import type { Lingering } from './lingering.js';
import type { Sickness } from './sickness.js';
import { Renewal, type Supplies } from './supplies.js';

/** One fight of a day, which the party comes to from camp and goes back to camp from. */
export class Battle {
  /** The encounter's own metrics, up to its cost. */
  readonly outcome = new Int32Array(METRICS.encounter.length);
  private readonly camp: Fight;
  readonly step: FightStep;
  private readonly supplies: readonly Supplies[];
  private readonly lingering: Lingering;
  private readonly fight: Fight;
  private readonly encounter: EncounterTrial;
  private readonly aftermath: Aftermath;

  constructor(camp: Fight, step: FightStep, supplies: readonly Supplies[], lingering: Lingering, firstDice: number) {
    this.camp = camp;
    this.step = step;
    this.supplies = supplies;
    this.lingering = lingering;
    this.fight = new Fight(step.program, camp.roller, camp.log);
    dealDice(this.fight, firstDice);
    setUp(this.fight);
    this.encounter = new EncounterTrial(this.fight);
    this.aftermath = new Aftermath(this.fight);
  }

  /** Returns the rounds that it took, with those of first aid. */
  play(trial: number, sickness: Sickness, isFirst: boolean, now: number): number {
    const { fight, camp, lingering } = this;
    fight.beginTrial(trial);
    // The rest before the fight is part of the same step, and so draws on the same dice.
    for (const { index, dice } of camp.creatures) fight.creatures[index].dice.counts.set(dice.counts);
    for (const member of camp.creatures) this.enter(member, sickness, isFirst, now);
    this.encounter.fightOut(this.outcome);
    lingering.takeOffSide(fight, this.step.burdens, now + fight.round);
    for (const { index } of camp.creatures) {
      const twin = fight.creatures[index];
      if (twin.health === Health.Fled) rejoin(fight, twin);
      // One who ran dropped its boosts, but not what they gave it.
      const unearned = twin.con - twin.sheet.con - constitutionBoost(fight, twin);
      if (unearned > 0 && !twin.isGone) changeConstitution(fight, twin, -unearned);
      noteLastingHarm(fight, twin);
      endTimedEffects(fight, twin);
    }
    const rounds = fight.round + this.aftermath.playUrgentRounds();
    // A slow poison may have brought on more.
    lingering.takeOffSide(fight, this.step.burdens, now + rounds);
    for (const member of camp.creatures) {
      if (this.staysBehind(member)) continue;
      retireIfMaimed(fight, fight.creatures[member.index]);
      const spare = spareActionPoints(member);
      carry(camp, member, fight.creatures[member.index]);
      member.dice.counts.set(fight.creatures[member.index].dice.counts);
      member.actionPoints += spare;
    }
    return rounds;
  }

  /** One who is disabled for days. The dead and the lost are on the field as they are. */
  private staysBehind(member: Creature): boolean {
    return isOutOfAction(member) && !member.isLost && this.fight.rules.rest.carry.enabled;
  }

  private enter(member: Creature, sickness: Sickness, isFirst: boolean, now: number): void {
    const { fight, step } = this;
    const twin = fight.creatures[member.index];
    if (this.staysBehind(member)) {
      fight.log?.note('rest.carry', twin, 'is disabled for days, and stays behind');
      setHealth(fight, twin, Health.Away, 'rest.carry');
      return;
    }
    const supplies = this.supplies[member.index];
    const carries = fight.rules.rest.carry.enabled;
    if (carries || member.isLost) {
      // With no short rests in the rules, "once in an encounter" means only that.
      supplies.renew(member, fight.rules.heal.surge.enabled ? Renewal.Recharge : Renewal.Encounter);
      carry(fight, twin, member);
      twin.actionPoints -= spareActionPoints(member);
      if (!isFirst) twin.poisonUntil = 0;
      tellState(fight, twin);
    }
    const fightsLeft = carries ? step.fightsLeft : 1;
    supplies.rationSlots(twin, fightsLeft);
    if (step.rations[member.index]) supplies.rationDailies(twin, fightsLeft);
    twin.infected = member.infected;
    bearLostAbilities(fight, twin);
    setCondition(fight, twin, sickness.symptomsOf(twin, step.burdens), true);
    sickness.sustainEffects(fight, twin, step.burdens);
    if (!carries) this.lingering.forget(member);
    this.lingering.bringTo(fight, twin, step.burdens, now);
  }
}

/** A hero may spend only one in a fight. */
function spareActionPoints({ sheet, actionPoints }: Creature): number {
  return sheet.hero ? Math.max(0, actionPoints - 1) : 0;
}
