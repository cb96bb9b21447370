import { Places } from '../../../grid/geometry/place.js';
import { isPrincipal, Style } from '../../../program/program.js';
import { chargeSquares } from '../../../rules/attack/charge.js';
import { roomAt } from '../../../rules/movement/space.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';

// Heroes who are not outshot let the enemy come to them.

/** Rounds with no blow struck, after which a side stops waiting. */
const ROUNDS_OF_PATIENCE = 4;

/** Sets how far a hero may go towards the enemy. */
export function drawTheLine(planner: Planner, actor: Creature): void {
  const { doorway, fight } = planner;
  const { board } = fight;
  const { footing } = actor.body;
  planner.stepsToLine = -1;
  if (doorway !== null) doorway.post = Places.Nowhere;
  if (board === null || footing === null || !isWary(planner, actor)) return;
  if (doorway === null) {
    if (fight.round > ROUNDS_OF_PATIENCE) return;
    if (!planner.keepsRange) planner.stepsToLine = stepsInTheOpen(planner, actor);
    else if (isAnyComing(planner, actor) && !isOutshot(planner, actor) && !hasMet(actor)) planner.stepsToLine = 0;
    return;
  }
  if (fight.round - fight.lastHarmRound <= ROUNDS_OF_PATIENCE) doorway.find(planner, board, footing, actor);
  if (doorway.post === Places.Nowhere) return;
  if (doorway.steps === 0 && actor.sheet.basic !== null) planner.keepsRange = false;
  if (planner.keepsRange) return;
  // The others first deal with any who have got through.
  for (const enemy of actor.enemies) if (doorway.steps > 0 && enemy.isUp && !doorway.isBeyond(enemy.place)) return;
  planner.stepsToLine = doorway.steps;
}

/** Heroes are, and whoever follows their lead. What is summoned has no time to wait. */
export function isWary(planner: Planner, creature: Creature): boolean {
  const { sheet } = creature;
  return (
    (sheet.hero || (planner.profileOf(creature).isFollower && isPrincipal(sheet))) && sheet.style !== Style.Careless
  );
}

/** Whether an enemy will walk up to fight. */
export function isComing(planner: Planner, enemy: Creature): boolean {
  return enemy.isUp && !enemy.isMount && !planner.profileOf(enemy).prefersRange && !enemy.sheet.holdsGround;
}

function isAnyComing(planner: Planner, hero: Creature): boolean {
  for (const enemy of hero.enemies) if (isComing(planner, enemy)) return true;
  return false;
}

/** A follower leaves the first blow to such a one. */
function hasHeroInLine(follower: Creature): boolean {
  for (const { isUp, sheet } of follower.allies)
    if (isUp && sheet.hero && !sheet.shoots && sheet.basic !== null) return true;
  return false;
}

/** Whether any of its side has an enemy at hand. */
function hasMet(hero: Creature): boolean {
  for (const ally of hero.allies) if (ally.isUp && roomAt(ally, ally.place) <= 2) return true;
  return false;
}

export function isOutshot(planner: Planner, actor: Creature): boolean {
  let shots = 0;
  for (const creature of planner.fight.creatures) {
    const { prefersRange, threat } = planner.profileOf(creature);
    if (creature.isUp && !creature.isMount && prefersRange)
      shots += (creature.sheet.side === actor.sheet.side ? -threat : threat) / 100;
  }
  return shots > 0;
}

/** Nobody runs ahead to meet an enemy who is coming anyway, and is still beyond a charge. The outshot advance together. */
function stepsInTheOpen(planner: Planner, hero: Creature): number {
  const { speed } = hero.body.sheet;
  const squares = roomAt(hero, hero.place);
  const mayCharge = squares <= 2 * speed + 1;
  if (!hero.sheet.hero && squares > 2 && !hasMet(hero) && isAnyComing(planner, hero) && hasHeroInLine(hero)) return 0;
  if (mayCharge && (squares <= speed + 1 || chargeSquares(planner.fight, hero) > 0)) return -1;
  if (!isAnyComing(planner, hero)) return -1;
  if (!mayCharge && !isOutshot(planner, hero)) return 0;
  // As far as the foremost of its slower friends could follow in a turn.
  let steps = -1;
  for (const friend of hero.allies) {
    const pace = friend.body.sheet.speed;
    if (friend.isUp && friend.sheet.hero && !friend.sheet.shoots && pace < speed - 2)
      steps = Math.max(steps, 0, squares - roomAt(friend, friend.place) + pace);
  }
  return steps;
}

/** Early on, a hero who has acted does not walk up to an enemy who would then strike first. */
export function keepsItsMove(planner: Planner, actor: Creature, enemy: Creature): boolean {
  const { board, round } = planner.fight;
  return board !== null && round < ROUNDS_OF_PATIENCE && isWary(planner, actor) && isComing(planner, enemy);
}
