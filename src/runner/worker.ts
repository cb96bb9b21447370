import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { Job } from '../sim/job.js';
import type { Player } from '../sim/player.js';
import { Machine } from '../wasm/machine.js';
import { type Briefing, type Reply, type Request, unpack } from './messages.js';
import { loadPlugins } from './plugins.js';
import { QuickPlayer } from './quick-player.js';

const { plugins, engineUrl }: Briefing = workerData;
let job: Job | undefined;
let player: Player;
let machine: Machine | null | undefined;

/** Null where Node has WebAssembly switched off, or a limit on address space leaves no room for its memory. */
function startMachine(): Machine | null {
  if (typeof WebAssembly === 'undefined') return null;
  try {
    return new Machine(new WebAssembly.Module(readFileSync(new URL(engineUrl))));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function theMachine(): Machine | null {
  if (machine === undefined) machine = startMachine();
  return machine;
}

function answer({ parcel, first, count }: Request): void {
  if (parcel) {
    job = unpack(parcel, job);
    player = new QuickPlayer(job, theMachine);
  }
  const start = performance.now();
  const reply: Reply = { sums: player.play(first, count), milliseconds: performance.now() - start };
  parentPort?.postMessage(reply);
}

// Requests wait in the port until it has a listener.
void loadPlugins(plugins).then(() => parentPort?.on('message', answer));
