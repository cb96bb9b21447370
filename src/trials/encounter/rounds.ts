import { Condition, Limit } from '../../engine/program/condition.js';
import { Action, Trigger } from '../../engine/program/power.js';
import { Goal, hasExpert, Nobody, Style } from '../../engine/program/program.js';
import { isLimited, setCondition } from '../../engine/rules/effects/conditions.js';
import { countTheRound } from '../../engine/rules/effects/counters.js';
import { markTimeForAll } from '../../engine/rules/effects/events.js';
import { ingestPoison } from '../../engine/rules/health/poison.js';
import { moveVehicle } from '../../engine/rules/terrain/currents.js';
import { shakeTheGround } from '../../engine/rules/terrain/unstable-ground.js';
import { creatureInOrder, delayTurn, indexInOrder, rollInitiative } from '../../engine/rules/turn/initiative.js';
import { perform } from '../../engine/rules/turn/perform.js';
import {
  considerGivingUp,
  giveUp,
  isAwaited,
  judgeObjective,
  leaveIfClear,
  letIn,
} from '../../engine/rules/turn/set-piece.js';
import { beginTurn, endRound, endTurn } from '../../engine/rules/turn/turn.js';
import { type Creature, TurnFlag } from '../../engine/state/creature.js';
import { type Fight, Stage } from '../../engine/state/fight.js';
import type { Intent } from '../../engine/state/intent.js';
import { hasWaitedInVain } from '../../engine/tactics/policies/giving-up.js';
import { Tactician } from '../../engine/tactics/policies/tactician.js';
import { Expert } from './expert.js';
import { isCalm, onlyAttackOf, PlainTurn } from './plain-turn.js';

enum Patience {
  /** Rounds in which nobody does anything, and no effect is running out. */
  Idle = 4,
  /** Rounds with no attack that could hurt, on top of the time to cross the field. */
  Harmless = 30,
  ActionsInATurn = 10_000,
}

/**
 * Takes a fight through its rounds and turns, from one decision to the next. Where it has got to is all in the
 * fight's state, so the fight can be saved at any decision, played on, and restored.
 */
export class Rounds {
  readonly tactician: Tactician;
  readonly expert: Expert | null;
  /** For a fight that is played only to see who drops first. */
  endsAtFirstDrop = false;
  private readonly fight: Fight;
  private readonly plainTurns: readonly (PlainTurn | null)[];
  private readonly poisoned: readonly Creature[];
  private readonly harmlessRounds: number;
  private readonly hasSurprise: boolean;

  constructor(fight: Fight) {
    const { terrain, distance, sides } = fight.program;
    this.fight = fight;
    this.tactician = new Tactician(fight);
    fight.choices = this.tactician;
    this.expert = hasExpert(fight.program) ? new Expert(fight, this) : null;
    this.plainTurns = fight.creatures.map((creature) => {
      const power = onlyAttackOf(fight, creature);
      return power && new PlainTurn(fight, this.tactician, creature, power);
    });
    this.poisoned = fight.creatures.filter(({ sheet }) => sheet.ingestedPoison !== null);
    this.harmlessRounds = Patience.Harmless + (terrain ? Math.ceil((terrain.width * terrain.height) / 8) : distance);
    this.hasSurprise = sides.some((side) => side.surprised);
  }

  /** In a trial that has been begun. */
  begin(): void {
    const { fight } = this;
    fight.log?.watcher.onLull?.(fight);
    rollInitiative(fight);
    if (fight.hasEvents) markTimeForAll(fight, Trigger.FightStart);
    for (let index = 0; index < this.poisoned.length; index++) ingestPoison(fight, this.poisoned[index]);
    if (!this.hasSurprise) return;
    if (fight.log !== null) fight.log.when = 'Surprise round';
    if (fight.program.tremor !== null) shakeTheGround(fight, fight.program.tremor);
    fight.stage = Stage.BetweenTurns;
  }

  /** Plays on until someone has a choice to make, and returns who. Null once the fight has ended. */
  nextDecision(): Creature | null {
    while (this.fight.stage < Stage.Decided) {
      const actor = this.step();
      if (actor !== null) return actor;
    }
    return null;
  }

  /** Answers a decision. With null, the creature is done for the turn. */
  decide(intent: Intent | null): void {
    const { fight } = this;
    if (intent === null) this.pass();
    else if (++fight.actionsTaken <= Patience.ActionsInATurn) perform(fight, intent);
    else throw new Error(`${intent.actor.sheet.name}'s turn never ends`);
    if (fight.program.objective !== null) judgeObjective(fight, fight.program.objective, false);
  }

  /** To the end, with tactics making every choice. */
  playOut(): void {
    const { expert, tactician } = this;
    if (expert === null) this.playOutPlainly();
    for (let actor = this.nextDecision(); actor !== null; actor = this.nextDecision())
      this.decide(
        expert !== null && actor.sheet.style === Style.Expert ? expert.choose(actor) : tactician.choose(actor),
      );
  }

