import { distance, type Place, Places, xOf, yOf } from '../../../grid/geometry/place.js';
import { Action, Situation } from '../../../program/power.js';
import { threatens } from '../../../rules/attack/opportunity.js';
import { placement } from '../../../rules/attack/situation.js';
import { mayPassTo, passingSpeed, placeOnTheWay } from '../../../rules/movement/passing-through.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { isWilling } from '../../value/outlook.js';
import { discounted, strikeWorth } from '../attacks/strikes.js';
import { canAffordAfter } from './routes.js';

/**
 * Phasing or burrowing to a square from which it attacks better than from any that it can walk to.
 * With every enemy behind a wall, it heads straight for the nearest. @rare
 */
export function considerPassingThrough(planner: Planner, actor: Creature): void {
  const { fight } = planner;
  const { footing, place: from } = actor;
  const squares = canAfford(actor, Action.Move) ? passingSpeed(fight, actor) : 0;
  if (footing === null || squares === 0 || planner.stepsToLine >= 0) return;
  const mayAttack = canAffordAfter(actor, Action.Move, Action.Standard);
  const isShutOut = seesNobody(planner, actor);
  if (!isShutOut && (planner.keepsRange || !mayAttack)) return;
  for (let y = Math.max(0, yOf(from) - squares); y <= Math.min(footing.height - 1, yOf(from) + squares); y++) {
    for (let x = Math.max(0, xOf(from) - squares); x <= Math.min(footing.width - 1, xOf(from) + squares); x++) {
      const to = footing.placeAt(x, y);
      if (to === Places.Nowhere) continue;
      const blow = mayAttack ? bestBlowFrom(planner, actor, to) : 0;
      // It takes a clear gain to beat walking.
      const gain =
        blow > 0 ? blow - (blow >> 5) : isShutOut ? gapTo(planner, actor, from) - gapTo(planner, actor, to) : 0;
      if (gain <= planner.worth || !mayPassTo(fight, actor, to)) continue;
      const worth = discounted(gain, blowsOnTheWay(planner, actor, to) + planner.dangers.priceAt(actor, to));
      if (planner.offer(worth, ActionKind.PassThrough, actor, null, actor)) planner.intent.area = to;
    }
  }
}

function seesNobody({ fight: { board } }: Planner, actor: Creature): boolean {
  for (const enemy of actor.enemies)
    if (enemy.isUp && board !== null && board.lines.fewestBlocked(actor.place, enemy.place) < 4) return false;
  return true;
}

function gapTo(planner: Planner, actor: Creature, at: Place): number {
  let least = 0x3fffff;
  for (const enemy of actor.enemies) if (planner.isTarget(enemy)) least = Math.min(least, distance(at, enemy.place));
  return least;
}

function bestBlowFrom(planner: Planner, actor: Creature, at: Place): number {
  const { melee, ranged } = planner.profileOf(actor);
  let best = 0;
  for (const power of planner.keepsRange ? ranged : melee) {
    if (power.action > Action.Standard || !isWilling(planner, actor, power)) continue;
    for (const enemy of actor.enemies) {
      const apart = distance(at, enemy.place);
      if (apart > power.range || (planner.keepsRange && apart <= 1) || !planner.isTarget(enemy)) continue;
      const placed = placement(planner.fight, actor, at, power, enemy);
      if ((placed & Situation.Impossible) === 0)
        best = Math.max(best, strikeWorth(planner, actor, power, enemy, placed));
    }
  }
  return best;
}

function blowsOnTheWay(planner: Planner, body: Creature, to: Place): number {
  let price = 0;
  for (const enemy of body.enemies) {
    for (let step = 1, at = body.place; at !== to; at = placeOnTheWay(body, body.place, to, step++)) {
      if (at === Places.Nowhere || !threatens(planner.fight, enemy, at)) continue;
      price += planner.profileOf(enemy).opportunityDamage;
      break;
    }
  }
  return Math.min(price, 1e9) | 0;
}
