import type { Dice } from '../dice/expression.js';
import type { Place } from '../grid/place.js';
import type { Terrain } from '../grid/terrain.js';
import type { ConditionRow } from './condition.js';
import type { Disease, Field, Hazard } from './field.js';
import type { House } from './house.js';
import type { Aura, Effect, Power, Trait } from './power.js';
import type { RuleSet } from './rulebook/rule-set.js';

export enum Nobody {
  Index = -1,
}

export enum Targeting {
  Best,
  First,
  Nearest,
  Weakest,
  Random,
  Spread,
  Plugin,
}

export enum Style {
  /** It minds neither opportunity attacks, hazards, edges, cover nor its friends. */
  Careless,
  Steady,
  /** As steady, and it finishes the fallen. */
  Ruthless,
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
  /** Taken off every physical blow before anything else, or -1 where armour does not work that way. */
  readonly armour: number;
  readonly vulnerableToAreas: number;
  /** The percentage that it takes of each type, of everything, of blows aimed at it, and of areas. */
  readonly percents: readonly number[];
  readonly percentOfAll: number;
  readonly percentOfAimed: number;
  readonly percentOfAreas: number;
}

/** A weapon as something to break. */
export interface Weapon {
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
  readonly aquatic: boolean;
  readonly breathesWater: boolean;
  /** By Skill, trained or not. A mount has a second list for while it is ridden. */
  readonly checks: readonly number[];
  readonly riddenChecks: readonly number[];
  /** The attack that its poisoned weapon makes. */
  readonly poison: Power | null;
  readonly startsPoisoned: boolean;
  /** A poison that it has swallowed. */
  readonly swallowed: Hazard | null;
  /** A disease that it already has, and at which stage, from 1. */
  readonly disease: number;
  readonly diseaseStage: number;
  readonly surges: number;
  readonly actionPoints: number;
  readonly saveBonus: number;
  readonly opportunities: number;
  readonly regeneration: number;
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
  /** What being in the saddle does to this half of the pair: riding bareback, or being poorly ridden. */
  readonly mountedConditions: number;
  readonly dislikesRooms: boolean;
  /** It gets off a mount that has actions of its own, and lets it fight alone. */
  readonly sendsMountIn: boolean;
  readonly style: Style;
  /** It fights whoever comes within a move, but goes looking for nobody. */
  readonly holdsGround: boolean;
  readonly targeting: Targeting;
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

export interface SideSheet {
  readonly name: string;
  readonly surprised: boolean;
}

/** A scenario compiled to immutable tables. It holds plain data only, so it crosses to a worker as it is. */
export interface Program {
  readonly rules: RuleSet;
  readonly sides: readonly SideSheet[];
  readonly sheets: readonly Sheet[];
  /** By bit. */
  readonly conditions: readonly ConditionRow[];
  readonly effects: readonly Effect[];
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
