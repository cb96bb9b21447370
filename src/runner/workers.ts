import { Worker } from 'node:worker_threads';
import type { WorkerSetup } from './messages.js';

/** Workers inherit Node's flags, and one that starts from a file dies of the flag that a script from `--eval` needs. */
const OPTIONS = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? { execArgv: [] } : {};
/** Trials make no garbage, and the setting up of job after job would otherwise grow this to 48 MB. */
const HEAP = { maxYoungGenerationSizeMb: 3 };
const SPARE_MILLISECONDS = 30_000;

interface Spare {
  readonly script: string;
  readonly timer: NodeJS.Timeout;
}

/** Warming a worker up takes longer than a small study, so a program that runs several keeps its workers between them. */
const spares = new Map<Worker, Spare>();

export function takeWorker(script: URL, workerData: WorkerSetup): Worker {
  for (const [worker, spare] of spares) {
    if (spare.script !== script.href || workerData.plugins.length > 0) continue;
    clearTimeout(spare.timer);
    spares.delete(worker);
    worker.ref();
    return worker;
  }
  return new Worker(script, { ...OPTIONS, resourceLimits: HEAP, workerData });
}

/** For one with no plugins and no work in hand. It does not keep the program from ending. */
export function keepWorker(worker: Worker, script: URL): void {
  for (const event of ['message', 'error', 'messageerror', 'exit']) worker.removeAllListeners(event);
  worker.unref();
  const timer = setTimeout(() => spares.delete(worker) && worker.terminate(), SPARE_MILLISECONDS).unref();
  spares.set(worker, { script: script.href, timer });
}
