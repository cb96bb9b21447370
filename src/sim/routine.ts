import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Action, Mode, Pool, type Power } from '../model/power.js';
import { strike, strikePlainly, UNROLLED } from '../rules/attack.js';
import { situationOf } from '../rules/situation.js';
import type { Tactician } from '../tactics/tactician.js';

/**
 * The attack that is all a creature can ever do with a turn, or null if it has more to it.
 * A replay takes no short cuts, which lets tests hold this one against the whole turn.
 */
export function routineOf(fight: Fight, creature: Creature): Power | null {
  const { attacks, supports, actionPoints } = creature.sheet;
  if (
    fight.log !== null ||
    fight.board !== null ||
    fight.program.underwater ||
    attacks.length !== 1 ||
    supports.length + actionPoints > 0
  )
    return null;
  if (creature.hasTraits || creature.hasUpkeep || creature.partner !== null) return null;
  const [power] = attacks;
  const isPlain = power.mode !== Mode.Area && power.strikes.length === 1 && !power.hasEffects;
  return isPlain && power.pool === Pool.Unlimited && power.action === Action.Standard ? power : null;
}

/** With no condition on it and no effect running, a turn has nothing to start or end. */
export function isUndisturbed(fight: Fight, creature: Creature): boolean {
  return (creature.conditions | fight.lastingEffects) === 0 && fight.engaged !== 0;
}

/** Returns whether its target went down. */
export function playRoutineTurn(fight: Fight, tactician: Tactician, creature: Creature, power: Power): boolean {
  const plain = tactician.standingTarget(creature, power);
  if (plain === null || plain.conditions !== 0) return strikeWithCare(fight, tactician, creature, power, plain);
  fight.lastDeedRound = fight.round;
  fight.lastHarmRound = fight.round;
  return strikePlainly(fight, creature, power, plain);
}

function strikeWithCare(
  fight: Fight,
  tactician: Tactician,
  creature: Creature,
  power: Power,
  known: Creature | null,
): boolean {
  const target = known ?? tactician.targetOfOnlyAttack(creature, power);
  if (target === null) return false;
  fight.lastDeedRound = fight.round;
  strike(fight, creature, power, target, situationOf(fight, creature, creature.place, power, target, 0), 0, UNROLLED);
  return !target.isUp;
}
