import type { Dice } from '../dice/expression.js';
import { MAX_DICE, MAX_TOTAL } from '../dice/expression.js';
import type { Formula } from '../dice/formula.js';
import { calculate, Quantity, roundDown, Step, Whose } from '../dice/formula.js';
import { Purpose } from '../dice/keyed.js';
import { Nobody } from '../program/program.js';
import type { Creature } from '../state/creature.js';
import type { Fight } from '../state/fight.js';
import { countHeld } from './attack/grab.js';
import { isUpon, rangeTo } from './attack/position.js';
import { countOf } from './effects/counters.js';
import { surgeValue } from './health/healing.js';

// Works out dice and formulas. `owner` is whose ability it is, and `target` whom that is used on.

enum Way {
  Rolled,
  Mean,
  Highest,
  WithoutDice,
}

export function amountOf(fight: Fight, owner: Creature, target: Creature, purpose: Purpose, amount: Dice): number {
  if (amount.formula === null) return fight.roll(owner, purpose, amount);
  return whole(evaluate(fight, owner, target, amount.formula, Way.Rolled, purpose));
}

/** For an amount that rolls no dice. */
export function numberOf(fight: Fight, owner: Creature, target: Creature, amount: Dice): number {
  return amount.formula === null ? amount.flat : highestOf(fight, owner, target, amount);
}

export function highestOf(fight: Fight, owner: Creature, target: Creature, amount: Dice): number {
  if (amount.formula === null) return amount.max;
  return whole(evaluate(fight, owner, target, amount.formula, Way.Highest, Purpose.Tactics));
}

/** What it comes to without its dice. */
export function flatOf(fight: Fight, owner: Creature, target: Creature, amount: Dice): number {
  if (amount.formula === null) return amount.flat;
  return whole(evaluate(fight, owner, target, amount.formula, Way.WithoutDice, Purpose.Tactics));
}

/** In hundredths, with each die at its mean. */
export function meanOf(fight: Fight, owner: Creature, target: Creature, amount: Dice): number {
  if (amount.formula === null) return amount.meanHundredths;
  const mean = evaluate(fight, owner, target, amount.formula, Way.Mean, Purpose.Tactics);
  return Math.round(100 * Math.max(-MAX_TOTAL, Math.min(mean, MAX_TOTAL))) | 0;
}

function whole(value: number): number {
  return Math.max(-MAX_TOTAL, Math.min(roundDown(value), MAX_TOTAL)) | 0;
}

function evaluate(fight: Fight, owner: Creature, target: Creature, part: Formula, way: Way, purpose: Purpose): number {
  const { step, value, dice } = part;
  if (step === Step.Number) return value;
  if (step === Step.Quantity) return quantityOf(fight, subjectOf(fight, owner, target, part.whose), target, value);
  if (step === Step.Counter)
    return countOf(fight, subjectOf(fight, owner, target, part.whose), fight.program.house.counters[value]);
  const left = part.left === null ? 0 : evaluate(fight, owner, target, part.left, way, purpose);
  if (dice === null)
    return calculate(step, left, part.right === null ? 0 : evaluate(fight, owner, target, part.right, way, purpose));
  const times = Math.max(0, Math.min(roundDown(left), MAX_DICE)) | 0;
  if (way === Way.Rolled) return fight.rollTimes(owner, purpose, dice, times);
  if (way === Way.WithoutDice) return 0;
  return times * (way === Way.Mean ? dice.meanHundredths / 100 : dice.max);
}

/** While an effect falls on others, each of them stands in the place of the target. */
function subjectOf({ moment, creatures }: Fight, owner: Creature, target: Creature, whose: Whose): Creature {
  if (whose === Whose.Owner) return owner;
  return whose === Whose.Target && moment.target !== Nobody.Index ? creatures[moment.target] : target;
}

function quantityOf(fight: Fight, creature: Creature, target: Creature, quantity: Quantity): number {
  switch (quantity) {
    case Quantity.Hp:
      return creature.hp;
    case Quantity.MaxHp:
      return creature.maxHp;
    case Quantity.TemporaryHp:
      return creature.temporaryHp;
    case Quantity.Surges:
      return creature.surges;
    case Quantity.SurgeValue:
      return Math.max(1, surgeValue(fight, creature));
    case Quantity.ConLeft:
      return creature.sheet.numbers[Quantity.Con] + creature.con - creature.sheet.con;
    case Quantity.AlliesUp:
      return countUp(creature.allies, creature);
    case Quantity.EnemiesUp:
      return countUp(creature.enemies, creature);
    case Quantity.DeathFailures:
      return creature.deathFailures;
    case Quantity.Held:
      return countHeld(fight, creature);
    case Quantity.AlliesAtTarget:
      return countBeside(fight, creature, target);
    case Quantity.Round:
      return fight.round;
    case Quantity.Distance:
      return creature === target ? 0 : rangeTo(fight, creature.place, target);
    case Quantity.Damage:
      return fight.moment.damage;
    case Quantity.Natural:
      return fight.moment.natural;
    case Quantity.Margin:
      return fight.moment.margin;
    case Quantity.Feet:
      return fight.moment.feet;
    default:
      return creature.sheet.numbers[quantity];
  }
}

function countUp(creatures: readonly Creature[], besides: Creature): number {
  let count = 0;
  for (const creature of creatures) if (creature.isUp && !creature.isMount && creature !== besides) count++;
  return count;
}

function countBeside(fight: Fight, creature: Creature, target: Creature): number {
  let count = 0;
  for (const ally of creature.allies) if (ally !== creature && ally.isUp && isUpon(fight, ally, target, 1)) count++;
  return count;
}
