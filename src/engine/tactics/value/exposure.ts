import { distance, type Place, Places, zOf } from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Style, Wits } from '../../program/program.js';
import { isLimited } from '../../rules/effects/conditions.js';
import { roomAt } from '../../rules/movement/space.js';
import { heightOf } from '../../rules/terrain/squares.js';
import type { Creature } from '../../state/creature.js';
import { Kin } from '../../state/nearby.js';
import { threatShutOut } from '../options/moves/doorway.js';
import { isComing, isWary } from '../options/moves/holding.js';
import type { Planner } from '../planner.js';
import { guardingAt } from './guarding.js';
import { isAtDeathsDoor } from './outlook.js';

// What enemies will make of the square where a move ends.

/** Beyond this many squares, no enemy's charge is minded. */
const TOO_CLOSE = 16;
/** The share of an enemy's threat that its areas gain for each more creature that they could catch. */
const HUDDLE_SHARE = 0.15;

/** Of closing to this square to fight. It is below 0 for one that gets out of a huddle, or guards a friend. */
export function closingPrice(planner: Planner, body: Creature, at: Place): number {
  const own = body.rider ?? body;
  let price = priceOfCompany(planner, own, at) - priceOfCompanyHere(planner, own);
  if (isWary(planner, own)) {
    price += threatShutOut(planner, own, at);
    if (planner.hasFullAttacks) price += fullAttacksOn(planner, own, at);
    // One who is at death's door thinks twice about joining a melee at all.
    if (isAtDeathsDoor(own) && roomAt(own, own.place) > 1 && isBesideBrawler(planner, own, at))
      price += planner.profileOf(own).keepWorth;
  }
  return Math.max(-1e8, Math.min(price, 1e8)) | 0;
}

/** Whether `closingPrice` could be below 0. */
export function mayGainByPlace(planner: Planner, body: Creature): boolean {
  const own = body.rider ?? body;
  return isWary(planner, own) || priceOfCompanyHere(planner, own) > 0;
}

/** It is worked out once in a decision. */
export function priceOfCompanyHere(planner: Planner, creature: Creature): number {
  if (planner.placedFor !== creature.index) {
    planner.placedFor = creature.index;
    planner.placePrice = priceOfCompany(planner, creature, creature.place);
  }
  return planner.placePrice;
}

/** The areas that it would share with friends there, less the blows that it would spare them. */
function priceOfCompany(planner: Planner, creature: Creature, at: Place): number {
  if (!mindsItsCompany(planner, creature)) return 0;
  const blasts = blastsAt(planner, creature);
  const huddle = blasts === 0 ? 0 : Math.min(1e8, HUDDLE_SHARE * blasts * peersRound(planner, creature, at)) | 0;
  return creature.sheet.hero ? huddle - guardingAt(planner, creature, at) : huddle;
}

function mindsItsCompany(planner: Planner, creature: Creature): boolean {
  const { hero, wits, style } = creature.sheet;
  return style !== Style.Careless && (hero || (wits !== Wits.Instinct && !planner.profileOf(creature).isFollower));
}

/** A monster with the wits does, once it has been hurt, for as long as an enemy with an area stands. */
export function fearsAreas(planner: Planner, monster: Creature): boolean {
  const { sheet, hp, maxHp } = monster;
  return !sheet.hero && hp < maxHp && mindsItsCompany(planner, monster) && blastsAt(planner, monster) > 0;
}

/** Enemies who have no hero at hand get a full attack, where they would have had to come. The frail mind that most. */
function fullAttacksOn(planner: Planner, hero: Creature, at: Place): number {
  let price = 0;
  for (const enemy of hero.enemies) {
    const { fullAttackGain, meleeReach, threat } = planner.profileOf(enemy);
    if (fullAttackGain === 0 || !isComing(planner, enemy) || distance(at, enemy.place) > meleeReach + 1) continue;
    if (!isLimited(enemy, Limit.NoActions) && !isAnyHeroWithin(enemy, meleeReach + 1))
      price += fullAttackGain * (1.8 + (0.045 * threat) / Math.max(1, hero.hp));
  }
  return price;
}

