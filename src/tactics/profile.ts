import { Limit } from '../model/condition.js';
import { Action, Defence, Mode, Operation, Pool, type Power, Resolution } from '../model/power.js';
import type { Program, Sheet } from '../model/program.js';
import { facesReaching } from '../rules/checks.js';
import { isShove, shoveOf } from './danger.js';

/** What tactics know of a creature before any fight. Damage is in hundredths of a hit point. */
export interface Profile {
  /** Its damage in a typical round. */
  readonly threat: number;
  /** What one opportunity attack from it costs. */
  readonly swipe: number;
  /** The least `swipe` of any enemy that can make one. */
  readonly lightestSwipe: number;
  /** How much it matters to hurt this one rather than its allies, in percent. */
  readonly menace: number;
  readonly prefersRange: boolean;
  readonly melee: readonly Power[];
  readonly ranged: readonly Power[];
  readonly areas: readonly Power[];
  readonly otherCharges: readonly Power[];
  readonly meleeReach: number;
  /** The range of its longest attack that never runs out. */
  readonly longestShot: number;
  readonly hasQuickAttack: boolean;
  /** The farthest that a melee attack of its moves the target. */
  readonly longestShove: number;
  /** Push, if that is all that those do; or else Slide, which goes anywhere. */
  readonly shoveWay: Operation;
}

