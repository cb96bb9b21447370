import { Health } from '../../program/condition.js';
import type { Power } from '../../program/power.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { heal, spendSurge } from './healing.js';
import { setHealth } from './health.js';
import { followsInjuryRules } from './injury.js';

/** Whether a Heal check would do this creature any good right now. */
export function needsFirstAid(fight: Fight, patient: Creature): boolean {
  if (patient.health === Health.Dying) return fight.rules.dying.first_aid.enabled;
  const tended = (patient.turnFlags & TurnFlag.Tended) !== 0;
  return patient.health === Health.Critical && fight.rules.injury.tending.enabled && !tended;
}

export function secondWindLeft({ sheet: { secondWind }, uses, surges }: Creature): Power | null {
  return secondWind !== null && uses[secondWind.pool] > 0 && surges > 0 ? secondWind : null;
}

/** Applies a Heal check, with this d20 and bonus, to a patient. */
export function giveFirstAid(fight: Fight, patient: Creature, natural: number, bonus: number): void {
  const total = natural + bonus;
  fight.log?.beginRoll();
  if (followsInjuryRules(fight, patient)) {
    patient.tendedCheck = total;
    patient.turnFlags |= TurnFlag.Tended;
    fight.log?.note('injury.tending', patient, `is tended: Heal check d20 ${natural}, total ${total}`);
    return;
  }
  const rule = fight.rules.dying.first_aid;
  const wind = secondWindLeft(patient);
  const dc = rule.second_wind_dc;
  // A check too low for a second wind may still stabilise, where a house rule makes that the easier.
  const onlyStabilises = total < dc && total >= rule.dc;
  if (wind !== null && !onlyStabilises) {
    fight.log?.roll(
      'dying.first_aid',
      patient,
      `is urged to a second wind${total < dc ? ', and the check fails' : ''}`,
      natural,
      total,
      dc,
    );
    if (total < dc) return;
    patient.uses[wind.pool]--;
    heal(fight, patient, spendSurge(fight, patient), false, 'heal.surge');
    return;
  }
  fight.log?.roll(
    'dying.first_aid',
    patient,
    `is given first aid${total < rule.dc ? ', and the check fails' : ''}`,
    natural,
    total,
    rule.dc,
  );
  if (total >= rule.dc) setHealth(fight, patient, Health.Stable, 'dying.first_aid');
}
