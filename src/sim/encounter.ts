import { Cause, Condition, Health, History, Limit } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Trigger } from '../model/power.js';
import { Style } from '../model/program.js';
import { isLimited, setStance } from '../rules/conditions.js';
import { countTheRound } from '../rules/counters.js';
import { moveVehicle } from '../rules/currents.js';
import { markTimeForAll } from '../rules/events.js';
import { finishFalling } from '../rules/flight.js';
import { surgeValue } from '../rules/healing.js';
import { rejoin, setHealth } from '../rules/health.js';
import { creatureInOrder, delayTurn, indexInOrder, rollInitiative } from '../rules/initiative.js';
import { endTimedEffects } from '../rules/lasting.js';
import { perform } from '../rules/perform.js';
import { swallow } from '../rules/poison.js';
import { maxReserve } from '../rules/reserve.js';
import { beginTurn, endRound, endTurn } from '../rules/turn.js';
import { shakeTheGround } from '../rules/unstable-ground.js';
import { Tactician } from '../tactics/tactician.js';
import { Aftermath } from './aftermath.js';
import { Sickbed } from './disease.js';
import { ABSENT, MOST_OBSERVED, type Trial } from './job.js';
import { COST_SCALE, EncounterMetric } from './metrics.js';
import { isCalm, Routine, routineOf } from './routine.js';

enum Ending {
  Decided,
  /** Nobody can hurt anybody. */
  Stalemate,
  RoundCap,
}

enum Patience {
  /** Rounds in which nobody does anything, and no effect is running out. */
  Idle = 4,
  /** Rounds with no attack that could hurt, on top of the time to cross the field. */
  Harmless = 30,
  DeedsInATurn = 10_000,
}

/** One fight, from initiative to the end of its aftermath. */
export class EncounterTrial implements Trial {
  private readonly fight: Fight;
  private readonly tactician: Tactician;
  private readonly aftermath: Aftermath;
  /** The first side's riders and walkers. */
  private readonly party: readonly Creature[];
  private readonly routines: readonly (Routine | null)[];
  private readonly sickbed: Sickbed;
  private readonly poisoned: readonly Creature[];
  private readonly fullResources: number;
  private readonly harmlessRounds: number;
  private readonly hasSurprise: boolean;
  /** Whether anything happens as a round begins. */
  private readonly hasPreliminaries: boolean;

  constructor(fight: Fight) {
    const { terrain, distance, sides } = fight.program;
    this.fight = fight;
    this.tactician = new Tactician(fight);
    fight.choices = this.tactician;
    this.aftermath = new Aftermath(fight);
    this.party = fight.creatures[0].allies.filter((creature) => !creature.sheet.isMount);
    this.routines = fight.creatures.map((creature) => {
      const power = routineOf(fight, creature);
      return power && new Routine(fight, this.tactician, creature, power);
    });
    this.sickbed = new Sickbed(fight, this.party);
    this.poisoned = fight.creatures.filter(({ sheet }) => sheet.swallowed !== null);
    this.fullResources = this.party.reduce(
      (sum, creature) =>
        sum + creature.maxHp + maxReserve(fight, creature) + creature.surges * surgeValue(fight, creature),
      0,
    );
    this.harmlessRounds = Patience.Harmless + (terrain ? Math.ceil((terrain.width * terrain.height) / 8) : distance);
    this.hasPreliminaries = fight.hasEvents || fight.program.tremor !== null || fight.rules.turn.initiative.each_round;
    this.hasSurprise = sides.some((side) => side.surprised);
  }

  play(trial: number, observed: Int32Array): void {
    const { fight } = this;
    fight.beginTrial(trial);
    this.fightOut(observed);
    observed[EncounterMetric.Unresolved] = this.aftermath.play() ? 0 : 1;
    if (fight.program.diseases.length > 0) this.sickbed.play(observed);
    this.observeParty(observed);
  }

  /** From initiative to the last blow, in a trial that has been begun. */
  fightOut(observed: Int32Array): void {
    const { fight } = this;
    fight.log?.watcher.onLull?.(fight);
    rollInitiative(fight);
    if (fight.hasEvents) markTimeForAll(fight, Trigger.FightStart);
    for (const creature of this.poisoned) swallow(fight, creature);
    if (this.hasSurprise) this.playSurpriseRound();
    const ending = this.playRounds();
    if (fight.board !== null) for (const creature of fight.creatures) finishFalling(fight, creature);
    const won = ending === Ending.Decided && fight.standing[0] > 0;
    const lost = fight.standing[0] === 0 && fight.sidesStanding > 0;
    observed[EncounterMetric.Win] = won ? 1 : 0;
    observed[EncounterMetric.Loss] = lost ? 1 : 0;
    observed[EncounterMetric.Draw] = won || lost ? 0 : 1;
    observed[EncounterMetric.Stalemate] = ending === Ending.Stalemate ? 1 : 0;
    observed[EncounterMetric.RoundCap] = ending === Ending.RoundCap ? 1 : 0;
    observed[EncounterMetric.Rounds] = fight.round;
    if (lost) this.finishTheBeaten();
    if (fight.lastingEffects !== 0) for (const creature of this.party) endTimedEffects(fight, creature);
    observed[EncounterMetric.Cost] = this.cost();
    for (const creature of this.party) if (creature.health === Health.Fled) rejoin(fight, creature);
  }

  countDeaths(sums: Float64Array, start: number): void {
    const { creatures } = this.fight;
    for (let index = 0; index < creatures.length; index++) {
      if (creatures[index].isDead) sums[start + index * Cause.Count + creatures[index].cause]++;
    }
  }

