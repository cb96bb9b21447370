import { Health } from '../engine/program/condition.js';
import { Aim, Operation, type Power, Recipient } from '../engine/program/power.js';
import { guardHolds } from '../engine/rules/effects/guards.js';
import { isOnInjuryTrack } from '../engine/rules/health/injury.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';

export function healsAnAlly(power: Power): boolean {
  return power.aim === Aim.Ally && power.effects.some((effect) => effect.operation === Operation.Heal);
}

/** The staggered act without risk; the disabled would not. */
export function canHelp(creature: Creature): boolean {
  return creature.health <= Health.Staggered;
}

/** A power that would do no good must not take the place of a Heal check. */
export function wouldCure(fight: Fight, healer: Creature, power: Power, patient: Creature): boolean {
  if (!mayHeal(fight, healer, power, patient)) return false;
  if (isOnInjuryTrack(patient)) return wouldRestoreGood(fight, power);
  return healsBy(power, false) || (fight.rules.heal.magic.enabled && healsBy(power, true));
}

function mayHeal(fight: Fight, healer: Creature, { effects }: Power, patient: Creature): boolean {
  for (let index = 0; index < effects.length; index++) {
    const { operation, guard } = effects[index];
    if (operation !== Operation.Heal) continue;
    if (guard === null || guardHolds(fight, guard, healer, patient, 0, patient.conditions)) return true;
  }
  return false;
}

export function wouldRestoreGood({ rules }: Fight, power: Power): boolean {
  return rules.heal.magic.enabled && rules.injury.magic.enabled && healsBy(power, true);
}

function healsBy(power: Power, magic: boolean): boolean {
  for (let index = 0; index < power.effects.length; index++) {
    const effect = power.effects[index];
    if (effect.operation === Operation.Heal && effect.recipient === Recipient.Target && effect.magical === magic)
      return true;
  }
  return false;
}
