// Plays a scenario through the library. It warms up for `seconds`, is timed for as long again, and prints its rate.
import { run } from '../../dist/index.js';

const RUNS = 1e9;
const RUNS_FOR_ROUNDS = 1000;

const { scenario, set, seconds, workers } = JSON.parse(process.argv[2]);
const { cells } = await run(scenario, { set, runs: RUNS_FOR_ROUNDS });

let [begun, warm] = [];
await run(scenario, {
  set,
  workers,
  runs: RUNS,
  onProgress(share) {
    const now = { trials: share * RUNS, time: performance.now() / 1000 };
    begun ??= now;
    if (now.time - begun.time >= seconds) warm ??= now;
    if (!warm || now.time - warm.time < seconds) return;
    // A trial is one fight in each variant.
    const rate = (cells.length * (now.trials - warm.trials)) / (now.time - warm.time);
    console.log(JSON.stringify({ per_second: rate, rounds: cells[0].metrics.rounds.value }));
    process.exit();
  },
});
