import type { Dice } from '../dice/expression.js';
import type { Place } from '../grid/geometry/place.js';
import type { Terrain } from '../grid/terrain.js';
import type { RuleSet } from '../rulebook/rule-set.js';
import type { ConditionRow } from './condition.js';
import type { Disease, Field, Hazard } from './field.js';
import type { House } from './house.js';
import type { Aura, Effect, Power, Trait } from './power.js';

export enum Nobody {
  Index = -1,
}

export enum SummonsKind {
  /** What a creature splits into. */
  Copy = -1,
}

export enum Targeting {
  Best,
  First,
  Nearest,
  Weakest,
  Random,
  Spread,
  Plugin,
  /** As a fair DM runs a monster. */
  Wits,
}

export enum Wits {
  /** It goes for what is near, or has hurt it. */
  Instinct,
  /** It also minds what it can hit and hurt. */
  Plain,
  /** It also minds who is dangerous and frail. */
  Clever,
}

export enum Style {
  /** It minds neither opportunity attacks, hazards, edges, cover nor its friends. */
  Careless,
  Steady,
  /** As steady, and it picks off the hurt and finishes the fallen. */
  Ruthless,
  /** As steady, and it looks ahead. */
  Expert,
}

export interface Flight {
  readonly speed: number;
  readonly hovers: boolean;
  readonly overland: boolean;
  /** It can attack in passing. */
  readonly flyby: boolean;
  readonly altitudeLimit: number;
  readonly clumsyFlying: boolean;
  readonly clumsyGrounded: boolean;
}

/** The most that a side will do for its fallen. */
export enum Help {
  None,
  HealCheck,
  Magic,
}

/** Only damage of these types, or a blow with these qualities, does lasting harm. The rest subdues, and is regenerated. */
export interface Regrowth {
  readonly types: number;
  readonly qualities: number;
}

/** What a creature ignores or suffers, by the bit of each damage type. */
export interface Resistances {
  readonly resist: readonly number[];
  readonly vulnerable: readonly number[];
  readonly immune: number;
  readonly all: number;
  readonly physical: number;
  /** The qualities of an attack that get past `physical`: any one, or else all. */
  readonly beatenBy: number;
  readonly needsAll: boolean;
  /** Taken off every physical blow before anything else, or -1 for none. */
  readonly armour: number;
  readonly vulnerableToAreas: number;
  /** The share that it takes from a weapon that has no type. */
  readonly percentOfWeapons: number;
  /** The percentage that it takes of each type, of everything, of blows aimed at it, and of areas. */
  readonly percents: readonly number[];
  readonly percentOfAll: number;
  readonly percentOfAimed: number;
  readonly percentOfAreas: number;
}

/** A weapon as something to break. */
export interface Weapon {
  readonly isTwoHanded: boolean;
  readonly hardness: number;
  readonly hp: number;
  /** Steps of workmanship above the lowest. */
  readonly quality: number;
  readonly startDamage: number;
}

export enum Feat {
  Evasion = 1,
  ImprovedSunder = 2,
  Infravision = 4,
  Mindless = 8,
  /** It has no reach, and so never flanks. */
  Reachless = 16,
  ImmuneToCriticals = 32,
  ImmuneToAbilityDamage = 64,
  ImmuneToTrips = 128,
  /** The table of sizes has changed its numbers. */
  Resized = 256,
  /** It has no Constitution score. */
  Unliving = 512,
  PreciseShot = 1024,
  BlindFight = 2048,
  ThreateningReach = 1 << 20,
  IceWalk = 1 << 21,
  WaterWalk = 1 << 22,
  /** Its rider may strike in its place, once in a trample or an attack in passing. */
  RiderStrikes = 1 << 23,
  /** Nothing that preys on the bloodied finds it so. */
  HidesWounds = 1 << 24,
  Phasing = 1 << 25,
  Truesight = 1 << 26,
  /** It charges at twice its speed. */
  LongCharge = 1 << 27,
  Unflankable = 1 << 28,
  /** A step that ends beside an ally provokes nothing. */
  SlipsToAllies = 1 << 29,
  /** It ignores difficult terrain. */
  SureFooted = 1 << 30,
}

