import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, perilous, ROOT } from '../support/cli.js';
import { CLI, COMPARE, contentsOf, DUEL, FALL, OURS, suffering, TUNE } from './support.js';

const FEW = '--runs 50 --workers 1';
const RULE_TUNE = 'tune fall.yaml --vary rules.fall.damage.per_feet=5..20 --target damage=44';
const FILES = {
  'duel.yaml': DUEL,
  'fall.yaml': `${FALL}expect: { killed: { max: 0.9 } }\n`,
  'marsh.md': readFileSync(join(ROOT, 'test/fixtures/import/marsh.md'), 'utf8'),
  'balance/starter.yaml': FALL,
  'baseline.json': '{ "format": 1, "engine": "old", "scenarios": {} }',
  'out/duel.csv': OURS.csv,
  'out/duel.json': OURS.json,
  'out/duel.html': OURS.html,
  'out/duel.shard-1.json': OURS.json,
  'out/perilous-check.json': OURS.json,
  'out/perilous-check.xml': OURS.xml,
  'out/perilous-check.md': OURS.md,
  'out/index.html': '<title>Perilous: findings</title>',
  'site/index.html': '<meta name="generator" content="perilous ui old">',
  'out/old.yaml': 'old',
};

beforeAll(() => {
  FILES['shard.json'] = perilous(['run', 'duel', '--shard', '1/1', '--runs', '50', '--json']).stdout;
});

/** Each command that writes, into the folder `out`, and how many files it writes together. */
const WRITERS = [
  [`run duel.yaml ${FEW} --out out`, 3],
  [`run duel.yaml ${FEW} --shard 1/2 --out out`, 1],
  [`${COMPARE} ${FEW} --out out`, 3],
  [`${TUNE} ${FEW} --out out`, 3],
  [`${RULE_TUNE} ${FEW} --json --force --write out/old.yaml`, 1],
  [`weights duel.yaml ${FEW} --out out`, 3],
  ['merge shard.json --out out', 3],
  [`check fall.yaml ${FEW} --out out`, 3],
  ['import marsh.md --out out/old.yaml', 2],
  ['init --out out/new.yaml', 1],
  ['ui --export site', 1],
];
const GATES = [
  ['check fall.yaml --workers 1 --update --baseline baseline.json', 1],
  ['init --ci', 2],
];

test.each([...WRITERS, ...GATES])('%s leaves the old files when the disk fills at its last', (line, files) => {
  const folder = folderWith(FILES);
  const { status, stderr } = suffering('full disk', files - 1, line, folder);
  expect([status, stderr]).toEqual([4, expect.stringMatching(/^The run failed: .* \(ENOSPC\).*\n$/)]);
  expect(contentsOf(folder)).toEqual(FILES);
});

test.each([WRITERS[0], ...GATES])('%s leaves the old files when it is killed as it writes', (line, files) => {
  const folder = folderWith(FILES);
  suffering('kill', files - 1, line, folder);
  const after = Object.entries(contentsOf(folder));
  const kept = after.filter(([name]) => !name.endsWith('.tmp'));
  expect([Object.fromEntries(kept), after.length - kept.length]).toEqual([FILES, files]);
});

test.each([
  ...WRITERS.map(([line]) => line.replace(/ (out|site)\b/, ' duel.yaml/out')),
  `check fall.yaml ${FEW} --update --baseline duel.yaml/baseline.json`,
  `check fall.yaml ${FEW} --out taken`,
  `run duel.yaml ${FEW} --shard 1/2 --out taken`,
  `run duel.yaml ${FEW} --out taken`,
  'init --ci',
])('%s is refused before any trial', (line) => {
  const taken = ['perilous-check.md', 'duel.shard-1.json', 'duel.partial.csv'].map((name) => [`taken/${name}/a`, '']);
  const files = { ...FILES, ...Object.fromEntries(taken), '.github': '' };
  const folder = folderWith(files);
  const { status, stdout, stderr } = suffering('a trial is played', 0, line, folder);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/cannot be written|is in the way/)]);
  expect(contentsOf(folder)).toEqual(files);
});

