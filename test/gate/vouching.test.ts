import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gateMarkdown } from '../../src/report/gate/markdown.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const FILES = {
  'fall.yaml':
    'kind: fall\nrules: house.yaml\ninclude: party.yaml\ncreature: { use: ann }\nfeet: 30\nexpect: { damage: { min: 0, max: 999 } }\n',
  'house.yaml': 'rules: 4e\nfall.damage.dice: 1d10\n',
  'party.yaml': 'creatures:\n  ann: { hero: true, hp: 31 }\n',
};

function saved(flags = []) {
  const folder = folderWith(FILES);
  const { stdout } = perilous(['run', 'fall.yaml', '--runs', '500', '--json', ...flags], folder);
  writeFileSync(join(folder, 'result.jsonl'), stdout);
  return folder;
}

const check = (folder, flags = []) => perilous(['check', 'fall.yaml', '--results', 'result.jsonl', ...flags], folder);
const edit = (folder, name, from, to) =>
  writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));

test('a result of the files as they stand passes, whatever becomes of their comments and line ends', () => {
  const folder = saved();
  expect(check(folder).status).toBe(0);
  edit(folder, 'house.yaml', /\n/g, ' # a remark\r\n');
  expect(check(folder).status).toBe(0);
});

test.each([
  ['fall.yaml', 'feet: 30', 'feet: 40'],
  ['house.yaml', '1d10', '3d10'],
  ['party.yaml', '31', '5'],
])('a result is refused once %s has changed', (name, from, to) => {
  const folder = saved();
  edit(folder, name, from, to);
  const { status, stdout } = check(folder);
  expect([status, stdout.includes('PASS')]).toEqual([2, false]);
});

test('a result is tied to its --set', () => {
  const flags = ['--set', 'rules.fall.damage.dice=1d4'];
  const folder = saved(flags);
  expect([check(folder).status, check(folder, flags).status]).toEqual([2, 0]);
});

test('merged shards are vouched for, and outdated as a run is', () => {
  const folder = folderWith(FILES);
  for (const shard of ['1/2', '2/2'])
    perilous(['run', 'fall.yaml', '--runs', '500', '--shard', shard, '--out', 's'], folder);
  writeFileSync(join(folder, 'result.jsonl'), perilous(['merge', 's', '--json'], folder).stdout);
  expect(check(folder).status).toBe(0);
  edit(folder, 'house.yaml', '1d10', '3d10');
  expect(check(folder).status).toBe(2);
});

test('a result that does not say what produced it opens, and cannot be vouched for', () => {
  const folder = saved();
  const { engine: _, fingerprint: __, ...old } = JSON.parse(readFileSync(join(folder, 'result.jsonl'), 'utf8'));
  writeFileSync(join(folder, 'result.jsonl'), JSON.stringify(old));
  expect(check(folder).status).toBe(3);
});

test("the first release's xp_worth is read as the worth by cost", () => {
  const folder = folderWith();
  cpSync(join(ROOT, 'test/fixtures/format-1/gate-mount'), folder, { recursive: true });
  const [{ metrics }] = JSON.parse(perilous(['merge', 'ally.shard-1.json', '--json'], folder).stdout).cells;
  expect(metrics.xp_worth_by_cost.value).toBeCloseTo(300, 1);
  expect(metrics.xp_worth ?? null).toBeNull();
  const check = (...flags) =>
    perilous(['check', 'ally.yaml', '--baseline', 'baseline.json', '--json', ...flags], folder);
  const { findings } = JSON.parse(check().stdout).cells[0];
  expect(findings).toContainEqual(expect.objectContaining({ metric: 'xp_worth_by_cost', old: 300, verdict: 'pass' }));
  expect(check('--results', 'result.json').status).toBe(3);
});

test("a job summary fits GitHub's 1 MiB, and says that it was cut", () => {
  const markdown = gateMarkdown([], Array(30_000).fill('漢'.repeat(40)));
  expect(Buffer.byteLength(markdown)).toBeLessThan(1 << 20);
  expect(markdown).toContain('too long for a job summary');
});