export function profilesOf(program: Program, kinds: readonly number[]): Profile[] {
  const { sheets, sides } = program;
  const guards = sides.map((_, side) =>
    averageDefences(sheets.filter((sheet) => sheet.side !== side && !sheet.isMount)),
  );
  const threats = sheets.map((sheet) => threatOf(program, sheet, guards[sheet.side]));
  const pressures = sheets.map((sheet, index) => threats[index] / sheet.hp);
  const usual = sides.map((_, side) =>
    average(pressures.filter((_, index) => sheets[index].side === side && !sheets[index].isMount)),
  );
  const swipes = sheets.map(({ basic, side }) =>
    basic ? Math.round(expected(program, basic, guards[side]) / basic.strikes.length) | 0 : 0,
  );
  const lightestSwipes = sides.map(
    (_, side) =>
      Math.min(1e8, ...swipes.filter((_, index) => sheets[index].side !== side && sheets[index].basic !== null)) | 0,
  );
  const profileOf = (sheet: Sheet, index: number): Profile => {
    const inMode = (mode: Mode): Power[] =>
      sheet.attacks.filter((power) => power.mode === mode && power.action !== Action.Never);
    return {
      threat: threats[index],
      swipe: swipes[index],
      lightestSwipe: lightestSwipes[sheet.side],
      menace: menaceOf(program, sheet, usual[sheet.side] > 0 ? pressures[index] / usual[sheet.side] : 1),
      prefersRange: sheet.shoots,
      melee: inMode(Mode.Melee),
      ranged: inMode(Mode.Ranged),
      areas: inMode(Mode.Area),
      otherCharges: sheet.attacks.filter((power) => power.isOtherCharge),
      meleeReach: Math.max(0, ...inMode(Mode.Melee).map((power) => power.range)),
      longestShot: Math.max(
        0,
        ...unlimited(sheet)
          .filter(isAtRange)
          .map((power) => power.range),
      ),
      shoveWay: inMode(Mode.Melee)
        .flatMap((power) => [power, ...power.parts])
        .flatMap(({ onHit, effects }) => [...onHit, ...effects])
        .filter(isShove)
        .every(({ operation }) => operation === Operation.Push)
        ? Operation.Push
        : Operation.Slide,
      longestShove: Math.max(0, ...inMode(Mode.Melee).flatMap((power) => [power, ...power.parts].map(shoveOf))),
      hasQuickAttack: sheet.attacks.some((power) => power.action < Action.Standard),
    };
  };
  const byKind: Profile[] = [];
  return kinds.map((kind, index) => {
    byKind[kind] ??= profileOf(sheets[index], index);
    return byKind[kind];
  });
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function averageDefences(sheets: readonly Sheet[]): number[] {
  return Array.from({ length: Defence.Count }, (_, defence) => average(sheets.map((sheet) => sheet.defences[defence])));
}

function unlimited(sheet: Pick<Sheet, 'attacks'>): Power[] {
  return sheet.attacks.filter(
    (power) => power.pool === Pool.Unlimited && power.action !== Action.Never && power.guard === null,
  );
}

function isAtRange(power: Power): boolean {
  return power.mode !== Mode.Melee && power.range > 0;
}

/** The damage of one strike that hits, with what follows from it. */
function meanDamage(power: Power): number {
  if (power.parts.length > 0) return power.parts.reduce((sum, part) => sum + meanDamage(part), 0);
  return power.onHit.reduce(
    (sum, effect) => {
      if (effect.operation === Operation.Ongoing) return sum + 100 * effect.amount;
      return effect.operation === Operation.Damage ? sum + effect.dice.meanHundredths : sum;
    },
    Math.max(100, power.damage.meanHundredths + 100 * power.levelDamage),
  );
}

/** What a power deals to an enemy with these defences, with `extra` damage on one hit. */
function expected(program: Program, power: Power, defences: readonly number[], extra = 0): number {
  if (power.parts.length > 0)
    return power.parts.reduce(
      (sum, part, index) => sum + expected(program, part, defences, index === 0 ? extra : 0),
      0,
    );
  const { rules } = program;
  const defence = Math.round(defences[power.defence]);
  const saveBonus = defence - (rules.check.defences.enabled ? rules.injury.saves.defence_less : 0);
  const faces = power.strikes.map((strike) => {
    if (power.resolution === Resolution.Automatic) return 20;
    if (power.resolution === Resolution.TargetSaves) return 20 - facesReaching(power.bonus - saveBonus);
    return facesReaching(defence - power.bonus - strike);
  });
  return (faces.length * average(faces) * meanDamage(power) + faces[0] * extra) / 20;
}

/** Two rounds of its best unlimited attack to one of its best of all, sneaking half the time. */
function threatOf(program: Program, sheet: Sheet, defences: readonly number[]): number {
  const always = sheet.passives.reduce(
    (sum, trait) => sum + (trait.requires === 0 ? trait.damage.meanHundredths : 0),
    0,
  );
  const extra = always + (sheet.sneak?.meanHundredths ?? 0) / 2;
  const best = (powers: readonly Power[]): number =>
    Math.max(0, ...powers.map((power) => expected(program, power, defences, extra)));
  return Math.min(1e8, Math.round((2 * best(unlimited(sheet)) + best(sheet.attacks)) / 3)) | 0;
}

export function prefersRange(sheet: Pick<Sheet, 'attacks'>): boolean {
  const strongest = (atRange: boolean): number =>
    Math.max(
      0,
      ...unlimited(sheet)
        .filter((power) => isAtRange(power) === atRange)
        .map((power) => meanDamage(power) * power.strikes.length),
    );
  return strongest(true) > strongest(false);
}

/** `pressure` is its threat for each hit point, against that of its side's riders and walkers. */
function menaceOf({ sheets }: Program, sheet: Sheet, pressure: number): number {
  if (!sheet.isMount) return Math.round(Math.max(60, Math.min(160, 100 * Math.sqrt(pressure)))) | 0;
  // Fights are won by dropping riders, so a mount is a target only for the harm that it does itself.
  const rider = sheets[sheet.partner];
  const fights = !sheet.sharesActions && (rider.sendsMountIn || !rider.shoots);
  return Math.round(Math.max(5, Math.min(160, (fights ? 100 : 25) * pressure))) | 0;
}

const LIMIT_SEVERITY: readonly (readonly [Limit, number])[] = [
  [Limit.NoActions, 100],
  [Limit.HalfDamage, 50],
  [Limit.Blind, 40],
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
