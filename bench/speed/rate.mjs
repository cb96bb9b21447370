// Plays a scenario through the library. It warms up for `seconds`, is timed for as long again, and prints its rate.
import { run } from '../../dist/index.js';

const RUNS = 1e9;

const { scenario, seconds, workers } = JSON.parse(process.argv[2]);

let [begun, warm] = [];
await run(scenario, {
  workers,
  runs: RUNS,
  onProgress(share) {
    const now = { trials: share * RUNS, time: performance.now() / 1000 };
    begun ??= now;
    if (now.time - begun.time >= seconds) warm ??= now;
    if (!warm || now.time - warm.time < seconds) return;
    console.log(JSON.stringify({ per_second: (now.trials - warm.trials) / (now.time - warm.time) }));
    process.exit();
  },
});
