import type { Place } from '../grid/geometry/place.js';
import type { Defence, Effect, Power } from './power.js';

export enum Skill {
  Acrobatics,
  Athletics,
  Endurance,
  /** Plain ability checks. */
  Strength,
  Dexterity,
}

export enum Concealment {
  None,
  Partial,
  Total,
}

export enum NoDisease {
  Index = -1,
}

/** Harm that no creature deals: fire, a trap, a poison or a disease in the ground. */
export interface Hazard {
  readonly name: string;
  /** The id that it carries in a replay. */
  readonly rule: string;
  /** Its attack bonus, or null if it simply takes effect. */
  readonly bonus: number | null;
  readonly defence: Defence;
  readonly effects: readonly Effect[];
  readonly disease: number;
  /** It reaches those who fly through, as a gas does. */
  readonly fillsAir: boolean;
  /** What meeting it costs, in hundredths of a hit point. */
  readonly harm: number;
}

/** What one character of a legend means, beyond its ground and elevation. */
export interface SquareKind {
  /** For ice, mud or water. */
  readonly dc: number;
  /** For the cliffs that rise from it. */
  readonly climbDc: number;
  readonly cover: boolean;
  /** The hit points of that cover, or 0 if it cannot be destroyed. */
  readonly coverHp: number;
  readonly coverHardness: number;
  readonly concealment: Concealment;
  /** In plain sight, and there every time. */
  readonly hazard: Hazard | null;
  /** Hidden, and sprung once in each square. */
  readonly trap: Hazard | null;
  /** A bit for each side that knows of the trap. */
  readonly knownTo: number;
  /** The squares that its current or wind carries a creature, or 0. */
  readonly flow: number;
  readonly flowDirection: number;
  readonly flowIsWind: boolean;
  /** Difficult terrain for whatever flies over it. */
  readonly isRoughAir: boolean;
}

/** An action that the map offers to whoever is next to one of its squares. */
export interface Stunt {
  readonly places: readonly Place[];
  /** How far from that square the target may be. */
  readonly range: number;
  readonly skill: Skill;
  readonly dc: number;
  /** It carries the creature to the target's side. */
  readonly swings: boolean;
  /** What it rolls against the target's defence, or against its `opposedBy` check. */
  readonly ability: Skill;
  readonly opposedBy: Skill | null;
  readonly power: Power;
  readonly uses: number;
}

/** What a map holds besides ground and elevation. */
export interface Field {
  readonly kinds: readonly SquareKind[];
  /** For each square, its index in `kinds`. */
  readonly squares: Uint8Array;
  /** Whether anything happens to a creature for entering some square. */
  readonly isLively: boolean;
  readonly shelters: boolean;
  /** In order; a trap's position here is that of its flag in the state. */
  readonly trapSquares: readonly number[];
  /** The squares whose cover can be destroyed, in the order of their damage in the state. */
  readonly frailSquares: readonly number[];
  readonly hazardSquares: readonly number[];
  readonly stunts: readonly Stunt[];
  /** How far the deck moves each round, or 0, and the direction in which that leaves everything else. */
  readonly drift: number;
  readonly driftDirection: number;
}

export interface Disease {
  readonly name: string;
  readonly maintain: number;
  readonly improve: number;
  /** For each stage from the initial effect to the final state, its modifier to Endurance checks. */
  readonly checks: readonly number[];
  /** For each stage, whether that modifier stays until the cure. */
  readonly lasting: readonly boolean[];
  readonly fatal: boolean;
  /** The conditions of all its stages, as bits. One that nobody bears has none. */
  symptoms: number;
}
