import type { Board } from '../../../grid/board.js';
import { distance, isGroundSquare, type Place, Places, straightness } from '../../../grid/geometry/place.js';
import type { Footing } from '../../../grid/paths/footing.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Action, Defence } from '../../../program/power.js';
import { walkingSpeed } from '../../../rules/movement/movement.js';
import { isFree, roomAt } from '../../../rules/movement/space.js';
import { canAfford } from '../../../rules/turn/actions.js';
import { creatureInOrder } from '../../../rules/turn/initiative.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { isComing, isOutshot } from './holding.js';
import { findRoute } from './routes.js';

/** A narrow place that enemies have yet to come through, and the square before it that one hero can hold. */
export class Doorway {
  /** Nowhere, if there is nothing to hold. */
  post: Place = Places.Nowhere;
  /** From the creature that is deciding, to the post. */
  steps = 0;
  private gap: Place = Places.Nowhere;
  /** By square, 1 for a narrow place that is easily walked round, such as one beside a pillar. */
  private readonly bypassed: Uint8Array;

  constructor(bypassed: Uint8Array) {
    this.bypassed = bypassed;
  }

  isChoke(footing: Footing, square: number): boolean {
    return isNarrow(footing.exits[square]) && this.bypassed[square] === 0;
  }

  /** On the way to the farthest enemy, since the nearest may be through already. It is not held against only one. */
  find(planner: Planner, hero: Creature): void {
    const { path } = planner;
    const { board } = planner.fight;
    const { footing } = hero.body;
    const last = farthestComing(planner, hero);
    this.post = Places.Nowhere;
    if (board === null || footing === null || last === null || isOutshot(planner, hero)) return;
    if (board.router.findOnEmptyMap(footing, hero.place, last.place, 1, path) === NO_ROUTE) return;
    for (let step = 0, square = footing.squareOf(hero.place); step < path.length; step++) {
      const next = footing.beside(square, path.directions[step]);
      if (this.isChoke(footing, next) || (step === 0 && this.isChoke(footing, square))) {
        this.post = step === 0 ? hero.place : footing.places[square];
        this.gap = footing.places[next];
        this.steps = step;
        if (this.countBeyond(planner, hero) < 2) this.post = Places.Nowhere;
        return;
      }
      square = next;
    }
  }

  isBeyond(at: Place): boolean {
    return this.post !== Places.Nowhere && straightness(at, this.gap) < straightness(at, this.post);
  }

  private countBeyond(planner: Planner, hero: Creature): number {
    let count = 0;
    for (const enemy of hero.enemies) if (isComing(planner, enemy) && this.isBeyond(enemy.place)) count++;
    return count;
  }
}

/** A square with no more than two ways out is a doorway or a corridor. */
function isNarrow(exits: number): boolean {
  const others = exits & (exits - 1);
  return (others & (others - 1)) === 0;
}

/** Null for a map with nowhere to hold. */
export function doorwayOn(board: Board | null): Doorway | null {
  if (board === null) return null;
  const footing = board.footing(1);
  const doorway = new Doorway(
    footing.exits.map((exits, square) => (exits !== 0 && isNarrow(exits) && hasWayRound(footing, square) ? 1 : 0)),
  );
  return footing.exits.some((exits, square) => exits !== 0 && doorway.isChoke(footing, square)) ? doorway : null;
}

/** One move. */
const STEPS_ROUND = 6;

/** Whether the two sides of a narrow square are joined by a short way that leaves it out. */
function hasWayRound(footing: Footing, narrow: number): boolean {
  const besides = (square: number): number[] =>
    [...footing.strides]
      .filter((_, way) => (footing.exits[square] & (1 << way)) !== 0)
      .map((stride) => square + stride);
  const [start, end] = besides(narrow);
  if (end === undefined) return false;
  const seen = new Set([narrow, start]);
  for (let step = 0, edge = [start]; step < STEPS_ROUND; step++)
    edge = edge.flatMap(besides).filter((square) => !seen.has(square) && seen.add(square));
  return seen.has(end);
}

function farthestComing(planner: Planner, hero: Creature): Creature | null {
  let farthest: Creature | null = null;
  let most = 0;
  for (const enemy of hero.enemies) {
    const squares = isComing(planner, enemy) ? distance(hero.place, enemy.place) : 0;
    if (squares <= most) continue;
    farthest = enemy;
    most = squares;
  }
  return farthest;
}

