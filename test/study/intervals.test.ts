import { describe, expect, it } from 'vitest';
import { seedKey } from '../../src/engine/dice/seed.js';
import { playHere } from '../../src/runner/runner.js';
import { around, pairedRates, ratio, wilson } from '../../src/study/statistics/intervals.js';
import { Moments } from '../../src/study/statistics/moments.js';
import { ABSENT } from '../../src/trials/job.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { armOf } from '../support/scenario.js';

describe('the Wilson interval', () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [20, 20, 0.8389, 1],
  ])('for %i of %i runs from %d to %d', (successes, n, low, high) => {
    expect(wilson(successes, n)).toEqual({
      value: successes / n,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
      n,
    });
  });

  it('reaches exactly 0 and 1, and keeps some width there', () => {
    expect([wilson(0, 1e9).low, wilson(1e9, 1e9).high]).toEqual([0, 1]);
    expect(wilson(0, 1e9).high).toBeGreaterThan(3.8e-9);
    expect(wilson(1e9, 1e9).low).toBeLessThan(1);
  });
});

describe('the t interval', () => {
  it.each([
    [1, 12.706],
    [4, 2.776],
    [5, 2.571],
    [10, 2.228],
    [30, 2.042],
    [1_000_000, 1.96],
  ])('at %i degrees of freedom is %d standard errors each way', (degrees, t) => {
    const { low, high } = around(10, 4, degrees + 1);
    expect((high - 10) / 2).toBeCloseTo(t, 2);
    expect((10 - low) / 2).toBeCloseTo(t, 2);
  });

  it('has no bounds from one trial, no width without spread, and stays inside what is possible', () => {
    expect(around(3, 0, 1)).toEqual({ value: 3, low: null, high: null, n: 1 });
    expect(around(3, 0, 50)).toEqual({ value: 3, low: 3, high: 3, n: 50 });
    expect(around(0.5, 9, 50, 0, 1)).toMatchObject({ low: 0, high: 1 });
  });
});

describe('the interval of a paired difference of rates', () => {
  /** The score statistic at a supposed difference, with the likelihood maximised by brute force. */
  function score(gains, losses, n, gap) {
    const [least, most] = [Math.max(0, -gap), (1 - gap) / 2];
    const rates = Array.from({ length: 20_001 }, (_, step) => least + ((most - least) * step) / 20_000);
    const term = (count, chance) => (count === 0 ? 0 : count * Math.log(Math.max(0, chance)));
    const likelihood = (loss) =>
      term(gains, loss + gap) + term(losses, loss) + term(n - gains - losses, 1 - 2 * loss - gap);
    const loss = rates.reduce((best, rate) => (likelihood(rate) > likelihood(best) ? rate : best));
    return (gains - losses - n * gap) / Math.sqrt(n * (2 * loss + gap * (1 - gap)));
  }

  it.each([
    [1, 7, 21],
    [0, 0, 50],
    [3, 0, 200],
    [40, 25, 300],
  ])('for %i gains and %i losses in %i ends where the score is 1.96', (gains, losses, n) => {
    const { low, high } = pairedRates((gains - losses) / n, gains, losses, n);
    expect(score(gains, losses, n, low)).toBeCloseTo(1.96, 2);
    expect(score(gains, losses, n, high)).toBeCloseTo(-1.96, 2);
  });

  it('keeps some width when every trial differs the same way', () => {
    expect(pairedRates(1, 100, 0, 100)).toMatchObject({ low: expect.closeTo(0.926, 3), high: 1 });
  });
});

describe('the interval of a ratio', () => {
  it('ends where the top, less that multiple of the bottom, is 1.96 standard errors from 0', () => {
    const { value, low, high } = ratio([3, 2], [0.09, 0.04], 0.03, 1e6);
    const score = (multiple) => (3 - 2 * multiple) / Math.sqrt(0.09 - 0.06 * multiple + 0.04 * multiple ** 2);
    expect([value, score(low), score(high)]).toEqual([1.5, expect.closeTo(1.96, 3), expect.closeTo(-1.96, 3)]);
  });

  it('does not exist where the bottom could be 0', () => {
    expect(ratio([3, 0.3], [0.09, 0.04], 0, 1000)).toBeNull();
  });
});

describe('estimates from sums', () => {
  const RUNS = 3000;
  const seed = seedKey('moments');
  const creature = { hero: true, level: 2, hp: 19, con: 14, fort: 4 };
  const arms = [
    { overflow: 6, tended: { heal: 3 } },
    { overflow: 12, tended: { heal: 5 } },
  ].map((more) => armOf({ kind: 'recovery', rules: ['3.5e', 'injury'], creature, ...more }));
  const observations = arms.map((arm) => {
    const trial = prepareTrial(arm, rollerFor(arm, seed), null);
    return Array.from({ length: RUNS }, (_, index) => {
      const observed = new Int32Array(METRICS.recovery.length);
      trial.play(index, observed);
      return observed;
    });
  });
  const momentsOf = (pair) => {
    const job = { seed, arms, pairs: [pair] };
    return new Moments(job, playHere(job, RUNS));
  };
  const [forwards, backwards] = [momentsOf([0, 1]), momentsOf([1, 0])];
  const sum = (values) => values.reduce((total, value) => total + value, 0);

  /** A mean, and each trial's share of its error: 0 for a trial that did not observe the metric. */
  function plain(arm, name) {
    const metric = METRICS.recovery.findIndex((entry) => entry.name === name);
    const { scale } = METRICS.recovery[metric];
    const values = observations[arm].map((row) => (row[metric] === ABSENT ? null : row[metric] / scale));
    const seen = values.filter((value) => value !== null);
    const n = seen.length;
    const mean = sum(seen) / n;
    return { n, mean, shares: values.map((value) => (value === null ? 0 : (value - mean) / Math.sqrt(n * (n - 1)))) };
  }

  function expectInterval({ value, low, high, n }, mean, shares, count) {
    expect([value, n]).toEqual([expect.closeTo(mean, 9), count]);
    // At these counts t is within 0.2% of 1.96.
    expect((high - low) / 2 / Math.hypot(...shares) / 1.96).toBeCloseTo(1, 2);
  }

  it.each(['con_lost', 'hours_to_good'])('give %s the mean and interval of a plain computation', (name) => {
    const { mean, shares, n } = plain(0, name);
    expectInterval(forwards.estimates(0)[name], mean, shares, n);
  });

  it('count the trials in which a rate differs, whichever way the pair is listed', () => {
    const dead = METRICS.recovery.findIndex(({ name }) => name === 'dead');
    const gaps = observations[1].map((row, trial) => row[dead] - observations[0][trial][dead]);
    const [gains, losses] = [1, -1].map((sign) => gaps.filter((gap) => gap === sign).length);
    const { low, high } = pairedRates((gains - losses) / RUNS, gains, losses, RUNS);
    expect(Math.min(gains, losses)).toBeGreaterThan(0);
    for (const moments of [forwards, backwards])
      expect(moments.differences(1, 0).dead).toEqual({
        value: expect.closeTo(sum(gaps) / RUNS, 9),
        low,
        high,
        n: RUNS,
      });
  });

  it.each(['con_lost', 'dead_if_critical', 'hours_to_good'])(
    'pair the difference in %s trial by trial, whichever way the pair is listed',
    (name) => {
      const [base, variant] = [plain(0, name), plain(1, name)];
      const shares = variant.shares.map((share, trial) => share - base.shares[trial]);
      for (const moments of [forwards, backwards]) {
        expectInterval(moments.differences(1, 0)[name], variant.mean - base.mean, shares, Math.min(base.n, variant.n));
      }
    },
  );
});
