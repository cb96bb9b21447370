import { distance, type Place } from '../../grid/geometry/place.js';
import { Limit } from '../../program/condition.js';
import { Defence } from '../../program/power.js';
import { isLimited } from '../../rules/effects/conditions.js';
import type { Creature } from '../../state/creature.js';
import { Kin } from '../../state/nearby.js';
import { isComing } from '../options/moves/holding.js';
import type { Planner } from '../planner.js';

// A monster's blow falls on someone, and it is best that it falls on whoever can best take it.

/** The damage, in hundredths, that a hero would draw from frailer friends by standing there, less that from sturdier ones. */
export function guardingAt(planner: Planner, hero: Creature, at: Place): number {
  const { nearby } = planner.fight;
  let worth = 0;
  for (let index = nearby.gather(hero, Kin.Enemies, at, 2) - 1; index >= 0; index--) {
    const enemy = nearby.at(index);
    const own = drawOf(enemy, hero, at);
    if (own === 0 || !isComing(planner, enemy) || isLimited(enemy, Limit.NoActions)) continue;
    let others = 0;
    let spared = 0;
    for (const friend of hero.allies) {
      const draw = friend.isUp && friend.sheet.hero && friend !== hero ? drawOf(enemy, friend, friend.place) : 0;
      if (draw === 0) continue;
      others += draw;
      spared += draw * edgeOver(hero, friend);
    }
    if (others > 0) worth += (planner.profileOf(enemy).threat * own * spared) / (others * (own + others));
  }
  return Math.max(-1e8, Math.min(worth, 1e8)) | 0;
}

/** How likely an enemy is to pick this hero, against others: mostly one beside it, and one whom it is fighting. */
function drawOf(enemy: Creature, hero: Creature, at: Place): number {
  const squares = distance(at, enemy.place);
  return (squares <= 1 ? 10 : squares === 2 ? 3 : 0) * (enemy.lastTarget === hero.index ? 2 : 1);
}

/** From about -1 to 1: how much better a hero would take a blow than its friend. */
function edgeOver({ hp, sheet }: Creature, friend: Creature): number {
  const armour = sheet.defences[Defence.Ac] - friend.sheet.defences[Defence.Ac];
  return (hp - friend.hp) / Math.max(1, hp + friend.hp) + 0.05 * armour;
}
