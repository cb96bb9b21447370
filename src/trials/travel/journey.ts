export enum Pace {
  Walk,
  Hustle,
  Run,
}

/** How the creature with the same index in the Program travels. */
export interface Gait {
  readonly pace: Pace;
  readonly runSpeeds: number;
  readonly hasEndurance: boolean;
  /** It rolls Constitution checks to run on past its safe rounds. */
  readonly pushes: boolean;
  /** It is a mount with a rider. */
  readonly isRidden: boolean;
  /** The rounds that it travels in each day. */
  readonly rounds: number;
}

export interface Journey {
  /** The traveller's, and then its pursuer's if it has one. */
  readonly gaits: readonly Gait[];
  /** With a night's sleep between each and the next. */
  readonly days: number;
  /** The longest of the gaits' days. */
  readonly rounds: number;
  readonly isOverland: boolean;
  readonly headStartFeet: number;
}

/** A chase is watched at this many even moments. */
export const CHECKPOINTS = 10;
