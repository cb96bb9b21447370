import type { Board } from '../../../grid/board.js';
import { type Place, place, spanOf, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { STEP_X, STEP_Y } from '../../../grid/paths/footing.js';
import { Pool, type Power, Shape, Situation } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { isInArea, isSpared, isWithinAreaRange, originOf, targetsWithoutMap } from '../../../rules/attack/area.js';
import { reachTo } from '../../../rules/attack/position.js';
import { withCircumstances } from '../../../rules/attack/situation.js';
import { guardHolds } from '../../../rules/effects/guards.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { tenthsLeft } from '../../value/duration.js';
import { effectsWorth } from '../../value/effect-worth.js';
import { closingPrice, exposureAt } from '../../value/exposure.js';
import { isTooGoodForAMinion, isUsable, priceOfSpending } from '../../value/outlook.js';
import { attackWorth } from '../../value/worth.js';
import { considerBursts } from './bursts.js';
import { considerFarAreas } from './far-areas.js';
import { discounted, mayBeBest, offerPower } from './strikes.js';

export function considerAreas(planner: Planner, attacker: Creature): void {
  for (const power of planner.profileOf(attacker).areas) {
    if (!isUsable(planner, attacker, power)) continue;
    considerArea(planner, attacker, power);
  }
}

export function considerArea(planner: Planner, attacker: Creature, power: Power): void {
  const { board } = planner.fight;
  if (!mayBeBest(planner, weighEnemies(planner, attacker, power, 0), attacker, power)) return;
  weighFriends(planner, attacker, power);
  if (board === null) considerWithoutMap(planner, attacker, power);
  else considerAreaFrom(planner, board, attacker, power, attacker.place);
}

/** So that nobody moves for a trifle. */
export const WORTH_MOVING = 0.85;

/** Once enemies and friends have been weighed. An area at range is tried only from where its user stands. */
export function considerAreaFrom(planner: Planner, board: Board, attacker: Creature, power: Power, from: Place): void {
  if (power.shape >= Shape.Line) considerRays(planner, board, attacker, power, from);
  else if (power.range > 0 && power.blast > 0) considerFarAreas(planner, board, attacker, power);
  else if (power.range > 0) considerBursts(planner, board, attacker, power);
  else if (power.blast > 0) considerBlasts(planner, board, attacker, power, from);
  else offerArea(planner, board, attacker, power, from, from, attacker);
}

/** Fills in what catching each enemy is worth, and returns the most that the area could come to after a move of this many squares. */
export function weighEnemies(planner: Planner, attacker: Creature, power: Power, squares: number): number {
  const { fight, worthOn } = planner;
  // Nobody moves for a spot that is in range already.
  const least = squares > 0 && power.range > 0 ? power.range - power.burst : -1;
  let most = 0;
  for (const enemy of attacker.enemies) {
    let worth = 0;
    if (
      enemy.isUp &&
      enemy.inside === 0 &&
      isWithinAreaRange(fight, attacker, power, enemy, squares) &&
      reachTo(fight, attacker.place, enemy) > least
    ) {
      const situation = withCircumstances(fight, attacker, power, enemy, Situation.Area);
      worth = attackWorth(planner, attacker, power, enemy, situation);
      most += worth;
    }
    worthOn[enemy.index] = worth;
  }
  planner.ownWorth = most === 0 ? 0 : effectsWorth(planner, attacker, attacker, power.ownEffects);
  return Math.min(most + planner.ownWorth, 1e9) | 0;
}

/** Friends count for more than enemies, and the fallen for a great deal more. */
export function weighFriends({ fight, worthOn }: Planner, attacker: Creature, power: Power): void {
  const hurt = attacker.sheet.style === Style.Careless ? 0 : Math.max(100, power.damage.meanHundredths);
  for (const friend of attacker.allies) {
    const isSafe =
      friend.isGone ||
      isSpared(attacker, power, friend) ||
      (power.guard !== null && !guardHolds(fight, power.guard, attacker, friend, Situation.Area, friend.conditions));
    worthOn[friend.index] = isSafe ? 0 : 0 - hurt * (friend.isUp ? 2 : 10);
  }
}

/** Once enemies and friends have been weighed. What else an area would do to a friend is worked out only for one who is in it. */
export function worthOfCatching(planner: Planner, attacker: Creature, power: Power, creature: Creature): number {
  const worth = planner.worthOn[creature.index];
  if (worth >= 0 || power.onHit.length === 0 || !creature.isUp) return worth;
  return worth + 2 * Math.min(0, effectsWorth(planner, attacker, creature, power.onHit));
}

/** From the worth of all whom an area catches, and the enemies among them: how many, and their hit points now and when whole. */
export function wholeAreaWorth(
  planner: Planner,
  attacker: Creature,
  power: Power,
  caught: number,
  enemies: number,
  hp: number,
  maxHp: number,
): number {
  if (maxHp === 0 || (maxHp === 1 && isTooGoodForAMinion(attacker, power))) return 0;
  const isKept = enemies === 1 && power.pool !== Pool.Unlimited && mayCatchMoreLater(planner, attacker);
  const worth = Math.max(0, Math.min((caught + planner.ownWorth) * (isKept ? 0.6 : 1), 1e9)) | 0;
  return worth <= planner.worth ? 0 : discounted(worth, priceOfSpending(planner, attacker, power, hp));
}

/** A monster has few such tricks, and waits while two enemies stand. Players need three, and a long fight ahead. */
function mayCatchMoreLater(planner: Planner, attacker: Creature): boolean {
  let standing = 0;
  for (const enemy of attacker.enemies) if (!enemy.isMount) standing += enemy.isUp ? 1 : 0;
  return attacker.sheet.hero ? standing > 2 && tenthsLeft(planner, attacker) > 40 : standing > 1;
}

/** Offers an area from where the attacker stands, or else lists `from` as a place to move to. */
export function offerArea(
  planner: Planner,
  board: Board,
  attacker: Creature,
  power: Power,
  from: Place,
  area: Place,
  target: Creature,
): void {
  const worth = areaWorth(planner, board, attacker, power, from, area);
  if (worth <= planner.worth || board.lines.fewestBlocked(from, originOf(from, power, area)) === 4) return;
  if (from !== attacker.place) listPlaceToCatch(planner, attacker, from, worth);
  else if (offerPower(planner, worth, attacker, power, target)) planner.intent.area = area;
}

export function listPlaceToCatch(planner: Planner, attacker: Creature, from: Place, worth: number): void {
  const moved = ((WORTH_MOVING * worth) | 0) - planner.dangers.priceAt(attacker.body, from);
  const price = planner.keepsRange ? exposureAt(planner, attacker, from) : closingPrice(planner, attacker.body, from);
  planner.candidates.add(from, moved - price);
}

/** It may be 0 for any that could not be the best option. */
export function areaWorth(
  planner: Planner,
  board: Board,
  attacker: Creature,
  power: Power,
  from: Place,
  area: Place,
): number {
  const { focus, worthOn, fight } = planner;
  if (focus !== null && !isInArea(fight, from, power, area, focus)) return 0;
  const isRay = power.shape >= Shape.Line;
  const count = planner.targets.gather(attacker, Kin.Anyone, isRay ? from : area, isRay ? power.blast : power.burst);
  let most = 0;
  for (let index = 0; index < count; index++) most += Math.max(0, worthOn[planner.targets.indexAt(index)]);
  if (most === 0 || most + planner.ownWorth <= planner.worth) return 0;
  const origin = originOf(from, power, area);
  let worth = 0;
  let enemies = 0;
  let hp = 0;
  let maxHp = 0;
  for (let index = 0; index < count; index++) {
    const creature = planner.targets.at(index);
    if (worthOn[creature.index] === 0 || !isInArea(fight, from, power, area, creature)) continue;
    if (board.lines.fewestBlocked(origin, creature.place) === 4) continue;
    worth += worthOfCatching(planner, attacker, power, creature);
    if (worthOn[creature.index] < 0) continue;
    enemies++;
    hp += creature.hp;
    maxHp += creature.maxHp;
  }
  return wholeAreaWorth(planner, attacker, power, worth, enemies, hp, maxHp);
}

/** A line or a cone is tried at each enemy, and in each of the eight directions. */
function considerRays(planner: Planner, board: Board, attacker: Creature, power: Power, from: Place): void {
  for (const enemy of attacker.enemies)
    if (planner.worthOn[enemy.index] > 0) offerArea(planner, board, attacker, power, from, enemy.place, enemy);
  for (let direction = 0; direction < 8; direction++) {
    const towards = place(xOf(from) + STEP_X[direction], yOf(from) + STEP_Y[direction], zOf(from), spanOf(from));
    offerArea(planner, board, attacker, power, from, towards, attacker);
  }
}

function considerBlasts(planner: Planner, board: Board, attacker: Creature, power: Power, from: Place): void {
  for (let spot = 1; spot < 9; spot++) {
    const x = offsetAlong(xOf(from), spanOf(from), spot % 3, 1, power.blast);
    const y = offsetAlong(yOf(from), spanOf(from), (spot / 3) | 0, 1, power.blast);
    offerArea(planner, board, attacker, power, from, place(x, y, zOf(from), power.blast), attacker);
  }
}

/** Where a run of this size starts when it is level with a space (0), before it (1) or after it (2). */
export function offsetAlong(start: number, span: number, side: number, apart: number, size: number): number {
  const level = (span - size) >> 1;
  const before = (1 - apart - size) | 0;
  const after = (span - 1 + apart) | 0;
  const aside = side === 1 ? before : after;
  return (start + (side === 0 ? level : aside)) | 0;
}

function considerWithoutMap(planner: Planner, attacker: Creature, power: Power): void {
  let first: Creature | null = null;
  let total = 0;
  let totalHp = 0;
  let count = 0;
  for (const enemy of attacker.enemies) {
    const worth = planner.worthOn[enemy.index];
    if (worth <= 0) continue;
    total += worth;
    totalHp += enemy.hp;
    count++;
    if (planner.isTarget(enemy) && (first === null || worth > planner.worthOn[first.index])) first = enemy;
  }
  if (first === null) return;
  const best = planner.worthOn[first.index];
  const others = Math.min(count, targetsWithoutMap(planner.fight, power)) - 1;
  // The others are taken to be average, and each has a hit point at least.
  const caught = best + (others > 0 ? (others * (total - best)) / (count - 1) : 0);
  const hp = first.hp + (others > 0 ? ((others * (totalHp - first.hp)) / (count - 1)) | 0 : 0);
  offerPower(
    planner,
    wholeAreaWorth(planner, attacker, power, caught, 1 + others, hp, first.maxHp + others),
    attacker,
    power,
    first,
  );
}
