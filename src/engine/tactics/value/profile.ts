import { lowestBit } from '../../grid/geometry/whole.js';
import { Limit } from '../../program/condition.js';
import {
  Action,
  Defence,
  Mode,
  Operation,
  Pool,
  type Power,
  Resolution,
  Timing,
  Trigger,
} from '../../program/power.js';
import type { Program, Sheet } from '../../program/program.js';
import { Chance, isPrincipal } from '../../program/program.js';
import { chanceWithNaturals } from '../../rules/d20.js';
import { isShove, shoveOf } from './danger.js';
import { expectedDuration } from './effect-worth.js';
import { kindsOf } from './kinds.js';

/** What tactics know of a creature before any fight. Damage is in hundredths of a hit point. */
export interface Profile {
  /** Its damage in a typical round. */
  readonly threat: number;
  /** What one opportunity attack from it costs. */
  readonly opportunityDamage: number;
  /** The least `opportunityDamage` of any enemy that can make one. */
  readonly leastOpportunityDamage: number;
  /** What a point of damage to it is worth, in percent. */
  readonly menace: number;
  /** What dropping it is worth beyond its hit points, as damage to it: two rounds of its attacks. */
  readonly dropWorth: number;
  /** What it deals in a round when it need not move first, over what it deals when it must. */
  readonly fullAttackGain: number;
  /** How long it reckons that the fight will last, in tenths of a round. */
  readonly fightTenths: number;
  /** A mount, or a hireling, ally or summoned creature among heroes. Dropping it wins no fight. */
  readonly isFollower: boolean;

  readonly prefersRange: boolean;
  readonly melee: readonly Power[];
  readonly ranged: readonly Power[];
  readonly areas: readonly Power[];
  readonly otherCharges: readonly Power[];
  readonly onTheMove: readonly Power[];
  readonly shootsOnTheMove: boolean;
  /** That of its best melee attack, which it closes to; and that of its longest. */
  readonly meleeReach: number;
  readonly longestReach: number;
  /** The range of its longest attack that never runs out. */
  readonly longestShot: number;
  /** Whether it has a ranged power of limited use, which even a brawler will move to make. */
  readonly hasRareShot: boolean;
  readonly hasQuickAttack: boolean;
  /** Whether it has an interrupt, of unlimited use, for the damage that it deals; and for what it takes. */
  readonly changesBlowsDealt: boolean;
  readonly changesBlowsTaken: boolean;
  /** The farthest that a melee attack of its moves the target. */
  readonly longestShove: number;
  /** Push, if that is all that those do; or else Slide, which goes anywhere. */
  readonly shoveWay: Operation;
}

