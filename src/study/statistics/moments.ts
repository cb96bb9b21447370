import { CAUSE_NAMES } from '../../engine/program/condition.js';
import type { Totals } from '../../runner/runner.js';
import { Memo } from '../../scenario/data.js';
import type { Job } from '../../trials/job.js';
import { isShownIn, METRICS, type Metric } from '../../trials/metrics.js';
import { Joint, Layout, Own } from '../../trials/tally.js';
import type { Estimate, Estimates } from '../result.js';
import { isSame } from '../sameness.js';
import { around, correlatedRates, exactly, pairedMeans, pairedRates, unvaried, wilson } from './intervals.js';

/** A weighted sum of the means of some arms: each entry is an arm and its weight. */
export type Blend = readonly (readonly [number, number])[];

export function gapBetween(arm: number, base: number): Blend {
  return [
    [arm, 1],
    [base, -1],
  ];
}

const MOST_SHARED = 20_000;
let sharedRates: Memo<Estimate> | null = null;

/** Makes equal rates one object from now on, to save a large sweep's memory. Not for results that a caller may change. */
export function shareRates(): void {
  sharedRates ??= new Memo(MOST_SHARED);
}

function rate(successes: number, n: number): Estimate {
  return sharedRates?.get(`${successes} ${n}`, () => wilson(successes, n)) ?? wilson(successes, n);
}

/** Turns a job's integer sums into estimates. Nothing is divided before this. */
export class Moments {
  private readonly job: Job;
  private readonly totals: Totals;
  private readonly layout: Layout;
  private readonly metrics: readonly Metric[];
  private readonly twins = new Memo<boolean>();

  constructor(job: Job, totals: Totals) {
    this.job = job;
    this.totals = totals;
    this.layout = new Layout(job);
    this.metrics = METRICS[job.arms[0].kind];
  }

  estimates(arm: number): Estimates {
    return this.byMetric([arm], (metric) => this.estimate(arm, metric));
  }

  /** An arm minus the base, for the metrics that both have. */
  differences(arm: number, base: number): Estimates {
    return this.byMetric([arm, base], (metric) => this.difference(arm, base, metric));
  }

  /** Only arms that are the same in every way differ by exactly 0. Others may yet differ in a trial not played. */
  difference(arm: number, base: number, metric: number): Estimate | null {
    const n = Math.min(this.count(arm, metric), this.count(base, metric));
    if (n === 0) return null;
    if (this.areTwins(arm, base)) return exactly(0, n);
    if (this.metrics[metric].isRate) return this.rateDifference(arm, base, metric);
    const gap = this.mean(arm, metric) - this.mean(base, metric);
    const largest = Math.max(this.usualSize(arm, metric), this.usualSize(base, metric)) || 1;
    return pairedMeans(gap, this.variance(gapBetween(arm, base), metric), n, largest);
  }

  private rateDifference(arm: number, base: number, metric: number): Estimate {
    const [both, first, second, shared] = this.joint(arm, base, metric).map(Number);
    const [one, other] = [arm, base].map((own) =>
      wilson(Number(this.own(own, metric, Own.Sum)), this.count(own, metric)),
    );
    if (both === one.n && both === other.n)
      return pairedRates(one.value - other.value, first - shared, second - shared, both);
    const spread = Math.sqrt(this.covariance(arm, arm, metric) * this.covariance(base, base, metric));
    return correlatedRates(one, other, spread > 0 ? this.covariance(arm, base, metric) / spread : 0);
  }

  /** Of the observations that are not 0, or 0 if there were none. */
  private usualSize(arm: number, metric: number): number {
    const sum = Number(this.own(arm, metric, Own.Sum));
    return sum > 0 ? Number(this.own(arm, metric, Own.Squares)) / sum / this.metrics[metric].scale : 0;
  }

  private areTwins(one: number, other: number): boolean {
    return this.twins.get(`${one} ${other}`, () => isSame(this.job.arms[one], this.job.arms[other]));
  }

