import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Pool } from '../../src/runner/pool.js';
import { playHere } from '../../src/runner/runner.js';
import { folderWith, perilousProcess, ROOT } from '../support/cli.js';
import { armOf } from '../support/scenario.js';

const job = {
  seed: [1, 2],
  arms: [armOf({ kind: 'fall', rules: '4e', creature: { hero: true, hp: 31 }, feet: 80 })],
  pairs: [],
};

test.each([
  ['skirmish', '--runs', '20000'],
  ['skirmish-grid', '--runs', '300'],
  ['critical', '--runs', '20000'],
  ['mount-xp', '--runs', '20', '--set', 'parts=null', '--set', 'level=3', '--set', 'mount.actions=independent'],
])('%s gives the same bytes on 1, 2 and 5 workers', (...args) => {
  const [one, two, five] = [1, 2, 5].map((workers) =>
    perilousProcess(['run', ...args, '--json', '--workers', `${workers}`]),
  );
  expect(JSON.parse(one.stdout).cells[0].runs).toBe(Number(args[2]));
  expect(two.stdout).toBe(one.stdout);
  expect(five.stdout).toBe(one.stdout);
});

test('another seed gives other dice', () => {
  const [one, other] = ['1', '11'].map((seed) =>
    JSON.parse(perilousProcess(['run', 'duel', '--runs', '2000', '--json', '--seed', seed]).stdout),
  );
  expect(other.cells[0].metrics.cost.value).not.toBe(one.cells[0].metrics.cost.value);
});

test('the pool counts every trial once, as one thread does', async () => {
  const pool = new Pool(3, pathToFileURL(join(ROOT, 'dist', 'worker.js')));
  let heard = 0;
  const totals = await pool.run(job, 30_001, (count) => {
    heard += count;
  });
  await pool.close();
  expect(heard).toBe(30_001);
  expect(totals).toEqual(playHere(job, 30_001));
});

test('a pool takes over the workers of one that closed with no work in hand, and of no other', async () => {
  const script = `import { parentPort, threadId } from 'node:worker_threads';
    parentPort.on('message', () => parentPort.postMessage({ sums: [threadId], milliseconds: 1 }));`;
  const url = pathToFileURL(join(folderWith({ 'worker.mjs': script }), 'worker.mjs'));
  const threadOfPool = async (isCutShort) => {
    const pool = new Pool(1, url);
    const [thread] = await pool.run(job, 1);
    if (isCutShort) pool.run(job, 1).catch(() => {});
    await pool.close();
    return thread;
  };
  const first = await threadOfPool(false);
  expect(await threadOfPool(true)).toBe(first);
  expect(await threadOfPool(true)).not.toBe(first);
});

test.each([
  ['throws', 'throw new Error("out of slots")', /out of slots/],
  ['exits', 'process.exit(3)', /stopped with code 3/],
])('a worker that %s fails the run, and every later one', async (_, deed, message) => {
  const script = `import { parentPort } from 'node:worker_threads'; parentPort.on('message', () => { ${deed}; });`;
  const pool = new Pool(2, pathToFileURL(join(folderWith({ 'worker.mjs': script }), 'worker.mjs')));
  await expect(pool.run(job, 100)).rejects.toThrow(message);
  await expect(pool.run(job, 100)).rejects.toThrow(message);
  await pool.close();
});
