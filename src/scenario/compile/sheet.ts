import { MAX_ELEVATION, Places } from '../../grid/place.js';
import { NoDisease } from '../../model/field.js';
import { Action, Mode, Pool, type Power, Resolution, Trigger } from '../../model/power.js';
import { type Flight, Help, Nobody, type Resistances, type Sheet, Style, Targeting } from '../../model/program.js';
import { DAMAGE_TYPES } from '../../model/rulebook/combat.js';
import { abilityModifier } from '../../rules/constitution.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import { SIZES, type StatBlock, type TacticsSpec } from '../schema/creature.js';
import { type Context, typeBits } from './context.js';
import { compilePoison } from './hazards.js';
import { Arsenal, DEFENCE_KEYS } from './powers.js';
import { diseaseIndex, sickened } from './sickness.js';
import { checksOf, trainedBonus, untrainedBonus } from './skills.js';
import { compileTraits, traitsIn, type WrittenTrait } from './traits.js';

/** The side of each size's space, in squares. */
const SPANS = [1, 1, 1, 1, 1, 2, 3, 4, 6];
const USUAL_SPEED = 6;
const FIGHTS_IN_A_DAY = 4;
const TARGETING = {
  best: Targeting.Best,
  first: Targeting.First,
  nearest: Targeting.Nearest,
  weakest: Targeting.Weakest,
  spread: Targeting.Spread,
  random: Targeting.Random,
};
const STYLES = { careless: Style.Careless, steady: Style.Steady, ruthless: Style.Ruthless };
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
  const { rules } = context;
  const block = sickened(context, written, at);
  const arsenal = new Arsenal(context, block, at);
  const attacks = arsenal.attacks();
  const traits = compileTraits(context, arsenal, [...traitsIn(block, at, false), ...granted]);
  const surges = rules.heal.surge.enabled ? (block.surges ?? (block.hero ? rules.heal.surge.hero_surges : 0)) : 0;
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
  const speedOf = (key: 'swim' | 'climb'): number =>
    block[key] ? context.squares(block[key], [...at, key], 0, LIMITS.speedSquares) : 0;
  const tactics = { ...sideTactics, ...block.tactics };
  const acrobatics = trainedBonus(context, block, rules.fall.acrobatics.skills, abilityModifier(block.dex));
  const level = block.level ?? 1;
  return {
    name: '',
    diceName: '',
    side: 0,
    hero: block.hero,
    minion: block.rank === 'minion' && block.hp === 1,
    level,
    xp: block.xp,
    hp: block.hp,
    startHp: startHpOf(block, at),
    defences: DEFENCE_KEYS.map((key) => block[key] ?? (rules.check.defences.enabled ? 10 : 0)),
    dexModifier: abilityModifier(block.dex),
    uncannyDodge: block.feats.includes('uncanny_dodge'),
    con: typeof block.con === 'number' ? block.con : 0,
    initiative: block.initiative,
    span: spanOfSize(block.size),
    speed: block.speed ? context.squares(block.speed, [...at, 'speed'], 0, LIMITS.speedSquares) : USUAL_SPEED,
    flight: flightOf(context, block, at),
    swim: speedOf('swim'),
    climb: speedOf('climb'),
    aquatic: block.aquatic,
    breathesWater: block.aquatic || block.breathes_water,
    checks,
    riddenChecks: checks,
    poison: poison?.attack ?? null,
    startsPoisoned: block.poison?.applied ?? false,
    swallowed: block.swallowed ? compilePoison(context, block.swallowed, false, [...at, 'swallowed']) : null,
    disease: block.disease ? diseaseIndex(context, block.disease, [...at, 'disease']) : NoDisease.Index,
    diseaseStage: block.disease?.stage ?? 1,
    surges,
    actionPoints: rules.turn.actions.enabled
      ? (block.action_points ?? (block.hero ? rules.turn.actions.action_points : 0))
      : 0,
    saveBonus: block.saves,
    opportunities: 1 + (block.feats.includes('combat_reflexes') ? Math.max(0, abilityModifier(block.dex)) : 0),
    regeneration: block.regeneration,
    resistances: resistancesOf(context, block, []),
    mountedResistances: resistancesOf(context, block, granted),
    healSkill: healSkill ?? untrainedBonus(context, block),
    acrobatics,
    riddenAcrobatics: acrobatics,
    sneak: rules.attack.sneak.enabled ? (block.sneak ?? null) : null,
    attacks,
    supports,
    basic: basicOf(attacks, block, at),
    secondWind,
    pools: arsenal.pools,
    recharging: [...attacks, ...supports].filter((power) => power.recharge > 0),
    passives: traits.filter((trait) => trait.trigger === Trigger.Always),
    reactions: traits.filter((trait) => trait.trigger !== Trigger.Always),
    conditions: block.conditions.reduce(
      (bits, name) => bits | context.conditions.bitOf(name, [...at, 'conditions']),
      0,
    ),
    start: Places.Nowhere,
    partner: Nobody.Index,
    isMount: false,
    startsMounted: false,
    sharesActions: false,
    mountedConditions: 0,
    dislikesRooms: false,
    sendsMountIn: tactics.riding === 'send_in',
    holdsGround: tactics.hold ?? false,
    style: STYLES[tactics.style ?? 'steady'],
    targeting: TARGETING[tactics.target ?? (tactics.style === 'careless' ? 'nearest' : 'best')],
    help: HELP[tactics.help ?? 'magic'],
    dailies: tactics.dailies ?? dailyShare(attacks, arsenal.pools, block.hero),
  };
}

