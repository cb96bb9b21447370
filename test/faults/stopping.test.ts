import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { Pool } from '../../src/runner/pool.js';
import { interruptibleRunner, playHere } from '../../src/runner/runner.js';
import { folderWith, perilous, ROOT, resultOf } from '../support/cli.js';
import { armOf } from '../support/scenario.js';
import { COMPARE, contentsOf, DUEL, FALL, OURS, suffering, TUNE } from './support.js';

const LONG = '--runs 100000000 --workers 2';
const BANDED = `${DUEL}expect: { win: { min: 0.5 } }\n`;
const OLD = {
  'duel.yaml': BANDED,
  'reports/duel.json': OURS.json,
  'reports/duel.csv': OURS.csv,
  'reports/duel.html': OURS.html,
};
const WITH_GATE = { ...OLD, 'balance/starter.yaml': DUEL };
const PLAYING = [
  `run duel.yaml ${LONG}`,
  `run duel.yaml ${LONG} --shard 1/2`,
  `${COMPARE} ${LONG}`,
  `${TUNE} ${LONG}`,
  `weights duel.yaml ${LONG}`,
  'check duel.yaml --workers 1 --out reports',
  'check duel.yaml --workers 1 --update',
  'init --ci',
];

describe('a worker that dies', () => {
  test.each(PLAYING)('fails %s with exit 4, and nothing is written', (line) => {
    const folder = folderWith(WITH_GATE);
    const { status, stdout, stderr } = suffering('dead worker', 0, line, folder);
    expect([status, stderr]).toEqual([4, 'The run failed: a worker stopped with code 1\n']);
    expect(stdout).toMatch(/^(Kept .*\n)?$/);
    expect(contentsOf(folder)).toEqual(WITH_GATE);
  });

  test.each([
    ['throws as it starts', 'throw new Error("no")'],
    ['waits for ever as it starts', 'await new Promise(() => {})'],
  ])('fails the run if it %s', (_, deed) => {
    const plugin = `import { isMainThread } from 'node:worker_threads';
      if (!isMainThread) ${deed};
      export default { effects: { idle() {} } };`;
    const args = 'run duel --json --workers 1 --plugin p.mjs'.split(' ');
    expect(perilous(args, folderWith({ 'p.mjs': plugin }))).toMatchObject({ status: 4, stdout: '' });
  });
});

