import { distance, type Place, Places, spanOf, xOf, yOf } from '../grid/place.js';
import { NO_ROUTE } from '../grid/router.js';
import type { Creature } from '../model/creature.js';
import type { Field, Stunt } from '../model/field.js';
import { Deed } from '../model/intent.js';
import { Action, Resolution, Situation } from '../model/power.js';
import { canAfford } from '../rules/actions.js';
import { checkBonus, facesReaching } from '../rules/checks.js';
import { mayTryStunt, stuntSquare } from '../rules/improvise.js';
import { hittingFaces } from '../rules/odds.js';
import { isWalledFrom } from '../rules/position.js';
import { isFree } from '../rules/space.js';
import type { Mind } from './mind.js';
import { findRoute, squaresBefore } from './routes.js';
import { attackWorth } from './worth.js';

/** Weighs each of the map's stunts like any attack, from here or after a move to it. */
export function considerStunts(mind: Mind, field: Field, actor: Creature): void {
  if (actor.isMount || !canAfford(actor, Action.Standard)) return;
  for (let index = 0; index < field.stunts.length; index++) {
    const stunt = field.stunts[index];
    if (!mayTryStunt(mind.fight, actor, stunt, index)) continue;
    for (const target of actor.enemies) if (mind.isQuarry(target)) considerStuntOn(mind, actor, stunt, index, target);
  }
}

function considerStuntOn(mind: Mind, actor: Creature, stunt: Stunt, index: number, target: Creature): void {
  const here = stuntSquare(mind.fight, stunt, actor.place, target);
  if (here !== Places.Nowhere) {
    const worth = stuntWorth(mind, actor, stunt, target, actor.place);
    if (!mind.offer(worth, Deed.Stunt, actor, stunt.power, target)) return;
    mind.intent.amount = index;
    mind.intent.area = mind.landing;
    return;
  }
  const squares = squaresBefore(mind, actor, Action.Standard);
  for (const at of stunt.places) {
    if (distance(actor.place, at) > squares + 1 || stuntSquare(mind.fight, stunt, at, target) === Places.Nowhere)
      continue;
    const worth = stuntWorth(mind, actor, stunt, target, at);
    const price = worth > mind.worth && squares > 0 ? findRoute(mind, actor, at, 1, squares) : NO_ROUTE;
    if (price !== NO_ROUTE) mind.offerMove(worth - price, actor);
  }
}

/** Leaves the best place to land in `mind.landing`. */
function stuntWorth(mind: Mind, actor: Creature, stunt: Stunt, target: Creature, from: Place): number {
  const { footing } = actor;
  let best = stunt.swings ? 0 : worthFrom(mind, actor, stunt, target, from);
  mind.landing = from;
  for (
    let y = yOf(target.place) - actor.sheet.span;
    stunt.swings && y <= yOf(target.place) + spanOf(target.place);
    y++
  ) {
    for (let x = xOf(target.place) - actor.sheet.span; x <= xOf(target.place) + spanOf(target.place); x++) {
      const at = footing?.placeAt(x, y) ?? Places.Nowhere;
      if (at === Places.Nowhere || distance(at, target.place) !== 1 || !isFree(mind.fight, actor, at)) continue;
      if (isWalledFrom(mind.fight, at, target.place) || isWalledFrom(mind.fight, from, at)) continue;
      const worth = worthFrom(mind, actor, stunt, target, at) - mind.dangers.priceAt(actor, at);
      if (worth <= best) continue;
      best = worth;
      mind.landing = at;
    }
  }
  return ((best * faces(stunt.dc - checkBonus(actor, stunt.skill))) / 20) | 0;
}

function faces(needed: number): number {
  return Math.max(0, Math.min(20, 21 - needed));
}

function worthFrom(mind: Mind, actor: Creature, stunt: Stunt, target: Creature, from: Place): number {
  const { power, opposedBy } = stunt;
  const ability = checkBonus(actor, stunt.ability);
  mind.from = from;
  const worth = attackWorth(mind, actor, power, target, Situation.Melee);
  mind.from = Places.Nowhere;
  if (opposedBy !== null) return ((worth * faces(12 + checkBonus(target, opposedBy) - ability)) / 20) | 0;
  if (power.resolution === Resolution.Automatic) return worth;
  // The power itself has no bonus, since that depends on who tries it.
  const unaided = Math.max(1, hittingFaces(mind.fight, actor, power, target, Situation.Melee));
  return ((worth * facesReaching(target.sheet.defences[power.defence] - ability)) / unaided) | 0;
}
