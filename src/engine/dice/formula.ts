import type { Dice } from './expression.js';

/** What a formula can read off a creature, or off the moment that it is worked out in. */
export enum Quantity {
  Level,
  Tier,
  HitDice,
  Hero,
  /** The six scores as they are written, and then their modifiers, in the same order. */
  Str,
  Dex,
  Con,
  Int,
  Wis,
  Cha,
  StrMod,
  DexMod,
  ConMod,
  IntMod,
  WisMod,
  ChaMod,
  CasterLevel,
  CastingMod,
  BaseAttack,
  /** Steps above Medium. */
  Size,
  Grapple,
  Ac,
  /** From here on, they change in play. */
  Hp,
  MaxHp,
  TemporaryHp,
  Surges,
  SurgeValue,
  ConLeft,
  AlliesUp,
  EnemiesUp,
  DeathFailures,
  Held,
  AlliesAtTarget,
  /** From here on, they belong to no creature. */
  Round,
  Distance,
  /** From here on, only some moments have them. */
  Damage,
  Natural,
  Margin,
  Feet,
}

/** In the order of Quantity. */
export const QUANTITY_NAMES: readonly string[] = [
  ...['level', 'tier', 'hit_dice', 'hero', 'str', 'dex', 'con', 'int', 'wis', 'cha'],
  ...['str_mod', 'dex_mod', 'con_mod', 'int_mod', 'wis_mod', 'cha_mod'],
  ...['caster_level', 'casting_mod', 'base_attack', 'size', 'grapple', 'ac'],
  ...['hp', 'max_hp', 'temporary_hp', 'surges', 'surge_value', 'con_left', 'allies_up', 'enemies_up', 'death_failures'],
  ...['held', 'allies_at_target', 'round', 'distance', 'damage', 'natural', 'margin', 'feet'],
];

export enum Step {
  Number,
  /** Its dice, as many times as its left side says. */
  Roll,
  Quantity,
  Counter,
  /** From here on, they are arithmetic on the left side, and on the right if there is one. */
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  Min,
  Max,
  Floor,
  Ceil,
  Round,
  Less,
  AtMost,
  Equal,
  Unequal,
  And,
  Or,
}

/** Which creature a name reads. */
export enum Whose {
  Owner,
  Target,
  /** Each that an effect falls on, where that is not the target. */
  Each,
}

export interface Formula {
  readonly step: Step;
  /** A whole number, a Quantity, or the index of a counter. */
  readonly value: number;
  readonly whose: Whose;
  readonly dice: Dice | null;
  readonly left: Formula | null;
  readonly right: Formula | null;
}

/** Every part of a formula is built here, so that all have one shape. */
export function formula(step: Step, parts: Partial<Formula>): Formula {
  const { value = 0, whose = Whose.Owner, dice = null, left = null, right = null } = parts;
  return { step, value: value | 0, whose, dice, left, right };
}

export function partsOf(whole: Formula | null): Formula[] {
  return whole === null ? [] : [whole, ...partsOf(whole.left), ...partsOf(whole.right)];
}

/** So that a third, times 3, rounds down to 1. */
const DUST = 1e-9;
const LARGEST = 1e9;

export function roundDown(value: number): number {
  return Math.floor(value + DUST);
}

/** A division by 0 gives 0. A comparison gives 1 or 0. */
export function calculate(step: Step, left: number, right: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, unbounded(step, left, right)));
}

function unbounded(step: Step, left: number, right: number): number {
  switch (step) {
    case Step.Add:
      return left + right;
    case Step.Subtract:
      return left - right;
    case Step.Multiply:
      return left * right;
    case Step.Divide:
      return right === 0 ? 0 : left / right;
    case Step.Remainder:
      return right === 0 ? 0 : left - right * roundDown(left / right);
    case Step.Min:
      return Math.min(left, right);
    case Step.Max:
      return Math.max(left, right);
    case Step.Floor:
      return roundDown(left);
    case Step.Ceil:
      return Math.ceil(left - DUST);
    case Step.Round:
      return roundDown(left + 0.5);
    case Step.Less:
      return left < right - DUST ? 1 : 0;
    case Step.AtMost:
      return left <= right + DUST ? 1 : 0;
    case Step.Equal:
      return Math.abs(left - right) <= DUST ? 1 : 0;
    case Step.Unequal:
      return Math.abs(left - right) > DUST ? 1 : 0;
    case Step.And:
      return left !== 0 && right !== 0 ? 1 : 0;
    default:
      return left !== 0 || right !== 0 ? 1 : 0;
  }
}