/** A shooter or a follower will do, unless it is far frailer than some friend. */
function isFitToHold(planner: Planner, hero: Creature): boolean {
  if (hero.sheet.hero && !planner.profileOf(hero).prefersRange) return true;
  for (const ally of hero.allies) if (ally.isUp && hero.hp < 0.6 * ally.hp) return false;
  return hero.sheet.basic !== null;
}

/** Whether it should leave the post to a sturdier friend, who can take it before any enemy could. */
export function leavesThePost({ fight }: Planner, post: Place, hero: Creature): boolean {
  // Nobody knows the order of a round that has yet to be rolled.
  const known = fight.order.length - (fight.rules.turn.initiative.each_round ? fight.slot : 0);
  for (let nth = 1; nth < known; nth++) {
    const next = creatureInOrder(fight, (fight.slot + nth) % fight.order.length);
    if (next.sheet.side === hero.sheet.side) {
      if (couldRelieve(next, hero, post)) return true;
      // An enemy would spend its whole turn to get through.
    } else if (next.isUp && !next.sheet.shoots && distance(next.place, post) <= 2 * next.body.sheet.speed) return false;
  }
  return false;
}

/** The slot in the order to wait for, so that the one at the post acts just before its relief. Or else its own. */
export function slotForHandingOver(planner: Planner, post: Place, hero: Creature, slot: number): number {
  const { fight } = planner;
  if (post === Places.Nowhere || hero.conditions !== 0 || roomAt(hero, post) > 1) return slot;
  for (let later = slot + 1; later < fight.order.length; later++) {
    const other = creatureInOrder(fight, later);
    if (other.sheet.side !== hero.sheet.side || !other.isUp) continue;
    if (hero.place === post && couldRelieve(other, hero, post))
      return leavesThePost(planner, post, hero) ? slot : later - 1;
    if (other.place === post && couldRelieve(hero, other, post)) return later;
  }
  return slot;
}

function couldRelieve({ isUp, sheet, hp, place }: Creature, holder: Creature, post: Place): boolean {
  // Each point of armour class counts for a tenth of the hit points.
  const armour = sheet.defences[Defence.Ac] - holder.sheet.defences[Defence.Ac];
  const isMuchSturdier = 0.75 * hp * (1 + 0.1 * armour) > holder.hp;
  return isUp && isMuchSturdier && sheet.hero && !sheet.shoots && distance(place, post) <= sheet.speed;
}

/** The threat of a much sturdier friend with nobody to fight, whom a hero would shut out by stopping in a narrow place. */
export function threatShutOut(planner: Planner, hero: Creature, at: Place): number {
  const { footing } = hero.body;
  const { round, lastHarmRound } = planner.fight;
  if (planner.doorway === null || footing === null || round - lastHarmRound > ROUNDS_OF_COURTESY) return 0;
  if (!isGroundSquare(at) || !planner.doorway.isChoke(footing, footing.squareOf(at))) return 0;
  for (const ally of hero.allies)
    if (couldRelieve(ally, hero, at) && roomAt(ally, ally.place) > 1) return planner.profileOf(ally).threat;
  return 0;
}

/** With nobody hurt for longer than this, the friend is not coming. */
const ROUNDS_OF_COURTESY = 1;

export function wouldHold(planner: Planner, post: Place, hero: Creature): boolean {
  return isFitToHold(planner, hero) && !leavesThePost(planner, post, hero);
}

/** Whoever can get to an empty post does, even out of a melee if it can bear the blows: that keeps out more than it draws. */
export function takesThePost(planner: Planner, { post, steps }: Doorway, hero: Creature): boolean {
  const { fight } = planner;
  const { body } = hero;
  if (post === Places.Nowhere || steps === 0 || !isFree(fight, body, post) || !wouldHold(planner, post, hero))
    return false;
  const squares = canAfford(body, Action.Move) ? walkingSpeed(fight, body) : 0;
  const price = squares >= steps ? findRoute(planner, body, post, 0, squares) : NO_ROUTE;
  if (price !== NO_ROUTE && price <= (hero.isBloodied ? 0 : 100 * hero.hp)) planner.offerMove(1, body);
  return planner.decided;
}