  /** For each creature of an encounter that ever died, how often each cause killed it. */
  killedBy(arm: number): Record<string, Estimates> {
    const runs = this.count(arm, 0);
    const byCreature = this.job.arms[arm].program.sheets.map(({ name }, creature) => {
      const counts = CAUSE_NAMES.map(
        (cause, index) => [cause, Number(this.totals[this.layout.deaths(arm, creature, index)])] as const,
      );
      return [
        name,
        counts.filter(([, count]) => count > 0).map(([cause, count]) => [cause, rate(count, runs)]),
      ] as const;
    });
    return Object.fromEntries(
      byCreature.filter(([, causes]) => causes.length > 0).map(([name, causes]) => [name, Object.fromEntries(causes)]),
    );
  }

  estimate(arm: number, metric: number): Estimate | null {
    const n = this.count(arm, metric);
    if (n === 0) return null;
    if (this.metrics[metric].isRate) return rate(Number(this.own(arm, metric, Own.Sum)), n);
    const [mean, variance] = [this.mean(arm, metric), this.covariance(arm, arm, metric)];
    const most = this.metrics[metric].isShare ? 1 : Infinity;
    return variance > 0 ? around(mean, variance, n, 0) : unvaried(mean, n, most);
  }

  mean(arm: number, metric: number): number {
    return Number(this.own(arm, metric, Own.Sum)) / this.metrics[metric].scale / this.count(arm, metric);
  }

  /** The variance of a blend's estimate. Every two arms in it must be one of the job's pairs. */
  variance(blend: Blend, metric: number): number {
    return this.covarianceOf(blend, blend, metric);
  }

  covarianceOf(first: Blend, second: Blend, metric: number): number {
    let total = 0;
    for (const [one, weight] of first) {
      for (const [other, otherWeight] of second) total += weight * otherWeight * this.covariance(one, other, metric);
    }
    return total;
  }

  /** Of two means. A conditional metric is a ratio, so the trials where only one arm saw it count through the means. */
  private covariance(one: number, other: number, metric: number): number {
    const [n, m] = [this.own(one, metric, Own.Count), this.own(other, metric, Own.Count)];
    const [x, y] = [this.own(one, metric, Own.Sum), this.own(other, metric, Own.Sum)];
    if (n < 2n || m < 2n) return 0;
    const [both, first, second, products] = this.joint(one, other, metric);
    const centred = products * n * m - first * y * n - second * x * m + both * x * y;
    const spread = Math.sqrt(Number(n * (n - 1n)) * Number(m * (m - 1n)));
    return Number(centred) / Number(n * m) / spread / this.metrics[metric].scale ** 2;
  }

  private joint(one: number, other: number, metric: number): bigint[] {
    if (one === other) return [Own.Count, Own.Sum, Own.Sum, Own.Squares].map((field) => this.own(one, metric, field));
    const pair = this.job.pairs.findIndex((arms) => arms.includes(one) && arms.includes(other));
    if (pair < 0) throw new Error(`arms ${one} and ${other} were not paired`);
    const sums = this.job.pairs[pair][0] === one ? [Joint.First, Joint.Second] : [Joint.Second, Joint.First];
    return [Joint.Count, ...sums, Joint.Products].map((field) => this.totals[this.layout.joint(pair, metric) + field]);
  }

  private byMetric(arms: readonly number[], estimate: (metric: number) => Estimate | null): Estimates {
    const played = arms.map((arm) => this.job.arms[arm]);
    const shown = this.metrics.flatMap((metric, index) =>
      isShownIn(metric, played) ? [[metric.name, estimate(index)]] : [],
    );
    return Object.fromEntries(shown);
  }

  private count(arm: number, metric: number): number {
    return Number(this.own(arm, metric, Own.Count));
  }

  private own(arm: number, metric: number, field: Own): bigint {
    return this.totals[this.layout.own(arm, metric) + field];
  }
}
