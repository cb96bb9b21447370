import { Status } from '../engine/program/guard.js';
import { Aim, Operation, Pool, type Power } from '../engine/program/power.js';
import { NO_REMEDY } from '../engine/rules/health/disease.js';
import { isOutOfAction } from '../engine/rules/health/lasting-harm.js';
import type { Creature } from '../engine/state/creature.js';
import type { Fight } from '../engine/state/fight.js';
import { canHelp } from './cures.js';

export function endsDisease({ effects }: Power): boolean {
  return effects.some(({ ends }) => ((ends?.statuses ?? 0) & Status.Disease) !== 0);
}

interface Remedy {
  readonly healer: Creature;
  readonly power: Power;
}

/** Shares out a party's sure cures for disease once its fighting is over. Each night's rest brings them back. */
export class Remedies {
  private readonly remedies: readonly Remedy[];
  /** By remedy, how many patients are in line for it. */
  private readonly queues: Int32Array;

  constructor({ rules }: Fight, party: readonly Creature[]) {
    const isSure = ({ effects }: Power): boolean =>
      effects.every(
        ({ check, percent, operation, magical }) =>
          check === null && percent === 100 && (operation !== Operation.Heal || !magical || rules.heal.magic.enabled),
      );
    this.remedies = party.flatMap((healer) =>
      healer.sheet.supports
        .filter((power) => endsDisease(power) && isSure(power))
        .filter(({ pool }, index, powers) => powers.findIndex((other) => other.pool === pool) === index)
        .map((power) => ({ healer, power })),
    );
    this.queues = new Int32Array(this.remedies.length);
  }

  begin(): void {
    this.queues.fill(0);
  }

  /** Puts a patient in the shortest line, and returns the nights that it must wait. */
  book(patient: Creature): number {
    let best = -1;
    let soonest = NO_REMEDY;
    for (let index = 0; index < this.remedies.length; index++) {
      const { healer, power } = this.remedies[index];
      if (isOutOfAction(healer) || (healer !== patient && (power.aim === Aim.Self || !canHelp(healer)))) continue;
      const nights = nightsFor(healer, power, this.queues[index]);
      if (nights >= soonest) continue;
      best = index;
      soonest = nights;
    }
    if (best >= 0 && this.remedies[best].power.aim !== Aim.Allies) this.queues[best]++;
    return soonest;
  }
}

function nightsFor({ uses, sheet }: Creature, { pool }: Power, ahead: number): number {
  if (pool === Pool.Unlimited || ahead < uses[pool]) return 0;
  return sheet.pools[pool] === 0 ? NO_REMEDY : 1 + (((ahead - uses[pool]) / sheet.pools[pool]) | 0);
}