export enum Sundering {
  Never,
  WhenItPays,
  Always,
}

/** Everything about one creature that a trial cannot change. Every sheet has the same shape. */
export interface Sheet {
  readonly name: string;
  /** Names its dice: the side and the creature, so that it keeps them when others come and go. */
  readonly diceName: string;
  readonly side: number;
  readonly hero: boolean;
  readonly minion: boolean;
  /** From 0 for a minion. */
  readonly rank: number;
  /** What formulas read off it that never changes, by Quantity. */
  readonly numbers: readonly number[];
  /** The ids of the house rules that have changed it. */
  readonly changedBy: readonly string[];
  /** The index of whoever can summon it, or else -1; and its place among that one's kinds of summons. */
  readonly summoner: number;
  readonly summonsKind: number;
  readonly level: number;
  readonly xp: number;
  readonly hp: number;
  readonly startHp: number;
  /** AC, then Fortitude, Reflex and Will as defences or save bonuses. */
  readonly defences: readonly number[];
  /** The part of its AC that a touch ignores. */
  readonly armourBonus: number;
  readonly str: number;
  readonly dex: number;
  readonly dexModifier: number;
  readonly hitDice: number;
  /** From 0 for the smallest. */
  readonly size: number;
  readonly feats: number;
  readonly grapple: number;
  readonly spellResistance: number;
  /** What hides it from everyone, and what the light hides from it, as Situation bits. */
  readonly concealed: number;
  readonly murk: number;
  /** How far it lights up the dark, or 0. */
  readonly light: number;
  /** The conditions that it cannot have, by name. */
  readonly immunities: readonly string[];
  readonly tags: readonly string[];
  readonly weapon: Weapon | null;
  /** What the size of its weapon and body add to its opposed rolls in a sunder. */
  readonly sunderBonus: number;
  /** What the rules add to the typed bonus of its secondary attacks in a routine. */
  readonly secondaryShift: number;
  /** It fights from a distance when it can. */
  readonly shoots: boolean;
  readonly uncannyDodge: boolean;
  /** 0 for a creature with no Constitution score. */
  readonly con: number;
  readonly initiative: number;
  readonly span: number;
  readonly speed: number;
  readonly flight: Flight | null;
  /** Speeds, or 0 where it relies on Athletics. */
  readonly swim: number;
  readonly climb: number;
  readonly burrow: number;
  readonly aquatic: boolean;
  readonly breathesWater: boolean;
  /** By Skill, trained or not. A mount has a second list for while it is ridden. */
  readonly checks: readonly number[];
  readonly riddenChecks: readonly number[];
  /** The attack that its poisoned weapon makes. */
  readonly poison: Power | null;
  readonly startsPoisoned: boolean;
  /** It strikes as the fight begins. */
  readonly ingestedPoison: Hazard | null;
  /** A disease that it already has, and at which stage, from 1. */
  readonly disease: number;
  readonly diseaseStage: number;
  readonly surges: number;
  readonly actionPoints: number;
  readonly saveBonus: number;
  readonly opportunities: number;
  readonly regeneration: number;
  /** Null where regeneration only heals. */
  readonly regrowth: Regrowth | null;
  readonly concentration: number;
  /** Null if it cannot tumble. */
  readonly tumble: number | null;
  /** Its first pools are its spell slots, this many. */
  readonly spellLevels: number;
  readonly resistances: Resistances | null;
  readonly mountedResistances: Resistances | null;
  readonly healSkill: number;
  /** Null if untrained. */
  readonly acrobatics: number | null;
  /** A mount's Acrobatics while it is ridden. */
  readonly riddenAcrobatics: number | null;
  readonly sneak: Dice | null;
  readonly attacks: readonly Power[];
  readonly supports: readonly Power[];
  /** The melee attack for charges and opportunities. */
  readonly basic: Power | null;
  readonly chargeAttack: Power | null;
  readonly secondWind: Power | null;
  /** The uses that each pool starts with. */
  readonly pools: readonly number[];
  /** The pools that begin the fight empty. */
  readonly spentPools: readonly number[];
  readonly recharging: readonly Power[];
  readonly passives: readonly Trait[];
  readonly reactions: readonly Trait[];
  readonly auras: readonly Aura[];
  /** Modifiers that it bears from the start. */
  readonly standing: readonly Effect[];
  readonly conditions: number;
  readonly start: Place;
  /** The other half of a mounted pair. */
  readonly partner: number;
  readonly isMount: boolean;
  readonly startsMounted: boolean;
  readonly sharesActions: boolean;
  /** Whether it keeps its side in the fight. A hero's mount does not, nor any that only lends its rider its legs. */
  readonly holdsTheField: boolean;
  /** The round in which it enters, or 0; or what it waits for. */
  readonly arrives: number;
  readonly arrivesOn: Cue;
  /** The objective names it, to be killed or protected. */
  readonly isAtStake: boolean;
  /** What it can do that is not played, and could change a fight. */
  readonly unplayed: readonly string[];
  /** What being in the saddle does to this half of the pair: riding bareback, or being poorly ridden. */
  readonly mountedConditions: number;
  readonly dislikesRooms: boolean;
  /** It gets off a mount that has actions of its own, and lets it fight alone. */
  readonly sendsMountIn: boolean;
  readonly style: Style;
  /** It fights whoever comes within a move, but goes looking for nobody. */
  readonly holdsGround: boolean;
  readonly targeting: Targeting;
  readonly wits: Wits;
  /** Whether `targeting` is only the default for its kind. */
  readonly targetsByDefault: boolean;

