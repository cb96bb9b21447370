import type { Dice } from '../dice/expression.js';

/** What a guard can ask. The bits below these are those of Situation. */
export enum Fact {
  Critical = 1 << 10,
  Mounted = 1 << 11,
  Bloodied = 1 << 12,
  MountBloodied = 1 << 13,
  Flying = 1 << 14,
  /** Half of its side, or more, is out of the fight. */
  HalfFallen = 1 << 15,
  EvenRound = 1 << 16,
  AllyAdjacent = 1 << 17,
  DimLight = 1 << 18,
  /** The damage in question is that of a hit. */
  Hit = 1 << 20,
  /** The attack does something even when it misses. */
  MissEffect = 1 << 21,
  AgainstAc = 1 << 22,
  /** It is attacking in the middle of a move. */
  Passing = 1 << 23,
  EnemyInReach = 1 << 24,
  /** The target of the roll that is being interrupted has cover or concealment. */
  Sheltered = 1 << 25,
  /** It is straight above its target. */
  Overhead = 1 << 26,
  StandardLeft = 1 << 27,
  /** The attack counts as a magic weapon's. */
  Magic = 1 << 28,
  /** Only for the rules: no guard names it. */
  Missed = 1 << 19,
  FromSituation = Critical - 1,
  OfTheStrike = Critical | Hit | MissEffect | AgainstAc | Magic | Sheltered,
  /** Those that are true of a creature whoever it is fighting. */
  Own = Mounted | Bloodied | MountBloodied | Flying,
}

/** States of a creature that are not conditions. */
export enum Status {
  Bloodied = 1,
  Ongoing = 2,
  GrabbedByMe = 4,
  Swimmer = 8,
  WaterBreather = 16,
  /** It is the one that the guard's owner last attacked. */
  MyTarget = 32,
  /** It bears a spell cast by an enemy of the guard's owner. */
  Spells = 64,
  Grabbing = 128,
  /** It is its turn. */
  Acting = 256,
  Ridden = 512,
  /** It is the other half of the mounted pair that the guard's owner is in, or was. */
  MyPartner = 1024,
  /** From here on, only for what an effect ends. The zones that it is in. */
  Zones = 2048,
  /** Damage to any of its scores. */
  AbilityDamage = 4096,
  /** All that poison is doing to it, or has yet to do. */
  Poison = 8192,
  /** Those that it has, and those that it is exposed to. */
  Disease = 16384,
}

/** Any one of these. */
export interface TargetTest {
  readonly conditions: number;
  /** Conditions that count only if the guard's owner gave them. */
  readonly givenByMe: number;
  readonly statuses: number;
}

/** When an attack, a trait or an effect applies. */
export interface Guard {
  readonly needs: number;
  readonly bars: number;
  readonly targetIs: TargetTest | null;
  readonly targetIsNot: TargetTest | null;
  readonly selfIs: TargetTest | null;
  /** The most squares to the target, or 0 for any. */
  readonly within: number;
  /** The stance that its owner must be in, from 1, or 0. */
  readonly stance: number;
  /** The target has one of the first tags, if there are any, and none of the second. */
  readonly tagged: readonly string[];
  readonly untagged: readonly string[];
  /** The same, of its owner. */
  readonly selfTagged: readonly string[];
  readonly selfUntagged: readonly string[];
  readonly largestSize: number;
  /** A bit for each rank that the target may have, each Cause of the damage, and each of its types, unless that is 0. */
  readonly ranks: number;
  readonly causes: number;
  readonly types: number;
  readonly barredTypes: number;
  /** It must not come to 0. */
  readonly test: Dice | null;
}
