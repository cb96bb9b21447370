// How often the gate is wrong: false alarms on an unchanged suite, and shifts of twice the tolerance that it misses.
// Usage: node bench/gate/error-rates.mjs [unchanged runs] [shifted runs]
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const [UNCHANGED = 200, SHIFTED = 100] = process.argv.slice(2).map(Number);

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
mkdirSync('dist', { recursive: true });
const MODULES = [
  'study/gate/baseline',
  'study/gate/check',
  'study/gate/update',
  'runner/runner',
  'scenario/plan',
  'scenario/load/source',
];
await build({
  stdin: { contents: MODULES.map((path) => `export * from '../src/${path}.ts';`).join('\n'), resolveDir: '.' },
  outfile: 'dist/bench-gate.js',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
const core = await import('../../dist/bench-gate.js');
const gate = { runner: core.INLINE_RUNNER, engine: 'bench' };

/** The exact chance that so many d10 sum to `least` or more. */
function chanceOf(dice, least) {
  if (dice === 0) return least <= 0 ? 1 : 0;
  let total = 0;
  for (let face = 1; face <= 10; face++) total += chanceOf(dice - 1, least - face) / 10;
  return total;
}

// A 4e fall deals 1d10 for every 10 ft, so every true value is a sum of dice.
const fall = (feet, hp, expect = {}) => ({ feet, creature: { hero: true, hp }, expect });
const half = (shift) => ({ tolerance: Math.abs(shift) / 2 });
const even = { down: half(chanceOf(3, 17) - chanceOf(3, 18)) };
const never = { down: half(chanceOf(2, 20)) };
const mean = { damage: half(5.5) };

/** Each change moves one metric of one part by exactly twice its tolerance. */
const CHANGES = [
  // From 3% to 1%, against the default tolerance.
  { part: 'rare', metric: 'down', before: fall(20, 19), after: fall(20, 20) },
  { part: 'even', metric: 'down', before: fall(30, 17, even), after: fall(30, 18, even) },
  { part: 'never', metric: 'down', before: fall(20, 21, never), after: fall(20, 20, never) },
  { part: 'mean', metric: 'damage', before: fall(250, 400, mean), after: fall(260, 400, mean) },
];

function suite(seed, change) {
  const parts = Object.fromEntries(CHANGES.map((one) => [one.part, one === change ? one.after : one.before]));
  const source = new core.Source('suite.json', JSON.stringify({ kind: 'fall', rules: '4e', seed, parts }));
  return [{ id: 'suite', plan: core.planScenario(source, 'suite', [], () => null) }];
}

/** Every run has a baseline of its own, on other dice than its check, and reads it back from its text. */
async function verdictOf(name, change) {
  const { baseline } = await core.measureBaseline(suite(`baseline ${name}`), gate);
  const stored = core.parseBaseline(JSON.parse(core.baselineText(baseline)), 'baseline');
  return (await core.checkSuite(suite(`check ${name}`, change), stored, gate))[0];
}

const unchanged = { pass: 0, fail: 0, undecided: 0 };
for (let run = 0; run < UNCHANGED; run++) unchanged[(await verdictOf(`unchanged ${run}`)).verdict]++;
console.log(`Unchanged: ${unchanged.fail + unchanged.undecided} false alarms in ${UNCHANGED}`, unchanged);

// Other metrics move too, some by more, so only the verdict on the chosen one counts.
const shifted = { pass: 0, fail: 0, undecided: 0 };
for (let run = 0; run < SHIFTED; run++) {
  const change = CHANGES[run % CHANGES.length];
  const { cells } = await verdictOf(`shifted ${run}`, change);
  const { findings } = cells.find(({ cell }) => cell === `${change.part} / base`);
  shifted[findings.find(({ metric }) => metric === change.metric).verdict]++;
}
console.log(`Shifted by twice the tolerance: ${shifted.fail} caught in ${SHIFTED}`, shifted);
