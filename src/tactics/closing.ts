import type { Board } from '../grid/board.js';
import { type Footing, Surface } from '../grid/footing.js';
import { areOpposite, distance, type Place, Places, spanOf, straightness, xOf, yOf, zOf } from '../grid/place.js';
import { Mark } from '../grid/router.js';
import type { Creature } from '../model/creature.js';
import { Action, Mode, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { perchAt } from '../rules/airways.js';
import { coverFrom } from '../rules/cover.js';
import { stepAction } from '../rules/movement.js';
import { hasRoomAt, outnumbers } from '../rules/numbers.js';
import { helpsFlank } from '../rules/position.js';
import type { Mind } from './mind.js';
import {
  canAffordAfter,
  canStepBefore,
  fightingFlight,
  offerBestCandidate,
  provocationPrice,
  squaresBefore,
  survey,
} from './routes.js';
import { discounted, strikeWorth } from './strikes.js';
import { isWilling } from './worth.js';

/** The rounds that a sneak attacker gives its friends to make contact. */
const ROUNDS_OF_PATIENCE = 3;

/** A sneak attacker who can shoot lets someone sturdier reach the enemy first. */
export function waitsForAnOpening(mind: Mind, actor: Creature): boolean {
  const { board, round } = mind.fight;
  if (actor.sheet.sneak === null || board === null || round > ROUNDS_OF_PATIENCE) return false;
  if (mind.profileOf(actor).longestShot === 0) return false;
  let hasVanguard = false;
  for (const ally of actor.allies) {
    if (!ally.isUp) continue;
    for (const enemy of actor.enemies) if (enemy.isUp && distance(ally.place, enemy.place) <= 1) return false;
    if (ally.sheet.sneak === null && !ally.isMount && !mind.profileOf(ally).prefersRange) hasVanguard = true;
  }
  return hasVanguard;
}

/** Moving, or stepping, to a square from which to make a melee attack, and into a flank where one is open. */
export function considerClosing(mind: Mind, board: Board, attacker: Creature): void {
  const { footing } = attacker.body;
  const squares = squaresBefore(mind, attacker, Action.Standard);
  const mayStep = canStepBefore(mind, attacker, Action.Standard);
  if (footing === null || (squares === 0 && !mayStep)) return;
  const leaving = provocationPrice(mind, attacker);
  for (const target of attacker.enemies) {
    const run = distance(attacker.place, target.place) - mind.profileOf(attacker).meleeReach;
    if (!mind.isQuarry(target) || run > Math.max(squares, 1)) continue;
    if (mind.fight.rules.size.crowding.enabled && !hasRoomAt(mind.fight, attacker, target)) continue;
    listSquaresAround(mind, board, footing, attacker, target, run > 1 ? Action.Move : stepAction(mind.fight), leaving);
  }
  offerBestCandidate(mind, attacker, footing, squares, mayStep);
}

function bestMeleeWorth(mind: Mind, attacker: Creature, target: Creature, first: Action, placed: number): number {
  const { melee, meleeReach } = mind.profileOf(attacker);
  let best = 0;
  for (const power of melee) {
    if (power.range < meleeReach || !isWilling(attacker, power) || !canAffordAfter(attacker, first, power.action))
      continue;
    best = Math.max(best, strikeWorth(mind, attacker, power, target, placed));
  }
  return best;
}

/** Whether some ally would make a flank with an attacker in this place, or with one anywhere. */
function hasFlankPartner(mind: Mind, attacker: Creature, target: Creature, at: Place): boolean {
  if (!mind.fight.rules.attack.flanking.enabled || attacker.sheet.style === Style.Careless) return false;
  if (mind.fight.rules.attack.flanking.by === 'numbers')
    return outnumbers(mind.fight, attacker, at === Places.Nowhere ? target.place : at, target);
  for (const ally of attacker.allies) {
    if (ally.body === attacker.body || !helpsFlank(mind.fight, ally, target)) continue;
    if (at === Places.Nowhere || areOpposite(at, ally.place, target.place)) return true;
  }
  return false;
}

/** `nearAction` is what the squares next to the attacker cost to reach; all the others cost a move. */
function listSquaresAround(
  mind: Mind,
  board: Board,
  footing: Footing,
  attacker: Creature,
  target: Creature,
  nearAction: Action,
  leaving: number,
): void {
  const { body } = attacker;
  const mayFlank = hasFlankPartner(mind, attacker, target, Places.Nowhere);
  const nearFlank = bestMeleeWorth(
    mind,
    attacker,
    target,
    nearAction,
    Situation.Melee | (mayFlank ? Situation.Flanking : 0),
  );
  // What a push achieves depends on the square that it is made from.
  const shoves = mind.dangers.exist && mind.profileOf(attacker).shoves;
  if (nearFlank <= mind.worth && !shoves) return;
  const flies = fightingFlight(mind, body) > 0;
  const near = mayFlank ? bestMeleeWorth(mind, attacker, target, nearAction, Situation.Melee) : nearFlank;
  const far = nearAction === Action.Move ? near : bestMeleeWorth(mind, attacker, target, Action.Move, Situation.Melee);
  const farFlank = near > 0 ? ((far * nearFlank) / near) | 0 : far;
  const reach = mind.profileOf(attacker).meleeReach;
  const squares = Math.max(1, squaresBefore(mind, attacker, Action.Standard));
  const margin = reach + footing.span - 1;
  const side = spanOf(target.place) - 1 + reach;
  survey(mind, board, body, footing);
  for (let y = yOf(target.place) - margin; y <= yOf(target.place) + side; y++) {
    for (let x = xOf(target.place) - margin; x <= xOf(target.place) + side; x++) {
      const at = flies ? perchAt(mind.fight, body, x, y, target.place, reach) : footing.placeAt(x, y);
      if (at === Places.Nowhere || at === body.place || distance(at, target.place) > reach) continue;
      const steps = Math.max(
        Math.abs(x - xOf(body.place)),
        Math.abs(y - yOf(body.place)),
        flies ? Math.abs(zOf(at) - zOf(body.place)) : 0,
      );
      const square = footing.squareOf(at);
      if (steps > squares || (!flies && (board.router.marksAt(square) & (Mark.Blocked | Mark.Crowded)) !== 0)) continue;
      const flanks = mayFlank && hasFlankPartner(mind, attacker, target, at);
      let worth = steps === 1 ? (flanks ? nearFlank : near) : flanks ? farFlank : far;
      if (shoves) {
        mind.from = at;
        worth = bestMeleeWorth(
          mind,
          attacker,
          target,
          steps === 1 ? nearAction : Action.Move,
          Situation.Melee | (flanks ? Situation.Flanking : 0),
        );
        mind.from = Places.Nowhere;
      }
      if (worth - (steps > 1 ? leaving : 0) <= mind.worth) continue;
      const cover = coverFrom(mind.fight, at, target, Mode.Melee);
      if (cover === Situation.Impossible) continue;
      if (cover !== 0) worth -= worth >> ((cover & Situation.SuperiorCover) !== 0 ? 1 : 2);
      if ((footing.surfaces[square] & Surface.Tight) !== 0 && at === footing.places[square]) worth >>= 1;
      worth = discounted(worth, mind.dangers.priceAt(body, at));
      // Among equals, the nearest square, and never a move that gains nothing.
      mind.candidates.add(at, worth - 1 - (straightness(at, body.place) >> 4));
    }
  }
}
