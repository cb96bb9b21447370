// The ways to take a measurement. Each is a process of its own, so that none inherits another's heap or compiled code.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const LOOP_FIGHTS = '600000';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const CLI = here('../../dist/cli.js');

/** NODE_EXTRA_CA_CERTS alone can treble the time of a bare start, which would flatter ours. */
const ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));

async function node(...args) {
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env: ENV, maxBuffer: 1 << 30 });
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

const NO_FALLBACK = ['--import', new URL('no-fallback.mjs', import.meta.url).href];

async function jsonOf(...args) {
  return JSON.parse((await node(...NO_FALLBACK, ...args)).stdout);
}

/** One pass over the cases. What two of them need is measured once. */
export class Pass {
  #known = new Map();

  #once(key, measure) {
    if (!this.#known.has(key)) this.#known.set(key, measure());
    return this.#known.get(key);
  }

  /** These two give fights a second, once warm. */
  async loop() {
    return (await jsonOf(here('../baseline-loop.mjs'), LOOP_FIGHTS)).per_second;
  }

  async engine({ scenario, seconds }, workers) {
    return (await jsonOf(here('rate.mjs'), JSON.stringify({ scenario, seconds, workers }))).per_second;
  }

  /** `{ per_second, loop }`: its own rate and the loop's. */
  peerInTurns() {
    return jsonOf(here('peer.mjs'));
  }

  /** The same on one worker, with the mean `rounds` of a fight. */
  engineInTurns({ scenario, set = [], seconds }) {
    const order = JSON.stringify({ scenario, set, seconds });
    return this.#once(order, () => jsonOf(here('in-turns.mjs'), order));
  }

  async bytesPerTrial({ scenario }) {
    const flags = [...NO_FALLBACK, '--min-semi-space-size=128', '--max-semi-space-size=128'];
    const plugin = ['--plugin', here('allocation.mjs')];
    const { stdout } = await node(...flags, CLI, 'run', scenario, '--runs', '1', '--workers', '1', '--json', ...plugin);
    return Number.parseFloat(stdout);
  }

  async bareSeconds() {
    return (await node('-e', '0')).seconds;
  }

  async commandSeconds(...args) {
    return (await node(CLI, ...args)).seconds;
  }

  async reportSeconds(...args) {
    const folder = await mkdtemp(join(tmpdir(), 'perilous-'));
    return this.commandSeconds('run', ...args, '--out', folder).finally(() => rm(folder, { recursive: true }));
  }

  /** A whole `run` on two workers: its trials a second and its peak resident memory. */
  wholeRun(scenario, runs) {
    return this.#once(`${scenario} ${runs}`, async () => {
      const hook = [...NO_FALLBACK, '--import', new URL('peak.mjs', import.meta.url).href];
      const command = ['run', scenario, '--runs', `${runs}`, '--workers', '2', '--json'];
      const { stdout, stderr, seconds } = await node(...hook, CLI, ...command);
      const trials = JSON.parse(stdout).cells.reduce((sum, cell) => sum + cell.runs, 0);
      return { perSecond: trials / seconds, megabytes: Number(stderr) / 1e6 };
    });
  }
}
