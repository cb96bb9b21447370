// Plays a scenario through the library on one worker, in turns with the loop, and prints the rates of both.
import { fileURLToPath } from 'node:url';
import { setEnvironmentData } from 'node:worker_threads';
import { run } from '../../dist/index.js';

const RUNS_FOR_ROUNDS = 1000;

const { scenario, set, seconds } = JSON.parse(process.argv[2]);
const { cells } = await run(scenario, { set, runs: RUNS_FOR_ROUNDS });

setEnvironmentData('turns', { seconds, variants: cells.length });
new BroadcastChannel('turns').onmessage = ({ data }) => {
  console.log(JSON.stringify({ ...data, rounds: cells[0].metrics.rounds.value }));
  process.exit();
};
const plugins = [fileURLToPath(new URL('in-turns-plugin.mjs', import.meta.url))];
await run(scenario, { set, workers: 1, runs: 1e9, plugins });
