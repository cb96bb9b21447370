import { distance, type Place, Places, spanOf, xOf, yOf } from '../../../grid/geometry/place.js';
import { NO_ROUTE } from '../../../grid/paths/router.js';
import type { Field, Stunt } from '../../../program/field.js';
import { Action, Resolution, Situation } from '../../../program/power.js';
import { mayTryStunt, stuntSquare } from '../../../rules/attack/improvise.js';
import { hitChance } from '../../../rules/attack/odds.js';
import { isWalledFrom } from '../../../rules/attack/position.js';
import { checkBonus } from '../../../rules/checks.js';
import { byChance, chanceOf, chanceWithNaturals } from '../../../rules/d20.js';
import { isFree } from '../../../rules/movement/space.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { attackWorth } from '../../value/worth.js';
import { findRoute, squaresBefore } from '../moves/routes.js';

/** Weighs each of the map's stunts like any attack, from here or after a move to it. */
export function considerStunts(planner: Planner, field: Field, actor: Creature): void {
  if (actor.isMount || !canAfford(actor, Action.Standard)) return;
  for (let index = 0; index < field.stunts.length; index++) {
    const stunt = field.stunts[index];
    if (!mayTryStunt(planner.fight, actor, stunt, index)) continue;
    for (const target of actor.enemies)
      if (planner.isTarget(target)) considerStuntOn(planner, actor, stunt, index, target);
  }
}

function considerStuntOn(planner: Planner, actor: Creature, stunt: Stunt, index: number, target: Creature): void {
  const here = stuntSquare(planner.fight, stunt, actor.place, target);
  if (here !== Places.Nowhere) {
    const worth = stuntWorth(planner, actor, stunt, target, actor.place);
    if (!planner.offer(worth, ActionKind.Stunt, actor, stunt.power, target)) return;
    planner.intent.amount = index;
    planner.intent.area = planner.landing;
    return;
  }
  const squares = squaresBefore(planner, actor, Action.Standard);
  for (const at of stunt.places) {
    if (distance(actor.place, at) > squares + 1 || stuntSquare(planner.fight, stunt, at, target) === Places.Nowhere)
      continue;
    const worth = stuntWorth(planner, actor, stunt, target, at);
    const price = worth > planner.worth && squares > 0 ? findRoute(planner, actor, at, 1, squares) : NO_ROUTE;
    if (price !== NO_ROUTE) planner.offerMove(worth - price, actor);
  }
}

/** Leaves the best place to land in `planner.landing`. */
function stuntWorth(planner: Planner, actor: Creature, stunt: Stunt, target: Creature, from: Place): number {
  const { footing } = actor;
  let best = stunt.swings ? 0 : worthFrom(planner, actor, stunt, target, from);
  planner.landing = from;
  for (
    let y = yOf(target.place) - actor.sheet.span;
    stunt.swings && y <= yOf(target.place) + spanOf(target.place);
    y++
  ) {
    for (let x = xOf(target.place) - actor.sheet.span; x <= xOf(target.place) + spanOf(target.place); x++) {
      const at = footing?.placeAt(x, y) ?? Places.Nowhere;
      if (at === Places.Nowhere || distance(at, target.place) !== 1 || !isFree(planner.fight, actor, at)) continue;
      if (isWalledFrom(planner.fight, at, target.place) || isWalledFrom(planner.fight, from, at)) continue;
      const worth = worthFrom(planner, actor, stunt, target, at) - planner.dangers.priceAt(actor, at);
      if (worth <= best) continue;
      best = worth;
      planner.landing = at;
    }
  }
  return byChance(best, chanceOf(planner.fight.program.checkDie, stunt.dc - checkBonus(actor, stunt.skill)));
}

function worthFrom(planner: Planner, actor: Creature, stunt: Stunt, target: Creature, from: Place): number {
  const { power, opposedBy } = stunt;
  const ability = checkBonus(actor, stunt.ability);
  planner.from = from;
  const worth = attackWorth(planner, actor, power, target, Situation.Melee);
  planner.from = Places.Nowhere;
  const { checkDie, attackDie } = planner.fight.program;
  if (opposedBy !== null) return byChance(worth, chanceOf(checkDie, 12 + checkBonus(target, opposedBy) - ability));
  if (power.resolution === Resolution.Automatic) return worth;
  // The power itself has no bonus, since that depends on who tries it.
  const unaided = Math.max(1, hitChance(planner.fight, actor, power, target, Situation.Melee));
  return (
    Math.min(1e9, worth * (chanceWithNaturals(attackDie, target.sheet.defences[power.defence] - ability) / unaided)) | 0
  );
}