  /** Ruthless winners leave nobody alive. */
  private finishTheBeaten(): void {
    // Too rarely run to be optimised, and until then `for of` allocates.
    const { enemies } = this.party[0];
    for (let index = 0; index < enemies.length; index++) {
      const winner = enemies[index];
      if (!winner.isUp || winner.sheet.style !== Style.Ruthless) continue;
      for (const creature of this.party) {
        if (creature.isGone) continue;
        this.fight.log?.note('turn.actions', winner, `finishes ${creature.sheet.name}`);
        creature.cause = Cause.Weapon;
        setHealth(this.fight, creature, Health.Dead, 'turn.actions');
      }
    }
  }

  private playSurpriseRound(): void {
    const { fight } = this;
    if (fight.log !== null) fight.log.when = 'Surprise round';
    if (fight.program.tremor !== null) shakeTheGround(fight, fight.program.tremor);
    for (fight.slot = 0; fight.slot < fight.order.length && !fight.isOver; fight.slot++) {
      const creature = creatureInOrder(fight, fight.slot);
      if (fight.program.sides[creature.sheet.side].surprised) fight.log?.note('turn.surprise', creature, 'is unaware');
      else this.playTurn(creature, Action.Standard);
    }
    for (const creature of fight.creatures) setStance(fight, creature, Condition.Surprised, false);
    fight.log?.watcher.onLull?.(fight);
  }

  private playRounds(): Ending {
    const { fight } = this;
    while (!fight.isOver) {
      const idle = fight.round - fight.lastDeedRound >= Patience.Idle && fight.lastingEffects === 0;
      if (idle || fight.round - fight.lastHarmRound >= this.harmlessRounds) return Ending.Stalemate;
      if (fight.round >= fight.program.roundCap) return Ending.RoundCap;
      fight.round++;
      if (fight.log !== null) fight.log.when = `Round ${fight.round}`;
      this.playRound();
      fight.log?.watcher.onLull?.(fight);
    }
    return Ending.Decided;
  }

  private playRound(): void {
    const { fight, routines } = this;
    if (this.hasPreliminaries) this.beginRound();
    let calm = isCalm(fight);
    for (let slot = 0, slots = fight.order.length; slot < slots; slot++) {
      const routine = routines[indexInOrder(fight, slot)];
      if (routine !== null && calm && routine.creature.conditions === 0) {
        if (routine.creature.isGone || !routine.play()) continue;
      } else slot = this.playTurnAt(slot, creatureInOrder(fight, slot));
      if (fight.isOver) return;
      calm = isCalm(fight);
    }
    endRound(fight, fight.creatures);
    if (fight.program.field !== null) moveVehicle(fight);
    if (!fight.hasEvents) return;
    markTimeForAll(fight, Trigger.RoundEnd);
    countTheRound(fight);
  }

  private beginRound(): void {
    const { fight } = this;
    const { tremor } = fight.program;
    if (fight.rules.turn.initiative.each_round && (fight.round > 1 || this.hasSurprise)) rollInitiative(fight);
    if (tremor !== null) shakeTheGround(fight, tremor);
    if (fight.hasEvents) markTimeForAll(fight, Trigger.RoundStart);
  }

  /** Returns the slot that the turn has ended up in, since a delay or a readied attack can change the order. */
  private playTurnAt(slot: number, creature: Creature): number {
    const after = this.tactician.slotToWaitFor(creature, slot);
    if (after > slot) {
      delayTurn(this.fight, slot, after);
      return slot - 1;
    }
    this.fight.slot = slot;
    this.playTurn(creature, Action.All);
    return this.fight.slot;
  }

  private playTurn(creature: Creature, actions: Action): void {
    const { fight } = this;
    const mount = creature.partner;
    if (creature.isGone && mount === null && fight.lastingEffects === 0) return;
    beginTurn(fight, creature, actions);
    this.act(creature);
    // A mount on shared actions does what its rider chooses, for as long as the rider can choose.
    if (mount !== null && ((mount.turnFlags & TurnFlag.Sharing) === 0 || isLimited(creature, Limit.NoActions))) {
      this.act(mount);
    }
    if (!fight.isOver) endTurn(fight, creature);
  }

  private act(creature: Creature): void {
    const { fight, tactician } = this;
    for (let deeds = 0; !fight.isOver && tactician.choose(creature); deeds++) {
      if (deeds > Patience.DeedsInATurn) throw new Error(`${creature.sheet.name}'s turn never ends`);
      perform(fight, tactician.intent);
    }
  }

  private cost(): number {
    let left = 0;
    for (const creature of this.party) {
      if (creature.isDead) continue;
      left += Math.max(0, creature.hp) + creature.reserve;
      if (creature.surges > 0) left += creature.surges * surgeValue(this.fight, creature);
    }
    return Math.round(COST_SCALE * (1 - left / this.fullResources)) | 0;
  }

  private observeParty(observed: Int32Array): void {
    let history = 0;
    let deaths = 0;
    let conLost = 0;
    let recovered = false;
    for (const creature of this.party) {
      history |= creature.history;
      conLost += creature.conLost;
      if (creature.isDead) deaths++;
      else if ((creature.history & History.Critical) !== 0) recovered = true;
    }
    observed[EncounterMetric.AnyDown] = (history & History.Down) !== 0 ? 1 : 0;
    observed[EncounterMetric.AnyCritical] = (history & History.Critical) !== 0 ? 1 : 0;
    observed[EncounterMetric.AnyDeath] = deaths > 0 ? 1 : 0;
    observed[EncounterMetric.AllDead] = deaths === this.party.length ? 1 : 0;
    observed[EncounterMetric.Deaths] = deaths;
    observed[EncounterMetric.ConLost] = Math.min(conLost, MOST_OBSERVED);
    observed[EncounterMetric.HoursToGood] = recovered ? this.aftermath.longestRecovery : ABSENT;
  }
}
