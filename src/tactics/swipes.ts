import type { Footing } from '../grid/footing.js';
import { Mark } from '../grid/marks.js';
import { columnOfZone, distance, type Place, rowOfZone, xOf, yOf } from '../grid/place.js';
import { UNSURE } from '../grid/ranks.js';
import { lowestBit } from '../grid/whole.js';
import type { Creature } from '../model/creature.js';
import { Kin } from '../model/nearby.js';
import { Style } from '../model/program.js';
import { freeStep } from '../rules/airways.js';
import { threatens, threatRange } from '../rules/opportunity.js';
import type { Mind } from './mind.js';

/** Attacks are valued above their damage, for finishing the hurt, so a blow taken is too: the more so when bloodied. */
function swipePrice(mind: Mind, mover: Creature, enemy: Creature): number {
  return (mind.profileOf(enemy).swipe * (mover.isBloodied ? 6 : 3)) >> 1;
}

/** The opportunity attacks that provoking here would draw. */
export function provocationPrice(mind: Mind, creature: Creature): number {
  if (mind.fight.board === null || creature.sheet.style === Style.Careless) return 0;
  return mind.pricedFor === creature.index ? mind.provokingPrice : priceProvocation(mind, creature);
}

/** @rare */
function priceProvocation(mind: Mind, creature: Creature): number {
  mind.pricedFor = creature.index;
  mind.provokingPrice = swipesAt(mind, creature, creature.place, mind.newVisit());
  return mind.provokingPrice;
}

/** The price of the opportunity attacks that leaving a place would draw, but for those already counted on this trip. @inline */
function swipesAt(mind: Mind, body: Creature, at: Place, trip: number): number {
  const { fight, swipedOn } = mind;
  const ranks = fight.ranksBesides(body);
  let zones = ranks === null ? UNSURE : ranks.enemiesRound(at, body.sheet.side);
  if (ranks === null || zones === UNSURE) return swipesOfAnyone(mind, body, at, trip);
  let price = 0;
  for (; zones !== 0; zones &= zones - 1) {
    const zone = lowestBit(zones);
    const enemy = ranks.occupantOf(xOf(at) + columnOfZone(zone), yOf(at) + rowOfZone(zone));
    const swipe = swipePrice(mind, body, fight.creatures[enemy]);
    price += swipedOn[enemy] === trip ? 0 : swipe;
    swipedOn[enemy] = trip;
  }
  return price;
}

/** @rare */
function swipesOfAnyone(mind: Mind, body: Creature, at: Place, trip: number): number {
  const { fight, swipedOn } = mind;
  const { nearby } = fight;
  let price = 0;
  for (let index = nearby.gather(body, Kin.Enemies, at, fight.longestThreat) - 1; index >= 0; index--) {
    const enemy = nearby.at(index);
    if (swipedOn[enemy.index] === trip || !threatens(fight, enemy, at)) continue;
    swipedOn[enemy.index] = trip;
    price += swipePrice(mind, body, enemy);
  }
  return price;
}

/** More than any way costs. */
export const ANY_PRICE = 2e9;

/** The opportunity attacks that the path last found would draw, one from each enemy. It stops counting at `tooDear`. */
export function pathPrice(mind: Mind, body: Creature, footing: Footing, tooDear = ANY_PRICE): number {
  const { path, fight } = mind;
  if (body.sheet.style === Style.Careless) return 0;
  const trip = mind.newVisit();
  let price = 0;
  const marks = mind.surveyed ? fight.board?.router.marks : undefined;
  for (let step = 0, at = body.place; step < path.length && price < tooDear; step++) {
    const isSafe = step > 0 && marks?.has(at, Mark.Threatened) === false;
    if (!isSafe) price += swipesAt(mind, body, at, trip);
    at = footing.placeAfter(at, path.directions[step]);
  }
  return price;
}

/** As `pathPrice`, for a path through air or water. */
export function freePathPrice(mind: Mind, body: Creature): number {
  const { path, fight } = mind;
  let price = 0;
  for (const enemy of body.enemies) {
    const range = enemy.isUp && body.sheet.style !== Style.Careless ? threatRange(fight, enemy) : 0;
    for (let step = 0, at = body.place; range > 0 && step < path.length; step++) {
      if (distance(enemy.place, at) <= range) {
        price += swipePrice(mind, body, enemy);
        break;
      }
      at = freeStep(body, at, path.directions[step], path.rises[step]);
    }
  }
  return price;
}
