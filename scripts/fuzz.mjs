// The long run of the fuzzers in test/fuzz. It fails if an input crashes, hangs or outgrows its memory.
// node scripts/fuzz.mjs [--inputs 1000000] [--from 0] [--only NAME [--show NUMBER]]
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

const BUNDLE = new URL('../node_modules/.cache/perilous-fuzz.mjs', import.meta.url);
const HANG_SECONDS = 10;
const HEAP_MEGABYTES = 512;

/** Plays inputs until one fails, which ends the worker. `progress` holds the input under way, and how many were accepted. */
async function work({ name, end, progress }) {
  const { attempt, inputOf } = await import(BUNDLE);
  for (; progress[0] < end; progress[0]++) if (attempt(name, inputOf(name, progress[0]))) progress[1]++;
  parentPort.close();
}

/** Resolves to what went wrong, or to nothing once the inputs are done. */
function watch(job) {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MEGABYTES };
  const worker = new Worker(new URL(import.meta.url), { workerData: job, resourceLimits });
  return new Promise((resolve) => {
    let last = -1;
    let failure;
    const timer = setInterval(() => {
      if (job.progress[0] === last) {
        failure = `took over ${HANG_SECONDS} seconds`;
        worker.terminate();
      }
      last = job.progress[0];
    }, 1000 * HANG_SECONDS);
    worker.on('error', (error) => {
      failure = error.stack;
    });
    worker.on('exit', () => {
      clearInterval(timer);
      resolve(failure);
    });
  });
}

async function fuzz(name, from, count) {
  const job = { name, end: from + count, progress: new Int32Array(new SharedArrayBuffer(8)) };
  let failures = 0;
  const start = performance.now();
  for (job.progress[0] = from; job.progress[0] < job.end && failures < 10; job.progress[0]++) {
    const failure = await watch(job);
    if (failure === undefined) break;
    console.log(`${name} ${job.progress[0]}: ${failure.split('\n').slice(0, 5).join('\n')}`);
    failures++;
    process.exitCode = 1;
  }
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(
    `${name}: ${job.progress[0] - from} inputs, ${job.progress[1]} accepted, ${failures} failed, in ${seconds} s`,
  );
}

async function main() {
  const text = { type: 'string' };
  const {
    inputs = 1e6,
    from = 0,
    only,
    show,
  } = parseArgs({ options: { inputs: text, from: text, only: text, show: text } }).values;
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const { build } = await import('esbuild');
  const options = { bundle: true, format: 'esm', platform: 'node', packages: 'external', logLevel: 'warning' };
  await build({ ...options, entryPoints: ['test/fuzz/targets.ts'], outfile: fileURLToPath(BUNDLE) });
  const { TARGETS, inputOf } = await import(BUNDLE);
  if (only !== undefined && !Object.hasOwn(TARGETS, only))
    throw new Error(`--only takes ${Object.keys(TARGETS).join(', ')}`);
  if (show !== undefined) return console.log(inputOf(only, Number(show)));
  for (const [name, { share }] of Object.entries(TARGETS))
    if (name === (only ?? name)) await fuzz(name, Number(from), Math.ceil(only ? inputs : (inputs * share) / 1000));
}

await (isMainThread ? main() : work(workerData));
