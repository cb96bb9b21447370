import { type Dice, withOptions } from '../../engine/dice/expression.js';
import { partsOf, QUANTITY_NAMES, Quantity, Step } from '../../engine/dice/formula.js';
import { FEET_PER_SQUARE } from '../../engine/grid/geometry/place.js';
import type { Disease } from '../../engine/program/field.js';
import type { Effect } from '../../engine/program/power.js';
import type { RuleId, RuleSet } from '../../engine/rulebook/rule-set.js';
import type { Light } from '../../engine/rulebook/surroundings.js';
import { DAMAGE_TYPES, KEYWORDS } from '../../engine/rulebook/types.js';
import { LIMITS } from '../limits.js';
import { noteUnused, off } from '../lint/keys.js';
import { isRuleOn, type LayeredRules } from '../load/rule-layers.js';
import { fault, type KeyPath } from '../problem.js';
import type { DamageType } from '../schema/effects.js';
import type { Distance } from '../schema/values.js';
import { type Allegiance, FIRST_SIDE } from './creature/changes.js';
import { ConditionTable } from './effects/conditions.js';
import { HouseTables } from './effects/house.js';

/** What the parts of one Program share while it is being compiled. */
export class Context {
  readonly layered: LayeredRules;
  readonly rules: RuleSet;
  readonly conditions: ConditionTable;
  readonly effects: Effect[] = [];
  readonly diseases: Disease[] = [];
  readonly house: HouseTables;
  /** The names of the auras that reach a creature once, in the order of their bits. */
  readonly onceAuras: string[] = [];
  private readonly stances = new Map<string, number>();
  underwater = false;
  /** The side whose creatures are being compiled. */
  allegiance: Allegiance = FIRST_SIDE;
  readsRolls = false;
  readsBlows = false;
  light: Light = 'clear';
  /** What the results will not reflect, or had to assume. */
  readonly notes: Set<string>;

  constructor(layered: LayeredRules, notes: Set<string>) {
    this.layered = layered;
    this.rules = layered.settings;
    this.conditions = new ConditionTable(layered.settings);
    this.notes = notes;
    this.house = new HouseTables(this);
    this.house.declare();
  }

  /**
   * Whether a key that needs a rule is played. Where the rule has been switched off on purpose, the key is noted as idle,
   * so that a variant can ask what the rule is worth. Where the rules simply lack it, the key is refused.
   */
  plays(rule: RuleId, at: KeyPath): boolean {
    if (isRuleOn(this.rules, rule)) return true;
    needRule(
      this.layered.changes.some(({ setting }) => setting === `${rule}.enabled`),
      rule,
      at,
    );
    noteUnused(this.notes, at, off(rule));
    return false;
  }

  /** With what the rules do to every die of damage. */
  asDamage<Written extends Dice | undefined>(dice: Written): Written {
    const { enabled, explode, reroll_up_to, at_least } = this.rules.damage.dice;
    return (
      enabled && dice ? withOptions(dice, { explodes: explode, rerollUpTo: reroll_up_to, atLeast: at_least }) : dice
    ) as Written;
  }

  /** Refuses a formula that names what its moment does not have. */
  readable<Written extends Dice | undefined>(amount: Written, offered: readonly Quantity[], at: KeyPath): Written {
    for (const { step, value } of partsOf(amount?.formula ?? null))
      if (step === Step.Quantity && value >= Quantity.Damage)
        this.read(value, offered, at, `names "${QUANTITY_NAMES[value]}"`);
    return amount;
  }

  read(quantity: Quantity, offered: readonly Quantity[], at: KeyPath, what: string): void {
    const known = QUANTITY_NAMES.filter((_, one) => one < Quantity.Damage || offered.includes(one));
    if (!offered.includes(quantity))
      fault(at, `${what}, which this moment does not have; here a formula may use ${known.join(', ')}`);
    this.readsRolls ||= quantity === Quantity.Natural || quantity === Quantity.Margin;
    this.readsBlows ||= quantity === Quantity.Damage;
  }

  /** From 1. */
  stanceNumber(name: string): number {
    const number = this.stances.get(name) ?? this.stances.size + 1;
    this.stances.set(name, number);
    return number;
  }

  /** A distance in whole squares, from `least` to `most`. */
  squares(written: Distance, at: KeyPath, least = 0, most = LIMITS.feet / FEET_PER_SQUARE): number {
    if (written.feetPerUnit === null && written.amount !== 0 && !this.rules.move.terrain.bare_numbers_are_squares) {
      fault(at, `needs a unit under these rules: write ${written.amount} ft or ${written.amount} squares`);
    }
    const feet = written.amount * (written.feetPerUnit ?? FEET_PER_SQUARE);
    const squares = Math.trunc(feet / FEET_PER_SQUARE);
    if (squares < least || squares > most || (feet < 0 && least >= 0)) {
      fault(
        at,
        `must be within the limit of ${least * FEET_PER_SQUARE} to ${most * FEET_PER_SQUARE} ft, not ${feet} ft`,
      );
    }
    if (squares * FEET_PER_SQUARE !== feet) this.notes.add(`${at.join('.')}: ${feet} ft counts as ${squares} squares.`);
    return squares | 0;
  }
}

export function typeBits(types: readonly DamageType[]): number {
  return types.reduce((bits, type) => bits | (1 << DAMAGE_TYPES.indexOf(type)), 0);
}

export function keywordBits(keywords: readonly string[] = []): number {
  return KEYWORDS.reduce((bits, name, bit) => (keywords.includes(name) ? bits | (1 << bit) : bits), 0);
}

export function needRule(enabled: boolean, rule: string, at: KeyPath): void {
  if (!enabled) fault(at, `needs the rule ${rule}, which is off`);
}
