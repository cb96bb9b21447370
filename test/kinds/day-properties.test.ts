import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedKey } from '../../src/engine/dice/seed.js';
import { Log } from '../../src/engine/state/log.js';
import { ABSENT } from '../../src/trials/job.js';
import { isShownIn, METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { days } from '../support/random-days.js';
import { armOf } from '../support/scenario.js';

/** Set these for a longer or a different search. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

function checkDay(day) {
  const arm = armOf(day);
  const play = (log, trials) => {
    const trial = prepareTrial(arm, rollerFor(arm, seedKey('1')), log);
    const observed = new Int32Array(METRICS.day.length);
    for (const number of trials) trial.play(number, observed);
    return Object.fromEntries(
      METRICS.day.flatMap((metric, at) =>
        isShownIn(metric, [arm]) && observed[at] !== ABSENT ? [[metric.name, observed[at] / metric.scale]] : [],
      ),
    );
  };
  const metrics = play(null, [0, 1, 2]);
  expect(play(new Log(), [2])).toEqual(metrics);
  for (const [name, value] of Object.entries(metrics)) {
    expect(value, name).toBeGreaterThanOrEqual(0);
    if (/_left$|^cost$/.test(name)) expect(value, name).toBeLessThanOrEqual(1);
  }
  const deaths = [...[1, 2, 3, 4, 5].map((step) => metrics[`step_${step}_deaths`]), metrics.deaths];
  expect(deaths).toEqual(deaths.toSorted((a, b) => a - b));
}

test.each([['4e'], ['3.5e'], ['4e injury'], ['3.5e dunya']])(
  'under %s a random day ends, keeps its dead, and replays alone as it played in a run',
  (packs) => {
    fc.assert(fc.property(days(packs.split(' ')), checkDay), {
      seed: SEED,
      numRuns: RUNS,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  },
);
