// Measures scenarios on one worker against baseline-loop.mjs. The two take turns, so that both meet the same machine.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';

const PASSES = 5;
const CASES = [
  { name: 'skirmish', runs: 1_000_000 },
  { name: 'skirmish-grid', runs: 8_000 },
];

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function loopSpeed() {
  return JSON.parse(execFileSync(process.execPath, [here('baseline-loop.mjs'), '1000000'])).per_second;
}

/** The whole command is timed, start-up and warm-up included. */
function engineSpeed({ name, runs }) {
  const start = performance.now();
  execFileSync(process.execPath, [
    here('../dist/cli.js'),
    'run',
    name,
    '--json',
    '--workers',
    '1',
    '--runs',
    `${runs}`,
  ]);
  return (1000 * runs) / (performance.now() - start);
}

console.log(`Node ${process.version}, ${cpus()[0].model}; median of ${PASSES} passes, with the range`);
for (const scenario of CASES) {
  const passes = Array.from({ length: PASSES }, () => ({ loop: loopSpeed(), engine: engineSpeed(scenario) }));
  const ratios = passes.map(({ loop, engine }) => engine / loop);
  const [ratio, low, high] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((value) =>
    value.toPrecision(3),
  );
  const [engine, loop] = ['engine', 'loop'].map((key) => Math.round(median(passes.map((pass) => pass[key]))));
  console.log(`${scenario.name}: ${ratio} of the loop (${low} to ${high}); ${engine} fights a second against ${loop}`);
}
