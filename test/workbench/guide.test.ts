import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, perilous, ROOT } from '../support/cli.js';

const guide = readFileSync(join(ROOT, 'docs/designers.md'), 'utf8');

test("the designer's guide runs as written, and what it says of each answer holds", () => {
  const folder = folderWith();
  mkdirSync(join(folder, 'balance'));
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const json = (name) => JSON.parse(read(`reports/${name}.json`));
  const outcomes = [];
  for (const [, file, language, text] of guide.matchAll(/(?:`([\w./]+)`:\n\n)?```(yaml|sh)\n(.*?)```/gs)) {
    if (language === 'yaml') writeFileSync(join(folder, file), text);
    else outcomes.push(perilous(text.trim().split(' ').slice(1), folder));
  }
  expect(outcomes.map(({ status, stderr }) => `${status}${stderr}`)).toEqual(['0', '0', '0', '0', '0', '1', '0']);

  const wins = json('impact-momentum').effects.find(({ of, metric }) => of === 'all' && metric === 'win');
  expect([wins.clear, wins.difference.value > 0]).toEqual([true, true]);
  const { cells, flips } = json('compare/ford');
  expect(cells[1].differences.win.low).toBeGreaterThan(0);
  expect(cells[1].differences.rounds.high).toBeLessThan(0);
  expect(flips.filter(({ of, metric }) => of === 'difference' && ['win', 'rounds'].includes(metric))).toEqual([]);
  expect(json('weights/ford').weights.find(({ id }) => id === 'house.momentum').in_to_hit.high).toBeLessThan(-1);
  expect(json('tune/ford')).toMatchObject({ value: expect.any(Number), confirmed: true });

  expect(read('.github/workflows/balance.yml')).toContain('--against');
  expect(read('verdict/perilous-check.md')).toMatch(/\| `suite-tuned: .*rules.house.momentum.attack was 1, is 4/s);
  expect(outcomes.at(-1).stdout).toContain('moved: win was');
}, 600_000);
