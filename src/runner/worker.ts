import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from '../sim/job.js';
import { Player } from '../sim/player.js';
import { type Reply, type Request, unpack } from './messages.js';
import { loadPlugins } from './plugins.js';

let job: Job | undefined;
let player: Player;

function answer({ parcel, first, count }: Request): void {
  if (parcel) {
    job = unpack(parcel, job);
    player = new Player(job);
  }
  const start = performance.now();
  const reply: Reply = { sums: player.play(first, count), milliseconds: performance.now() - start };
  parentPort?.postMessage(reply);
}

// Requests wait in the port until it has a listener.
void loadPlugins(workerData).then(() => parentPort?.on('message', answer));
