import { Purpose } from '../../dice/keyed.js';
import { WORD_SHIFT } from '../../grid/geometry/presence.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import { Nobody, Targeting, Wits } from '../../program/program.js';
import { pluginTarget } from '../../rules/effects/plugins.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { nextNearest } from '../options/moves/nearest.js';
import type { Planner } from '../planner.js';
import { urgeToAttack } from '../value/interest.js';

/** The enemy that a creature's targeting names, or null where it weighs them all. @inline */
export function chooseFocus(planner: Planner, actor: Creature): Creature | null {
  switch (actor.sheet.targeting) {
    case Targeting.Best:
      return null;
    case Targeting.Wits:
      return actor.sheet.wits === Wits.Instinct ? mostTempting(planner.fight, actor) : null;
    case Targeting.First:
      return firstEnemyUp(planner.fight, actor);
    case Targeting.Nearest:
      return nextNearest(planner, actor, null);
    case Targeting.Weakest:
      return weakest(actor.enemies);
    case Targeting.Spread:
      return nthUp(actor.enemies, (actor.index - actor.allies[0].index) % Math.max(1, countUp(actor.enemies)));
    case Targeting.Random:
      return anyone(planner, actor);
    case Targeting.Plugin:
      return pluginTarget(planner.fight, actor);
  }
}

function firstEnemyUp({ awake, creatures }: Fight, { sideSet }: Creature): Creature | null {
  for (let word = 0; word < awake.length; word++) {
    const enemies = awake[word] & ~sideSet[word];
    if (enemies !== 0) return creatures[(word << WORD_SHIFT) + lowestBit(enemies)];
  }
  return null;
}

function mostTempting(fight: Fight, beast: Creature): Creature | null {
  let found: Creature | null = null;
  let most = 0;
  for (const enemy of beast.enemies) {
    const urge = enemy.isUp && enemy.inside === 0 ? urgeToAttack(fight, beast, enemy) : 0;
    if (urge <= most) continue;
    found = enemy;
    most = urge;
  }
  return found;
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

function anyone(planner: Planner, actor: Creature): Creature | null {
  const count = countUp(actor.enemies);
  return count === 0 ? null : nthUp(actor.enemies, planner.fight.die(actor, Purpose.Tactics, count) - 1);
}

/** Whom it attacked last, if that one is still up. */
export function lastTargetUp({ creatures }: Fight, { lastTarget }: Creature): Creature | null {
  return lastTarget !== Nobody.Index && creatures[lastTarget].isUp ? creatures[lastTarget] : null;
}
