import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resultOfScenario } from './support/cli.js';
import { mirroredFights, mixedFights } from './support/random-editions.js';
import { checkTrials } from './support/watched-trials.js';

/** Set these for a longer or a different search. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 30);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

const MIXES = [
  '4e',
  '4e injury darkness unstable_ground',
  '3.5e',
  '3.5e dunya',
  '3.5e injury darkness unstable_ground',
  '2e',
  '2e injury',
  'hdd',
  'hdd injury darkness unstable_ground',
];

describe('random fights with abilities, house rules and borrowed mechanisms', () => {
  test.each(MIXES)('under %s they end, stay legal, and replay with a log as they played in a run', (mix) => {
    const property = fc.property(mixedFights(mix.split(' ')), fc.nat(1000), (scenario, number) =>
      checkTrials(scenario, number),
    );
    fc.assert(property, { seed: SEED, numRuns: RUNS, includeErrorInReport: true });
  });

  test('mirrored sides are even', () => {
    // Ties in initiative go to the first side, so a large die keeps them too rare to show.
    const fights = MIXES.flatMap((mix, index) =>
      fc.sample(mirroredFights(mix.split(' ')), { seed: SEED + index, numRuns: Math.ceil(RUNS / 10) }),
    ).map((fight) => ({ ...fight, rules: [...fight.rules, { 'turn.initiative.die': 100 }] }));
    const runs = 300;
    const parts = Object.fromEntries(fights.map((fight, index) => [`fight ${index}`, fight]));
    const { cells } = resultOfScenario({ runs, seed: SEED, parts });
    // Among even sides, the lead in wins has a standard deviation of the root of the decided fights.
    const scores = cells.map(({ metrics: { win, loss } }) => {
      return (runs * (win.value - loss.value)) / Math.sqrt(Math.max(1, runs * (win.value + loss.value)));
    });
    expect(scores).toHaveLength(fights.length);
    expect(fights.filter((_, index) => Math.abs(scores[index]) > 4)).toEqual([]);
    expect(Math.abs(scores.reduce((sum, score) => sum + score)) / Math.sqrt(scores.length)).toBeLessThan(4);
  });
});
