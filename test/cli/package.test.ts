import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { run } from '../../dist/index.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const DUEL = ['run', 'duel', '--runs', '50', '--json'];
const PRINTED = `${JSON.stringify(await run('duel', { runs: 50 }))}\n`;

/** A copy of the built package, with no node_modules, at a path that a URL must escape. */
function installed() {
  const folder = folderWith();
  const root = join(folder, 'a b#ü');
  for (const name of ['dist', 'scenarios', 'package.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  const start = (args, flags = []) =>
    spawnSync(process.execPath, [...flags, join(root, 'dist', 'cli.js'), ...args], { cwd: folder, encoding: 'utf8' });
  return { folder, start };
}

test('the command prints what the library returns', () => {
  expect(installed().start(DUEL)).toMatchObject({ status: 0, stdout: PRINTED, stderr: '' });
});

test('a fall back to JavaScript is told under --verbose, and fails a benchmark', () => {
  const { start } = installed();
  const [duel, without] = [[...DUEL, '--workers', '1'], ['--no-expose-wasm']];
  const hook = ['--import', pathToFileURL(join(ROOT, 'bench/speed/no-fallback.mjs')).href];
  expect(start([...duel, '--verbose'], hook)).toMatchObject({ status: 0, stderr: '' });
  expect(start(duel, without)).toMatchObject({ status: 0, stdout: PRINTED, stderr: '' });
  expect(start([...duel, '--verbose'], without).stderr).toMatch(/^Fell back to JavaScript.*not available\n$/);
  expect(start(duel, [...without, ...hook]).status).toBe(1);
});

test('workers and reports need nothing outside the package', () => {
  const { folder, start } = installed();
  expect(start(['run', 'cliff-road', '--runs', '20', '--workers', '1']).status).toBe(0);
  expect(readFileSync(join(folder, 'reports', 'cliff-road.html'), 'utf8')).toContain('<svg');
});

test('the licence of each package that is bundled for Node is shipped', () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const lines = readFileSync(join(ROOT, 'dist', 'licences.txt'), 'utf8').split('\n');
  const forNode = Object.keys(dependencies).filter((name) => name !== 'preact');
  expect(lines).toEqual(expect.arrayContaining([...forNode, 'd3-scale']));
});

test("the library's InputError, thrown by a plugin, is bad input to the command", () => {
  const folder = folderWith({
    'plugin.mjs': `import { InputError } from '${pathToFileURL(join(ROOT, 'dist', 'index.js'))}';
      export default { tactics: { fussy() { throw new InputError([{ file: 'fussy', cause: 'will not fight' }]); } } };`,
  });
  const flags = ['--plugin', 'plugin.mjs', '--set', 'sides.orcs.tactics.plugin=fussy'];
  expect(perilous([...DUEL, ...flags], folder)).toEqual({ status: 2, stdout: '', stderr: 'fussy: will not fight\n' });
});