export function spanOfSize(size: StatBlock['size']): number {
  return SPANS[SIZES.indexOf(size)];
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
  const dailies = attacks.reduce((sum, power) => sum + (power.daily ? pools[power.pool] : 0), 0);
  return isHero ? Math.round(dailies / FIGHTS_IN_A_DAY) : LIMITS.uses;
}

function startHpOf({ hp, start_hp: start }: StatBlock, at: KeyPath): number {
  if (typeof start !== 'number') return start === 'full' ? hp : Math.max(1, hp >> 1);
  if (start > hp) fault([...at, 'start_hp'], `is ${start}, above the creature's ${hp} hit points`);
  return start;
}

/** The attack marked `basic`, or else the first plain melee attack. */
function basicOf(attacks: readonly Power[], block: StatBlock, at: KeyPath): Power | null {
  const suits = (power: Power): boolean =>
    power.mode === Mode.Melee && power.pool === Pool.Unlimited && power.resolution === Resolution.AttackRoll;
  const marked = attacks.find((power) => Object.hasOwn(block.attacks, power.name) && block.attacks[power.name].basic);
  if (marked && !suits(marked))
    fault([...at, 'attacks', marked.name, 'basic'], 'needs a melee attack roll with unlimited use');
  const standard = attacks.find((power) => suits(power) && power.action === Action.Standard);
  return marked ?? standard ?? attacks.find((power) => suits(power) && power.action !== Action.Never) ?? null;
}

function resistancesOf(context: Context, block: StatBlock, granted: readonly WrittenTrait[]): Resistances | null {
  const sources = [block.resist, ...granted.map(({ spec }) => spec.resist ?? {})];
  const listed = [...sources, block.vulnerable].some((map) => Object.keys(map).length > 0);
  if (!context.rules.damage.resistance.enabled || !(listed || block.immune.length + block.damage_reduction > 0))
    return null;
  const best = (type: keyof StatBlock['resist']): number => Math.max(...sources.map((source) => source[type] ?? 0));
  return {
    resist: DAMAGE_TYPES.map(best),
    vulnerable: DAMAGE_TYPES.map((type) => block.vulnerable[type] ?? 0),
    immune: typeBits(block.immune),
    all: best('all'),
    physical: block.damage_reduction,
  };
}