  /** A plugin's way of choosing targets, as an index of the House's names, or -1. */
  readonly pluginTactic: number;
  /** It wants its enemies alive. */
  readonly subdues: boolean;
  readonly sundering: Sundering;
  readonly help: Help;
  /** How many daily powers it spends while a fight is going well. */
  readonly dailies: number;
}

/** One row of the table of visibility. */
export interface Gloom {
  readonly melee: number;
  readonly perStep: number;
  readonly infravision: number;
}

/** Something that happens to a side, for an arrival or a surrender to wait for. */
export enum Cue {
  Never,
  DoorOpened,
  /** From here on, they are about its own side: those of it who are on the field. */
  Hurt,
  OneDown,
  HalfBloodied,
  HalfDown,
  AllDown,
}

export interface SideSheet {
  readonly name: string;
  readonly surprised: boolean;
  readonly givesUp: Cue;
  /** Or else it runs. */
  readonly surrenders: boolean;
}

export enum Goal {
  Survive,
  Kill,
  Protect,
  Reach,
}

/** What wins, or loses, the fight for the first side, besides the fall of a whole side. */
export interface Objective {
  readonly goal: Goal;
  readonly rounds: number;
  /** The places to be reached. */
  readonly places: readonly Place[];
}

/** What is rolled where the books roll a d20. */
export interface D20 {
  readonly dice: Dice;
  readonly isPlain: boolean;
  readonly lowest: number;
  readonly highest: number;
  /** The chance of each total or more, from the lowest, in parts of `Chance.Sure`. */
  readonly atLeast: readonly number[];
}

export enum Chance {
  /** It divides evenly for a d20, for two of them, and for 3d6. */
  Sure = 10_800,
  PerFace = Sure / 20,
}

/** The settings that may be formulas over a creature. */
export interface Personal {
  readonly massiveThreshold: Dice;
  readonly massiveDc: Dice;
  readonly deadAt: Dice;
  readonly stabilisePercent: Dice;
  readonly deathSaveDc: Dice;
  readonly deathFailures: Dice;
  readonly hpPerDay: Dice;
}

