import { Purpose, type Roller } from '../../engine/dice/keyed.js';
import { Condition, Health, History } from '../../engine/program/condition.js';
import type { Program } from '../../engine/program/program.js';
import { Wear, wearOf } from '../../engine/rules/attack/sunder.js';
import { setCondition } from '../../engine/rules/effects/conditions.js';
import { answerEvents } from '../../engine/rules/effects/events.js';
import { dropAllEffects, endTimedEffects, startEffect } from '../../engine/rules/effects/lasting.js';
import { isOutOfAction, noteLastingHarm, retireIfMaimed } from '../../engine/rules/health/lasting-harm.js';
import { reachMilestone } from '../../engine/rules/health/rest.js';
import { fall } from '../../engine/rules/movement/fall.js';
import { suffer } from '../../engine/rules/terrain/hazards.js';
import { setUp } from '../../engine/rules/turn/set-up.js';
import type { Creature } from '../../engine/state/creature.js';
import { Fight, heroesOf } from '../../engine/state/fight.js';
import type { Log } from '../../engine/state/log.js';
import { Cost } from '../cost.js';
import { Aftermath } from '../encounter/aftermath.js';
import { MOST_OBSERVED, type Trial } from '../job.js';
import { DayMetric, EncounterMetric, StepMetric, stepStart } from '../metrics.js';
import { Battle } from './battle.js';
import { Camp } from './camp.js';
import { bearLostAbilities } from './carry.js';
import { dealDice, diceNamesByStep } from './dice.js';
import type { Itinerary, PerilStep, RestStep } from './itinerary.js';
import { Lingering } from './lingering.js';
import { Resources } from './resources.js';
import { Sickness } from './sickness.js';
import { Supplies } from './supplies.js';

/** A step that is ready to play. It has one of the last three, or else is a night. */
interface ReadyStep {
  readonly name: string;
  readonly firstDice: number;
  readonly battle: Battle | null;
  readonly peril: PerilStep | null;
  readonly rest: RestStep | null;
}

/** A party goes through its steps until one stops it, and is then followed to the end of the aftermath. */
export class DayTrial implements Trial {
  private readonly itinerary: Itinerary;
  /** The party alone, as it is between fights. */
  readonly fight: Fight;
  /** Its riders and walkers. */
  private readonly party: readonly Creature[];
  private readonly steps: readonly ReadyStep[];
  private readonly aftermathDice: number;
  /** The party starts no fight with fewer hit points. */
  private readonly leastHp: number;
  private readonly camp: Camp;
  private readonly sickness: Sickness;
  private readonly lingering: Lingering;
  private readonly resources: Resources;
  private readonly cost: Cost;
  /** Those of the party whose fate is told. */
  private readonly heroes: readonly Creature[];
  private readonly aftermath: Aftermath;
  /** By creature: 1 if it was in good condition when the step began. */
  private readonly wasWell: Uint8Array;
  private history = 0;
  private fightsSinceSleep = 0;

  constructor(program: Program, itinerary: Itinerary, roller: Roller, log: Log | null) {
    this.itinerary = itinerary;
    const fight = new Fight(program, roller, log);
    setUp(fight);
    // Standing modifiers are put on for each peril. Left on, they would keep every aftermath going.
    for (const creature of fight.creatures) dropAllEffects(fight, creature);
    fight.keepAsStart();
    const supplies = program.sheets.map((sheet, index) => new Supplies(sheet, itinerary.members[index].slotLevels));
    this.fight = fight;
    this.party = fight.creatures.filter(({ isMount }) => !isMount);
    this.lingering = new Lingering(fight, itinerary.burdens);
    const names = diceNamesByStep(program, itinerary);
    const firstDice = names.map((_, index) => names.slice(0, index).flat().length);
    this.steps = itinerary.steps.map((step, index) => ({
      name: step.name,
      firstDice: firstDice[index],
      battle: step.type === 'fight' ? new Battle(fight, step, supplies, this.lingering, firstDice[index]) : null,
      peril: step.type === 'peril' ? step : null,
      rest: step.type === 'rest' ? step : null,
    }));
    this.aftermathDice = firstDice[this.steps.length];
    this.camp = new Camp(fight, fight.creatures, supplies, this.lingering);
    this.sickness = new Sickness(fight, this.party, itinerary);
    this.resources = new Resources(fight, this.party, supplies);
    this.heroes = heroesOf(fight);
    this.cost = new Cost(fight, this.heroes);
    this.leastHp = this.resources.hitPointsIn(itinerary.leastHpShare);
    this.aftermath = new Aftermath(fight);
    this.wasWell = new Uint8Array(fight.creatures.length);
  }

