import { sum } from 'simple-statistics';
import { MAX_ELEVATION, Places } from '../../../engine/grid/geometry/place.js';
import { NoDisease } from '../../../engine/program/field.js';
import { Action, Pool, type Power, Situation, Trigger } from '../../../engine/program/power.js';
import {
  Cue,
  Feat,
  type Flight,
  Help,
  Nobody,
  type Sheet,
  Style,
  Sundering,
  Targeting,
  Wits,
} from '../../../engine/program/program.js';
import { SIZES } from '../../../engine/rulebook/bulk.js';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { PLUGIN_TACTICS } from '../../../engine/rules/effects/plugins.js';
import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { prefersRange } from '../../../engine/tactics/value/threat.js';
import { RANKS } from '../../../packs/pack.js';
import { LIMITS } from '../../limits.js';
import { unplayedOf } from '../../lint/audit.js';
import { fault, type KeyPath, suggest } from '../../problem.js';
import type { StatBlock, TacticsSpec } from '../../schema/creature.js';
import { fixedNumbersOf, surgesOf, touchAcOf } from '../../schema/numbers.js';
import type { Context } from '../context.js';
import { compileAuras } from '../effects/auras.js';
import { houseTraits } from '../effects/house-traits.js';
import { compileTraits, traitsIn, type WrittenTrait } from '../effects/traits.js';
import { compilePoison } from '../map/hazards.js';
import { murkFor, seesInDarkness } from '../surroundings.js';
import { Arsenal } from './arsenal.js';
import { basicOf, chargeAttackOf } from './basic-attacks.js';
import { blaming } from './changes.js';
import { inKernelTerms } from './conventions.js';
import { sunderBonusOf, weaponOf } from './gear.js';
import { DEFENCE_KEYS, remade } from './power.js';
import { immunitiesOf, regrowthOf, resistancesOf } from './resistances.js';
import { secondaryShiftOf, withBlows } from './routines.js';
import { diseaseIndex, sickened, sicknessModifiers } from './sickness.js';
import { checksOf, trainedBonus, untrainedBonus } from './skills.js';
import { standingEffects } from './standing.js';

/** The side of each size's space, in squares. */
const SPANS = [1, 1, 1, 1, 1, 2, 3, 4, 6];

const USUAL_SPEED = 6;
const FIGHTS_IN_A_DAY = 4;
const COMBAT_CASTING = 4;
const TARGETING = {
  best: Targeting.Best,
  first: Targeting.First,
  nearest: Targeting.Nearest,
  weakest: Targeting.Weakest,
  spread: Targeting.Spread,
  random: Targeting.Random,
  wits: Targeting.Wits,
};
const STYLES = { careless: Style.Careless, steady: Style.Steady, ruthless: Style.Ruthless, expert: Style.Expert };
const SUNDERING = { never: Sundering.Never, when_it_pays: Sundering.WhenItPays, always: Sundering.Always };
const HELP = { none: Help.None, heal_check: Help.HealCheck, magic: Help.Magic };

/**
 * The sheet of a stat block, before it has a name, a side or a place. Copies of a creature share one.
 * `granted` is what its mount gives it.
 */
export function compileSheet(
  context: Context,
  written: StatBlock,
  at: KeyPath,
  sideTactics: TacticsSpec,
  granted: readonly WrittenTrait[],
): Sheet {
  return blaming(context.layered, written.layers ?? [], at, () => sheetOf(context, written, at, sideTactics, granted));
}