export function profilesOf(program: Program): Profile[] {
  const { sheets, sides } = program;
  const guards = sides.map((_, side) =>
    averageDefences(sheets.filter((sheet) => sheet.side !== side && !sheet.isMount)),
  );
  const threats = sheets.map((sheet) => threatOf(program, sheet, guards[sheet.side]));
  const severities = severitiesOf(program);
  const victims = sides.map((_, side) =>
    average(threats.filter((_, index) => sheets[index].side !== side && !sheets[index].isMount)),
  );
  const fliers = program.terrain === null ? [] : sheets.filter((sheet) => shootsFromTheAir(sheets, sheet));
  const facesAFlier = sides.map((_, side) => fliers.some((flier) => flier.side !== side));
  const harms = sheets.map((sheet, index) => {
    const hindered = hindranceOf(program, sheet, guards[sheet.side], severities) * victims[sheet.side];
    // Whoever shoots can be hampered, and costs moves to get at. But it is all that keeps a flier from winning alone.
    const weight = sheet.shoots ? (facesAFlier[sheet.side] ? 8 : 0.8) : 1;
    return (threats[index] + 1.3 * hindered) * weight;
  });
  // A minion takes a whole hit to drop, however few its hit points.
  const bulks = sheets.map(({ hp, side, hero }) => (hero ? hp : Math.max(hp, victims[side] / 60)));
  const hasHeroes = sides.map((_, side) => sheets.some((sheet) => sheet.hero && sheet.side === side));
  const follows = sheets.map(({ isMount, hero, side }) => isMount || (!hero && hasHeroes[side]));
  const totalOf = (values: readonly number[], side: number): number =>
    values.reduce((sum, value, index) => sum + (sheets[index].side === side && !follows[index] ? value : 0), 0);
  const usual = sides.map((_, side) => totalOf(harms, side) / totalOf(bulks, side));
  const party = hasHeroes.indexOf(true);
  const rates = sides.map((_, side) =>
    party < 0 || hasHeroes[side]
      ? 1
      : exchangeRate(totalOf(bulks, party) / totalOf(bulks, side), totalOf(threats, side) / totalOf(threats, party)),
  );
  const opportunityDamages = sheets.map(({ basic, side }) =>
    basic ? Math.round(expected(program, basic, guards[side]) / basic.strikes.length) | 0 : 0,
  );
  const leastOpportunityDamages = sides.map(
    (_, side) =>
      Math.min(
        1e8,
        ...opportunityDamages.filter((_, index) => sheets[index].side !== side && sheets[index].basic !== null),
      ) | 0,
  );
  const lengths = sides.map((_, side) => lengthOfFight(sheets, threats, side));
  const profileOf = (sheet: Sheet, index: number): Profile => {
    const inMode = (mode: Mode): Power[] =>
      sheet.attacks.filter((power) => power.mode === mode && power.action !== Action.Never);
    const melee = inMode(Mode.Melee);
    const bestOf = (powers: readonly Power[]): number =>
      Math.min(1e8, Math.max(0, ...powers.map((power) => expected(program, power, guards[sheet.side]))));
    const pressure = usual[sheet.side] > 0 ? harms[index] / bulks[index] / usual[sheet.side] : 1;
    return {
      threat: threats[index],
      opportunityDamage: opportunityDamages[index],
      leastOpportunityDamage: leastOpportunityDamages[sheet.side],
      menace: Math.round(rates[sheet.side] * menaceOf(program, sheet, follows[index], pressure)) | 0,
      dropWorth: Math.round((2 * threats[index]) / rates[sheet.side]) | 0,
      fullAttackGain: Math.round(bestOf(melee) - bestOf(melee.filter(({ action }) => action !== Action.FullRound))) | 0,
      isFollower: follows[index],
      fightTenths: lengths[sheet.side],

      prefersRange: sheet.shoots,
      melee: melee.filter(({ move }) => move?.timing !== Timing.Trampling),
      onTheMove: melee.filter(({ move }) => move !== null),
      shootsOnTheMove: inMode(Mode.Ranged).some(({ move }) => move !== null),
      ranged: inMode(Mode.Ranged),
      areas: inMode(Mode.Area),
      otherCharges: sheet.attacks.filter((power) => power.isOtherCharge),
      meleeReach: bestReach(program, melee, guards[sheet.side]),
      longestReach: Math.max(0, ...melee.map((power) => power.range)),
      longestShot: Math.max(
        0,
        ...unlimited(sheet)
          .filter(isAtRange)
          .map((power) => power.range),
      ),
      shoveWay: melee
        .flatMap((power) => [power, ...power.parts])
        .flatMap(({ onHit, effects }) => [...onHit, ...effects])
        .filter(isShove)
        .every(({ operation }) => operation === Operation.Push)
        ? Operation.Push
        : Operation.Slide,
      longestShove: Math.max(0, ...melee.flatMap((power) => [power, ...power.parts].map(shoveOf))),
      hasRareShot: !sheet.hero && inMode(Mode.Ranged).some(({ pool }) => pool !== Pool.Unlimited),
      hasQuickAttack: sheet.attacks.some((power) => power.action < Action.Standard),
      changesBlowsDealt: alwaysAnswers(sheet, Trigger.WouldDeal),
      changesBlowsTaken: alwaysAnswers(sheet, Trigger.WouldTake),
    };
  };
  const byKind: Profile[] = [];
  return kindsOf(sheets).map((kind, index) => {
    byKind[kind] ??= profileOf(sheets[index], index);
    return byKind[kind];
  });
}

/**
 * What a monster's hit point is worth in heroes'. It is much where the heroes have many for each of its own, as against
 * a frail monster that hits hard, and little where the monsters can do them little harm.
 */
function exchangeRate(hpRatio: number, threatRatio: number): number {
  const rate = Math.min(1.7 * Math.sqrt(hpRatio), Math.max(1, 1.4 * threatRatio));
  return Number.isNaN(rate) ? 1 : Math.max(0.6, Math.min(rate, 3));
}

/** Limited powers and ganging up do more than `threat` allows for. */
const HASTE = 0.7;

/** In tenths of a round: how long a side would take to get through its enemies' hit points. */
function lengthOfFight(sheets: readonly Sheet[], threats: readonly number[], side: number): number {
  let [hp, threat] = [0, 1];
  for (const [index, sheet] of sheets.entries()) {
    if (!isPrincipal(sheet)) continue;
    if (sheet.side === side) threat += threats[index];
    else hp += sheet.hp;
  }
  return Math.round(Math.min(140, (HASTE * 1000 * hp) / threat)) | 0;
}

