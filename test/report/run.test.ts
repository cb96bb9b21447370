import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { gridLines } from '../../src/report/terminal/summary.js';
import { folderWith, perilous } from '../support/cli.js';
import { DUEL } from './support.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const WITH_VARIANT = {
  ...DUEL,
  sweep: { 'sides.orcs.creatures.orc.hp': [20, 30] },
  variants: { soft: { 'sides.orcs.creatures.orc.ac': 10 } },
};

test('a table lines up in the terminal, whatever the width of its letters', () => {
  const lines = gridLines({
    head: ['name', 'hp'],
    rows: [
      ['竜王', '1'],
      ['Zoe\u0308', '2'],
    ],
  });
  expect(lines).toEqual(['  name  hp', '  竜王  1', '  Zoe\u0308   2']);
});

test('a run prints its findings first, and writes four files that agree with --json', () => {
  const folder = folderWith({ 'duel.yaml': WITH_VARIANT });
  const json = perilous(['run', 'duel.yaml', '--json'], folder).stdout;
  expect(existsSync(join(folder, 'reports'))).toBe(false);

  const { status, stdout } = perilous(['run', 'duel.yaml'], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^duel .*\nThe verdict\n- "soft" raises the party's chance to win.*\n {2}The verdict on each\n/,
  );
  expect(stdout.trim().split('\n').length).toBeLessThanOrEqual(25);
  expect(readdirSync(join(folder, 'reports')).sort()).toEqual(['duel.csv', 'duel.html', 'duel.json', 'index.html']);
  expect(read(folder, 'reports', 'duel.json')).toBe(json);

  const [head, ...rows] = parse(read(folder, 'reports', 'duel.csv'));
  expect(head.slice(0, 10).join()).toBe(
    'part,sides.orcs.creatures.orc.hp,variant,runs,win,win_low,win_high,win_diff,win_diff_low,win_diff_high',
  );
  expect(rows.map((row) => Number(row[4]))).toEqual(JSON.parse(json).cells.map(({ metrics }) => metrics.win.value));
});

test('files are the same on any workers and from any spelling of the paths', () => {
  const folder = folderWith({ 'my duel.yaml': WITH_VARIANT, 'house.yaml': { rules: '4e' } });
  const run = (file, rules, workers, out) =>
    perilous(
      ['run', file, '--seed', 'a b', '--set', `rules=${rules}`, '--workers', workers, '--out', out, '--json'],
      folder,
    );
  expect(JSON.parse(run('my duel.yaml', 'house.yaml', '1', 'one').stdout).seed).toBe('a b');
  run(join(folder, 'my duel.yaml'), join(folder, 'house.yaml'), '2', join(folder, 'two'));
  for (const name of readdirSync(join(folder, 'one')))
    expect(read(folder, 'two', name)).toBe(read(folder, 'one', name));
  expect(read(folder, 'one', 'my duel.html')).toContain(
    "perilous run 'my duel.yaml' --seed 'a b' --set rules=house.yaml</code>",
  );
});

test('the index keeps the reports of earlier runs for as long as they are there', () => {
  const folder = folderWith({
    'a#1.yaml': { ...DUEL, name: 'First' },
    'b.yaml': { ...DUEL, name: 'Second' },
    'reports/mine.html': '<p>',
  });
  perilous(['run', 'a#1.yaml'], folder);
  perilous(['run', 'b.yaml'], folder);
  expect(read(folder, 'reports', 'index.html')).toMatch(
    /href="a%231.html">First[\s\S]*The knight dies in[\s\S]*Second/,
  );
  rmSync(join(folder, 'reports', 'a#1.html'));
  perilous(['run', 'b.yaml'], folder);
  expect(read(folder, 'reports', 'index.html')).not.toMatch(/First|mine/);
});

test.each([
  ['names that differ only in case', { 'a/Duel.yaml': DUEL, 'b/duel.yaml': DUEL }, ['a', 'b'], 'would collide'],
  ['the name index', { 'Index.yaml': DUEL }, ['Index.yaml'], 'would collide'],
  ['a result over its own scenario', { 'duel.json': DUEL }, ['duel.json', '--out', '.'], 'would overwrite'],
  [
    'a result over a rule file',
    { 'duel.yaml': { ...DUEL, rules: 'duel.json' }, 'duel.json': { rules: '4e' } },
    ['duel.yaml', '--out', '.'],
    'would overwrite',
  ],
  [
    'a table over a roster',
    { 'party.yaml': DUEL, 'party.csv': 'name,hp,ac\nMira,20,15\n' },
    ['party.yaml', '--out', '.'],
    'would overwrite',
  ],
  ['a folder that is a file', { 'duel.yaml': DUEL, taken: '' }, ['duel.yaml', '--out', 'taken'], 'cannot be written'],
  ['a report that is a folder', { 'duel.yaml': DUEL, 'reports/duel.csv/x': '' }, ['duel.yaml'], 'in the way'],
])('a run refuses %s, and writes nothing', (_, files, args, cause) => {
  const folder = folderWith(files);
  const before = readdirSync(folder, { recursive: true });
  const { status, stdout, stderr } = perilous(['run', ...args], folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});
