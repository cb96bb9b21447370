import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from '../trials/job.js';
import { type Reply, type Request, unpack, type WorkerSetup } from './messages.js';
import { loadPlugins } from './plugins.js';
import { QuickPlayer, useEngine } from './quick-player.js';

const { plugins, engineUrl }: WorkerSetup = workerData;
let job: Job | undefined;
let player: QuickPlayer;

// Later versions heed a module's hints about its branches unasked. Unrolling costs memory, and gains us nothing.
if (Number.parseInt(process.versions.v8, 10) < 14)
  setFlagsFromString('--experimental-wasm-branch-hinting --no-wasm-loop-unrolling');
useEngine(() => readFileSync(new URL(engineUrl)));

function answer({ parcel, first, count, isLong }: Request): void {
  if (parcel) {
    job = unpack(parcel, job);
    player = new QuickPlayer(job);
  }
  if (isLong) player.specialise();
  const start = performance.now();
  const reply: Reply = {
    sums: player.play(first, count),
    milliseconds: performance.now() - start,
    fallback: player.fallback,
  };
  parentPort?.postMessage(reply);
}

// Requests wait in the port until it has a listener.
void loadPlugins(plugins).then(() => parentPort?.on('message', answer));