  play(trial: number, observed: Int32Array): void {
    const { steps } = this;
    this.begin(trial);
    observed.fill(0);
    let isGoing = true;
    for (let index = 0; index < steps.length; index++) {
      this.beginStep(steps[index].firstDice, steps[index].name);
      isGoing &&= this.playStep(trial, steps[index], observed) && this.countFallen(false) < this.party.length;
      if (isGoing) observed[DayMetric.steps_passed]++;
      this.observeStep(observed, stepStart(index), isGoing);
    }
    observed[DayMetric.finished] = isGoing ? 1 : 0;
    observed[DayMetric.cost] = this.cost.share();
    this.resources.write(observed, DayMetric.hp_left);
    this.beginStep(this.aftermathDice, '');
    const settled = this.aftermath.play();
    observed[DayMetric.unresolved] = this.sickness.runCourses() && settled ? 0 : 1;
    this.observeParty(observed);
  }

  private begin(trial: number): void {
    this.fight.beginTrial(trial);
    this.history = 0;
    this.fightsSinceSleep = 0;
    this.camp.begin();
    this.sickness.begin();
    this.lingering.begin();
  }

  private beginStep(firstDice: number, name: string): void {
    const { fight } = this;
    dealDice(fight, firstDice);
    if (fight.log !== null) {
      fight.log.chapter = name;
      fight.log.when = 'Start';
    }
    this.forgetEarlierSteps();
  }

  /** So that each step's metrics are its own. Only being laid up lasts. */
  private forgetEarlierSteps(): void {
    for (const hero of this.heroes) this.history |= hero.history;
    for (const creature of this.party) {
      creature.history &= History.LaidUp;
      this.wasWell[creature.index] = creature.health === Health.Good ? 1 : 0;
    }
  }

  /** Returns whether the party got through it. */
  private playStep(trial: number, { battle, peril, rest }: ReadyStep, observed: Int32Array): boolean {
    let passed = true;
    this.lingering.putOnParty(this.camp.now);
    if (battle !== null) passed = this.playFight(trial, battle, observed);
    else if (peril !== null) this.playPeril(peril);
    else if (rest !== null) this.camp.rest(rest.rounds, rest.fightsLeft);
    else this.playNight();
    this.takeOffLingering();
    this.sickness.catchDiseases();
    for (const creature of this.fight.creatures) {
      endTimedEffects(this.fight, creature);
      bearLostAbilities(this.fight, creature);
      if (creature.isUp) setCondition(this.fight, creature, Condition.Prone & ~creature.sheet.conditions, false);
    }
    return passed;
  }

  private takeOffLingering(): void {
    this.lingering.takeOffSide(this.fight, this.itinerary.burdens, this.camp.now);
  }

  private playFight(trial: number, battle: Battle, observed: Int32Array): boolean {
    this.camp.rest(battle.step.restRounds, battle.step.fightsLeft);
    this.takeOffLingering();
    this.sickness.forgetCured();
    this.forgetEarlierSteps();
    if (this.fight.log !== null) this.fight.log.when = 'Start';
    if (this.resources.hasLessHpThan(this.leastHp) || this.countFallen(true) >= this.itinerary.mostFallen) {
      this.fight.log?.note('rest.carry', this.party[0], 'turns back with the rest of the party');
      observed[DayMetric.turned_back] = 1;
      return false;
    }
    this.camp.now += battle.play(trial, this.sickness, observed[DayMetric.fights_won] === 0, this.camp.now);
    const { outcome } = battle;
    observed[DayMetric.rounds] = Math.min(MOST_OBSERVED, observed[DayMetric.rounds] + outcome[EncounterMetric.rounds]);
    observed[DayMetric.stalemate] = outcome[EncounterMetric.stalemate];
    observed[DayMetric.round_cap] = outcome[EncounterMetric.round_cap];
    if (outcome[EncounterMetric.win] === 0) return false;
    observed[DayMetric.fights_won]++;
    this.fightsSinceSleep++;
    for (const creature of this.party) reachMilestone(this.fight, creature, this.fightsSinceSleep);
    return true;
  }