describe('Ctrl-C', () => {
  const interrupted = (line, after, files = OLD) => {
    const folder = folderWith(files);
    const { status, stdout, stderr } = suffering('ctrl-c', after, line, folder);
    expect(status, stderr).toBe(130);
    return { folder, stdout, stderr, files: contentsOf(folder) };
  };

  test.each(PLAYING)('stops %s, and leaves every whole file as it was', (line) => {
    const { files } = interrupted(line, 0, WITH_GATE);
    const whole = Object.entries(files).filter(([name]) => !name.includes('.partial.'));
    expect(Object.fromEntries(whole)).toEqual(WITH_GATE);
  });

  test.skipIf(process.platform === 'win32')('is heard as a signal', () => {
    const { status, stdout } = suffering('real ctrl-c', 9, `run duel ${LONG} --json`, ROOT);
    expect([status, JSON.parse(stdout).partial]).toEqual([130, true]);
  });

  test.each([LONG, '--precision 0.00001 --workers 1'])('keeps the first trials of a cell under %s', (flags) => {
    const { stdout, files } = interrupted(`run duel.yaml ${flags}`, 20);
    const { partial, cells, notes } = JSON.parse(files['reports/duel.partial.json']);
    expect([partial, notes[0]]).toEqual([true, expect.stringContaining('0 of 1 cells finished, and 1 more cut short')]);
    expect(cells).toEqual(resultOf(['duel', '--runs', `${cells[0].runs}`]).cells);
    expect(files['reports/duel.partial.csv']).toMatch(/^part,.*,partial\n.*,true\n$/);
    expect(stdout).toMatch(/^Duel \(partial\)\n.*\bwin\b/s);
  });

  test('keeps the scenarios and the cells that were finished', () => {
    const files = { 'a.yaml': FALL, 'b.yaml': `${FALL}sweep: { feet: 10..200 by 10 }\n`, 'c.yaml': FALL };
    const { folder, stdout } = interrupted('run . --runs 100 --workers 1 --json', 5, files);
    const [whole, cut, ...rest] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([whole, rest]).toEqual([resultOf(['a.yaml', '--runs', '100'], folder), []]);
    expect(cut).toMatchObject({
      partial: true,
      cells: resultOf(['b.yaml', '--runs', '100'], folder).cells.slice(0, 5),
    });
  });

  test('keeps the tactics as written, when other styles are being tried', () => {
    const { stdout } = interrupted('run duel --runs 1 --styles --workers 1 --json', 0);
    expect(JSON.parse(stdout)).toMatchObject({ partial: true, cells: resultOf(['duel', '--runs', '1']).cells });
  });

  test('keeps a comparison, the weights so far, and the values that tune tried', () => {
    const kept = (line) => JSON.parse(interrupted(`${line} --workers 1`, 8).files['reports/duel.partial.json']);
    expect(kept(`${COMPARE} --runs 1e8`)).toMatchObject({ partial: true, cells: [{}, { variant: '4e,darkness' }] });
    const weighed = kept('weights duel.yaml --runs 1e8');
    const again = perilous(['weights', 'duel', '--json', '--runs', `${weighed.runs}`]);
    expect(weighed).toMatchObject({ partial: true, weights: JSON.parse(again.stdout).weights });
    const tuned = kept(`${TUNE} --runs 30`);
    expect([tuned.partial, tuned.curve.length, 'value' in tuned]).toEqual([true, 9, false]);
  });

  test('makes check name what it had judged, and give no verdict', () => {
    const banded = `${FALL}expect: { killed: { max: 0.9 } }\n`;
    const { stdout, stderr } = interrupted('check . --runs 100 --workers 1', 0, { 'a.yaml': banded, 'b.yaml': banded });
    expect([stdout, stderr]).toEqual(['', expect.stringMatching(/is partial.* a: pass\.\n/)]);
  });

  test('leaves nothing that check or merge will take, and nothing in the way of the next run', () => {
    const { folder } = interrupted(`run duel.yaml ${LONG}`, 20);
    const checked = perilous(['check', 'duel.yaml', '--results', 'reports/duel.partial.json'], folder);
    expect(checked).toMatchObject({ status: 2, stderr: expect.stringContaining('is partial') });
    expect(perilous(['merge', 'reports/duel.partial.json'], folder).status).toBe(2);
    expect(perilous(['run', 'duel.yaml', '--runs', '10'], folder).status).toBe(0);
  });

  const job = { seed: [1, 2], arms: [armOf(FALL)], pairs: [] };

  test('stops a job that was too small for workers', async () => {
    const controller = new AbortController();
    const playing = interruptibleRunner(controller.signal).run(job, 1e12);
    setTimeout(() => controller.abort());
    const { totals, runs } = await playing.catch((error) => error);
    expect(runs).toBeGreaterThan(0);
    expect(totals).toEqual(playHere(job, runs));
  });

  test('keeps no trial that follows a gap', async () => {
    const script = `import { parentPort } from 'node:worker_threads';
      parentPort.on('message', ({ first, count }) => {
        while (first === 0);
        parentPort.postMessage({ sums: Float64Array.of(count), milliseconds: 1 });
      });`;
    const pool = new Pool(2, pathToFileURL(join(folderWith({ 'worker.mjs': script }), 'worker.mjs')));
    await expect(pool.run(job, 1e6, () => pool.interrupt())).rejects.toMatchObject({ runs: 0, totals: [] });
    await pool.close();
  });
});
