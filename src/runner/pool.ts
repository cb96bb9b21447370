import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Job } from '../sim/job.js';
import { MAX_CHUNK } from '../sim/player.js';
import type { Reply, Request } from './messages.js';
import { loadedPlugins, loadPlugins } from './plugins.js';
import { addChunk, type Runner, type Totals } from './runner.js';

export const MAX_WORKERS = 256;

/** Long enough to make a message cheap, and short enough to share out the end of a run. */
const CHUNK_MILLISECONDS = 40;
/** A worker has its next chunk in hand while the main thread reads its last. */
const CHUNKS_IN_HAND = 3;
/** A trial of these takes about a microsecond. Any other kind starts with a small chunk, to be timed. */
const QUICK_KINDS: readonly string[] = ['fall', 'recovery', 'disease'];
/** Workers inherit Node's flags, and one that starts from a file dies of the flag that a script from `--eval` needs. */
const WORKER_OPTIONS = process.execArgv.some((flag) => flag.startsWith('--input-type')) ? { execArgv: [] } : {};

interface Task {
  readonly job: Job;
  readonly first: number;
  readonly runs: number;
  readonly totals: Totals;
  readonly onTrials: ((count: number) => void) | undefined;
  readonly resolve: (totals: Totals) => void;
  readonly reject: (error: Error) => void;
  chunk: number;
  dealt: number;
  done: number;
}

interface Hand {
  readonly worker: Worker;
  readonly chunks: { readonly task: Task; readonly count: number }[];
  current: Task | null;
}

/** Loads plugins into this thread, and so into every pool that starts afterwards. Paths are from the working folder. */
export function usePlugins(files: readonly string[] = []): Promise<void> {
  return loadPlugins(files.map((file) => ({ file, url: pathToFileURL(file).href })));
}

/** Worker threads that play chunks of trials. If one fails, so does every job: a count is never short. */
export class Pool implements Runner {
  readonly appetite: number;
  private readonly hands: Hand[];
  private readonly tasks = new Set<Task>();
  private failure: Error | null = null;

  constructor(workers: number = availableParallelism(), script: URL = new URL('./worker.js', import.meta.url)) {
    this.appetite = workers * (CHUNKS_IN_HAND + 1);
    this.hands = Array.from({ length: workers }, () => {
      const hand: Hand = {
        worker: new Worker(script, { ...WORKER_OPTIONS, workerData: loadedPlugins() }),
        chunks: [],
        current: null,
      };
      hand.worker.on('message', (reply: Reply) => this.receive(hand, reply));
      hand.worker.on('error', (error) => this.fail(error));
      hand.worker.on('exit', (code) => this.fail(new Error(`a worker stopped with code ${code}`)));
      return hand;
    });
  }

  run(job: Job, runs: number, onTrials?: (count: number) => void, first = 0): Promise<Totals> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const chunk = QUICK_KINDS.includes(job.arms[0].kind) ? MAX_CHUNK : 32;
      this.tasks.add({ job, first, runs, totals: [], onTrials, resolve, reject, chunk, dealt: 0, done: 0 });
      this.deal();
    });
  }

  async close(): Promise<void> {
    this.fail(new Error('the pool is closed'));
    await Promise.all(this.hands.map(({ worker }) => worker.terminate()));
  }

  private deal(): void {
    for (let held = 0; held < CHUNKS_IN_HAND; held++) {
      for (const hand of this.hands) {
        const task = hand.chunks.length === held ? this.taskFor(hand) : undefined;
        if (task === undefined) continue;
        const count = Math.min(task.chunk, task.runs - task.dealt);
        const request: Request = {
          job: hand.current === task ? undefined : task.job,
          first: task.first + task.dealt,
          count,
        };
        task.dealt += count;
        hand.current = task;
        hand.chunks.push({ task, count });
        hand.worker.postMessage(request);
      }
    }
  }

  /** Setting a job up costs time, so a worker stays with its own, and joins another's only when none is unstarted. */
  private taskFor({ current }: Hand): Task | undefined {
    if (current !== null && current.dealt < current.runs) return current;
    const open = [...this.tasks].filter((task) => task.dealt < task.runs);
    return open.find((task) => task.dealt === 0) ?? open[0];
  }

  private receive(hand: Hand, { sums, milliseconds }: Reply): void {
    const chunk = hand.chunks.shift();
    if (chunk === undefined || this.failure) return;
    const { task, count } = chunk;
    addChunk(task.totals, sums);
    task.done += count;
    task.chunk = Math.max(
      1,
      Math.min(MAX_CHUNK, Math.floor((count * CHUNK_MILLISECONDS) / Math.max(milliseconds, 0.01))),
    );
    task.onTrials?.(count);
    if (task.done === task.runs) {
      this.tasks.delete(task);
      task.resolve(task.totals);
    }
    this.deal();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const task of this.tasks) task.reject(this.failure);
    this.tasks.clear();
  }
}
