/** How a runner that was told to stop rejects a job: with the sums of its first `runs` trials, which may be none. */
export class Interruption extends Error {
  readonly totals: bigint[];
  readonly runs: number;

  constructor(totals: bigint[] = [], runs = 0) {
    super('interrupted');
    this.totals = totals;
    this.runs = runs;
  }
}

/** For a `catch`: any other error goes on its way. */
export function interruptionIn(error: unknown): Interruption {
  if (error instanceof Interruption) return error;
  throw error;
}
