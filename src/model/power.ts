import type { Dice } from '../dice/expression.js';
import type { Cause } from './condition.js';
import type { Guard } from './guard.js';
import type { Counter } from './house.js';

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
  /** `amount` is an Ability. */
  AbilityDamage,
  LoseSurge,
  /** An opposed check to knock the target prone. */
  Trip,
  /** A condition that lasts until the target escapes. */
  Grab,
  /** The user moves without provoking. */
  Shift,
  /** One of the user's spent attacks comes back. */
  Recharge,
  /** It does nothing but run out, and then its after-effects follow. */
  Delay,
  Flee,
  Die,
  /** These four name a counter, a track, a table or a plugin's effect by `subject`. */
  Count,
  Advance,
  RollOn,
  Plugin,
  /** The move that the target is making ends. */
  Halt,
  /** It lasts, and does nothing but let guards hold. `amount` tells it from other stances. */
  Stance,
}

export enum Ability {
  Strength,
  Dexterity,
}

export enum Duration {
  Instant,
  SaveEnds,
  /** Counted in the starts of the source's turns. */
  SourceTurnStart,
  SourceTurnEnd,
  TargetTurnEnd,
  Encounter,
  TargetTurnStart,
  Escape,
  /** As long as its anchor lasts. */
  Tied,
  /** Until its bearer spends a move action on it. */
  Effort,
}

export enum Stat {
  Attack,
  Damage,
  Defences,
  Ac,
  Saves,
  /** In the order of Defence. */
  Fortitude,
  Reflex,
  Will,
}

/** A roll by the target that stops an effect. */
export interface Save {
  /** Null for a plain saving throw. */
  readonly defence: Defence | null;
  readonly dc: number;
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
  /** Effects that come with it, past the same guard and save. Those that are tied end with it too. */
  readonly companions: readonly Effect[];
  /** Rolled in place of `turns`. */
  readonly turnDice: Dice | null;
  /** A modifier's type, from 1, or 0 if it has none. */
  readonly kind: number;
  /** The index or the condition's bit that its operation needs beside `amount`. */
  readonly subject: number;
  readonly guard: Guard | null;
  readonly save: Save | null;
}

export enum Pool {
  Unlimited = -1,
}

/** What follows when enough of some strikes of a routine hit. */
export interface Combo {
  /** A bit for each part that counts. */
  readonly parts: number;
  readonly least: number;
  readonly effects: readonly Effect[];
}

/** What sets an attack apart from a plain roll against a defence. */
export enum Quirk {
  /** Armour does not hinder it. */
  Touch = 1,
  /** It turns a lethal weapon to subduing, or the reverse. */
  Swapped = 2,
  /** A house rule has changed what a secondary attack of a routine adds. */
  Secondary = 4,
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
  /** The rounds until it can be used again. */
  readonly cooldown: Dice | null;
  readonly spell: boolean;
  /** What class levels add to its damage, in place of iterative attacks. */
  readonly levelDamage: number;
  /** It is made with a weapon that can be sundered. */
  readonly wielded: boolean;
  readonly quirks: number;
  /** Two powers of one creature with the same kind, above 0, meet the same situations and modifiers. */
  readonly rollKind: number;
  /** What it is made of or charged with, for damage reduction: a bit for each of QUALITIES. */
  readonly qualities: number;
  /** When it may be used. */
  readonly guard: Guard | null;
  /** The same attack with other dice, for when that one's guard holds. */
  readonly heavier: Power | null;
  readonly leastRange: number;
  /** The attacks of a routine, which has no roll of its own. */
  readonly parts: readonly Power[];
  readonly combos: readonly Combo[];
  /** Each part goes to another target. */
  readonly spreads: boolean;
  /** A charge may end in it, in place of the usual attack, where it has a use left and its guard holds. */
  readonly isOtherCharge: boolean;
  readonly onMiss: readonly Effect[];
  /** Whether any list of effects has anything in it. */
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
  HighGround = 1 << 26,
  Hidden = Concealed | Unseen,
  /** Those that never change an attack roll by themselves. */
  Unremarkable = Melee | Ranged | Area | Distant | Opportunity | Free,
  /** The band of range is kept in the bits from here up. */
  BandShift = 27,
}

export enum Trigger {
  /** No trigger: the trait changes attacks for as long as its situation holds. */
  Always,
  Attack,
  Hit,
  /** An enemy marked by this creature attacks without including it. */
  MarkIgnored,
  Miss,
  Kill,
  TurnStart,
  TurnEnd,
  RoundStart,
  RoundEnd,
  FightStart,
  /** From here on, they wait until the strike or the deed that raised them is over. */
  Struck,
  Missed,
  Damaged,
  Bloodied,
  Dropped,
  AllyDropped,
  /** From here on, they are what an enemy does, and that enemy is the target. */
  EnemyProne,
  EnemyStands,
  /** Its turn ends, and it has not moved. */
  EnemyStays,
  /** It is about to leave a square. This one does not wait. */
  EnemyLeaves,
}

/** How far attacks may set off further attacks, in depth and in number. */
export enum Chain {
  Depth = 16,
  Attacks = 1000,
}

/** Damage stops growing here, far above anyone's hit points, so that it stays within the state's 32 bits. */
export enum MostDamage {
  Rolled = 1_000_000_000,
  Taken = 10_000_000,
}

export enum Affects {
  Enemies = 1,
  Allies = 2,
}

export interface Aura {
  readonly name: string;
  readonly radius: number;
  readonly affects: number;
  readonly trigger: Trigger.TurnStart | Trigger.TurnEnd;
  /** Its bit among the auras that reach a creature only once in a fight, or 0. */
  readonly onceBit: number;
  readonly effects: readonly Effect[];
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
  /** It fires although the one that it bears on is out of the fight. */
  readonly evenIfDown: boolean;
  /** A mount's ability: its attacks are the mount's. */
  readonly fromMount: boolean;
  readonly attack: number;
  readonly damage: Dice;
  readonly defences: number;
  readonly advantage: boolean;
  readonly saves: number;
  /** The counter that multiplies its modifiers, if any. */
  readonly per: Counter | null;
  /** What must hold beyond `requires`. */
  readonly guard: Guard | null;
  readonly effects: readonly Effect[];
}
