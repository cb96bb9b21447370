import { distance, spanOf, xOf, yOf } from '../../grid/geometry/place.js';
import { Condition, Health, History, Limit } from '../../program/condition.js';
import { Cue, Goal, isPrincipal, type Objective } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import { type Fight, Settled } from '../../state/fight.js';
import { provokeFrom } from '../attack/opportunity.js';
import { setCondition } from '../effects/conditions.js';
import { countStanding, setHealth } from '../health/health.js';
import { isRising } from '../health/regrowth.js';
import { seat } from '../movement/mount.js';
import { isFree, moveAside, settleAt } from '../movement/space.js';

// Arrivals, objectives, and sides that give up.

/** From this many squares off, whoever runs has got away. */
const OUT_OF_THE_FIGHT = 16;

export function isAwaited(creature: Creature): boolean {
  return (creature.history & History.Awaited) !== 0;
}

function hasHappened({ opened }: Fight, cue: Cue, side: readonly Creature[]): boolean {
  if (cue === Cue.DoorOpened) for (let door = 0; door < opened.length; door++) if (opened[door] !== 0) return true;
  let count = 0;
  let down = 0;
  let bloodied = 0;
  let hurt = 0;
  for (const one of side) {
    if (!isPrincipal(one.sheet) || !one.sheet.holdsTheField || isAwaited(one)) continue;
    count++;
    if (!one.isUp) down++;
    if (!one.isUp || one.isBloodied) bloodied++;
    if (!one.isUp || one.hp < one.sheet.startHp) hurt++;
  }
  if (cue === Cue.Never || count === 0) return false;
  // Whatever it was waiting for, nobody waits once the rest have fallen.
  if (down === count) return true;
  if (cue === Cue.Hurt || cue === Cue.OneDown) return (cue === Cue.Hurt ? hurt : down) > 0;
  return cue === Cue.HalfBloodied ? 2 * bloodied >= count : cue === Cue.HalfDown && 2 * down >= count;
}

/** As a round begins. */
export function letIn(fight: Fight): void {
  for (const creature of fight.creatures) {
    if (!isAwaited(creature) || creature.isMount) continue;
    const { arrives, arrivesOn, side } = creature.sheet;
    if ((fight.beaten & (1 << side)) !== 0) callOff(fight, creature);
    else if (arrivesOn === Cue.Never ? fight.round >= arrives : hasHappened(fight, arrivesOn, creature.allies))
      arrive(fight, creature);
    // Waiting for a set time is no stalemate.
    if (arrivesOn === Cue.Never) fight.lastActionRound = fight.lastHarmRound = fight.round;
  }
}

function callOff(fight: Fight, creature: Creature): void {
  for (let half: Creature | null = creature; half !== null; half = half === creature ? creature.partner : null) {
    half.history &= ~History.Awaited;
    if (half.sheet.holdsTheField) countStanding(fight, half, -1);
  }
}

function arrive(fight: Fight, creature: Creature): void {
  const { partner, sheet } = creature;
  fight.log?.note('turn.initiative', creature, 'arrives');
  fight.lastActionRound = fight.lastHarmRound = fight.round;
  if (partner !== null) enter(fight, partner);
  if (partner === null || !sheet.startsMounted) enter(fight, creature);
  else {
    appear(fight, creature);
    seat(fight, creature, partner);
  }
}

function enter(fight: Fight, creature: Creature): void {
  const { start } = creature.sheet;
  if (fight.board === null || isFree(fight, creature, start)) settleAt(fight, creature, start);
  else moveAside(fight, creature, start);
  appear(fight, creature);
}

/** It has been counted as standing all along. */
function appear(fight: Fight, creature: Creature): void {
  creature.history &= ~History.Awaited;
  creature.health = Health.Good;
  creature.attackedRound = fight.round;
  fight.notePresence(creature);
  setCondition(fight, creature, Condition.FlatFooted | Condition.Surprised, false);
  fight.rearrange();
}

