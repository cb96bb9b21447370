import { Limit } from '../model/condition.js';
import { Action, Mode, Operation, Pool, type Power } from '../model/power.js';
import type { Program, Sheet } from '../model/program.js';

/** How often a typical attack hits, in percent. It only sizes creatures up; real choices use the real odds. */
const TYPICAL_HIT = 60;

/** What tactics know of a creature before any fight. Damage is in hundredths of a hit point. */
export interface Profile {
  /** Its damage in a typical round. */
  readonly threat: number;
  /** What one opportunity attack from it costs. */
  readonly swipe: number;
  /** How much it matters to hurt this one rather than its allies, in percent. */
  readonly menace: number;
  readonly prefersRange: boolean;
  readonly melee: readonly Power[];
  readonly ranged: readonly Power[];
  readonly areas: readonly Power[];
  readonly meleeReach: number;
  /** The range of its longest attack that never runs out. */
  readonly longestShot: number;
  readonly hasQuickAttack: boolean;
}

export function profilesOf(program: Program): Profile[] {
  const pressure = program.sheets.map((sheet) => threatOf(sheet) / sheet.hp);
  return program.sheets.map((sheet, index) => {
    const side = pressure.filter((_, other) => program.sheets[other].side === sheet.side);
    const usual = side.reduce((sum, value) => sum + value, 0) / side.length;
    const menace = usual > 0 ? Math.max(60, Math.min(160, 100 * Math.sqrt(pressure[index] / usual))) : 100;
    const inMode = (mode: Mode): Power[] =>
      sheet.attacks.filter((power) => power.mode === mode && power.action !== Action.Never);
    const lasting = sheet.attacks.filter((power) => power.pool === Pool.Unlimited);
    const atRange = (power: Power): boolean => power.mode !== Mode.Melee && power.range > 0;
    return {
      threat: threatOf(sheet),
      swipe: sheet.basic ? Math.round((sheet.basic.damage.meanHundredths * TYPICAL_HIT) / 100) | 0 : 0,
      // A mount that only carries its rider threatens nobody by itself.
      menace: Math.round(sheet.isMount && sheet.sharesActions ? menace / 3 : menace) | 0,
      prefersRange: strongest(lasting.filter(atRange)) > strongest(lasting.filter((power) => !atRange(power))),
      melee: inMode(Mode.Melee),
      ranged: inMode(Mode.Ranged),
      areas: inMode(Mode.Area),
      meleeReach: Math.max(0, ...inMode(Mode.Melee).map((power) => power.range)),
      longestShot: Math.max(0, ...lasting.filter(atRange).map((power) => power.range)),
      hasQuickAttack: sheet.attacks.some((power) => power.action < Action.Standard),
    };
  });
}

function meanDamage(power: Power): number {
  const extra = power.onHit.reduce((sum, effect) => {
    if (effect.operation === Operation.Ongoing) return sum + 100 * effect.amount;
    return effect.operation === Operation.Damage ? sum + effect.dice.meanHundredths : sum;
  }, 0);
  return (Math.max(100, power.damage.meanHundredths) + extra) * power.strikes.length;
}

function strongest(powers: readonly Power[]): number {
  return Math.max(0, ...powers.map(meanDamage));
}

function threatOf(sheet: Sheet): number {
  const lasting = strongest(sheet.attacks.filter((power) => power.pool === Pool.Unlimited));
  const extra = sheet.passives.reduce(
    (sum, trait) => sum + (trait.requires === 0 ? trait.damage.meanHundredths : 0),
    0,
  );
  const damage = (2 * lasting + strongest(sheet.attacks)) / 3 + extra + (sheet.sneak?.meanHundredths ?? 0) / 2;
  return Math.round((damage * TYPICAL_HIT) / 100) | 0;
}

const LIMIT_SEVERITY: readonly (readonly [Limit, number])[] = [
  [Limit.NoActions, 100],
  [Limit.HalfDamage, 50],
  [Limit.OneAction, 25],
  [Limit.Immobile, 25],
  [Limit.GrantsAdvantage | Limit.GrantsMeleeAdvantage | Limit.LosesDex, 15],
];

/** For each condition, the percentage of a creature's threat that a round of it takes away. */
export function severitiesOf(program: Program): number[] {
  return program.conditions.map((row) => {
    const limits = LIMIT_SEVERITY.reduce((sum, [limit, share]) => sum + ((row.limits & limit) !== 0 ? share : 0), 0);
    return limits - 8 * (row.attack[Mode.Melee] + row.defence[0]) + (row.topSpeed < 4 ? 10 : 0);
  });
}
