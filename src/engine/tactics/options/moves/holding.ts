import { distance, Places } from '../../../grid/geometry/place.js';
import { Action } from '../../../program/power.js';
import { Help, isPrincipal, Style, Wits } from '../../../program/program.js';
import { chargeSquares } from '../../../rules/attack/charge.js';
import { needsFirstAid } from '../../../rules/health/first-aid.js';
import { isFree, roomAt } from '../../../rules/movement/space.js';
import { payerFor } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { isAtDeathsDoor } from '../../value/outlook.js';
import { type Doorway, wouldHold } from './doorway.js';

// Heroes who are not outshot let the enemy come to them.

/** Rounds with no blow struck, after which a side stops waiting. */
const ROUNDS_OF_PATIENCE = 4;

const SQUARES_AT_A_DOOR = 3;
/** Where a shooter with no shot waits. It does not go to the door to look. */
const STEPS_BEHIND_THE_POST = 3;

/** The speed of a hero in armour. A faster one that went as far as it could would get there alone. */
const ON_FOOT = 5;

/** Sets how far a hero may go towards the enemy. */
export function drawTheLine(planner: Planner, actor: Creature): void {
  const { doorway, fight } = planner;
  const { board } = fight;
  const { footing } = actor.body;
  planner.stepsToLine = -1;
  if (doorway !== null) doorway.post = Places.Nowhere;
  if (board === null || footing === null || !isWary(planner, actor)) return;
  if (((payerFor(actor).actions | payerFor(actor.body).actions) & Action.FullRound) === 0) return;
  if (doorway !== null && fight.round - fight.lastHarmRound <= ROUNDS_OF_PATIENCE) doorway.find(planner, actor);
  if (doorway === null || doorway.post === Places.Nowhere) {
    if (fight.round > ROUNDS_OF_PATIENCE) return;
    if (!planner.keepsRange) planner.stepsToLine = stepsInTheOpen(planner, actor);
    else if (!hasMet(planner, actor) && isAnyComing(planner, actor) && !isOutshot(planner, actor))
      planner.stepsToLine = 0;
    return;
  }
  if (doorway.steps === 0 && actor.sheet.basic !== null) planner.keepsRange = false;
  if (planner.keepsRange) {
    if (!isAnyThrough(doorway, actor)) planner.stepsToLine = Math.max(0, doorway.steps - STEPS_BEHIND_THE_POST);
    return;
  }
  // With the post held and an enemy in the gap, there may be a square beside it to strike from.
  const hasRoom = actor.sheet.hero || heroesInLine(actor) < SQUARES_AT_A_DOOR;
  if (doorway.steps > 0 && hasRoom && roomAt(actor, doorway.post) <= 1 && !isFree(fight, actor.body, doorway.post))
    return;
  // The others first deal with any who have got through.
  if (doorway.steps > 0 && isAnyThrough(doorway, actor)) return;
  planner.stepsToLine =
    doorway.steps > 0 && !wouldHold(planner, doorway.post, actor) ? doorway.steps - 1 : doorway.steps;
}

function isAnyThrough(doorway: Doorway, hero: Creature): boolean {
  for (const enemy of hero.enemies) if (enemy.isUp && !doorway.isBeyond(enemy.place)) return true;
  return false;
}

/** Heroes are, and their mounts, and whoever follows their lead. What is summoned or sent in does not wait. */
export function isWary(planner: Planner, creature: Creature): boolean {
  const own = creature.isMount ? (creature.partner ?? creature) : creature;
  const { sheet } = own;
  if (creature.isMount && sheet.sendsMountIn) return false;
  return (sheet.hero || (planner.profileOf(own).isFollower && isPrincipal(sheet))) && sheet.style !== Style.Careless;
}

/** Whether an enemy will walk up to fight. */
export function isComing(planner: Planner, enemy: Creature): boolean {
  return enemy.isUp && !enemy.isMount && !planner.profileOf(enemy).prefersRange && !enemy.sheet.holdsGround;
}

