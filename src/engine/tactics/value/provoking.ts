import type { Place } from '../../grid/geometry/place.js';
import type { Footing } from '../../grid/paths/footing.js';
import { Mark } from '../../grid/paths/marks.js';
import type { Power, Trigger } from '../../program/power.js';
import { Feat, Style } from '../../program/program.js';
import { isGuardedStep, threatens, tumbleDcOf } from '../../rules/attack/opportunity.js';
import { byChance, chanceOf } from '../../rules/d20.js';
import { markerOf } from '../../rules/effects/conditions.js';
import { factsOfMarker, hasImmediateAction, traitApplies } from '../../rules/effects/traits.js';
import { freeStep } from '../../rules/movement/airways.js';
import { chanceToCastDefensively } from '../../rules/turn/casting.js';
import type { Creature } from '../../state/creature.js';
import { Kin } from '../../state/nearby.js';
import type { Planner } from '../planner.js';

/** Attacks are valued above their damage, for finishing the hurt, so a blow taken is too: the more so when bloodied. */
function cautionOf(creature: Creature): number {
  return (creature.isBloodied ? 2 : 1) * (creature.sheet.hero ? 3 : 2);
}

function opportunityPrice(planner: Planner, mover: Creature, enemy: Creature): number {
  return Math.min(1e8, planner.profileOf(enemy).opportunityDamage * cautionOf(mover));
}

/** The least that a way through any enemy's reach can cost. */
export function leastPathPrice(planner: Planner, body: Creature): number {
  const { tumble, feats } = body.sheet;
  const maySlipBy = tumble !== null || (feats & Feat.SlipsToAllies) !== 0;
  return Math.min(1e8, planner.profileOf(body).leastOpportunityDamage * (maySlipBy ? 1 : cautionOf(body)));
}

/** The opportunity attacks that provoking here would draw. */
export function provocationPrice(planner: Planner, creature: Creature): number {
  if (planner.fight.board === null || creature.sheet.style === Style.Careless) return 0;
  return planner.pricedFor === creature.index ? planner.provokingPrice : priceProvocation(planner, creature);
}

/** Whether those attacks can be expected to take half of what it has left. @rare */
export function mayBeDroppedForProvoking(planner: Planner, creature: Creature): boolean {
  return provocationPrice(planner, creature) > 50 * cautionOf(creature) * Math.max(0, creature.hp);
}

/** Of using a power here: the blows that it draws, or the risk of losing a spell that is cast defensively. */
export function powerPrice(planner: Planner, user: Creature, power: Power, worth: number): number {
  const price = power.provokes ? provocationPrice(planner, user) : 0;
  const chance = price === 0 ? 0 : chanceToCastDefensively(planner.fight, user, power);
  return chance === 0 ? price : worth - byChance(worth, chance);
}

/** @rare */
function priceProvocation(planner: Planner, creature: Creature): number {
  planner.pricedFor = creature.index;
  planner.provokingPrice = opportunitiesAt(planner, creature, creature.place, planner.newVisit());
  return planner.provokingPrice;
}

/** The price of the opportunity attacks that leaving a place would draw, but for those already counted on this trip. */
function opportunitiesAt(planner: Planner, body: Creature, at: Place, trip: number): number {
  const { fight, countedOn } = planner;
  const { nearby } = fight;
  let price = 0;
  for (let index = nearby.gather(body, Kin.Enemies, at, fight.longestThreat) - 1; index >= 0; index--) {
    const enemy = nearby.at(index);
    if (countedOn[enemy.index] === trip || !threatens(fight, enemy, at)) continue;
    countedOn[enemy.index] = trip;
    price += opportunityPrice(planner, body, enemy);
  }
  return price;
}

/** More than any way costs. */
export const ANY_PRICE = 2e9;

/** The opportunity attacks that the path last found would draw, one from each enemy. Short of a tumbler, it stops counting at `tooDear`. */
export function pathPrice(planner: Planner, body: Creature, footing: Footing, tooDear = ANY_PRICE): number {
  const { path, fight } = planner;
  if (body.sheet.style === Style.Careless) return 0;
  const trip = planner.newVisit();
  let price = 0;
  const marks = planner.surveyed ? fight.board?.router.marks : undefined;
  for (let step = 0, at = body.place; step < path.length && (price < tooDear || body.sheet.tumble !== null); step++) {
    const isSafe = step > 0 && marks?.has(at, Mark.Threatened) === false;
    const next = footing.placeAfter(at, path.directions[step]);
    if (!isSafe && !isGuardedStep(fight, body, next)) price += opportunitiesAt(planner, body, at, trip);
    at = next;
  }
  const { tumble } = body.sheet;
  if (tumble === null || price === 0 || body.rider !== null) return price;
  return price - byChance(price, chanceOf(fight.program.checkDie, tumbleDcOf(body, path.length) - tumble));
}

/** As `pathPrice`, for a path through air or water. */
export function freePathPrice(planner: Planner, body: Creature): number {
  const { path } = planner;
  if (body.sheet.style === Style.Careless) return 0;
  const trip = planner.newVisit();
  let price = 0;
  for (let step = 0, at = body.place; step < path.length; step++) {
    price += opportunitiesAt(planner, body, at, trip);
    at = freeStep(body, at, path.directions[step], path.rises[step]);
  }
  return price;
}

/** The blow that whoever has marked this creature would answer with, as for a shift or an attack on someone else. */
export function markPrice(planner: Planner, marked: Creature, trigger: Trigger): number {
  const { fight } = planner;
  const marker = markerOf(fight, marked);
  if (marker === null) return 0;
  const facts = factsOfMarker(fight, marker, marked);
  for (const trait of marker.sheet.reactions) {
    if (trait.trigger !== trigger || (trait.immediate && !hasImmediateAction(marker))) continue;
    if (traitApplies(fight, marker, trait, marked, facts)) return planner.profileOf(marker).opportunityDamage;
  }
  return 0;
}
