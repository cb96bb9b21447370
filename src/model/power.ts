import type { Dice } from '../dice/expression.js';
import type { Cause } from './condition.js';

/** A creature's unspent actions are a set of these. */
export enum Action {
  Free = 0,
  Minor = 1,
  Move = 2,
  Standard = 4,
  FullRound = 6,
  All = 7,
  /** The cost of an attack that only another can set off. */
  Never = 8,
}

export enum Mode {
  Melee,
  Ranged,
  Area,
}

export enum Defence {
  Ac,
  Fortitude,
  Reflex,
  Will,
  Count,
}

export enum Resolution {
  AttackRoll,
  /** The target saves against the power's `bonus` as a DC. */
  TargetSaves,
  Automatic,
}

export enum Aim {
  Enemy,
  Self,
  /** One ally, or the user. */
  Ally,
  /** Every ally in range, and the user. */
  Allies,
}

export enum Operation {
  Damage,
  ConDamage,
  Heal,
  TemporaryHp,
  Condition,
  Ongoing,
  Modifier,
  ConBoost,
  Push,
  Pull,
  Slide,
  /** The user attacks with one of its own attacks. */
  Attack,
  /** An ally who can reach the target makes a basic attack on it. */
  GrantAttack,
  FirstAid,
  /** The target saves against a disease once the fight is over. */
  Expose,
  CoatWeapon,
}

export enum Duration {
  Instant,
  SaveEnds,
  /** Counted in the starts of the source's turns. */
  SourceTurnStart,
  SourceTurnEnd,
  TargetTurnEnd,
  Encounter,
}

export enum Stat {
  Attack,
  Damage,
  Defences,
  Ac,
  Saves,
}

export interface Effect {
  /** Its place in the Program's table of effects. */
  readonly id: number;
  /** The power or trait that it belongs to. */
  readonly label: string;
  readonly operation: Operation;
  /** The id that its damage carries in a replay. */
  readonly rule: string;
  readonly cause: Cause;
  readonly onSelf: boolean;
  readonly dice: Dice;
  /** Squares, a modifier's value, a condition's bit or an attack's index, as the operation has it. */
  readonly amount: number;
  readonly stat: Stat;
  readonly types: number;
  readonly duration: Duration;
  readonly turns: number;
  readonly spendsSurge: boolean;
  readonly magical: boolean;
  readonly afterEffects: readonly Effect[];
  /** What replaces it after a failed saving throw. */
  readonly worsened: readonly Effect[];
}

export enum Pool {
  Unlimited = -1,
}

/** An attack, or anything else that a creature can spend an action on. */
export interface Power {
  readonly name: string;
  readonly aim: Aim;
  readonly action: Action;
  readonly mode: Mode;
  readonly resolution: Resolution;
  readonly bonus: number;
  readonly defence: Defence;
  readonly damage: Dice;
  readonly dealsDamage: boolean;
  readonly types: number;
  /** What each strike adds to the attack roll. */
  readonly strikes: readonly number[];
  /** The far end of each band of range. Melee has one band: its reach. */
  readonly bands: readonly number[];
  readonly range: number;
  /** A burst's radius, or 0. */
  readonly burst: number;
  /** A blast's side, or 0. */
  readonly blast: number;
  readonly sparesAllies: boolean;
  readonly halfOnMiss: boolean;
  readonly threat: number;
  readonly multiplier: number;
  readonly criticalDice: Dice;
  readonly nonlethal: boolean;
  /** Damage reduction applies to it. */
  readonly physical: boolean;
  readonly cause: Cause;
  /** What deep water does to its attack roll. */
  readonly waterPenalty: number;
  readonly provokes: boolean;
  /** Which of the creature's counts of uses it draws on. */
  readonly pool: number;
  /** The d6 roll that brings it back, or 0. */
  readonly recharge: number;
  readonly daily: boolean;
  /** Whether any of the three lists below has anything in it. */
  readonly hasEffects: boolean;
  readonly onHit: readonly Effect[];
  /** What it does to its user, once however many it strikes. */
  readonly ownEffects: readonly Effect[];
  /** Effects that follow hit or miss. */
  readonly effects: readonly Effect[];
}

/** What is true of one attack. A trait's `if` names the first fourteen, in this order. */
export enum Situation {
  Melee = 1 << 0,
  Ranged = 1 << 1,
  Area = 1 << 2,
  Charge = 1 << 3,
  Opportunity = 1 << 4,
  Advantage = 1 << 5,
  Flanking = 1 << 6,
  Mounted = 1 << 7,
  Bloodied = 1 << 8,
  MountBloodied = 1 << 9,
  TargetBloodied = 1 << 10,
  TargetProne = 1 << 11,
  /** An ally of the attacker stands next to the target. */
  TargetBeset = 1 << 12,
  Flying = 1 << 13,
  Cover = 1 << 14,
  SuperiorCover = 1 << 15,
  /** The cover is a creature, a feature of the square, or else a wall. */
  BehindCreature = 1 << 16,
  BehindFeature = 1 << 17,
  Concealed = 1 << 18,
  Unseen = 1 << 19,
  Distant = 1 << 20,
  Sneak = 1 << 21,
  BeyondSneak = 1 << 22,
  /** The attack leaves out whoever has marked the attacker. */
  IgnoresMark = 1 << 23,
  /** Something else set it off. */
  Free = 1 << 24,
  Impossible = 1 << 25,
  Hidden = Concealed | Unseen,
  /** Those that never change an attack roll by themselves. */
  Unremarkable = Melee | Ranged | Area | Distant | Opportunity | Free,
  /** The band of range is kept in the bits from here up. */
  BandShift = 26,
}

export enum Trigger {
  /** No trigger: the trait changes attacks for as long as its situation holds. */
  Always,
  Attack,
  Hit,
  /** An enemy marked by this creature attacks without including it. */
  MarkIgnored,
}

export interface Trait {
  /** The id that it carries in a replay. */
  readonly rule: string;
  readonly name: string;
  readonly trigger: Trigger;
  readonly requires: number;
  /** Its bit among those that a creature has spent this round, or 0 if it has no such limit. */
  readonly roundBit: number;
  readonly pool: number;
  readonly immediate: boolean;
  /** A mount's ability: its attacks are the mount's. */
  readonly fromMount: boolean;
  readonly attack: number;
  readonly damage: Dice;
  readonly defences: number;
  readonly advantage: boolean;
  readonly effects: readonly Effect[];
}
