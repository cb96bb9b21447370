// When a boon is better kept for later, or is too late.

import { lowestBit } from '../../grid/geometry/whole.js';
import { Limit } from '../../program/condition.js';
import { Action, Aim, Duration, type Effect, Operation, Pool, type Power, Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import type { Planner } from '../planner.js';
import { expectedDuration, tenthsOfUse } from './duration.js';
import { isBesideEnemy } from './place-worth.js';

export function isIllTimed(planner: Planner, actor: Creature, power: Power): boolean {
  if (!actor.sheet.hero) return !power.spell && monsterCanWait(planner, actor, power);
  const first = power.effects[0];
  if (power.action >= Action.Standard) return isBuff(first) && tenthsOfUse(planner, actor) < LAST_ROUND;
  if (power.aim !== Aim.Self || power.pool === Pool.Unlimited || power.effects.length > 1) return false;
  return isBriefWard(planner.fight, first) && !isUnderAttack(planner.fight, actor);
}

/** With fewer tenths of a round to go, the fight will be over before a buff has been used. */
const LAST_ROUND = 12;

function isBuff({ operation }: Effect): boolean {
  return (
    operation === Operation.Modifier ||
    operation === Operation.TemporaryHp ||
    operation === Operation.ConBoost ||
    operation === Operation.Stance ||
    operation === Operation.Resist
  );
}

function isBriefWard({ program }: Fight, effect: Effect): boolean {
  const { operation, stat, condition, duration } = effect;
  if (duration === Duration.Instant || expectedDuration(effect) > 10) return false;
  if (operation === Operation.Modifier) return stat >= Stat.Defences && stat <= Stat.Will;
  return operation === Operation.Condition && (program.conditions[lowestBit(condition)].limits & Limit.Concealed) !== 0;
}

function isUnderAttack(fight: Fight, creature: Creature): boolean {
  for (const enemy of creature.enemies) if (enemy.isUp && enemy.lastTarget === creature.index) return true;
  return fight.board !== null && isBesideEnemy(fight, creature);
}

/** A monster gives up no move for a lesser boon, and closes in before it weighs a greater one against an attack. */
function monsterCanWait({ fight, keepsRange }: Planner, actor: Creature, power: Power): boolean {
  for (const { operation } of power.effects)
    if (operation !== Operation.TemporaryHp && operation !== Operation.Shift && operation !== Operation.Modifier)
      return false;
  if (power.action < Action.Standard) return (actor.actions & power.action) !== power.action;
  return (actor.actions & Action.Move) !== 0 && !keepsRange && fight.engaged === 0 && !isBesideEnemy(fight, actor);
}
