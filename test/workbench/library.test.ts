import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare, InputError, impact, rate, run, tune, weights } from '../../dist/index.js';
import { ROOT } from '../support/cli.js';
import { answerTo } from './support.js';

const few = { runs: 500, workers: 1 };

test('each function gives what its command prints', async () => {
  const vary = { path: 'feet', low: 10, high: 200, step: 10 };
  expect(await run('duel', { precision: 0.03 })).toEqual(answerTo('run duel --precision 0.03'));
  expect(await compare('critical', { ...few, rules: ['3.5e', ['3.5e', 'injury']] })).toEqual(
    answerTo('compare critical --rules 3.5e --rules 3.5e,injury --runs 500'),
  );
  expect(await tune('fall', { ...few, vary, metric: 'dead', target: 0.5 })).toEqual(
    answerTo(['tune', 'fall', '--vary', 'feet=10..200 by 10', '--target', 'dead=0.5', '--runs', '500']),
  );
  expect(await weights('duel', { ...few, styles: true })).toEqual(answerTo('weights duel --runs 500 --styles'));
  expect(await impact('morale', { ...few, suite: 'duel' })).toEqual(answerTo('impact morale --suite duel --runs 500'));
  expect(await rate('stables', { creature: 'thug', runs: 5, workers: 1 })).toEqual(
    answerTo('rate stables --creature thug --runs 5'),
  );
});

test.each([
  ['run', (onProgress) => run('critical', { precision: 0.02, onProgress })],
  ['compare', (onProgress) => compare('duel', { ...few, rules: ['4e', '4e'], styles: true, onProgress })],
  [
    'tune',
    (onProgress) =>
      tune('fall', { ...few, vary: { path: 'feet', low: 10, high: 200 }, metric: 'dead', target: 0.5, onProgress }),
  ],
  ['weights', (onProgress) => weights('duel', { ...few, onProgress })],
])('the progress of %s only rises, and ends at 1', async (_, ask) => {
  const shares = [];
  await ask((share) => shares.push(share));
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBeCloseTo(1, 9);
});

test.each([
  () => run('duel', { precision: Number.NaN }),
  () => compare('duel', { rules: ['4e'] }),
  () => tune('fall', { vary: { path: 'feet', low: 10, high: Number.POSITIVE_INFINITY }, metric: 'dead', target: 0.5 }),
  () => tune('fall', { vary: { path: 'feet', low: 10, high: 20 }, metric: 'dead', target: '0.5' }),
  () => weights('fall', { cell: -1 }),
  () => run({ rules: '4e' }),
  () => run(),
  () => rate(7),
])('bad input rejects with an InputError: %#', async (ask) => {
  await expect(ask()).rejects.toBeInstanceOf(InputError);
});

test("the manual's example runs", () => {
  const [, script] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'));
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).not.toMatch(/undefined|null/);
});
