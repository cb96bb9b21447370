import { Limit } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Action, Aim, Mode, Pool, type Power } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isLimited } from '../effects/conditions.js';

/** Whose actions pay for what this creature does: its rider's, when the two share one set. */
export function payerFor(creature: Creature): Creature {
  return (creature.turnFlags & TurnFlag.Sharing) !== 0 && creature.partner !== null ? creature.partner : creature;
}

/** What is left of a set of actions after paying for one, or -1. A larger action can be traded down. */
export function afterPaying(actions: number, cost: Action): number {
  if ((actions & cost) === cost) return actions & ~cost;
  if (cost === Action.Minor && (actions & Action.Move) !== 0) return actions & ~Action.Move;
  return cost < Action.Standard && (actions & Action.Standard) !== 0 ? actions & ~Action.Standard : -1;
}

/** What a creature would have left after an action, or -1 if it cannot take it. */
export function actionsAfter(creature: Creature, cost: Action): number {
  if (!creature.isUp || isLimited(creature, Limit.NoActions)) return -1;
  const payer = payerFor(creature);
  // A pair on one set of actions is held to one action only if the rider is.
  if (cost === Action.Free || !isLimited(payer, Limit.OneAction)) return afterPaying(payer.actions, cost);
  return cost === Action.FullRound || afterPaying(payer.actions, cost) < 0 ? -1 : Action.Free;
}

/** Nothing hinders most creatures. The fallen, and a mount that shares, have no actions of their own. */
export function hasOutright(creature: Creature, cost: Action): boolean {
  return cost !== Action.Free && (creature.actions & cost) === cost && creature.limits === 0;
}

export function canAfford(creature: Creature, cost: Action): boolean {
  return hasOutright(creature, cost) || actionsAfter(creature, cost) >= 0;
}

export function pay(creature: Creature, cost: Action): void {
  if (hasOutright(creature, cost)) creature.actions &= ~cost;
  else payOrTradeDown(creature, cost);
}

/** @rare */
function payOrTradeDown(creature: Creature, cost: Action): void {
  const left = actionsAfter(creature, cost);
  if (left < 0) throw new Error(`${creature.sheet.name} has no action left for that`);
  payerFor(creature).actions = left;
}

export function hasUsesOf(creature: Creature, power: Power): boolean {
  return power.pool === Pool.Unlimited || creature.uses[power.pool] > 0;
}

/** Whether a condition, or a ride, rules it out for now. */
export function isBarred({ rules }: Fight, creature: Creature, power: Power): boolean {
  if (power.spell && isLimited(creature, Limit.NoSpells)) return true;
  if (isLimited(creature, Limit.AtWillOnly) && power.pool !== Pool.Unlimited) return true;
  if (isLimited(creature, Limit.BasicOnly) && power.aim === Aim.Enemy && power !== creature.sheet.basic) return true;
  if (power.action !== Action.FullRound || power.mode !== Mode.Melee || power.aim !== Aim.Enemy) return false;
  const { mount } = creature;
  return mount !== null && (mount.turnFlags & TurnFlag.Moved) !== 0 && rules.mount.independent.one_blow_after_moving;
}

export function spendUse(creature: Creature, power: Power): void {
  if (power.pool === Pool.Unlimited) return;
  if (creature.uses[power.pool]-- <= 0) throw new Error(`${creature.sheet.name} has no use left of ${power.name}`);
  if (power.daily) creature.dailiesSpent++;
}

export function canSpendActionPoint(creature: Creature): boolean {
  if (creature.actionPoints === 0 || (creature.turnFlags & TurnFlag.SpentActionPoint) !== 0) return false;
  return creature.isUp && !isLimited(creature, Limit.NoActions);
}

export function spendActionPoint(fight: Fight, creature: Creature): void {
  // A hero may spend one in an encounter; a monster, one in a turn.
  creature.actionPoints = creature.sheet.hero ? 0 : creature.actionPoints - 1;
  creature.turnFlags |= TurnFlag.SpentActionPoint;
  payerFor(creature).actions |= Action.Standard;
  fight.log?.note('turn.actions', creature, 'spends an action point');
}

/** Where the extra actions that have been granted are kept, above those still to be taken. */
export const GRANTED_SHIFT = 3;

/** For this turn, or else its next. It gets at most one extra action of each kind in a turn. */
export function grantAction(fight: Fight, creature: Creature, { action, rule, label }: Effect): void {
  if ((creature.extraActions & (action << GRANTED_SHIFT)) !== 0) return;
  creature.extraActions |= action | (action << GRANTED_SHIFT);
  fight.log?.note(rule, creature, `gains an action (${label})`);
}

/** Where the actions that it has lost are kept, above those. */
export const LOST_SHIFT = 6;

/** From this turn, or else its next. */
export function loseAction(fight: Fight, creature: Creature, { rule, label }: Effect, actions: number): void {
  creature.extraActions |= actions << LOST_SHIFT;
  if (fight.active === creature.index || fight.active === creature.sheet.partner) creature.actions &= ~actions;
  // Its next turn is no plain one.
  fight.impaired = 1;
  fight.log?.note(rule, creature, `loses ${actions === Action.All ? 'its actions' : 'an action'} (${label})`);
}

/** Each is taken up once the usual action of its kind has been spent. */
export function takeUpExtraActions(creature: Creature): void {
  const taken = creature.extraActions & Action.All & ~creature.actions;
  if (!creature.isUp) return;
  creature.actions |= taken;
  creature.extraActions &= ~taken;
}
