import { distance } from '../../../grid/geometry/place.js';
import { bitsIn } from '../../../grid/geometry/whole.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import { Style } from '../../../program/program.js';
import type { Creature } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import type { Planner } from '../../planner.js';
import { nextNearest } from './approach.js';

/** Rounds with no blow struck, after which a side stops waiting for the enemy to come. */
const ROUNDS_OF_PATIENCE = 4;

/** A square with no more ways out than this is a doorway or a corridor. */
const NARROW = 2;

/**
 * Heroes who are not outshot let the enemy come to them, and if outnumbered keep to their own side of a doorway.
 * Returns how many steps it is to the square before that, or -1 where there is no such line to hold.
 */
export function stepsToLine(planner: Planner, actor: Creature): number {
  const { fight, path } = planner;
  const { footing, place } = actor.body;
  const { board } = fight;
  if (
    board === null ||
    footing === null ||
    !actor.sheet.hero ||
    actor.sheet.style === Style.Careless ||
    planner.keepsRange
  )
    return -1;
  if (!planner.hasNarrows && fight.round <= ROUNDS_OF_PATIENCE && letsThemCome(planner, actor)) return 0;
  if (!planner.hasNarrows || fight.round - fight.lastHarmRound > ROUNDS_OF_PATIENCE || !gainsByWaiting(planner, actor))
    return -1;
  const nearest = nextNearest(planner, actor, null);
  if (
    nearest === null ||
    nearest.sheet.holdsGround ||
    board.router.findOnEmptyMap(footing, place, nearest.place, 1, path) === NO_ROUTE
  )
    return -1;
  let square = footing.squareOf(place);
  if (bitsIn(footing.exits[square]) <= NARROW) return 0;
  for (let step = 0; step < path.length; step++) {
    square = footing.beside(square, path.directions[step]);
    if (bitsIn(footing.exits[square]) <= NARROW) return step;
  }
  return -1;
}

/** Nobody runs ahead to meet an enemy who is coming anyway, and is still beyond a charge. */
function letsThemCome(planner: Planner, actor: Creature): boolean {
  let isComing = false;
  let shots = 0;
  for (const creature of planner.fight.creatures) {
    if (!creature.isUp || creature.isMount) continue;
    const { prefersRange, threat } = planner.profileOf(creature);
    const isEnemy = creature.sheet.side !== actor.sheet.side;
    if (prefersRange) shots += (isEnemy ? threat : -threat) / 100;
    if (!isEnemy) continue;
    if (distance(actor.place, creature.place) <= 2 * actor.body.sheet.speed + 1) return false;
    if (!prefersRange && !creature.sheet.holdsGround) isComing = true;
  }
  return isComing && shots <= 0;
}

/** Early on, a hero who has acted does not walk up to an enemy who would then strike first. */
export function keepsItsMove(planner: Planner, actor: Creature, enemy: Creature): boolean {
  const { board, round } = planner.fight;
  if (board === null || round >= ROUNDS_OF_PATIENCE || !actor.sheet.hero || actor.sheet.style === Style.Careless)
    return false;
  return !planner.profileOf(enemy).prefersRange && !enemy.sheet.holdsGround;
}

function gainsByWaiting(planner: Planner, actor: Creature): boolean {
  let swords = 0;
  let shots = 0;
  for (const creature of planner.fight.creatures) {
    if (!creature.isUp || creature.isMount) continue;
    const { prefersRange, threat } = planner.profileOf(creature);
    const sign = creature.sheet.side === actor.sheet.side ? -1 : 1;
    if (prefersRange) shots += (sign * threat) / 100;
    else swords += sign;
  }
  return swords >= 2 && shots <= 0;
}

export function hasNarrows({ board }: Fight): boolean {
  return board?.footing(1).exits.some((exits) => exits !== 0 && bitsIn(exits) <= NARROW) ?? false;
}
