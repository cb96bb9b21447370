import { MAX_MAP_SIDE } from '../../../grid/geometry/place.js';
import { ANY_DISTANCE } from '../../../grid/paths/router.js';
import { reachTo } from '../../../rules/attack/position.js';
import { isRising } from '../../../rules/health/regrowth.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';

/** Among more enemies than this, it pays to look close by first. */
const MANY = 12;

/** Enemies in order of distance, then of file order. */
export function nextNearest(planner: Planner, actor: Creature, after: Creature | null): Creature | null {
  const floor = after === null ? -1 : nearness(planner, actor, after);
  const { nearby, board } = planner.fight;
  const isCrowd = board !== null && actor.enemies.length > MANY;
  for (let radius = isCrowd ? roughRoom(planner, actor) : ANY_DISTANCE; ; radius += 1 + (radius >> 1)) {
    let nearest: Creature | null = null;
    let least = radius > MAX_MAP_SIDE ? 0x3fffffff : (radius + 1) << 10;
    for (let index = nearby.gather(actor, Kin.Enemies, actor.place, radius) - 1; index >= 0; index--) {
      const enemy = nearby.at(index);
      const key = enemy.isUp || isRising(enemy) ? nearness(planner, actor, enemy) : -1;
      if (key <= floor || key >= least) continue;
      nearest = enemy;
      least = key;
    }
    if (nearest !== null || radius > MAX_MAP_SIDE) return nearest;
  }
}

/** About how far off the nearest enemy is, found by halving. */
function roughRoom({ fight: { nearby } }: Planner, actor: Creature): number {
  if (nearby.isAnyone(actor, Kin.Enemies, actor.place, 1)) return 1;
  let empty = 1;
  for (let step = 32; step > 1; step >>= 1)
    if (!nearby.isAnyone(actor, Kin.Enemies, actor.place, empty + step)) empty += step;
  return empty + 2;
}

function nearness(planner: Planner, actor: Creature, enemy: Creature): number {
  return (reachTo(planner.fight, actor.place, enemy) << 10) + enemy.index;
}
