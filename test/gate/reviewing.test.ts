import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { plainWorkflow, shardedWorkflow } from '../../src/cli/commands/init/workflow.js';
import { gateMarkdown } from '../../src/report/gate/markdown.js';
import { folderWith, perilous } from '../support/cli.js';

const BASELINE = 'perilous-baseline.json';

function gated() {
  const folder = folderWith({
    'fall.yaml': { kind: 'fall', rules: 'house.yaml', feet: 30, creature: { hero: true, hp: 22 } },
    'house.yaml': 'rules: 4e\n',
  });
  const check = (...flags) => perilous(['check', 'fall.yaml', '--workers', '1', '--out', 'out', ...flags], folder);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const rule = (text) => writeFileSync(join(folder, 'house.yaml'), `rules: 4e\n${text}\n`);
  expect(check('--update', '--widen', '4').status).toBe(0);
  return { folder, check, read, rule };
}

test('a shift fails with a table and a telling replay, and is still shown once it is accepted', () => {
  const { folder, check, read, rule } = gated();
  cpSync(join(folder, BASELINE), join(folder, 'main.json'));
  expect(read(BASELINE).split('\n').length).toBeLessThan(30);
  rule('fall.damage.dice: 1d12');
  const failed = check('--json');
  const summary = read('out/perilous-check.md');
  expect(failed.status).toBe(1);
  // 3d10 reach 22 in 16.5% of falls, and 3d12 in 37.4%.
  expect(summary).toMatch(
    /--- \|\n\| `fall: base` \| `down` \| 1\d(\.\d)?% \| 3\d(\.\d)?% \| \+[\d.]+ points \| tolerance 4 points/,
  );
  expect(summary).toContain('rules.fall.damage.dice was "1d10", is "1d12"');
  expect(summary + failed.stdout).not.toContain('meanHundredths');

  const replay = JSON.parse(failed.stdout).cells[0].replay.split(' ').slice(1);
  const isDown = (...more) => JSON.parse(perilous([...replay, '--json', ...more], folder).stdout).metrics.down;
  expect([isDown('--set', 'rules=4e'), isDown()]).toEqual([0, 1]);

  expect(check('--update').stdout).toMatch(/moved: down was 1\d.*%, is 3\d.*%/);
  expect(JSON.parse(read(BASELINE)).widen).toBe(4);
  expect(check().stdout).not.toContain('moved');
  expect(check('--against', 'main.json').status).toBe(0);
  expect(read('out/perilous-check.md')).toMatch(/### Accepted into the baseline.*`down` \| 1\d/s);
});

test('other dice move nothing in an update', () => {
  expect(gated().check('--update', '--seed', 'other').stdout).toContain(' 0 metrics moved');
});

test('a changed rule that nothing exercises is named, and one that acts is not', () => {
  const { folder, check, rule } = gated();
  rule('fall.damage.cap: 40\nattack.flanking: false\nhouse.zeal: { attack: 1 }');
  writeFileSync(join(folder, 'stray.yaml'), 'attack.flanking: false\n');
  const { status, stdout } = check();
  expect(status).toBe(0);
  expect(stdout).toContain('Warning: attack.flanking and house.zeal changed, but no scenario exercises them.');
  expect(stdout).toContain('No scenario uses stray.yaml,');
});

test('--widen lets through what the usual tolerances stop', () => {
  const { check, rule } = gated();
  rule('fall.damage.dice: 1d12');
  expect([check().status, check('--widen', '50').status, check('--widen', '0.5').status]).toEqual([1, 0, 2]);
});

test("a user's text cannot leave its cell of a table", () => {
  const findings = [{ test: 'baseline', metric: 'win', verdict: 'fail', old: 0.93, new: 0.79 }];
  const cells = [{ cell: '`|@all\n', verdict: 'fail', findings, changes: [] }];
  expect(gateMarkdown([{ scenario: 'a', verdict: 'fail', engine: { old: null }, cells }], [])).toContain(
    "| `a: '¦@all\\n` | `win` | 93% | 79% | -14 points |",
  );
});

test.each([plainWorkflow(), shardedWorkflow(2, 100)])(
  "a workflow checks against the base branch's baseline",
  (text) => {
    const { steps } = parse(text).jobs.check;
    const at = (words) => steps.findIndex(({ run }) => run?.includes(words));
    expect(steps[0].with['fetch-depth']).toBe(2);
    expect(at('--against')).toBe(at('git show HEAD^') + 1);
  },
);
