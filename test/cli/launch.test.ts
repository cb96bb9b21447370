import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import zlib from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { run } from '../../dist/index.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const DUEL = ['run', 'duel', '--runs', '50', '--json'];
const PRINTED = `${JSON.stringify(await run('duel', { runs: 50 }))}\n`;

/** Says on standard error what became of the cache. */
const SPY = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    console.error(options.cachedData ? (this.cachedDataRejected ? 'rejected' : 'used') : 'unused');
  }
};`;

/** A copy of the built package, with no node_modules, at a path that a URL must escape. */
function installed() {
  const folder = folderWith({ 'spy.cjs': SPY });
  const root = join(folder, 'a b#ü');
  for (const name of ['dist', 'scenarios', 'package.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  const dist = join(root, 'dist');
  return {
    folder,
    dist,
    edit: (name, change) => writeFileSync(join(dist, name), change(readFileSync(join(dist, name)))),
    start(args = DUEL, flags = []) {
      const line = ['--require', './spy.cjs', ...flags, join(dist, 'cli.js'), ...args];
      const { status, stdout, stderr } = spawnSync(process.execPath, line, { cwd: folder, encoding: 'utf8' });
      return { status, stdout, cache: stderr.trim() };
    },
  };
}

const duelWith = (cache) => ({ status: 0, stdout: PRINTED, cache });

describe.runIf(zlib.crc32)('the code cache', () => {
  test('is used, and the command prints what the library returns', () => {
    expect(installed().start()).toEqual(duelWith('used'));
  });

  test('changes nothing when V8 rejects it', () => {
    expect(installed().start(DUEL, ['--no-opt'])).toEqual(duelWith('rejected'));
  });

  test('may be missing, and is not written again', () => {
    const { dist, folder, start } = installed();
    rmSync(join(dist, 'program.cache'));
    const before = readdirSync(folder, { recursive: true });
    expect(start()).toEqual(duelWith('unused'));
    expect(readdirSync(folder, { recursive: true })).toEqual(before);
  });

  test.each([
    ['empty', (bytes) => bytes.subarray(0, 0)],
    ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1)],
    ['wrong in one bit', (bytes) => bytes.map((byte, index) => (index === bytes.length >> 1 ? byte ^ 1 : byte))],
  ])('is passed over when it is %s', (_, damage) => {
    const { edit, start } = installed();
    edit('program.cache', damage);
    expect(start()).toEqual(duelWith('unused'));
  });

  test('never runs in place of a changed script of the same length', () => {
    const { dist, edit, start } = installed();
    const { size } = statSync(join(dist, 'program.js'));
    edit('program.js', (bytes) => String(bytes).replace('A Monte Carlo balance', 'A MONTE CARLO balance'));
    expect(statSync(join(dist, 'program.js')).size).toBe(size);
    expect(start(['--help'])).toEqual({ status: 0, stdout: expect.stringContaining('MONTE CARLO'), cache: 'unused' });
  });

  test.each([
    ['on another architecture', "Object.defineProperty(process, 'arch', { value: 'other' });"],
    ['by another version of Node', "Object.defineProperty(process, 'version', { value: 'v20.0.0' });"],
    ['by a Node that cannot check it', "delete require('node:zlib').crc32;"],
  ])('is passed over %s', (_, disguise) => {
    const { folder, start } = installed();
    writeFileSync(join(folder, 'disguise.cjs'), disguise);
    expect(start(DUEL, ['--require', './disguise.cjs'])).toEqual(duelWith('unused'));
  });
});

test('the script is all ASCII, as the entry assumes', () => {
  expect(readFileSync(join(ROOT, 'dist', 'program.js')).every((byte) => byte < 128)).toBe(true);
});

test('a run that prints JSON reads no file that is set aside', () => {
  const { dist, start } = installed();
  rmSync(join(dist, 'on-demand'), { recursive: true });
  expect(start()).toMatchObject({ status: 0, stdout: PRINTED });
});

test('workers and reports need nothing outside the package', () => {
  const { folder, start } = installed();
  expect(start(['run', 'fall-lethality', '--runs', '20', '--workers', '1']).status).toBe(0);
  expect(readFileSync(join(folder, 'reports', 'fall-lethality.html'), 'utf8')).toContain('<svg');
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
