import { distance } from '../grid/place.js';
import { Condition, Health, History, Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { Deed } from '../model/intent.js';
import { Action, Pool, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { has, isLimited } from '../rules/conditions.js';
import { creatureInOrder } from '../rules/initiative.js';
import { isBeset } from '../rules/position.js';
import { hasLostDex } from '../rules/situation.js';
import { nextNearest } from './approach.js';
import type { Mind } from './mind.js';
import { strikeWorth } from './strikes.js';

function mayReady(mind: Mind, actor: Creature): boolean {
  const { fight } = mind;
  return (
    fight.board !== null && fight.rules.turn.ready.enabled && actor.readied === 0 && canAfford(actor, Action.Standard)
  );
}

/** Holds a blow for an enemy that has to come to it: a flier that fights hand to hand, or a climber. */
export function considerReadyingBlow(mind: Mind, actor: Creature): void {
  const { basic } = actor.sheet;
  if (basic === null || !mayReady(mind, actor) || has(actor.body, Condition.Airborne)) return;
  for (const enemy of actor.enemies) {
    const { body } = enemy;
    if (!enemy.isUp || !has(body, Condition.Airborne | Condition.Climbing) || mind.profileOf(enemy).prefersRange)
      continue;
    if (distance(actor.place, enemy.place) > (body.sheet.flight?.speed ?? body.sheet.speed) + 1) continue;
    // It may go for someone else.
    mind.offer(strikeWorth(mind, actor, basic, enemy, Situation.Melee) >> 1, Deed.Ready, actor, basic, enemy);
  }
}

/** With nothing else to do, it waits for whoever shows themselves first. */
export function considerLyingInWait(mind: Mind, actor: Creature): void {
  if (!mayReady(mind, actor)) return;
  for (const power of mind.profileOf(actor).ranged) {
    if (power.pool === Pool.Unlimited && power.action === Action.Standard && (power.nonlethal || !actor.sheet.subdues))
      mind.offer(1, Deed.Ready, actor, power, actor);
  }
  if (actor.sheet.basic !== null) mind.offer(1, Deed.Ready, actor, actor.sheet.basic, actor);
}

/**
 * A sneak attacker with nobody off guard lets a friend engage first, once in a fight.
 * Returns that friend's slot in the order, or its own.
 */
export function slotToWaitFor(mind: Mind, actor: Creature, slot: number): number {
  const { fight } = mind;
  const { sneak, style, basic } = actor.sheet;
  if (
    sneak === null ||
    basic === null ||
    style === Style.Careless ||
    !fight.rules.turn.delay.enabled ||
    fight.board === null
  )
    return slot;
  if (
    (actor.history & History.Delayed) !== 0 ||
    actor.health !== Health.Good ||
    actor.effectCount > 0 ||
    !fight.rules.attack.flanking.enabled
  )
    return slot;
  for (const enemy of actor.enemies) {
    if (enemy.isUp && (hasLostDex(enemy) || isLimited(enemy, Limit.GrantsAdvantage) || isBeset(fight, actor, enemy)))
      return slot;
  }
  for (let later = slot + 1; later < fight.order.length; later++) {
    const ally = creatureInOrder(fight, later);
    if (ally.sheet.side !== actor.sheet.side || !ally.isUp || ally.sheet.shoots || ally.sheet.sneak !== null) continue;
    const target = nextNearest(mind, ally, null);
    if (target === null || distance(ally.place, target.place) > ally.body.sheet.speed + 1) continue;
    if (distance(actor.place, target.place) <= actor.body.sheet.speed) return later;
  }
  return slot;
}