function shootsFromTheAir(sheets: readonly Sheet[], { hero, shoots, flight, partner }: Sheet): boolean {
  return hero && shoots && (flight ?? sheets[partner]?.flight ?? null) !== null;
}

function alwaysAnswers({ reactions }: Sheet, wanted: Trigger): boolean {
  return reactions.some(({ trigger, pool }) => trigger === wanted && pool === Pool.Unlimited);
}

/** The longest reach among the attacks that do nearly as much as its best. */
function bestReach(program: Program, melee: readonly Power[], defences: readonly number[]): number {
  const best = Math.max(
    0,
    ...melee.map((power) => expected(program, power, defences) / (power.pool === Pool.Unlimited ? 1 : 2)),
  );
  return Math.max(0, ...melee.map((power) => (expected(program, power, defences) >= 0.8 * best ? power.range : 0)));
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
export function meanDamage(power: Power): number {
  if (power.parts.length > 0) return power.parts.reduce((sum, part) => sum + meanDamage(part), 0);
  return power.onHit.reduce(
    (sum, effect) => {
      return effect.operation === Operation.Damage || effect.operation === Operation.Ongoing
        ? sum + effect.amount.meanHundredths
        : sum;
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
  const chances = power.strikes.map((strike) => {
    if (power.resolution === Resolution.Automatic) return Chance.Sure;
    if (power.resolution === Resolution.TargetSaves)
      return Chance.Sure - chanceWithNaturals(program.saveDie, power.bonus - saveBonus);
    return chanceWithNaturals(program.attackDie, defence - power.bonus - strike);
  });
  return (chances.length * average(chances) * meanDamage(power) + chances[0] * extra) / Chance.Sure;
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

/** The share of a victim's round that its attacks take away, in a typical round of its own. */
function hindranceOf(
  program: Program,
  sheet: Sheet,
  defences: readonly number[],
  severities: readonly number[],
): number {
  const shareOf = (power: Power): number => {
    const percent = power.onHit.reduce((sum, effect) => {
      const severity = effect.operation === Operation.Condition ? severities[lowestBit(effect.condition)] : 0;
      return sum + (severity * expectedDuration(effect) * (effect.save === null ? 1 : 0.5)) / 10;
    }, 0);
    const hits = expected(program, power, defences) / meanDamage(power);
    return (hits * percent * (power.mode === Mode.Area ? 2 : 1)) / 100;
  };
  const best = (powers: readonly Power[]): number => Math.max(0, ...powers.map(shareOf));
  return (2 * best(unlimited(sheet)) + best(sheet.attacks)) / 3;
}

/** Artillery is too frail for melee, however hard it hits there. Anyone else comes close for a breath that recharges. */
export function prefersRange(sheet: Pick<Sheet, 'attacks'>, isArtillery: boolean): boolean {
  const breaths = sheet.attacks.filter((power) => power.recharge > 0 && power.mode === Mode.Area && !isAtRange(power));
  const strongest = (atRange: boolean): number =>
    Math.max(
      0,
      ...[...unlimited(sheet), ...breaths]
        .filter((power) => isAtRange(power) === atRange)
        .map((power) => meanDamage(power) * power.strikes.length),
    );
  return strongest(true) > (isArtillery ? 0 : strongest(false));
}

/** `pressure` is its threat for each hit point, against that of those on its side who are not followers. */
function menaceOf({ sheets }: Program, sheet: Sheet, isFollower: boolean, pressure: number): number {
  if (!isFollower) return Math.max(40, Math.min(250, 100 * pressure ** 0.7));
  // A follower is a target only for the harm that it does itself.
  const rider = sheet.isMount ? sheets[sheet.partner] : null;
  const fights = rider === null || (!sheet.sharesActions && (rider.sendsMountIn || !rider.shoots));
  return Math.max(5, Math.min(160, (fights ? 100 : 25) * pressure));
}

const LIMIT_SEVERITY: readonly (readonly [Limit, number])[] = [
  [Limit.NoActions, 100],
  [Limit.AttacksAllies, 150],
  [Limit.Flees, 90],
  [Limit.Confused, 80],
  [Limit.Held, 30],
  [Limit.NoSpells, 10],
  [Limit.HalfDamage, 50],
  [Limit.Blind, 40],
  [Limit.Concealed, -20],
  [Limit.Invisible, -60],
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
