import type { Counter } from './house.js';

/** What a guard can ask. The bits below these are those of Situation. */
export enum Fact {
  Critical = 1 << 14,
  /** Half of its side, or more, is out of the fight. */
  HalfFallen = 1 << 15,
  EvenRound = 1 << 16,
  AllyAdjacent = 1 << 17,
  DimLight = 1 << 18,
  FromSituation = Critical - 1,
}

/** States of a creature that are not conditions. */
export enum Plight {
  Bloodied = 1,
  Ongoing = 2,
  GrabbedByMe = 4,
  Swimmer = 8,
  WaterBreather = 16,
}

/** Any one of these. */
export interface TargetTest {
  readonly conditions: number;
  readonly plights: number;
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
  readonly largestSize: number;
  readonly counter: Counter | null;
  readonly least: number;
  readonly most: number;
}
