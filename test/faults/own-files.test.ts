import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, perilous } from '../support/cli.js';
import { COMPARE, contentsOf, DUEL, suffering, TUNE } from './support.js';

const FEW = '--runs 50 --workers 1';
const run = (line, folder) => perilous(line.split(' '), folder);

test.each([
  ['run duel.yaml', 'index.html', '<h1>My campaign</h1>'],
  ['run duel.yaml', 'duel.csv', 'name,hp\nAnn,10\n'],
  ['run duel.yaml', 'duel.html', '<p>notes</p>'],
  ['run duel.yaml', 'duel.json', '{ "mine": true }'],
  [COMPARE, 'duel.csv', 'name,hp\n'],
  [TUNE, 'index.html', 'mine'],
  ['weights duel.yaml', 'duel.html', 'mine'],
  ['check duel.yaml', 'perilous-check.md', '# Mine'],
])("%s refuses to replace a user's %s, before it plays", (line, name, text) => {
  const files = { 'duel.yaml': `${DUEL}expect: { win: { min: 0 } }\n`, [name]: text };
  const folder = folderWith(files);
  const { status, stderr } = suffering('a trial is played', 0, `${line} --runs 100000 --workers 2 --out .`, folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name}: was not written by Perilous`)]);
  expect(contentsOf(folder)).toEqual(files);
});

test('each command replaces what another wrote', () => {
  const folder = folderWith({ 'duel.yaml': DUEL });
  for (const line of ['run duel.yaml', COMPARE, TUNE, 'weights duel.yaml', 'run duel.yaml --styles', 'run duel.yaml'])
    expect(run(`${line} ${FEW} --out .`, folder).status, line).toBe(0);
});

test('a report that is held open is kept under another name', () => {
  const folder = folderWith({ 'duel.yaml': DUEL });
  run(`run duel.yaml ${FEW} --out out`, folder);
  const old = readFileSync(join(folder, 'out/duel.csv'), 'utf8');
  const { status, stderr } = suffering('held csv', 0, 'run duel.yaml --runs 70 --workers 1 --out out', folder);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/duel\.csv could not be replaced.*duel-2\.csv/)]);
  expect(contentsOf(folder)).toMatchObject({ 'out/duel.csv': old, 'out/duel-2.csv': expect.stringContaining(',70,') });
});

test.runIf(existsSync('/proc'))('a folder that cannot be made is refused', () => {
  expect(perilous(['run', 'duel', '--runs', '10', '--out', '/proc/x/y']).status).toBe(2);
});
