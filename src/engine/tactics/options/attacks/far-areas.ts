import type { Board } from '../../../grid/board.js';
import { distance, type Place, place, spanOf, xOf, yOf, zOf } from '../../../grid/geometry/place.js';
import { isWall } from '../../../grid/terrain.js';
import { type Power, Shape } from '../../../program/power.js';
import { catchAll } from '../../../rules/attack/area.js';
import type { Creature } from '../../../state/creature.js';
import type { Planner } from '../../planner.js';
import { wholeAreaWorth, worthOfCatching } from './areas.js';
import { offerPower } from './strikes.js';

/** A wall is tried from each enemy, and a blast at range with each enemy in each of its corners. @rare */
export function considerFarAreas(planner: Planner, board: Board, attacker: Creature, power: Power): void {
  for (const enemy of attacker.enemies) {
    const at = enemy.place;
    if (planner.worthOn[enemy.index] <= 0 || !planner.isTarget(enemy)) continue;
    if (power.shape === Shape.Wall) offerFarArea(planner, board, attacker, power, at, enemy);
    for (let corner = 0; corner < 4 && power.shape === Shape.Blast; corner++) {
      const x = xOf(at) + ((corner & 1) === 0 ? spanOf(at) - 1 : 1 - power.blast);
      const y = yOf(at) + (corner < 2 ? spanOf(at) - 1 : 1 - power.blast);
      if (!isWall(board.terrain, x, y) && !isWall(board.terrain, x + power.blast - 1, y + power.blast - 1))
        offerFarArea(planner, board, attacker, power, place(x, y, zOf(at), power.blast), enemy);
    }
  }
}

function offerFarArea(
  planner: Planner,
  board: Board,
  attacker: Creature,
  power: Power,
  area: Place,
  first: Creature,
): void {
  const { fight } = planner;
  if (distance(attacker.place, area) > power.range || board.lines.fewestBlocked(attacker.place, area) === 4) return;
  const base = fight.caughtCount;
  let worth = 0;
  let enemies = 0;
  let hp = 0;
  let maxHp = 0;
  catchAll(fight, attacker, power, area, first);
  while (fight.caughtCount > base) {
    const creature = fight.creatures[fight.caught[--fight.caughtCount]];
    worth += worthOfCatching(planner, attacker, power, creature);
    if (planner.worthOn[creature.index] <= 0) continue;
    enemies++;
    hp += creature.hp;
    maxHp += creature.maxHp;
  }
  const whole = wholeAreaWorth(planner, attacker, power, worth, enemies, hp, maxHp);
  if (offerPower(planner, whole, attacker, power, first)) planner.intent.area = area;
}
