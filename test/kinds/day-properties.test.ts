import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedKey } from '../../src/engine/dice/seed.js';
import { Log } from '../../src/engine/state/log.js';
import { InputError } from '../../src/scenario/problem.js';
import { ABSENT } from '../../src/trials/job.js';
import { isShownIn, METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { battlefields } from '../support/random-battlefields.js';
import { brawls, scenarios } from '../support/random-encounters.js';
import { armOf } from '../support/scenario.js';

/** Set these for a longer or a different search. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

const between = fc.constantFrom(
  { rest: 0 },
  { rest: 'short' },
  { rest: '3 hours' },
  { rest: 'extended' },
  { fall: { feet: 30 } },
);

/** The encounter's first side meets the same fight three times. */
function dayOf({ rules, level, bed_rest, sides, ...fight }, one, two) {
  const [name, ...others] = Object.keys(sides);
  const entries = Object.entries(sides[name].creatures);
  const party = {
    ...sides[name],
    creatures: Object.fromEntries(entries.map(([key, { at, swallowed, ...rest }]) => [key, rest])),
  };
  const places = Object.fromEntries(entries.map(([key, { at }]) => [key, { at }]));
  const step = {
    ...fight,
    sides: { [name]: { creatures: places }, ...Object.fromEntries(others.map((key) => [key, sides[key]])) },
  };
  return {
    kind: 'day',
    rules,
    level,
    bed_rest,
    sides: { [name]: party },
    steps: { a: step, one, b: step, two, c: step },
  };
}

function armIfValid(scenario) {
  try {
    return armOf(scenario);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function checkDay(encounter, one, two) {
  fc.pre(armIfValid(encounter) !== null);
  const arm = armOf(dayOf(encounter, one, two));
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
    const rules = packs.split(' ');
    const encounters = fc.oneof(scenarios(rules), brawls(rules), battlefields(rules));
    fc.assert(fc.property(encounters, between, between, checkDay), {
      seed: SEED,
      numRuns: RUNS,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  },
);
