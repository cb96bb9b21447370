import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Only ends a hang. */
const PATIENCE = 300_000;

let thread = null;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { port: port2, done, dist: pathToFileURL(join(ROOT, 'dist/')).href };
  const script = new URL('command-thread.mjs', import.meta.url);
  const worker = new Worker(script, { workerData, transferList: [port2], execArgv: [] });
  worker.unref();
  return { worker, port: port1, done };
}

/** Runs the built command on a thread that is kept, since a process spends most of a short run on warming up. */
export function perilous(args, cwd = ROOT) {
  // A plugin would stay loaded.
  if (args.includes('--plugin')) return perilousProcess(args, cwd);
  thread ??= startThread();
  const { worker, port, done } = thread;
  const before = process.cwd();
  process.chdir(cwd);
  Atomics.store(done, 0, 0);
  port.postMessage(args.map(String));
  Atomics.wait(done, 0, 0, PATIENCE);
  process.chdir(before);
  const { crash, ...outcome } = receiveMessageOnPort(port)?.message ?? { crash: 'it never ended' };
  if (crash === undefined) return outcome;
  void worker.terminate();
  thread = null;
  throw new Error(`perilous ${args.join(' ')}: ${crash}`);
}

/** Runs it in a process of its own, as a user would. */
export function perilousProcess(args, cwd = ROOT) {
  const options = { cwd, encoding: 'utf8', maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...args], options);
  return { status, stdout, stderr };
}

/** The result document of one scenario. */
export function resultOf(args, cwd = ROOT) {
  const { status, stdout, stderr } = perilous(['run', ...args, '--json'], cwd);
  if (status !== 0) throw new Error(`exit ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** A folder of these files, removed when the test ends. An object is written as JSON. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'perilous-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function resultOfScenario(scenario, args = []) {
  return resultOf(['test.yaml', ...args], folderWith({ 'test.yaml': scenario }));
}
