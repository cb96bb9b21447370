import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.js';

const LAYERS = [
  'dice',
  'grid',
  'model',
  'rules',
  'tactics',
  'sim',
  'packs',
  'scenario',
  'import',
  'wasm',
  'runner',
  'study',
  'report',
  'ui',
  'cli',
];

const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const text = readFileSync(join(ROOT, 'src', path), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map((match) => match[1]);
    return { path: path.split(sep).join('/'), text, imports };
  });

const layerOf = (path) => (path === 'index.ts' ? LAYERS.length : LAYERS.indexOf(path.split('/')[0]));

test('every source file is in a known layer', () => {
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter(({ path }) => layerOf(path) < 0).map(({ path }) => path)).toEqual([]);
});

test('a folder imports only from itself and the layers before it', () => {
  const upward = sources.flatMap(({ path, imports }) =>
    imports
      .filter((target) => target.startsWith('.') && layerOf(posix.join(posix.dirname(path), target)) > layerOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("Node's own modules appear only in the pool, and at the file and terminal edge", () => {
  const users = sources.filter(
    ({ path, imports }) => !path.startsWith('cli/') && imports.some((name) => name.startsWith('node:')),
  );
  expect(users.map(({ path }) => path).sort()).toEqual(['runner/pool.ts', 'runner/worker.ts', 'scenario/files.ts']);
});

test('no edition is named in the rules or the tactics', () => {
  const named = sources.filter(
    ({ path, text }) => /^(rules|tactics)\//.test(path) && /\b(4e|3\.5e?|2e|dunya|hdd)\b/i.test(text),
  );
  expect(named.map(({ path }) => path)).toEqual([]);
});
