import { InputError } from '../../scenario/problem.js';
import type { Answer, Calls, Question } from './calls.js';
import WORKER from './worker.js?bundle';

/** A page that is opened from a disk may start a worker only from a blob. */
const ADDRESS = URL.createObjectURL(new Blob([WORKER], { type: 'text/javascript' }));

/** The rules in WebAssembly, which the page holds packed. */
const ENGINE: Promise<Uint8Array> = unpack(document.getElementById('engine')?.textContent ?? '');

async function unpack(base64: string): Promise<Uint8Array> {
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
}

/** How long a worker may go on with what nobody wants any more. A new one must warm up, so a short wait is better. */
const PATIENCE_MS = 500;

/** One Web Worker, which answers one question at a time. */
export class PageWorker {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  /** Starts the worker, if it is not running. */
  wake(): Worker {
    if (this.worker !== null) return this.worker;
    const worker = new Worker(ADDRESS);
    void ENGINE.then((bytes) => worker.postMessage(bytes));
    this.worker = worker;
    return worker;
  }

  /** Rejects once `signal` has aborted. */
  ask<Name extends keyof Calls>(
    signal: AbortSignal,
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const asked = this.queue.then(async () => {
      signal.throwIfAborted();
      // The worker must have the engine before the question.
      this.wake();
      await ENGINE;
      signal.throwIfAborted();
      const answer = await this.exchange({ name, args }, signal);
      signal.throwIfAborted();
      if ('problems' in answer) throw new InputError(answer.problems);
      return answer.value;
    });
    this.queue = asked.catch(() => {});
    return asked as Promise<Awaited<ReturnType<Calls[Name]>>>;
  }

  private exchange(question: Question, signal: AbortSignal): Promise<Answer> {
    const worker = this.wake();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let onAbort = (): void => {};
    return new Promise<Answer>((resolve, reject) => {
      const dismiss = (why: string): void => {
        worker.terminate();
        this.worker = null;
        reject(new Error(why));
      };
      onAbort = () => {
        timer = setTimeout(dismiss, PATIENCE_MS, 'it was stopped');
      };
      signal.addEventListener('abort', onAbort);
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = ({ message }) => dismiss(message ?? 'this browser could not start a worker');
      worker.postMessage(question);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener('abort', onAbort);
    });
  }
}

const MOST_PLAYERS = 6;

/** They play the fights, and leave a core for the page. */
export const PLAYERS: readonly PageWorker[] = Array.from(
  { length: Math.max(1, Math.min(MOST_PLAYERS, (navigator.hardwareConcurrency ?? 2) - 1)) },
  () => new PageWorker(),
);

/** Long jobs have their own workers, so that the verdict never waits for them. */
export const BACKGROUND: PageWorker = new PageWorker();
export const SEARCHERS: readonly PageWorker[] = Array.from(
  { length: Math.ceil(PLAYERS.length / 2) },
  () => new PageWorker(),
);

PLAYERS[0].wake();
