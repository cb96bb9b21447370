/** A value with its 95% interval over `n` trials. One trial gives a mean no interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly n: number;
}

export type MaybeEstimate = Estimate | null | undefined;

/** By metric. An estimate that does not exist is null. */
export type Estimates = Readonly<Record<string, Estimate | null>>;

export type Grade = 'safe' | 'low_risk' | 'risky' | 'deadly' | 'lethal';

export interface Verdict {
  /** Null where the fight that was played cannot support one. */
  readonly grade: Grade | null;
  /** An enemy has an unplayed ability that could matter, so the real fight is likely worse. */
  readonly at_least: boolean;
  /** Plain sentences that say why, and what to do. */
  readonly reasons: readonly string[];
}

/** One variant of one combination of a sweep. */
export interface ResultCell {
  readonly part?: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly variant: string;
  readonly runs: number;
  readonly metrics: Estimates;
  /** This variant minus the base, paired trial by trial. Empty for the base. */
  readonly differences: Estimates;
  /** For an encounter: by creature and then by cause, the chance of dying of it. What never happened is left out. */
  readonly killed_by?: Readonly<Record<string, Estimates>>;
  /** For an encounter. */
  readonly verdict?: Verdict;
}

export interface Result {
  readonly format: 1;
  readonly name: string;
  readonly kind: string;
  readonly seed: string;
  readonly cells: readonly ResultCell[];
  /** What the numbers leave out or had to assume, in plain words. */
  readonly notes: readonly string[];
  /** The version that played it, and a hash of the scenario, the files that it names, the flags and the plugins. */
  readonly engine?: string;
  readonly fingerprint?: string;
  /** Only where the tactics styles were asked for: the same cells under each style that plays differently. */
  readonly styles?: readonly { readonly style: TacticsStyle; readonly cells: readonly ResultCell[] }[];
  /** With `styles`: the conclusions that a style overturns. */
  readonly flips?: readonly Flip[];
}

export type TacticsStyle = 'careless' | 'steady' | 'ruthless';

/** A conclusion that is clear one way as written, and clear the other way under a style. */
export interface Flip {
  readonly style: TacticsStyle;
  /** Its position among the result's cells. */
  readonly cell: number;
  readonly metric: string;
  /** `favourite`: the first side's wins cross one half. `difference`: a variant's change turns its sign. `grade`: the verdict changes. */
  readonly of: 'favourite' | 'difference' | 'grade';
}
