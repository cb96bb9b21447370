import { type Channel, channel } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { hasExpert } from '../engine/program/program.js';
import type { Job } from '../trials/job.js';
import { isFight, programsOf } from '../trials/job.js';
import { MAX_CHUNK } from '../trials/player.js';
import { usableCores } from './cores.js';
import { Interruption } from './interruption.js';
import { pack, type Reply, type Request, type WorkerSetup } from './messages.js';
import { loadedPlugins, loadPlugins } from './plugins.js';
import { useEngine } from './quick-player.js';
import { addChunk, chunkAfter, type Runner, type Totals } from './runner.js';
import { keepWorker, takeWorker } from './workers.js';

export const MAX_WORKERS = 256;
/** Hears each reason for which a pool had to play encounters or days in JavaScript. */
export const FALLBACKS: Channel = channel('perilous:fallback');

/** A worker has its next chunk in hand while the main thread reads its last. */
const CHUNKS_IN_HAND = 3;
/** The first chunks of a job are slow, and say little about how long it will take. */
const CHUNKS_TO_SETTLE = 3;
/** About four seconds for each worker. */
const CHUNKS_OF_A_LONG_JOB = 100;
/** A trial of these takes about a microsecond. Any other kind starts with a small chunk, to be timed. */
const QUICK_KINDS: readonly string[] = ['fall', 'recovery', 'disease'];

interface Task {
  readonly job: Job;
  readonly first: number;
  readonly runs: number;
  readonly totals: Totals;
  readonly onTrials: ((count: number) => void) | undefined;
  readonly resolve: (totals: Totals) => void;
  readonly reject: (error: Error) => void;
  /** Jobs of one likeness take about as long for a trial. */
  readonly likeness: string;
  /** Chunks that came back before an earlier one, by their start. */
  readonly early: Map<number, { readonly count: number; readonly sums: Float64Array }>;
  chunk: number;
  dealt: number;
  /** The totals are of this many trials from the first, with no gap. */
  done: number;
}

interface Thread {
  readonly worker: Worker;
  readonly chunks: { readonly task: Task; readonly start: number; readonly count: number }[];
  current: Task | null;
}

/** Loads plugins into this thread, and so into every pool that starts afterwards. Paths are from the working folder. */
export function usePlugins(files: readonly string[] = []): Promise<void> {
  return loadPlugins(files.map((file) => ({ file, url: pathToFileURL(file).href })));
}

/** Worker threads that play chunks of trials. If one fails, so does every job: a count is never short. */
export class Pool implements Runner {
  readonly concurrency: number;
  private readonly script: URL;
  private readonly threads: Thread[];
  private readonly tasks = new Set<Task>();
  /** The size of chunk that last suited each likeness. */
  private readonly paces = new Map<string, number>();
  private readonly fallbacks = new Set<string>();
  private failure: Error | null = null;

  constructor(workers: number = usableCores(), script: URL = new URL('./worker.js', import.meta.url)) {
    this.concurrency = workers * (CHUNKS_IN_HAND + 1);
    this.script = script;
    const engine = new URL('./engine.wasm', script);
    const workerData: WorkerSetup = { plugins: loadedPlugins(), engineUrl: engine.href };
    // V8 shares what the workers compile, so the fights that a report plays on this thread get it free.
    useEngine(() => readFileSync(engine));
    this.threads = Array.from({ length: workers }, () => {
      const thread: Thread = { worker: takeWorker(script, workerData), chunks: [], current: null };
      thread.worker.on('message', (reply: Reply) => this.receive(thread, reply));
      thread.worker.on('error', (error) => this.fail(error));
      thread.worker.on('messageerror', (error) => this.fail(error));
      thread.worker.on('exit', (code) => this.fail(new Error(`a worker stopped with code ${code}`)));
      return thread;
    });
  }

  run(job: Job, runs: number, onTrials?: (count: number) => void, first = 0): Promise<Totals> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const [{ kind, program }] = job.arms;
      const isSlow = job.arms.flatMap(programsOf).some(hasExpert);
      const likeness = [kind, job.arms.length, program.sheets.length, program.terrain?.ground.length, isSlow].join();
      const isQuick = QUICK_KINDS.includes(kind) && !isFight(job.arms[0]);
      const chunk = this.paces.get(likeness) ?? (isSlow ? 1 : isQuick ? MAX_CHUNK : 32);
      const progress = { totals: [], early: new Map(), dealt: 0, done: 0 };
      this.tasks.add({ job, first, runs, onTrials, resolve, reject, likeness, chunk, ...progress });
      this.deal();
    });
  }

  /** Rejects every job with what it has played so far. */
  interrupt(): void {
    for (const { reject, totals, done } of this.tasks) reject(new Interruption(totals, done));
    this.fail(new Interruption());
  }

  async close(): Promise<void> {
    const areReusable = this.failure === null && this.tasks.size === 0 && loadedPlugins().length === 0;
    this.fail(new Error('the pool is closed'));
    const workers = this.threads.splice(0).map(({ worker }) => worker);
    if (areReusable) for (const worker of workers) keepWorker(worker, this.script);
    else await Promise.all(workers.map((worker) => worker.terminate()));
  }

  private deal(): void {
    for (let held = 0; held < CHUNKS_IN_HAND; held++) {
      for (const thread of this.threads) {
        const task = thread.chunks.length === held ? this.taskFor(thread) : undefined;
        if (task === undefined) continue;
        const count = Math.min(task.chunk, task.runs - task.dealt);
        const request: Request = {
          parcel: thread.current === task ? undefined : pack(task.job, thread.current?.job),
          first: task.first + task.dealt,
          count,
          isLong: this.isLong(task),
        };
        thread.chunks.push({ task, start: task.dealt, count });
        task.dealt += count;
        thread.current = task;
        thread.worker.postMessage(request);
      }
    }
  }

  private isLong({ done, dealt, runs, chunk }: Task): boolean {
    return done >= CHUNKS_TO_SETTLE * chunk && runs - dealt >= CHUNKS_OF_A_LONG_JOB * chunk * this.threads.length;
  }

  /** Setting a job up costs time, so a worker stays with its own, and joins another's only when none is unstarted. */
  private taskFor({ current }: Thread): Task | undefined {
    if (current !== null && current.dealt < current.runs) return current;
    const open = [...this.tasks].filter((task) => task.dealt < task.runs);
    return open.find((task) => task.dealt === 0) ?? open[0];
  }

  private receive(thread: Thread, { sums, milliseconds, fallback }: Reply): void {
    if (fallback && !this.fallbacks.has(fallback)) FALLBACKS.publish(fallback);
    if (fallback) this.fallbacks.add(fallback);
    const chunk = thread.chunks.shift();
    if (chunk === undefined || this.failure) return;
    const { task, start, count } = chunk;
    task.early.set(start, { count, sums });
    for (let next = task.early.get(task.done); next; next = task.early.get(task.done)) {
      task.early.delete(task.done);
      addChunk(task.totals, next.sums);
      task.done += next.count;
    }
    task.chunk = chunkAfter(count, milliseconds);
    this.paces.set(task.likeness, task.chunk);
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
