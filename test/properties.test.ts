import fc from 'fast-check';
import { describe, test } from 'vitest';
import { battlefields } from './support/random-battlefields.js';
import { brawls, scenarios } from './support/random-encounters.js';
import { checkTrials } from './support/watched-trials.js';

/** Set these for a longer or a different search. */
const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

function check(encounters, numRuns) {
  const property = fc.property(encounters, fc.nat(1000), (scenario, number) => checkTrials(scenario, number));
  fc.assert(property, { seed: SEED, numRuns, includeErrorInReport: true });
}

describe('random encounters', () => {
  test.each([['4e'], ['3.5e'], ['4e injury'], ['3.5e injury']])(
    'under %s they end, stay legal, and replay alone with a log as they played in a run',
    (packs) => {
      const rules = packs.split(' ');
      check(fc.oneof({ arbitrary: scenarios(rules), weight: 3 }, brawls(rules)), RUNS);
    },
  );

  test.each([['4e'], ['3.5e']])('under %s so do those in the air, in the water and among hazards', (base) =>
    check(battlefields([base]), RUNS >> 1),
  );
});
