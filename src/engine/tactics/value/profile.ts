import { Action, Aim, Defence, Mode, Operation, Pool, type Power, Timing, Trigger } from '../../program/power.js';
import { isPrincipal, type Program, type Sheet } from '../../program/program.js';
import { severitiesOf } from './condition-worth.js';
import { isShove, shoveOf } from './danger.js';
import { kindsOf } from './kinds.js';
import { expected, hindranceOf, isAtRange, threatOf, unlimited } from './threat.js';

/** What tactics know of a creature before any fight. Damage is in hundredths of a hit point. */
export interface Profile {
  /** Its damage in a typical round. */
  readonly threat: number;
  /** That of its whole side, without the followers. */
  readonly sideThreat: number;
  /** That of its most dangerous enemy. */
  readonly greatestThreatFaced: number;
  /** What a round of it is worth to its friends. A caster's spells and cures do more than its `threat` shows. */
  readonly keepWorth: number;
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
  /** Those of limited use that it would move to place: close ones, and a hero's bursts at range. */
  readonly areasToPlace: readonly Power[];
  /** Its support that takes less than a standard action, and the rest. */
  readonly quickSupports: readonly Power[];
  readonly slowSupports: readonly Power[];
  readonly otherCharges: readonly Power[];
  /** A hero's healing spells of limited use. */
  readonly cures: readonly Power[];
  readonly onTheMove: readonly Power[];
  readonly shootsOnTheMove: boolean;
  /** That of its best melee attack, which it closes to; and that of its longest. */
  readonly meleeReach: number;
  readonly longestReach: number;
  /** Its best ranged attack that never runs out. */
  readonly usualShot: Power | null;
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

/** How many an area is likely to catch, and what a shooter counts for. On a map it can be hampered, and costs moves to get at. */
const ON_A_MAP = { caught: 1.5, shooter: 0.65 };
const WITHOUT_A_MAP = { caught: 2.5, shooter: 1 };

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
  const harms = sheets.map((sheet) => {
    const hindered = hindranceOf(program, sheet, guards[sheet.side], severities) * victims[sheet.side];
    const { caught, shooter } = program.terrain === null ? WITHOUT_A_MAP : ON_A_MAP;
    // A shooter is all that keeps a flier from winning alone.
    const weight = sheet.shoots ? (facesAFlier[sheet.side] ? 4 : shooter) : 1;
    return (threatOf(program, sheet, guards[sheet.side], caught) + hindered) * weight;
  });
  // A minion takes a whole hit to drop, however few its hit points.
  const bulks = sheets.map(({ hp, side, hero }) => (hero ? hp : Math.max(hp, victims[side] / 60)));
  const hasHeroes = sides.map((_, side) => sheets.some((sheet) => sheet.hero && sheet.side === side));
  const follows = sheets.map(({ isMount, hero, side }) => isMount || (!hero && hasHeroes[side]));
  const totalOf = (values: readonly number[], side: number): number =>
    values.reduce((sum, value, index) => sum + (sheets[index].side === side && !follows[index] ? value : 0), 0);
  const usual = sides.map((_, side) => totalOf(harms, side) / totalOf(bulks, side));
  const sideThreats = sides.map((_, side) => totalOf(threats, side));
  const greatestThreats = sides.map((_, side) =>
    threats.reduce((most, threat, index) => (sheets[index].side === side ? most : Math.max(most, threat)), 0),
  );
  const ones = sheets.map(() => 1);
  const meanThreats = sideThreats.map((threat, side) => threat / totalOf(ones, side));
  const party = hasHeroes.indexOf(true);
  const rates = sides.map((_, side) =>
    party < 0 || hasHeroes[side]
      ? 1
      : exchangeRate(totalOf(bulks, party) / totalOf(bulks, side), sideThreats[side] / sideThreats[party]),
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
      sideThreat: Math.min(1e9, sideThreats[sheet.side]) | 0,
      greatestThreatFaced: greatestThreats[sheet.side],
      keepWorth:
        Math.min(1e8, Math.max(threats[index], sheet.hero ? meanThreats[sheet.side] : 0) + 0.4 * bestCure(sheet)) | 0,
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
      areasToPlace: inMode(Mode.Area).filter(
        ({ range, blast, pool, action }) =>
          (range === 0 || (sheet.hero && sheet.shoots && blast === 0)) &&
          pool !== Pool.Unlimited &&
          action === Action.Standard,
      ),
      quickSupports: sheet.supports.filter(({ action }) => action < Action.Standard),
      slowSupports: sheet.supports.filter(({ action }) => action >= Action.Standard),
      otherCharges: sheet.attacks.filter((power) => power.isOtherCharge),
      cures: sheet.supports.filter(
        ({ spell, pool, effects }) =>
          sheet.hero && spell && pool !== Pool.Unlimited && effects[0].operation === Operation.Heal,
      ),
      meleeReach: bestReach(program, melee, guards[sheet.side]),
      longestReach: Math.max(0, ...melee.map((power) => power.range)),
      usualShot:
        unlimited(sheet)
          .filter(({ mode }) => mode === Mode.Ranged)
          .toSorted((one, other) => bestOf([other]) - bestOf([one]))[0] ?? null,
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

/** The most that it can heal a friend by. */
function bestCure({ supports, hp }: Sheet): number {
  const cures = supports
    .flatMap(({ aim, effects }) => (aim === Aim.Self ? [] : effects))
    .filter(({ operation }) => operation === Operation.Heal);
  return Math.max(0, ...cures.map(({ amount, spendsSurge }) => amount.meanHundredths + (spendsSurge ? 25 * hp : 0)));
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

/** `pressure` is its threat for each hit point, against that of those on its side who are not followers. */
function menaceOf({ sheets }: Program, sheet: Sheet, isFollower: boolean, pressure: number): number {
  if (!isFollower) return Math.max(30, Math.min(250, 100 * pressure ** 0.7));
  // A follower is a target only for the harm that it does itself, and so less of one than a hero who does as much.
  const rider = sheet.isMount ? sheets[sheet.partner] : null;
  const fights = rider === null || (!sheet.sharesActions && (rider.sendsMountIn || !rider.shoots));
  return Math.max(5, Math.min(160, (fights ? 70 : 25) * pressure));
}