export function hasGivenUp(fight: Fight, { sheet }: Creature): boolean {
  return (fight.beaten & (1 << sheet.side)) !== 0;
}

/** Before a creature's turn. With no map, one who runs takes a blow from each enemy that is on it, and is gone. */
export function considerGivingUp(fight: Fight, creature: Creature): void {
  const { givesUp, surrenders } = fight.program.sides[creature.sheet.side];
  if (!creature.isUp || !(hasGivenUp(fight, creature) || hasHappened(fight, givesUp, creature.allies))) return;
  giveUp(fight, creature, surrenders);
  if (surrenders) {
    for (const ally of creature.allies) if (ally.isUp && !ally.isMount) leave(fight, ally);
  } else if (fight.board === null) {
    for (const enemy of creature.enemies)
      if (enemy.lastTarget === creature.index && !enemy.sheet.shoots && creature.isUp)
        provokeFrom(fight, enemy, creature);
    if (canGo(creature)) leave(fight, creature);
  }
}

export function giveUp(fight: Fight, creature: Creature, surrenders: boolean): void {
  if (!hasGivenUp(fight, creature))
    fight.log?.note('turn.actions', creature, surrenders ? 'surrenders, with its side' : 'calls on its side to run');
  fight.beaten |= 1 << creature.sheet.side;
}

function canGo(creature: Creature): boolean {
  return creature.isUp && creature.inside === 0 && (creature.limits & (Limit.NoActions | Limit.Immobile)) === 0;
}

function leave(fight: Fight, creature: Creature): void {
  const { partner } = creature;
  setHealth(fight, creature, Health.Fled, 'turn.actions');
  if (partner?.isUp) setHealth(fight, partner, Health.Fled, 'turn.actions');
}

/** After a creature's turn. */
export function leaveIfClear(fight: Fight, creature: Creature): void {
  if (fight.board === null || !hasGivenUp(fight, creature) || !canGo(creature)) return;
  const { width, height } = fight.board.terrain;
  const { place } = creature.body;
  let room = OUT_OF_THE_FIGHT;
  for (const enemy of creature.enemies) if (enemy.isUp) room = Math.min(room, distance(place, enemy.place));
  const inset = Math.min(
    xOf(place),
    yOf(place),
    width - xOf(place) - spanOf(place),
    height - yOf(place) - spanOf(place),
  );
  if (room === OUT_OF_THE_FIGHT || (inset <= 0 && room > 1)) leave(fight, creature);
}

export function isAtGoal({ places }: Objective, { body }: Creature): boolean {
  for (let index = 0; index < places.length; index++) if (distance(body.place, places[index]) === 0) return true;
  return false;
}

/** After each action, and as a round ends. */
export function judgeObjective(fight: Fight, objective: Objective, roundEnds: boolean): void {
  if (fight.settled !== Settled.No || fight.standing[0] === 0) return;
  const { goal } = objective;
  let isMet = goal !== Goal.Protect && (goal !== Goal.Survive || (roundEnds && fight.round >= objective.rounds));
  for (const creature of fight.creatures) {
    const { isAtStake, side } = creature.sheet;
    if (goal === Goal.Protect && isAtStake && creature.isLost) fight.settled = Settled.Lost;
    const isAbout = creature.isUp || isAwaited(creature);
    if (goal === Goal.Kill && isAtStake && (isAbout || isRising(creature) || creature.health === Health.Fled))
      isMet = false;
    if (goal === Goal.Reach && side === 0 && isAbout && isPrincipal(creature.sheet))
      isMet &&= creature.isUp && isAtGoal(objective, creature);
  }
  if (isMet && (fight.beaten & 1) === 0) fight.settled = Settled.Won;
  if (fight.settled !== Settled.No)
    fight.log?.note('turn.actions', fight.creatures[0], `and its side ${isMet ? 'gain' : 'lose'} their objective`);
}
