import { expect, test } from 'vitest';
import { reportOn, studyOf } from './support.js';

const study = await studyOf({
  kind: 'mount',
  rules: '4e',
  runs: 10,
  level: 8,
  sides: {
    party: { creatures: { fighter: { use: 'fighter', count: 2 } } },
    monsters: { creatures: { brute: { use: 'brute', count: 2 } } },
  },
  parts: {
    one: { mount: { use: 'warhorse', actions: 'independent' }, sweep: { 'mount.level_offset': [-3, -2, 0] } },
    two: {},
    three: { extra: { friend: { use: 'fighter' } } },
    four: { mount: { use: 'warhorse' }, extra: { friend: { use: 'fighter' } } },
  },
});

/** The study with these worths, in standard monsters, each known to within 0.1. */
function withWorths(worths) {
  const outcomes = study.outcomes.map(({ cell, facts }, index) => {
    const [value, half] = [worths[index] * facts.standardXp, 0.1 * facts.standardXp];
    const worth = worths[index] === null ? null : { value, low: value - half, high: value + half, n: 10 };
    return { facts, cell: { ...cell, metrics: { ...cell.metrics, xp_worth: worth } } };
  });
  return reportOn({ outcomes, result: { ...study.result, cells: outcomes.map(({ cell }) => cell) } });
}

const verdictsIn = ({ figures }) => figures[0].table.rows.map((row) => row.at(-1));

test('the book is judged by the intervals, on each side of its cut-off', () => {
  const report = withWorths([0.5, 0.75, 0.6, 0, 1, 1]);
  expect(verdictsIn(report)).toEqual(['undercharges', 'is within noise', 'overcharges']);
  expect(report.sections[0].findings).toEqual([
    'At level 8, add about 180 XP for each level 5 warhorse that acts on its own. The book charges nothing.',
    'At level 8, add about 210 XP for each level 8 warhorse that acts on its own. The book says 350.',
  ]);
});

test('a free mount that does harm is not called overcharged', () => {
  expect(verdictsIn(withWorths([-0.5, 0.7, 1, 0, 1, 1]))[0]).toBe('ignores a net burden');
});

test('both controls are reported, and one that fails says so', () => {
  expect(reportOn(study).findings).toContain('Having no mounts is worth exactly 0');
  const { findings } = withWorths([0, 0, 0, 0.5, 1.5, 1]);
  expect(findings).toContain('worth 0.50 at level 8, where it must be 0');
  expect(findings).toContain("the extra ally's worth in standard monsters is 1.50");
});

test.each([
  [1.1, 'The control holds.'],
  [1.3, 'It is outside that at level 8, but within noise.'],
  [0.2, 'The control fails at level 8'],
])('an allied standard monster that is worth %f gets "%s"', (worth, words) => {
  const [, , , , { cell, facts }] = withWorths([0, 0, 0, 0, worth, 1]).study.outcomes;
  const outcomes = [{ cell, facts: { ...facts, isMonsterControl: true } }];
  expect(reportOn({ outcomes, result: { ...study.result, cells: [cell] } }).findings).toContain(words);
});

test('a worth that mixes mounts and allies is kept out of the verdict on mounts', () => {
  const { findings, sections } = withWorths([0, 0, 0, 0, 1, 1]);
  expect(findings).not.toContain("shares its rider's actions");
  expect(sections.at(-1).title).toBe('four');
});

test('a study in which no worth was found claims none', () => {
  const { findings, page } = withWorths(Array(6).fill(null));
  expect(findings).not.toMatch(/charges/);
  expect(page).not.toMatch(/NaN|undefined/);
});
