import { distance, type Place, Places } from '../../grid/geometry/place.js';
import { Action } from '../../program/power.js';
import { Goal, isPrincipal, Nobody, type Objective, Wits } from '../../program/program.js';
import { isFree } from '../../rules/movement/space.js';
import { canAfford } from '../../rules/turn/actions.js';
import { isAtGoal } from '../../rules/turn/set-piece.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { considerWalkingTo } from '../options/moves/approach.js';
import type { Planner } from '../planner.js';

// How both sides play for an objective.

/** How many times over an enemy matters: most if it is the one at stake, and then if it is going for that one. */
export function stakeIn({ creatures }: Fight, attacker: Creature, target: Creature): number {
  if (attacker.sheet.wits === Wits.Instinct) return 1;
  if (target.sheet.isAtStake) return 6;
  const victim = target.lastTarget === Nobody.Index ? null : creatures[target.lastTarget];
  return victim?.sheet.isAtStake && victim.sheet.side === attacker.sheet.side ? 3 : 1;
}

/** The enemy at stake, for one who has nobody in reach and must choose where to go. */
export function enemyAtStake(actor: Creature): Creature | null {
  if (actor.sheet.wits === Wits.Instinct) return null;
  for (const enemy of actor.enemies) if (enemy.sheet.isAtStake && enemy.isUp) return enemy;
  return null;
}

/** Whether the objective has it stay where it is, and let the enemy come. */
export function standsFast({ program: { objective } }: Fight, actor: Creature): boolean {
  if (objective === null) return false;
  if (actor.sheet.isAtStake) return objective.goal === Goal.Protect;
  if (actor.sheet.side !== 0) return false;
  return objective.goal === Goal.Survive || (objective.goal === Goal.Reach && isAtGoal(objective, actor));
}

/** It runs for the nearest free square of the goal, and fights only when it can get no further. @rare */
export function runsForTheGoal(planner: Planner, objective: Objective, actor: Creature): boolean {
  const { body } = actor;
  if (
    actor.sheet.side !== 0 ||
    !isPrincipal(actor.sheet) ||
    isAtGoal(objective, actor) ||
    !canAfford(body, Action.Move)
  )
    return false;
  let goal: Place = Places.Nowhere;
  for (let index = 0; index < objective.places.length; index++) {
    const at = objective.places[index];
    const isNearer = goal === Places.Nowhere || distance(body.place, at) < distance(body.place, goal);
    if (isNearer && isFree(planner.fight, body, at)) goal = at;
  }
  if (goal !== Places.Nowhere) considerWalkingTo(planner, actor, goal);
  return planner.decided;
}