/** Neither a mount nor something that is summoned. */
export function isPrincipal({ isMount, summoner }: Sheet): boolean {
  return !isMount && summoner === Nobody.Index;
}
/** Whose fate a result tells: the first side's heroes, or all its riders and walkers if it has none. */
export function partyOf({ sheets }: Pick<Program, 'sheets'>): Sheet[] {
  const side = sheets.filter((sheet) => sheet.side === 0 && isPrincipal(sheet));
  return side.some(({ hero }) => hero) ? side.filter(({ hero }) => hero) : side;
}

/** A scenario compiled to immutable tables. It holds plain data only, so it crosses to a worker as it is. */
export interface Program {
  readonly rules: RuleSet;
  readonly attackDie: D20;
  readonly saveDie: D20;
  readonly checkDie: D20;
  readonly personal: Personal;
  readonly fallDice: Dice;
  /** Whether anything depends on how well an attack was rolled, beyond a hit or a miss. */
  readonly readsRolls: boolean;
  /** Whether anything depends on a blow's damage, its cause or its type. */
  readonly readsBlows: boolean;
  /** Whether anyone can bring, or suffer, a loss that outlasts a fight. */
  readonly hasLosses: boolean;
  /** The bit of the condition that a grappler bears while it holds someone, or 0. */
  readonly holding: number;
  /** The bit of the condition that comes with a score of 0, or 0 if nothing can bring that. */
  readonly helpless: number;
  readonly hasRegrowth: boolean;
  /** Some resistance is used up by the damage that it stops. */
  readonly hasWards: boolean;
  readonly objective: Objective | null;
  /** Whether it has an objective, an arrival, or a side that may give up. */
  readonly isSetPiece: boolean;
  readonly sides: readonly SideSheet[];
  readonly sheets: readonly Sheet[];
  /** By bit. */
  readonly conditions: readonly ConditionRow[];
  readonly effects: readonly Effect[];
  /** In a day, by effect: its number among those that are carried from step to step, or -1. Otherwise empty. */
  readonly carried: readonly number[];
  /** How many lasting effects one creature can be under. */
  readonly effectSlots: number;
  /** Twilight, moonlight or darkness. */
  readonly isDim: boolean;
  /** Damage types that turn from nonlethal to Constitution damage. */
  readonly exposureTypes: number;
  readonly terrain: Terrain | null;
  readonly field: Field | null;
  readonly diseases: readonly Disease[];
  readonly house: House;
  readonly underwater: boolean;
  /** How hard it is to see, where that has a table of its own. */
  readonly gloom: Gloom | null;
  readonly blindness: Gloom;
  /** What the ground adds to Dexterity for the check to stay upright, or null if there is no check. */
  readonly tremor: number | null;
  /** The highest level that a creature can reach: the roof, or the surface of the water. */
  readonly ceiling: number;
  readonly indoors: boolean;
  /** With no map, how many squares apart the sides begin. */
  readonly distance: number;
  readonly bedRest: boolean;
  readonly roundCap: number;
}

export function comesLater({ arrives, arrivesOn }: Sheet): boolean {
  return arrives > 1 || arrivesOn !== Cue.Never;
}

export function hasExpert({ sheets }: Pick<Program, 'sheets'>): boolean {
  return sheets.some(({ style }) => style === Style.Expert);
}

/** Each that has no `target` of its own gets that of its style. Players run the heroes, their mounts and what they summon; a DM runs the rest. */
export function withUsualTargets(sheets: readonly Sheet[]): Sheet[] {
  const players = new Set(sheets.flatMap(({ hero, side }) => (hero ? [side] : [])));
  return sheets.map((sheet) => {
    if (!sheet.targetsByDefault) return sheet;
    const isPlayers = sheet.hero || (players.has(sheet.side) && !isPrincipal(sheet));
    const byWits = sheet.style === Style.Steady && !isPlayers;
    const targeting = sheet.style === Style.Careless ? Targeting.Nearest : byWits ? Targeting.Wits : Targeting.Best;
    return targeting === sheet.targeting ? sheet : { ...sheet, targeting };
  });
}
