import { Health, Limit } from '../../engine/program/condition.js';
import { Aim, type Effect, Operation, type Power } from '../../engine/program/power.js';
import { Help } from '../../engine/program/program.js';
import { isLimited } from '../../engine/rules/effects/conditions.js';
import { applyEffects } from '../../engine/rules/effects/effects.js';
import { surgeValue } from '../../engine/rules/health/healing.js';
import { isOutOfAction } from '../../engine/rules/health/lasting-harm.js';
import { maxReserve } from '../../engine/rules/health/reserve.js';
import { hasUsesOf, spendUse } from '../../engine/rules/turn/actions.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { reserveWouldRevive } from '../convalescence.js';
import { canHelp, wouldCure } from '../cures.js';
import { endsDisease } from '../remedies.js';
import type { Supplies } from './supplies.js';

/** How freely cures are spent. */
export enum Care {
  /** Only on those who are not in good condition. */
  Fallen,
  /** Also on the bloodied, and on lesser wounds where none of the cure is wasted and later fights can spare it. */
  Wounded,
  /** On any wound or spent reserve, since the morning brings them all back. */
  Everyone,
}

interface Cure {
  readonly healer: Creature;
  readonly power: Power;
  readonly isDaily: boolean;
  readonly isMagical: boolean;
  readonly spendsSurge: boolean;
  /** Its dice, in hundredths of a hit point. */
  readonly mean: number;
  /** The pools of all its healer's daily cures for wounds. */
  readonly stock: readonly number[];
}

/** Spends a party's healing powers between fights. */
export class Healers {
  private readonly fight: Fight;
  private readonly party: readonly Creature[];
  /** The cheapest first: those that soon come back, and then the smallest. */
  private readonly cures: readonly Cure[];
  /** Those that end a disease, in the same order. */
  private readonly remedies: readonly Cure[];

  constructor(fight: Fight, party: readonly Creature[], supplies: readonly Supplies[]) {
    this.fight = fight;
    this.party = party;
    const all = party
      .flatMap((healer, index) => curesOf(healer, supplies[index]))
      .filter(({ isMagical }) => !isMagical || fight.rules.heal.magic.enabled)
      .sort((one, other) => Number(one.isDaily) - Number(other.isDaily) || one.mean - other.mean);
    this.cures = all.filter(({ power }) => healingOf(power) !== undefined);
    this.remedies = all.filter(({ power }) => endsDisease(power));
  }

  /** One try for each of the sick, while a daily cure is kept for each fight to come. */
  treatDiseases(fightsLeft: number): void {
    for (const patient of this.party) {
      if (patient.infected === 0 || patient.isLost) continue;
      for (const cure of this.remedies) {
        if (!canUse(cure, patient) || !canSpare(cure, fightsLeft)) continue;
        this.cast(cure, patient);
        break;
      }
    }
  }

  /** Cures the worst off, up to `most` times. Returns how many cures it used. */
  treat(care: Care, fightsLeft: number, most: number): number {
    let used = 0;
    while (this.cures.length > 0 && used < most && this.cureOne(care, fightsLeft)) used++;
    return used;
  }

  private cureOne(care: Care, fightsLeft: number): boolean {
    let worst: Creature | null = null;
    let chosen: Cure | null = null;
    for (const patient of this.party) {
      if (patient.isLost || isLimited(patient, Limit.NoHealing) || (worst !== null && !isWorseOff(patient, worst)))
        continue;
      const cure = this.cureFor(patient, care, fightsLeft);
      if (cure === null) continue;
      worst = patient;
      chosen = cure;
    }
    if (worst === null || chosen === null) return false;
    this.cast(chosen, worst);
    return true;
  }

  private cast({ healer, power }: Cure, patient: Creature): void {
    const { fight } = this;
    spendUse(healer, power);
    fight.log?.note('turn.actions', healer, `uses ${power.name} on ${patient.sheet.name}`);
    if (power.aim !== Aim.Allies) applyEffects(fight, healer, patient, power.effects);
    else for (const ally of this.party) applyEffects(fight, healer, ally, power.effects);
  }

  private cureFor(patient: Creature, care: Care, fightsLeft: number): Cure | null {
    for (const cure of this.cures) {
      if (canUse(cure, patient) && this.isWanted(cure, patient, care, fightsLeft)) return cure;
    }
    return null;
  }

  private isWanted(cure: Cure, patient: Creature, care: Care, fightsLeft: number): boolean {
    const { fight } = this;
    // A party keeps its daily healing for its own members while they might need it.
    if (patient.isMount && cure.isDaily && care !== Care.Everyone && cure.healer !== patient) return false;
    if (patient.health !== Health.Good && (care !== Care.Fallen || !reserveWouldRevive(fight, patient))) {
      return cure.healer.sheet.help === Help.Magic && wouldCure(fight, cure.healer, cure.power, patient);
    }
    if (care === Care.Fallen) return false;
    const missing = Math.max(patient.maxHp - patient.hp, cure.isMagical ? patient.subdual : 0);
    if (care === Care.Everyone) {
      return missing > 0 || (fight.rules.reserve.overflow.enabled && patient.reserve < maxReserve(fight, patient));
    }
    if (2 * missing >= patient.maxHp) return true;
    const healed = cure.mean + (cure.spendsSurge ? 100 * surgeValue(fight, patient) : 0);
    return missing > 0 && 100 * missing >= healed && canSpare(cure, fightsLeft);
  }
}

function healingOf({ effects }: Power): Effect | undefined {
  return effects.find(({ operation }) => operation === Operation.Heal);
}

function curesOf(healer: Creature, supplies: Supplies): Cure[] {
  const powers = healer.sheet.supports.filter((power) => power !== healer.sheet.secondWind);
  const stock = [...new Set(powers.filter(healingOf).map(({ pool }) => pool))].filter((pool) =>
    supplies.lastsADay(pool),
  );
  return powers.map((power) => {
    const heal = healingOf(power);
    return {
      healer,
      power,
      isDaily: supplies.lastsADay(power.pool),
      isMagical: heal?.magical ?? false,
      spendsSurge: heal?.spendsSurge ?? false,
      mean: heal?.amount.meanHundredths ?? 0,
      stock,
    };
  });
}

/** A disabled healer cures only itself: that is the one safe standard action. */
function canUse({ healer, power, spendsSurge }: Cure, patient: Creature): boolean {
  if (!healer.isUp || isLimited(healer, Limit.NoActions) || healer.health === Health.Fair) return false;
  if (isOutOfAction(healer) || !hasUsesOf(healer, power)) return false;
  if (spendsSurge && patient.surges === 0 && patient.hp > 0) return false;
  return healer === patient || (power.aim !== Aim.Self && canHelp(healer));
}

function canSpare({ healer, power, stock }: Cure, fightsLeft: number): boolean {
  let left = 0;
  for (const pool of stock) left += healer.uses[pool];
  return left > fightsLeft || !stock.includes(power.pool);
}

function isWorseOff(one: Creature, other: Creature): boolean {
  return one.health === other.health ? one.hp * other.maxHp < other.hp * one.maxHp : one.health > other.health;
}
