import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.js';

const LAYERS = [
  'engine/dice',
  'engine/grid',
  'engine/rulebook',
  'engine/program',
  'engine/state',
  'engine/rules',
  'engine/tactics',
  'trials',
  'packs',
  'scenario',
  'import',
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

const layerOf = (path) =>
  path === 'index.ts' ? LAYERS.length : LAYERS.findIndex((layer) => path.startsWith(`${layer}/`));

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
  expect(users.map(({ path }) => path).sort()).toEqual([
    'runner/cores.ts',
    'runner/pool.ts',
    'runner/worker.ts',
    'runner/workers.ts',
    'scenario/load/files.ts',
    'study/fingerprint.ts',
  ]);
});

test('no file of the command imports itself, by way of any others', () => {
  const targetsOf = (path) =>
    sources
      .find((source) => source.path === path)
      .imports.map((target) => posix.join(posix.dirname(path), target).replace(/\.js$/, '.ts'))
      .filter((target) => target.startsWith('cli/') && sources.some((source) => source.path === target));
  const circular = sources.filter(({ path }) => {
    const reached = new Set(targetsOf(path));
    for (const next of reached) for (const target of targetsOf(next)) reached.add(target);
    return reached.has(path);
  });
  expect(circular.map(({ path }) => path)).toEqual([]);
});

test('a d20 is rolled in one place', () => {
  const rollers = sources.filter(({ text }) => /\.(die|roll)\([^()]*, 20\)/.test(text));
  expect(rollers.map(({ path }) => path)).toEqual(['engine/rules/d20.ts']);
});

test('no edition is named in the rules or the tactics', () => {
  const named = sources.filter(
    ({ path, text }) => /^engine\/(rules|tactics)\//.test(path) && /\b(4e|3\.5e?|2e|dunya|hdd)\b/i.test(text),
  );
  expect(named.map(({ path }) => path)).toEqual([]);
});