describe('a closed pipe', () => {
  const unheard = async (line, folder) => {
    const child = spawn(process.execPath, [CLI, ...line.split(' ')], { cwd: folder });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    return [status, stderr];
  };

  test.each([...WRITERS, ...GATES].map(([line]) => line))('is quiet, and %s still writes', async (line) => {
    const folder = folderWith(FILES);
    expect(await unheard(line.replace('--json', '--out out'), folder)).toEqual([0, '']);
    expect(contentsOf(folder)).not.toEqual(FILES);
  });

  test('does not hide a failed check', async () => {
    const folder = folderWith({ 'fall.yaml': `${FALL}expect: { killed: { max: 0.01 } }\n` });
    expect(await unheard('check fall.yaml --workers 1', folder)).toEqual([1, '']);
  });

  test('on standard error changes no exit code', async () => {
    const child = spawn(process.execPath, [CLI, 'run', '--no-such-flag']);
    child.stderr.destroy();
    expect((await once(child, 'exit'))[0]).toBe(2);
  });
});

test.skipIf(!existsSync('/dev/full'))('JSON that is sent to a full disk fails the run', () => {
  const full = openSync('/dev/full', 'w');
  const options = { stdio: ['ignore', full, 'pipe'], encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'run', 'duel', '--runs', '5', '--json'], options);
  closeSync(full);
  expect([status, stderr]).toEqual([4, 'The run failed: standard output cannot be written (ENOSPC)\n']);
});

describe('names never choose where a file is written', () => {
  const fall = { kind: 'fall', rules: '4e', creature: { hero: true, hp: 31 }, feet: 80 };
  const named = {
    name: '../../name',
    seed: '../seed',
    parts: { 'sub/part': { ...fall, variants: { 'sub\\variant': { feet: 90 } }, expect: { killed: { max: 0.99 } } } },
  };
  const REPORT = ['index.html', 'plain.csv', 'plain.html', 'plain.json'];
  const written = (line, files) => {
    const folder = folderWith(Object.fromEntries(Object.entries(files).map(([name, one]) => [`a/b/${name}`, one])));
    const { status, stderr } = perilous(line.split(' '), join(folder, 'a', 'b'));
    const names = Object.keys(contentsOf(folder)).map((name) => name.replace('a/b/', ''));
    return { status, stderr, names: names.filter((name) => !(name in files)) };
  };

  test.each([
    ['run plain.yaml', REPORT],
    ['run plain.yaml --shard 1/1', ['plain.shard-1.json']],
    ['compare plain.yaml --rules 4e --rules 4e,darkness', REPORT],
    ['tune plain.yaml --vary feet=10..100 --target killed=0.3', REPORT],
    ['weights plain.yaml', REPORT],
    ['check plain.yaml', ['perilous-check.json', 'perilous-check.md', 'perilous-check.xml']],
  ])('in %s', (line, names) => {
    const outcome = written(`${line} --runs 200 --out out`, { 'plain.yaml': named });
    expect(outcome).toEqual({ status: 0, stderr: '', names: names.map((name) => `out/${name}`) });
  });

  test('in import', () => {
    const { names } = written('import party.csv --out out.yaml', { 'party.csv': 'name,hp,ac\n../../Ann,10,15\n' });
    expect(names).toEqual(['out.yaml']);
  });

  test.each(['../up', '..\\up'])('in merge, for a shard named %s', (stem) => {
    const shard = { ...JSON.parse(FILES['shard.json']), stem };
    expect(written('merge shard.json', { 'shard.json': shard })).toMatchObject({ status: 2, names: [] });
  });
});

test("a command says when it replaces another command's report, and not when it refreshes its own", () => {
  const folder = folderWith({ 'duel.yaml': DUEL });
  const lines = ['run duel.yaml', 'run duel.yaml', COMPARE, 'weights duel.yaml', TUNE, 'run duel.yaml'];
  const replaced = lines.map(
    (line) => /replaces .*duel\.html.*"perilous (\w+)"/.exec(perilous(`${line} ${FEW}`.split(' '), folder).stderr)?.[1],
  );
  expect(replaced).toEqual([undefined, undefined, 'run', 'compare', 'weights', 'tune']);
});

test('merge takes a folder for its shards, with no shell to list them', () => {
  const folder = folderWith({ 'shards/other.json': '{}' });
  const json = (line) => perilous(`${line} --json`.split(' '), folder);
  expect(json('merge shards')).toMatchObject({ status: 2, stderr: expect.stringContaining('has no shards') });
  for (const shard of [1, 2, 2]) expect(json(`run duel --runs 50 --shard ${shard}/2 --out shards`).status).toBe(0);
  expect(json('merge shards')).toEqual(json('run duel --runs 50'));
});
