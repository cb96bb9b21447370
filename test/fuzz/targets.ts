import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { DiceError, MAX_TOTAL, parseDice } from '../../src/engine/dice/expression.js';
import { partsOf } from '../../src/engine/dice/formula.js';
import { withNames } from '../../src/engine/rulebook/formulas.js';
import { amount } from '../../src/engine/rulebook/setting.js';
import { BLOCKS_35 } from '../../src/import/blocks35/reader.js';
import { importTexts } from '../../src/import/import.js';
import { POWERS_4E } from '../../src/import/powers4e/reader.js';
import { ROSTER_READER } from '../../src/import/roster/reader.js';
import { UVTT_READER } from '../../src/import/uvtt/reader.js';
import { includedSource } from '../../src/scenario/include/document.js';
import { assignments, withOverride } from '../../src/scenario/load/overrides.js';
import { Source } from '../../src/scenario/load/source.js';
import { sweepValues } from '../../src/scenario/load/sweep.js';
import { planScenario } from '../../src/scenario/plan.js';
import { InputError } from '../../src/scenario/problem.js';
import { distance } from '../../src/scenario/schema/values.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { seeded } from '../support/random.js';
import { pick, spoilData, spoilText } from './mutate.js';
import { DICE, DISTANCES, MAPS, PASTED_35, PATHS, ROSTERS, VTT } from './samples.js';

// A target makes an input as text, and reads it. Reading returns whether the input was accepted, or refuses it.

const FORMULAS = [
  'min(10, level)d6 + 2',
  '(hp - damage) / 2',
  'natural >= 19 and luck > 0',
  'ceil(target.max_hp * 0.25)',
  '2d6! - round % 2',
  '-con',
];

/** Both the tests and the script run from the project's root. */
const fixture = (...path) => readFileSync(join('test', 'fixtures', ...path), 'utf8');
const STORED = readdirSync('test/fixtures/format-1').filter((name) => /\.(ya?ml|csv)$/.test(name));
const SCENARIOS = STORED.filter((name) => name.endsWith('.yaml'))
  .map((name) => fixture('format-1', name))
  .filter((text) => /^(sides|kind):/m.test(text));
const PARSED = SCENARIOS.map((text) => parse(text, { merge: true })).map((data) => JSON.parse(JSON.stringify(data)));
const BLOCKS = readdirSync('test/fixtures/powers4e').flatMap((name) => {
  const text = fixture('powers4e', name);
  return [text, ...text.split(/\n\n+(?=.* Level \d|> #)/)];
});
const MARSH = fixture('import', 'marsh.md');
const FIGHT = {
  a: { creatures: { fighter: { use: 'fighter' } } },
  b: { creatures: { brute: { use: 'brute', size: 'large' } } },
};

function open(name, _from, purpose) {
  if (!STORED.includes(name)) return null;
  return purpose ? includedSource(name, fixture('format-1', name)) : new Source(name, fixture('format-1', name));
}

/** Loads a scenario, and plays a trial of it where that is quick. */
function play(text) {
  const { cells } = planScenario(new Source('fuzz.yaml', text), 'fuzz', [], open, () => [0]);
  const { arm } = cells[0].compile(0);
  if (arm.program.sheets.length > 30 || arm.kind === 'travel') return true;
  prepareTrial(arm, rollerFor(arm, [1, 2]), null).play(0, new Int32Array(METRICS[arm.kind].length));
  return true;
}

function importer(reader, file) {
  return (text) => {
    const { creatures, skipped, map } = importTexts([{ file, text }], [reader]);
    assert(creatures.length + skipped.length > 0 || map, 'the text was dropped in silence');
    // JSON would write a NaN or an Infinity as null.
    JSON.stringify([creatures, map], (key, value) => {
      assert(typeof value !== 'number' || Number.isFinite(value), `${key} is ${value}`);
      return value;
    });
    return creatures.length > 0 || map !== undefined;
  };
}

const textOf = (samples) => (below) => spoilText(below, samples);
const eitherOf = (texts, data) => (below) =>
  below(4) === 0 ? spoilText(below, texts) : JSON.stringify(spoilData(below, data));

/** `share` is how many of each thousand inputs a target gets. */
export const TARGETS = {
  dice: {
    share: 350,
    make: textOf(DICE),
    read(text) {
      const dice = parseDice(text);
      assert(Math.abs(dice.max) <= MAX_TOTAL && Number.isInteger(dice.meanHundredths));
      assert(dice.terms.some(({ explodes }) => explodes) || dice.meanHundredths <= 100 * dice.max);
      return true;
    },
  },
  formulas: {
    share: 100,
    make: textOf(FORMULAS),
    read(text) {
      const { success, data } = withNames({ numbers: { level: 7 }, counters: ['luck'] }, () => amount.safeParse(text));
      assert(!success || (Math.abs(data.max) <= MAX_TOTAL && Number.isInteger(data.meanHundredths)));
      assert(!success || partsOf(data.formula).every(({ value }) => Number.isInteger(value)));
      return success;
    },
  },
  distances: {
    share: 280,
    make: textOf(DISTANCES),
    read(text) {
      const { success, data } = distance.safeParse(text);
      assert(!success || Number.isFinite(data.amount));
      return success;
    },
  },
  paths: {
    share: 200,
    make: textOf(PATHS),
    read(text) {
      const [override] = assignments({ set: [text] });
      withOverride(PARSED[0], override);
      return sweepValues(override.value, () => ({ file: 'sweep' })).length > 0;
    },
  },
  maps: {
    share: 5,
    make: (below) => JSON.stringify({ rules: pick(below, ['4e', '3.5e']), sides: FIGHT, map: spoilData(below, MAPS) }),
    read: play,
  },
  rosters: { share: 25, make: textOf(ROSTERS), read: importer(ROSTER_READER, 'fuzz.csv') },
  '3.5e': { share: 10, make: textOf([MARSH, ...PASTED_35, ...PASTED_35]), read: importer(BLOCKS_35, 'fuzz.md') },
  '4e': { share: 8, make: textOf(BLOCKS), read: importer(POWERS_4E, 'fuzz.md') },
  vtt: { share: 20, make: eitherOf([JSON.stringify(VTT, null, 1)], [VTT]), read: importer(UVTT_READER, 'fuzz.uvtt') },
  scenarios: { share: 2, make: eitherOf(SCENARIOS, PARSED), read: play },
};

/** The same name and number always give the same input. */
export function inputOf(name, number) {
  const next = seeded(1 + ((Math.imul(number + 1, 0x9e3779b1) >>> 1) % 2147483646));
  // The generator's first numbers follow its seed too closely.
  for (let skipped = 0; skipped < 3; skipped++) next(2);
  return TARGETS[name].make(next);
}

const SHARED = [Object.prototype, Object, Array.prototype, Function.prototype, Object.prototype.toString];
const sharedKeys = () => SHARED.reduce((sum, shared) => sum + Object.keys(shared).length, 0);

/** Whether the input was accepted. It throws if it was neither that nor refused as bad input. */
export function attempt(name, text) {
  try {
    return TARGETS[name].read(text);
  } catch (error) {
    if (error instanceof InputError || (name === 'dice' && error instanceof DiceError)) return false;
    throw error;
  } finally {
    assert.equal(sharedKeys(), 0, 'a built-in object was written to');
  }
}