function sheetOf(
  context: Context,
  written: StatBlock,
  at: KeyPath,
  sideTactics: TacticsSpec,
  granted: readonly WrittenTrait[],
): Sheet {
  const { rules } = context;
  const block = inKernelTerms(context, sickened(context, written, at), at);
  const tactics = { ...sideTactics, ...block.tactics };
  const arsenal = new Arsenal(context, block, at);
  const attacks = withBlows(context, arsenal.attacks(), tactics.blows);
  const traits = compileTraits(context, arsenal, [
    ...traitsIn(block, at, false),
    ...granted,
    ...houseTraits(context, block),
  ]);
  const surges = rules.heal.surge.enabled ? surgesOf(block, rules) : 0;
  const secondWind = block.hero && surges > 0 ? arsenal.secondWind() : null;
  const healSkill = trainedBonus(context, block, ['heal']);
  const tends = (block.hero || healSkill !== null) && (rules.dying.first_aid.enabled || rules.injury.tending.enabled);
  const poison = arsenal.poison();
  const supports = [
    ...arsenal.supports(),
    ...(poison?.coatings ?? []),
    ...(secondWind ? [secondWind] : []),
    ...(tends ? [arsenal.firstAid()] : []),
  ];
  const checks = checksOf(context, block);
  const speedOf = (key: 'swim' | 'climb' | 'burrow'): number =>
    block[key] ? context.squares(block[key], [...at, key], 0, LIMITS.speedSquares) : 0;
  const acrobatics = trainedBonus(context, block, rules.fall.acrobatics.skills, abilityModifier(block.dex));
  const level = block.level ?? 1;
  const size = SIZES.indexOf(block.size);
  const immunities = immunitiesOf(context, block, at);
  const numbers = fixedNumbersOf(block, rules.attack.grab.per_size);
  const basic = basicOf(attacks, block, at);
  const chargeAttack = chargeAttackOf(attacks, basic, block, at);
  return {
    name: '',
    diceName: '',
    side: 0,
    hero: block.hero,
    minion: block.isMinion ?? (block.rank === 'minion' && block.hp === 1),
    rank: RANKS.indexOf(block.rank ?? 'standard'),
    numbers: Object.values(numbers),
    changedBy: block.changedBy ?? [],
    summoner: Nobody.Index,
    summonsKind: 0,
    level,
    xp: block.xp,
    hp: block.hp,
    startHp: startHpOf(block, at),
    defences: DEFENCE_KEYS.map((key) => block[key] ?? (rules.check.defences.enabled ? 10 : 0)),
    armourBonus: Math.max(0, (block.ac ?? 0) - touchAcOf(block)),
    str: block.str,
    dex: block.dex,
    dexModifier: abilityModifier(block.dex),
    hitDice: block.hit_dice ?? level,
    size,
    feats: featsOf(block, basic) | immunities.feats,
    grapple: numbers.grapple,
    spellResistance: rules.damage.resistance.enabled ? block.spell_resistance : 0,
    concealed: { none: 0, partial: Situation.Concealed, total: Situation.Unseen }[block.concealed],
    murk: murkFor(context, block),
    light: block.light ? context.squares(block.light, [...at, 'light'], 1) : 0,
    immunities: immunities.conditions,
    tags: block.tags.map(snakeCase),
    weapon: weaponOf(block),
    sunderBonus: sunderBonusOf(context, block),
    secondaryShift: secondaryShiftOf(context, block),
    shoots: prefersRange({ attacks }, block.role === 'artillery'),
    uncannyDodge: block.feats.includes('uncanny_dodge'),
    con: typeof block.con === 'number' ? block.con : 0,
    initiative: block.initiative,
    span: spanOfSize(block.size),
    speed: block.speed ? context.squares(block.speed, [...at, 'speed'], 0, LIMITS.speedSquares) : USUAL_SPEED,
    flight: flightOf(context, block, at),
    swim: speedOf('swim'),
    climb: speedOf('climb'),
    burrow: speedOf('burrow'),
    aquatic: block.aquatic,
    breathesWater: block.aquatic || block.breathes_water,
    checks,
    riddenChecks: checks,
    poison: poison?.attack ?? null,
    startsPoisoned: block.poison?.applied ?? false,
    ingestedPoison: block.swallowed ? compilePoison(context, block.swallowed, false, [...at, 'swallowed']) : null,
    disease: block.disease ? diseaseIndex(context, block.disease, [...at, 'disease']) : NoDisease.Index,
    diseaseStage: block.disease?.stage ?? 1,
    surges,
    actionPoints: rules.turn.actions.enabled
      ? (block.action_points ?? (block.hero ? rules.turn.actions.action_points : 0))
      : 0,
    saveBonus: block.saves,
    opportunities: 1 + (block.feats.includes('combat_reflexes') ? Math.max(0, abilityModifier(block.dex)) : 0),
    regeneration: block.regeneration,
    regrowth: regrowthOf(context, block, at),
    concentration:
      (trainedBonus(context, block, ['concentration'], numbers.con_mod) ?? numbers.con_mod) +
      (block.feats.includes('combat_casting') ? COMBAT_CASTING : 0),
    tumble: rules.attack.opportunity.tumbling ? trainedBonus(context, block, ['tumble'], numbers.dex_mod) : null,
    spellLevels: block.slots.length,
    resistances: resistancesOf(context, block, immunities.types, []),
    mountedResistances: resistancesOf(context, block, immunities.types, granted),
    healSkill: healSkill ?? untrainedBonus(context, block),
    acrobatics,
    riddenAcrobatics: acrobatics,
    sneak: rules.attack.sneak.enabled
      ? (context.readable(context.asDamage(block.sneak), [], [...at, 'sneak']) ?? null)
      : null,
    attacks: attacks.map((one) =>
      block.attacks[one.name]?.charge
        ? remade(one, { action: Action.Never, isOtherCharge: one !== chargeAttack })
        : one,
    ),
    supports,
    basic,
    chargeAttack,
    secondWind,
    pools: arsenal.pools,
    spentPools: spentPoolsOf([...attacks, ...supports], block, at),
    recharging: [
      ...new Map(
        [...attacks, ...supports]
          .filter((one) => one.recharge > 0 || one.cooldown !== null)
          .map((one) => [one.pool, one]),
      ).values(),
    ],
    passives: traits.filter((trait) => trait.trigger === Trigger.Always),
    reactions: traits.filter((trait) => trait.trigger !== Trigger.Always),
    auras: compileAuras(context, block, at),
    standing: [...standingEffects(context, block, at), ...sicknessModifiers(context, block, at)],
    conditions: block.conditions.reduce(
      (bits, name) => bits | context.conditions.bitOf(name, [...at, 'conditions']),
      0,
    ),
    start: Places.Nowhere,
    partner: Nobody.Index,
    isMount: false,
    startsMounted: false,
    sharesActions: false,
    holdsTheField: true,
    arrives: 0,
    arrivesOn: Cue.Never,
    isAtStake: false,
    unplayed: unplayedOf(context, block),
    mountedConditions: 0,
    dislikesRooms: false,
    sendsMountIn: tactics.riding === 'send_in',
    holdsGround: tactics.hold ?? false,
    style: STYLES[tactics.style ?? 'steady'],
    targeting: tactics.plugin === undefined ? TARGETING[tactics.target ?? 'best'] : Targeting.Plugin,
    targetsByDefault: (tactics.target ?? tactics.plugin) === undefined,
    wits: witsOf(block),

    pluginTactic:
      tactics.plugin === undefined
        ? -1
        : context.house.pluginIndex(PLUGIN_TACTICS, 'tactic', tactics.plugin, [...at, 'tactics', 'plugin']),
    subdues: tactics.blows === 'subdue' && rules.attack.nonlethal.enabled,
    sundering: SUNDERING[tactics.sunder ?? (tactics.style === 'careless' ? 'never' : 'when_it_pays')],
    help: HELP[tactics.help ?? 'magic'],
    dailies: tactics.dailies ?? dailyShare(attacks, arsenal.pools, block.hero),
  };
}

