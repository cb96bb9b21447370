/** A value with its 95% interval over `n` trials. One trial gives a mean no interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly n: number;
}

/** By metric. An estimate that does not exist is null. */
export type Estimates = Readonly<Record<string, Estimate | null>>;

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
}

export interface Result {
  readonly format: 1;
  readonly name: string;
  readonly kind: string;
  readonly seed: string;
  readonly cells: readonly ResultCell[];
  /** What the numbers leave out or had to assume, in plain words. */
  readonly notes: readonly string[];
}
