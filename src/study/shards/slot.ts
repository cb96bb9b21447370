export const MOST_SHARDS = 10_000;

/** Which share of a run, counting from 1. */
export interface Slot {
  readonly shard: number;
  readonly of: number;
}