const BEASTS = ['animal', 'beast', 'vermin', 'ooze'];

function witsOf({ int, mindless, tags }: StatBlock): Wits {
  if (mindless || int <= 2 || (int === 10 && tags.some((tag) => BEASTS.includes(snakeCase(tag))))) return Wits.Instinct;
  return int >= 14 ? Wits.Clever : Wits.Plain;
}

export function spanOfSize(size: StatBlock['size']): number {
  return SPANS[SIZES.indexOf(size)];
}

function featsOf(block: StatBlock, basic: Power | null): number {
  const isReachless =
    SIZES.indexOf(block.size) < SIZES.indexOf('tiny') ||
    (basic !== null && block.attacks[basic.name]?.reach?.amount === 0);
  const flags: [Feat, unknown][] = [
    [Feat.Evasion, block.feats.includes('evasion')],
    [Feat.PreciseShot, block.feats.includes('precise_shot')],
    [Feat.BlindFight, block.feats.includes('blind_fight')],
    [Feat.ImprovedSunder, block.feats.includes('improved_sunder')],
    [Feat.Infravision, seesInDarkness(block)],
    [Feat.ThreateningReach, block.feats.includes('threatening_reach')],
    [Feat.IceWalk, block.feats.includes('ice_walk')],
    [Feat.WaterWalk, block.feats.includes('water_walk')],
    [Feat.RiderStrikes, block.feats.includes('rider_strikes')],
    [Feat.Phasing, block.feats.includes('phasing')],
    [Feat.Truesight, block.feats.includes('truesight')],
    [Feat.LongCharge, block.feats.includes('long_charge')],
    [Feat.Unflankable, block.feats.includes('unflankable')],
    [Feat.SlipsToAllies, block.feats.includes('slips_to_allies')],
    [Feat.SureFooted, block.feats.includes('sure_footed')],
    [Feat.Mindless, block.mindless],
    [Feat.Reachless, isReachless],
    [Feat.Unliving, block.con === 'none'],
    [Feat.Resized, block.resize_to],
  ];
  return flags.reduce((bits, [feat, holds]) => (holds ? bits | feat : bits), 0);
}