function isAnyComing(planner: Planner, hero: Creature): boolean {
  for (const enemy of hero.enemies) if (isComing(planner, enemy)) return true;
  return false;
}

/** A follower leaves the first blow to these, and the best squares. */
function heroesInLine(follower: Creature): number {
  let count = 0;
  for (const { isUp, sheet } of follower.allies)
    if (isUp && sheet.hero && !sheet.shoots && sheet.basic !== null) count++;
  return count;
}

function hasFriendWhoShoots(planner: Planner, { allies, body }: Creature): boolean {
  for (const ally of allies)
    if (ally.isUp && ally.body !== body && planner.profileOf(ally).longestShot > 0) return true;
  return false;
}

/** Whether any of its side has an enemy at hand. */
function hasMet({ fight }: Planner, hero: Creature): boolean {
  for (const ally of hero.allies)
    if (ally.isUp && fight.nearby.isAnyone(ally, Kin.Enemies, ally.place, 2) && roomAt(ally, ally.place) <= 2)
      return true;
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

/** Nobody runs ahead to meet an enemy who is coming anyway, and is still beyond a move. The outshot advance together. */
function stepsInTheOpen(planner: Planner, hero: Creature): number {
  const { speed } = hero.body.sheet;
  const squares = roomAt(hero, hero.place);
  if (squares <= 2 || !isAnyComing(planner, hero)) return -1;
  const isJoined = hasMet(planner, hero);
  // Waiting gains nothing with nobody to shoot in the meantime.
  const mayGo = isJoined || !hasFriendWhoShoots(planner, hero);
  if (!hero.sheet.hero && hero.rider === null && squares > 2 && !isJoined && heroesInLine(hero) > 0) return 0;
  // A second move would end beside the enemy with no blow to show for it.
  const hasMoved = (payerFor(hero.body).actions & Action.Move) === 0;
  if (hasMoved && !isJoined && squares > 1 && squares <= speed + 1 && chargeSquares(planner.fight, hero) === 0)
    return 0;
  if (squares <= (mayGo ? speed : Math.min(speed, ON_FOOT)) + 1) return -1;
  const mayJoin = mayGo && squares <= 2 * speed + 1;
  if (mayJoin && chargeSquares(planner.fight, hero) > 0) return -1;
  if (!isJoined && !mayJoin && !isOutshot(planner, hero)) return 0;
  // As far as the foremost of its slower friends could follow in a turn.
  let steps = -1;
  for (const friend of hero.allies) {
    const pace = friend.body.sheet.speed;
    if (friend.isUp && friend.sheet.hero && !friend.sheet.shoots && pace < speed - 2)
      steps = Math.max(steps, 0, squares - roomAt(friend, friend.place) + pace);
  }
  return steps;
}

/**
 * Whether one who has acted would rather not walk up to an enemy, who would then strike first. That is so of a hero
 * early on, at death's door or beside a dying friend, and of a monster that has the wits and the means to fight from where it is.
 */
export function keepsItsMove(planner: Planner, actor: Creature, enemy: Creature): boolean {
  const { board, round } = planner.fight;
  if (board === null) return false;
  if (isWary(planner, actor) && isTendingAFriend(planner, actor)) return true;
  if (isWary(planner, actor)) return (round < ROUNDS_OF_PATIENCE || isAtDeathsDoor(actor)) && isComing(planner, enemy);
  const { ranged, areas, meleeReach } = planner.profileOf(actor);
  const { hero, wits, style } = actor.sheet;
  const isNear = distance(actor.place, enemy.place) <= actor.body.sheet.speed + meleeReach;
  return !hero && wits !== Wits.Instinct && style !== Style.Careless && ranged.length + areas.length > 0 && isNear;
}

/** With no enemy near, it would only have to come back. */
function isTendingAFriend({ fight }: Planner, hero: Creature): boolean {
  for (const ally of hero.allies)
    if (ally.sheet.hero && needsFirstAid(fight, ally) && distance(ally.place, hero.place) <= 1)
      return hero.sheet.help !== Help.None && roomAt(hero, hero.place) > hero.body.sheet.speed + 1;
  return false;
}
