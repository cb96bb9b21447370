import { parentPort, workerData } from 'node:worker_threads';
import { Player } from '../sim/player.js';
import type { Reply, Request } from './messages.js';
import { loadPlugins } from './plugins.js';

// Requests wait in the port until it has a listener.
await loadPlugins(workerData);

let player: Player;

parentPort?.on('message', ({ job, first, count }: Request) => {
  if (job) player = new Player(job);
  const start = performance.now();
  const reply: Reply = { sums: player.play(first, count), milliseconds: performance.now() - start };
  parentPort?.postMessage(reply);
});