function spentPoolsOf(powers: readonly Power[], { spent }: StatBlock, at: KeyPath): number[] {
  const limited = powers.filter(({ pool }) => pool !== Pool.Unlimited);
  return spent.map((name, index) => {
    const power = limited.find((one) => one.name === name || snakeCase(one.name) === snakeCase(name));
    return (
      power?.pool ??
      fault(
        [...at, 'spent', index],
        `there is no attack or power with limited uses called "${name}"${suggest(
          name,
          limited.map((one) => one.name),
        )}`,
      )
    );
  });
}

function flightOf(context: Context, { fly, flight }: StatBlock, at: KeyPath): Flight | null {
  if (flight && !fly) fault([...at, 'flight'], 'needs a "fly" speed');
  const speed = fly ? context.squares(fly, [...at, 'fly'], 0, LIMITS.speedSquares) : 0;
  if (speed === 0 || !context.rules.flight.move.enabled) return null;
  const limit = flight?.altitude_limit;
  return {
    speed,
    hovers: flight?.hover ?? false,
    overland: flight?.overland ?? false,
    flyby: flight?.flyby ?? false,
    altitudeLimit: limit
      ? context.squares(limit, [...at, 'flight', 'altitude_limit'], 1, MAX_ELEVATION)
      : 3 * MAX_ELEVATION,
    clumsyFlying: flight?.clumsy === 'flying',
    clumsyGrounded: flight?.clumsy === 'grounded',
  };
}

/** A hero spreads daily attacks over the fights of a day. A monster has only this one. */
function dailyShare(attacks: readonly Power[], pools: readonly number[], isHero: boolean): number {
  const dailies = sum(attacks.map((power) => (power.daily ? pools[power.pool] : 0)));
  return isHero ? Math.round(dailies / FIGHTS_IN_A_DAY) : LIMITS.uses;
}

function startHpOf({ hp, start_hp: start }: StatBlock, at: KeyPath): number {
  if (typeof start !== 'number') return start === 'full' ? hp : Math.max(1, hp >> 1);
  if (start > hp) fault([...at, 'start_hp'], `is ${start}, above the creature's ${hp} hit points`);
  return start;
}
