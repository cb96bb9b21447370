import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gateJunit } from '../../src/report/gate/junit.js';
import { gateMarkdown } from '../../src/report/gate/markdown.js';
import { cellLines } from '../../src/report/gate/wording.js';
import { INLINE_RUNNER } from '../../src/runner/runner.js';
import { baselineText, parseBaseline } from '../../src/study/gate/baseline.js';
import { checkSuite } from '../../src/study/gate/check.js';
import { measureBaseline } from '../../src/study/gate/update.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

const gate = { runner: INLINE_RUNNER, engine: 'new' };
/** 2d10 reach 19 three times in a hundred, and 20 once. */
const FALL = {
  kind: 'fall',
  rules: '4e',
  feet: 20,
  creature: { hero: true, hp: 19 },
  expect: { bloodied: { tolerance: 0.04 } },
};
const suite = (changes = {}, id = 'fall') => [{ id, plan: planOf({ ...FALL, ...changes }) }];
const { baseline } = await measureBaseline(suite(), { ...gate, engine: 'old' });
const check = async (changes, more = {}, against = baseline) =>
  (await checkSuite(suite(changes), against, { ...gate, ...more }))[0];

test('other dice and another engine pass', async () => {
  expect(await check({ seed: 'other' })).toMatchObject({
    verdict: 'pass',
    engine: { old: 'old', new: 'new' },
    cells: [{ changes: [] }],
  });
});

test('twice the tolerance fails, and names the setting', async () => {
  const [cell] = (await check({ seed: 'other', creature: { hero: true, hp: 20 } })).cells;
  expect(cell.findings.find(({ metric }) => metric === 'down').verdict).toBe('fail');
  expect(cell.changes).toEqual([{ setting: 'creature.hp', old: 19, new: 20 }]);
});

test('too few trials decide nothing, in a check or in an update', async () => {
  expect((await check({}, { cap: 100 })).verdict).toBe('undecided');
  expect((await measureBaseline(suite(), { ...gate, cap: 100 })).verdicts[0].verdict).toBe('undecided');
});

test('new and vanished scenarios and cells fail', async () => {
  expect((await checkSuite(suite({}, 'renamed'), baseline, gate)).map(({ verdict }) => verdict)).toEqual([
    'fail',
    'fail',
  ]);
  const { cells } = await check({ sweep: { feet: [20] } });
  expect(cells.map(({ findings }) => findings[0].note.split(':')[0])).toEqual(['vanished', 'new']);
});

test.each([
  [{ down: { min: 0.02, max: 0.04 } }, 'pass'],
  [{ down: { min: 0.05 } }, 'fail'],
  [{ down: { max: 0.03 } }, 'undecided'],
  [{ killed: { max: 0 } }, 'pass'],
  [{ down: { max: 0 } }, 'fail'],
])('the band %j needs no baseline: %s', async (bands, verdict) => {
  expect((await check({ expect: bands }, { cap: 20_000 }, null)).verdict).toBe(verdict);
});

test("users' text stays text", async () => {
  const verdicts = await checkSuite(suite({}, '<b>\n# x\u001b'), baseline, gate);
  expect(gateJunit(verdicts)).toContain('name="&lt;b&gt;\\n# x\\u001b"');
  expect(gateMarkdown(verdicts, [])).toContain('\n    <b>\\n# x\\u001b: ');
});

test('a baseline of format 1 opens whole, and still serves', async () => {
  const stored = JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1/gate/baseline.json'), 'utf8'));
  const opened = parseBaseline(stored, 'baseline.json');
  expect(JSON.parse(baselineText(opened))).toEqual(stored);
  expect((await check({}, {}, opened)).verdict).toBe('pass');
});

test('a failure exits 1 with a replay that works, and a finished run can be judged', () => {
  const folder = folderWith({
    'a fall.json': FALL,
    'perilous-baseline.json': baselineText({ ...baseline, scenarios: { 'a fall': baseline.scenarios.fall } }),
  });
  const failed = perilous(
    ['check', 'a fall.json', '--set', 'feet=30', '--json', '--out', 'out', '--workers', '1'],
    folder,
  );
  expect(failed.status).toBe(1);
  expect(JSON.parse(failed.stdout).cells[0].replay).toMatch(
    /^perilous replay 'a fall.json' --set feet=30 --trial \d+$/,
  );
  expect(existsSync(join(folder, 'out/perilous-check.xml'))).toBe(true);
  writeFileSync(join(folder, 'result'), perilous(['run', 'a fall.json', '--runs', '90000', '--json'], folder).stdout);
  expect(perilous(['check', 'a fall.json', '--results', 'result'], folder).status).toBe(0);
}, 60_000);

test('init overwrites nothing', () => {
  const folder = folderWith({ 'balance/starter.yaml': 'mine' });
  expect(perilous(['init'], folder).status).toBe(2);
  expect(readFileSync(join(folder, 'balance/starter.yaml'), 'utf8')).toBe('mine');
}, 60_000);

test('settings newer than the baseline do not bury a change', () => {
  const newer = Array.from({ length: 30 }, (_, nth) => ({ setting: `rules.a${nth}`, old: null, new: 1 }));
  expect(cellLines({ findings: [], changes: [...newer, { setting: 'rules.z', old: 1, new: 2 }] })).toEqual([
    'changed: rules.z was 1, is 2',
    '30 rule settings that the baseline lacks; --json lists them',
  ]);
});