  private playNight(): void {
    this.camp.sleep();
    if (!this.fight.rules.rest.extended.enabled) return;
    this.fightsSinceSleep = 0;
    this.sickness.afterNight();
  }

  private playPeril({ hazard, feet, exposed, victims }: PerilStep): void {
    const { fight } = this;
    let candidates = 0;
    for (const index of exposed) if (!isOutOfAction(fight.creatures[index])) candidates++;
    let wanted = victims;
    for (const index of exposed) {
      const creature = fight.creatures[index];
      if (isOutOfAction(creature) || wanted === 0) continue;
      // Each is taken with the chance that makes every set of victims as likely as any other.
      const isTaken = wanted >= candidates || fight.die(creature, Purpose.Tactics, candidates) <= wanted;
      candidates--;
      if (!isTaken) continue;
      wanted--;
      for (const effect of creature.sheet.standing) startEffect(fight, creature, creature, effect);
      this.sickness.sustainEffects(fight, creature, this.itinerary.burdens);
      if (hazard === null) fall(fight, creature, feet);
      else suffer(fight, creature, hazard);
      answerEvents(fight);
      noteLastingHarm(fight, creature);
      endTimedEffects(fight, creature);
    }
    this.takeOffLingering();
    this.camp.now += this.aftermath.playUrgentRounds();
    for (const creature of fight.creatures) retireIfMaimed(fight, creature);
  }

  /** Those who are unconscious or out of action, and if asked any who are not in good condition. */
  private countFallen(withDisabled: boolean): number {
    let fallen = 0;
    for (const creature of this.party)
      if (isOutOfAction(creature) || (withDisabled ? creature.health !== Health.Good : !creature.isUp)) fallen++;
    return fallen;
  }

  private countDead(): number {
    let dead = 0;
    for (const creature of this.heroes) if (creature.isDead) dead++;
    return dead;
  }

  private observeStep(observed: Int32Array, start: number, passed: boolean): void {
    let wentDown = 0;
    for (const { index, history } of this.heroes) {
      if ((history & History.Down) !== 0) wentDown |= this.wasWell[index];
    }
    observed[start + StepMetric.passed] = passed ? 1 : 0;
    observed[start + StepMetric.any_down] = wentDown;
    observed[start + StepMetric.deaths] = this.countDead();
    this.resources.write(observed, start + StepMetric.hp_left);
  }

  private observeParty(observed: Int32Array): void {
    let conLost = 0;
    let isAnyBroken = false;
    observed[DayMetric.any_lost] = 0;
    for (const creature of this.heroes) {
      if (creature.isLost) observed[DayMetric.any_lost] = 1;
      this.history |= creature.history;
      conLost += creature.conLost;
      isAnyBroken ||= wearOf(this.fight, creature) !== Wear.Whole;
    }
    const deaths = this.countDead();
    observed[DayMetric.any_down] = (this.history & History.Down) !== 0 ? 1 : 0;
    observed[DayMetric.any_critical] = (this.history & History.Critical) !== 0 ? 1 : 0;
    observed[DayMetric.any_death] = deaths > 0 ? 1 : 0;
    observed[DayMetric.all_dead] = deaths === this.heroes.length ? 1 : 0;
    observed[DayMetric.deaths] = deaths;
    observed[DayMetric.con_lost] = Math.min(conLost, MOST_OBSERVED);
    observed[DayMetric.any_weapon_broken] = isAnyBroken ? 1 : 0;
    observed[DayMetric.any_infected] = this.sickness.anyInfected ? 1 : 0;
    observed[DayMetric.any_final] = this.sickness.anyFinal ? 1 : 0;
  }
}
