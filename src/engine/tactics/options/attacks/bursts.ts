import type { Board } from '../../../grid/board.js';
import { distance, place, spanOf, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { isWall } from '../../../grid/terrain.js';
import type { Power } from '../../../program/power.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { areaWorth, offsetAlong, wholeAreaWorth } from './areas.js';
import { mayBeBest, offerPower } from './strikes.js';

export function considerBursts(planner: Planner, board: Board, attacker: Creature, power: Power): void {
  const worth = findBurst(planner, board, attacker, power, 0, planner.worth);
  if (worth > 0 && offerPower(planner, worth, attacker, power, planner.aimedAt)) planner.intent.area = planner.aim;
}

/**
 * Returns the worth of the best burst at range that beats `least`, or 0, and leaves it in the planner's `aim`. With `squares`, it is
 * the best that needs a move of up to that many. Each enemy is tried at the centre, in the middle of each edge, and in each corner.
 */
export function findBurst(
  planner: Planner,
  board: Board,
  attacker: Creature,
  power: Power,
  squares: number,
  least: number,
): number {
  const { place: from } = attacker;
  let best = least;
  for (const enemy of attacker.enemies) {
    if (planner.worthOn[enemy.index] <= 0 || enemy.mount !== null) continue;
    const most = mostWith(planner, attacker, power, enemy);
    if (squares === 0 && !mayBeBest(planner, most, attacker, power)) continue;
    for (let spot = 0; spot < 9 && most > best; spot++) {
      const x = offsetAlong(xOf(enemy.place), spanOf(enemy.place), spot % 3, power.burst, 1);
      const y = offsetAlong(yOf(enemy.place), spanOf(enemy.place), (spot / 3) | 0, power.burst, 1);
      if (isWall(board.terrain, x, y)) continue;
      const centre = place(x, y, zOf(enemy.place), 1);
      const beyond = distance(from, centre) - power.range;
      if (beyond > squares || (squares > 0 && beyond <= 0)) continue;
      // Among equals, the one that takes it least far.
      const worth = areaWorth(planner, board, attacker, power, from, centre, best) - Math.max(0, beyond);
      if (worth <= best || (squares === 0 && board.lines.fewestBlocked(from, centre) === 4)) continue;
      best = worth;
      planner.aim = centre;
      planner.aimedAt = enemy;
    }
  }
  return best > least ? best : 0;
}

/** The worth of a burst that caught every enemy that it could share with this one. */
function mostWith(planner: Planner, attacker: Creature, power: Power, enemy: Creature): number {
  const { nearby } = planner.fight;
  let worth = 0;
  let enemies = 0;
  let hp = 0;
  let maxHp = 0;
  for (let index = nearby.gather(enemy, Kin.Allies, enemy.place, 2 * power.burst) - 1; index >= 0; index--) {
    const other = nearby.at(index);
    if (planner.worthOn[other.index] <= 0 || distance(enemy.place, other.place) > 2 * power.burst) continue;
    worth += planner.worthOn[other.index];
    enemies++;
    hp += other.hp;
    maxHp += other.maxHp;
  }
  return wholeAreaWorth(planner, attacker, power, worth, enemies, hp, maxHp);
}
