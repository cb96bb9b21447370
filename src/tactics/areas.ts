import type { Board } from '../grid/board.js';
import { distance, type Place, place, spanOf, xOf, yOf, zOf } from '../grid/place.js';
import { isWall } from '../grid/terrain.js';
import type { Creature } from '../model/creature.js';
import { Kin } from '../model/nearby.js';
import { type Power, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { isSpared, isWithinAreaRange, originOf, targetsWithoutMap } from '../rules/area.js';
import { guardHolds } from '../rules/guards.js';
import { withCircumstances } from '../rules/situation.js';
import type { Mind } from './mind.js';
import { mayBeBest, offerPower } from './strikes.js';
import { attackWorth, isWilling } from './worth.js';

export function considerAreas(mind: Mind, attacker: Creature): void {
  for (const power of mind.profileOf(attacker).areas) {
    if (!canAfford(attacker, power.action) || !isWilling(attacker, power)) continue;
    considerArea(mind, attacker, power);
  }
}

export function considerArea(mind: Mind, attacker: Creature, power: Power): void {
  const { board } = mind.fight;
  if (!mayBeBest(mind, weighTargets(mind, attacker, power), attacker, power)) return;
  if (board === null) considerWithoutMap(mind, attacker, power);
  else if (power.blast > 0) considerBlasts(mind, board, attacker, power);
  else if (power.range === 0) offerArea(mind, board, attacker, power, attacker.place, attacker);
  else considerBursts(mind, board, attacker, power);
}

/** Fills in what catching each creature is worth, and returns the most that the area could come to. */
function weighTargets(mind: Mind, attacker: Creature, power: Power): number {
  const { fight, worthOn } = mind;
  let most = 0;
  for (const creature of fight.creatures) {
    let worth = 0;
    if (creature.sheet.side === attacker.sheet.side) {
      // Friends count for more than enemies, and the fallen for a great deal more.
      const hurt = Math.max(100, power.damage.meanHundredths) * (creature.isUp ? 2 : 10);
      if (
        !creature.isGone &&
        attacker.sheet.style !== Style.Careless &&
        !isSpared(attacker, power, creature) &&
        (power.guard === null ||
          guardHolds(fight, power.guard, attacker, creature, Situation.Area, creature.conditions))
      )
        worth = -hurt;
    } else if (creature.isUp && isWithinAreaRange(fight, attacker, power, creature)) {
      const situation = withCircumstances(fight, attacker, power, creature, Situation.Area);
      worth = attackWorth(mind, attacker, power, creature, situation);
      most += worth;
    }
    worthOn[creature.index] = worth;
  }
  return Math.min(most, 1e9) | 0;
}

function offerArea(mind: Mind, board: Board, attacker: Creature, power: Power, area: Place, target: Creature): void {
  const { focus, worthOn, fight } = mind;
  if (focus !== null && distance(area, focus.place) > power.burst) return;
  const count = fight.nearby.gather(attacker, Kin.Anyone, area, power.burst);
  let most = 0;
  for (let index = 0; index < count; index++) most += Math.max(0, worthOn[fight.nearby.indexAt(index)]);
  if (most <= mind.worth) return;
  const origin = originOf(attacker, power, area);
  let worth = 0;
  for (let index = 0; index < count; index++) {
    const creature = fight.nearby.at(index);
    if (worthOn[creature.index] === 0 || distance(area, creature.place) > power.burst) continue;
    if (board.lines.fewestBlocked(origin, creature.place) < 4) worth += worthOn[creature.index];
  }
  if (worth <= mind.worth || board.lines.fewestBlocked(attacker.place, origin) === 4) return;
  if (offerPower(mind, Math.min(worth, 1e9) | 0, attacker, power, target)) mind.intent.area = area;
}

/** Tries each enemy at the centre, in the middle of each edge, and in each corner. */
function considerBursts(mind: Mind, board: Board, attacker: Creature, power: Power): void {
  for (const enemy of attacker.enemies) {
    if (mind.worthOn[enemy.index] <= 0 || enemy.mount !== null) continue;
    const most = nearbyWorth(mind, enemy, power);
    for (let spot = 0; spot < 9 && mayBeBest(mind, most, attacker, power); spot++) {
      const x = offsetAlong(xOf(enemy.place), spanOf(enemy.place), spot % 3, power.burst, 1);
      const y = offsetAlong(yOf(enemy.place), spanOf(enemy.place), (spot / 3) | 0, power.burst, 1);
      if (isWall(board.terrain, x, y)) continue;
      const centre = place(x, y, zOf(enemy.place), 1);
      if (distance(attacker.place, centre) <= power.range) offerArea(mind, board, attacker, power, centre, enemy);
    }
  }
}

/** The worth of every enemy that one burst could share with this one. */
function nearbyWorth(mind: Mind, enemy: Creature, power: Power): number {
  let worth = 0;
  for (let index = mind.fight.nearby.gather(enemy, Kin.Allies, enemy.place, 2 * power.burst) - 1; index >= 0; index--) {
    const other = mind.fight.nearby.at(index);
    if (distance(enemy.place, other.place) <= 2 * power.burst) worth += mind.worthOn[other.index];
  }
  return Math.min(worth, 1e9) | 0;
}

function considerBlasts(mind: Mind, board: Board, attacker: Creature, power: Power): void {
  const from = attacker.place;
  for (let spot = 1; spot < 9; spot++) {
    const x = offsetAlong(xOf(from), spanOf(from), spot % 3, 1, power.blast);
    const y = offsetAlong(yOf(from), spanOf(from), (spot / 3) | 0, 1, power.blast);
    offerArea(mind, board, attacker, power, place(x, y, zOf(from), power.blast), attacker);
  }
}

/** Where a run of this size starts when it is level with a space (0), before it (1) or after it (2). */
function offsetAlong(start: number, span: number, side: number, apart: number, size: number): number {
  if (side === 0) return start + ((span - size) >> 1);
  return side === 1 ? start - apart - size + 1 : start + span - 1 + apart;
}

function considerWithoutMap(mind: Mind, attacker: Creature, power: Power): void {
  let first: Creature | null = null;
  let total = 0;
  let count = 0;
  for (const enemy of attacker.enemies) {
    const worth = mind.worthOn[enemy.index];
    if (worth <= 0) continue;
    total += worth;
    count++;
    if (mind.isQuarry(enemy) && (first === null || worth > mind.worthOn[first.index])) first = enemy;
  }
  if (first === null) return;
  const best = mind.worthOn[first.index];
  const others = Math.min(count, targetsWithoutMap(mind.fight, power)) - 1;
  const worth = best + (others > 0 ? (others * (total - best)) / (count - 1) : 0);
  offerPower(mind, Math.min(worth, 1e9) | 0, attacker, power, first);
}