  /** The same, with nobody looking ahead. */
  playOutPlainly(): void {
    const { fight, tactician } = this;
    while (fight.stage < Stage.Decided) {
      if (fight.stage === Stage.BetweenTurns && fight.round > 0 && isCalm(fight)) this.playPlainTurns();
      const actor = this.step();
      if (actor !== null) this.decide(tactician.choose(actor));
    }
  }

  /** @rare */
  private playPlainTurns(): void {
    const { fight, plainTurns } = this;
    let { slot } = fight;
    for (let goesOn = !fight.isOver; goesOn && slot < fight.order.length; slot++) {
      const turn = plainTurns[indexInOrder(fight, slot)];
      if (turn === null || turn.creature.conditions !== 0) break;
      if (!turn.creature.isGone && turn.play()) goesOn = !fight.isOver && isCalm(fight);
    }
    fight.slot = slot;
  }

  /** Returns whoever must choose now; or else moves the fight on a stage, and returns null. */
  private step(): Creature | null {
    const { fight } = this;
    if (fight.stage === Stage.BetweenRounds) this.beginRound();
    else if (fight.isOver || fight.slot === fight.order.length) this.endRound();
    else if (fight.stage === Stage.BetweenTurns) this.beginTurn(creatureInOrder(fight, fight.slot));
    else return fight.stage === Stage.Turn ? fight.creatures[fight.active] : fight.creatures[fight.active].partner;
    return null;
  }

  private beginRound(): void {
    const { fight } = this;
    fight.stage = this.stageAfterRound();
    if (fight.stage >= Stage.Decided) return;
    fight.round++;
    fight.slot = 0;
    if (fight.log !== null) fight.log.when = `Round ${fight.round}`;
    if (fight.program.isSetPiece) letIn(fight);
    if (fight.rules.turn.initiative.each_round && (fight.round > 1 || this.hasSurprise)) rollInitiative(fight);
    if (fight.program.tremor !== null) shakeTheGround(fight, fight.program.tremor);
    if (fight.hasEvents) markTimeForAll(fight, Trigger.RoundStart);
  }

  private stageAfterRound(): Stage {
    const { fight } = this;
    if (fight.isOver) return Stage.Decided;
    const { objective, roundCap } = fight.program;
    // Doing nothing is one way to last out.
    if (objective?.goal === Goal.Survive && fight.round < objective.rounds) return Stage.BetweenTurns;
    const idle = fight.round - fight.lastActionRound >= Patience.Idle && fight.lastingEffects === 0;
    if (idle || fight.round - fight.lastHarmRound >= this.harmlessRounds) return Stage.Stalemate;
    if (fight.round >= roundCap) return Stage.RoundCap;
    return this.endsAtFirstDrop && fight.firstDropped !== Nobody.Index ? Stage.Decided : Stage.BetweenTurns;
  }

  private endRound(): void {
    const { fight } = this;
    if (fight.round === 0) {
      for (const creature of fight.creatures) setCondition(fight, creature, Condition.Surprised, false);
    } else if (!fight.isOver) {
      endRound(fight, fight.creatures);
      if (fight.program.field !== null) moveVehicle(fight);
      if (fight.hasEvents) markTimeForAll(fight, Trigger.RoundEnd);
      if (fight.hasEvents) countTheRound(fight);
      if (fight.program.objective !== null) judgeObjective(fight, fight.program.objective, true);
    }
    fight.stage = Stage.BetweenRounds;
    fight.log?.watcher.onLull?.(fight);
  }

  private beginTurn(creature: Creature): void {
    const { fight } = this;
    if (fight.program.isSetPiece) considerGivingUp(fight, creature);
    const isSurpriseRound = fight.round === 0;
    const after = isSurpriseRound ? fight.slot : this.tactician.slotToWaitFor(creature, fight.slot);
    if (after > fight.slot) {
      delayTurn(fight, fight.slot, after);
    } else if (
      isSurpriseRound &&
      fight.program.sides[creature.sheet.side].surprised &&
      (creature.immuneConditions & Condition.Surprised) === 0
    ) {
      fight.log?.note('turn.surprise', creature, 'is unaware');
      fight.slot++;
    } else if (isAwaited(creature) || (creature.isGone && creature.partner === null && fight.lastingEffects === 0)) {
      fight.slot++;
    } else {
      beginTurn(fight, creature, isSurpriseRound ? Action.Standard : Action.All);
      fight.actionsTaken = 0;
      fight.stage = Stage.Turn;
    }
  }

  private pass(): void {
    const { fight } = this;
    const creature = fight.creatures[fight.active];
    if (fight.stage === Stage.Turn && hasMountThatChooses(creature)) {
      fight.stage = Stage.MountsTurn;
      return;
    }
    endTurn(fight, creature);
    if (fight.beaten !== 0) leaveIfClear(fight, creature);
    if (creature.readied !== 0 && hasWaitedInVain(fight, creature)) giveUp(fight, creature, false);
    fight.slot++;
    fight.stage = Stage.BetweenTurns;
  }
}

/** A mount on shared actions does what its rider chooses, for as long as the rider can choose. */
function hasMountThatChooses(rider: Creature): boolean {
  const mount = rider.partner;
  return mount !== null && ((mount.turnFlags & TurnFlag.Sharing) === 0 || isLimited(rider, Limit.NoActions));
}
