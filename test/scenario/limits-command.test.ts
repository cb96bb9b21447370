import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../support/cli.js';
import { duel, FALL } from './support.js';

// Inputs far past a limit, given to the built command with a small heap.

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const vtt = (keys) => JSON.stringify({ resolution: { map_size: { x: 200, y: 200 } }, ...keys });
const ROOM = [
  [0, 0],
  [200, 0],
  [200, 200],
  [0, 200],
  [0, 0],
].map(([x, y]) => ({ x, y }));
const BLOCK = 'Rat Level 1 Brute\nInitiative +1\nHP 5\nAC 15; Fortitude 17, Reflex 13, Will 13\nSpeed 6\n\n';
const IMPORT = (file) => ['import', file, '--out', 'out.json'];
const INCLUDE = (file) => ['validate', 'fall.yaml', '--set', `include=${file}`];

function refusal(args, folder) {
  const command = ['--max-old-space-size=256', join(ROOT, 'dist', 'cli.js'), ...args];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr.includes('    at ')]).toEqual([2, false]);
  return stderr;
}

test.each([
  ['ansi.txt', IMPORT, () => Buffer.alloc(40e6, 0x93), 'limit of 10000000 characters'],
  ['lines.md', IMPORT, () => 'a\n'.repeat(4e6), 'limit of 1000000 lines'],
  ['blocks.md', IMPORT, () => BLOCK.repeat(6000), 'limit of 5000 creatures'],
  ['rows.csv', IMPORT, () => `Name,HP,AC\n${'a,1,1\n'.repeat(9e5)}`, 'limit of 5000 rows'],
  ['wide.csv', INCLUDE, () => `Name,HP,AC\n${','.repeat(9e6)}`, 'limit of 100000 characters'],
  ['deep.uvtt', IMPORT, () => `{"map_size":${'['.repeat(2e7)}`, 'limit of 100 levels'],
  ['full.uvtt', IMPORT, () => `{"map_size":[${'{},'.repeat(1e7)}`, 'limit of 4000000 values'],
  ['junk.uvtt', IMPORT, () => vtt({ line_of_sight: [Array(3e6).fill(0)] }), 'line_of_sight.0.0: must be a map'],
  ['rooms.uvtt', IMPORT, () => vtt({ objects_line_of_sight: Array(1000).fill(ROOM) }), 'limit of 2000000 squares'],
  ['keys.yaml', INCLUDE, () => `map:\n${many(45_000, (at) => ` k${at}: 1\n`).join('')}`, 'limit of 5000 keys'],
  ['list.yaml', INCLUDE, () => `map: [${'1,'.repeat(4e6)}]`, 'limit of 1000000 values'],
  ['blank.yaml', INCLUDE, () => `${'\n'.repeat(9e6)}creatures: {}`, 'limit of 1000000 lines'],
  ['junk.json', INCLUDE, () => ({ creatures: {}, skipped: Array(9e5).fill(1) }), 'skipped.0: must be a map'],
  ['shard.json', (file) => ['merge', file], () => `${'['.repeat(1e5)}${']'.repeat(1e5)}`, 'limit of 100 levels'],
  ['self.yaml', INCLUDE, () => 'include: self.yaml', 'includes itself'],
  [
    'walls.json',
    (file) => ['validate', file],
    () =>
      JSON.stringify(duel({}, { map: { grid: 'AB', walls: many(30, () => many(1000, (at) => [1, 200 * (at % 2)])) } })),
    'limit of 200000 squares',
  ],
])('%s is refused', (file, command, content, cause) => {
  const stderr = refusal(command(file), folderWith({ 'fall.yaml': FALL, [file]: content() }));
  expect(stderr).toMatch(new RegExp(`${file}.*${cause}`));
});

test.each([
  ['a scenario', ['validate', 'vast.json'], 'over the limit of 500000'],
  ['a file in a folder', ['validate', '.'], 'over the limit of 10000000'],
  ['a rule file', ['validate', 'fall.yaml', '--set', 'rules=[4e, vast.json]'], 'over the limit of 500000'],
  ['a shard', ['merge', 'vast.json'], 'over the limit of 500000000'],
  ['a baseline', ['check', 'fall.yaml', '--baseline', 'vast.json'], 'over the limit of 500000000'],
  ['a result', ['check', 'fall.yaml', '--results', 'vast.json'], 'over the limit of 500000000'],
  ['an import', IMPORT('vast.json'), 'over the limit of 200000000'],
])('%s of 600 MB is not read', (_, args, cause) => {
  const folder = folderWith({ 'fall.yaml': FALL, 'vast.json': '' });
  truncateSync(join(folder, 'vast.json'), 600e6);
  expect(refusal(args, folder)).toMatch(new RegExp(`vast.json.*${cause}`));
});

test.each([
  [['--seed', 'x'.repeat(201)], 'limit of 200 characters'],
  [many(1001, () => ['--set', 'feet=1']).flat(), 'limit of 1000 times'],
])('a flag past its limit is refused: %#', (flags, cause) => {
  expect(refusal(['run', 'fall.yaml', '--json', ...flags], folderWith({ 'fall.yaml': FALL }))).toContain(cause);
});
