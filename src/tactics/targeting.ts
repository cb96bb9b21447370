import { Purpose } from '../dice/keyed.js';
import { WORD_SHIFT } from '../grid/presence.js';
import { lowestBit } from '../grid/whole.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Targeting } from '../model/program.js';
import { pluginTarget } from '../rules/plugins.js';
import { nextNearest } from './approach.js';
import type { Mind } from './mind.js';

/** The enemy that a creature's targeting names, or null where it weighs them all. @inline */
export function chooseFocus(mind: Mind, actor: Creature): Creature | null {
  switch (actor.sheet.targeting) {
    case Targeting.Best:
      return null;
    case Targeting.First:
      return firstEnemyUp(mind.fight, actor);
    case Targeting.Nearest:
      return nextNearest(mind, actor, null);
    case Targeting.Weakest:
      return weakest(actor.enemies);
    case Targeting.Spread:
      return nthUp(actor.enemies, (actor.index - actor.allies[0].index) % Math.max(1, countUp(actor.enemies)));
    case Targeting.Random:
      return anyone(mind, actor);
    case Targeting.Plugin:
      return pluginTarget(mind.fight, actor);
  }
}

function firstEnemyUp({ awake, creatures }: Fight, { sideSet }: Creature): Creature | null {
  for (let word = 0; word < awake.length; word++) {
    const enemies = awake[word] & ~sideSet[word];
    if (enemies !== 0) return creatures[(word << WORD_SHIFT) + lowestBit(enemies)];
  }
  return null;
}

function nthUp(enemies: readonly Creature[], wanted: number): Creature | null {
  let skipped = 0;
  for (let index = 0; index < enemies.length; index++) {
    if (enemies[index].isUp && skipped++ === wanted) return enemies[index];
  }
  return null;
}

function weakest(enemies: readonly Creature[]): Creature | null {
  let found: Creature | null = null;
  for (const enemy of enemies) if (enemy.isUp && (found === null || enemy.hp < found.hp)) found = enemy;
  return found;
}

function countUp(enemies: readonly Creature[]): number {
  let count = 0;
  for (const enemy of enemies) if (enemy.isUp) count++;
  return count;
}

function anyone(mind: Mind, actor: Creature): Creature | null {
  const count = countUp(actor.enemies);
  return count === 0 ? null : nthUp(actor.enemies, mind.fight.die(actor, Purpose.Tactics, count) - 1);
}
