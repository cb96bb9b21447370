import { Cause } from '../model/condition.js';
import { ABSENT, type Job } from './job.js';
import { METRICS } from './metrics.js';

/** Sums over the trials of one arm in which a metric was observed. */
export enum Own {
  Count,
  Sum,
  Squares,
  Stride,
}

/** Sums over the trials in which both arms of a pair observed it. */
export enum Joint {
  Count,
  First,
  Second,
  Products,
  Stride,
}

/** Where each sum of a job is kept. The arms of a job are all of one kind. */
export class Layout {
  readonly metrics: number;
  readonly length: number;
  private readonly deathStarts: readonly number[];
  private readonly arms: number;

  constructor(job: Job) {
    this.metrics = METRICS[job.arms[0].kind].length;
    this.arms = job.arms.length;
    let length = this.joint(job.pairs.length, 0);
    this.deathStarts = job.arms.map(({ kind, program }) => {
      const start = length;
      if (kind === 'encounter') length += program.sheets.length * Cause.Count;
      return start;
    });
    this.length = length;
  }

  own(arm: number, metric: number): number {
    return (arm * this.metrics + metric) * Own.Stride;
  }

  /** How often one creature of an encounter died of one cause. */
  deaths(arm: number, creature: number, cause: Cause): number {
    return this.deathStarts[arm] + creature * Cause.Count + cause;
  }

  joint(pair: number, metric: number): number {
    return this.own(this.arms, 0) + (pair * this.metrics + metric) * Joint.Stride;
  }
}

export function addOwn(sums: Float64Array, start: number, observed: Int32Array): void {
  for (let metric = 0, at = start; metric < observed.length; metric++, at += Own.Stride) {
    const value = observed[metric];
    if (value === ABSENT) continue;
    sums[at + Own.Count]++;
    sums[at + Own.Sum] += value;
    sums[at + Own.Squares] += value * value;
  }
}

export function addJoint(sums: Float64Array, start: number, first: Int32Array, second: Int32Array): void {
  for (let metric = 0, at = start; metric < first.length; metric++, at += Joint.Stride) {
    if (first[metric] === ABSENT || second[metric] === ABSENT) continue;
    sums[at + Joint.Count]++;
    sums[at + Joint.First] += first[metric];
    sums[at + Joint.Second] += second[metric];
    sums[at + Joint.Products] += first[metric] * second[metric];
  }
}
