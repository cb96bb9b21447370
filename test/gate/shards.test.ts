import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinShards, requireOneRun } from '../../src/study/shards/join.js';
import { parseShard } from '../../src/study/shards/shard.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const SCENARIO = {
  rules: '4e',
  sides: { party: { creatures: { fighter: { use: 'fighter' } } }, foes: { creatures: { brute: { use: 'brute' } } } },
  parts: {
    fight: { runs: 101, variants: { higher: { level: 3 } } },
    'one trial': { runs: 1 },
    riding: { kind: 'mount', runs: 8, mount: { use: 'warhorse' } },
  },
};

test('shards alone merge to the bytes of a single run', () => {
  const folder = folderWith({ 'a.json': SCENARIO, 'house.yaml': 'rules: 4e\nattack.advantage.bonus: 3' });
  const run = ['run', 'a.json', '--workers', '1', '--set', `rules=${join(folder, 'house.yaml')}`];
  for (const flags of [
    ['--out', 'whole'],
    ['--shard', '1/2'],
    ['--shard', '2/2'],
  ])
    expect(perilous([...run, ...flags], folder)).toMatchObject({ status: 0 });
  for (const name of ['a.json', 'house.yaml']) rmSync(join(folder, name));
  const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
  expect(read('reports/a.shard-1.json')).not.toContain(folder);
  expect(
    perilous(['merge', 'reports/a.shard-2.json', 'reports/a.shard-1.json', '--out', 'merged'], folder),
  ).toMatchObject({ status: 0 });
  for (const name of readdirSync(join(folder, 'whole'))) expect(read('merged', name)).toBe(read('whole', name));
}, 120_000);

const [one, two] = [1, 2].map((index) => {
  const file = `fall.shard-${index}.json`;
  return {
    file,
    shard: parseShard(JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/gate', file), 'utf8')), file),
  };
});

test('shards of format 1 still merge', async () => {
  const { metrics } = (await joinShards([one, two])).result.cells[0];
  const damage = Number(one.shard.shares[0].sums['0.damage.sum']) + Number(two.shard.shares[0].sums['0.damage.sum']);
  expect(metrics.damage).toMatchObject({ value: damage / 1000, n: 1000 });
});

const altered = (changes) => [one, { ...two, shard: { ...two.shard, ...changes } }];

test.each([
  ['missing shard 2', [one]],
  ['repeats shard 1', [one, one, two]],
  ['engine version', altered({ engine: '9' })],
  ['seed', altered({ flags: { ...two.shard.flags, seed: 'x' } })],
  ['number of runs', altered({ flags: { ...two.shard.flags, runs: 5 } })],
  ['scenario or rule file', altered({ inputs: { documents: [{}], links: [] } })],
])('a merge is refused: %s', (cause, files) => {
  expect(() => requireOneRun(files)).toThrow(cause);
});
