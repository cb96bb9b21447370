import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { importTexts } from '../../src/import/import.js';
import { keyOf } from '../../src/import/key.js';
import { folderWith, perilous, resultOf } from '../support/cli.js';
import { block } from './blocks35-support.js';

const MARSH = readFileSync(new URL('../fixtures/import/marsh.md', import.meta.url), 'utf8');
const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

test('imported creatures fight, and the result lists what they lack', () => {
  const fight = `rules: 3.5e
include: beasts.yaml
runs: 100
sides:
  party: { level: 8, creatures: { fighter: { use: fighter, count: 3 } } }
  foes: { creatures: { elder: { use: elder_bog_lurker }, spark: { use: Fen Spark } } }`;
  const folder = folderWith({ 'marsh.md': MARSH, 'fight.yaml': fight });
  const { status, stdout } = perilous(['import', 'marsh.md', '--out', 'beasts.yaml'], folder);
  expect(status).toBe(0);
  expect(stdout).toContain('Skipped Creating a Drowned One (marsh.md:29): is a template');
  expect(stdout).toContain('Imported 3 creatures into beasts.yaml');
  const { cells, notes } = resultOf(['fight.yaml', '--workers', '1'], folder);
  expect(cells[0].metrics.cost.value).toBeGreaterThan(0);
  expect(notes.join()).toContain('mire call');
});

test('JSON and YAML hold the same, in any encoding, and --json prints only the account', () => {
  const folder = folderWith({ 'marsh.md': MARSH, 'wide.txt': Buffer.from(`\uFEFF${MARSH}`, 'utf16le') });
  perilous(['import', 'marsh.md', '--out', 'a.yaml'], folder);
  const { stdout } = perilous(['import', 'wide.txt', '--out', 'new/b.JSON', '--json'], folder);
  expect(JSON.parse(read(folder, 'new/b.JSON'))).toEqual(parse(read(folder, 'a.yaml')));
  expect(JSON.parse(stdout)).toMatchObject({
    imported: 3,
    skipped: [{ name: 'Creating a Drowned One', reason: expect.stringContaining('template') }],
    attacks: { in_full: 7, in_part: 0, unmodelled: 0 },
  });
});

test('in a folder, a namesake is numbered, and a copy and a file of no use are skipped', () => {
  const folder = folderWith({
    'in/a.txt': block(),
    'in/b.txt': block({ Initiative: '+9' }),
    'in/c.txt': block(),
    'in/d.png': Uint8Array.of(137, 80, 78, 71, 0, 0),
    'in/e.txt': 'Milk and eggs.',
  });
  const { skipped, creatures, notes } = JSON.parse(
    perilous(['import', 'in', '--out', 'in/all.yaml', '--json'], folder).stdout,
  );
  expect(creatures).toEqual(['grue', 'grue_2']);
  expect(notes).toEqual([expect.stringContaining('is named grue_2')]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('is the same as grue'),
    'is not a text file',
    expect.stringContaining('holds nothing in a format'),
  ]);
});

test('what the output held is kept, every time that it would change', () => {
  const folder = folderWith({ 'grue.txt': block(), 'out.yaml': 'first' });
  const run = () => perilous(['import', 'grue.txt', '--out', 'out.yaml'], folder).stdout;
  expect(run()).toContain('now in out.yaml.bak');
  expect(run()).not.toContain('.bak');
  writeFileSync(join(folder, 'out.yaml'), 'second');
  run();
  expect([read(folder, 'out.yaml.bak'), read(folder, 'out.yaml.2.bak')]).toEqual(['first', 'second']);
});

test.each([
  [['junk.txt', '--out', 'out.yaml'], 'nothing was imported'],
  [['grue.txt', 'absent.txt', '--out', 'out.yaml'], 'absent.txt: is not a file'],
  [['grue.txt', '--out', 'link.txt'], 'is one of the inputs'],
  [['grue.txt', '--out', '.'], 'must name an ordinary file'],
  [['grue.txt'], '--out'],
])('import %j is refused, and writes nothing', (args, cause) => {
  const folder = folderWith({ 'grue.txt': block(), 'junk.txt': 'Milk and eggs.' });
  symlinkSync('grue.txt', join(folder, 'link.txt'));
  expect(perilous(['import', ...args], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect([existsSync(join(folder, 'out.yaml')), read(folder, 'grue.txt')]).toEqual([false, block()]);
});

test.each([
  ['Will-O’-Wisp', 'will_o_wisp'],
  ['Vrock (Demon), Lv. 2', 'vrock_demon_lv_2'],
  ['Éowyn', 'eowyn'],
  ['Змей', 'змей'],
  ['7', 'creature_7'],
  ['__proto__', 'proto'],
])('%s has the key %s', (name, key) => {
  expect(keyOf(name)).toBe(key);
});

test('a second format in one file is counted as skipped', () => {
  const reader = (format) => ({
    format,
    recognises: () => true,
    read: () => ({ creatures: [], skipped: [], map: {} }),
  });
  const { skipped } = importTexts([{ file: 'mixed', text: '.' }], ['first', 'second', 'fallback'].map(reader));
  expect(skipped).toMatchObject([{ name: 'mixed', reason: expect.stringContaining('also holds second') }]);
});
