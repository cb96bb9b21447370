import { distance } from '../../../grid/geometry/place.js';
import { Condition, Health, History, Limit } from '../../../program/condition.js';
import type { Power } from '../../../program/power.js';
import { Action, Pool, Situation } from '../../../program/power.js';
import { Style } from '../../../program/program.js';
import { couldHarm } from '../../../rules/attack/attack.js';
import { isBeset } from '../../../rules/attack/position.js';
import { hasLostDex } from '../../../rules/attack/situation.js';
import { has, isLimited } from '../../../rules/effects/conditions.js';
import { roomAt } from '../../../rules/movement/space.js';
import { canAfford, isBarred } from '../../../rules/turn/actions.js';
import { creatureInOrder } from '../../../rules/turn/initiative.js';
import type { Creature } from '../../../state/creature.js';
import { ActionKind } from '../../../state/intent.js';
import type { Planner } from '../../planner.js';
import { isComing } from '../moves/holding.js';
import { nextNearest } from '../moves/nearest.js';
import { strikeWorth } from './strikes.js';

function mayReady(planner: Planner, actor: Creature): boolean {
  const { fight } = planner;
  return (
    fight.board !== null && fight.rules.turn.ready.enabled && actor.readied === 0 && canAfford(actor, Action.Standard)
  );
}

/** Holds a blow for an enemy that has to come to it: a flier that fights hand to hand, or a climber. */
export function considerReadyingBlow(planner: Planner, actor: Creature): void {
  const { basic } = actor.sheet;
  if (basic === null || !mayReady(planner, actor) || has(actor.body, Condition.Airborne)) return;
  for (const enemy of actor.enemies) {
    const { body } = enemy;
    if (!enemy.isUp || !has(body, Condition.Airborne | Condition.Climbing) || planner.profileOf(enemy).prefersRange)
      continue;
    if (distance(actor.place, enemy.place) > (body.sheet.flight?.speed ?? body.sheet.speed) + 1) continue;
    // It may go for someone else, and one with spells or a breath need not come at all.
    const { ranged, areas } = planner.profileOf(enemy);
    planner.offer(
      strikeWorth(planner, actor, basic, enemy, Situation.Melee) >> (ranged.length + areas.length > 0 ? 4 : 1),
      ActionKind.Ready,
      actor,
      basic,
      enemy,
    );
  }
}

/** Holds a blow for an enemy who could get to it this round, and has nobody much nearer. */
export function considerMeetingACharge(planner: Planner, actor: Creature): void {
  const { basic } = actor.sheet;
  if (basic === null || !mayReady(planner, actor) || roomAt(actor, actor.place) <= 1) return;
  for (const enemy of actor.enemies) {
    const apart = distance(actor.place, enemy.place);
    if (apart > 2 * enemy.body.sheet.speed + 1 || !isComing(planner, enemy) || isLimited(enemy, Limit.NoActions))
      continue;
    // One with the longer reach would never come within its own.
    if (planner.profileOf(enemy).meleeReach > basic.range) continue;
    const room = roomAt(enemy, enemy.place);
    if (room <= 2 || apart > room + 1) continue;
    const blow = strikeWorth(planner, actor, basic, enemy, Situation.Melee) / basic.strikes.length;
    // It may go for someone else.
    planner.offer((0.7 * blow) | 0, ActionKind.Ready, actor, basic, actor);
  }
}

/** With nothing else to do, it waits for whoever shows themselves first. */
export function considerLyingInWait(planner: Planner, actor: Creature): void {
  if (!mayReady(planner, actor) || isLimited(actor, Limit.Held)) return;
  const { ranged } = planner.profileOf(actor);
  for (let index = 0; index < ranged.length; index++) {
    const power = ranged[index];
    if (
      !isBarred(planner.fight, actor, power) &&
      power.pool === Pool.Unlimited &&
      power.action === Action.Standard &&
      (power.nonlethal || !actor.sheet.subdues) &&
      mayHurtAnyone(planner, actor, power)
    )
      planner.offer(1, ActionKind.Ready, actor, power, actor);
  }
  const { basic } = actor.sheet;
  if (basic !== null && mayHurtAnyone(planner, actor, basic)) planner.offer(1, ActionKind.Ready, actor, basic, actor);
}

function mayHurtAnyone({ fight }: Planner, actor: Creature, power: Power): boolean {
  for (let index = 0; index < actor.enemies.length; index++) {
    const enemy = actor.enemies[index];
    if (enemy.isUp && (power.hasEffects || power.parts.length > 0 || couldHarm(fight, power, enemy))) return true;
  }
  return false;
}

/**
 * A sneak attacker with nobody off guard lets a friend engage first, once in a fight.
 * Returns that friend's slot in the order, or its own.
 */
export function slotToWaitFor(planner: Planner, actor: Creature, slot: number): number {
  const { fight } = planner;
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
    const target = nextNearest(planner, ally, null);
    if (target === null || distance(ally.place, target.place) > ally.body.sheet.speed + 1) continue;
    if (distance(actor.place, target.place) <= actor.body.sheet.speed) return later;
  }
  return slot;
}
