import { CAUSE_NAMES, Cause } from '../engine/program/condition.js';
import type { Fight } from '../engine/state/fight.js';
import { ABSENT, type Arm, type Job } from './job.js';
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

const OWN_NAMES = ['count', 'sum', 'squares'];
const JOINT_NAMES = ['count', 'first', 'second', 'products'];

/** Whether its tallies say what killed each creature of its Program. */
export function countsDeaths({ kind }: Arm): boolean {
  return kind === 'encounter' || kind === 'day';
}

/** Where each sum of a job is kept. The arms of a job are all of one kind. */
export class Layout {
  readonly metrics: number;
  readonly length: number;
  private readonly deathStarts: readonly number[];
  private readonly arms: number;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.metrics = METRICS[job.arms[0].kind].length;
    this.arms = job.arms.length;
    let length = this.joint(job.pairs.length, 0);
    this.deathStarts = job.arms.map((arm) => {
      const start = length;
      if (countsDeaths(arm)) length += arm.program.sheets.length * Cause.Count;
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

  /** A name for each sum. Shard files are keyed by these, so a name must never change. */
  labels(): string[] {
    const { arms, pairs } = this.job;
    const labels = new Array<string>(this.length);
    const put = (start: number, prefix: string, fields: readonly string[]): void => {
      for (const [offset, field] of fields.entries()) labels[start + offset] = `${prefix}.${field}`;
    };
    for (const [metric, { name }] of METRICS[arms[0].kind].entries()) {
      for (const arm of arms.keys()) put(this.own(arm, metric), `${arm}.${name}`, OWN_NAMES);
      for (const [pair, both] of pairs.entries())
        put(this.joint(pair, metric), `${both.join('x')}.${name}`, JOINT_NAMES);
    }
    for (const [arm, { program }] of arms.entries()) {
      if (!countsDeaths(arms[arm])) continue;
      for (const [creature, { diceName }] of program.sheets.entries())
        put(this.deaths(arm, creature, 0), `${arm}.killed_by.${diceName}`, CAUSE_NAMES);
    }
    return labels;
  }
}

export function addOwn(sums: Float64Array, start: number, observed: Int32Array): void {
  for (let metric = 0, at = start; metric < observed.length; metric++, at += Own.Stride) {
    const value = observed[metric];
    if (value === ABSENT) continue;
    sums[at + Own.Count]++;
    if (value === 0) continue;
    sums[at + Own.Sum] += value;
    sums[at + Own.Squares] += value * value;
  }
}

/** Adds 1, for each creature that a trial has left dead, to its count for what killed it. */
export function addDeaths(sums: Float64Array, start: number, { creatures }: Fight): void {
  for (let index = 0; index < creatures.length; index++)
    if (creatures[index].isDead) sums[start + index * Cause.Count + creatures[index].cause]++;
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
