import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answerTo, ask, MOUNT_STUDY } from './support.js';

const margin = ({ value, low, high }) => Math.max(value - low, high - value);

test('every rate and every difference of rates ends within the precision, and not much later than it had to', () => {
  const { cells, notes } = answerTo('run critical --precision 0.01');
  const rates = cells.flatMap(({ metrics, differences }) =>
    ['dead', 'critical', 'dead_if_critical'].flatMap((name) => [metrics[name], differences[name] ?? []].flat()),
  );
  const widest = Math.max(...rates.map(margin));
  expect(widest).toBeLessThanOrEqual(0.01);
  expect(widest).toBeGreaterThan(0.0085);
  expect(notes).toEqual([]);
});

test('the result is that of a fixed run of the same length, on any number of workers', () => {
  const [one, three] = ['1', '3'].map((workers) => ask(`run duel --precision 1% --json --workers ${workers}`).stdout);
  expect(three).toBe(one);
  expect(ask(`run duel --runs ${JSON.parse(one).cells[0].runs} --json`).stdout).toBe(one);
});

test('each cell stops for itself, and a rate of 0 reports its upper bound', () => {
  const [harmless, deadly] = answerTo('run fall --precision 0.005 --set sweep.feet=[10,80]').cells;
  expect(harmless.metrics.killed).toMatchObject({ value: 0, low: 0 });
  expect(harmless.metrics.killed.high).toBeCloseTo(3.8415 / (harmless.runs + 3.8415), 6);
  expect(harmless.metrics.killed.high).toBeLessThanOrEqual(0.005);
  expect([harmless.runs, deadly.runs]).toEqual([800, 40_000]);
});

test("it overrides the file's runs, but --runs caps it and the result says so", () => {
  expect(answerTo('run duel --precision 0.02 --set runs=10').cells[0].runs).toBe(2500);
  const { cells, notes } = answerTo('run duel --precision 0.001 --runs 700');
  expect(cells[0].runs).toBe(700);
  expect(notes.join()).toMatch(/precision of 0.001 was not reached for win, loss.*stopped at 700 runs/);
});

test('a mount study can be played to a precision', () => {
  const [{ metrics, runs }] = answerTo('run study.yaml --precision 0.1', { 'study.yaml': MOUNT_STUDY }).cells;
  expect(runs).toBe(250);
  expect(margin(metrics.win)).toBeLessThanOrEqual(0.1);
});

test('the report reproduces it', () => {
  const { folder } = ask('run fall --precision 0.05');
  expect(readFileSync(join(folder, 'reports/fall.html'), 'utf8')).toContain('perilous run fall --precision 0.05');
});

test.each([
  ['run duel --precision 0.01 --shard 1/2', /--shard: needs a fixed number of runs/],
  ['run duel --precision 0', /--precision: must be from 0.000001 to 0.5/],
  ['run duel --precision 5', /half a point of a rate is 0.005/],
  ['run duel --precision fine', /must be a number/],
])('refuses %s', (words, cause) => {
  expect(ask(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('a command that plays no open number of trials says that it does nothing', () => {
  expect(ask('validate duel --precision 0.01')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('does nothing'),
  });
});