function isAnyHeroWithin(monster: Creature, squares: number): boolean {
  for (const { isUp, sheet, place } of monster.enemies)
    if (isUp && sheet.hero && distance(place, monster.place) <= squares) return true;
  return false;
}

function isBesideBrawler(planner: Planner, hero: Creature, at: Place): boolean {
  const { enemies } = hero;
  // Seldom-run code is not optimised, and there "for of" would allocate.
  for (let index = 0; index < enemies.length; index++)
    if (isComing(planner, enemies[index]) && distance(at, enemies[index].place) <= 1) return true;
  return false;
}

/** The threat of the enemies who have areas. */
function blastsAt(planner: Planner, creature: Creature): number {
  let threat = 0;
  for (const enemy of planner.blasters)
    if (enemy.isUp && enemy.sheet.side !== creature.sheet.side) threat += planner.profileOf(enemy).threat;
  return threat;
}

/** Heroes count only heroes. */
function peersRound({ fight: { nearby } }: Planner, creature: Creature, at: Place): number {
  let count = 0;
  for (let index = nearby.gather(creature, Kin.Allies, at, 2) - 1; index >= 0; index--) {
    const ally = nearby.at(index);
    const isPeer = ally !== creature && ally.isUp && ally.sheet.hero === creature.sheet.hero;
    if (isPeer && distance(at, ally.place) <= 2) count++;
  }
  return count;
}

/** What a shooter risks by coming this close to enemies whom it is not that close to now. */
export function exposureAt(planner: Planner, shooter: Creature, at: Place): number {
  // Few can charge through a doorway, and a shot is worth a risk where there is no other.
  const mindsCharges = planner.decided && (planner.doorway === null || planner.doorway.post === Places.Nowhere);
  let exposure = 0;
  for (let index = planner.fight.nearby.gather(shooter, Kin.Enemies, at, TOO_CLOSE) - 1; index >= 0; index--) {
    const enemy = planner.fight.nearby.at(index);
    const { prefersRange, threat, longestReach } = planner.profileOf(enemy);
    const apart = distance(at, enemy.place);
    if (!enemy.isUp || (prefersRange && apart > 2) || apart >= distance(shooter.place, enemy.place)) continue;
    // A walker can close any gap but the vertical one.
    if (
      enemy.body.airways === null &&
      heightOf(shooter.body, at) > 0 &&
      zOf(at) - zOf(enemy.place) - enemy.body.sheet.span >= longestReach
    )
      continue;
    const charge = longestReach + 2 * enemy.body.sheet.speed;
    if (apart <= longestReach) exposure += 2 * threat;
    else if (apart <= longestReach + 2) exposure += threat >> 1;
    else if (mindsCharges && apart <= charge && isAheadOfTheLine(shooter, enemy, apart)) {
      // A hero would be handing it an attack, if it could get to nobody else.
      exposure += shooter.sheet.hero && roomAt(enemy, enemy.place) > charge ? 4 * threat : threat >> 1;
    }
  }
  // The more so, the more of its hit points that would take.
  return (
    Math.min(1e9, (shooter.sheet.hero ? 0.35 : 1) * exposure * (1 + (0.02 * exposure) / Math.max(1, shooter.hp))) | 0
  );
}

/** Whether it has friends who fight hand to hand, and would be nearer to this enemy than any of them. */
function isAheadOfTheLine(shooter: Creature, enemy: Creature, apart: number): boolean {
  let hasLine = false;
  for (const ally of shooter.allies) {
    if (!ally.isUp || ally === shooter || ally.isMount || ally.sheet.shoots) continue;
    if (distance(ally.place, enemy.place) <= apart) return false;
    hasLine = true;
  }
  return hasLine;
}
