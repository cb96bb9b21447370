import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from '../trials/job.js';
import { type Briefing, type Reply, type Request, unpack } from './messages.js';
import { loadPlugins } from './plugins.js';
import { QuickPlayer } from './quick-player.js';
import { Machine } from './wasm/machine.js';

const { plugins, engineUrl }: Briefing = workerData;
let job: Job | undefined;
let player: QuickPlayer;
let machine: Machine | null | undefined;

function theMachine(): Machine | null {
  if (machine === undefined) machine = Machine.of(readFileSync(new URL(engineUrl)));
  return machine;
}

function answer({ parcel, first, count, isLong }: Request): void {
  if (parcel) {
    job = unpack(parcel, job);
    player = new QuickPlayer(job, theMachine);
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
