import type { Board } from '../../../grid/board.js';
import { distance, type Place, Places, place, spanOf, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { isWall } from '../../../grid/terrain.js';
import type { Power } from '../../../program/power.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { areaWorth, offerArea, offsetAlong, WORTH_MOVING, wholeAreaWorth } from './areas.js';
import { mayBeBest } from './strikes.js';

/** Nine centres are tried for each enemy: on it, and with it in the middle of each edge and in each corner. */
const SPOTS = 9;

/** A burst at range, from where its user stands. */
export function considerBursts(planner: Planner, board: Board, attacker: Creature, power: Power): void {
  const { place: from } = attacker;
  for (const enemy of attacker.enemies) {
    const most = mostWith(planner, attacker, power, enemy);
    for (let spot = 0; spot < SPOTS && mayBeBest(planner, most, attacker, power); spot++) {
      const centre = centreFor(board, power, enemy, spot);
      if (centre !== Places.Nowhere && distance(from, centre) <= power.range)
        offerArea(planner, board, attacker, power, from, centre, enemy);
    }
  }
}

/** Fills the planner's `centres` with the best that are out of range by up to this many squares, and worth moving for. */
export function listFarCentres(
  planner: Planner,
  board: Board,
  attacker: Creature,
  power: Power,
  squares: number,
): void {
  const { centres } = planner;
  centres.count = 0;
  for (const enemy of attacker.enemies) {
    if (WORTH_MOVING * mostWith(planner, attacker, power, enemy) <= planner.worth) continue;
    for (let spot = 0; spot < SPOTS; spot++) {
      const centre = centreFor(board, power, enemy, spot);
      const beyond = centre === Places.Nowhere ? 0 : distance(attacker.place, centre) - power.range;
      if (beyond <= 0 || beyond > squares) continue;
      const worth = areaWorth(planner, board, attacker, power, attacker.place, centre);
      // Among equals, the nearest.
      if (WORTH_MOVING * worth > planner.worth) centres.add(centre, worth - beyond);
    }
  }
}

function centreFor({ terrain }: Board, { burst }: Power, { place: at }: Creature, spot: number): Place {
  const x = offsetAlong(xOf(at), spanOf(at), spot % 3, burst, 1);
  const y = offsetAlong(yOf(at), spanOf(at), (spot / 3) | 0, burst, 1);
  return isWall(terrain, x, y) ? Places.Nowhere : place(x, y, zOf(at), 1);
}

/** The worth of a burst that caught every enemy that it could share with this one. A rider is tried with its mount. */
function mostWith(planner: Planner, attacker: Creature, power: Power, enemy: Creature): number {
  if (planner.worthOn[enemy.index] <= 0 || enemy.mount !== null) return 0;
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
