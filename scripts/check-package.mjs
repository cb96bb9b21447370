// Installs the package as its users do, from a tarball and from a git URL, and tries it outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
/** Through Node, npm needs no shell. */
const NPM = process.env.npm_execpath ?? assert.fail('Run this as: npm run package:check');

const CONSUMER = `import { InputError, type Result, run } from 'perilous';

const result: Result = await run('duel', { runs: 500, workers: 2 });
// @ts-expect-error The types are real, and not "any".
const wrong: string = result.cells[0].runs;
const refusal: unknown = await run('no-such-scenario').catch((error: unknown) => error);
console.log(wrong, refusal instanceof InputError);
`;

function exec(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

const node = (cwd, ...args) => exec(cwd, process.execPath, ...args);
const npm = (cwd, ...args) =>
  node(cwd, NPM, '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', ...args);

/** The working tree as a repository of its own, with nothing installed or built. */
function copySource(folder) {
  const filter = (path) => !['.git', 'node_modules', 'dist'].includes(relative(ROOT, path));
  cpSync(ROOT, folder, { recursive: true, filter });
  const settings = [
    'user.name=check',
    'user.email=check@example.invalid',
    'commit.gpgsign=false',
    'init.defaultBranch=main',
  ];
  for (const args of [['init'], ['add', '.'], ['commit', '--no-verify', '--message', 'Check the package']])
    exec(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
}

async function checkPage(project) {
  const cli = join(project, 'node_modules', 'perilous', 'dist', 'cli.js');
  const server = spawn(process.execPath, [cli, 'ui', '--port', '0'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const { value: line = '' } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const [address] = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line) ?? assert.fail('ui printed no address');
    assert.match(await (await fetch(address)).text(), /content="perilous ui.*<script>.{100000}/s);
  } finally {
    server.kill();
    await exited;
  }
}

async function checkInstall(project, spec) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n');
  npm(project, 'install', '--allow-git=all', spec);

  for (const [report, ...args] of [
    ['fall-lethality', 'run', 'fall-lethality', '--runs', '200'],
    ['impact-brutal-criticals', 'impact', 'brutal-criticals', '--levels', '1', '--runs', '50'],
  ]) {
    const summary = node(project, 'node_modules/perilous/dist/cli.js', ...args);
    assert.match(summary, new RegExp(`^Wrote .*${report}\\.html`, 'm'));
    assert.ok(existsSync(join(project, 'reports', `${report}.html`)));
  }

  await checkPage(project);

  writeFileSync(join(project, 'use.ts'), CONSUMER);
  node(project, TSC, 'use.ts', '--strict', '--module', 'nodenext', '--target', 'es2022');
  assert.equal(node(project, 'use.js').trim(), '500 true');
}

// A space in the path finds what is not quoted.
const scratch = mkdtempSync(join(tmpdir(), 'perilous package '));
try {
  const source = join(scratch, 'source');
  copySource(source);
  npm(source, 'pack', '--pack-destination', scratch);
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  await checkInstall(join(scratch, 'from-tarball'), join(scratch, tarball));
  console.log('From a tarball, a study, impact, the page and the typed library all work.');
  await checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(source)}`);
  console.log('From a git URL, a study, impact, the page and the typed library all work.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
