import { MAX_TOTAL } from '../../dice/expression.js';
import type { Power } from '../../program/power.js';
import { Mode, Pool } from '../../program/power.js';
import { isPrincipal } from '../../program/program.js';
import { canAfford, hasUsesOf, isBarred } from '../../rules/turn/actions.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Planner } from '../planner.js';
import { tenthsOfUse } from './duration.js';

// How a fight is going, and what that means for limited powers.

/** From this `dangerTo`, nothing is saved for later. */
export const DANGEROUS = 45;

/** Whether it is willing to use a power, and has the action for it. */
export function isUsable(planner: Planner, creature: Creature, power: Power): boolean {
  return canAfford(creature, power.action) && isWilling(planner, creature, power);
}

/** Whether it has the power and is willing to spend it. Dailies beyond its allowance wait for danger. */
export function isWilling(planner: Planner, creature: Creature, power: Power): boolean {
  if ((creature.limits | creature.joined) !== 0 && isBarred(planner.fight, creature, power)) return false;
  if (power.pool === Pool.Unlimited) return true;
  if (!hasUsesOf(creature, power)) return false;
  const isSaved =
    creature.uses[power.pool] <= creature.kept[power.pool] ||
    (power.daily && creature.dailiesSpent >= creature.sheet.dailies);
  return !isSaved || isFavourite(creature, power) || isDangerous(planner, creature);
}

export function isFavourite({ favourite, sheet: { attacks, supports } }: Creature, power: Power): boolean {
  if (favourite === 0) return false;
  return power === (favourite <= attacks.length ? attacks[favourite - 1] : supports[favourite - 1 - attacks.length]);
}

/** An expert's favourite is used wherever it can be, whatever tactics make of it. */
export function favoured(planner: Planner, creature: Creature, power: Power, worth: number): number {
  return creature.favourite !== 0 && isFavourite(creature, power)
    ? Math.min(1e9, 3 * Math.max(0, worth) + 4 * planner.profileOf(creature).threat + 1000) | 0
    : worth;
}

/** Heroes count only each other, so that a horse or a hireling never makes them thriftier. */
function counts(creature: Creature, ally: Creature): boolean {
  return isPrincipal(ally.sheet) && (ally.sheet.hero || !creature.sheet.hero);
}

/** One of the side has fallen, or half are bloodied. */
export function isGoingBadly(creature: Creature): boolean {
  let margin = 0;
  for (const ally of creature.allies) {
    if (!counts(creature, ally)) continue;
    if (!ally.isUp) return true;
    margin += ally.isBloodied ? 1 : -1;
  }
  return margin >= 0;
}

export function isAtDeathsDoor({ hp, maxHp }: Creature): boolean {
  return 6 * hp < maxHp;
}

/** @rare */
function isDangerous(planner: Planner, creature: Creature): boolean {
  if (planner.judgedFor !== creature.index) {
    planner.judgedFor = creature.index;
    planner.isInDanger = isGoingBadly(creature) || dangerTo(planner, creature) >= DANGEROUS;
  }
  return planner.isInDanger;
}

/** The enemy's strength as a percentage of its own side's, where strength is damage in a round times hit points. */
export function dangerTo(planner: Planner, creature: Creature): number {
  let ourThreat = 1;
  let ourHp = 1;
  let theirThreat = 0;
  let theirHp = 0;
  for (const one of planner.fight.creatures) {
    if (!one.isUp) continue;
    const { threat } = planner.profileOf(one);
    if (one.sheet.side !== creature.sheet.side) {
      theirThreat += threat / 100;
      // A minion takes a whole hit to drop, however few its hit points.
      theirHp += Math.max(one.hp, planner.profileOf(creature).threat / 60);
    } else if (counts(creature, one)) {
      ourThreat += threat / 100;
      ourHp += one.hp;
    }
  }
  return Math.min(1000, 100 * (theirThreat / ourThreat) * (theirHp / ourHp)) | 0;
}

/** The cure that a spell's slot could have been. It is missed in a long fight, against enemies whose blows it would mend. @rare */
export function cureForgone(planner: Planner, caster: Creature, spell: Power): number {
  const { cures } = planner.profileOf(caster);
  let cure = 0;
  for (let index = 0; index < cures.length; index++) {
    if (cures[index] === spell) return 0;
    if (cures[index].pool === spell.pool) cure = Math.max(cure, cures[index].effects[0].amount.meanHundredths);
  }
  if (cure === 0) return 0;
  const mended = cure / (cure + planner.profileOf(caster).greatestThreatFaced);
  return Math.min(1e9, 0.01 * cure * mended * mended * tenthsOfUse(planner, caster)) | 0;
}

/** What is given up by spending a power on targets with this many hit points. */
export function priceOfSpending(planner: Planner, user: Creature, power: Power, hpCaught: number): number {
  return Math.min(1e9, wasteOf(user, power, hpCaught) + (power.spell ? cureForgone(planner, user, power) : 0));
}

/** The damage beyond what its targets have, if others could take it later. */
function wasteOf(attacker: Creature, power: Power, hpCaught: number): number {
  if (power.pool === Pool.Unlimited || power.recharge > 0) return 0;
  const spare = (power.mode === Mode.Area ? 2 : power.strikes.length) * power.damage.meanHundredths - 100 * hpCaught;
  if (spare <= 0) return 0;
  let elsewhere = -hpCaught;
  for (const { isUp, hp } of attacker.enemies) elsewhere += isUp ? hp : 0;
  return (0.4 * Math.min(spare, 100 * Math.min(elsewhere, MAX_TOTAL))) | 0;
}

/** A limited power is, and so is the action that an action point buys, while there is a greater enemy to keep it for. @rare */
export function isTooGoodForAMinion(attacker: Creature, { pool, strikes, parts }: Power): boolean {
  const isDear = pool !== Pool.Unlimited || (attacker.turnFlags & TurnFlag.SpentActionPoint) !== 0;
  return isDear && strikes.length + parts.length === 1 && mostHpOf(attacker.enemies) > 1;
}

export function mostHpOf(creatures: readonly Creature[]): number {
  let most = 0;
  for (const creature of creatures) if (creature.isUp) most = Math.max(most, creature.hp);
  return most;
}
