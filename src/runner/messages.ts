import type { Job } from '../sim/job.js';

export interface Request {
  /** Left out when it is the job of the last request. */
  readonly job?: Job;
  readonly first: number;
  readonly count: number;
}

export interface Reply {
  readonly sums: Float64Array;
  readonly milliseconds: number;
}
