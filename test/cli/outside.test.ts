import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { servePage } from '../../scripts/chromium.mjs';
import { usableCores } from '../../src/runner/cores.js';
import { textIn } from '../../src/ui/storage/link.js';
import { folderWith, perilousProcess, ROOT } from '../support/cli.js';
import { seeded } from '../support/random.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const PACKAGE = JSON.parse(read(ROOT, 'package.json'));
const FETCHES_THE_NAME = /(npx|npm (i|install|exec|add))( -\S+)* perilous\b/;

test('the version is that of the package, which needs the Node that its dependencies do', () => {
  expect(perilousProcess(['--version']).stdout.trim()).toBe(PACKAGE.version);
  expect(PACKAGE.engines.node).toBe('>=20.19');
  expect(read(ROOT, 'docs/library.md')).toContain(`perilous-${PACKAGE.version}.tgz`);
});

test('no page of the manual fetches the name from the registry', () => {
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
  expect(pages.filter((page) => page.endsWith('.md') && FETCHES_THE_NAME.test(read(ROOT, page)))).toEqual([]);
});

test.each([[[]], [['--shards', '2']]])(
  'the workflow of init --ci %j fetches no such name, and no retired action',
  (flags) => {
    const folder = folderWith();
    const { stdout } = perilousProcess(['init', '--ci', ...flags], folder);
    const workflow = read(folder, '.github/workflows/balance.yml');
    expect(stdout + workflow).not.toMatch(FETCHES_THE_NAME);
    expect(workflow).toMatch(/node-version: 24/);
    expect(Math.min(...workflow.match(/(?<=@v)\d+/g).map(Number))).toBeGreaterThan(4);
  },
);

test("Preact's notice goes wherever its code does", () => {
  const folder = folderWith();
  perilousProcess(['ui', '--export', 'site'], folder);
  perilousProcess(['run', 'cliff-riders', '--runs', '20', '--out', 'out'], folder);
  const [notice] = read(ROOT, 'node_modules/preact/LICENSE').match(/Copyright.*/);
  for (const text of [
    read(ROOT, 'dist/licences.txt'),
    read(folder, 'site/index.html'),
    read(folder, 'out/cliff-riders.html'),
  ])
    expect(text.includes(notice)).toBe(true);
});

test.each([
  [{ 'cpu.max': '100000 100000\n' }, 1],
  [{ 'cpu.max': '50000 100000\n' }, 1],
  [{ 'cpu/cpu.cfs_quota_us': '100000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 1],
  [{ 'cpu.max': 'max 100000\n' }, availableParallelism()],
  [{ 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, availableParallelism()],
  [{}, availableParallelism()],
])('a quota of %j leaves %i cores', (files, cores) => {
  expect(usableCores(folderWith(files))).toBe(cores);
});

test('a scenario too long for a command line is reached by a short address', async () => {
  const random = seeded(1);
  const noise = Array.from(
    { length: 6000 },
    () => `# ${[1, 2, 3, 4].map(() => random(2 ** 30).toString(36)).join('')}\n`,
  ).join('');
  const text = read(ROOT, 'scenarios/examples/duel.yaml') + noise;
  const { address, stop } = await servePage(join(folderWith({ 'long.yaml': text }), 'long.yaml'));
  const page = await (await fetch(address)).text().finally(stop);
  expect(address.length).toBeLessThan(200);
  expect(await textIn(/#scenario=[\w-]+/.exec(page)[0])).toBe(text);
});

test.runIf(process.platform === 'linux')('a browser that fails to start is reported', async () => {
  const asTerminal = 'data:text/javascript,process.stdout.isTTY=true';
  const env = { PATH: '/nowhere', BROWSER: '/nowhere/browser' };
  const child = spawn(process.execPath, ['--import', asTerminal, join(ROOT, 'dist/cli.js'), 'ui', '--port', '0'], {
    env,
  });
  const said = await new Promise((heard) => child.stderr.once('data', heard));
  child.kill();
  expect(String(said)).toContain('No browser could be started');
});
